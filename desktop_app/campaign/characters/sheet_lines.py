"""The texts of a sheet that the search looks in."""

from collections.abc import Iterator

from desktop_app.campaign.documents.collection import Line
from desktop_app.core.base.text import phrase
from desktop_app.core.belongings.goods import Goods, coin_labels, entry_label
from desktop_app.core.effects.model import Equipment
from desktop_app.core.sheets.character import Character


def sheet_lines(sheet: Character) -> Iterator[Line]:
    yield Line(phrase("Played by"), sheet.player)
    yield from goods_lines(sheet)
    for name in type(sheet).model_fields:
        value = getattr(sheet, name)
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Equipment):
                yield Line("", f"{item.label}\n{item.about}")
    for effect in (*(effect for effect, _ in sheet.all_effects()), *(one.effect for one in sheet.conditions)):
        yield Line(phrase("Effect"), f"{effect.label}\n{effect.about}")
    yield Line(phrase("Items"), sheet.items)
    yield Line(phrase("Notes"), sheet.notes)
    yield Line(phrase("GM's notes"), sheet.gm_notes, secret=True)


def goods_lines(holder: Character | Goods) -> Iterator[Line]:
    for entry in holder.inventory:
        yield Line("", str(entry_label(entry)))
        yield Line(entry.name, entry.about)
    yield Line(phrase("Purse"), ", ".join(coin_labels(holder.purse)))
