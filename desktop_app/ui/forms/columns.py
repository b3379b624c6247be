"""Sections in panes side by side, each of which scrolls by itself."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.fields import Section
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.widgets.panes import GAP, ScrollPane, row


class SectionColumns(QWidget):
    edited = Signal(str, object)
    pointed = Signal(object)
    reset_asked = Signal(str)

    def __init__(self, style: FormStyle, stretches: Sequence[int] = (1, 1, 1)) -> None:
        super().__init__()
        self.forms = [FormView(style) for _ in stretches]
        self._panes = [ScrollPane(form) for form in self.forms]
        line = row(spacing=GAP)
        for form, pane, stretch in zip(self.forms, self._panes, stretches, strict=True):
            form.edited.connect(self.edited)
            form.pointed.connect(self.pointed)
            form.reset_asked.connect(self.reset_asked)
            line.addWidget(pane, stretch)
        self.setLayout(line)

    def show_sections(self, sections: Sequence[Section]) -> None:
        last = len(self.forms) - 1
        for index, (form, pane) in enumerate(zip(self.forms, self._panes, strict=True)):
            own = [section for section in sections if min(section.column, last) == index]
            form.show_entries(own)
            pane.setVisible(bool(own))

    def commit(self) -> None:
        for form in self.forms:
            form.commit()

    def scroll_to_top(self) -> None:
        for pane in self._panes:
            pane.area.verticalScrollBar().setValue(0)
