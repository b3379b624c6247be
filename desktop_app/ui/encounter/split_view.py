"""The board beside the side panel, which folds away in a narrow window."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from desktop_app.ui.encounter.panel.view import SidePanel
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.panes import GAP

_PANEL, _NARROWEST_PANEL = 330, 310
_EASY_BOARD, _NARROWEST_BOARD = 680, 430


class SplitView(QSplitter):
    """The GM can open the panel at any width. With no room for both, it takes the board's place."""

    panel_shown = Signal(bool)

    def __init__(self, board: QWidget, panel: SidePanel) -> None:
        super().__init__()
        self._board, self.panel = board, panel
        self._was_roomy: bool | None = None
        self._closed_by_hand = False
        self.setContentsMargins(GAP, 6, GAP, 6)
        self.setHandleWidth(GAP)
        self.addWidget(board)
        self.addWidget(panel)
        self.setStretchFactor(0, 1)
        self.setChildrenCollapsible(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        theme().changed.connect(self._fit_anew)

    def show_panel(self, shown: bool) -> None:
        self._closed_by_hand = not shown and bool(self._was_roomy)
        self._show(shown)

    def show_page(self, index: int) -> None:
        self.show_panel(True)
        self.panel.show_page(index)

    def go_to_log(self) -> None:
        self.show_panel(True)
        self.panel.log.take_keyboard()

    def show_board(self) -> None:
        if self._board.isHidden():
            self._show(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit_anew(self) -> None:
        self._was_roomy = None
        self._fit()

    def _fit(self) -> None:
        if (roomy := self._has_room(_EASY_BOARD)) != self._was_roomy:
            self._was_roomy = roomy
            self._show(roomy and not self._closed_by_hand)
        elif not self.panel.isHidden():
            self._board.setVisible(self._has_room(_NARROWEST_BOARD))

    def _has_room(self, board: int) -> bool:
        return self.width() - 3 * GAP >= px(board + _PANEL)

    def _show(self, shown: bool) -> None:
        resized = self.panel.isHidden() or self.panel.minimumWidth() != px(_NARROWEST_PANEL)
        self.panel.setMinimumWidth(px(_NARROWEST_PANEL))
        self.panel.setVisible(shown)
        self._board.setVisible(not shown or self._has_room(_NARROWEST_BOARD))
        if resized:
            self.setSizes([self.width() - 3 * GAP - px(_PANEL), px(_PANEL)])
        self.panel_shown.emit(shown)
