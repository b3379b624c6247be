"""Making a hero step by step."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets.guide import (
    FOR_OTHER_WEAPONS,
    USUAL_NEEDS,
    WHO_IS_FIRST,
    Guide,
    Line,
    Shelf,
    TalentList,
    lines_at,
)
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import DODGE, PARRY, SKILL_NAMES
from desktop_app.systems.three_d10.sheet import STAT_NAMES, Sheet, cap
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.totals import special_totals, totals_with

# Those that serve in any fight, and so come first where the gear allows them.
_PLAIN_SPECIALS = (
    "careful_attack",
    "lightning_attack",
    "violent_attack",
    "trip",
    "hold_at_bay",
    "riposte",
    "feint",
)


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    init, att, parry, dodge, _ = totals_with(sheet, rules)
    other, best = sorted((parry, dodge), key=lambda figure: figure.score.value)
    how = (
        phrase("You dodge; a parry is {other}") if best is dodge else phrase("You parry; a dodge is {other}")
    )
    yield init, WHO_IS_FIRST
    if any(weapon.shoots for weapon in sheet.weapons[:1]):
        yield att, phrase("Your ATT when you shoot: above their DEF, you hit")
    else:
        yield att, phrase("Above their DEF, you hit")
    yield best._replace(label=phrase("DEF")), how.fill(other=other)


def _skills(sheet: Sheet, rules: Rules) -> Iterator[Line]:
    weapons = sheet.weapons or (rules.hands,)
    for key in SKILL_NAMES:
        path, served = f"skills.{key}", tuple(one.label for one in weapons if one.family == key)
        if key in (PARRY, DODGE) or not sheet.weapons:
            yield Line(path)
        elif served:
            yield Line(path, phrase("+1 to hit a rank, with: {weapons}.", weapons=served))
        else:
            yield Line(path, fold=FOR_OTHER_WEAPONS)


def _specials(sheet: Sheet, rules: Rules) -> Iterator[Line]:
    skills = dict(sheet.skills)
    trained = sheet.model_copy(update={"specials": type(sheet.specials)(**dict.fromkeys(SPECIALS, 1))})
    for key, special in SPECIALS.items():
        if special.link == "points" and not rules.spears:
            continue
        fold: Label = ""
        if not cap(skills, special.link) or special_totals(trained, rules, key) is None:
            fold = phrase("that need other gear or skills")
        elif key not in _PLAIN_SPECIALS:
            fold = phrase("that suit your gear too")
        yield Line(f"specials.{key}", fold=fold)
    yield from (Line(f"own_specials.{place}.rank") for place in range(len(sheet.own_specials)))


def _fighting(sheet: Sheet, rules: Rules) -> Iterator[Shelf]:
    yield Shelf(phrase("Simple skills"), tuple(_skills(sheet, rules)))
    yield Shelf(phrase("Characteristics"), lines_at("stats", STAT_NAMES))
    if rules.specials:
        note = phrase("One a pass, and up to half of its simple skill.")
        if any(weapon.shoots for weapon in sheet.weapons[:1]):
            note = phrase("One a pass, and up to half of its simple skill. Most need a melee weapon in hand.")
        yield Shelf(phrase("Special skills"), tuple(_specials(sheet, rules)), note)


GUIDE: Guide[Sheet, Rules] = Guide(
    keys=_keys,
    fighting=_fighting,
    talents=TalentList("other_skills", "rank", 4),
    needs=USUAL_NEEDS,
    chance_note=phrase("The chances are for a hero who gives the best of the three dice to success."),
)
