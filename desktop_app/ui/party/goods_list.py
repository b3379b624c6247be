"""A list of coins and things, as tall as its lines, from which one can be dragged."""

from typing import NamedTuple

from PySide6.QtCore import QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import number
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import colour, px, theme
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip

MIME_TYPE = "application/x-passe-darmes-goods"
_LINE_HEIGHT = 24


class GoodsLine(NamedTuple):
    name: str
    amount: int
    entry: Belonging | None = None  # None for coins
    place: int = 0  # in the inventory

    def goods(self, amount: int) -> Goods:
        if self.entry is None:
            return Goods.of(purse={self.name: amount})
        return Goods.of([changed(self.entry, "count", amount)])


def lines_of(holder: Character | Goods) -> list[GoodsLine]:
    things = (GoodsLine(one.name, one.count, one, place) for place, one in enumerate(holder.inventory))
    return [*(GoodsLine(name, amount) for name, amount in holder.purse.items()), *things]


def icon_of(line: GoodsLine) -> str:
    return "coins" if line.entry is None else "flask-conical" if line.entry.use else "package"


class GoodsList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[GoodsLine] = []
        self.setItemDelegate(_Delegate(self))
        self.setDragEnabled(True)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        theme().changed.connect(self.updateGeometry)

    @property
    def line(self) -> GoodsLine | None:
        return self.lines[self.currentRow()] if 0 <= self.currentRow() < len(self.lines) else None

    def show_lines(self, lines: list[GoodsLine], vocabulary: Vocabulary) -> None:
        if lines == self.lines:
            return
        current, self.lines = self.currentRow(), lines
        self.clear()
        for line in lines:
            item = QListWidgetItem(f"{line.name}, {number(line.amount)}", self)
            use = line.entry.use.sentence(vocabulary) if line.entry and line.entry.use else ""
            item.setToolTip(tooltip(line.name, line.entry.about[:600] if line.entry else "", use))
        self.setCurrentRow(max(0, min(current, len(lines) - 1)))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(160), len(self.lines) * px(_LINE_HEIGHT) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def startDrag(self, _actions: Qt.DropAction) -> None:
        """The drag carries nothing but its type: whoever takes the drop asks its source for the line."""
        if self.line and self.line.amount:
            drag, data = QDrag(self), QMimeData()
            data.setData(MIME_TYPE, b"")
            drag.setMimeData(data)
            drag.setPixmap(self.viewport().grab(self.visualRect(self.currentIndex())))
            drag.exec(Qt.DropAction.MoveAction)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: GoodsList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, px(_LINE_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = self._view.lines[index.row()], option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_box(painter, area, colour("accent", 0.16), colour("accent"))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, area, colour("text", 0.06))
        mark = QRectF(area.left() + px(4), area.top(), px(14), area.height())
        paint_icon(painter, mark, icon_of(line), colour("dim" if line.entry else "accent"))
        area, ink = area.adjusted(px(24), 0, -px(6), 0), "text" if line.amount else "dim"
        if line.amount != 1 or line.entry is None:
            paint_text(painter, area, number(line.amount), "strong", ink, RIGHT)
            area.setRight(area.right() - text_width(number(line.amount), "strong") - px(8))
        paint_text(painter, area, line.name, "body", ink)
        aside = area.adjusted(text_width(line.name) + px(8), 0, 0, 0)
        if line.entry and aside.width() >= px(40):
            paint_text(painter, aside, line.entry.about[:200].partition("\n")[0], "small", "dim")
        painter.restore()
