"""What must count once, or for one weapon only."""

import pytest

from desktop_app.core.fight import rounds
from desktop_app.systems import load_game
from tests.systems.skirmish import WAITS, Stage, foe, hero, terms

STAGE = Stage(load_game("indecises"))
BONUS = {"do": "status", "fighter": "Bob", "key": "bonus", "value": 40}


def knocks_out(name):
    dice = {"initiative": 5, "attack:1": 90}
    return {name: {"targets": ["Bob"], "manner": "knock_out", "once": True, "dice": dice}}


@pytest.mark.parametrize("order", [1, -1])
def test_a_bonus_serves_the_attack_and_not_the_vitality_test_of_the_same_instant(order):
    dice = {"initiative": 5, "attack:1": 10, "defence:Ann:1": 10, "resist:Ann:1": 30}
    declared = knocks_out("Ann") | {"Bob": {"targets": ["Ann"], "once": True, "dice": dice}}
    played = STAGE.play([hero(), foe()][::order], declared, rulings=[BONUS])
    by_ann, by_bob = (0, 1)[::order]
    assert terms(played, "Attack", by_bob)["Earlier defence"] == 40
    assert "Earlier defence" not in terms(played, "Vitality", by_ann)


def test_a_bonus_serves_one_of_two_vitality_tests():
    dice = {"initiative": 1, "defence:Ann:1": 10, "defence:Cat:1": 10, "resist:Ann:1": 50, "resist:Cat:1": 50}
    declared = knocks_out("Ann") | knocks_out("Cat") | {"Bob": WAITS | {"dice": dice}}
    played = STAGE.play([hero(), hero("Cat"), foe()], declared, rulings=[BONUS])
    assert [terms(played, "Vitality", blow).get("Earlier defence") for blow in (0, 1)] == [40, None]


def test_two_pistols_of_one_name_each_have_their_shots():
    pistol = {"name": "Pistol", "missile": True, "shots": 1}
    shots = [{"Ann": {"targets": ["Bob"], "weapon": place, "dice": {"attack:1": 2}}} for place in (0, 1)]
    cast = [hero(weapons=[pistol] * 2, action_points=1), foe()]
    assert len(STAGE.blows(cast, *shots)) == 1


def test_a_winner_keeps_its_weapon_in_hand():
    fight = STAGE.declared([hero(weapons=["rapier"], tactic="careful"), foe()], {"Bob": WAITS})
    fight.give("Bob", "out")
    rounds.declare_all(STAGE.game.combat, fight)
    assert str(STAGE.game.combat.caption(fight, fight.fighters["Ann"])) == "Rapier"
