from collections import deque

import pytest

from desktop_app.core.dice.chances import distribution
from desktop_app.core.fight import rounds
from desktop_app.core.play import moves
from desktop_app.core.play.melee import aimed_at
from desktop_app.core.play.preview import table_for
from desktop_app.core.play.risk import risks
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening


def last(evening):
    return deque(risks(evening.combat, evening.fight, table_for(evening.play).replies), 1)[0]


def nearly_out(evening, fighter):
    full = evening.combat.vitality(fighter.sheet, evening.fight.rules).full
    evening.fight.update(fighter.id, wounds=full - 1)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_risk_counts_everyone_who_targets_a_fighter(system):
    evening = Evening(load_game(system))
    hero, other = [one for one in evening.fight.present() if one.hero][:2]
    nearly_out(evening, hero)
    foes, found = evening.fight.foes_of(hero)[:3], []
    for extra in evening.fight.foes_of(hero)[3:]:
        evening.fight.give(extra.id, "fled")
    for on_him in (1, len(foes)):
        for place, foe in enumerate(foes):
            target = hero if place < on_him else other
            evening.declare(foe.id, aimed_at(evening.combat, evening.fight, foe, target.id))
        found.append(last(evening))
        assert found[-1].attackers[hero.id] == on_him
        assert found[-1].of(hero.id).margin <= 0.031
    assert found[0].of(hero.id).value < found[1].of(hero.id).value


def test_it_agrees_with_every_way_the_dice_can_fall():
    evening = Evening(load_game("ethorydwen"))
    fight = evening.fight
    hero = next(one for one in fight.present() if one.hero)
    fight.fighters = {one.id: one for one in (hero, fight.foes_of(hero)[0])}
    fight.declarations = {}
    rounds.declare_all(evening.combat, fight)
    fight.declarations[hero.id] = fight.declarations[hero.id]._replace(action="wait", targets=())
    nearly_out(evening, hero)

    def falls(table):
        end = fight.fork()
        rounds.finish_round(evening.combat, end, table)
        return not end.fighters[hero.id].present

    low, high = last(evening).of(hero.id).interval
    assert 0 < low <= distribution(falls)[True] <= high


def test_it_is_exact_once_every_die_is_known(evening):
    nearly_out(evening, evening.named("Ann"))
    while evening.open:
        evening.do(moves.roll_rest)
    known = last(evening)
    evening.resolve()
    assert known.exact
    assert known.of("Ann").value == (not evening.named("Ann").present)
