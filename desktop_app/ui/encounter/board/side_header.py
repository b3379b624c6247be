"""The line above a side's rows: its name, its tactic, and what each column holds."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.fight.combat import TACTIC_NAMES, Combat
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import BY_HAND, Fighter
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.painting import paint_text, text_width
from desktop_app.ui.widgets.rich import unmnemonic

HEIGHT = 25
_NAME_WIDTH = 260


def tactic_names(combat: Combat) -> dict[str, Label]:
    return {BY_HAND: TACTIC_NAMES[BY_HAND], **{key: tactic.label for key, tactic in combat.tactics.items()}}


class SideHeader(QWidget):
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
        self.menu_wanted.emit(self.side, self.tactic.mapToGlobal(self.tactic.rect().bottomLeft()))
