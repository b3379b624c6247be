"""A list of coins and things, as tall as its lines, from which one can be dragged."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QPainter
from PySide6.QtWidgets import (
    QListView,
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
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip

MIME_TYPE = "application/x-passe-darmes-goods"
LINE_ROLE = Qt.ItemDataRole.UserRole
_LINE_HEIGHT = 24


@dataclass(frozen=True)
class GoodsLine:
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


class GoodsModel(QAbstractListModel):
    """A row for each of a holder's coins, then for each of its things."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[GoodsLine] = []
        self._vocabulary: Vocabulary | None = None

    def set_lines(self, lines: list[GoodsLine], vocabulary: Vocabulary) -> None:
        """Rows come and go where the two lists first differ, so that a view keeps its current line."""
        old, self._vocabulary = self.lines, vocabulary
        pairs = enumerate(zip(old, lines, strict=False))
        first = next((row for row, (a, b) in pairs if a.name != b.name), min(len(old), len(lines)))
        last = first + abs(len(lines) - len(old)) - 1
        if len(lines) > len(old):
            self.beginInsertRows(ROOT, first, last)
            self.lines = [*old[:first], *lines[first : last + 1], *old[first:]]
            self.endInsertRows()
        elif len(lines) < len(old):
            self.beginRemoveRows(ROOT, first, last)
            self.lines = [*old[:first], *old[last + 1 :]]
            self.endRemoveRows()
        if lines != self.lines:
            self.lines = lines
            self.dataChanged.emit(self.index(0), self.index(len(lines) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{line.name}, {number(line.amount)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            entry = line.entry
            use = entry.use.sentence(self._vocabulary) if entry and entry.use and self._vocabulary else ""
            return tooltip(line.name, entry.about[:600] if entry else "", use)
        return line if role == LINE_ROLE else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags


class GoodsList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self.goods = GoodsModel(self)
        self.setModel(self.goods)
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
        line: GoodsLine | None = self.currentIndex().data(LINE_ROLE)
        return line

    def show_lines(self, lines: list[GoodsLine], vocabulary: Vocabulary) -> None:
        self.goods.set_lines(lines, vocabulary)
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self.goods.index(0))
        self.setVisible(bool(lines))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(160), self.goods.rowCount() * px(_LINE_HEIGHT) + 2 * self.frameWidth())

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
    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, px(_LINE_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = index.data(LINE_ROLE), option.rect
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
