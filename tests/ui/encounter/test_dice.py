import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_app.campaign.sample import add_samples
from desktop_app.core.fight.rulings import Control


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


@pytest.mark.parametrize("keys", ["1063", "6103", "6310", "054p10", "10105"])
def test_a_ten_written_in_full_never_slips_into_the_next_row(table, keys):
    table.press(keys)
    assert table.dice("Bob") == []
    assert "For a 10, type 0 alone" in table.notice


def test_a_held_zero_is_taken_when_it_is_pressed_again(table):
    table.press("054p1|00")
    assert table.dice("Bob") == [10]


def test_a_digit_too_many_at_the_end_is_refused(table):
    table.press("854" * 4 + "7")
    assert "7 was not entered" in table.notice


def test_rows_fill_in_any_order_while_a_choice_waits(table):
    table.press("↓↓|055|↓|222")
    assert table.current == "Ann"
    table.press("333|444")
    assert table.current == "Cat"
    table.press("+6")
    assert not table.session.waiting()


def test_backspace_crosses_rows(table):
    table.press("854|7|⌫⌫")
    assert (table.current, table.dice("Ann"), table.dice("Bob")) == ("Ann", [8, 5], [])
    table.press("9")
    assert (table.current, table.dice("Ann")) == ("Bob", [8, 5, 9])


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


def test_with_nobody_on_real_dice_enter_rolls_and_then_resolves(table):
    table.session.rule(Control(fighters=tuple(table.fight.fighters), typed=False, tactic="quick"))
    table.press("↵")
    assert (table.fight.round, len(table.dice("Ann")) >= 3) == (1, True)
    table.press("↵")
    assert table.fight.round == 2


def test_a_critical_failure_is_announced_with_a_way_to_act_on_it(table):
    table.press("1551" + "854" * 3)
    assert "critical failure" in table.row("Ann").accessibleName()
    table.press("↵")
    assert "Critical failure for" in table.notice
    assert "Note or apply" in table.log


@pytest.mark.parametrize(("keys", "face"), [("00", 100), ("07", 7), ("42", 42), ("7↵", 7), ("4⌫55", 55)])
def test_a_d100_takes_two_digits(campaign, open_table, keys, face):
    add_samples(campaign, "ethorydwen")
    table = open_table(campaign.encounters.listing()[0].id)
    table.press("↵")
    name = table.current
    table.press(keys)
    assert table.dice(name, 1)[0] == face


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
