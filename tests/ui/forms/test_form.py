from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextDocumentFragment, QWheelEvent
from PySide6.QtWidgets import QApplication

from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.forms.blocks import Boxes, Grid, Lines, Paragraph, PipLine, Pips, Tiles, Track
from desktop_app.core.forms.fields import (
    Choice,
    Choices,
    Dice,
    Number,
    Option,
    Rank,
    Rows,
    Section,
    Text,
    Toggle,
)
from desktop_app.ui.forms.blocks import block_html
from desktop_app.ui.forms.cell_delegate import pip_centre
from desktop_app.ui.forms.cells import Caption, CellModel, Cross
from desktop_app.ui.forms.field_row import editor_for
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.widgets.rich import Markup
from tests.ui.editing import LEFT, cell, go_to, notice, press

Key = Qt.Key
UNDO = (Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
NUMBER = Number("size", "Size", 5, -10, 100, signed=True)
TEXT = Text("name", "Name", "Geof")
PROSE = Text("notes", "Notes", "", True)
RANK = Rank("blades", "Blades", 2, 10)
OPTIONS = (Option(Tone.ATT, "Attack"), Option("flee", "Flee", "Surrounded"), Option(None, "Wait"))
CHOICE = Choice("action", "Action", Tone.ATT, OPTIONS)


@pytest.fixture
def form_of(show):
    def make(*entries):
        form = FormView()
        form.edits = []
        form.edited.connect(lambda *edit: form.edits.append(edit))
        form.show_entries(entries)
        return show(form, 420, 420)

    return make


@pytest.mark.parametrize(
    ("typed", "edits"), [("42", [42]), ("-3", [-3]), ("+7", [7]), ("5", []), ("999", []), ("x", [])]
)
def test_a_number_is_reported_once_it_is_finished(form_of, qtbot, typed, edits):
    form = form_of(NUMBER, TEXT)
    form.editor("size").selectAll()
    press(qtbot, typed)
    assert form.edits == []
    press(qtbot, Key.Key_Tab)
    assert form.edits == [("size", value) for value in edits]
    assert notice(form) == ("Size goes from −10 to 100." if typed == "999" else "")
    assert form.editor("size").value() == [5, *edits][-1]


def test_an_optional_number_can_be_blanked_and_stepped(form_of, qtbot):
    form = form_of(Number("pool", "Pool", 30, 8, 60, optional=True))
    form.editor("pool").selectAll()
    press(qtbot, Key.Key_Delete, Key.Key_Return, Key.Key_Up, Key.Key_Down)
    assert form.edits == [("pool", None), ("pool", 8)]


@pytest.mark.parametrize(("field", "value"), [(NUMBER, 12), (TEXT, "12"), (PROSE, "12")])
def test_a_refresh_leaves_typing_alone(form_of, qtbot, field, value):
    form = form_of(field)
    editor = form.editor(field.key)
    editor.selectAll()
    press(qtbot, "1")
    form.show_entries([Paragraph("New"), replace(field, hint="Changed")])
    press(qtbot, "2")
    form.commit()
    assert form.editor(field.key) is editor
    assert form.edits == [(field.key, value)]


@pytest.mark.parametrize("field", [NUMBER, TEXT, PROSE, CHOICE, RANK, Dice("dice", "Dice", None, 1, 6)])
def test_undo_reaches_the_window(form_of, qtbot, field):
    form = form_of(field)
    shortcut = QShortcut(QKeySequence.StandardKey.Undo, form)
    with qtbot.waitSignal(shortcut.activated, timeout=500):
        press(qtbot, UNDO)


def test_undo_first_takes_back_unsaved_typing(form_of, qtbot):
    form = form_of(TEXT)
    shortcut = QShortcut(QKeySequence.StandardKey.Undo, form)
    with qtbot.assertNotEmitted(shortcut.activated):
        press(qtbot, Key.Key_End, "x", UNDO)
    assert form.editor("name").text() == "Geof"


@pytest.mark.parametrize("field", [NUMBER, CHOICE])
def test_the_wheel_edits_nothing(form_of, field):
    form = form_of(field)
    point, nothing = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    wheel = QWheelEvent(
        point, point, QPoint(), QPoint(0, -120), *nothing, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(form.editor(field.key), wheel)
    assert form.edits == []
    assert not wheel.isAccepted()


def test_a_choice_skips_what_is_illegal_and_keeps_its_ids(form_of, qtbot, qtmodeltester):
    form = form_of(CHOICE)
    combo = form.editor("action")
    qtmodeltester.check(combo.model())
    press(qtbot, Key.Key_Down, Key.Key_Up)
    assert form.edits == [("action", None), ("action", Tone.ATT)]
    assert form.edits[1][1] is Tone.ATT
    assert "Surrounded" in combo.itemData(1, Qt.ItemDataRole.ToolTipRole)


def test_choices_come_in_the_order_ticked(form_of, qtbot):
    form = form_of(Choices("targets", "Targets", (), (Option("a", "Ann"), Option("b", "Bob"))))
    form.editor("targets").showPopup()
    press(qtbot, Key.Key_Up, Key.Key_Space, Key.Key_Up, Key.Key_Space, Key.Key_Escape)
    assert form.edits == [("targets", ("b",)), ("targets", ("b", "a"))]


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        (Dice("d", "Dice", None, 3, 10), "804", [8, 10, 4]),
        (Dice("d", "Dice", None, 1, 100), "00", 100),
        (Dice("d", "Dice", None, 1, 100), "07", 7),
        (Dice("d", "Dice", None, 1, 6, listed=True), "903", [3]),
    ],
)
def test_dice_are_typed_face_by_face(form_of, qtbot, field, typed, value):
    form = form_of(field)
    press(qtbot, typed)
    assert form.edits[-1] == ("d", value)


