"""Making a hero on paper."""

from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.primer import Cost, Primer
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import STATS


def primer(rules: Rules) -> Primer:
    figures = phrase(
        "Initiative is d10 + Deftness, and your defence level is Deftness. You have {points} actions a turn.",
        points=rules.action_points,
    )
    weapons = phrase(
        "A weapon's level is Might if it is heavy, and else Deftness. Its bonus is your Duellist, unless it "
        "names another characteristic or skill. A heavy weapon adds one step to a wound."
    )
    return Primer(
        costs=(
            Cost("stats", 1, rules.level_cost, "+1"),
            Cost("skills", 0, rules.skill_cost, "+1"),
            Cost("talents", 0, rules.skill_cost, "+1"),
        ),
        sums=(Paragraph(figures), Paragraph(weapons)),
        starts=lambda _hero: {"stats": dict.fromkeys(STATS, 1)},
    )
