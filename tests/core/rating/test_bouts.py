import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.core.rating.bouts import Entrant, Ring, bout
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import SYSTEMS, load_game


def player_of(system):
    return Player(Forecaster(load_game, 1), system, 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_wounds_change_nothing_and_the_same_sheet_gains_nothing(system):
    game = load_game(system)
    rules, foe = game.rules(), list(bestiary(game).values())[3]
    hurt = changed(changed(foe, "wounds", 2), "dead", True)
    fresh, wounded = Ring(player_of(system), [foe]).play([Entrant(foe, rules), Entrant(hurt, rules)], 30)
    assert fresh == wounded
    assert 0 < fresh.rating < 1
    assert not wounded.gain_over(fresh).is_clear


def test_fights_played_in_stages_are_those_played_at_once():
    game = load_game("3d10")
    foes = list(bestiary(game).values())[2:4]
    entrants = [Entrant(foes[0], game.rules())]
    staged = Ring(player_of(game.id), foes)
    staged.play(entrants, 7)
    assert staged.play(entrants, 20) == Ring(player_of(game.id), foes).play(entrants, 20)


def test_an_archer_stays_at_a_distance_beside_a_copy_of_the_foe():
    game = load_game("3d10")
    archer, foe = (game.sheets.model(name=weapon, weapons=[weapon]) for weapon in ("bow", "sword"))
    rated, *others = bout(game, Entrant(archer, game.rules()), foe).fighters.values()
    assert DISTANT in rated.conditions
    assert sorted(other.side == rated.side for other in others) == [False, False, True]
    assert {other.sheet for other in others} == {foe}
