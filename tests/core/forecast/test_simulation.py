import copy
from dataclasses import replace
from random import Random

import pytest

from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import DISTANT, FLED, HIDDEN
from desktop_app.core.forecast.simulation import ROUND_CAP, play_out, simulate, situation, unattended
from desktop_app.systems import SYSTEMS, load_game
from tests.samples import sample_fight


@pytest.fixture(params=SYSTEMS)
def game(request):
    return load_game(request.param)


def tally(game, fight, numbers=range(8), seed=1):
    return simulate(game.combat, unattended(game.combat, fight), seed, numbers)


def foe_ids(fight):
    return [fighter.id for fighter in fight.fighters.values() if not fighter.hero]


def test_a_tally_does_not_depend_on_how_its_fights_are_shared(game):
    fight = sample_fight(game)
    before = copy.deepcopy(fight)
    whole = tally(game, fight)
    assert whole == tally(game, fight, range(5, 8)) + tally(game, fight, range(5))
    assert whole != tally(game, fight, seed=2)
    assert whole.fights == whole.lengths.total() == 8
    assert fight == before


@pytest.mark.parametrize("condition", [HIDDEN, DISTANT])
@pytest.mark.parametrize("begun", [False, True])
def test_foes_out_of_reach_do_not_stall_it(game, condition, begun):
    fight = sample_fight(game)
    for foe in foe_ids(fight):
        fight.give(foe, condition)
    fight.declarations = {}
    rounds.declare_all(game.combat, fight)
    if begun:
        rounds.begin(game.combat, fight)
    assert tally(game, fight, range(3)).undecided == 0


def test_it_goes_on_from_any_instant(game):
    fight, table = sample_fight(game), SeededTable(Random(3))
    rounds.begin(game.combat, fight)
    rounds.enter(game.combat, fight, table)
    while rounds.act(game.combat, fight, table):
        end = play_out(game.combat, unattended(game.combat, fight), table)
        assert rounds.is_decided(end)
        assert end.log is None


def test_the_dice_that_a_round_has_used_are_kept():
    game = load_game("3d10")
    fight = sample_fight(game)
    for fighter in list(fight.fighters.values()):
        fight.update(fighter.id, wounds=fighter.sheet.stats.health - 1)
    rounds.begin(game.combat, fight)
    rounds.enter(game.combat, fight, SeededTable(Random(3)))
    after = fight.fork()
    rounds.finish_round(game.combat, after, SeededTable(Random(0)))
    fallen = {fighter.id for fighter in after.fighters.values() if not fighter.present}
    falls = tally(game, fight).falls
    assert fallen
    assert all(falls[fighter_id] == 8 for fighter_id in fallen)


def test_declarations_count_only_once_locked():
    game = load_game("3d10")
    fight = sample_fight(game)
    other = fight.fork()
    other.declarations = {key: value._replace(targets=()) for key, value in fight.declarations.items()}
    assert situation(other) == situation(fight)
    fight.begun = other.begun = True
    assert situation(other) != situation(fight)


def test_a_fight_that_reaches_the_cap_is_undecided():
    game = load_game("3d10")
    harmless = replace(game.combat, act=lambda *_: None)
    start = unattended(harmless, sample_fight(game))
    start.round = 40
    assert play_out(harmless, start, SeededTable(Random(0))).round == 40 + ROUND_CAP
    result = simulate(harmless, start, 0, range(2))
    assert (result.undecided, result.wins, result.lengths) == (2, {}, {})


def test_fleeing_is_not_falling():
    game = load_game("3d10")
    fight = sample_fight(game)
    fight.give(runner := foe_ids(fight)[0], FLED)
    assert tally(game, fight).falls[runner] == 0
