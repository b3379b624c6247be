"""Forms in a pop-up or a small dialog."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import with_value
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Entry, values_of
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import Pane

Values = dict[str, Any]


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


class FormDialog(Dialog):
    """`entries` builds the form from the values set so far. If `apply` refuses, the dialog says why."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        entries: Callable[[Values], Sequence[Entry]],
        apply: Callable[[Values], object],
        verb: str = "",
    ) -> None:
        super().__init__(parent, title, 440)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._entries, self._apply = entries, apply
        self._values: Values = {}
        self.form, self.fault = FormView(), RichLabel(ink="alert")
        self.form.edited.connect(self.set_value)
        self.form.show_entries(tuple(entries({})))
        self.body.addWidget(self.form)
        self.body.addWidget(self.fault)
        self.body.addStretch()
        self.fault.hide()
        self.offer(verb or tr("Apply"))
        self.open()
        focus_first(self.form)

    def set_value(self, key: str, value: Any) -> None:
        self._values = with_value(self._values, key, value)
        self.form.show_entries(tuple(self._entries(self._values)))

    def accept(self) -> None:
        self.form.commit()
        try:
            self._apply(values_of(self._entries(self._values)))
        except Refusal as refusal:
            self.fault.show_label(str(refusal))
            self.fault.show()
        else:
            super().accept()


def focus_first(form: QWidget) -> None:
    """With its text selected, so that typing replaces it."""
    for child in form.findChildren(QWidget):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.isVisibleTo(form) and child.isEnabled():
            child.setFocus()
            if isinstance(child, QAbstractSpinBox | QLineEdit):
                child.selectAll()
            return