def test_a_click_sets_a_rank_and_the_top_pip_lowers_it(form_of, qtbot):
    form = form_of(RANK)
    table, index = cell(form, "blades")
    for pip in (7, 2):
        qtbot.mouseClick(table.viewport(), LEFT, pos=pip_centre(table.visualRect(index), RANK, pip).toPoint())
    assert form.edits == [("blades", 7), ("blades", 1)]


@pytest.mark.parametrize(("typed", "rank"), [("10", 10), ("1", 1), ("7", 7), ("0", 0), ("+", 3)])
def test_a_rank_is_typed_as_one_edit(form_of, qtbot, typed, rank):
    form = form_of(RANK, TEXT)
    go_to(form, "blades")
    press(qtbot, typed, Key.Key_Tab)
    assert form.edits == [("blades", rank)]
    assert form.editor("name").hasFocus()


def test_rows_are_edited_added_and_removed(form_of, qtbot):
    line = (
        Text("rows.0.name", "Name", "Old"),
        replace(NUMBER, key="rows.0.size"),
        Toggle("rows.0.on", "On", False),
    )
    form = form_of(Rows("rows", "Rows", (line,), ("Name", "Size", "On"), {"name": "New"}))
    go_to(form, "rows.0.name")
    press(qtbot, "Axe", Key.Key_Tab, "12", Key.Key_Tab, Key.Key_Space)
    press(qtbot, (Key.Key_Delete, Qt.KeyboardModifier.ControlModifier), Key.Key_Tab, Key.Key_Space)
    assert form.edits == [
        ("rows.0.name", "Axe"),
        ("rows.0.size", 12),
        ("rows.0.on", True),
        ("rows.0", REMOVE),
        ("rows.1", {"name": "New"}),
    ]


def test_escape_leaves_a_cell_as_it_was(form_of, qtbot):
    form = form_of(Rows("rows", "Rows", ((TEXT,),)))
    go_to(form, "name")
    press(qtbot, "Axe", Key.Key_Escape)
    form.commit()
    assert form.edits == []


def test_tab_follows_the_entries_as_they_change(form_of, qtbot):
    form = form_of(NUMBER, TEXT)
    form.show_entries([NUMBER, Section("More", (CHOICE,)), TEXT])
    form.editor("size").setFocus()
    names = []
    for _ in range(2):
        press(qtbot, Key.Key_Tab)
        names.append(QApplication.focusWidget().accessibleName())
    assert names == ["Action", "Name"]


@pytest.mark.parametrize("field", [NUMBER, TEXT, PROSE, RANK, CHOICE, Toggle("dead", "Dead", False)])
def test_each_widget_stands_alone_and_says_why_it_is_off(show, field):
    editor = show(editor_for(replace(field, why_not="Not now")))
    assert (editor.isEnabled(), editor.accessibleName()) == (False, field.label)
    assert "Not now" in editor.toolTip()


@pytest.mark.parametrize(
    "block",
    [
        Paragraph("<i>", "Title"),
        Grid(("<i>", "b"), ((1, Figure("x", total())),), (0, 1)),
        Tiles((Figure("<i>", total()),)),
        Pips((PipLine("<i>", 2, 5),)),
        Track("<i>", 7, 2),
        Boxes(("<i>",)),
    ],
    ids=lambda block: type(block).__name__,
)
def test_blocks_keep_text_as_text(form_of, block):
    form_of(block, Lines(2))
    assert "<i>" in QTextDocumentFragment.fromHtml(block_html(block, Markup())).toPlainText()


def test_the_model_keeps_its_contract_as_lines_come_and_go(qtmodeltester):
    model, line = CellModel(), (Caption("Blades"), RANK, NUMBER, 4, Cross())
    for lines in ((line,), (line, line[:2], line), (line,), (line[:1],), ()):
        model.show_lines(("Name",), lines)
        qtmodeltester.check(model)
        assert model.rowCount() == len(lines)
