"""Editing a table with the mouse, or with the keyboard alone: Tab goes from field to field."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QScrollArea, QTableView, QWidget

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import tr
from desktop_app.core.forms.fields import Choice, Choices, Field, Number, Rank, Text, Toggle
from desktop_app.ui.forms.cell_delegate import pip_at, sign_at
from desktop_app.ui.forms.cell_view import CellView
from desktop_app.ui.forms.cells import Caption, Cross, Press, Stepper, is_editable
from desktop_app.ui.forms.choices import OptionMenu
from desktop_app.ui.forms.saving import TypedEditor
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.focus import ENTER_KEYS, digit_of
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.timers import single_shot
from desktop_app.ui.widgets.topics import asks_for_help, open_topic

_Key = Qt.Key
_Hint = QAbstractItemDelegate.EndEditHint
_RANK_STEPS = {_Key.Key_Right: 1, _Key.Key_Plus: 1, _Key.Key_Left: -1}
_SECOND_DIGIT_MS = 1200


class CellTable(CellView):
    edited = Signal(str, object)
    pointed = Signal(object)  # the field under the mouse or the cursor
    opened = Signal(int)  # a line's caption was clicked
    removed = Signal(int)
    pushed = Signal(object)  # a `Press`

    # A 1 may be the start of a 10. Setting it at once would lower whatever the rank caps.
    _first_digit: tuple[Rank, int] | None = None

    def __init__(self, captions_open: bool = False) -> None:
        """A click on a caption opens its topic, or with `captions_open` is left to the owner."""
        super().__init__()
        self._captions_open = captions_open
        self._second_digit = single_shot(self, self._settle_digit, _SECOND_DIGIT_MS)
        self.cells.edited.connect(self.edited)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)

    def commit(self) -> None:
        self._settle_digit()
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)

    def stops(self) -> list[QModelIndex]:
        """The cells that Tab visits."""
        return [
            self.cells.index(row, column)
            for row, line in enumerate(self.cells.lines)
            for column, content in enumerate(line)
            if is_editable(content)
            or isinstance(content, Press)
            or (self._captions_open and isinstance(content, Caption))
        ]

    def activate(self, index: QModelIndex) -> None:
        """What Enter does to a cell."""
        content = self.cells.content(index)
        self.setCurrentIndex(index)
        if isinstance(content, Field | Press) and content.why_not:
            notify(self, content.why_not)
        elif isinstance(content, Press):
            self.pushed.emit(content)
        elif isinstance(content, Number | Text):
            if not self.indexWidget(index):  # Enter comes here too from an editor that is closing.
                self.edit(index)
        elif isinstance(content, Toggle):
            self.cells.setData(index, not content.value)
        elif isinstance(content, Choice | Choices):
            menu = OptionMenu(self, content, lambda value: self.edited.emit(content.key, value))
            menu.popup(self.corner_of(index))
        elif isinstance(content, Figure):
            show_breakdown(content, self.viewport(), self.visualRect(index))
        elif isinstance(content, Cross):
            self.removed.emit(index.row())
        elif isinstance(content, Caption) and self._captions_open:
            self.opened.emit(index.row())
        elif isinstance(content, Caption):
            open_topic(self, content.topic)

    def corner_of(self, index: QModelIndex) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())

    def focusNextPrevChild(self, forward: bool) -> bool:
        here = (self.currentIndex().row(), self.currentIndex().column())
        stops = self.stops() if forward else self.stops()[::-1]
        for stop in stops:
            place = (stop.row(), stop.column())
            if place != here and (place > here) == forward:
                self.setCurrentIndex(stop)
                return True
        return super().focusNextPrevChild(forward)

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        if isinstance(editor, TypedEditor):
            stays = hint != _Hint.RevertModelCache and (hint != _Hint.NoHint or editor.is_in_dialog)
            if editor.is_refused and stays:
                return  # to be mended
            editor.forget_typing()
        super().closeEditor(editor, _Hint.NoHint)
        if hint in (_Hint.EditNextItem, _Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == _Hint.EditNextItem)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        ends = {Qt.FocusReason.TabFocusReason: 0, Qt.FocusReason.BacktabFocusReason: -1}
        if event.reason() in ends and (stops := self.stops()):
            self.setCurrentIndex(stops[ends[event.reason()]])
            self._follow_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._settle_digit()
        super().focusOutEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self._settle_digit()
        super().currentChanged(current, previous)
        if self.hasFocus():
            self._follow_cursor()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.delegate.pointed_row, self.delegate.ghost = -1, ("", 0)
            self.viewport().update()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            index = self.indexAt(event.pos())
            if isinstance(figure := self.cells.content(index), Figure):
                show_breakdown(figure, self.viewport(), self.visualRect(index))
                return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        content, ghost = self.cells.content(index), ("", 0)
        if isinstance(content, Rank):
            ghost = (content.key, pip_at(self.visualRect(index), content, event.position().x()) or 0)
        if index.row() != self.delegate.pointed_row:
            self._point_at(index)
        if (index.row(), ghost) != (self.delegate.pointed_row, self.delegate.ghost):
            self.delegate.pointed_row, self.delegate.ghost = index.row(), ghost
            self.viewport().update()
        links = isinstance(content, Caption) and (self._captions_open or content.topic)
        hand = links or ghost[1] or isinstance(content, Cross | Press | Stepper)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        content = self.cells.content(index)
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        self.commit()
        if isinstance(content, Stepper) and (
            sign := sign_at(self.visualRect(index), content, event.position().x())
        ):
            self.setCurrentIndex(index)
            self._step(content, sign)
            return
        if not isinstance(content, Rank) or content.why_not:
            self.activate(index)
            return
        self.setCurrentIndex(index)
        if rank := pip_at(self.visualRect(index), content, event.position().x()):
            self._set_rank(content, rank - 1 if rank == content.value else rank)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has acted; a second would undo a pip, or remove the next line too."""
        index = self.indexAt(event.position().toPoint())
        content = self.cells.content(index)
        if isinstance(content, Stepper) and sign_at(self.visualRect(index), content, event.position().x()):
            self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if asks_for_help(event):
            content = self.cells.content(self.currentIndex())
            if isinstance(content, Field | Caption) and content.topic:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), event.key()
        content = self.cells.content(index)
        held = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if key == _Key.Key_Delete and (held or not isinstance(content, Field)):
            self.removed.emit(index.row())
        elif key == _Key.Key_F1 and isinstance(content, Field | Caption) and content.topic:
            open_topic(self, content.topic)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            row = index.row() + (1 if key == _Key.Key_Down else -1)
            if 0 <= row < self.cells.rowCount():
                self.setCurrentIndex(index.siblingAtRow(row))
            else:
                super().focusNextPrevChild(key == _Key.Key_Down)
        elif isinstance(content, Rank) and not content.why_not and not held:
            self._type_rank(content, event)
        elif isinstance(content, Stepper) and key in _RANK_STEPS:
            self._step(content, _RANK_STEPS[_Key(key)])
        elif key in (*ENTER_KEYS, _Key.Key_Space, _Key.Key_F2):
            self.activate(index)
        elif isinstance(content, Number | Text) and event.text().isprintable() and event.text() and not held:
            self.activate(index)
            if editor := self.indexWidget(index):
                editor.event(event)
        else:
            super().keyPressEvent(event)

    def _step(self, field: Stepper, sign: int) -> None:
        value = min(field.high, max(field.low, (field.value or 0) + sign * field.step))
        if value != field.value:
            self.edited.emit(field.key, value)
        else:
            notify(self, tr("{skill} stops at {cap}.", skill=field.label, cap=value))

    def _type_rank(self, field: Rank, event: QKeyEvent) -> None:
        on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        lowers = event.key() == _Key.Key_Minus and on_keypad
        digit, first = digit_of(event), self._first_digit
        if digit is None:
            self._settle_digit()
            current = self.cells.content(self.currentIndex())
            field = current if isinstance(current, Rank) else field
        if digit is not None:
            self._first_digit = None
            if first and first[1] * 10 + digit <= field.top:
                self._set_rank(field, first[1] * 10 + digit)
            elif 0 < digit * 10 <= field.top:
                self._first_digit = (field, digit)
                self._second_digit.start()
                self.delegate.ghost = (field.key, digit)
                self.viewport().update()
            else:
                self._set_rank(field, digit)
        elif step := -1 if lowers else _RANK_STEPS.get(_Key(event.key())):
            self._set_rank(field, min(field.value + step, field.top))
        elif event.key() in (_Key.Key_Backspace, _Key.Key_Delete):
            self._set_rank(field, field.low)
        elif event.key() in ENTER_KEYS:
            self.focusNextPrevChild(True)
        else:
            event.ignore()

    def _settle_digit(self) -> None:
        first, self._first_digit = self._first_digit, None
        if first:
            self.delegate.ghost = ("", 0)
            self._set_rank(*first)

    def _set_rank(self, field: Rank, rank: int) -> None:
        cap = field.top if field.cap is None else min(field.cap, field.top)
        if rank > max(cap, field.value):
            stop = tr("{skill} stops at {cap}.", skill=field.label, cap=cap)
            notify(self, f"{stop} {field.cap_reason}".strip())
        elif max(rank, field.low) != field.value:
            self.edited.emit(field.key, max(rank, field.low))

    def _point_at(self, index: QModelIndex) -> None:
        line = self.cells.lines[index.row()] if index.isValid() else ()
        if field := next(
            (each for each in (self.cells.content(index), *line) if isinstance(each, Field)), None
        ):
            self.pointed.emit(field)

    def _follow_cursor(self) -> None:
        self._point_at(self.currentIndex())
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None and (page := area.widget()):
            centre = self.viewport().mapTo(page, self.visualRect(self.currentIndex()).center())
            area.ensureVisible(centre.x(), centre.y(), 0, 20)
        self.viewport().update()
