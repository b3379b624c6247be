"""Making a hero step by step."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets import guide
from desktop_app.core.sheets.guide import Guide, Line, Shelf, TalentList, lines_at
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import COMBAT_SKILLS, GENERAL_SKILLS, SKILLS, STATS
from desktop_app.systems.bloodlust.rules import totals
from desktop_app.systems.bloodlust.rules.arms import arms_of
from desktop_app.systems.bloodlust.sheet import Sheet

_KEYS = (
    guide.WOUNDS_BORNE,
    guide.WHO_IS_FIRST,
    phrase("Roll this or less to hit"),
    phrase("Roll this or less to defend"),
)


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    return zip(totals.headline(sheet, rules), _KEYS, strict=True)


def _fighting(sheet: Sheet, rules: Rules) -> Iterator[Shelf]:
    shoots = not sheet.weapons or any(map(is_missile, arms_of(sheet, rules).values()))
    lines = (
        Line(f"skills.{key}", skill.hint, guide.FOR_OTHER_WEAPONS if key == "shot" and not shoots else "")
        for key, skill in COMBAT_SKILLS.items()
    )
    note = phrase("Your points add to what your people and your characteristics give.")
    yield Shelf(phrase("Combat skills"), tuple(lines), note)
    yield Shelf(phrase("Characteristics"), lines_at("stats", STATS))


def _named(*keys: str) -> tuple[Label, ...]:
    return tuple(SKILLS[key].label for key in keys)


GUIDE: Guide[Sheet, Rules] = Guide(
    keys=_keys,
    fighting=_fighting,
    outside={f"skills.{key}": skill.hint for key, skill in GENERAL_SKILLS.items()},
    talents=TalentList("other_skills", "points", 30),
    needs={
        guide.HEALING: _named("medicine"),
        guide.SNEAKING: _named("stealth", "acrobatics"),
        guide.LORE: _named("weapon_lore"),
        guide.NOTICING: _named("spotting"),
        guide.MOVING: _named("riding", "running", "swimming"),
        guide.MAKING: _named("craft"),
    },
    concept=("people",),
    gear_title=phrase("God-weapon"),
    gear=("god_weapon.weapon", "god_weapon.name", "god_weapon.powers"),
)
