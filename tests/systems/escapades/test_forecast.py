from dataclasses import replace
from random import Random

import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.rounds import new_fight
from desktop_app.core.forecast.simulation import ends_of, unattended
from desktop_app.core.shipped.samples import bestiary, sample_characters
from desktop_app.systems import load_game

GAME = load_game("escapades")


@pytest.mark.parametrize("seed", range(3))
def test_repeating_declarations_changes_no_fight(seed):
    random, combat, rules = Random(seed), GAME.combat, GAME.rules()
    sheets = [*sample_characters(GAME).values(), *bestiary(GAME).values()]
    sheets += [changed(one, "inventory", [{"name": "Balm", "use": {"heals": 9}}]) for one in sheets[:3]]
    for _ in range(15):
        fighters = [
            combat.enlist(str(place), str(place), "ab"[place % 2], sheet, rules)._replace(
                tactic=random.choice(list(combat.tactics)),
                conditions=frozenset({DISTANT} if random.random() < 0.2 else ()),
            )
            for place, sheet in enumerate(random.sample(sheets, random.randint(2, 6)))
        ]
        start = unattended(combat, new_fight(combat, rules, combat.scene(brawl=seed == 2), fighters))
        quick, plain = (
            list(ends_of(one, start, seed, range(2))) for one in (combat, replace(combat, heeded=None))
        )
        assert quick == plain
