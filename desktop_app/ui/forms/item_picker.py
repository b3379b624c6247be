"""A pop-up in which to compare the library's items, search them and take one."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import capitalised, tr
from desktop_app.core.base.validation import brief
from desktop_app.core.belongings.wording import item_line
from desktop_app.core.catalogue.items import Item
from desktop_app.ui.forms.item_table import ItemTable
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import Pane, column, holding, row
from desktop_app.ui.widgets.rich import unmnemonic
from desktop_app.ui.widgets.search import SearchBox

_MOST_LINES = 16


class ItemPicker(Pane):
    picked = Signal(object)

    def __init__(
        self, parent: QWidget, items: Iterable[Item], make: Callable[[str], object] | None = None
    ) -> None:
        """With `make`, a search that finds nothing offers to make an item of that name."""
        super().__init__(kind="notice")
        self._make = make
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._items = list(items)
        self.table = ItemTable()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(self._take)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list)
        self.search = SearchBox(self.table)
        self.search.textChanged.connect(self._list)
        self.make = button("", self._take, icon="plus", kind="primary")
        self.make.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        told = row(None, TextLabel(tr("Nothing here."), ink="dim"), None)
        self._nothing = holding(column(None, told, row(None, self.make, None), None))
        self.about = TextLabel("", "small", "dim")
        self.table.chosen.connect(self._describe)
        self.body.addWidget(self.search)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self._nothing, 1)
        self.body.addWidget(self.about)
        self.about.setVisible(any(map(item_line, self._items)))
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
        self.make.setText(unmnemonic(tr("Make “{name}”…", name=brief(self._typed_name()))))
        self.make.setVisible(bool(self._make and self._typed_name()))
        self._describe()

    def _typed_name(self) -> str:
        return capitalised(self.search.text().strip()[: limits.NAME_LENGTH])

    def _describe(self) -> None:
        items = self.table.items
        self.about.setText(
            item_line(items[self.table.currentIndex().row()])[:200].partition("\n")[0] if items else ""
        )

    def _take(self) -> None:
        if self.table.items:
            self.close()
            self.picked.emit(self.table.items[self.table.currentIndex().row()])
        elif self._make and (name := self._typed_name()):
            self.close()
            self._make(name)
