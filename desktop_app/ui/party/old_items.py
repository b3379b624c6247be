"""The offer to turn the lines of a sheet's `items` text into entries."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase, tr, with_count
from desktop_app.core.base.validation import brief
from desktop_app.core.belongings.goods import given
from desktop_app.core.belongings.item_lines import ItemLine, Reader
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Entry
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.ui.forms.dialog import FormDialog
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.panes import scrolling

_THING, _COINS, _TEXT = "thing", "coins", "text"
_WAYS = {_THING: phrase("An item"), _COINS: phrase("Coins"), _TEXT: phrase("Leave as text")}
_LONGEST_NAME = 60  # A longer line is more likely a sentence.


class OldItemsDialog(FormDialog):
    def __init__(self, parent: QWidget, campaign: Campaign, character_id: str) -> None:
        super().__init__(parent, tr("Turn the lines into entries"), tr("Turn into entries"), 560)
        self._characters, self._id = campaign.characters, character_id
        sheet = campaign.characters.get(character_id)
        self._text, reader = sheet.items, campaign.party.reader(sheet.system, sheet)
        filled = [(str(place), text) for place, text in enumerate(self._text.splitlines()) if text.strip()]
        self._lines = {place: _read(reader, text) for place, text in filled[: limits.LIST_LENGTH]}
        self.values = {
            place: _TEXT if doubt else _likely_way(lines) for place, (lines, doubt) in self._lines.items()
        }
        self.pane.body.addWidget(scrolling(self.form))
        self.resize(self.width(), px(min(520, 160 + 34 * len(self._lines))))
        self.refresh()

    def entries(self) -> Iterator[Entry]:
        yield Paragraph(
            phrase("A line that becomes an entry leaves the text. Undo brings it back."), aside=True
        )
        for place, (lines, doubt) in self._lines.items():
            label = ", ".join(str(with_count(brief(line.name), line.amount)) for line in lines)
            yield Choice(place, label, self.values[place], options_of(_WAYS), hint=doubt or lines[0].about)

    def save(self) -> None:
        sheet, kept = self._characters.get(self._id), []
        if sheet.items != self._text:
            raise Refusal(phrase("The text has changed since this was opened."))
        for place, text in enumerate(self._text.splitlines()):
            way = self.values.get(str(place), _TEXT)
            if way == _TEXT:
                kept.append(text)
            else:
                with placed(brief(text)):
                    lines, _ = self._lines[str(place)]
                    for line in lines:
                        is_coins = line.is_coins if way == _likely_way(lines) else way == _COINS
                        sheet = given(sheet, line._replace(is_coins=is_coins).goods())
        sheet = changed(sheet, "items", "\n".join(kept).strip("\n"))
        self._characters.replace(self._id, sheet, phrase("Turn the lines into entries"))


def _read(reader: Reader, text: str) -> tuple[list[ItemLine], str]:
    """What the line names; or the line as it is, and why it is doubtful."""
    try:
        return reader.read_listed(text) or [ItemLine(text)], ""
    except Refusal as refusal:
        return [ItemLine(text.strip())], str(refusal)


def _likely_way(lines: list[ItemLine]) -> str:
    if any(len(line.name) > _LONGEST_NAME or line.amount < 1 for line in lines):
        return _TEXT
    return _COINS if all(line.is_coins for line in lines) else _THING
