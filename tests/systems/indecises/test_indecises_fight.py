import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import Redeclare
from desktop_app.core.play import moves
from desktop_app.systems.indecises import GAME
from tests.playing import Evening
from tests.systems.skirmish import WAITS, Stage, chances, foe, hero, terms

stage = Stage(GAME)
FACES = (1, 10, 35, 65, 88, 98, 100)  # for each grade at level 2, with no modifier


def turn(*pairs, bob=WAITS, location=5, resist=None, **ann):
    """Ann acts first, and attacks Bob with these grades against those."""
    mine, theirs = {"initiative": 10}, {"initiative": 1, "resist:Ann:1": resist, **bob.get("dice", {})}
    for number, (attack, defence) in enumerate(pairs, 1):
        mine |= {f"attack:{number}": FACES[attack], f"location:{number}": location}
        theirs[f"defence:Ann:{number}"] = FACES[defence]
    return {
        "Ann": {"targets": ["Bob"], "once": len(pairs) == 1, "dice": mine, **ann},
        "Bob": bob | {"dice": theirs},
    }


def modifiers(played, label, index=0):
    return {
        name: amount for name, amount in terms(played, label, index).items() if name not in ("d100", "d10")
    }


def test_the_order_is_d10_and_deftness():
    played = stage.play([hero(stats={"deftness": 5}), foe()], turn((2, 2)))
    assert [scores["init"] for scores in played.rounds[0]["scores"].values()] == [15, 3]


def test_two_action_points_are_two_attacks_and_steps_add_up():
    [played] = stage.play([hero(), foe()], turn((3, 2), (4, 2))).rounds
    assert ([blow["damage"] for blow in played["blows"]], played["after"]["Bob"]["wounds"]) == ([1, 2], 3)


def test_the_second_attack_may_go_to_another_foe():
    blows = stage.blows([hero(), foe(), foe("Cid")], turn((2, 2), (2, 2), targets=["Bob", "Cid"]))
    assert [blow["at"] for blow in blows] == ["Bob", "Cid"]


@pytest.mark.parametrize(
    ("weapon", "level"), [("maul", 5), ("rapier", 3), ({"name": "Insult", "characteristic": "Bagout"}, 6)]
)
def test_a_weapon_names_its_characteristic(weapon, level):
    cast = [
        hero(stats={"power": 5, "deftness": 3, "patter": 6}, skills={"duellist": 5}, weapons=[weapon]),
        foe(),
    ]
    scores = stage.play(cast, turn((2, 2))).rounds[0]["scores"]["Ann"]
    assert (
        scores["attack_level"],
        scores["attack_bonus"],
        scores["defence_level"],
        scores["defence_bonus"],
    ) == (level, 5, 3, 0)


@pytest.mark.parametrize(("wounds", "pair"), [(5, (3, 1)), (0, (6, 0))])
def test_six_steps_or_a_100_against_a_1_is_a_coma(wounds, pair):
    assert {"coma", "out"} == stage.play([hero(), foe(wounds=wounds)], turn(pair)).fight.fighters[
        "Bob"
    ].conditions


def test_each_step_beyond_the_second_gives_minus_5_to_every_test():
    played = stage.play([hero(wounds=4), foe(wounds=2)], turn((4, 2), (3, 3)))
    assert modifiers(played, "Attack") == {"Wounds": -10}
    assert (modifiers(played, "Defence"), modifiers(played, "Defence", 1)) == ({}, {"Wounds": -5})


def test_the_greater_bonus_of_two_defences_goes_to_the_next_attack_only():
    bob = {"targets": ["Ann"], "dice": {"attack:1": 20, "attack:2": 20}}
    played = stage.play([hero(), foe()], turn((1, 5), (1, 3), bob=bob))
    assert modifiers(played, "Defence", 1) == {}
    assert (modifiers(played, "Attack", 2), modifiers(played, "Attack", 3)) == ({"Earlier defence": 30}, {})


def test_the_bonus_lasts_into_the_next_turn():
    played = stage.play([hero(), foe()], turn((0, 6)), {})
    assert played.rounds[1]["after"]["Bob"]["bonus"] == 50


def test_ties_spend_all_their_points_at_the_same_instant():
    declared = turn(
        (6, 0), (2, 2), bob={"targets": ["Ann"], "dice": {"initiative": 10, "attack:1": 30, "attack:2": 30}}
    )
    played = stage.play([hero(), foe()], declared)
    assert [blow["by"] for blow in played.rounds[0]["blows"]] == ["Ann", "Bob", "Bob"]
    assert "Wounds" not in modifiers(played, "Attack", 2)


