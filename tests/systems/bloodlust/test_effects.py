from itertools import product

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import Table
from desktop_app.core.fight import rounds
from desktop_app.systems.bloodlust.gear import Effect
from tests.systems.bloodlust.arena import (
    GAME,
    IDLE,
    MISS,
    attack,
    blows_by,
    declared,
    duel,
    first_blow,
    god,
    person,
    play,
    script,
)

COMBAT = GAME.combat
FAST = {"stats": {"speed": 12}}


def able(**effect):
    return {"abilities": [{"name": "Gift", **effect}]}


def giving(margin=1, wound=False, **effect):
    return {
        "name": "Touch",
        "on_hit": {"margin": margin, "wound": wound, "rounds": 1, "gives": {"name": "Hex", **effect}},
    }


def test_each_score_takes_its_term():
    turn = duel(
        attack("normal", 4),
        {"option": "dodge", "dice": {"dodge": MISS}},
        able(adds={"init": 3, "attack": 7, "damage": 2}),
        able(adds={"defence": -9}),
    )
    [blow] = turn["blows"]
    assert (blow["initiative"], blow["chance"], blow["defences"][0]["chance"], blow["damage"]) == (
        13,
        47,
        41,
        8,
    )


@pytest.mark.parametrize(("added", "taken", "damage"), [(3, 0, 1), (0, 2, 2), (10, -3, 5), (3, -3, 0)])
def test_damage_counts_before_armour_and_taken_after_it(added, taken, damage):
    armoured = able(adds={"taken": taken}) | {"armour": "mail"}
    assert first_blow(attack("normal", 4), a=able(adds={"damage": added}), b=armoured)["damage"] == damage


@pytest.mark.parametrize(
    ("word", "bearer", "holds"),
    [
        ("wounded", {"wounds": 12}, True),
        ("wounded", {"wounds": 11}, False),
        ("melee", {}, True),
        ("shooting", {}, False),
        ("against:Beast", {}, True),
        ("against:undead", {}, False),
        ("mounted", {"mount": {"animal": "horse", "ridden": True}}, True),
        ("mounted", {}, False),
        ("charging", {}, False),
    ],
)
def test_an_effect_counts_only_when_its_words_hold(word, bearer, holds):
    blow = first_blow(attack(), a=able(when=[word], adds={"attack": 5}) | bearer, b={"tags": ["beast"]})
    assert blow["chance"] == 70 + 5 * holds


def test_two_on_one_gang_up_and_the_one_is_outnumbered():
    people = [
        person("A", abilities=["pack_hunter"]),
        person("A2"),
        person("B", abilities=["back_to_the_wall"]),
    ]
    dodge = {"option": "dodge", "targets": ["A"], "guard": "stack", "dice": {"dodge": MISS}}
    for ally, chances in ((attack(), (55, 65)), (IDLE, (40, 50))):
        [blow] = blows_by(play(people, {"A": attack("normal", 4), "A2": ally, "B": dodge}).rounds[0])
        assert (blow["chance"], blow["defences"][0]["chance"]) == chances


@pytest.mark.parametrize(("roll", "given"), [(51, ["Hex"]), (52, [])])
def test_the_margin_is_the_chance_less_the_roll_plus_one(roll, given):
    turn = duel(attack("normal", roll), a={"abilities": [giving(20)]})
    assert turn["after"]["B"]["effects"] == given


@pytest.mark.parametrize(("faces", "given"), [((MISS, 4), ["Poisoned"]), ((4, MISS), [])])
def test_with_two_weapons_only_the_venomous_one_poisons(faces, given):
    weapons = ["short_sword", {"name": "Fang", "effects": ["venom"]}]
    turn = duel(attack("normal", *faces, second_option="normal"), a={"weapons": weapons})
    assert turn["after"]["B"]["effects"] == given


def test_gear_counts_only_while_it_is_in_use():
    lucky = [{"name": "Luck", "adds": {"attack": 5}}]
    gear = {
        "weapons": [{"name": "Stick"}, {"name": "Pole", "hands": 2}],
        "shield": {"name": "Lid", "effects": lucky},
    }
    assert [first_blow(attack(weapon=held), a=gear)["chance"] for held in (0, 1)] == [75, 70]


def test_poison_wounds_from_the_next_turn_and_wears_off():
    people = [person("A", abilities=["venom"]), person("B")]
    played = play(people, {"A": attack("normal", 1), "B": IDLE}, *[{"A": IDLE, "B": IDLE}] * 4)
    assert [turn["after"]["B"]["health"] for turn in played.rounds] == [22, 20, 18, 16, 16]


def test_a_condition_counts_from_its_blow_but_initiative_stands():
    hexer = FAST | {"abilities": [giving(adds={"attack": -20, "init": -5})]}
    [blow] = blows_by(duel(attack("normal", 1), attack(), hexer), "B")
    assert (blow["initiative"], blow["chance"]) == (10, 30)


