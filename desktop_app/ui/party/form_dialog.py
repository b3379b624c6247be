"""A short form in a dialog, which stays open and says why if what it saves is refused."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.forms.fields import Entry, scalar_fields
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.dice import DiceEditor
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.saving import TypedEditor, save_typing
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import Pane


class FormDialog(Dialog):
    """A subclass sets `values`, then calls `refresh`. Show it with `open`."""

    def __init__(self, parent: QWidget, title: str, verb: str, width: int = 420) -> None:
        super().__init__(parent.window(), title, width)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.owner = parent.window()
        self.values: dict[str, Any] = {}
        self.form, self.trouble = FormView(), RichLabel(ink="alert")
        self.form.edited.connect(self.set_value)
        self.pane = Pane()
        self.pane.body.addWidget(self.form)
        self.body.addWidget(self.pane, 1)
        self.body.addWidget(self.trouble)
        self.trouble.hide()
        self.done_button = self.offer(verb)

    def entries(self) -> Iterable[Entry]:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def set_value(self, key: str, value: object) -> None:
        self.values[key] = value
        self.trouble.hide()
        self.refresh()

    def refresh(self) -> None:
        self.form.show_entries(self.entries())

    def attempt(self) -> bool:
        """Save, and say whether that worked."""
        save_typing(self)
        editors = [line.editor for line in self.form.rows().values()]
        if any(isinstance(editor, TypedEditor) and editor.is_refused for editor in editors):
            return False
        try:
            if any(isinstance(editor, DiceEditor) and editor.is_half_typed() for editor in editors):
                raise Refusal(phrase("Type the other dice, or clear them to have them rolled."))
            self.save()
        except Refusal as refusal:
            labels = {field.key: field.label for field in scalar_fields(self.entries())}
            self.trouble.show_label(str(with_labels(refusal, labels)))
            self.trouble.show()
            return False
        return True

    def accept(self) -> None:
        if self.attempt():
            super().accept()
