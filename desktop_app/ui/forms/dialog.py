"""Forms in a dialog or a pop-up. A dialog stays open if what it saves is refused, and says why."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import with_value
from desktop_app.core.base.text import Label, tr
from desktop_app.core.forms.fields import Entry, Number, Text, scalar_fields, values_of
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import check_typing
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.panes import Pane, below

Values = dict[str, Any]


class SavingDialog(Dialog):
    """Its main button calls `save`, unless one of its boxes holds something refused."""

    def save(self) -> None:
        """Do what the dialog is for, or raise a `Refusal`."""
        raise NotImplementedError

    def attempt(self) -> bool:
        """Save, and return whether that worked."""
        self.show_fault(None)
        try:
            check_typing(self)
            self.save()
        except Refusal as refusal:
            self.show_fault(refusal)
        return self.fault.isHidden()

    def accept(self) -> None:
        if self.attempt():
            super().accept()


class FormDialog(SavingDialog):
    """A form in a dialog. A subclass sets `values`, then calls `refresh`. Show it with `open`."""

    def __init__(self, parent: QWidget, title: str, verb: str, width: int = 420) -> None:
        super().__init__(parent.window(), title, width)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.owner = parent.window()
        self.values: Values = {}
        self.form, self.pane = FormView(), Pane()
        self.form.edited.connect(self.set_value)
        self.pane.body.addWidget(self.form)
        self.body.addWidget(self.pane, 1)
        self.done_button = self.offer(verb)

    def entries(self) -> Iterable[Entry]:
        raise NotImplementedError

    def set_value(self, key: str, value: object) -> None:
        self.values[key] = value
        self.show_fault(None)
        self.refresh()

    def refresh(self) -> None:
        self.form.show_entries(self.entries())

    def show_fault(self, refusal: Refusal | None) -> None:
        if refusal:
            refusal = with_labels(refusal, {one.key: one.label for one in scalar_fields(self.entries())})
        super().show_fault(refusal)


class Question(FormDialog):
    """A form that opens at once. `entries` builds it from the values set so far, and `apply` saves them."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        entries: Callable[[Values], Iterable[Entry]],
        apply: Callable[[Values], object],
        verb: str = "",
    ) -> None:
        super().__init__(parent, title, verb or tr("Apply"), 440)
        self._entries, self._apply = entries, apply
        self.refresh()
        self.open()
        focus_first(self.form)

    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries(self.values))

    def set_value(self, key: str, value: object) -> None:
        self.values = with_value(self.values, key, value)
        self.show_fault(None)
        self.refresh()

    def save(self) -> None:
        self._apply(values_of(self.entries()))


class FormPopup(Pane):
    """A form whose edits count at once. A click outside, or Escape, closes it."""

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
        corner = below(self._anchor)
        room = self._anchor.screen().availableGeometry()
        corner.setX(max(room.left(), min(corner.x(), room.right() - self.width())))
        corner.setY(max(room.top(), min(corner.y(), room.bottom() - self.height())))
        self.move(corner)
        self.show()
        self.focusNextChild()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.form.commit()
        self.closed.emit()


def ask_number(
    parent: QWidget, title: str, value: int, low: int, high: int, apply: Callable[[int], object]
) -> Question:
    return Question(
        parent,
        title,
        lambda values: [Number("number", title, values.get("number", value), low, high)],
        lambda values: apply(values["number"]),
    )


def ask_name(parent: QWidget, title: str, name: Label, apply: Callable[[str], object]) -> Question:
    return Question(
        parent,
        title,
        lambda values: [Text("name", tr("Name"), values.get("name", str(name)))],
        lambda values: apply(values["name"]),
    )


def focus_first(form: QWidget) -> None:
    """Focus the first box and select its text, so that typing replaces it."""
    for child in form.findChildren(QWidget):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.isVisibleTo(form) and child.isEnabled():
            child.setFocus()
            if isinstance(child, QAbstractSpinBox | QLineEdit):
                child.selectAll()
            return
