"""Opens a test for the table in the right-hand column, and keeps it on the game that is on show."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from desktop_app.ui.kinds.base import Context
from desktop_app.ui.shell.side import SideColumn
from desktop_app.ui.widgets.focus import bring_forward

if TYPE_CHECKING:
    from desktop_app.ui.table_test.panel import TestPanel


class TestSlot(QObject):
    changed = Signal()  # and with it what undo reaches

    def __init__(self, context: Context, side: SideColumn) -> None:
        super().__init__(side)
        self._context, self._side = context, side
        self.panel: TestPanel | None = None
        self._asker: QWidget | None = None  # the other window that asked for it, such as a fight's
        context.test_wanted.connect(self._ask)
        context.roster.view.choice_changed.connect(self._follow_game)

    def open(self) -> "TestPanel":
        from desktop_app.ui.table_test.panel import TestPanel

        if self.panel is None:
            self.panel = TestPanel(self._context.campaign)
            self.panel.close_wanted.connect(self._go_back)
        self._show_game(self.panel)
        self._side.show_tool(self.panel)
        self.panel.start_typing()
        return self.panel

    def close(self) -> None:
        self._context.beside = []
        self._side.show_tool(None)
        self.changed.emit()

    def _go_back(self) -> None:
        self.close()
        self._context.roster.view.setFocus()
        if self._asker and isValid(self._asker) and self._asker.isVisible():
            bring_forward(self._asker)

    def _show_game(self, panel: "TestPanel") -> None:
        panel.show_game(self._context.roster.likely_system)
        self._context.beside = [panel.document]
        self.changed.emit()

    def _follow_game(self) -> None:
        if self.panel and self._context.beside and self.panel.system != self._context.roster.likely_system:
            self._show_game(self.panel)

    def _ask(self, words: str, number: int | None) -> None:
        """A test without words is the one on show. It may have been asked for in another window."""
        if self._context.campaign.creation_mode:
            return
        active = QApplication.activeWindow()
        self._asker = None if active is self._context.window else active
        panel = self.open()
        if words:
            panel.ask(words, number, "".join(self._context.roster.view.chosen[:1]))
        if not self._context.window.isActiveWindow():
            bring_forward(self._context.window)
        panel.start_typing()
