"""How automatic fighters declare."""

from collections import Counter

import pytest

from desktop_app.core.fight import rounds
from desktop_app.core.forecast.simulation import simulate, unattended
from desktop_app.systems.three_d10 import GAME
from tests.samples import sample_fight
from tests.systems.three_d10.arena import (
    COMBAT,
    DEF_FIRST,
    INIT_FIRST,
    declared,
    does,
    fighter,
    play,
    script,
    weapon,
)

B = fighter("B")
every_tactic = pytest.mark.parametrize("tactic", COMBAT.tactics)


def choice(who, *others, **keys):
    return script([who, *(others or [B])], **keys).opening().declarations["A"]


@pytest.mark.parametrize(
    ("tactic", "first", "special"),
    [
        ("aggressive", "att", "violent_attack"),
        ("careful", "def", "careful_attack"),
        ("quick", "init", "lightning_attack"),
    ],
)
def test_each_simple_tactic_has_its_order_and_specials(tactic, first, special):
    who = fighter("A", tactic=tactic, violent_attack=3, careful_attack=3, lightning_attack=3)
    assert (choice(who).priority[0], choice(who).special) == (first, special)
    assert choice(who, rules={"specials": False}).special is None


@every_tactic
def test_targets_are_spread(tactic):
    fighters = [fighter(f"A{number}", tactic=tactic) for number in range(5)] + [B, fighter("B2")]
    declarations = script(fighters).opening().declarations
    assert Counter(declarations[f"A{number}"].targets for number in range(5)) == {("B",): 3, ("B2",): 2}


@every_tactic
@pytest.mark.parametrize(
    ("condition", "action"),
    [
        ("prone", "stand_up"),
        ("disarmed", "pick_up"),
        ("bound", "break_free"),
        ("surprised", "wait"),
        ("distant", "close_in"),
    ],
)
def test_recovering_comes_first(tactic, condition, action):
    assert choice(fighter("A", tactic=tactic, conditions=[condition])).action == action


@pytest.mark.parametrize(
    ("held", "condition", "drawn"),
    [("sword", "bound", 2), ("sarissa", "closed_in", 2), ("sword", "distant", 1)],
)
def test_a_spare_weapon_is_drawn_when_the_one_in_hand_is_of_no_use(held, condition, drawn):
    declaration = choice(fighter("A", held, "bow", "dagger", tactic="aggressive", conditions=[condition]))
    assert (declaration.action, declaration.weapon) == ("draw", drawn)


@every_tactic
def test_distance_is_respected(tactic):
    far = fighter("B", conditions=["distant"])
    assert choice(fighter("A", tactic=tactic), far, fighter("B2")).targets == ("B2",)
    assert choice(fighter("A", tactic=tactic), far).towards == "B"
    assert choice(fighter("A", "bow", tactic=tactic), far).targets == ("B",)


@every_tactic
def test_the_better_defence_is_chosen_but_no_parry_after_a_charge(tactic):
    shielded = fighter("A", tactic=tactic, shield="targe", health=99)
    assert choice(shielded).defence == "parry"
    assert choice(fighter("A", weapon(parry=-3), tactic=tactic)).defence == "dodge"
    charge = {"B": does("A")}
    fight = play([shielded, fighter("B", "horn", health=99)], charge, charge).fight
    assert fight.previous["A"].defence == "dodge"


def test_a_multiple_attack_needs_a_second_foe():
    who = fighter("A", tactic="aggressive", blades=8, multiple_attack=4)
    assert choice(who, B, fighter("B2")).targets == ("B", "B2")
    assert choice(who).special is None


def test_the_best_reply_sees_nothing_of_this_pass():
    fight = declared([fighter("A", tactic="best_reply"), B], {"B": does("A")})
    replies = set()
    for order in (INIT_FIRST, DEF_FIRST):
        fight.declarations["B"] = fight.declarations["B"]._replace(priority=order)
        fight.overruled = (("B", order[0], "", 30),)
        replies.add(COMBAT.tactics["best_reply"].declare(fight, fight.fighters["A"]))
    assert len(replies) == 1


def test_the_best_reply_answers_last_pass():
    def reply(order):
        killers = [
            fighter(name, weapon(damage=30), tactic=tactic)
            for name, tactic in (("A", "best_reply"), ("B", ""))
        ]
        fight = declared(killers, {"B": does("A", priority=order)}, rules={"specials": False})
        fight.previous = fight.declarations
        return rounds.suggest(COMBAT, fight, fight.fighters["A"]).priority

    assert reply(("att", "def", "init")) != reply(("def", "init", "att"))


@pytest.mark.parametrize("tactic", ["aggressive", "careful", "quick"])
def test_the_best_reply_beats_a_simple_tactic_in_a_mirror_duel(tactic):
    twins = [fighter(name, "courtaud", tactic=own) for name, own in (("A", "best_reply"), ("B", tactic))]
    wins = simulate(COMBAT, script(twins).opening(), 0, range(200)).wins
    assert wins["A"] > wins["B"]


@pytest.mark.parametrize("index", [0, 1])
def test_the_heroes_usually_win_the_samples_in_a_few_passes_but_can_lose_someone(index):
    fight, fights = sample_fight(GAME, index), 150
    tally = simulate(COMBAT, unattended(COMBAT, fight), 0, range(fights))
    assert tally.wins["Heroes"] > 0.75 * fights
    assert sum(tally.lengths[passes] for passes in range(3, 7)) > 0.8 * fights
    falls = [tally.falls[each.id] / fights for each in fight.fighters.values() if each.hero]
    assert 0.2 < max(falls) < 0.8
