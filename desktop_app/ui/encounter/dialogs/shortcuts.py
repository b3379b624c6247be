"""The list of the encounter window's keyboard shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.dice.entry import condition_key
from desktop_app.core.forms.fields import Order
from desktop_app.ui.encounter.board.row import FighterRow
from desktop_app.ui.encounter.board.row_keys import LIST_KEYS, MORE_KEY
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, holding, row, scrolling

_Keys = list[tuple[str, str]]


def _dice_keys() -> _Keys:
    return [
        (
            "1 … 9, 0",
            tr("A face; 0 is 10. On a d100, two digits, and 00 is 100. No Shift is needed on AZERTY."),
        ),
        (tr("Its initial"), tr("Answer a choice, such as push or keep; on the number pad, + and the point")),
        (tr("Backspace"), tr("Erase the last die, going up through the rows")),
        ("Ctrl+R", tr("Roll the rest")),
        ("Ctrl+K", tr("Correct a recent die")),
        (tr("Enter"), tr("Resolve all the blows")),
        (tr("Space"), tr("Resolve the next blow")),
    ]


def _row_keys(current: FighterRow | None) -> _Keys:
    keys = [("↑ ↓", tr("Another fighter")), ("← →", tr("Another target"))]
    for field in current.fields if current else ():
        if isinstance(field, Order):
            keys.append(
                (", ".join(str(chip.label)[:1] for chip in field.chips.values()), tr("Put that chip first"))
            )
    lists = current.lists() if current else []
    keys += [(key.upper(), str(field.label)) for key, field in zip(LIST_KEYS, lists, strict=False)]
    return [
        *keys,
        (MORE_KEY.upper(), tr("More options")),
        ("Tab", tr("The row's next field; Escape comes back")),
        ("V", tr("Follow the advice")),
        ("X", tr("Explain the fighter's figures")),
    ]


def _gm_keys() -> _Keys:
    return [
        ("O", tr("The GM's menu, for this fighter and its side")),
        ("H", tr("Change health")),
        ("C", tr("Conditions")),
        (condition_key(), tr("Give a condition from the library")),
        ("M", tr("Give a modifier")),
        ("F2", tr("Rename")),
        (tr("Shift+↑ ↓, Ctrl+A"), tr("Select several rows, or the whole side; Escape keeps one")),
        ("N", tr("Write a note")),
        ("Ctrl+N", tr("Add fighters")),
        ("Ctrl+B", tr("Answer the next wave")),
        ("Ctrl+L", tr("Change the scene")),
        ("Ctrl+Z, Ctrl+Y", tr("Undo, redo")),
    ]


def _window_keys() -> _Keys:
    return [
        ("F5", tr("Players' screen")),
        ("F7", tr("Tell the next blow, or turn the page")),
        ("B", tr("Blank the players' screen")),
        ("F9", tr("Side panel")),
        ("Ctrl+1 … 4", tr("A page of the side panel")),
        (tr("L, Shift+L"), tr("Go to the log, where Enter opens a blow; the whole log")),
        ("F6", tr("Forecast")),
        ("Ctrl+T", tr("Dice and tools")),
        ("Ctrl+Shift+T", tr("A test for the table")),
        (tr("F1, Shift+F1"), tr("The manual; this sheet")),
    ]


class ShortcutSheet(Dialog):
    def __init__(self, parent: QWidget, current: FighterRow | None) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"), 900, 620)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        left = column(
            _group(tr("Dice"), _dice_keys()), _group(tr("Windows"), _window_keys()), None, spacing=16
        )
        right = column(
            _group(tr("Declaring"), _row_keys(current)),
            _group(tr("The GM's last word"), _gm_keys()),
            None,
            spacing=16,
        )
        columns = row(spacing=28)
        for side in (left, right):
            columns.addLayout(side, 1)
        self.body.addWidget(scrolling(holding(columns)))
        self.buttons.addButton(QDialogButtonBox.StandardButton.Close)
        self.show()


def _group(title: str, keys: _Keys) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(4)
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(1, 1)
    grid.addWidget(Heading(title), 0, 0, 1, 2)
    for line, (key, meaning) in enumerate(keys, 1):
        grid.addWidget(TextLabel(key, "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(RichLabel(meaning), line, 1)
    return grid
