"""The lines above and below a side's rows: its header, and its fallen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.fight.combat import TACTIC_NAMES, Combat
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import BY_HAND, Fighter
from desktop_app.ui.theme import colour, icon, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.menus import add_action, popup_menu
from desktop_app.ui.widgets.painting import paint_text, text_width
from desktop_app.ui.widgets.panes import below
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

HEADER_HEIGHT, FALLEN_HEIGHT = 25, 22
_NAME_WIDTH = 260


def tactic_names(combat: Combat) -> dict[str, Label]:
    return {BY_HAND: TACTIC_NAMES[BY_HAND], **{key: tactic.label for key, tactic in combat.tactics.items()}}


class SideHeader(QWidget):
    """A side's name, its tactic, and what each column holds."""

    menu_wanted = Signal(str, QPoint)

    def __init__(self, side: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.side, self._name = side, str(side_label(side))
        self.columns: Sequence[tuple[QRect, str]] = ()
        self.tactic = button(
            "", self._ask_menu, kind="quiet", tip=tr("Tactic, dice and retreat for the whole side")
        )
        self.tactic.setParent(self)
        self.tactic.setIcon(icon("chevron-down", "dim"))
        self.tactic.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self.tactic.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self._name)

    def show_side(self, combat: Combat, members: Sequence[Fighter]) -> None:
        tactics = {fighter.tactic for fighter in members if fighter.present} or {members[0].tactic}
        text = unmnemonic(tactic_names(combat)[tactics.pop()] if len(tactics) == 1 else tr("Mixed tactics"))
        if text != self.tactic.text():
            self.tactic.setText(text)
            self._arrange()

    def show_columns(self, cells: Sequence[tuple[QRect, str]]) -> None:
        """Takes the cells of all the side's rows. A column that holds two kinds of field names both."""
        by_left: dict[int, tuple[QRect, dict[str, None]]] = {}
        for area, text in cells:
            by_left.setdefault(area.left(), (area, {}))[1][text] = None
        columns = [(area, " / ".join(texts)) for area, texts in by_left.values()]
        if columns != self.columns:
            self.columns = columns
            self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_text(
                painter, QRect(px(12), 1, self._name_width(), self.height()), self._name, "heading", "accent"
            )
            for area, text in self.columns:
                left = max(area.left() + px(2), self.tactic.geometry().right() + px(4))
                room = QRect(left, 1, area.right() + px(5) - left, self.height())
                if text_width(text, "small") <= room.width():
                    paint_text(painter, room, text, "small", "dim")

    def _name_width(self) -> int:
        return min(text_width(self._name, "heading") + px(2), px(_NAME_WIDTH))

    def _arrange(self) -> None:
        self.tactic.setGeometry(px(16) + self._name_width(), 0, self.tactic.sizeHint().width(), self.height())

    def _ask_menu(self) -> None:
        self.menu_wanted.emit(self.side, below(self.tactic))


class FallenLine(QWidget):
    """A side's fallen, folded into one line. A click on a name opens that fighter's row."""

    picked = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.names: dict[str, str] = {}
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tooltip(tr("Click a name to open its row")))

    def show_fallen(self, fighters: Sequence[Fighter]) -> None:
        self.names = {fighter.id: fighter.name for fighter in fighters}
        self.setAccessibleName(f"{_title()} {', '.join(self.names.values())}")
        self.setVisible(bool(fighters))
        self.update()

    def name_areas(self) -> dict[str, QRect]:
        """Where each name is, by fighter id, for as many as fit."""
        areas, left = {}, px(22) + text_width(_title(), "small")
        for key, name in self.names.items():
            area = QRect(left, 0, text_width(name, "small"), self.height())
            if area.right() > self.width() - px(44):
                break
            areas[key], left = area, area.right() + px(14)
        return areas

    def paintEvent(self, _event: QPaintEvent) -> None:
        areas = self.name_areas()
        with QPainter(self) as painter:
            paint_text(painter, self.rect().adjusted(px(12), 0, 0, 0), _title(), "small", "dim")
            for key, area in areas.items():
                paint_text(painter, area, self.names[key], "small", "dim")
                painter.fillRect(area.left(), area.center().y() + px(2), area.width(), 1, colour("dim", 0.7))
            if unnamed := len(self.names) - len(areas):
                rest = self.rect().adjusted(self.width() - px(36), 0, 0, 0)
                paint_text(painter, rest, f"+{unnamed}", "small", "accent")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._choose(event.position().toPoint(), self.picked.emit)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        place = event.globalPos()
        self._choose(event.pos(), lambda key: self.menu_wanted.emit(key, place))

    def _choose(self, point: QPoint, act: Callable[[str], object]) -> None:
        """The name at this point, or else one from a list of them all."""
        if key := next((key for key, area in self.name_areas().items() if area.contains(point)), None):
            act(key)
            return
        menu = popup_menu(self)
        for key, name in self.names.items():
            add_action(menu, unmnemonic(name), partial(act, key))
        menu.popup(self.mapToGlobal(point))


def _title() -> str:
    return tr("Out:")
