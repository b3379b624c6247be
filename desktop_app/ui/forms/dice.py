"""A box for each die that was rolled by hand. Left empty, the app rolls."""

from itertools import zip_longest

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.fields import Dice
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import chain_focus, digit_of
from desktop_app.ui.widgets.painting import CENTRE
from desktop_app.ui.widgets.panes import FlowLayout, discard


class FaceBox(QLineEdit):
    """On a d10, 0 is 10; on a d100, 00 is 100."""

    changed = Signal()
    filled = Signal()
    backed = Signal()

    def __init__(self, sides: int, name: str) -> None:
        super().__init__()
        self._sides, self._digits = sides, ""
        self.setProperty("kind", "die")
        self.setAlignment(CENTRE)
        self.setReadOnly(True)  # keys are read one by one, and nothing can be pasted
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def face(self) -> int | None:
        return int(self.text()) if self.text() else None

    def sizeHint(self) -> QSize:
        return QSize(px(42 if self._sides >= 100 else 32), px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._digits = ""
        super().focusInEvent(event)
        self.deselect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if digit is not None:
            self._type(self._digits + str(digit))
        elif event.key() not in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            event.ignore()
        elif self.text():
            self._digits = ""
            self.clear()
            self.changed.emit()
        else:
            self.backed.emit()

    def _type(self, digits: str) -> None:
        complete = len(digits) >= len(str(self._sides - 1)) or int(digits) * 10 > self._sides
        face = int(digits) or (self._sides if complete and self._sides in (10, 100) else 0)
        if face > self._sides or (complete and not face):
            return
        self._digits = "" if complete else digits
        self.setText(str(face or ""))
        self.changed.emit()
        if complete:
            self.filled.emit()


class DiceEditor(FieldEditor, QWidget):
    field: Dice

    def __init__(self, field: Dice) -> None:
        QWidget.__init__(self)
        self.boxes: list[FaceBox] = []
        self._shape: tuple[int, int] | None = None
        self._flow = FlowLayout(4)
        self.setLayout(self._flow)
        self.show_field(field)

    def refresh(self) -> None:
        field = self.field
        if self._shape != (field.count, field.sides):
            self._build()
        # A game may drop a roll that is only half typed; the faces stay for as long as the typing lasts.
        half_typed = field.value is None and not all(box.face() for box in self.boxes)
        if field.value != self._value() and not (half_typed and self.isAncestorOf(self._focused())):
            entries = field.value if isinstance(field.value, list | tuple) else [field.value]
            for box, face in zip_longest(self.boxes, entries[: len(self.boxes)]):
                box.setText(str(face or ""))

    def is_half_typed(self) -> bool:
        return len({box.face() is None for box in self.boxes}) == 2

    def commit(self) -> None:
        cause = phrase("Type the other dice, or clear them to have them rolled.")
        self.refusal = Refusal(cause) if self.is_half_typed() else None

    def _focused(self) -> QWidget:
        return self.window().focusWidget() or self.window()

    def _build(self) -> None:
        self._shape = (self.field.count, self.field.sides)
        for box in self.boxes:
            discard(box)
        self.boxes = []
        for number in range(1, self.field.count + 1):
            box = FaceBox(self.field.sides, tr("Die {number}; leave it empty to roll", number=number))
            box.setPlaceholderText("?")
            self.boxes.append(box)
            self._flow.addWidget(box)
            box.changed.connect(lambda: self.report(self._value()))
            box.filled.connect(lambda box=box: self._step(box, 1))
            box.backed.connect(lambda box=box: self._step(box, -1))
            box.show()
        chain_focus(self)

    def _step(self, start: FaceBox, step: int) -> None:
        if start in self.boxes and 0 <= (index := self.boxes.index(start) + step) < len(self.boxes):
            self.boxes[index].setFocus()

    def _value(self) -> object:
        faces = [face for box in self.boxes if (face := box.face())]
        if not faces:
            return None
        return faces[0] if self.field.count == 1 and not self.field.listed else faces
