"""The players' window: its pages, its keys, and the display that it is on."""

from time import monotonic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
)
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop_app.core.base.text import tr
from desktop_app.ui import settings
from desktop_app.ui.players.pages import FightPage, PortraitPage, TextPage

_NEXT_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Right, Qt.Key.Key_PageDown, Qt.Key.Key_F7)
_JUST_NOW = 3  # seconds; a system may move the window off a display before it says that it is gone


class _Black(QWidget):
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("black"))


class PlayersWindow(QWidget):
    next_wanted = Signal()
    blank_wanted = Signal()
    hidden = Signal()
    unplugged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fight, self.text, self.portrait, self.black = FightPage(), TextPage(), PortraitPage(), _Black()
        self.pages = QStackedLayout(self)
        for page in (self.fight, self.text, self.portrait, self.black):
            self.pages.addWidget(page)
        self._display: QScreen | None = None
        self._left: tuple[QScreen | None, float] = (
            None,
            0,
        )  # the display that it was on before, and until when
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Players' screen"))
        self.setMinimumSize(320, 180)
        self.resize(1024, 576)
        settings.remember_geometry(self, "players")
        self.winId()  # Only a native window knows its display.
        self.windowHandle().screenChanged.connect(self._note_display)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.screenRemoved.connect(self.lose_display)

    def show_on(self, display: QScreen | None) -> None:
        """Full screen on this display, or else in a window."""
        self.setWindowState(Qt.WindowState.WindowNoState)
        if display:
            self.setScreen(display)
            self.setGeometry(display.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        self._display, self._left = display or self.screen(), (None, 0)

    def lose_display(self, display: QScreen) -> None:
        """Close if its display is unplugged, or the system would put it over the GM's window."""
        just_left = self._left[0] is display and monotonic() - self._left[1] < _JUST_NOW
        if self.isVisible() and (display is self._display or just_left):
            self.close()
            self.unplugged.emit()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.hidden.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _NEXT_KEYS:
            self.next_wanted.emit()
        elif event.key() == Qt.Key.Key_B:
            self.blank_wanted.emit()
        elif event.key() == Qt.Key.Key_F5:
            self.close()
        elif event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _note_display(self, display: QScreen) -> None:
        if display is not self._display:
            self._left, self._display = (self._display, monotonic()), display
