import pytest

from desktop_app import translation
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import sentence
from desktop_app.systems import load_game

EFFECT = load_game("3d10").combat.effects.model
POISONED = {"name": "Poisoned", "adds": {"att": -1, "def": -1}, "each_round": 2}
VENOM = {"name": "Venom", "on_hit": {"wound": True, "rounds": 2, "gives": POISONED}}


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (VENOM, "A wound gives “Poisoned” for 2 passes: −1 ATT, −1 DEF and 2 wounds a pass."),
        ({"each_round": "-1d4-1"}, "Heals 1d4+1 wounds a pass."),
        ({"when": ["melee", "against:orc"], "adds": {"att": 2}}, "In melee and against “orc”, +2 ATT."),
        ({"no_action": True, "adds": {"taken": 1}}, "+1 damage taken and no action."),
        ({}, "Changes no figure."),
    ],
)
def test_an_effect_reads_back_as_a_sentence(data, expected):
    assert sentence(parse(EFFECT, {"name": "X", **data}), EFFECT.vocabulary) == expected


def test_the_sentence_is_french_in_french():
    translation.set_language("fr")
    assert sentence(parse(EFFECT, VENOM), EFFECT.vocabulary).endswith("et 2 blessures par passe.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"add": {}}, "did you mean “adds”"),
        ({"adds": {"atk": 1}}, "did you mean “att”"),
        ({"when": ["mele"]}, "did you mean “melee”"),
        ({"when": ["aginst:orc"]}, "did you mean “against:orc”"),
        ({"each_round": "lots"}, "neither a whole number nor dice"),
        ({"each_round": True}, "whole number"),
        ({"each_round": "11d6"}, "1 to 10 dice"),
        ({"on_hit": {"gives": POISONED, "rounds": 0}}, "at least 1"),
        ({"on_hit": {"gives": POISONED, "rounds": 1001}}, "at most 1000"),
        ({"on_hit": {"gives": POISONED, "margn": 2}}, "did you mean “margin”"),
        ({"on_hit": {"gives": {"name": "Y", "each_rond": 1}}}, "did you mean “each_round”"),
        ({"on_hit": {"gives": VENOM}}, "can't have an “on_hit”"),
        ({"on_hit": {"gives": {"name": "Y", "adds": {"deff": 1}}}}, "on_hit.gives.adds: “deff” is unknown"),
    ],
)
def test_a_bad_effect_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        parse(EFFECT, {"name": "X", **data})


def test_dice_are_read_as_people_write_them():
    assert [roll_of(text).written for text in ("D6", "2 d 4 + 1", "−1d4−1", "-3")] == [
        "1d6",
        "2d4+1",
        "-1d4-1",
        -3,
    ]
    assert roll_of("-2d2-1").chances() == {-3: 0.25, -4: 0.5, -5: 0.25}


def test_effects_that_a_fight_has_held_can_still_be_compared():
    one, other = Effect(name="Mud"), Effect(name="Mud")
    assert one.plain == other.plain
