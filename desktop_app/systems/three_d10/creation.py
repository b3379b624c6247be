"""Points, random characters, and foes at other strengths."""

from collections.abc import Callable
from random import Random
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Score, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.game import Bound, Creation
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.core.sheets.random_sheets import Raise, spend
from desktop_app.systems.three_d10.gear import Armour, Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import MELEE_FAMILIES
from desktop_app.systems.three_d10.sheet import STAT_NAMES, TOP_SKILL, Sheet, Stats, cap, follow_edit
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS
from desktop_app.systems.three_d10.totals import special_totals

_USUAL_POINTS = 48  # spent by a random character when there is no budget
_SKILL_STEP, _HEALTH_STEP = 2, 4  # a foe's skills move by 2, and its health by a quarter


def cost(sheet: Sheet, rules: Rules) -> Score:
    stats, usual = sheet.stats, Stats()
    specials = sum(map(sheet.rank, sheet.all_specials)) if rules.specials else 0
    return total(
        term_at(rules, "costs.stat", stats.strength - usual.strength, STAT_NAMES["strength"]),
        term_at(rules, "costs.stat", stats.wisdom - usual.wisdom, STAT_NAMES["wisdom"]),
        term_at(rules, "costs.health", stats.health - usual.health, STAT_NAMES["health"]),
        term_at(rules, "costs.skill", sum(level for _, level in sheet.skills), phrase("Simple skills")),
        term_at(rules, "costs.special", specials, phrase("Special skills")),
        term_at(
            rules,
            "costs.other_skill",
            sum(skill.rank for skill in sheet.other_skills),
            phrase("Other skills"),
        ),
    )


def random_sheet(name: str, rules: Rules, random: Random) -> Sheet:
    strength = random.randint(4, 8)
    weapons = [
        weapon
        for weapon in Weapon.builtins().values()
        if weapon.can_be_lost and weapon.family in MELEE_FAMILIES and weapon.min_strength <= strength
    ]
    weapon = random.choice(weapons)
    shield = None if "two_handed" in weapon.traits else random.choice((None, "buckler", "targe"))
    defence, other = ("parry", "dodge") if shield else ("dodge", "parry")
    armours = [key for key, armour in Armour.builtins().items() if armour.dodge >= (-2 if shield else 0)]
    sheet = parse(
        Sheet,
        {
            "name": name,
            "stats": {"strength": strength, "wisdom": 10 - strength},
            "weapons": list(dict.fromkeys((weapon.id, "dagger"))),
            "shield": shield,
            "armour": random.choice(armours),
        },
    )
    skills = [
        Raise(f"skills.{skill}", TOP_SKILL if rules.budget else 8, weight=weight)
        for skill, weight in ((weapon.family, 6), (defence, 5), (other, 1), ("blades", 1))
    ]
    priced, budget = (rules, rules.budget) if rules.budget else (Rules(), _USUAL_POINTS)

    def within(points: int) -> Callable[[Sheet], bool]:
        return lambda raised: cost(raised, priced).value <= points

    if rules.specials:
        sheet = spend(sheet, skills, within(budget * 3 // 4), random)
        sheet = spend(sheet, _specials(sheet, rules, defence, random), within(budget), random)
    return spend(sheet, skills, within(budget), random)


def _specials(sheet: Sheet, rules: Rules, defence: str, random: Random) -> list[Raise]:
    """Three that go with its first weapon and its defence."""
    usable = [
        key
        for key, special in SPECIALS.items()
        if special.link in (ATTACK, "points", defence)
        and cap(dict(sheet.skills), special.link)
        and (use := special_totals(changed(sheet, f"specials.{key}", 1), rules, key))
        and use.position == 0
    ]
    return [
        Raise(f"specials.{key}", cap(dict(sheet.skills), SPECIALS[key].link))
        for key in random.sample(usable, min(3, len(usable)))
    ]


def scaled(sheet: Sheet, step: int) -> Sheet:
    data: dict[str, Any] = sheet.model_dump(mode="json")
    data["skills"] = {
        key: level and min(TOP_SKILL, max(1, level + step * _SKILL_STEP)) for key, level in sheet.skills
    }
    health = sheet.stats.health
    data["stats"]["health"] = min(limits.FIGURE, max(1, health + step * (health // _HEALTH_STEP)))
    data["wounds"] = 0
    return parse(Sheet, follow_edit(data, "skills.")[0])


CREATION: Creation[Sheet, Rules] = Creation(
    budget=50,
    bounds={
        "stats": Bound(phrase("Strength and Wisdom"), 3, 8, ("stats.strength", "stats.wisdom")),
        "health": Bound(STAT_NAMES["health"], 16, 30, ("stats.health",)),
        "skills": Bound(phrase("Simple skills"), 0, 7, ("skills.*",)),
        "specials": Bound(phrase("Special skills"), 0, 3, ("specials.*", "own_specials.*.rank")),
        "talents": Bound(phrase("Other skills"), 0, 7, ("other_skills.*.rank",), talent=True),
    },
)
