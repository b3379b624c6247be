"""What the widgets of all field kinds have in common."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.fields import Field
from desktop_app.ui.widgets.rich import tooltip

# A mix-in for Qt's own widgets, which can't inherit from QWidget a second time.
if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object


class FieldEditor(_Widget):
    """Shows a field and reports edits. Its owner answers with `show_field`, also when it refuses."""

    edited = Signal(str, object)  # the field's key, and its new value

    field: Any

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

    def report(self, value: Any) -> None:
        if value != self.field.value:
            self.field = replace(self.field, value=value)
            self.edited.emit(self.field.key, value)
