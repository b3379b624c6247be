"""The parts of a sheet that write to the campaign themselves: holdings, conditions and a game's actions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase, tr, with_count
from desktop_app.core.base.validation import brief
from desktop_app.core.belongings.goods import given
from desktop_app.core.belongings.item_lines import ItemLine, Reader
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Entry, Field, Section
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.tools import Tool, ToolContext
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import Custom, FieldEditor
from desktop_app.ui.forms.dialog import FormDialog
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.forms.tool_use import ToolUse
from desktop_app.ui.game_widgets.odds import OddsView
from desktop_app.ui.party.conditions import Conditions
from desktop_app.ui.party.holdings import Holdings
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, row, scrolling

_THING, _COINS, _TEXT = "thing", "coins", "text"
_WAYS = {_THING: phrase("An item"), _COINS: phrase("Coins"), _TEXT: phrase("Leave as text")}
_LONGEST_NAME = 60  # A longer line is more likely a sentence.


class OldItemsDialog(FormDialog):
    """The offer to turn the lines of a sheet's `items` text into entries."""

    def __init__(self, parent: QWidget, campaign: Campaign, character_id: str) -> None:
        super().__init__(parent, tr("Turn the lines into entries"), tr("Turn into entries"), 560)
        self._characters, self._id = campaign.characters, character_id
        sheet = campaign.characters.get(character_id)
        self._text, reader = sheet.items, Reader([sheet, *campaign.party.belongings(sheet.system)])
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


class SheetActionDialog(FormDialog):
    """A tool that is run from a sheet, such as casting a spell. Each roll is written on the sheet at once."""

    def __init__(self, parent: QWidget, campaign: Campaign, character_id: str, tool: Tool) -> None:
        super().__init__(parent, str(tool.label), str(tool.label), 480)
        self._campaign, self._id, self.use, self.random = campaign, character_id, ToolUse(tool), Random()
        self.odds, self.outcome = OddsView(), FormView()
        self.body.addWidget(self.odds)
        self.body.addWidget(self.outcome)
        for one in self.buttons.buttons():
            if self.buttons.buttonRole(one) == QDialogButtonBox.ButtonRole.RejectRole:
                one.setText(tr("Close"))
        self.refresh()

    def entries(self) -> Iterable[Entry]:
        return Paragraph(self.use.tool.hint, aside=True), *self.use.entries(self._context())

    def set_value(self, key: str, value: object) -> None:
        self.use.set(key, value)
        self.outcome.show_entries(())
        super().set_value(key, value)

    def refresh(self) -> None:
        super().refresh()
        self.odds.show_odds(self.use.result(self._context()).odds)

    def save(self) -> None:
        context = self._context()
        self.use.roll(context, self.random)
        outcome = self.use.result(context).outcome
        if outcome and outcome.sheet:
            self._campaign.characters.replace(self._id, outcome.sheet, outcome.sheet_change)
            self.outcome.show_entries(outcome.blocks)
        self.use.forget_dice(context)
        self.refresh()

    def accept(self) -> None:
        """It stays open, to show the roll."""
        self.attempt()

    def _context(self) -> ToolContext:
        sheet = self._campaign.characters.get(self._id)
        return ToolContext(self._campaign.rules.get(sheet.system), sheet)


def with_party_parts(
    sections: Iterable[Section], campaign: Campaign, character_id: str, sheet: Character
) -> Iterator[Section]:
    """Each part goes beside the field that it belongs with."""

    def part(key: str, editor: Callable[[Campaign], FieldEditor]) -> Custom:
        return Custom(key, "", character_id, partial(editor, campaign))

    before = {"items": part("inventory", _HoldingsEditor)}
    after = {"dead": part("conditions", _ConditionsEditor)}
    if sheet.items.strip():
        turn = partial(_Button, phrase("Turn the lines into entries…"), "list-plus", _turn_lines)
        after["items"] = part("items/turn", turn)
    for key, tool in load_game(sheet.system).sheets.actions.items():
        if getattr(sheet, key):
            after[key] = part(f"{key}/run", partial(_Button, tool.label, "sparkles", partial(_run, tool)))
    for section in sections:
        keyed = [(entry.key if isinstance(entry, Field) else "", entry) for entry in section.entries]
        entries = (one for key, entry in keyed for one in (before.get(key), entry, after.get(key)))
        yield section._replace(entries=tuple(one for one in entries if one is not None))


class _HoldingsEditor(FieldEditor, Holdings):
    def refresh(self) -> None:
        self.show_holder(self.field.value)


class _ConditionsEditor(FieldEditor, Conditions):
    def refresh(self) -> None:
        self.show_character(self.field.value)


class _Button(FieldEditor, QWidget):
    def __init__(
        self, text: Label, icon: str, run: Callable[[QWidget, Campaign, str], None], campaign: Campaign
    ) -> None:
        super().__init__()
        self._run, self._campaign = run, campaign
        self.button = button(text, self._press, icon=icon, kind="quiet")
        self.setLayout(column(row(self.button, None)))

    def refresh(self) -> None:
        """It shows nothing of the sheet."""

    def _press(self) -> None:
        save_typing(self.window())
        with refusals_shown(self):
            self._run(self, self._campaign, self.field.value)


def _turn_lines(parent: QWidget, campaign: Campaign, character_id: str) -> None:

    OldItemsDialog(parent, campaign, character_id).open()


def _run(tool: Tool, parent: QWidget, campaign: Campaign, character_id: str) -> None:

    SheetActionDialog(parent, campaign, character_id, tool).open()
