"""Sections in panes side by side, each of which scrolls by itself."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.fields import Section
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.panes import GAP, ScrollPane, row

_NARROWEST_COLUMN = 320


class SectionColumns(QWidget):
    edited = Signal(str, object)
    pointed = Signal(object)
    reset_asked = Signal(str)

    def __init__(self, style: FormStyle, stretches: Sequence[int] = (1, 1, 1)) -> None:
        super().__init__()
        self._sections: Sequence[Section] = ()
        self._narrow = False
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
        self._sections = sorted(sections, key=lambda section: section.column)
        first, last = int(self._narrow), len(self.forms) - 1
        for index, (form, pane) in enumerate(zip(self.forms, self._panes, strict=True)):
            own = [each for each in self._sections if min(max(each.column, first), last) == index]
            form.show_entries(own)
            pane.setVisible(bool(own))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        # Later: the widths on the way to a window's first layout are not worth rebuilding for.
        QTimer.singleShot(0, self, self._fold)

    def _fold(self) -> None:
        """Short of room, the first two columns become one."""
        narrow = self.width() < len(self.forms) * px(_NARROWEST_COLUMN)
        if narrow != self._narrow:
            self.commit()
            self._narrow = narrow
            self.show_sections(self._sections)

    def commit(self) -> None:
        for form in self.forms:
            form.commit()

    def scroll_to_top(self) -> None:
        for pane in self._panes:
            pane.area.verticalScrollBar().setValue(0)
