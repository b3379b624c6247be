"""What the widgets of all field kinds have in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label
from desktop_app.core.forms.fields import Field
from desktop_app.ui.widgets.rich import tooltip

# A mix-in for Qt's own widgets, which can't inherit from QWidget a second time.
if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object


def with_labels(refusal: Refusal, labels: Mapping[str, Label]) -> Refusal:
    """The same faults, placed by the labels of a form's fields rather than by their keys."""

    def label(key: str) -> Label:
        return labels.get(key) or (label(key.rpartition(".")[0]) if "." in key else "")

    return Refusal.of(
        fault._replace(place=tuple(label(str(step)) or step for step in fault.place))
        for fault in refusal.faults
    )


class FieldEditor(_Widget):
    """Shows a field and reports edits. Its owner answers with `show_field`, also when it refuses."""

    edited = Signal(str, object)  # the field's key, and its new value

    field: Field
    refusal: Refusal | None = None  # why what it shows can't be saved

    def show_field(self, field: Field) -> None:
        self.field = field
        self.setEnabled(not field.why_not)
        self.setAccessibleName(str(field.label))
        self.setToolTip(tooltip(field.why_not or field.hint))
        self.refresh()

    def refresh(self) -> None:
        """Show `self.field`, but leave alone what is being typed."""
        raise NotImplementedError

    def commit(self) -> None:
        """Report what has been typed and not reported yet."""

    def report(self, value: object) -> None:
        if value != self.field.value:
            self.field = replace(self.field, value=value)
            self.edited.emit(self.field.key, value)


@dataclass(slots=True)
class Custom(Field):
    """A field that brings its own editor."""

    make: Callable[[], FieldEditor]