def test_in_a_tie_a_bonus_just_earned_is_not_lost_to_the_attack_of_the_same_instant():
    declared = turn((1, 5), bob={"targets": ["Ann"], "once": True, "dice": {"initiative": 10}})
    assert stage.play([hero(), foe()], declared).rounds[0]["after"]["Bob"]["bonus"] == 30


@pytest.mark.parametrize(
    ("pair", "die", "place"),
    [((3, 2), 3, "elsewhere"), ((3, 1), 3, "same_part"), ((3, 1), 6, "exact"), ((4, 1), 1, "exact")],
)
def test_location_is_a_d10_with_the_cells_bonus_or_the_attackers_choice(pair, die, place):
    assert stage.blows([hero(), foe()], turn(pair, location=die))[0]["place"] == place


def test_the_place_is_told_in_the_log():
    log = stage.play([hero(), foe()], turn((4, 1), spot="Left nostril")).log
    assert "Left nostril, spot on." in next(str(entry.text) for entry in log if entry.kind == LogKind.BLOW)


def test_surprise_changes_the_figures_and_takes_no_action_away():
    played = stage.play([hero(), foe(conditions=["surprised"])], turn((3, 2), bob={"targets": ["Ann"]}))
    assert [modifiers(played, label) for label in ("Attack", "Defence", "Location")] == [
        {"Surprise": 10},
        {"Surprise": -10},
        {"Surprise": 2},
    ]
    assert played.rounds[0]["blows"][-1]["by"] == "Bob"


def test_surprise_counts_for_the_first_attack_only():
    dice = {"initiative": 10, "attack:1": 2, "attack:2": 55}
    declared = turn((1, 2), (3, 3), dice=dice)
    declared["Bob"]["dice"]["defence:Ann:2"] = 60
    second = stage.blows([hero(stats={"deftness": 4}), foe(conditions=["surprised"])], declared)[1]
    assert (second["attack"], second["defence"], second["damage"]) == (3, 3, 0)


@pytest.mark.parametrize(("die", "surprises"), [(10, [True, False, True]), (9, [True, False, False])])
def test_another_attacker_has_the_surprise_only_at_the_same_instant(die, surprises):
    cast = [hero(), hero("Eve", conditions=["prone"]), foe(conditions=["surprised"], coma_steps=30)]
    played = stage.play(
        cast,
        turn((2, 2), (2, 2)) | {"Eve": {"targets": ["Bob"], "dice": {"initiative": die, "attack:1": 50}}},
    )
    assert ["Surprise" in modifiers(played, "Attack", index) for index in range(3)] == surprises


def test_on_the_ground():
    played = stage.play(
        [hero(conditions=["prone"]), foe(conditions=["prone"])], turn((3, 2), stands_up=False)
    )
    assert modifiers(played, "Attack") == modifiers(played, "Defence") == {"On the ground": -10}
    assert modifiers(played, "Location") == {"Target on the ground": 2}


def test_standing_up_costs_a_point():
    played = stage.play([hero(conditions=["prone"]), foe()], turn((2, 2), (2, 2)))
    assert (len(played.rounds[0]["blows"]), modifiers(played, "Attack")) == (1, {})


def test_three_foes_at_most_attack_one_fighter_unless_the_gm_allows_more():
    names = ("Cid", "Dan", "Eve")
    cast, declared = (
        [hero(), *map(hero, names), foe()],
        turn((3, 3)) | {name: {"targets": ["Bob"], "dice": {"initiative": 1}} for name in names},
    )
    with pytest.raises(Refusal, match="three foes already attack Bob"):
        stage.play(cast, declared)
    assert modifiers(stage.play(cast, declared, scene={"crowding": True}), "Defence") == {"Several foes": -30}


def test_a_fourth_automatic_foe_waits():
    fight = stage.declared([hero(), *(foe(name, tactic="aggressive") for name in "BCDE")], {})
    assert [fight.declarations[name].action for name in "BCDE"] == ["attack", "attack", "attack", "wait"]


def test_a_fast_moving_target():
    assert modifiers(stage.play([hero(), foe(conditions=["moving"])], turn((2, 2))), "Attack") == {
        "Moving target": -10
    }


