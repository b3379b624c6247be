"""The manual's window: contents and search on the left, a page on the right, and the way back."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import language, tr
from desktop_app.ui.manual.contents import Contents
from desktop_app.ui.manual.pages import FIRST_PAGES, Place, page_names, search
from desktop_app.ui.manual.reader import Reader
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import GAP, Bar, Pane, column, row
from desktop_app.ui.widgets.search import SearchBox

_Keys = QKeySequence.StandardKey
_Visit = tuple[Place, int]  # and how far down it was read


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget | None = None, address: str = "") -> None:
        """`address` is the English page to open on. A French reader gets the page that is in French."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        first = Place(FIRST_PAGES[language()])
        self.place = first.follow(address) if language() == "en" else first
        self._behind: list[_Visit] = []
        self._ahead: list[_Visit] = []
        self.reader, self.contents = Reader(), Contents()
        self.search = SearchBox(self.contents)
        self.back = self._action("arrow-left", tr("Back", "manual"), _Keys.Back)
        self.forward = self._action("arrow-right", tr("Forward", "manual"), _Keys.Forward)
        self._lay_out()
        self.back.triggered.connect(lambda: self._retrace(self._behind, self._ahead))
        self.forward.triggered.connect(lambda: self._retrace(self._ahead, self._behind))
        # Later, because turning the page fills anew the list that is still handling the click.
        self.contents.chosen.connect(self.turn_to, Qt.ConnectionType.QueuedConnection)
        self.reader.anchorClicked.connect(self._follow)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self.reader.setFocus)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)
        self._list()
        self.show()  # first, for the column's width
        self._show(self.place)
        self.search.setFocus()

    def turn_to(self, place: Place) -> None:
        if place != self.place:
            self._behind.append((self.place, self.reader.top()))
            self._ahead.clear()
        self._show(place)

    def _action(self, picture: str, text: str, keys: _Keys) -> QAction:
        action = QAction(icon(picture), text, self)
        action.setShortcuts(keys)
        self.addAction(action)
        return action

    def _lay_out(self) -> None:
        bar = Bar()
        bar.row.addWidget(TextLabel(tr("Manual"), "title"))
        bar.row.addSpacing(10)
        bar.row.addWidget(action_button(self.back, text=False))
        bar.row.addWidget(action_button(self.forward, text=False))
        bar.row.addStretch(1)
        side, page = Pane(), Pane()
        side.body.addWidget(self.search)
        side.body.addWidget(self.contents)
        side.setFixedWidth(px(270))
        page.body.setContentsMargins(1, 4, 1, 4)
        page.body.addWidget(self.reader)
        self.reader.setMinimumWidth(360)
        self.setLayout(column(bar, row(side, page, spacing=GAP, margin=GAP), spacing=0))
        room = self.screen().availableGeometry()
        self.resize(min(px(1180), room.width() - 20), min(px(820), room.height() - 50))

    def _show(self, place: Place) -> None:
        turned = place.page != self.reader.page
        self.place = place
        self.reader.show_place(place)
        if turned and not self.search.words():
            self.contents.list_pages(place)
        self.contents.mark(place)
        self.back.setEnabled(bool(self._behind))
        self.forward.setEnabled(bool(self._ahead))

    def _follow(self, link: QUrl) -> None:
        place = self.place.follow(link.toString())
        if place.page in page_names():
            self.turn_to(place)
        else:
            notify(self, tr("This link leads outside the manual: {address}", address=link.toString()))

    def _retrace(self, source: list[_Visit], other: list[_Visit]) -> None:
        other.append((self.place, self.reader.top()))
        place, top = source.pop()
        self._show(place)
        self.reader.scroll_to(top)

    def _list(self) -> None:
        self.reader.mark(self.search.words())
        if words := self.search.words():
            self.contents.list_found(search(words))
        else:
            self.contents.list_pages(self.place)
