from functools import partial

import pytest

from desktop_app.core.base.paths import changed, replaced
from desktop_app.core.rating import tuning
from desktop_app.core.rating.bouts import Entrant, Ring
from desktop_app.core.rating.tuning import impact_of, rank_items, weigh
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import SYSTEMS, load_game
from tests.core.rating.test_bouts import player_of


def after_stages(work, count):
    return [result for result, _ in zip(work, range(count), strict=False)][-1]


def knight(**more):
    game = load_game("3d10")
    sheet = game.sheets.model(name="Knight", skills={"blades": 5}, weapons=["sword"], **more)
    return Entrant(sheet, game.rules())


def test_a_change_shows_in_wins_and_length_and_no_change_shows_nothing():
    hero = knight()
    tough = hero._replace(sheet=changed(hero.sheet, "stats.health", 60))
    impact = after_stages(weigh(player_of("3d10"), [(hero, tough)] * 2, [hero.sheet]), 3)
    assert (impact.wins.gap > 0.2, impact.rounds.gap > 0.2, impact.fights) == (True, True, 240)
    same = after_stages(weigh(player_of("3d10"), [(hero, hero)], [hero.sheet]), 2)
    assert [shift.gap for shift in same[:3]] == [0, 0, 0]


def test_other_dice_alone_seldom_show_a_gap():
    hero = knight()
    rings = (Ring(player_of("3d10"), [hero.sheet], 1000 * place) for place in range(20))
    standings = [ring.play([hero], 60)[0] for ring in rings]
    shifts = [
        shift for pair in zip(standings[::2], standings[1::2], strict=True) for shift in impact_of(*pair)[:3]
    ]
    assert sum(shift.before != shift.after for shift in shifts) > 15
    assert sum(shift.gap != 0 for shift in shifts) <= 2


def test_an_invention_that_beats_everything_comes_first_and_twins_share_a_place():
    hero = knight()
    (sword,) = hero.sheet.weapons
    items = [sword, replaced(sword, name="Twin"), replaced(sword, name="Doom", att=20)]
    ranking = after_stages(rank_items(player_of("3d10"), hero, "weapons", items, [hero.sheet]), 2)
    assert [(one.place, one.item, one.impact.wins.gap > 0) for one in ranking] == [
        (1, items[2], True),
        (2, items[0], False),
        (2, items[1], False),
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_kind_of_gear_can_be_ranked(system):
    game = load_game(system)
    foe = list(bestiary(game).values())[3]
    for kind in game.items[:-1]:
        items = list(kind.model.builtins().values())[-2:]
        ranking = next(rank_items(player_of(system), Entrant(foe, game.rules()), kind.key, items, [foe]))
        assert {one.item for one in ranking} == set(items)


def test_bouts_that_never_end_are_counted_and_soon_given_up(monkeypatch):
    monkeypatch.setattr(tuning, "_MOST_ROUNDS", 1000)
    troll = knight(abilities=[{"name": "Troll", "each_round": "-99"}], stats={"health": 500})
    (impact,) = weigh(player_of("3d10"), [(troll, troll)], [troll.sheet])
    assert (impact.endless, impact.wins.after) == (1, 0)


def test_a_special_skill_is_tried_even_if_the_plan_has_none(monkeypatch):
    monkeypatch.setattr(tuning, "best_plan", partial(tuning.best_plan, most=64))
    hero = knight(plan={"special": None})
    foe = changed(hero.sheet, "skills.blades", 10)
    special = [{"name": "Doom", "rank": 2, "adds": {"att": 15}}]
    gifted = hero._replace(sheet=changed(hero.sheet, "own_specials", special))
    assert (
        after_stages(
            tuning.weigh_effect(player_of("3d10"), hero, gifted, [changed(foe, "skills.dodge", 10)]), 2
        ).wins.gap
        > 0.2
    )
