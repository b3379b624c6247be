"""Making a character: the three pools, point costs, random characters, foes by strength, and rest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from desktop_app.core.base.paths import changed, value_at, with_value
from desktop_app.core.base.scores import ORIGIN_NAMES, Origin, Score, divide_up, total
from desktop_app.core.base.text import Phrase, fold, percent, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.forms.blocks import Cell, Grid, Paragraph
from desktop_app.core.game import Bound, Creation
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.sheets.random_sheets import Raise, nudged, spend
from desktop_app.systems.escapades.house_rules import (
    LEAST_AT_CREATION,
    MOST_AT_CREATION,
    PoolKind,
    Rules,
    pool_dice,
    pool_names,
)
from desktop_app.systems.escapades.names import (
    EXTRAS,
    MAGICIAN,
    PEOPLES,
    PROFESSIONS,
    RANGER,
    SKILLS,
    STATS,
    WARRIOR,
)
from desktop_app.systems.escapades.rules import chance_under, totals_of, weapon_target
from desktop_app.systems.escapades.sheet import Sheet, Stats

POOL_ORIGINS = {"source": Origin.SOURCE, "secondary": Origin.SECONDARY, "fixed": Origin.HOUSE}
POOLS_NOTE = Paragraph(
    phrase(
        "The chance to hit an equal with each pool, shared out evenly, or by a fighter who puts all it can "
        "in Strength and Dexterity."
    ),
    aside=True,
)

# For each class: how much it favours each capacity, and what it carries.
_KITS: dict[Phrase, tuple[tuple[int, ...], dict[str, Any]]] = {
    RANGER: ((5, 8, 1, 2), {"weapons": ["bow", "axe"], "armour": "leather"}),
    WARRIOR: ((8, 6, 1, 1), {"weapons": ["bastard_sword"], "armour": "mail", "shield": "shield"}),
    MAGICIAN: ((1, 2, 7, 8), {"weapons": ["sling"], "spells": ["fireball", "lightning"]}),
}
_RANDOM_SKILLS, _RANDOM_SKILL_POINTS = 4, 200


def chance_against_equal(rules: Rules, kind: PoolKind, *, fighter: bool) -> float:
    """Over every roll of the pool, shared out evenly or with all that can go in Strength and Dexterity."""
    dice, base = pool_dice(rules, kind)
    chance = 0.0
    for roll, weight in totals_of(dice).items():
        points = base + roll
        body = min(2 * MOST_AT_CREATION, points - 2 * LEAST_AT_CREATION) if fighter else points // 2
        combat = divide_up(body, 2)
        chance += weight * chance_under(weapon_target(combat, combat).value)
    return chance


def pools_grid(rules: Rules) -> Grid:
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (
            phrase("{pool} ({origin})", pool=name, origin=ORIGIN_NAMES[POOL_ORIGINS[kind]]),
            *(percent(chance_against_equal(rules, kind, fighter=fighter)) for fighter in (False, True)),
        )
        for kind, name in pool_names(rules).items()
    )
    return Grid((phrase("Hits an equal"), phrase("Even", "spread"), phrase("Fighter", "spread")), rows)


def cost(sheet: Sheet, rules: Rules) -> Score:
    above = sum(max(0, value - LEAST_AT_CREATION) for _, value in sheet.stats)
    tens = divide_up(sum(skill.percent or 0 for skill in sheet.skills), 10)
    return total(
        term_at(rules, "capacity_cost", above, phrase("Capacities")),
        term_at(rules, "skill_cost", tens, phrase("Skills")),
        term_at(rules, "spell_cost", len(sheet.spells), phrase("Spells")),
    )


def random_sheet(name: str, rules: Rules, random: Random) -> Sheet:
    def in_budget(sheet: Sheet) -> bool:
        return not rules.budget or cost(sheet, rules).value <= rules.budget

    pool = _pool(rules, random)["pool"]
    profession = random.choice(PROFESSIONS)
    weights, kit = _KITS[profession]
    data = {
        "name": name,
        "profession": str(profession),
        "people": str(random.choice(PEOPLES)),
        "stats": dict.fromkeys(STATS, LEAST_AT_CREATION),
        "rolls": {key: random.randint(1, 6) + 2 for key in EXTRAS},
        "skills": [{"name": str(skill), "percent": 0} for skill in random.sample(SKILLS, _RANDOM_SKILLS)],
    }
    sheet = parse(Sheet, data | kit)
    if not in_budget(sheet):
        sheet = changed(sheet, "spells", [])
    stats = (
        Raise(f"stats.{key}", MOST_AT_CREATION, 1, weight) for key, weight in zip(STATS, weights, strict=True)
    )
    sheet = spend(sheet, stats, lambda new: new.stats.points <= pool and in_budget(new), random)
    skills = (Raise(f"skills.{index}.percent", 80, 10) for index in range(_RANDOM_SKILLS))
    return spend(
        sheet,
        skills,
        lambda new: sum(map(new.percent_of, new.skills)) <= _RANDOM_SKILL_POINTS and in_budget(new),
        random,
    )


def scaled(sheet: Sheet, step: int) -> Sheet:
    shifts = {f"stats.{key}": 2 * step for key in STATS}
    shifts |= {f"figures.{key}": 2 * step for key in ("combat", "defence", "magic")}
    return nudged(
        changed(sheet, "pool", None),
        shifts | {"figures.health": step * divide_up(sheet.figures.health or 0, 4)},
    )


def rest(sheet: Sheet, rules: Rules, days: int) -> Sheet:
    if sheet.dead:
        return sheet
    return nudged(sheet, {"wounds": -days * rules.recovery, "mana_spent": -days * rules.mana_recovery})


def follow(data: dict[str, Any], path: str, _value: object) -> tuple[dict[str, Any], tuple[Phrase, ...]]:
    """Naming a general class for a skill that has no percentage yet makes it fall back on that class."""
    skill, _, key = path.rpartition(".")
    if key == "general" and value_at(data, path) and value_at(data, skill).get("percent") == 0:
        return with_value(data, f"{skill}.percent", None), ()
    return data, ()


def _pool_warnings(stats: Stats, pool: int) -> Iterator[Phrase]:
    if stats.points > pool:
        yield phrase("The capacities take %n point(s) more than the pool.", "", stats.points - pool)
    for key, value in stats:
        if not LEAST_AT_CREATION <= value <= MOST_AT_CREATION:
            yield phrase("At creation, {capacity} must be from 2 to 15.", capacity=STATS[key])


def warnings(sheet: Sheet, _rules: Rules) -> Iterator[Phrase]:
    if sheet.pool is not None:
        yield from _pool_warnings(sheet.stats, sheet.pool)
    names = {fold(skill.name) for skill in sheet.skills}
    for skill in sheet.skills:
        if skill.percent is None and fold(skill.general) not in names - {fold(skill.name)}:
            yield phrase("{skill} has no percentage, and no other skill to fall back on.", skill=skill.name)


def pool_of(rules: Rules, faces: Sequence[int]) -> dict[str, Any]:
    return {"pool": pool_dice(rules, rules.pool)[1] + sum(faces), "pool_roll": list(faces)}


def _pool(rules: Rules, random: Random | None) -> dict[str, Any]:
    dice, base = pool_dice(rules, rules.pool)
    if random:
        return pool_of(rules, SeededTable(random).faces("", "pool", 6, dice))
    return {"pool": base + dice * 7 // 2}


def _own_rules(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    dice, base = pool_dice(rules, rules.pool)
    most = base + 6 * dice
    if sheet.pool and sheet.pool > most:
        yield phrase("The pool is at most {most}.", most=most)
    yield from _pool_warnings(sheet.stats, sheet.pool or most)
    if any(value is not None for _, value in sheet.figures) or any(value > 0 for _, value in sheet.modifiers):
        yield phrase("Modifiers and figures set directly are for the GM to give.")


CREATION: Creation[Sheet, Rules] = Creation(
    budget=50,
    bounds={
        "stats": Bound(phrase("Capacities"), LEAST_AT_CREATION, MOST_AT_CREATION, ("stats.*",)),
        "talents": Bound(phrase("Skills"), 0, 80, ("skills.*.percent",), 10, talent=True),
    },
    own_rules=_own_rules,
    pool=_pool,
)
