"""The reference's chapter on the character."""

from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.systems.three_d10.gear import TRAITS
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_HINTS, SKILL_NAMES
from desktop_app.systems.three_d10.reference.entries import Chapter, house, source


def chapter(rules: Rules) -> Chapter:
    yield (
        "character",
        phrase("Stats and skills"),
        (
            source(phrase("Simple skills go up to 10, and each rank adds 1 to a score.")),
            house(
                phrase(
                    "Strength and Wisdom go from 1 to 10 and start at 5. Health starts at 20. The GM may "
                    "set a budget of points."
                )
            ),
        ),
    )
    wounds = [
        house(
            phrase(
                "Full health holds {levels} wound levels, rounded up, and a day's rest heals {healed} of "
                "them. Whoever loses it all is out.",
                levels=rules.wound_levels,
                healed=rules.levels_healed,
            )
        )
    ]
    if rules.levels_per_penalty:
        wounds.append(
            house(phrase("All three scores lose 1 for every %n level(s) lost.", "", rules.levels_per_penalty))
        )
    yield "wounds", phrase("Wounds"), tuple(wounds)
    yield (
        "weapons",
        phrase("Weapons"),
        (
            *(Paragraph(hint, label) for label, hint in TRAITS.values()),
            house(
                phrase(
                    "A weapon loses {penalty} ATT for each point of Strength that its holder lacks.",
                    penalty=rules.weakness_penalty,
                )
            ),
        ),
    )
    yield (
        "armour",
        phrase("Armour"),
        (
            source(
                phrase(
                    "An armour of 1/5+1 first absorbs 1, then a fifth of the rest, rounded down: 10 damage "
                    "becomes 8."
                )
            ),
        ),
    )
    yield (
        "tests",
        phrase("Tests outside combat"),
        (
            source(
                phrase(
                    "The player orders Secure, Feat and Speed and rolls three dice; or two, without Speed, "
                    "when time does not matter."
                )
            ),
            house(
                phrase(
                    "Add the skill to each die. Success takes a Secure equal to the difficulty or better, "
                    "usually {difficulty}. Feat and Speed are poor at {band} or more below it, and "
                    "remarkable at {band} or more above.",
                    difficulty=rules.test_difficulty,
                    band=rules.test_band,
                )
            ),
        ),
    )
    for key, label in SKILL_NAMES.items():
        yield key, label, (source(SKILL_HINTS[key]),)
