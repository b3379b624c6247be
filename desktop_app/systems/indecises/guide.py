"""Making a hero step by step."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets import guide
from desktop_app.core.sheets.guide import Guide, Line, Shelf, TalentList, lines_at
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import SKILLS
from desktop_app.systems.indecises.sheet import Sheet
from desktop_app.systems.indecises.sheet_form import totals

_OUTSIDE = "stats.perception", "stats.mind", "stats.patter"
_KEYS = (
    phrase("The higher, the better your blows"),
    phrase("Added to the d100 of a blow"),
    phrase("The higher, the less you are hit"),
    phrase("What you can do in a turn"),
)


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    return zip(totals(sheet, rules), _KEYS, strict=True)


def _fighting(sheet: Sheet, _rules: Rules) -> Iterator[Shelf]:
    named = {weapon.characteristic for weapon in sheet.weapons}
    stats = (
        Line(one.path)
        for key, one in sheet.characteristics.items()
        if one.path not in _OUTSIDE or key in named
    )
    yield Shelf(phrase("Characteristics"), tuple(stats))
    yield Shelf(phrase("Skills"), lines_at("skills", SKILLS))


GUIDE: Guide[Sheet, Rules] = Guide(
    keys=_keys,
    fighting=_fighting,
    outside=dict.fromkeys(_OUTSIDE, ""),
    talents=TalentList("other_skills", "value", 10),
    needs={
        guide.HEALING: (phrase("Dubious remedies"), phrase("Medicine")),
        guide.SNEAKING: (phrase("Looking innocent"), phrase("Lockpicking")),
        guide.TALKING: (phrase("Tall stories"), phrase("Making an entrance"), phrase("Intimidation")),
        guide.NOTICING: (phrase("Keeping watch"), phrase("Searching")),
        guide.MOVING: (phrase("Running away"), phrase("Swinging from chandeliers")),
        guide.MAKING: (phrase("Cooking"), phrase("Blowing things up")),
    },
    chance_note=phrase("A skill adds to the roll of a characteristic: here, your Deftness."),
)
