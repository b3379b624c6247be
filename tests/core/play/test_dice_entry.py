"""Typing dice and moving the pass on, with no window."""

from random import Random

import pytest

from desktop_app.core.fight.rulings import Control
from desktop_app.core.play import flow
from desktop_app.core.play.dice_entry import FightEntry
from desktop_app.core.play.flow import Phase
from desktop_app.core.play.preview import order_of_action, preview_of
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening


def press(evening, keys):
    entry = FightEntry(evening)
    for key in keys.replace("|", ""):
        if key == "⌫":
            entry.take_back(evening.current)
        elif key != "↵":
            assert entry.type(evening.current, key)
        elif not entry.finish(evening.current):
            flow.go_on(evening)


def dice(evening, fighter_id):
    return [answer.value for key, answer in evening.play.answers_in(1).items() if key[0] == fighter_id]


@pytest.mark.parametrize("keys", ["1063", "6103", "6310", "054p10", "10105"])
def test_a_ten_written_in_full_never_slips_into_the_next_row(evening, keys):
    press(evening, keys)
    assert dice(evening, "Bob") == []
    assert "For a 10, type 0 alone" in evening.notice


def test_a_held_zero_is_taken_when_it_is_pressed_again(evening):
    press(evening, "054p1|00")
    assert dice(evening, "Bob") == [10]


def test_a_digit_too_many_at_the_end_is_refused(evening):
    press(evening, "854|854|7")
    assert "7 was not entered" in evening.notice


def test_backspace_crosses_rows(evening):
    press(evening, "854|7|⌫⌫")
    assert (evening.current, dice(evening, "Ann"), dice(evening, "Bob")) == ("Ann", [8, 5], [])
    press(evening, "9")
    assert (evening.current, dice(evening, "Ann")) == ("Bob", [8, 5, 9])


@pytest.mark.parametrize(("keys", "face"), [("00", 100), ("07", 7), ("42", 42), ("7↵", 7), ("4⌫55", 55)])
def test_a_d100_takes_two_digits(keys, face):
    evening = Evening(load_game("ethorydwen"))
    flow.go_on(evening)
    fighter_id = evening.current
    press(evening, keys)
    assert dice(evening, fighter_id)[0] == face


def test_the_buttons_follow_the_phases_of_a_pass(evening):
    assert flow.controls(evening) == (Phase.DECLARE, "Resolve pass 1", False, True, False)
    press(evening, "85↵")
    assert flow.controls(evening) == (Phase.ROLL, "Resolve pass 1", False, True, False)
    assert "still missing" in evening.notice
    press(evening, "4|777")
    assert flow.controls(evening) == (Phase.RESOLVE, "Resolve pass 1", True, False, True)
    while flow.controls(evening).can_next_blow:
        flow.next_blow(evening)
    assert flow.controls(evening).go_on_text == "On to pass 2"
    press(evening, "↵")
    assert (evening.fight.round, evening.current) == (2, "Ann")


def test_with_nobody_on_real_dice_enter_rolls_and_then_resolves(evening):
    evening.rule(Control(fighters=("Ann", "Bob"), typed=False, tactic="quick"))
    assert flow.controls(evening).go_on_text == "Roll the dice"
    press(evening, "↵")
    assert (evening.fight.round, len(dice(evening, "Ann")) >= 3) == (1, True)
    press(evening, "↵")
    assert evening.fight.round == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_order_so_far_agrees_with_the_whole_order(system):
    evening = Evening(load_game(system))
    evening.do(flow.moves.advance, whole=False)
    so_far = {(one.fighter.id, one.rank) for one in order_of_action(evening.combat, evening.preview)}
    while evening.fight.entering:
        flow.roll_rest(evening)
    whole = {(one.fighter.id, one.rank) for one in order_of_action(evening.combat, evening.preview)}
    assert set() < {place for place in so_far if evening.fight.fighters[place[0]].present} <= whole


@pytest.mark.parametrize("system", SYSTEMS)
def test_retrying_one_fighter_previews_the_same_as_retrying_all(system):
    evening, random = Evening(load_game(system)), Random(system)
    evening.rule(Control(fighters=tuple(evening.fight.fighters), typed=True))
    for _ in range(150):
        if evening.is_over:
            break
        if not evening.waiting():
            flow.go_on(evening)
            continue
        asked = random.choice(evening.waiting())
        reply = random.randint(1, asked.sides) if asked.sides else asked.advised
        FightEntry(evening).answer(asked, reply)
        quick, whole = evening.preview, preview_of(evening.combat, evening.play)
        assert (quick.fight, quick.open, quick.dice) == (whole.fight, whole.open, whole.dice)
        assert quick.table.asked == whole.table.asked
