"""The boxes in which numbers and text are typed."""

import re

from PySide6.QtCore import QSignalBlocker, QSize, QStringListModel, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QValidator,
)
from PySide6.QtWidgets import QCompleter, QLineEdit, QPlainTextEdit, QScrollArea, QSizePolicy, QSpinBox

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, number, phrase, signed
from desktop_app.core.forms.fields import Number, Text
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import TypedEditor
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import ENTER_KEYS, digit_of, leave_wheel_to_page
from desktop_app.ui.widgets.painting import CENTRE, RIGHT, text_width
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot


def _text(field: Number, value: int | None) -> str:
    return "" if value is None else signed(value) if field.signed else number(value)


def _read(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,30}", text) else None


class NumberEditor(TypedEditor, QSpinBox):
    """A spin box. A blank optional number is held as one less than the lowest."""

    field: Number

    def __init__(self, field: Number) -> None:
        QSpinBox.__init__(self)
        self.field = field
        self.setKeyboardTracking(False)
        self.setAlignment(RIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        leave_wheel_to_page(self)
        self.watch_typing(self.lineEdit().textEdited)
        self.show_field(field)

    def as_tile(self) -> None:
        self.setProperty("kind", "tile")
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(CENTRE)

    def show_value(self) -> None:
        field, value = self.field, self.field.value
        low, high = (
            (field.low, field.high) if value is None else (min(field.low, value), max(field.high, value))
        )
        self.setRange(low - field.optional, high)
        self.setValue(self.minimum() if value is None else value)
        self.lineEdit().setPlaceholderText("–" if field.optional else "")

    def show_text(self, text: str) -> None:
        self.lineEdit().setText(text)

    def typed_text(self) -> str:
        return self.text()

    def typed_value(self) -> object:
        """A number out of bounds is refused, rather than cut to what fits."""
        field, value = self.field, _read(self.text())
        if value is None:
            return None if field.optional else field.value
        if value == field.value or field.low <= value <= field.high:
            return value
        raise Refusal(
            phrase("{field} goes from {low} to {high}.", field=field.label, low=field.low, high=field.high)
        )

    def is_worth_keeping(self) -> bool:
        """A refused figure stays only in a dialog, which would otherwise apply the one before."""
        return self.is_in_dialog

    def stepBy(self, steps: int) -> None:
        self.commit()
        self.forget_typing()
        field = self.field
        value = 0 if field.value is None else field.value + steps * field.step
        self.report(min(max(value, field.low), field.high))
        self.refresh()
        self.selectAll()

    def textFromValue(self, value: int) -> str:
        if self.is_refused:
            return self.text()  # Qt would put the last good value back.
        return "" if self.field.optional and value == self.minimum() else _text(self.field, value)

    def valueFromText(self, text: str) -> int:
        value = _read(text)
        return self.minimum() if value is None else min(max(value, self.minimum()), self.maximum())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        value, states, optional = _read(text), QValidator.State, self.field.optional
        if (not text and optional) or (
            value is not None and self.minimum() + optional <= value <= self.maximum()
        ):
            return states.Acceptable, text, position
        is_numeric = re.fullmatch(r"[+−-]?[0-9]{0,30}", text.strip())
        return states.Intermediate if is_numeric else states.Invalid, text, position

    def sizeHint(self) -> QSize:
        if self.property("kind") == "tile":
            return QSize(px(56), px(30))
        digits = text_width("0" * max(4, len(str(self.field.high))))
        return QSize(digits + px(34), px(26))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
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


class TextEditor(TypedEditor, QLineEdit):
    field: Text

    def __init__(self, field: Text) -> None:
        QLineEdit.__init__(self)
        self.setMaxLength(limits.FILE_BYTES)  # Qt would cut a long paste in silence
        self._suggestions = QStringListModel(self)
        if field.suggestions:
            completer = QCompleter(self._suggestions, self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)
            completer.activated.connect(self._take_suggestion)
        self.editingFinished.connect(self.commit)
        self.watch_typing(self.textEdited)
        self.show_field(field)

    def refresh(self) -> None:
        suggestions = [str(each) for each in self.field.suggestions]
        if suggestions != self._suggestions.stringList():
            self._suggestions.setStringList(suggestions)
        super().refresh()

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def typed_text(self) -> str:
        return self.text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.field.suggestions:
            self._suggest()
        elif event.key() == Qt.Key.Key_Escape and self.is_refused:
            self.forget_typing()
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
        self.is_unsaved = True
        self.commit()


class ProseEditor(TypedEditor, QPlainTextEdit):
    """Several lines of text, in a box that grows with them. In a campaign's window, its links work."""

    field: Text
    is_markdown = False
    links_bare_names = False  # even without their brackets
    folder = ""  # in the notebook, from which its links are read
    _is_linked = False
    pause_ms = 900
    refuses_aloud_at_a_pause = True

    def __init__(self, field: Text) -> None:
        QPlainTextEdit.__init__(self)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.watch_typing(self.textChanged)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        # Qt keeps that signal back when it first wraps the text, as it sets the scroll bar.
        self.verticalScrollBar().rangeChanged.connect(self.updateGeometry)
        self._scroll = single_shot(self, self._follow_cursor)  # once the page is laid out again
        self.cursorPositionChanged.connect(self._scroll.start)
        self.show_field(field)

    def refresh(self) -> None:
        self.setPlaceholderText(str(self.field.hint))
        self.setToolTip(tooltip(self.field.why_not))
        super().refresh()

    def show_text(self, text: str) -> None:
        if text != self.typed_text():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def sizeHint(self) -> QSize:
        lines = min(max(2, int(self.document().size().height())), 14)
        return QSize(px(160), lines * (self.fontMetrics().lineSpacing() + 1) + px(20))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.sizeHint().height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._is_linked and (links := Links.around(self)):
            from desktop_app.ui.forms.linking import Linking

            self._is_linked = True
            Linking(self, links, lambda: self.folder, bare=self.links_bare_names, markdown=self.is_markdown)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.commit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll.start()

    def _follow_cursor(self) -> None:
        """Scroll the page, so that the line being typed stays in sight as the box grows."""
        area = self.parentWidget() if self.hasFocus() else None
        while area:
            if isinstance(area, QScrollArea) and (page := area.widget()):
                cursor = self.viewport().mapTo(page, self.cursorRect().center())
                area.ensureVisible(cursor.x(), cursor.y(), 0, px(28))
            area = None if area.isWindow() else area.parentWidget()

    def typed_text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")


class NameEditor(TextEditor):
    """A document's name, as the heading of its page."""

    def __init__(self, label: Label) -> None:
        super().__init__(Text("name", label, ""))
        self.setProperty("kind", "quiet")
        self.setProperty("role", "name")

    def start_naming(self) -> None:
        self.setFocus()
        self.selectAll()
