from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.rulings import Overrule
from desktop_app.core.play import moves
from tests.playing import Evening
from tests.systems.bloodlust.arena import (
    GAME,
    IDLE,
    MISS,
    attack,
    declared,
    duel,
    god,
    person,
    play,
    script,
)

COMBAT = GAME.combat
PAIR = [person("A"), person("B")]


@pytest.mark.parametrize(
    ("mine", "more", "rule"),
    [
        (attack("shot"), {}, "needs a missile weapon"),
        (attack(weapon=1), {"weapons": ["mace", "bow"]}, "Bow can only shoot"),
        (attack(weapon=7), {}, "unknown"),
        (attack("shot", second_option="parry"), {"weapons": ["sling"]}, "a shooter has no other option"),
        (attack("quick", second_option="brutal"), {}, "the same option"),
        (attack(second_option="parry"), {"weapons": ["two_handed_axe"]}, "takes both hands"),
        (attack(second_option="parry", second_weapon=0), {}, "in the main hand"),
        (attack(combination="dodge"), {}, "Offensive combination"),
        (
            attack(weapon="fist", combination="dodge"),
            {"god_weapon": god("Stick", "offensive_combination")},
            "Offensive",
        ),
        (attack(move="charge"), {}, "lance"),
        (attack(targets=["A"]), {}, "itself"),
        (attack(targets=["B", "B"]), {}, "one opponent"),
    ],
)
def test_an_illegal_declaration_is_refused_by_its_rule(mine, more, rule):
    with pytest.raises(Refusal, match=rule):
        duel(mine, a=more)


def test_a_crossbow_shoots_every_third_turn():
    people = [person("A", weapons=["crossbow"]), person("B")]
    shoot, wait = {"A": attack("shot"), "B": IDLE}, {"A": IDLE, "B": IDLE}
    assert [len(turn["blows"]) for turn in play(people, shoot, wait, wait, shoot).rounds] == [1, 0, 0, 1]
    with pytest.raises(Refusal, match="being reloaded"):
        play(people, shoot, wait, shoot)


def test_a_charge_is_not_carried_over_to_the_next_turn():
    fight = play([person("A", weapons=["lance"]), person("B")], {"A": attack(move="charge"), "B": IDLE}).fight
    rounds.declare_all(COMBAT, fight)
    assert fight.declarations["A"].move == "stay"


def test_a_move_closes_the_distance():
    far = [{"do": "condition", "fighter": "B", "condition": "distant"}]
    with pytest.raises(Refusal, match="at a distance"):
        duel(attack(), rulings=far)
    assert duel({"option": "dodge", "move": "move"}, rulings=far)["after"]["B"]["conditions"] == []


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("weapon", 2, {"option": "shot", "weapon": 2}),
        ("option", "shot", {"option": "shot", "weapon": 2}),
        ("second_weapon", 1, {"option": "quick", "second_option": "quick", "second_weapon": 1}),
    ],
)
def test_the_rest_of_a_row_follows_the_field_that_was_set(key, value, expected):
    fight = declared(
        [person("A", weapons=["mace", "dagger", "bow"]), person("B")], {"A": attack("quick"), "B": IDLE}
    )
    fighter = fight.fighters["A"]
    result = COMBAT.make_legal(
        fight, fighter, COMBAT.amend(fight, fighter, fight.declarations["A"], key, value)
    )
    assert {key: getattr(result, key) for key in expected} == expected


def tactic(name, fight):
    return COMBAT.tactics[name].declare(fight, fight.fighters["A"]._replace(tactic=name))


def test_an_aggressive_fighter_answers_last_turns_option():
    feinter = person("A", skills={"feint": 45})
    after = {
        theirs: tactic(
            "aggressive", play([feinter, person("B")], {"A": IDLE, "B": attack(theirs)}).fight
        ).option
        for theirs in ("brutal", "feint")
    }
    assert after == {"brutal": "feint", "feint": "brutal"}


@pytest.mark.parametrize(("wounds", "defends"), [(11, False), (12, True)])
def test_a_careful_fighter_defends_once_half_its_health_is_gone(wounds, defends):
    fight = play([person("A", wounds=wounds), person("B")], {"A": attack(), "B": attack()}).fight
    assert (tactic("careful", fight).option in ("parry", "dodge")) is defends