def test_one_who_is_stopped_loses_its_attack_and_still_defends():
    sleeper = able(no_action=True) | {"shield": "shield"}
    turn = duel(attack("normal", 1), attack(move="break_off"), b=sleeper)
    assert [(blow["by"], len(blow["defences"])) for blow in turn["blows"]] == [("A", 1)]
    assert turn["after"]["B"]["conditions"] == []


def test_an_unknown_score_is_refused_with_the_nearest():
    with pytest.raises(Refusal, match="did you mean “defence”"):
        script([person(**able(adds={"defense": 5}))])


def test_a_tactic_strikes_harder_at_a_thick_hide():
    def option(**target):
        fight = script([person("A", skills={"quick": 80, "brutal": 20}), person("B", **target)]).opening()
        return rounds.suggest(COMBAT, fight, fight.fighters["A"]._replace(tactic="aggressive")).option

    assert (option(), option(**able(adds={"taken": -10}))) == ("quick", "brutal")


def test_every_ready_effect_fights():
    assert len(Effect.builtins()) >= 20
    for key in Effect.builtins():
        assert duel(attack(), attack("normal", 1), b={"abilities": [key]})["after"]["A"]["health"] <= 24


class CoarseTable(Table):
    """No chance in these duels is above 12, so a d100's 13 stands for its 88 highest faces."""

    def __init__(self, table):
        self.table, self.weight = table, 1.0

    def face(self, fighter, purpose, sides, die=0):
        face = self.table.face(fighter, purpose, min(sides, 13), die)
        if sides == 100:
            self.weight *= 0.13 * (88 if face == 13 else 1)
        return face

    def choose(self, *question):
        return self.table.choose(*question)


def brute_force(start):
    """For A and then B: its chance to hit, its mean damage and its chance to fall."""

    def one_turn(table):
        fight, coarse = start.fork(logged=True), CoarseTable(table)
        rounds.finish_round(COMBAT, fight, coarse)
        figures = []
        for name in "AB":
            blows = [entry.facts for entry in fight.log if entry.kind == "blow" and entry.actors[0] == name]
            figures += [
                any(one["hit"] for one in blows),
                sum(one["damage"] for one in blows),
                not fight.fighters[name].present,
            ]
        return tuple(figures), coarse.weight

    outcomes = distribution(one_turn).items()
    return [
        sum(figures[place] * weight * chance for (figures, weight), chance in outcomes) for place in range(6)
    ]


def clumsy(*abilities, **more):
    """Speed 10 unless told, and 10% with a normal or a quick attack."""
    return {"skills": {"normal": 0, "quick": 0, "parry": 0}, "abilities": list(abilities), **more}


FLURRY = {"god_weapon": god("Stick", "multiple_quick_attack")}
RAGE = {"name": "Rage", "when": ["wounded"], "adds": {"attack": 2, "damage": 5, "taken": -1}}
ROT = {"name": "Rot", "when": ["wounded"], "each_round": "1d3+6"}


@pytest.mark.parametrize(
    ("option", "a", "b"),
    [
        ("normal", clumsy(giving(5, no_action=True), wounds=16, **FAST), clumsy(RAGE, wounds=8)),
        ("normal", clumsy(ROT, wounds=10), clumsy(giving(wound=True, each_round=30), ROT, wounds=15)),
        (
            "quick",
            clumsy(giving(4, True, adds={"taken": 4, "attack": -3}), **FLURRY),
            clumsy(RAGE, wounds=9, armour="leather", stats={"speed": 9}),
        ),
    ],
    ids=["sleep or rage", "the close of the turn", "a flurry that weakens"],
)
def test_odds_with_effects_equal_every_fall_of_the_dice(option, a, b):
    fight = declared(
        [person("A", **a), person("B", **b)],
        {"A": attack(option), "B": attack()},
        rules={"options": {"quick": {"normal": 0}}},
    )
    odds = COMBAT.duel_odds(fight)
    exact = [odds[name][key] for name, key in product("AB", ("hits", "mean_damage", "falls"))]
    assert exact == pytest.approx(brute_force(fight), abs=1e-9)


def test_the_advice_counts_effects():
    def advised(**mine):
        fight = declared([person("A", wounds=23, **mine), person("B")], {"A": attack(), "B": attack()})
        return COMBAT.odds(fight, fight.fighters["A"]).advised.option

    assert advised() == "dodge"
    assert advised(**able(adds={"taken": -50})) != "dodge"


def test_effects_that_combine_without_end_have_no_odds():
    hexes = [giving(margin, adds={"attack": -margin}) for margin in range(1, 60)]
    hexer = person("A", abilities=hexes, stats={"speed": 20}, **FLURRY)
    fight = declared([hexer, person("B")], {"A": attack("quick"), "B": attack()})
    assert COMBAT.odds(fight, fight.fighters["A"]) is None
    with pytest.raises(Refusal, match="too many ways"):
        COMBAT.duel_odds(fight)
