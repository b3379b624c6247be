"""The actions on the players' screen that every window of the GM offers."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import tr
from desktop_app.ui.players.screen import PlayersScreen
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.notices import notify


class ScreenMenu(QObject):
    """Fills a menu of the GM's window, after the window's own ways to show something."""

    def __init__(self, window: QWidget, screen: PlayersScreen, menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._screen = window, screen
        self.text = menu.addAction(tr("Show a text…"), partial(TextDialog, window, screen))
        self.take_back = menu.addAction(tr("Take the text or portrait off"), screen.take_back)
        menu.addSeparator()
        self.next = menu.addAction(tr("Tell the next blow, or turn the page"), screen.tell_next)
        self.next.setShortcut("F7")
        self.blank = menu.addAction(
            tr("Blank the players' screen"), lambda: screen.set_blank(not screen.is_blank)
        )
        self.blank.setCheckable(True)
        self.displays = menu.addMenu(tr("Show the players' screen"))
        self.displays.aboutToShow.connect(self._list_displays)
        screen.changed.connect(self._refresh)
        screen.unplugged.connect(self._say_unplugged)
        self._refresh()

    def _refresh(self) -> None:
        self.blank.setChecked(self._screen.is_blank)
        self.take_back.setEnabled(bool(self._screen.sent))

    def _say_unplugged(self) -> None:
        notify(self._window, tr("The players' display was unplugged, so their screen is closed."))

    def _list_displays(self) -> None:
        self.displays.clear()
        self.displays.addAction(tr("In a window"), partial(self._screen.move_to, None))
        for number, display in enumerate(QGuiApplication.screens(), 1):
            size = f"{display.size().width()} × {display.size().height()}"
            text = tr("Full screen on display {number} ({size})", number=number, size=size)
            self.displays.addAction(text, partial(self._screen.move_to, display))


class TextDialog(Dialog):
    def __init__(self, parent: QWidget, screen: PlayersScreen) -> None:
        super().__init__(parent, tr("Show a text to the players"), 520, 340)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.title = QLineEdit(placeholderText=tr("Title"), maxLength=limits.NAME_LENGTH)
        self.text = QPlainTextEdit(placeholderText=tr("What the players will read"), tabChangesFocus=True)
        for box in (self.title, self.text):
            box.setAccessibleName(box.placeholderText())
            self.body.addWidget(box)
        self.offer(tr("Show", "to the players"))
        self.accepted.connect(lambda: screen.show_text(self.title.text(), self.text.toPlainText()))
        self.text.setFocus()
        self.show()
