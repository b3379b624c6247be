"""What a die's prompt says, typed sums, and the great moments of a blow."""

import re

import pytest

from desktop_app.core.dice.prompts import prompts
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.public import public_log
from desktop_app.core.fight.rulings import Control
from desktop_app.core.play import flow, moves
from desktop_app.core.play.dice_entry import FightEntry
from desktop_app.systems import load_game
from tests.playing import Evening


def at_first_attack(system):
    """An evening on real dice that waits for its first attack, and that die's question."""
    evening = Evening(load_game(system))
    evening.rule(Control(fighters=tuple(evening.fight.fighters), typed=True))
    while not (asked := [one for one in evening.waiting() if one.key[1].startswith("attack")]):
        flow.roll_rest(evening) if evening.fight.entering or evening.waiting() else None
        if not evening.waiting():
            evening.do(moves.advance, whole=False)
    return evening, asked[0]


def prompt(evening, question):
    return str(prompts(evening.preview.table, question, "Attack")[0])


def first_blow(evening):
    return next(entry for entry in evening.log if entry.kind == LogKind.BLOW)


def finish_blow(evening, face):
    """Give this face to every other die, until a blow has fallen."""
    while not any(entry.kind == LogKind.BLOW for entry in evening.log):
        asked = evening.open[0]
        evening.do(moves.answer, asked, min(face, asked.sides) if asked.sides else asked.advised)
    return first_blow(evening)


def type_keys(evening, fighter_id, keys):
    entry = FightEntry(evening)
    for key in keys:
        entry.type(fighter_id, key)
    return entry.finish(fighter_id)


@pytest.mark.parametrize("over", [0, 1])
@pytest.mark.parametrize("system", ["bloodlust", "ethorydwen"])
def test_the_prompt_names_the_last_face_that_succeeds(system, over):
    evening, asked = at_first_attack(system)
    highest = int(re.fullmatch(r"Attack: d100, (\d+) or less", prompt(evening, asked))[1])
    evening.do(moves.answer, asked, highest + over)
    facts = finish_blow(evening, 99).facts
    assert (facts.get("result", facts.get("attack")) in ("failure", "fumble")) == bool(over)


def test_a_roll_named_after_its_dice_says_them_once():
    evening = Evening(load_game("3d10"))
    assert [str(text) for text in prompts(evening.preview.table, evening.open[0], "3d10")] == ["3d10"]


@pytest.mark.parametrize("under", [0, 1])
def test_the_prompt_names_the_first_face_of_each_grade(under):
    evening, asked = at_first_attack("indecises")
    faces = re.fullmatch(r"Attack: d100, grades 2 to 5 from (.+)", prompt(evening, asked))[1].split("/")
    evening.do(moves.answer, asked, int(faces[1]) - under)
    assert finish_blow(evening, 50).facts["attack"] == 3 - under


@pytest.mark.parametrize("keys", ["4", "9", "10", "14", "17", "20", "24"])
def test_a_sum_is_typed_in_place_of_its_faces(keys):
    evening, asked = at_first_attack("escapades")
    highest = int(re.fullmatch(r"Attack: 4d6, (\d+) or less", prompt(evening, asked))[1])
    assert type_keys(evening, asked.key[0], keys)
    assert [one.value for one in evening.play.answers.values()] == [int(keys)]
    facts = finish_blow(evening, 6).facts
    assert (facts["roll"], facts["hit"]) == (int(keys), int(keys) <= highest)


@pytest.mark.parametrize("keys", ["", "3", "25", "111"])
def test_digits_that_spell_no_sum_stay_faces(keys):
    evening, asked = at_first_attack("escapades")
    assert not type_keys(evening, asked.key[0], keys)
    assert [one.value for one in evening.play.answers.values()] == list(map(int, keys))


def test_backspace_takes_back_a_sum_and_asks_for_the_dice_again():
    evening, asked = at_first_attack("escapades")
    type_keys(evening, asked.key[0], "14")
    FightEntry(evening).take_back(asked.key[0])
    assert (evening.open[0], evening.play.answers) == (asked, {})


@pytest.mark.parametrize(
    ("system", "attack", "others", "cry"),
    [
        ("bloodlust", 10, 99, "Critical!"),
        ("ethorydwen", 1, 99, "Critical!"),
        ("indecises", 100, 2, "Natural 100"),
    ],
)
def test_a_great_moment_is_on_the_blow_and_told_to_the_players(system, attack, others, cry):
    evening, asked = at_first_attack(system)
    evening.do(moves.answer, asked, attack)
    blow = finish_blow(evening, others)
    assert cry in str(blow.moments[-1])
    assert cry in str(public_log(evening.fight, [blow])[0].text)
