import pytest

from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import Overrule, SetWounds
from desktop_app.core.play.recap import carried_over_warning, recap, story_lines
from desktop_app.core.play.rows import Selection
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening


def recap_of(evening, fighter_id):
    return recap(evening.combat, evening.play, evening.log, fighter_id)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_blow_has_its_instant_and_dice_and_every_fighter_its_recap(system):
    evening = Evening(load_game(system))
    before = evening.fight.fighters
    evening.resolve()
    blows = [entry for entry in evening.log if entry.kind == LogKind.BLOW]
    assert blows
    assert all(blow.rank is not None and blow.rolls[0].fighter == blow.actors[0] for blow in blows)
    for key, fighter in evening.fight.fighters.items():
        told = recap_of(evening, key)
        assert told.lost == fighter.wounds - before[key].wounds
        for blow in blows:
            assert blow.actors[0] != key or before[blow.actors[1]].name in str(told.did[0])


def test_a_reroll_is_one_die_and_a_fall_is_told_once(evening):
    evening.rule(SetWounds(fighter="Cur", wounds=199))
    evening.type_dice("Ann", 10, 9, 1, "push", 9, 6)
    evening.resolve()
    blow = next(entry for entry in evening.log if entry.felled)
    assert [roll.faces for roll in blow.rolls] == [(10, 9), (9,), (1, 6)]
    assert "Cur is out." in evening.texts()
    assert "Cur is out." not in [str(entry.text) for entry in story_lines(evening.log)]
    assert str(recap_of(evening, blow.actors[0]).did[0]) == "felled Cur"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_wait_is_flagged_only_once_it_is_carried_over(system):
    def warning():
        return carried_over_warning(evening.combat, evening.fight, evening.fight.fighters["f1"])

    evening = Evening(load_game(system))
    evening.rule(*(Overrule(fighter=key, score="damage", value=0) for key in evening.fight.fighters))
    for field in evening.combat.declaration_form(evening.fight, evening.fight.fighters["f1"]):
        for idle in {"wait", "none"} & {option.id for option in getattr(field, "options", ())}:
            evening.amend("f1", field.key, idle)
    assert warning() is None
    evening.resolve()
    assert str(warning().label) == "still waiting"


def test_rows_are_selected_as_in_any_list():
    selection = Selection()
    selection.visit("b")
    selection.extend("d", "abcde")
    assert selection.around("c") == ["b", "c", "d"]
    selection.extend("a", "abcde")
    selection.toggle("e")
    assert (selection.current, selection.several) == ("e", ["a", "b", "e"])
    selection.toggle("e")
    assert (selection.current, selection.around("e")) == ("b", ["e"])
    selection.visit("c")
    selection.toggle("c")
    assert (selection.current, selection.several) == ("c", [])
