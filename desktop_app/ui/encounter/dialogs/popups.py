"""A form in a pop-up."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.forms.fields import Entry
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.panes import Pane


class FormPopup(Pane):
    """Each edit counts at once. A click outside, or Escape, closes it."""

    closed = Signal()

    def __init__(self, anchor: QWidget, edited: Callable[[str, Any], object]) -> None:
        super().__init__()
        self.setParent(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._anchor, self.form = anchor, FormView()
        self.form.edited.connect(edited)
        self.body.addWidget(self.form)
        self.setMinimumWidth(px(360))

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.form.show_entries(tuple(entries))

    def pop_up(self) -> None:
        self.adjustSize()
        corner, room = (
            self._anchor.mapToGlobal(self._anchor.rect().bottomLeft()),
            self._anchor.screen().availableGeometry(),
        )
        corner.setX(max(room.left(), min(corner.x(), room.right() - self.width())))
        corner.setY(max(room.top(), min(corner.y(), room.bottom() - self.height())))
        self.move(corner)
        self.show()
        self.focusNextChild()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.form.commit()
        self.closed.emit()
