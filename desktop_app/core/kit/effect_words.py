"""The words of an effect's `when` that the kit can test."""

from desktop_app.core.base.text import phrase
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK

GANGING_UP = "ganging_up"
KIT_WORDS = {GANGING_UP: phrase("when an ally attacks the same foe")}


def _gangs_up(fight: Fight, fighter: Fighter) -> bool:
    """Whether an ally on the scene has declared an attack on the same target."""
    attacks = {key: one.targets for key, one in fight.declarations.items() if one.action == ATTACK}
    mine = set(attacks.pop(fighter.id, ()))
    allies = (one for one in fight.present() if one.side == fighter.side)
    return any(mine.intersection(attacks.get(ally.id, ())) for ally in allies)


def weapon_word_holds(fight: Fight, fighter: Fighter, word: str, *, missile: bool) -> bool:
    """Whether `melee`, `shooting` or `ganging_up` is true of a fighter with this kind of weapon in hand."""
    return _gangs_up(fight, fighter) if word == GANGING_UP else word == (SHOOTING if missile else MELEE)
