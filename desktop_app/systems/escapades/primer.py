"""Making a hero on paper."""

from desktop_app.core.base.text import phrase
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.primer import Cost, Primer
from desktop_app.systems.escapades.house_rules import LEAST_AT_CREATION, Rules, pool_names
from desktop_app.systems.escapades.names import PEOPLES, PROFESSIONS, SKILLS, STATS

SUMS = phrase(
    "Combat and Defence: mean of Strength and Dexterity. Magic: mean of Will and Intelligence. Initiative: "
    "mean of Intelligence and Dexterity. Endurance: mean of Strength and Will. Round up. Health and Mana: "
    "the sum of all four. Base: twice Combat plus the weapon's figure to hit, or twice Magic."
)


def pool_rule(rules: Rules) -> Paragraph:
    text = phrase(
        "Your pool is {pool}. The four capacities add up to the pool at most, with 2 to 15 in each.",
        pool=pool_names(rules)[rules.pool],
    )
    return Paragraph(text)


def primer(rules: Rules) -> Primer:
    who = phrase(
        "Choose a people ({peoples}) and a class ({classes}). They change no figure.",
        peoples=PEOPLES,
        classes=PROFESSIONS,
    )
    extras = {
        "rolled": phrase("On the sheet, Endurance and Initiative are instead 1d6 + 2 each."),
        "mixed": phrase("On the sheet, average Endurance and Initiative each with a roll of 1d6 + 2."),
    }
    return Primer(
        first=(Paragraph(who), pool_rule(rules)),
        costs=(
            Cost("stats", LEAST_AT_CREATION, rules.capacity_cost, "+1"),
            Cost("talents", 0, rules.skill_cost, as_percent("+10")),
            Cost("", 0, rules.spell_cost, "+1", phrase("Spells")),
        ),
        limits=(Paragraph(phrase("Some ideas: {skills}.", skills=SKILLS), phrase("Skills")),),
        sums=(
            Paragraph(SUMS),
            *([Paragraph(extras[rules.extras])] if rules.extras in extras else []),
            Paragraph(phrase("A capacity's test is four times its value, in per cent.")),
        ),
        starts=lambda _hero: {"stats": dict.fromkeys(STATS, LEAST_AT_CREATION)},
    )
