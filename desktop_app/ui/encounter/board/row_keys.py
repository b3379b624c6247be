"""The keys of a fighter's row, wherever in the row the focus is."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QWidget

from desktop_app.core.base import limits
from desktop_app.core.base.text import fold
from desktop_app.core.dice.entry import DiceEntry
from desktop_app.core.fight.common_actions import NEEDS_WORDS
from desktop_app.core.forms.fields import Choice, Order
from desktop_app.ui.encounter.board.row import FighterRow
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.widgets.focus import ENTER_KEYS

LIST_KEYS = "tfs"  # open the row's first, second and third list
MORE_KEY = "e"

_Key = Qt.Key
_TextField = QAbstractSpinBox | QLineEdit
_STEPS = {
    _Key.Key_Up: -1,
    _Key.Key_Down: 1,
    _Key.Key_PageUp: -10,
    _Key.Key_PageDown: 10,
    _Key.Key_Home: -limits.FIGHTERS,
    _Key.Key_End: limits.FIGHTERS,
}
_WATCHED = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_COMMANDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class RowKeys(QObject):
    stepped = Signal(int, bool)  # so many rows down, and whether to select those passed
    deselected = Signal()
    blow_wanted = Signal()

    def __init__(self, session: BoardSession, entry: DiceEntry, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._entry = session, entry

    def watch(self, widget: QWidget) -> None:
        """Handle this widget's keys. Unless it takes text, a click on it leaves the focus with the row."""
        widget.installEventFilter(self)
        if not isinstance(widget, FighterRow | _TextField):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _WATCHED:
            return False
        row = watched if isinstance(watched, FighterRow) else watched.parent()
        if not isinstance(row, FighterRow):
            return False
        if not isinstance(event, QKeyEvent):
            if watched is not row and not isinstance(watched, _TextField):
                row.setFocus()
            return False
        if event.modifiers() & _COMMANDS:
            return False
        takes_text = isinstance(watched, _TextField)
        if event.key() == _Key.Key_Escape or (takes_text and event.key() in ENTER_KEYS):
            self._entry.pick(None)
            if watched is row:
                self.deselected.emit()
            row.setFocus()
            return True
        if takes_text:
            return False
        return (
            row.dice.take_key(event)
            or self._letter(row, event)
            or (watched is row and self._row_key(row, event))
        )

    def _letter(self, row: FighterRow, event: QKeyEvent) -> bool:
        letter = fold(event.text())
        if len(letter) != 1:
            return False
        for field in row.fields:
            if isinstance(field, Order):
                for chip, figure in field.chips.items():
                    if fold(str(figure.label)).startswith(letter):
                        self._session.amend(
                            row.id, field.key, (chip, *(one for one in field.value if one != chip))
                        )
                        return True
        if letter == MORE_KEY:
            row.show_more()
            return True
        if field_to_open := dict(zip(LIST_KEYS, row.lists(), strict=False)).get(letter):
            editor = row.editors[field_to_open.key]
            if isinstance(editor, QComboBox):
                editor.showPopup()
            elif isinstance(editor, QAbstractButton):
                editor.click()
            return True
        return False

    def _row_key(self, row: FighterRow, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.stepped.emit(_STEPS[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (_Key.Key_Left, _Key.Key_Right):
            self._cycle(row, 1 if key == _Key.Key_Right else -1)
        elif key == _Key.Key_Space:
            self.blow_wanted.emit()
        else:
            return False
        return True

    def _cycle(self, row: FighterRow, step: int) -> None:
        """Choose the next option of the row's first list, skipping allies if it holds any foe."""
        field = next((field for field in row.fields if isinstance(field, Choice)), None)
        if field is None or field.why_not:
            return
        fight = self._session.fight
        foes = {foe.id for foe in fight.foes_of(fight.fighters[row.id])}
        allowed = [option.id for option in field.options if not option.why_not and option.id != NEEDS_WORDS]
        ring = allowed[::step]
        start = ring.index(field.value) + 1 if field.value in ring else 0
        ring = ring[start:] + ring[:start]
        aimed = (
            key
            for key in ring
            if foes.intersection(self._session.amended(row.id, field.key, key).targets[:1])
        )
        if ring:
            self._session.amend(row.id, field.key, next(aimed, ring[0]))
