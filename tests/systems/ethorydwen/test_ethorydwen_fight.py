import pytest

from desktop_app.core.fight.log import LogKind
from desktop_app.core.play import moves
from desktop_app.systems.ethorydwen import GAME
from tests.playing import Evening
from tests.systems.skirmish import WAITS, Stage, foe, hero, terms

stage = Stage(GAME)


def fighter(weapon="bow", **more):
    stats = {"strength": 70, "perception": 50}
    return hero(stats=stats, skills={"melee": 60, "shooting": 80}, weapons=[weapon], **more)


def opposed(attack, defence=90, **more):
    return {
        "Ann": {"targets": ["Bob"], "dice": {"attack": attack}, **more},
        "Bob": WAITS | {"dice": {"defence:Ann": defence}},
    }


def test_health_is_10_and_a_fifth_of_constitution_rounded_down():
    assert stage.play([hero(stats={"constitution": 49}), foe()], {}).rounds[0]["after"]["Ann"]["health"] == 19


def test_each_weapon_has_its_group_against_agility_and_dodge():
    melee, shot = (stage.play([fighter(weapon), foe()], opposed(30)) for weapon in ("sword", "bow"))
    assert terms(melee, "Attack") == {"Mean (Strength 70, Melee 60)": 65}
    assert terms(shot, "Attack") == {"Mean (Perception 50, Shooting 80)": 65}
    assert terms(shot, "Defence") == {"Mean (Agility 40, Dodge 20)": 30}


def test_the_gm_chooses_the_groups():
    played = stage.play([fighter("sword"), foe()], opposed(30), rules={"groups": {"melee": ["melee"]}})
    assert terms(played, "Attack") == {"Melee": 60}


@pytest.mark.parametrize(("roll", "damage"), [(1, 10), (6, 8), (8, 5), (66, 0)])
def test_damage_is_half_as_much_again_on_an_intermediate_and_double_on_a_critical(roll, damage):
    assert stage.blows([fighter(), foe()], opposed(roll))[0]["damage"] == damage


@pytest.mark.parametrize(("armour", "weapon", "damage"), [("leather", 0, 4), ("mail", 0, 2), ("plate", 1, 0)])
def test_armour_takes_its_share_down_to_0(armour, weapon, damage):
    [blow] = stage.blows([fighter(), foe(armour=armour)], opposed(30, weapon=weapon))
    assert (blow["hit"], blow["damage"]) == (True, damage)


@pytest.mark.parametrize(("defence", "hit"), [(21, True), (20, False), (3, False)])
def test_the_attacker_must_win_the_opposed_roll(defence, hit):
    assert stage.blows([fighter(), foe()], opposed(55, defence))[0]["hit"] is hit


def test_an_attack_takes_a_difficulty():
    assert stage.blows([fighter(), foe()], opposed(40, difficulty="very_hard"))[0]["attack"] == "failure"


def test_the_surprised_lose_their_action_and_defend_badly():
    played = stage.play(
        [fighter(), foe(conditions=["surprised"])], opposed(30) | {"Bob": {"targets": ["Ann"]}}
    )
    assert len(played.rounds[0]["blows"]) == 1
    assert terms(played, "Defence")["Surprised"] == -30


@pytest.mark.parametrize(("perception", "blows"), [(50, ["Ann", "Bob"]), (40, ["Ann"])])
def test_the_faster_fells_first_and_ties_strike_together(perception, blows):
    declared = opposed(30) | {"Bob": {"targets": ["Ann"], "dice": {"defence:Ann": 90}}}
    [turn] = stage.play([fighter(), foe(wounds=17, stats={"perception": perception})], declared).rounds
    assert [blow["by"] for blow in turn["blows"]] == blows
    assert turn["after"]["Bob"] == {"health": 0, "conditions": ["out"], "effects": [], "inventory": {}}


def test_a_fumble_is_announced():
    log = stage.play([fighter(), foe()], opposed(70, "00")).log
    assert [str(entry.text) for entry in log if entry.kind == LogKind.ALERT] == [
        "Bob fumbles: the worst happens."
    ]


def test_two_players_type_their_dice_in_any_order():
    evening = Evening(GAME, stage.declared([fighter(), hero("Bob") | {"side": "rivals"}], opposed(30)))
    evening.do(moves.advance, whole=True)
    evening.type_dice("Bob", 90)
    evening.type_dice("Ann", 1)
    assert evening.named("Bob").wounds == 10


def test_the_odds_agree_with_simulation():
    fight = stage.declared([fighter(), foe(armour="leather", wounds=12)], opposed(30))
    [line] = (line for line in GAME.combat.odds(fight, fight.fighters["Ann"]).lines if line.current)
    blows = [blow for blow, _ in stage.simulate(fight, 2000)]
    hits, fells, damage = line.figures
    assert hits == pytest.approx(sum(blow["hit"] for blow in blows) / 2000, abs=0.03)
    assert fells == pytest.approx(sum(blow["damage"] >= 6 for blow in blows) / 2000, abs=0.02)
    assert damage == pytest.approx(sum(blow["damage"] for blow in blows) / 2000, abs=0.15)
