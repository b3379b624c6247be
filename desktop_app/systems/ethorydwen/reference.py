"""The rules of Ethorydwen, for looking up."""

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.forms.blocks import Block, Cell, Grid, Paragraph, Topic, house, topics
from desktop_app.core.skirmish.actions import DISTANCE_RULE
from desktop_app.systems.ethorydwen.house_rules import GROUP_NAMES, Rules, opposed_headings
from desktop_app.systems.ethorydwen.names import DIFFICULTIES, RANKS, RESULTS, SKILLS, STATS, VERDICTS
from desktop_app.systems.ethorydwen.rules import MODIFIERS, RANK_WIDTH

TEST_RULE = phrase(
    "Average the values that the GM calls for, rounding down, and add the difficulty: that is your target "
    "on a d100. The tenth is the mean / 10, rounded up."
)
OPPOSED_RULE = phrase(
    "Both sides test, and the table says who wins. The margin is the target less the roll; equal margins tie."
)
ATTACK_RULE = phrase(
    "An attack is an opposed roll against the target's Defence. If you win, deal the weapon's damage, less "
    "the armour."
)
_TITLES = {
    "traits": phrase("Characteristics and skills"),
    "test": phrase("Tests"),
    "difficulty": phrase("Difficulty"),
    "results": phrase("Results"),
    "opposed": phrase("Opposed rolls"),
    "turn": phrase("The turn"),
    "attack": phrase("Attacks"),
    "damage": phrase("Damage"),
    "health": phrase("Health"),
}


def ranks_grid() -> Grid:
    spans = (f"{index * RANK_WIDTH + 1}–{(index + 1) * RANK_WIDTH}" for index in range(len(RANKS) - 1))
    return Grid(tuple(RANKS.values())[1:], (tuple(spans),))


def difficulty_grid() -> Grid:
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (label, signed(MODIFIERS[key]) if key in MODIFIERS else phrase("01 only"))
        for key, label in DIFFICULTIES.items()
    )
    return Grid((phrase("Difficulty"), phrase("Modifier")), rows)


def results_grid(rules: Rules) -> Grid:
    if rules.strictly_under:
        tenth, target = phrase("under the target and the tenth"), phrase("under the target")
    else:
        tenth, target = phrase("up to the target and the tenth"), phrase("up to the target")
    rolls: tuple[Label, ...] = ("01", tenth, target, phrase("any other roll"), "00")
    return Grid((phrase("Result"), "d100"), tuple(zip(RESULTS.values(), rolls, strict=True)))


def opposed_grid(rules: Rules, highlight: tuple[int, int] | None = None) -> Grid:
    rows = tuple(
        (label, *(VERDICTS[cell] for cell in row))
        for label, row in zip(RESULTS.values(), rules.opposed, strict=True)
    )
    return Grid(opposed_headings(), rows, highlight and (highlight[0], highlight[1] + 1), origin=Origin.HOUSE)


def members_of(rules: Rules, key: str) -> Phrase:
    return phrase("{list}", list=tuple((STATS | SKILLS)[member] for member in getattr(rules.groups, key)))


def health_rule(rules: Rules) -> Phrase:
    return phrase(
        "Health is {base} + Constitution / {divisor}, rounded down. At 0, a fighter is out.",
        base=rules.base_health,
        divisor=rules.constitution_per_health,
    )


def rest_rule(rules: Rules) -> Phrase:
    return phrase("A day of rest gives back {health} health.", health=rules.recovery)


def damage_rule(rules: Rules) -> Phrase:
    return phrase(
        "An intermediate adds {intermediate}% to the weapon's damage, rounded up, and a critical "
        "{critical}%. Armour then takes its share, down to 0. Fists deal {fists}.",
        intermediate=rules.intermediate_damage,
        critical=rules.critical_damage,
        fists=rules.hands.damage,
    )


def groups_grid(rules: Rules) -> Grid:
    return Grid(
        (), tuple((label, members_of(rules, key)) for key, label in GROUP_NAMES.items()), origin=Origin.HOUSE
    )


def _tests(rules: Rules) -> dict[str, tuple[Block, ...]]:
    start = phrase(
        "The source names only Strength, Constitution and Athletics; add what you need to ours. A new "
        "character has {stat} in each characteristic and {skill} in each skill.",
        stat=rules.starting_stat,
        skill=rules.starting_skill,
    )
    return {
        "traits": (
            Paragraph(phrase("Each runs from 0 to 100%, and has a rank.")),
            ranks_grid(),
            house(start),
        ),
        "test": (
            Paragraph(TEST_RULE),
            Paragraph(
                phrase(
                    "A sprint might be Strength and Athletics, and a long chase Constitution too. A sheet "
                    "can save such groups."
                )
            ),
            Paragraph(
                phrase("Rounding down is our reading. The target may be below 0 or above 100."),
                origin=Origin.RULING,
            ),
        ),
        "difficulty": (difficulty_grid(), house(phrase("The target of an impossible test is shown as 0."))),
        "results": (
            results_grid(rules),
            Paragraph(
                phrase(
                    "On a critical, the player says what happens. An intermediate is very well done. On a "
                    "fumble, the worst happens."
                )
            ),
            Paragraph(
                phrase("The tenth is a tenth of the mean, rounded up, before the difficulty: 7 for 65."),
                origin=Origin.RULING,
            ),
        ),
        "opposed": (house(OPPOSED_RULE), opposed_grid(rules)),
    }


def _combat(rules: Rules) -> dict[str, tuple[Block, ...]]:
    order = phrase(
        "Each fighter has one action a turn, highest Initiative first. Ties act at the same instant. The "
        "surprised lose their action, and their defence has this difficulty: {difficulty}.",
        difficulty=DIFFICULTIES[rules.surprise],
    )
    return {
        "turn": (house(order), house(DISTANCE_RULE)),
        "attack": (house(ATTACK_RULE), groups_grid(rules)),
        "damage": (house(damage_rule(rules)),),
        "health": (
            house(health_rule(rules)),
            house(rest_rule(rules)),
        ),
    }


def reference(rules: Rules) -> tuple[Topic, ...]:
    return topics(_TITLES, {phrase("Tests"): _tests(rules), phrase("Combat"): _combat(rules)})
