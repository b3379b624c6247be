"""The right-hand column of the main window."""

from PySide6.QtWidgets import QWidget

from desktop_app.ui.players import PlayersScreen
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.panes import GAP, column

_WIDE, _NARROW = 360, 250  # with a tool, and without


class SideColumn(QWidget):
    """A slot for a tool, above what the players see. It takes no room while it has neither."""

    def __init__(self, screen: PlayersScreen) -> None:
        super().__init__()
        self._screen = screen
        self._tool: QWidget | None = None
        self.mirror: QWidget | None = None
        self._column = column(None, spacing=GAP)
        self.setLayout(self._column)
        screen.changed.connect(self._refresh)
        self.hide()

    def show_tool(self, tool: QWidget | None) -> None:
        """Fill the slot, or empty it. The tool that was there is hidden, and may come back."""
        if self._tool:
            self._column.removeWidget(self._tool)
            self._tool.hide()
        self._tool = tool
        if tool:
            self._column.insertWidget(0, tool, 1000)
            tool.show()
        self._refresh()

    def _refresh(self) -> None:
        is_open = self._screen.is_open
        if is_open and self.mirror is None:
            from desktop_app.ui.players.mirror import Mirror

            self.mirror = Mirror(self._screen)
            self._column.addWidget(self.mirror)
        if self.mirror:
            self.mirror.setVisible(is_open)
        self.setFixedWidth(px(_WIDE if self._tool else _NARROW))
        self.setVisible(is_open or self._tool is not None)