def test_an_aimed_shot_costs_one_more_point():
    played = stage.play(
        [hero(weapons=[{"name": "Bow", "missile": True}]), foe()], turn((2, 2), (2, 2), manner="aimed")
    )
    assert len(played.rounds[0]["blows"]) == 1
    assert (modifiers(played, "Attack"), modifiers(played, "Location")) == (
        {"Aimed shot": 20},
        {"Aimed shot": 4},
    )


def test_a_shot_is_dodged_only_if_the_gm_allows():
    cast, declared = [hero(weapons=["pistol"]), foe()], turn((3, 5))
    assert [
        stage.blows(cast, declared, scene={"shots_defended": allowed})[0]["damage"]
        for allowed in (True, False)
    ] == [0, 2]


def test_le_bourpif_has_two_shots_and_then_takes_a_point_to_reload():
    played = stage.play([hero(weapons=["bourpif"]), foe()], *[turn((2, 2), (2, 2))] * 2)
    assert [len(one["blows"]) for one in played.rounds] == [2, 1]
    assert modifiers(played, "Attack") == {"Le Bourpif": 5}


@pytest.mark.parametrize(("resist", "conditions"), [(63, {"knocked_out", "out"}), (64, set())])
def test_knocking_out_deals_no_wound_and_is_resisted_by_grade_3_at_minus_10(resist, conditions):
    bob = stage.play([hero(), foe()], turn((4, 2), manner="knock_out", resist=resist)).fight.fighters["Bob"]
    assert (bob.wounds, bob.conditions) == (0, conditions)


def test_rogues_art_helps_to_knock_out_on_top_of_surprise():
    played = stage.play(
        [hero(skills={"roguery": 5}), foe(conditions=["surprised"])], turn((2, 2), manner="knock_out")
    )
    assert modifiers(played, "Attack") == {"Surprise": 10, "Rogue's Art": 10}
    assert modifiers(played, "Location") == {"Surprise": 2, "Rogue's Art": 2}


def test_le_bourpif_puts_the_first_hit_where_its_bearer_likes():
    [played] = stage.play(
        [hero(weapons=["bourpif"]), foe()], turn((3, 2), (3, 2), power=True, location=1)
    ).rounds
    assert ([blow["place"] for blow in played["blows"]], played["after"]["Ann"]["uses_left"]) == (
        ["exact", "elsewhere"],
        2,
    )


def test_fenlabiz_gives_one_more_action_for_a_minute():
    three = [(2, 2)] * 3
    played = stage.play([hero(weapons=["fenlabiz"]), foe()], turn(*three, power=True), *[turn(*three)] * 10)
    assert [len(one["blows"]) for one in played.rounds] == [3] * 10 + [2]


def test_a_legendary_weapon_works_only_in_hand():
    cast, three = [hero(weapons=["fenlabiz"]), foe()], [(3, 2)] + [(2, 2)] * 2
    played = stage.play(cast, turn(*three, power=True), turn(*three, weapon=1))
    assert (modifiers(played, "Location"), modifiers(played, "Location", 3)) == ({"Fenlabiz": 1}, {})
    assert len(played.rounds[1]["blows"]) == 2


def test_tabasse_raises_might_to_3_and_adds_a_step_and_the_sheet_counts_it():
    played = stage.play([hero(weapons=["tabasse"], stats={"power": 1}), foe()], turn((3, 2), power=True))
    assert (played.rounds[0]["scores"]["Ann"]["attack_level"], played.rounds[0]["blows"][0]["damage"]) == (
        3,
        3,
    )
    ann = played.fight.fighters["Ann"]
    assert GAME.combat.aftermath(played.fight, ann, ann.sheet, {}).powers[0].used == 1
    assert not played.fight.previous["Ann"].power


def test_a_power_has_three_uses_a_day():
    ann = hero(weapons=["fenlabiz"], powers=[{"weapon": "Fenlabiz", "used": 2}])
    with pytest.raises(Refusal, match="round 2: Ann: Fenlabiz has no use left today"):
        stage.play([ann, foe()], *[turn((2, 2), power=True)] * 2)


def test_the_matrix_shows_the_cell_in_play():
    panel = GAME.combat.lookup_table(stage.play([hero(), foe()], turn((2, 2), (4, 2))).fight)
    row, column = panel.blocks[0].highlight
    assert str(panel.blocks[0].rows[row][column]) == "W2"
    assert str(panel.blocks[1].text).endswith("against Bob, “Si ça se trouve, ça passe”: W2 L+2")


