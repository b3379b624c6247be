"""A list of coins and things, as tall as its lines, from which one can be dragged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from desktop_app.core.base.text import number, tr
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.belongings.wording import details
from desktop_app.core.catalogue.items import effect_label
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.core.sheets.inventory import Belonging, packed
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import colour, px, theme
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.painting import RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip

MIME_TYPE = "application/x-passe-darmes-goods"
LINE_ROLE = Qt.ItemDataRole.UserRole
_LINE_HEIGHT = 22
_GEAR_ICONS = {"weapons": "sword", "shields": "shield", "helmets": "hard-hat"}


@dataclass(frozen=True)
class GoodsLine:
    name: str
    amount: int
    entry: Belonging | None = None  # None for coins
    place: int = 0  # in the inventory
    path: str = ""  # on the sheet, for gear in use, which is in no inventory

    def goods(self, amount: int) -> Goods:
        if self.entry is None:
            return Goods.of(purse={self.name: amount})
        return Goods.of([self.entry.times(amount)])

    @property
    def is_gear(self) -> bool:
        return bool(self.entry and self.entry.gear)

    @property
    def state(self) -> str:
        """How gear in use is carried. A shield is worn, since a two-handed weapon leaves it on the back."""
        if self.path == "weapons.0":
            return tr("in hand")
        return tr("ready", "weapon") if self.path.startswith("weapons.") else tr("worn") if self.path else ""

    def tip(self, game: Game) -> str:
        lines = details(game, self.entry) if self.entry else ()
        return tooltip(self.name, *(str(line)[:600] for line in lines))


def lines_of(holder: Character | Goods) -> list[GoodsLine]:
    """The coins, the gear in use, then the inventory."""
    in_use = gear_in_use(holder) if isinstance(holder, Character) else {}
    return [
        *(GoodsLine(name, amount) for name, amount in holder.purse.items()),
        *(GoodsLine(str(item.label), 1, packed(item), path=path) for path, item in in_use.items()),
        *(GoodsLine(str(one.label), one.count, one, place) for place, one in enumerate(holder.inventory)),
    ]


def icon_of(line: GoodsLine) -> str:
    if line.entry and line.entry.gear:
        return _GEAR_ICONS.get(line.entry.gear.kind, "shirt")
    return "coins" if line.entry is None else "flask-conical" if line.entry.use else "package"


def _aside(entry: Belonging) -> str:
    """What sets it apart: its effects, or else the start of its description."""
    effects = entry.gear.figures.get("effects", ()) if entry.gear else ()
    names = ", ".join(str(effect_label(effect["name"])) for effect in effects)
    return names or entry.about[:200].partition("\n")[0]


class GoodsModel(QAbstractListModel):
    """A row for each of a holder's coins, then for each of its things."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[GoodsLine] = []
        self._game: Game | None = None

    def set_lines(self, lines: list[GoodsLine], game: Game) -> None:
        """Rows come and go where the two lists first differ, so that a view keeps its current line."""
        old, self._game = self.lines, game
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
            return f"{line.name}, {line.state or number(line.amount)}"
        if role == Qt.ItemDataRole.ToolTipRole and self._game:
            return line.tip(self._game)
        return line if role == LINE_ROLE else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags


class GoodsList(QListView):
    """The coins share the first line, or more if they need it. Each thing has a line of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.goods = GoodsModel(self)
        self.setModel(self.goods)
        self.setItemDelegate(_Delegate(self))
        self.setDragEnabled(True)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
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

    def show_lines(self, lines: list[GoodsLine], game: Game) -> None:
        self.goods.set_lines(lines, game)
        self.scheduleDelayedItemsLayout()
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self.goods.index(0))
        self.setVisible(bool(lines))
        self.updateGeometry()

    def choose(self, is_wanted: Callable[[GoodsLine], bool]) -> None:
        if rows := [row for row, line in enumerate(self.goods.lines) if is_wanted(line)]:
            self.setCurrentIndex(self.goods.index(rows[0]))

    def width_of(self, line: GoodsLine) -> int:
        room = self.viewport().width() - 1
        if line.entry:
            return room
        return min(room, text_width(number(line.amount), "strong") + text_width(line.name) + px(36))

    def moveCursor(self, action: QListView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Up and Down go through the coins one by one."""
        step = {action.MoveUp: -1, action.MoveLeft: -1, action.MoveDown: 1, action.MoveRight: 1}.get(action)
        if step is None:
            return super().moveCursor(action, modifiers)
        return self.goods.index(max(0, min(self.goods.rowCount() - 1, self.currentIndex().row() + step)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows, room = 0, 0
        for width in map(self.width_of, self.goods.lines):
            if width > room:
                rows, room = rows + 1, self.viewport().width() - 1
            room -= width
        return QSize(px(160), rows * px(_LINE_HEIGHT) + 2 * self.frameWidth())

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

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._view.width_of(index.data(LINE_ROLE)), px(_LINE_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = index.data(LINE_ROLE), option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_box(painter, area, colour("accent", 0.16), colour("accent"))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, area, colour("text", 0.06))
        mark = QRectF(area.left() + px(4), area.top(), px(14), area.height())
        paint_icon(painter, mark, icon_of(line), colour("dim" if line.entry and not line.path else "accent"))
        area, ink = area.adjusted(px(24), 0, -px(6), 0), "text" if line.amount else "dim"
        if line.entry is None:
            paint_text(painter, area, number(line.amount), "strong", ink)
            area.adjust(text_width(number(line.amount), "strong") + px(4), 0, px(6), 0)
        elif line.amount != 1:
            paint_text(painter, area, number(line.amount), "strong", ink, RIGHT)
            area.setRight(area.right() - text_width(number(line.amount), "strong") - px(8))
        elif line.path and text_width(line.name) + text_width(line.state, "small") + px(8) < area.width():
            paint_text(painter, area, line.state, "small", "accent", RIGHT)
            area.setRight(area.right() - text_width(line.state, "small") - px(8))
        paint_text(painter, area, line.name, "body", ink)
        aside = area.adjusted(text_width(line.name) + px(8), 0, 0, 0)
        words = _aside(line.entry) if line.entry else ""
        if aside.width() >= min(text_width(words, "small"), px(120)):  # A stub of a sentence says nothing.
            paint_text(painter, aside, words, "small", "dim")
        painter.restore()
