from contextlib import suppress
from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import render
from desktop_app.core.fight import rulings
from desktop_app.core.forms.fields import Choice
from desktop_app.core.play import moves
from tests.playing import Evening, is_over, next_change
from tests.samples import sample_fight
from tests.systems.bloodlust.arena import GAME

COMBAT = GAME.combat


def any_ruling(fight, random):
    one, other = random.sample(list(fight.fighters), 2)
    condition = random.choice(("hidden", "surprised", "distant", "out", "fled"))
    return random.choice(
        (
            rulings.SetCondition(fighter=one, condition=condition, on=random.random() < 0.5),
            rulings.Overrule(
                fighter=one, score=random.choice(list(COMBAT.scores)), value=random.randint(-9, 40)
            ),
            rulings.Redirect(fighter=one, target=other),
            rulings.Revive(fighter=one),
            rulings.ChangeSide(fighter=one, side=fight.fighters[other].side),
            rulings.SetStatus(fighter=one, key="mounted", value=True),
        )
    )


def any_declaration(fight, fighter, random):
    fields = [field for field in COMBAT.declaration_form(fight, fighter) if not field.why_not]
    field = random.choice(fields)
    value = random.choice([option.id for option in field.options if not option.why_not] or [field.value])
    return COMBAT.amend(fight, fighter, fight.declarations[fighter.id], field.key, value)


def assert_can_be_shown(fight, fighter):
    for field in COMBAT.declaration_form(fight, fighter):
        assert isinstance(field, Choice)
        assert field.value in [option.id for option in field.options]
    assert len(COMBAT.figures(fight, fighter)) == 3
    labels = [badge.label for badge in COMBAT.badges(fight, fighter)]
    assert all(map(render, (COMBAT.caption(fight, fighter), COMBAT.intent(fight, fighter), *labels)))
    assert COMBAT.lookup_table(fight).blocks
    if odds := COMBAT.odds(fight, fighter):
        assert all(0 <= line.figures[0] <= 1 + 1e-9 for line in odds.lines)


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_goes_on_whatever_the_gm_does_in_mid_turn(seed):
    random, fight = Random(seed), sample_fight(GAME)
    fight.rules = GAME.rules(location=("swapped", "d100", "d10")[seed % 3], located_armour=seed % 2 == 1)
    evening = Evening(GAME, fight, seed)
    while not is_over(evening.play, 3) and evening.fight.present():
        fighter = random.choice(evening.fight.present())
        assert_can_be_shown(evening.fight, fighter)
        with suppress(Refusal):
            if random.random() < 0.4:
                evening.rule(any_ruling(evening.fight, random))
            else:
                evening.do(moves.declare, fighter.id, any_declaration(evening.fight, fighter, random))
        evening.do(next_change)
    assert evening.texts("blow")
