"""The words of an effect's `when` that these games share."""

from collections.abc import Callable
from typing import Any

from desktop_app.core.base.text import phrase
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.skirmish.actions import ATTACK, Action

GANGING_UP = "ganging_up"
SKIRMISH_WORDS = {GANGING_UP: phrase("when an ally attacks the same foe")}


def _with_a_weapon(_fighter: Fighter, declaration: Action) -> bool:
    return declaration.action == ATTACK


def gangs_up(fight: Fight, fighter: Fighter, attacks: Callable[[Any, Any], bool] = _with_a_weapon) -> bool:
    """Whether a fighter and an ally on the scene have declared an attack on the same target."""
    mine = fight.declarations.get(fighter.id)
    if not (mine and attacks(fighter, mine)):
        return False
    others = (fight.fighters[key] for target in mine.targets for key in fight.aims.at(target))
    return any(
        one.id != fighter.id
        and one.side == fighter.side
        and one.present
        and attacks(one, fight.declarations[one.id])
        for one in others
    )


def weapon_word_holds(fight: Fight, fighter: Fighter, word: str, *, missile: bool) -> bool:
    """Whether `melee`, `shooting` or `ganging_up` is true of a fighter with this kind of weapon in hand."""
    return gangs_up(fight, fighter) if word == GANGING_UP else word == (SHOOTING if missile else MELEE)
