"""A tool that is run from a sheet, such as casting a spell. Each roll is written on the sheet at once."""

from collections.abc import Iterable
from random import Random

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import tr
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Entry
from desktop_app.core.tools import Tool, ToolContext
from desktop_app.ui.forms.dialog import FormDialog
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.tool_use import ToolUse
from desktop_app.ui.game_widgets.odds import OddsView


class SheetActionDialog(FormDialog):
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
