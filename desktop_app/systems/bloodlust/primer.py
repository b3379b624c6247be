"""Making a hero on paper."""

from itertools import groupby

from desktop_app.core.base.text import phrase, signed
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import Grid, Panel, Paragraph
from desktop_app.core.forms.primer import Cost, Primer
from desktop_app.systems.bloodlust.creation import ONE_POWER, USUAL_TOP_STAT
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.reference import LORE_RULE, POWER_RULES, letters_rule, people_grids
from desktop_app.systems.bloodlust.rules.skills import stat_steps
from desktop_app.systems.bloodlust.sheet import CREATURE_STATS


def _modifiers(rules: Rules) -> Grid:
    runs = [(steps, list(run)) for steps, run in groupby(range(5, USUAL_TOP_STAT + 1), stat_steps)]
    return Grid(
        tuple(f"{run[0]}–{run[-1]}" for _, run in runs),
        (tuple(signed(steps * rules.stat_step) for steps, _ in runs),),
    )


def _sums(rules: Rules) -> tuple[Paragraph | Grid, ...]:
    skill = phrase(
        "Health is {times} times Endurance. A skill is its base (your people's in combat, else {base}%), "
        "your points, any penalty of armour, and its characteristic's modifier:",
        times=rules.health_per_endurance,
        base=rules.skill_base,
    )
    weapon = phrase(
        "With a weapon, each chance is the skill plus the weapon's bonus, and INIT is Speed plus the "
        "weapon's. A shield's extra parry adds its bonus and {penalty}%.",
        penalty=signed(rules.shield_parry),
    )
    return (
        Paragraph(skill),
        _modifiers(rules),
        Paragraph(LORE_RULE),
        Paragraph(weapon),
        Paragraph(letters_rule(rules)),
    )


def primer(rules: Rules) -> Primer:
    people, percent = phrase("your people's"), as_percent("+1")
    first = phrase("Choose a people in the tables. One of your weapons may be a god-weapon: name it.")
    stats, skills = people_grids(rules)
    both = Grid(
        (*stats.headings, *skills.headings[1:]),
        tuple((*left, *right[1:]) for left, right in zip(stats.rows, skills.rows, strict=True)),
    )
    return Primer(
        first=(Paragraph(first),),
        costs=(
            Cost("stats", people, rules.stat_cost, "+1", refunds=True),
            Cost("skills", 0, rules.skill_cost, percent),
            Cost("talents", 0, rules.skill_cost, percent),
            Cost("", 0, rules.power_cost, "+1", phrase("Powers")),
        ),
        limits=(*([Paragraph(ONE_POWER)] if rules.limits else []), *POWER_RULES),
        sums=_sums(rules),
        tables=(Panel(phrase("Peoples"), (both,), wide=True),),
        starts=lambda hero: {"stats": dict(rules.people_stats.get(hero.people, CREATURE_STATS))},
    )