def test_a_change_of_mind_between_two_attacks_keeps_the_points_spent():
    fight = stage.declared(
        [hero(), foe(), foe("Cid")],
        turn((2, 2), (2, 2)),
        rulings=[{"do": "overrule", "fighter": "Ann", "score": "init", "value": 50}],
    )
    evening = Evening(GAME, fight)
    evening.type_dice("Ann", 5)
    evening.do(moves.advance, whole=False)
    evening.type_dice("Ann", 1)
    evening.rule(Redeclare(fighter="Ann", declaration=fight.declarations["Ann"]._replace(targets=("Cid",))))
    evening.resolve()
    assert [entry.actors[1] for entry in evening.log if entry.kind == LogKind.BLOW] == ["Bob", "Cid"]


def test_the_odds_agree_with_simulation():
    cast = [hero(weapons=["tabasse"], conditions=["prone"]), foe(wounds=2, conditions=["surprised"])]
    fight = stage.declared(cast, turn((2, 2), power=True))
    odds = chances(GAME.combat.odds(fight, fight.fighters["Ann"]))
    blows = [blow for blow, _ in stage.simulate(fight, 1500)]
    assert sum(odds.values()) == pytest.approx(1)
    assert odds["Coma"] == pytest.approx(sum(blow["damage"] >= 4 for blow in blows) / 1500, abs=0.03)
    assert odds["3 wound steps"] == pytest.approx(sum(blow["damage"] == 3 for blow in blows) / 1500, abs=0.03)
    assert odds["Defended, with a bonus"] == pytest.approx(
        sum(blow["defence_bonus"] > 0 for blow in blows) / 1500, abs=0.02
    )


def test_the_odds_of_a_knock_out_agree_with_simulation():
    fight = stage.declared([hero(skills={"roguery": 5}), foe()], turn((2, 2), manner="knock_out"))
    felled = sum(blow["effect"] == "knock_out" for blow, _ in stage.simulate(fight, 1000))
    assert chances(GAME.combat.odds(fight, fight.fighters["Ann"]))["Knocked out"] == pytest.approx(
        felled / 1000, abs=0.04
    )


@pytest.mark.parametrize(("tactic", "power"), [("", False), ("aggressive", True)])
def test_a_tactic_uses_a_power_but_a_player_must_ask_for_it(tactic, power):
    fight = stage.script([hero(weapons=["fenlabiz"], tactic=tactic), foe()]).opening()
    assert fight.declarations["Ann"].power is power


@pytest.mark.parametrize(
    ("weapons", "conditions", "used"),
    [(["pistol", "dagger"], ["distant"], 0), (["pistol", "dagger"], [], 1), (["pistol"], [], 0)],
)
def test_a_tactic_draws_a_blade_once_caught_rather_than_reload(weapons, conditions, used):
    gunner = hero(weapons=weapons, tactic="aggressive", conditions=conditions)
    assert stage.script([gunner, foe()]).opening().declarations["Ann"].weapon == used


def test_an_effect_may_give_an_action_point():
    assert len(stage.blows([hero(abilities=["hasted"]), foe()], turn(*[(2, 2)] * 3))) == 3


def test_a_knock_out_takes_no_damage_from_effects_and_may_be_resisted_by_one():
    ann = hero(abilities=[{"name": "Brute", "adds": {"damage": 2}}])
    bob = foe(abilities=[{"name": "Hard head", "adds": {"resist": 1}}])
    [blow] = stage.blows([ann, bob], turn((4, 2), manner="knock_out", resist=63))
    assert (blow["damage"], blow["effect"]) == (0, None)


def test_the_odds_of_a_whole_turn_agree_with_simulation():
    cast = [
        hero(weapons=["tabasse"], conditions=["prone"], wounds=3),
        foe(conditions=["surprised"], wounds=1),
    ]
    declared = {
        "Ann": {"targets": ["Bob"], "power": True},
        "Bob": {"targets": ["Ann"], "manner": "knock_out"},
    }
    fight = stage.declared(cast, declared)
    ends = [played for _, played in stage.simulate(fight, 2000)]
    for key, odds in GAME.combat.duel_odds(fight).items():
        assert odds["falls"] == pytest.approx(
            sum(not end.fighters[key].present for end in ends) / 2000, abs=0.03
        )
