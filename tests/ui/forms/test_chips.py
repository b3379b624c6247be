from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent

from desktop_app.core.base.scores import Figure, Term, Tone, total
from desktop_app.core.forms.fields import Order
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.widgets.breakdown import shown_breakdown
from tests.ui.editing import LEFT, press

START = ("init", "att", "def")
FIELD = Order(
    "priority",
    "Priority",
    START,
    {key: Figure(key.upper(), total(Term("Skill", 3)), Tone(key), signed=True) for key in START},
)


@pytest.fixture(params=[False, True], ids=["full", "compact"])
def chips(request, show):
    chips = show(OrderChips(FIELD, request.param))
    chips.edits, chips.previews = [], []
    chips.edited.connect(lambda _key, order: chips.edits.append(order))
    chips.previewed.connect(lambda _key, order: chips.previews.append(order))
    return chips


def drag(qtbot, chips, chip, *over):
    start, *stops = (chips.chip_area(each).center().toPoint() for each in (chip, *over))
    qtbot.mousePress(chips, LEFT, pos=start)
    for stop in stops:
        qtbot.mouseMove(chips, stop)
        chips.repaint()


def test_a_drag_previews_each_order_and_reports_the_last(qtbot, chips):
    drag(qtbot, chips, "init", "att", "def")
    assert (chips.previews, chips.edits) == ([("att", "init", "def"), ("att", "def", "init")], [])
    qtbot.mouseRelease(chips, LEFT, pos=QPoint(900, 300))
    assert chips.edits == [("att", "def", "init")]


def test_a_refresh_does_not_take_the_chip_from_the_hand(qtbot, chips):
    drag(qtbot, chips, "def", "init")
    chips.show_field(FIELD)
    qtbot.mouseRelease(chips, LEFT)
    assert chips.edits == [("def", "init", "att")]


def test_escape_gives_up_a_drag(qtbot, chips):
    drag(qtbot, chips, "def", "init")
    qtbot.keyClick(chips, Qt.Key.Key_Escape)
    qtbot.mouseRelease(chips, LEFT)
    assert (chips.order, chips.previews[-1], chips.edits) == (START, START, [])


def test_the_keyboard_moves_chips(qtbot, chips):
    press(
        qtbot, (Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier), "d", Qt.Key.Key_Right, Qt.Key.Key_Space
    )
    assert chips.edits == [("att", "init", "def"), ("def", "att", "init"), ("att", "def", "init")]


def test_a_refused_order_goes_back(qtbot, chips):
    press(qtbot, "d")
    chips.show_field(FIELD)
    assert chips.order == START


def test_locked_chips_say_why(chips):
    chips.show_field(replace(FIELD, why_not="The dice have fallen."))
    assert not chips.isEnabled()
    assert "The dice have fallen." in chips.toolTip()


def test_hovering_a_chip_explains_it(qapp, chips):
    point = chips.chip_area("att").center().toPoint()
    qapp.sendEvent(chips, QHelpEvent(QEvent.Type.ToolTip, point, chips.mapToGlobal(point)))
    assert shown_breakdown().figure is FIELD.chips["att"]
