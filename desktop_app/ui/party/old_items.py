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
from desktop_app.core.belongings.item_lines import ItemLine, read_line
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
        self._text, coins = sheet.items, {*sheet.purse, *campaign.party.coin_names(sheet.system)}
        filled = [(str(place), text) for place, text in enumerate(self._text.splitlines()) if text.strip()]
        self._lines = {place: read_line(text) for place, text in filled[: limits.LIST_LENGTH]}
        self.values = {place: _likely_way(line, coins) for place, line in self._lines.items()}
        self.pane.body.addWidget(scrolling(self.form))
        self.resize(self.width(), px(min(520, 160 + 34 * len(self._lines))))
        self.refresh()

    def entries(self) -> Iterator[Entry]:
        yield Paragraph(
            phrase("A line that becomes an entry leaves the text. Undo brings it back."), aside=True
        )
        for place, line in self._lines.items():
            label = with_count(brief(line.name), line.amount)
            yield Choice(place, label, self.values[place], options_of(_WAYS), hint=line.about)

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
                    sheet = given(sheet, self._lines[str(place)].goods(coins=way == _COINS))
        sheet = changed(sheet, "items", "\n".join(kept).strip("\n"))
        self._characters.replace(self._id, sheet, phrase("Turn the lines into entries"))


def _likely_way(line: ItemLine, coins: set[str]) -> str:
    if len(line.name) > _LONGEST_NAME or line.amount < 1 or not line.name:
        return _TEXT
    return _COINS if line.coin_among(coins) else _THING
