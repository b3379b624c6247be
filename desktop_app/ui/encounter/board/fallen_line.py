"""A side's fallen, folded into one line. A click on a name opens that fighter's row."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.state import Fighter
from desktop_app.ui.encounter.menus.actions import add_action
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.painting import paint_text, text_width
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

HEIGHT = 22


class FallenLine(QWidget):
    picked = Signal(str)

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
        """Of the names that have room."""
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
        point = event.position().toPoint()
        if key := next((key for key, area in self.name_areas().items() if area.contains(point)), None):
            self.picked.emit(key)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for key, name in self.names.items():
            add_action(menu, unmnemonic(name), partial(self.picked.emit, key))
        menu.popup(event.globalPosition().toPoint())


def _title() -> str:
    return tr("Out:")
