"""The rules of Escapades, for looking up."""

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Phrase, percent, phrase, signed
from desktop_app.core.forms.blocks import Block, Grid, Paragraph, Topic, topics
from desktop_app.core.skirmish.actions import DISTANCE_RULE
from desktop_app.systems.escapades.creation import POOLS_NOTE, pools_grid
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import SKILLS, TARGET_NUMBER
from desktop_app.systems.escapades.rules import chance_under

TEST_RULE = phrase("To pass a test, roll less than its percentage, with 4d6 × 4 or with a d100.")
DAMAGE_RULE = phrase(
    "Damage is half the gap between the roll and the number to roll under, rounded up, plus the weapon's or "
    "spell's damage, and at least 0. Rolling 6 under 13 takes 4 points."
)
UNDEFENDED_RULE = phrase(
    "Against someone who does not or cannot defend, roll under three times Combat, with no difference added."
)
SPELL_RULE = phrase(
    "Against a magician, roll under twice your Magic less theirs. Against anyone else, roll under Magic + 4. "
    "Against someone who does not defend, roll under three times Magic, if that is more. "
    "The mana is spent, hit or miss."
)


def rest_rule(rules: Rules) -> Phrase:
    return phrase(
        "A day of rest gives back {health} health and {mana} mana.",
        health=rules.recovery,
        mana=rules.mana_recovery,
    )


def chances_grid() -> Grid:
    targets = range(8, 23, 2)
    return Grid(
        (TARGET_NUMBER, *map(str, targets)),
        ((phrase("Chance"), *(percent(chance_under(target)) for target in targets)),),
    )


def _character(rules: Rules) -> dict[str, tuple[Block, ...]]:
    return {
        "capacities": (
            Paragraph(
                phrase(
                    "Strength, Dexterity, Will and Intelligence range from 1 to 24. Any capacity times 4 is "
                    "a percentage."
                )
            ),
        ),
        "creation": (
            Paragraph(phrase("Roll a pool and share it among the four capacities, 2 to 15 in each.")),
            pools_grid(rules),
            POOLS_NOTE,
        ),
        "derived": (
            Paragraph(
                phrase(
                    "Combat is (Strength + Dexterity) / 2, rounded up. Defence equals it, unless it has "
                    "a value or a modifier of its own. Health and Mana are each the sum of the four "
                    "capacities."
                )
            ),
            Paragraph(phrase("Magic is (Will + Intelligence) / 2, rounded up."), origin=Origin.SECONDARY),
            Paragraph(phrase("A foe's figures, Health included, can be set directly."), origin=Origin.HOUSE),
        ),
        "extras": (
            Paragraph(
                phrase(
                    "Both are optional. Endurance is the mean of Strength and Will, and Initiative that of "
                    "Intelligence and Dexterity, rounded up. Either may instead be 1d6 + 2, or the mean of "
                    "that roll and the derived value."
                ),
                origin=Origin.RULING,
            ),
        ),
        "peoples": (
            Paragraph(
                phrase(
                    "Classes and peoples carry no figures, and you may invent more. There is no alignment."
                )
            ),
            Paragraph(
                phrase("Knowing a single spell makes you a magician, whatever your class."),
                origin=Origin.HOUSE,
            ),
        ),
        "tests": (
            Paragraph(TEST_RULE),
            Paragraph(
                phrase(
                    "Name skills as the adventure needs them. A narrow skill may use the percentage of a "
                    "general class, as sawing uses handiwork."
                )
            ),
            Paragraph(phrase("Some ideas: {skills}.", skills=SKILLS), aside=True),
        ),
        "tallies": (
            Paragraph(
                phrase(
                    "There are no experience points. Tally each successful test; the GM raises a value when "
                    "its tally seems to deserve it."
                )
            ),
        ),
        "rest": (
            Paragraph(
                rest_rule(rules),
                origin=Origin.HOUSE,
            ),
        ),
    }


def _combat(rules: Rules) -> dict[str, tuple[Block, ...]]:
    return {
        "turn": (
            Paragraph(
                phrase(
                    "Each fighter has one action a turn, by derived Initiative, highest first. Ties act at "
                    "the same instant. The surprised lose their action."
                ),
                origin=Origin.HOUSE,
            ),
            Paragraph(DISTANCE_RULE, origin=Origin.HOUSE),
        ),
        "attack": (
            Paragraph(
                phrase(
                    "Only the attacker rolls 4d6. The number to roll under is Combat, plus the difference "
                    "between Combat and the defender's Defence, or Dexterity for a missile."
                )
            ),
            Paragraph(
                phrase("The roll must be strictly under it. Weapon, armour and training each count once."),
                origin=Origin.SECONDARY,
            ),
            chances_grid(),
        ),
        "undefended": (
            Paragraph(UNDEFENDED_RULE, origin=Origin.RULING),
            Paragraph(
                phrase("The surprised still defend.")
                if rules.surprised_defend
                else phrase("The surprised do not defend."),
                origin=Origin.HOUSE,
            ),
        ),
        "helpless": (
            Paragraph(phrase("Someone asleep or held fast does not act, and is an undefended target.")),
        ),
        "damage": (
            Paragraph(DAMAGE_RULE),
            Paragraph(phrase("At 0 health, a fighter is dead."), origin=Origin.SECONDARY),
        ),
        "gear": (
            Paragraph(phrase("A weapon adds its damage to a hit, and may change the number to roll under.")),
            Paragraph(
                phrase(
                    "Armour and shields lower the attacker's number. Bare hands have damage {damage}.",
                    damage=signed(rules.hands.damage),
                ),
                origin=Origin.HOUSE,
            ),
        ),
        "magic": (
            Paragraph(SPELL_RULE, origin=Origin.RULING),
            Paragraph(
                phrase(
                    "A spell that is not an attack is a percentage test, and costs mana too. No spell can "
                    "be cast without its mana."
                )
            ),
            Paragraph(
                phrase("Unless the spell has a percentage of its own, it is Magic × 4."), origin=Origin.HOUSE
            ),
        ),
    }


_TITLES = {
    "capacities": phrase("Capacities"),
    "creation": phrase("Creation"),
    "derived": phrase("Derived figures"),
    "extras": phrase("Endurance and Initiative"),
    "peoples": phrase("Classes and peoples"),
    "tests": phrase("Skills and tests"),
    "tallies": phrase("Tallies"),
    "rest": phrase("Rest"),
    "turn": phrase("The turn"),
    "attack": phrase("Attacks"),
    "undefended": phrase("Undefended targets"),
    "helpless": phrase("Helpless"),
    "damage": phrase("Damage"),
    "gear": phrase("Weapons and armour"),
    "magic": phrase("Spells"),
}


def reference(rules: Rules) -> tuple[Topic, ...]:
    return topics(_TITLES, {phrase("The character"): _character(rules), phrase("Combat"): _combat(rules)})
