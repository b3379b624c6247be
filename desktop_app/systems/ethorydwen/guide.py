"""Making a hero step by step."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets import guide
from desktop_app.core.sheets.guide import Guide, Line, Shelf, TalentList
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.sheet import Sheet
from desktop_app.systems.ethorydwen.sheet_form import totals

_OUTSIDE = "stats.mind", "stats.charisma", "skills.athletics"
_KEYS = (
    guide.WHO_IS_FIRST,
    phrase("Roll this or less to hit"),
    phrase("Roll this or less to defend"),
    guide.WOUNDS_BORNE,
)


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    return zip(totals(sheet, rules), _KEYS, strict=True)


def _fighting(sheet: Sheet, _rules: Rules) -> Iterator[Shelf]:
    shoots = not sheet.weapons or any(weapon.missile for weapon in sheet.weapons)
    stats = (Line(one.path) for one in sheet.characteristics.values() if one.path not in _OUTSIDE)
    yield Shelf(phrase("Characteristics"), tuple(stats))
    shooting = Line("skills.shooting", fold="" if shoots else guide.FOR_OTHER_WEAPONS)
    yield Shelf(phrase("Skills"), (Line("skills.melee"), Line("skills.dodge"), shooting))


GUIDE: Guide[Sheet, Rules] = Guide(
    keys=_keys,
    fighting=_fighting,
    outside=dict.fromkeys(_OUTSIDE, ""),
    talents=TalentList("other_skills", "value", 50),
    needs=guide.USUAL_NEEDS,
    chance_note=phrase("The chances are for a figure tested alone. The GM may take its mean with others."),
)
