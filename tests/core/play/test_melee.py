from itertools import combinations
from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.fight.rulings import SetCondition
from desktop_app.core.play.melee import MOST_TOKENS, Arrow, Melee, Member, aimed_at, declared_melee, summed_up
from desktop_app.core.play.melee_layout import best_layout
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening


def crowd(heroes, foes, seed=0):
    random = Random(seed)
    ours = [Member((f"h{n}",), f"Hero {n}", "Heroes", hero=True) for n in range(heroes)]
    theirs = [Member((f"f{n}",), f"Orc {n}", "Orcs") for n in range(foes)]
    arrows = [Arrow(one.id, random.choice(theirs if one.hero else ours).id) for one in ours + theirs]
    return Melee((*ours, *theirs), tuple(arrows))


@pytest.mark.parametrize(("heroes", "foes"), [(1, 1), (4, 6), (4, 16), (10, 10), (1, 19)])
@pytest.mark.parametrize("seed", range(4))
def test_twenty_fighters_each_get_a_cell_of_a_readable_size(heroes, foes, seed):
    melee = crowd(heroes, foes, seed)
    assert summed_up(melee) == melee
    wide, narrow = best_layout(melee, 7.3, 2.6), best_layout(melee, 4.2, 4, scrolls=True)
    assert min(7.3 / wide.columns, 2.6 / wide.rows) > 0.55
    assert narrow.columns <= 4
    for layout in (wide, narrow):
        assert len(layout.places) == heroes + foes
        for one, other in combinations(layout.places.values(), 2):
            assert max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 0.99


@pytest.mark.parametrize(("heroes", "foes"), [(4, 17), (4, 56), (30, 30)])
def test_a_crowd_is_summed_up_and_loses_nobody(heroes, foes):
    summed = summed_up(crowd(heroes, foes), {"f3"})
    tokens = {one.id for one in summed.members}
    assert len(tokens) <= MOST_TOKENS
    assert sum(len(one.ids) for one in summed.members) == heroes + foes
    assert ("f3",) in [one.ids for one in summed.members]
    assert all(tokens >= set(arrow[:2]) for arrow in summed.arrows)


@pytest.mark.parametrize("system", SYSTEMS)
def test_anyone_can_be_aimed_at_any_foe_within_reach(system):
    evening = Evening(load_game(system))
    for fighter in evening.fight.present()[:3]:
        for foe in evening.fight.foes_of(fighter):
            evening.declare(fighter.id, aimed_at(evening.combat, evening.fight, fighter, foe.id))
            assert Arrow(fighter.id, foe.id) in declared_melee(evening.combat, evening.fight).arrows


def test_aiming_keeps_the_rest_of_a_declaration_and_says_why_not(evening):
    evening.amend("Ann", "priority", ["def", "init", "att"])
    evening.amend("Ann", "aim", "wait")
    aimed = aimed_at(evening.combat, evening.fight, evening.named("Ann"), "Dog")
    assert (aimed.action, aimed.targets, aimed.priority) == ("attack", ("Dog",), ("def", "init", "att"))
    evening.rule(SetCondition(fighter="Dog", condition="distant"))
    with pytest.raises(Refusal, match="Dog is at a distance"):
        aimed_at(evening.combat, evening.fight, evening.named("Ann"), "Dog")