@pytest.mark.parametrize(("theirs", "shoots"), [(IDLE, True), (attack(), False)])
def test_an_archer_draws_a_blade_when_pressed(theirs, shoots):
    fight = play(
        [person("A", weapons=["bow", "mace"]), person("B")], {"A": attack("shot"), "B": theirs}
    ).fight
    assert tactic("aggressive", fight).weapon == (0 if shoots else 1)


def at_the_table(people, declarations):
    evening = Evening(GAME, declared(people, declarations))
    evening.do(moves.advance, whole=True)
    return evening


def test_the_defender_chooses_before_the_attack_is_rolled():
    people = [person("A"), person("A2"), person("B")]
    evening = at_the_table(
        people, {"A": attack("quick"), "A2": attack(), "B": {"option": "dodge", "targets": ["A"]}}
    )
    for name, purpose, reply in [
        ("B", "guard:A", "1"),
        ("A", "attack", 5),
        ("B", "dodge", 6),
        ("A2", "attack", 7),
    ]:
        assert [question.key for question in evening.open] == [(name, purpose, 0)]
        evening.type_dice(name, reply)
    assert (evening.fight.round, evening.named("B").wounds) == (2, 11)


def test_a_corrected_die_keeps_the_others():
    evening = at_the_table(PAIR, {"A": attack("quick"), "B": attack()})
    evening.type_dice("A", 4)
    evening.type_dice("B", 7)
    evening.do(moves.correct, 1, ("A", "attack", 0), 9)
    assert [fighter.wounds for fighter in evening.fight.fighters.values()] == [11, 9]


def test_a_change_of_initiative_does_not_give_back_a_spent_defence():
    people = [person("A"), person("A2"), person("B")]
    guard = {"option": "dodge", "targets": ["A"], "guard": "stack"}
    evening = at_the_table(people, {"A": attack("quick"), "A2": attack(), "B": guard})
    evening.type_dice("A", MISS)
    evening.rule(Overrule(fighter="B", score="init", value=30))
    evening.type_dice("A2", 7)
    assert evening.named("B").wounds == 11


def test_slowing_an_opponent_in_mid_turn_gives_a_very_high_initiative_its_attack():
    people = [person("A", stats={"speed": 20}), person("B", stats={"speed": 11})]
    evening = at_the_table(people, {"A": attack(), "B": IDLE})
    evening.rule(Overrule(fighter="B", score="init", value=10))
    assert [slot.rank for slot in evening.fight.agenda] == [20, 15]


def test_a_shooter_who_changes_its_mind_does_not_strike_as_well():
    evening = at_the_table([person("A", weapons=["bow"]), person("B")], {"A": attack("shot"), "B": attack()})
    evening.type_dice("A", MISS)
    evening.do(moves.declare, "A", evening.fight.declarations["A"]._replace(option="quick"))
    evening.resolve()
    assert [entry.actors[0] for entry in evening.log if entry.kind == "blow"] == ["A", "B"]


def test_the_table_of_options_shows_the_cell_in_play():
    fight = declared(PAIR, {"A": attack("quick"), "B": {"option": "parry"}})
    rounds.begin(COMBAT, fight)
    rounds.enter(COMBAT, fight, SeededTable(Random(0)))
    assert COMBAT.lookup_table(fight).blocks[0].highlight == (2, 5)


def test_the_row_shows_what_to_roll_under_next():
    evening = at_the_table(PAIR, {"A": attack(second_option="normal"), "B": IDLE})
    shown = []
    for _ in range(2):
        shown.append(str(COMBAT.figures(evening.fight, evening.named("A"))[1]))
        evening.type_dice("A", MISS)
    assert shown == ["45%", "20%"]


def test_a_player_is_asked_about_defences_from_the_first_turn():
    assert script(PAIR).opening().declarations["A"].guard == "ask"


def test_no_cell_is_lit_while_a_shot_is_awaited():
    people = [person("A", weapons=["bow"]), person("A2"), person("B")]
    fight = declared(people, {"A": {"option": "shot"}, "A2": {}, "B": {"targets": ["A2"]}})
    table = SeededTable(Random(0))
    rounds.begin(COMBAT, fight)
    rounds.enter(COMBAT, fight, table)
    assert COMBAT.lookup_table(fight).blocks[0].highlight is None
    rounds.act(COMBAT, fight, table)
    assert COMBAT.lookup_table(fight).blocks[0].highlight == (1, 2)
