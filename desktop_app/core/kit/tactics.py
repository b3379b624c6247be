"""Tactics that choose among a fighter's weapons, and weigh what its effects add to each."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import OnHit
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.fight.brawl import weapon_kept
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.fight.state import FighterT, FightT
from desktop_app.core.kit.actions import ATTACK, Action, ActionT, hands_of
from desktop_app.core.kit.aiming import Aiming

_TURNS_FORESEEN = 3  # of a condition that a blow gives
_BLOWS_TO_FELL = 5  # what makes a usual blow, as a share of health
_STEPS_TO_A_BLOW = 8  # how many usual penalties hinder as much as losing an action


class Edge(NamedTuple):
    """What effects add to an attack."""

    attack: int = 0
    damage: float = 0  # with the worth of the conditions that it gives


_NO_EDGE = Edge()


def simple_tactics(
    declare: Callable[[FightT, FighterT, str], ActionT],
) -> dict[str, Tactic[FightT, FighterT, ActionT]]:
    """The three tactics that every game has, from one function that is told which it plays."""

    def playing(tactic: str) -> Tactic[FightT, FighterT, ActionT]:
        return Tactic(TACTIC_NAMES[tactic], lambda fight, fighter: declare(fight, fighter, tactic))

    return {tactic: playing(tactic) for tactic in (AGGRESSIVE, CAREFUL, QUICK)}


def best_way(
    aiming: Aiming[FightT, FighterT, ActionT],
    effects: EffectRules[FightT, FighterT],
    fight: FightT,
    fighter: FighterT,
    tactic: str,
    ways: Iterable[ActionT],
    worth: Callable[[ActionT, Edge], float],
) -> ActionT:
    """The way to attack that is worth most among those that find a target; or else closing in, or waiting."""
    if (kept := weapon_kept(fight, fighter, hands_of)) is not None:
        ways = [way for way in ways if way.action == ATTACK and way.weapon == kept]
    ranked = sorted(ways, key=lambda way: -worth(way, _NO_EDGE))
    weighs_effects = fighter.effects or fighter.sheet.has_effects
    reaching, idle = [], []
    for way in ranked:
        legal = aiming.make_legal(fight, fighter, way, tactic)
        if legal.targets:
            if not weighs_effects:
                return legal
            reaching.append(legal)
        else:
            idle.append(legal)
    if not reaching:
        return idle[0]
    return max(reaching, key=lambda way: worth(way, _edge(effects, fight, fighter, way)))


def _edge(effects: EffectRules[FightT, FighterT], fight: FightT, fighter: FighterT, way: Action) -> Edge:
    fight = fight.fork()
    fight.declarations[fighter.id] = way
    target = cast(FighterT, fight.fighters[way.targets[0]])
    active, suffered = effects.active(fight, fighter, target), {held.effect.key for held in target.effects}
    blow = effects.full(fight, target) / _BLOWS_TO_FELL
    gifts = (one.on_hit for one in active if one.on_hit and one.on_hit.gives.key not in suffered)
    damage = sum(one.adds.get("damage", 0) for one in active)
    return Edge(
        sum(one.adds.get("attack", 0) for one in active),
        damage + sum(_harm(gift, effects.vocabulary, blow) for gift in gifts),
    )


def _harm(gift: OnHit, vocabulary: Vocabulary, blow: float) -> float:
    """A rough worth of a condition, in wounds, where a usual blow deals `blow`."""
    given = gift.gives
    steps = sum(
        amount / vocabulary.step.get(score, 1) * (1 if score in vocabulary.low_is_good else -1)
        for score, amount in given.adds.items()
    )
    each_turn = roll_of(given.each_round).mean + blow * (given.no_action + steps / _STEPS_TO_A_BLOW)
    sure = 0.5 if gift.margin > 1 else 1
    return sure * each_turn * min(gift.rounds or _TURNS_FORESEEN, _TURNS_FORESEEN)
