"""The GM's effects in a pass: which gear counts, what the words of `when` mean, and own specials."""

from collections.abc import Iterable
from functools import lru_cache

from desktop_app.core.base.interning import CACHED
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING
from desktop_app.core.fight.effects import EffectRules
from desktop_app.systems.three_d10 import gear
from desktop_app.systems.three_d10.fight.kit import Kit, kit_of
from desktop_app.systems.three_d10.fight.state import (
    Declaration,
    Fight,
    Fighter,
    Turn,
    defence_of,
    held_weapon,
    melee_attackers,
    shield_with,
)
from desktop_app.systems.three_d10.names import DODGING, GANGING_UP, OUTNUMBERED, PARRY, PARRYING, SCORES
from desktop_app.systems.three_d10.specials import SPECIALS, Parts


def _gear(fight: Fight, fighter: Fighter) -> tuple[Equipment | None, ...]:
    """The weapon, shield and armour in use. Bare hands bear no effect."""
    weapon = held_weapon(fight, fighter)
    return (
        None if weapon is fight.rules.hands else weapon,
        shield_with(fight, fighter, weapon),
        fighter.sheet.armour,
    )


def _holds(fight: Fight, fighter: Fighter, word: str) -> bool:
    turn = fight.turns.get(fighter.id)
    if word in (MELEE, SHOOTING):
        return held_weapon(fight, fighter).shoots == (word == SHOOTING)
    if word in (PARRYING, DODGING):
        declaration = fight.declarations.get(fighter.id, Declaration(SCORES))
        defence = turn.defence if turn else defence_of(fighter.sheet, declaration)
        return (defence == PARRY) == (word == PARRYING)
    if word == OUTNUMBERED:
        return (turn.attackers if turn else len(melee_attackers(fight).get(fighter.id, ()))) > 1
    return is_ganging_up(fight, fighter) if word == GANGING_UP else fight.scene.darkness > 0


def is_ganging_up(fight: Fight, fighter: Fighter) -> bool:
    """Whether an ally has declared a melee attack on the fighter's first target."""
    declaration = fight.declarations.get(fighter.id)
    if not (declaration and declaration.targets):
        return False
    others = melee_attackers(fight).get(declaration.targets[0], ())
    return any(other != fighter.id and fight.fighters[other].side == fighter.side for other in others)


def own_special(fight: Fight, fighter: Fighter) -> Effect | None:
    """The special of its own that the fighter has in this pass, at the rank that it had when declared."""
    turn = fight.turns.get(fighter.id)
    if turn is None or turn.special is None or turn.special in SPECIALS:
        return None
    return ranked_special(kit_of(fight, fighter, turn.opening.weapon), turn.special)


@lru_cache(CACHED)
def ranked_special(kit: Kit, name: str) -> Effect | None:
    """A special of one's own, at its rank with this kit."""
    own = kit.sheet.own_special(name)
    return own and own.at_rank(kit.sheet.rank(name, kit.weapon))


EFFECTS: EffectRules[Fight, Fighter] = EffectRules(
    model=gear.Effect,
    gear=_gear,
    holds=_holds,
    full=lambda _fight, fighter: fighter.sheet.stats.health,
    special=own_special,
)


def active_effects(
    fight: Fight, fighter: Fighter, turn: Turn, against: Fighter | None = None
) -> tuple[Effect, ...]:
    """The effects that count for a fighter with this turn, which may be only a plan."""
    if not (fighter.effects or fighter.sheet.has_effects):
        return ()
    return EFFECTS.active(with_turn(fight, fighter, turn), fighter, against)


def with_turn(fight: Fight, fighter: Fighter, turn: Turn) -> Fight:
    if fight.turns.get(fighter.id) is not turn:
        fight = fight.fork()
        fight.turns[fighter.id] = turn
    return fight


def stopping(effects: Iterable[Effect]) -> Effect | None:
    """The first of these effects that takes its bearer's action away."""
    return next((effect for effect in effects if effect.no_action), None)


def without_special(turn: Turn) -> Turn:
    """A lost special has still counted in INIT."""
    return turn._replace(special=None, parts=Parts(init=turn.parts.init))


def lose_special_if_stopped(fight: Fight, fighter_id: str) -> None:
    turn = fight.turns.get(fighter_id)
    if turn and turn.special and EFFECTS.stopping(fight, fight.fighters[fighter_id]):
        fight.turns[fighter_id] = without_special(turn)


def is_plain(fight: Fight, fighter: Fighter) -> bool:
    """Whether a fighter's scores are just its dice and the game's modifiers, with no effect and no ruling."""
    return not (fighter.effects or fight.overruled or fighter.sheet.has_effects)
