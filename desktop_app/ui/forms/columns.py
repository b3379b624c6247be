"""Sections in panes side by side, each of which scrolls by itself."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.forms.fields import Section
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.folding import UpDownPane, least_width
from desktop_app.ui.widgets.panes import GAP, column, holding, row
from desktop_app.ui.widgets.timers import single_shot

_NARROWEST_COLUMN = 300
_BETWEEN_FORMS = 15


class SectionColumns(QWidget):
    """Columns of sections. Short of room, the first ones are stacked in one pane."""

    edited = Signal(str, object)
    pointed = Signal(object)

    def __init__(self, style: FormStyle, stretches: Sequence[int]) -> None:
        super().__init__()
        self._stacked = 1  # how many forms the first pane holds
        self.forms = [FormView(style) for _ in stretches]
        self._stacks = [column(form, None, spacing=_BETWEEN_FORMS) for form in self.forms]
        self.panes = [UpDownPane(holding(stack)) for stack in self._stacks]
        line = row(spacing=GAP)
        for form, pane, stretch in zip(self.forms, self.panes, stretches, strict=True):
            form.edited.connect(self.edited)
            form.pointed.connect(self.pointed)
            line.addWidget(pane, stretch)
        self.setLayout(line)
        # Later: the widths on the way to a window's first layout are not worth folding for.
        self._later = single_shot(self, self._fold)

    def show_sections(self, sections: Sequence[Section]) -> None:
        last = len(self.forms) - 1
        for index, form in enumerate(self.forms):
            form.show_entries(each for each in sections if min(each.column, last) == index)

    def commit(self) -> None:
        for form in self.forms:
            form.commit()

    def scroll_to_top(self) -> None:
        for pane in self.panes:
            pane.area.verticalScrollBar().setValue(0)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths()), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._later.start()
        return super().event(event)

    def _least_widths(self) -> list[int]:
        return [least_width(form) + self.panes[0].frame_width() for form in self.forms]

    def _fold(self) -> None:
        widths = [max(width, px(_NARROWEST_COLUMN)) for width in self._least_widths()]
        fitting = (
            count
            for count in range(1, len(widths))
            if max(widths[:count]) + sum(width + GAP for width in widths[count:]) <= self.width()
        )
        stacked = next(fitting, len(widths))
        if stacked == self._stacked:
            return
        self._stacked, focused = stacked, self.window().focusWidget()
        for index, form in enumerate(self.forms[1:], 1):
            stack = self._stacks[0 if index < stacked else index]
            if stack.indexOf(form) < 0:
                stack.insertWidget(stack.count() - 1, form)
                form.show()
            self.panes[index].setVisible(index >= stacked)
        chain_focus(self)
        if focused:
            focused.setFocus()
