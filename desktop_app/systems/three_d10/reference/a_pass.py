"""The reference's chapter on a pass."""

from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.reference.entries import Chapter, house, ruling, source


def rerolls(rules: Rules, *, aside: bool = False) -> tuple[Paragraph, ...]:
    ten = (
        phrase("keep it, or push: add a new roll, and again on each 10. A 1 makes it all a 1.")
        if rules.exploding_tens
        else phrase("keep it, or push: add a second roll. A 1 makes it all a 1.")
    )
    one = phrase("roll again. A 10 makes it a 10; a second 1 is a critical failure.")
    return Paragraph(ten, phrase("On a 10"), aside=aside), Paragraph(one, phrase("On a 1"), aside=aside)


def chapter(rules: Rules) -> Chapter:
    sorting = (
        phrase("The dice are sorted by their first face, then rolled again in place.")
        if rules.sort_first_faces
        else phrase("The dice are sorted once their 1s and 10s are settled.")
    )
    yield (
        "dice",
        phrase("Priority and dice"),
        (
            source(
                phrase(
                    "Before rolling, each fighter puts INIT, ATT and DEF in order. The best of its three "
                    "d10 goes to the first, the worst to the last."
                )
            ),
            *rerolls(rules),
            ruling(sorting),
        ),
    )
    yield (
        "actions",
        phrase("Actions"),
        (
            source(
                phrase(
                    "In a pass a fighter attacks, waits, stands up or tries to break a bind, and either "
                    "parries or dodges."
                )
            ),
            house(
                phrase(
                    "It may instead pick up its weapon, draw another for the next pass, flee, close in or "
                    "draw off."
                )
            ),
        ),
    )
    yield (
        "initiative",
        phrase("Initiative"),
        (
            source(
                phrase(
                    "INIT is the die plus the weapon's figure, and the highest acts first. A fighter left "
                    "with 0 or less is too slow: it loses its special, and can do nothing but strike."
                )
            ),
            ruling(
                phrase(
                    "Fighters with the same INIT strike at the same instant. A new condition weighs on the "
                    "very next blow, but does not change the order."
                )
            ),
        ),
    )
    yield (
        "attack",
        phrase("Attack"),
        (
            source(
                phrase(
                    "ATT is the die, plus the skill of the weapon's family, plus the weapon's figure. A "
                    "blow hits if ATT is above DEF. At ATT 0 or less none is struck."
                )
            ),
        ),
    )
    yield (
        "defence",
        phrase("Parry, dodge and shields"),
        (
            source(
                phrase(
                    "A parry is the die, plus Parry, plus the better of weapon and shield. A dodge is the "
                    "die, plus Dodge, less the armour's penalty and the obstacles. One die serves against "
                    "every blow, and DEF is never below 0."
                )
            ),
            source(phrase("Against a weapon that can't be parried, a parry has DEF 0.")),
            ruling(phrase("A shield is usable unless the weapon in hand takes both hands.")),
        ),
    )
    yield (
        "outnumbering",
        phrase("Outnumbering"),
        (
            source(phrase("DEF loses 1 for each opponent beyond the first.")),
            ruling(phrase("Everyone who declared a melee attack on the fighter counts, for the whole pass.")),
        ),
    )
    yield (
        "damage",
        phrase("Damage"),
        (
            source(
                phrase(
                    "A hit deals its margin, which is ATT less DEF, plus the weapon's damage. Armour then "
                    "absorbs its share."
                )
            ),
        ),
    )
    yield (
        "scene",
        phrase("The scene"),
        (
            source(
                phrase(
                    "Dim light takes 2 to 4 from all three scores, and no visibility 5. A narrow place "
                    "takes the weapon's reach from all three. Obstacles take 1 to 4 from a dodge, and the "
                    "weapon's reach from ATT."
                )
            ),
        ),
    )
    if rules.spears:
        yield (
            "spears",
            phrase("Spears"),
            (
                source(
                    phrase(
                        "A spear holds at bay an attacker whose reach is at least 2 shorter: −5 ATT. An "
                        "attacker with a higher INIT gets inside it, and the spear's INIT, ATT and parry "
                        "drop to −2, unless they are already worse."
                    )
                ),
                ruling(
                    phrase(
                        "Only a shorter weapon gets inside, and on equal INIT nothing changes. ATT and DEF "
                        "suffer straight away; INIT, one pass later."
                    )
                ),
                ruling(
                    phrase("Its damage drops too.")
                    if rules.closed_in_damage
                    else phrase("Its damage is unchanged.")
                ),
            ),
        )
    yield (
        "shots",
        phrase("Shots"),
        (
            house(
                phrase(
                    "A shot uses ATT, called PREC. It is never held at bay and outnumbers nobody. Only a "
                    "shield parries it; without one the target dodges. A shooter attacked in melee loses "
                    "{penalty} ATT.",
                    penalty=rules.pressed_shooter_penalty,
                )
            ),
        ),
    )
