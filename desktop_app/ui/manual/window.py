"""The manual's window: contents and search on the left, a page on the right, and the way back."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, QUrl, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QWidget

from desktop_app.core.base.text import language, tr
from desktop_app.ui.manual.pages import (
    CONTENTS,
    FIRST_PAGE,
    FRENCH,
    Place,
    Section,
    page_names,
    read_page,
    search,
)
from desktop_app.ui.manual.reader import Reader
from desktop_app.ui.theme import colour, font, icon, px, theme
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import GAP, Bar, Pane, column, framed, resize_within_screen, row
from desktop_app.ui.widgets.search import SearchBox

_INDENT = "\N{EM SPACE}"
_Keys = QKeySequence.StandardKey
_Visit = tuple[Place, int]  # and how far down it was read


class Contents(QListView):
    """The list beside the page: the manual's contents, or the sections that a search found."""

    chosen = Signal(object)  # a Place

    def __init__(self) -> None:
        super().__init__()
        self._rows = QStandardItemModel(self)
        self._places: dict[int, Place] = {}
        self.setModel(self._rows)
        self.setAccessibleName(tr("Contents", "manual"))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.selectionModel().currentChanged.connect(self._choose)
        self.clicked.connect(self._choose)
        theme().changed.connect(self._restyle)

    def list_pages(self, current: Place) -> None:
        """Every page, with the sections of the current one."""
        scrolled = self.verticalScrollBar().value()
        self._clear()
        for chapter, names in CONTENTS.items():
            self._add(str(chapter))
            for name in (Place(each).in_language(language()).page for each in names):
                page = read_page(name)
                self._add(page.title, Place(name))
                for section in page.sections if name == current.page else ():
                    if section.level == 2:
                        self._add(_INDENT + section.title, section.place)
        self._restyle()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.mark(current)

    def list_found(self, sections: Sequence[Section]) -> None:
        self._clear()
        self._add(tr("%n section(s) found", "", len(sections)))
        for section in sections:
            page = read_page(section.place.page).title
            self._add(page if section.level == 1 else f"{page} › {section.title}", section.place)
        self._restyle()
        self.setCurrentIndex(self._rows.index(1, 0))

    def mark(self, place: Place) -> None:
        """Select a place, or else its page, without reporting a choice."""
        rows = {listed: row for row, listed in self._places.items()}
        self.blockSignals(True)
        self.setCurrentIndex(self._rows.index(rows.get(place, rows.get(Place(place.page), -1)), 0))
        self.blockSignals(False)

    def _clear(self) -> None:
        self._places = {}
        self._rows.clear()

    def _add(self, text: str, place: Place | None = None) -> None:
        item = QStandardItem(text)
        if place:
            self._places[self._rows.rowCount()] = place
        else:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._rows.appendRow(item)

    def _restyle(self) -> None:
        for line in range(self._rows.rowCount()):
            item = self._rows.item(line)
            if line not in self._places:
                item.setFont(font("heading"))
                item.setForeground(colour("accent"))
            elif item.text().startswith(_INDENT):
                item.setForeground(colour("dim"))

    def _choose(self, index: QModelIndex) -> None:
        if place := self._places.get(index.row()):
            self.chosen.emit(place)


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget | None = None, address: str = "") -> None:
        """`address` is the English page to open on. A French reader gets it in French."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        self.place = Place(FIRST_PAGE).follow(address).in_language(language())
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
        side, page = framed(self.search, self.contents), Pane()
        side.setFixedWidth(px(270))
        page.body.setContentsMargins(1, 4, 1, 4)
        page.body.addWidget(self.reader)
        self.reader.setMinimumWidth(360)
        self.setLayout(column(bar, row(side, page, spacing=GAP, margin=GAP), spacing=0))
        resize_within_screen(self, px(1180), px(820))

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
        if place.page.removeprefix(FRENCH) in page_names("en"):
            self.turn_to(place.in_language(language()))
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
