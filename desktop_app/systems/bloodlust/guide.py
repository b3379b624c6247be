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


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    best = totals.best_option(sheet, totals.first_arm(sheet, rules), rules)
    words = (
        guide.WOUNDS_BORNE,
        guide.WHO_IS_FIRST,
        phrase("To hit with: {option}", option=SKILLS[best].label),
        phrase("If you choose to defend"),
    )
    return zip(totals.headline(sheet, rules), words, strict=True)


def _fighting(sheet: Sheet, rules: Rules) -> Iterator[Shelf]:
    shoots = not sheet.weapons or any(map(is_missile, arms_of(sheet, rules).values()))
    lines = (
        Line(f"skills.{key}", skill.hint, guide.FOR_OTHER_WEAPONS if key == "shot" and not shoots else "")
        for key, skill in COMBAT_SKILLS.items()
    )
    note = phrase("Your points add to what your people and your characteristics give.")
    yield Shelf(phrase("Combat skills"), tuple(lines), note)
    note = phrase("The percentage is your chance in a test of that characteristic alone.")
    yield Shelf(phrase("Characteristics"), lines_at("stats", STATS), note)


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
