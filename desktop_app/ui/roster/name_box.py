"""Renaming an entry on its line of the roster."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Text
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.roster.view import RosterView
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.panes import discard


class NameBox(TextEditor):
    """A box over the chosen line. An item editor would not do: each save sorts the list, and closes it."""

    def __init__(self, view: RosterView, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(Text("name", tr("Name"), name))
        self._view, self._first_name, self._rename, self._chosen = view, name, rename, view.chosen
        self.setParent(view.viewport())
        self.edited.connect(self._save_name)
        view.model().modelReset.connect(self._follow_line)
        self._follow_line()
        self.show()
        self.setFocus()
        self.selectAll()

    def forget_typing(self) -> None:
        super().forget_typing()
        if not self.hasFocus():
            discard(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.forget_typing()
            self.report(self._first_name)  # A pause may have saved another.
            self._view.setFocus()
        elif event.key() in ENTER_KEYS:
            self.commit()
            if not self.is_refused:
                self._view.setFocus()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the list would take Enter and the arrows

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()
            if not self.is_refused:
                discard(self)

    def _save_name(self, _key: str, name: str) -> None:
        try:
            self._rename(name)
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, {"name": self.field.label}))

    def _follow_line(self) -> None:
        if self._view.chosen == self._chosen and self._view.currentIndex().isValid():
            self.setGeometry(self._view.visualRect(self._view.currentIndex()))
