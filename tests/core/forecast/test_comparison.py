from desktop_app.core.base.validation import parse
from desktop_app.core.forecast.comparison import Comparison, compare
from desktop_app.core.forecast.estimate import Chance
from desktop_app.core.forecast.stopping import MARGIN
from desktop_app.core.forecast.workers import Forecaster, Player
from desktop_app.systems import load_game


def test_the_same_duels_show_what_an_effect_is_worth():
    player = Player(Forecaster(load_game, 1), "3d10", 0)
    plain, sleepy, hardy = (
        parse(player.game.sheets.model, {"name": "Ann", "weapons": ["dagger"], "abilities": abilities})
        for abilities in ([], ["asleep"], [{"name": "Stone", "adds": {"taken": -999}}])
    )
    same, worse, better = (
        list(compare(player, player.game.rules(), plain, bearer, plain))[-1]
        for bearer in (plain, sleepy, hardy)
    )
    assert (same.without, same.turned) == (same.with_it, 0)
    assert same.without.margin <= MARGIN
    assert (worse.with_it.value, better.with_it.value) == (0, 1)
    assert better.is_clear


def test_a_gap_that_luck_could_make_is_not_clear():
    assert not Comparison(Chance(240, 1000), Chance(255, 1000), turned=120).is_clear
