import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from desktop_app.core.fight.rulings import Control
from desktop_app.ui.jobs import wait_for_jobs
from tests.samples import add_samples


def test_an_unchanged_pass_takes_a_key_a_face_one_a_choice_and_one_to_resolve(table):
    table.press("854|063k|777|239|↵")
    assert table.fight.round == 2
    assert [table.dice(name, 1) for name in ("Ann", "Bob", "Dan")] == [
        [8, 5, 4],
        [10, 6, 3, "keep"],
        [2, 3, 9],
    ]
    assert table.current == "Ann"


def test_two_rerolls_two_new_targets_and_a_new_priority_take_under_thirty_keys(table):
    """The worst case: the last rows, each target half-way round the foes, and the order reversed."""
    keys = "↓↓|→→→|↓|←←←|id|⇱|054p7|1639|777|239|↵"
    targets = [table.declaration(name).targets for name in ("Cat", "Dan")]
    table.press(keys)
    assert len(keys.replace("|", "")) <= 30
    assert table.fight.round == 2
    assert table.declaration("Dan").priority == ("def", "init", "att")
    assert all(
        table.declaration(name).targets != old for name, old in zip(("Cat", "Dan"), targets, strict=True)
    )
    assert (table.dice("Ann", 1), table.dice("Bob", 1)) == ([10, 5, 4, "push", 7], [1, 6, 3, 9])


def test_the_azerty_top_row_needs_no_shift(table):
    table.press("_('|-èç|àé\"")
    assert [table.dice(name) for name in ("Ann", "Bob", "Cat")] == [[8, 5, 4], [6, 7, 9], [10, 2, 3]]


def test_rows_fill_in_any_order_while_a_choice_waits(table):
    table.press("↓↓|055|↓|222")
    assert table.current == "Ann"
    table.press("333|444")
    assert table.current == "Cat"
    table.press("+6")
    assert not table.session.waiting()


def test_enter_never_resolves_with_dice_missing_and_the_rest_can_be_rolled(table):
    table.press("85↵")
    assert table.fight.round == 1
    assert "still missing" in table.notice
    while table.session.waiting():
        table.control("r")
    table.press("↵")
    assert table.fight.round == 2
    assert table.dice("Ann", 1)[:2] == [8, 5]


def test_a_die_is_corrected_with_a_click_and_a_choice_made_with_one(table, qtbot):
    table.press("854")
    strip = table.row("Ann").dice
    qtbot.mouseClick(strip, Qt.MouseButton.LeftButton, pos=strip.parts().dice[1][0].center())
    table.press("0")
    qtbot.mouseClick(strip, Qt.MouseButton.LeftButton, pos=strip.parts().buttons[1][0].center())
    assert table.dice("Ann") == [8, 10, 4, "keep"]


def test_a_die_of_the_last_pass_is_corrected_after_the_fact(table):
    table.press("854" * 4 + "↵")
    others = table.dice("Orc 1", 1)
    table.control("k")
    table.dialog()
    table.press("9↵")
    assert (table.dice("Ann", 1), table.dice("Orc 1", 1), table.fight.round) == ([9, 5, 4], others, 2)
    assert "corrected from 8 to 9" in table.log


def test_a_rows_dice_are_one_undo_step_and_redo_brings_back_the_same(table):
    table.press("854|777")
    foes = table.dice("Orc 3")
    table.control("z")
    assert (table.dice("Ann"), table.dice("Bob"), table.current) == ([8, 5, 4], [], "Bob")
    table.control("z")
    assert not table.fight.begun
    table.control("y")
    table.control("y")
    assert (table.dice("Bob"), table.dice("Orc 3")) == ([7, 7, 7], foes)


def test_a_critical_failure_is_announced_with_a_way_to_act_on_it(table):
    table.press("1551" + "854" * 3)
    assert "critical failure" in table.row("Ann").accessibleName()
    table.press("↵")
    assert "Critical failure for" in table.notice
    log = table.window.panel.log
    log.view.toggle(next(at for at, entry in enumerate(log.entries) if entry.kind == "alert"))
    assert log.view.details.findChild(QPushButton).text() == "Note or apply…"


KILLED = """
import os, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from desktop_app.campaign import Campaign
from desktop_app.ui.encounter.window import EncounterWindow

application = QApplication([])
window = EncounterWindow(Campaign.open(Path(sys.argv[1])), sys.argv[2])
window.show()
for key in "854063p":
    QTest.keyClick(window.board.rows[window.board.current], key)
print("typed", flush=True)
sys.stdin.read()
"""


def test_a_half_typed_pass_survives_the_death_of_its_process(table, open_table):
    command = [sys.executable, "-c", KILLED, str(table.campaign.path), table.id]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as app:
        assert app.stdout.readline() == "typed\n"
        app.kill()
    table.campaign.poll()
    resumed = open_table(table.id)
    assert (resumed.dice("Ann"), resumed.dice("Bob"), resumed.current) == (
        [8, 5, 4],
        [10, 6, 3, "push"],
        "Bob",
    )
    resumed.press("2|777|777|↵")
    assert resumed.fight.round == 2


def test_enter_lists_a_choice_and_the_list_takes_the_same_keys(table):
    table.press("055↵k")
    assert table.dice("Ann") == [10, 5, 5, "keep"]
    assert not QApplication.activePopupWidget()


def test_rolling_the_rest_finishes_a_round_whose_blows_each_need_dice(campaign, open_table):
    add_samples(campaign, "escapades")
    table = open_table(campaign.encounters.listing()[0].id)
    table.press("4")
    assert "Space or Enter" in table.notice
    table.press("↵")
    table.control("r")
    assert table.fight.round == 2


def test_the_number_pads_minus_is_no_die(table, qtbot):
    qtbot.keyClick(table.row("Ann"), Qt.Key.Key_Minus, Qt.KeyboardModifier.KeypadModifier)
    qtbot.keyClick(table.row("Ann"), Qt.Key.Key_5, Qt.KeyboardModifier.KeypadModifier)
    assert table.dice("Ann") == [5]


@pytest.mark.parametrize("key", ["aim", "defence", "priority"])
def test_after_a_field_is_clicked_the_arrows_still_move_between_rows(table, qtbot, key):
    qtbot.mouseClick(table.row("Bob").editors[key], Qt.MouseButton.LeftButton)
    if QApplication.activePopupWidget():
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    table.activate()
    declarations = table.fight.declarations
    table.press("↓")
    assert table.current == "Cat"
    table.press("⇱")
    assert (table.current, table.fight.declarations) == ("Ann", declarations)


def test_best_reply_declares_in_the_background_and_takes_no_undo_step(table):
    table.session.rule(Control(fighters=(table.fighter("Orc 1").id,), tactic="best_reply"))
    assert table.session.play.provisional
    wait_for_jobs()
    assert not table.session.play.provisional
    table.settle()
    table.control("z")
    assert table.fighter("Orc 1").tactic == "aggressive"
