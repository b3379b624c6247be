"""The lines of an encounter's cast: their model, how they are painted, and the list that shows them."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from desktop_app.core.base.text import tr
from desktop_app.core.forecast.squads import Entrance, Squad
from desktop_app.look.icons import paint_icon
from desktop_app.ui.game_widgets.token import Token, paint_token
from desktop_app.ui.theme import Ink, Role, colour, px
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.painting import CENTRE, RIGHT, paint_box, paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip

Control: TypeAlias = Literal["menu", "add", "comes", "fewer", "more"]

_HEIGHTS = {"heading": 32, "hero": 34, "squad": 40, "note": 28, "hint": 24}
_ABOVE_A_HEADING, _TOKEN, _BUTTON, _ARROW = 8, 30, 30, 18
_Role, _Key = Qt.ItemDataRole, Qt.Key
_KEYS: dict[int, tuple[Control, ...]] = {  # A key presses the first of these that the line has.
    **dict.fromkeys(ENTER_KEYS, ("menu", "comes")),
    _Key.Key_Space: ("comes", "add", "menu"),
    **dict.fromkeys((_Key.Key_Plus, _Key.Key_Right), ("more", "add")),
    **dict.fromkeys((_Key.Key_Minus, _Key.Key_Left), ("fewer",)),
}


class Line(NamedTuple):
    kind: Literal["heading", "hero", "squad", "note", "hint"]
    key: Hashable  # tells it from the others of its kind
    entrance: Entrance
    text: str
    details: str = ""  # a hero's health, or a squad's settings
    token: Token | None = None
    is_on: bool = False  # a hero comes; a heading is where the bestiary adds
    is_hurt: bool = False
    squad: Squad | None = None


class CastModel(QAbstractListModel):
    def __init__(self, with_sheet: Callable[[Line], Line]) -> None:
        super().__init__()
        self._with_sheet = with_sheet
        self.lines: list[Line] = []

    def whole_line(self, index: Index) -> Line:
        """A hero's sheet is read only when its line is looked at, since there may be thousands."""
        line = self.lines[index.row()]
        return self._with_sheet(line) if line.kind == "hero" else line

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Lines that stay keep their rows, and with them the focus and what is being typed."""
        old, new = ([line[:2] for line in each] for each in (self.lines, lines))
        for change, start, end, first, last in reversed(SequenceMatcher(None, old, new, False).get_opcodes()):
            if change in ("delete", "replace"):
                self.beginRemoveRows(ROOT, start, end - 1)
                del self.lines[start:end]
                self.endRemoveRows()
            if change in ("insert", "replace"):
                self.beginInsertRows(ROOT, start, start + last - first - 1)
                self.lines[start:start] = lines[first:last]
                self.endInsertRows()
        self.lines = list(lines)
        self.dataChanged.emit(self.index(0), self.index(len(lines) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role == _Role.CheckStateRole and line.kind == "hero":
            return Qt.CheckState.Checked if line.is_on else Qt.CheckState.Unchecked
        if role == _Role.AccessibleDescriptionRole:
            return (
                f"× {len(line.squad.fighters)} · {line.details}"
                if line.squad
                else self.whole_line(index).details
            )
        return line.text if role == _Role.DisplayRole else None


def controls(line: Line, area: QRect) -> dict[Control, QRect]:
    """Where the parts of a line that can be pressed are."""
    area = area.adjusted(0, area.height() - px(_HEIGHTS[line.kind]), 0, 0)

    def at_right(width: int, gap: int = 0) -> QRect:
        return QRect(area.right() + 1 - width - gap, area.center().y() + 1 - px(15), width, px(_BUTTON))

    def words(box: QRect, text: str, role: Role, limit: QRect) -> QRect:
        box.setWidth(min(text_width(text, role) + px(_ARROW), limit.left() - box.left() - px(6)))
        return box

    if line.kind == "heading":
        add = at_right(px(_BUTTON))
        return {"add": add, "menu": words(area.adjusted(0, px(6), 0, -px(6)), line.text, "heading", add)}
    if line.kind == "hero":
        return {"comes": at_right(text_width(tr("comes", "a hero")) + px(28))}
    if line.kind == "squad":
        fewer = at_right(px(_BUTTON), px(_BUTTON + 28))
        below = area.adjusted(px(_TOKEN + 8), px(20), 0, -px(2))
        return {
            "fewer": fewer,
            "more": at_right(px(_BUTTON)),
            "menu": words(below, line.details, "small", fewer),
        }
    return {}


class CastList(QListView):
    """As tall as its lines, if there is room."""

    pressed_on = Signal(object, str, QPoint)  # a line, its control, and where on the screen a menu would open

    def __init__(self, model: CastModel) -> None:
        super().__init__()
        self._model = model
        self.hovered: tuple[int, Control | None] = -1, None
        self.setModel(model)
        self.setItemDelegate(_LineDelegate(self, model))
        self.setAccessibleName(tr("Fighters"))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setMouseTracking(True)
        model.rowsInserted.connect(self.updateGeometry)
        model.rowsRemoved.connect(self.updateGeometry)

    def press(self, index: Index, *wanted: Control | None) -> bool:
        """Press the first of these controls that the line has. False if it has none."""
        if not index.isValid():
            return False
        line = self._model.lines[index.row()]
        found = controls(line, self.visualRect(index))
        if control := next((one for one in wanted if one in found), None):
            self.pressed_on.emit(line, control, self.viewport().mapToGlobal(found[control].bottomLeft()))
        return bool(control)

    def sizeHint(self) -> QSize:
        return QSize(px(300), sum(map(self.sizeHintForRow, range(self._model.rowCount()))))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), min(px(120), self.sizeHint().height()))

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Qt gives the focus to a note on the current line, even when a removal is what made it current."""
        if (focus := QApplication.focusWidget()) and self.isAncestorOf(focus):
            super().currentChanged(current, previous)
            if not self.indexWidget(current):
                self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.press(self.currentIndex(), *_KEYS.get(event.key(), ())):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.press(*self._at(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.press(self.indexAt(event.pos()) if by_mouse else self.currentIndex(), "menu")

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._tip(*self._at(event.pos())), self)
            return True
        if event.type() in (QEvent.Type.MouseMove, QEvent.Type.Leave):
            point = event.position().toPoint() if isinstance(event, QMouseEvent) else QPoint(-1, -1)
            index, control = self._at(point)
            if (index.row(), control) != self.hovered:
                self.hovered = index.row(), control
                self.viewport().update()
        return super().viewportEvent(event)

    def _at(self, point: QPoint) -> tuple[QModelIndex, Control | None]:
        index = self.indexAt(point)
        found = controls(self._model.lines[index.row()], self.visualRect(index)) if index.isValid() else {}
        return index, next((control for control, box in found.items() if box.contains(point)), None)

    def _tip(self, index: QModelIndex, control: Control | None) -> str:
        if not index.isValid():
            return ""
        line = self._model.lines[index.row()]
        tips = {
            "add": tr("Add foes here"),
            "fewer": tr("One {name} fewer", name=line.text),
            "more": tr("One {name} more", name=line.text),
        }
        return tooltip(tips[control]) if control in tips else tooltip(line.text, line.details)


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: CastList, model: CastModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        kind = self._model.lines[index.row()].kind
        return QSize(
            px(120), px(_HEIGHTS[kind]) + px(_ABOVE_A_HEADING) * (kind == "heading" and index.row() > 0)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = self._model.whole_line(index), option.rect
        boxes = controls(line, area)
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus and line.kind != "note":
            top = area.height() - px(_HEIGHTS[line.kind])
            paint_box(painter, area.adjusted(0, top, 0, 0), colour("accent", 0.1))
        row, hovered = self._view.hovered
        if row == index.row() and hovered in boxes:
            paint_box(painter, boxes[hovered], colour("text", 0.06), radius=5)
        if line.token:
            disc = QRect(area.left(), area.center().y() + 1 - px(_TOKEN) // 2, px(_TOKEN), px(_TOKEN))
            paint_token(painter, disc, line.token)
        if line.kind == "heading":
            paint_menu_words(painter, boxes["menu"], line.text, "heading", "accent")
            if line.is_on:
                paint_box(painter, boxes["add"], colour("well"), colour("accent"))
            _paint_icon(painter, boxes["add"], "user-plus", "accent" if line.is_on else "dim")
        elif line.kind == "hero":
            _paint_hero(painter, area, line, boxes["comes"])
        elif line.kind == "hint":
            paint_text(painter, area, line.text, ink="dim")
        elif line.squad:
            _paint_squad(painter, area, line, len(line.squad.fighters), boxes)
        painter.restore()


def paint_menu_words(painter: QPainter, area: QRect, text: str, role: Role, ink: Ink) -> None:
    """Words that open a menu, with an arrow after them."""
    paint_text(painter, area.adjusted(0, 0, -px(_ARROW - 1), 0), text, role, ink)
    arrow = QRect(area.right() - px(14), area.top(), px(13), area.height())
    paint_icon(painter, arrow.toRectF(), "chevron-down", colour(ink))


def _paint_icon(painter: QPainter, box: QRect, name: str, ink: Ink, size: int = 16) -> None:
    area = QRect(0, 0, px(size), px(size)).toRectF()
    area.moveCenter(box.toRectF().center())
    paint_icon(painter, area, name, colour(ink))


def _paint_hero(painter: QPainter, area: QRect, line: Line, comes: QRect) -> None:
    name = area.adjusted(px(_TOKEN + 8), 0, 0, 0)
    room = comes.left() - name.left() - text_width(line.details, "small") - px(12)
    name.setWidth(min(room, text_width(line.text, "strong")))
    paint_text(painter, name, line.text, "strong", "text" if line.is_on else "dim")
    health = QRect(name.right() + px(8), area.top(), text_width(line.details, "small"), area.height())
    paint_text(painter, health, line.details, "small", "alert" if line.is_hurt else "dim")
    tick = QRect(comes.left() + px(3), comes.center().y() + 1 - px(8), px(16), px(16))
    paint_box(
        painter, tick, colour("accent" if line.is_on else "well"), None if line.is_on else colour("dim"), 4
    )
    if line.is_on:
        _paint_icon(painter, tick, "check", "on_accent", 14)
    paint_text(painter, comes.adjusted(0, 0, -px(3), 0), tr("comes", "a hero"), align=RIGHT)


def _paint_squad(
    painter: QPainter, area: QRect, line: Line, amount: int, boxes: dict[Control, QRect]
) -> None:
    fewer, more, menu = boxes["fewer"], boxes["more"], boxes["menu"]
    name = QRect(menu.left(), area.top() + px(2), fewer.left() - menu.left() - px(6), px(20))
    paint_text(painter, name, line.text, "strong")
    paint_menu_words(painter, menu, line.details, "small", "dim")
    for box, icon in ((fewer, "minus"), (more, "plus")):
        paint_box(painter, box, None, colour("line"))
        _paint_icon(painter, box, icon, "text")
    paint_text(painter, fewer.united(more), str(amount), "strong", align=CENTRE)
