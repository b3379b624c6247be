"""The list beside the page: the manual's contents, or the sections that a search found."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView

from desktop_app.core.base.text import tr
from desktop_app.ui.manual.pages import CONTENTS, Place, Section, read_page
from desktop_app.ui.theme import colour, font, theme

_INDENT = "\N{EM SPACE}"


class Contents(QListView):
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
            for name in names:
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
        for row in range(self._rows.rowCount()):
            item = self._rows.item(row)
            if row not in self._places:
                item.setFont(font("heading"))
                item.setForeground(colour("accent"))
            elif item.text().startswith(_INDENT):
                item.setForeground(colour("dim"))

    def _choose(self, index: QModelIndex) -> None:
        if place := self._places.get(index.row()):
            self.chosen.emit(place)
