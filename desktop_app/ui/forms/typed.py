"""Numbers and text. What is typed is reported when it is finished, as one edit."""

import re

from PySide6.QtCore import QSize, QStringListModel, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QValidator
from PySide6.QtWidgets import QCompleter, QLineEdit, QPlainTextEdit, QSizePolicy, QSpinBox

from desktop_app.core import limits
from desktop_app.core.fields import Number, Text
from desktop_app.core.text import number, signed, tr
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.theme import metrics, px
from desktop_app.ui.widgets.keys import ENTER_KEYS, digit_of, leave_undo_to_window, leave_wheel_to_page
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.painting import CENTRE, RIGHT, text_width
from desktop_app.ui.widgets.rich import tooltip

_PAUSE_MS = 900


def _text(field: Number, value: int | None) -> str:
    return "" if value is None else signed(value) if field.signed else number(value)


def _read(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else None


class NumberEditor(FieldEditor, QSpinBox):
    """A blank optional number is held as one less than the lowest."""

    field: Number

    def __init__(self, field: Number) -> None:
        QSpinBox.__init__(self)
        self.field = field
        self.setKeyboardTracking(False)
        self.setAlignment(RIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        leave_wheel_to_page(self)
        leave_undo_to_window(self, self.lineEdit().isModified)
        self.show_field(field)

    def as_tile(self) -> None:
        self.setProperty("kind", "tile")
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(CENTRE)

    def refresh(self) -> None:
        if not self.lineEdit().isModified():
            field, value = self.field, self.field.value
            low, high = (
                (field.low, field.high) if value is None else (min(field.low, value), max(field.high, value))
            )
            self.setRange(low - field.optional, high)
            self.setValue(self.minimum() if value is None else value)
            self.lineEdit().setPlaceholderText("–" if field.optional else "")

    def typed_value(self) -> int | None:
        """A number out of bounds is refused aloud, rather than cut to what fits."""
        field, value = self.field, _read(self.text())
        if value is None:
            return None if field.optional else field.value
        if value == field.value or field.low <= value <= field.high:
            return value
        bounds = tr("{field} goes from {low} to {high}.", field=field.label, low=field.low, high=field.high)
        notify(self, bounds, alert=True)
        return field.value  # type: ignore[no-any-return]

    def commit(self) -> None:
        if self.lineEdit().isModified():
            self._settle(self.typed_value())

    def stepBy(self, steps: int) -> None:
        self.commit()
        field = self.field
        value = 0 if field.value is None else field.value + steps
        self._settle(min(max(value, field.low), field.high))
        self.selectAll()

    def textFromValue(self, value: int) -> str:
        return "" if self.field.optional and value == self.minimum() else _text(self.field, value)

    def valueFromText(self, text: str) -> int:
        value = _read(text)
        return self.minimum() if value is None else value

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        value, states, optional = _read(text), QValidator.State, self.field.optional
        if (not text and optional) or (
            value is not None and self.minimum() + optional <= value <= self.maximum()
        ):
            return states.Acceptable, text, position
        is_numeric = re.fullmatch(r"[+−-]?[0-9]{0,9}", text.strip())
        return states.Intermediate if is_numeric else states.Invalid, text, position

    def sizeHint(self) -> QSize:
        if self.property("kind") == "tile":
            return QSize(px(56), px(30))
        digits = text_width("0" * max(4, len(str(self.field.high))))
        return QSize(digits + px(34), px(26))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event.text())
        if event.key() in ENTER_KEYS:
            self.commit()
        elif digit is not None and not (event.text() == "-" and self.field.low < 0):
            self.lineEdit().insert(str(digit))
            return
        super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.commit()
        super().hideEvent(event)

    def _settle(self, value: int | None) -> None:
        self.lineEdit().setText(_text(self.field, value))
        self.lineEdit().setModified(False)
        self.report(value)
        self.refresh()


class TextEditor(FieldEditor, QLineEdit):
    field: Text

    def __init__(self, field: Text) -> None:
        QLineEdit.__init__(self)
        self.setMaxLength(limits.TEXT_LENGTH)
        self._suggestions = QStringListModel(self)
        if field.suggestions:
            completer = QCompleter(self._suggestions, self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)
            completer.activated.connect(self._take_suggestion)
        self.editingFinished.connect(self.commit)
        leave_undo_to_window(self, self.isModified)
        self.show_field(field)

    def refresh(self) -> None:
        suggestions = [str(each) for each in self.field.suggestions]
        if suggestions != self._suggestions.stringList():
            self._suggestions.setStringList(suggestions)
        if not self.isModified() and self.text() != str(self.field.value or ""):
            self.setText(str(self.field.value or ""))
            self.setCursorPosition(0)

    def typed_value(self) -> str:
        return self.text()

    def commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.report(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.field.suggestions:
            self._suggest()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.field.suggestions and not self.text():
            self._suggest()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.commit()

    def _suggest(self) -> None:
        if completer := self.completer():
            completer.setCompletionPrefix("")
            completer.complete()

    def _take_suggestion(self, text: str) -> None:
        self.setText(text)
        self.report(text)


class ProseEditor(FieldEditor, QPlainTextEdit):
    """Grows with its text, and reports at each pause in the typing."""

    field: Text

    def __init__(self, field: Text) -> None:
        QPlainTextEdit.__init__(self)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.commit)
        self.textChanged.connect(self._pause.start)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        leave_undo_to_window(self, self.document().isModified)
        self.show_field(field)

    def refresh(self) -> None:
        self.setPlaceholderText(str(self.field.hint))
        self.setToolTip(tooltip(self.field.why_not))
        if not self.document().isModified() and self._text() != self.field.value:
            self.setPlainText(self.field.value)
            self._pause.stop()

    def commit(self) -> None:
        self._pause.stop()
        if self.document().isModified():
            self.document().setModified(False)
            self.report(self._text())

    def sizeHint(self) -> QSize:
        lines = min(max(2, int(self.document().size().height())), 14)
        return QSize(px(160), lines * (metrics().lineSpacing() + 1) + px(20))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.sizeHint().height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.commit()

    def _text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
