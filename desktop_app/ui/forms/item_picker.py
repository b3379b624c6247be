"""A pop-up in which to compare the library's items, search them and take one."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.catalogue.items import Item
from desktop_app.ui.forms.item_table import ItemTable
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import Pane
from desktop_app.ui.widgets.search import SearchBox

_MOST_LINES = 16


class ItemPicker(Pane):
    picked = Signal(object)

    def __init__(self, parent: QWidget, items: Iterable[Item]) -> None:
        super().__init__(kind="notice")
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._items = list(items)
        self.table = ItemTable()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(self._take)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list)
        self.search = SearchBox(self.table)
        self.search.textChanged.connect(self._list)
        self._nothing = RichLabel(tr("Nothing here. New items are added in the library."), ink="dim")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.search)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self._nothing, 1)
        self._list()

    def pop_up(self, corner: QPoint) -> None:
        """From this corner, or as near to it as the screen allows."""
        room = (self.parentWidget() or self).screen().availableGeometry()
        self.table.ensurePolished()
        header = self.table.horizontalHeader()
        header.setStretchLastSection(False)
        self.table.resizeColumnsToContents()
        lines = min(len(self._items), _MOST_LINES) * self.table.verticalHeader().defaultSectionSize()
        around = self.sizeHint().height() - self.table.sizeHint().height() + px(10)
        size = QSize(max(header.length(), px(240)) + px(44), header.sizeHint().height() + lines + around)
        header.setStretchLastSection(True)
        area = QRect(corner, size.boundedTo(room.size()))
        area.moveRight(min(area.right(), room.right()))
        area.moveBottom(min(area.bottom(), room.bottom()))
        self.setGeometry(area)
        self.show()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._take()
        else:
            super().keyPressEvent(event)

    def _list(self) -> None:
        found = self.table.show_items(self._items, self.search.words(), "") is not None
        self.table.selectRow(self.table.best_match())
        self.table.setVisible(found)
        self._nothing.setVisible(not found)

    def _take(self) -> None:
        if self.table.items:
            self.close()
            self.picked.emit(self.table.items[self.table.currentIndex().row()])
