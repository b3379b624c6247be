"""Making a hero on paper."""

from desktop_app.core.base.text import phrase
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.primer import Cost, Primer
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.reference import damage_rule, groups_grid, health_rule


def primer(rules: Rules) -> Primer:
    percent = as_percent("+1")
    means = phrase("Each group is a mean, rounded down. Its tenth is that mean / 10, rounded up.")
    return Primer(
        costs=(
            Cost("stats", rules.starting_stat, rules.stat_cost, percent, refunds=True),
            Cost("skills", rules.starting_skill, rules.skill_cost, percent),
            Cost("talents", rules.starting_skill, rules.skill_cost, percent),
        ),
        sums=(
            Paragraph(means),
            groups_grid(rules),
            Paragraph(health_rule(rules)),
            Paragraph(damage_rule(rules)),
        ),
    )
