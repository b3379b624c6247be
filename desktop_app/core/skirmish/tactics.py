"""Tactics that choose among a fighter's weapons, and weigh what its effects add to each."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, cast

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import OnHit
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.fight.brawl import weapon_kept
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.fight.state import FighterT, FightT
from desktop_app.core.fight.targets import aimed
from desktop_app.core.skirmish.actions import ATTACK, Action, ActionT, hands_of
from desktop_app.core.skirmish.aiming import Aiming

_TURNS_FORESEEN = 3  # of a condition that a blow gives
_BLOWS_TO_FELL = 5  # what makes a usual blow, as a share of health
_STEPS_TO_A_BLOW = 8  # how many usual penalties hinder as much as losing an action
_HINTS = {
    AGGRESSIVE: phrase("Uses its best attack, on the foe whom the fewest allies fight."),
    CAREFUL: phrase("Attacks whoever attacked it."),
    QUICK: phrase("Finishes off the wounded first."),
}


class Edge(NamedTuple):
    """What effects add to an attack."""

    attack: int = 0
    damage: float = 0  # with the worth of the conditions that it gives


class Way(NamedTuple, Generic[ActionT]):
    """A legal attack that still lacks its target."""

    declaration: ActionT
    worth: Callable[[Edge], float]


def ranked(declarations: Iterable[ActionT], worth: Callable[[ActionT, Edge], float]) -> list[Way[ActionT]]:
    """These attacks, with the best first when no effect counts."""
    return [
        Way(one, partial(worth, one)) for one in sorted(declarations, key=lambda one: -worth(one, Edge()))
    ]


def simple_tactics(
    aiming: Aiming[FightT, FighterT, ActionT],
    effects: EffectRules[FightT, FighterT],
    ways_of: Callable[[FightT, FighterT, str], Sequence[Way[ActionT]]],
    careful_hint: Label = _HINTS[CAREFUL],
) -> dict[str, Tactic[FightT, FighterT, ActionT]]:
    """The three tactics that every game has, from the `ranked` ways that each would have a fighter use."""

    def declare(tactic: str, fight: FightT, fighter: FighterT) -> ActionT:
        """The best way that finds a target; or else closing in, or waiting, with the best in hand."""
        ways = ways_of(fight, fighter, tactic)
        if (kept := weapon_kept(fight, fighter, hands_of)) is not None:
            ways = [
                way for way in ways if way.declaration.action == ATTACK and way.declaration.weapon == kept
            ]
        reaching = []
        for declaration, worth in ways:
            if foe := aiming.pick(fight, fighter, aiming.reach(fight, fighter, declaration), tactic):
                attack = aimed(declaration, foe.id)
                if not (fighter.effects or fighter.sheet.has_effects):
                    return attack
                reaching.append((worth(_edge(effects, fight, fighter, attack)), attack))
        if not reaching:
            return aiming.make_legal(fight, fighter, ways[0].declaration, tactic)
        return max(reaching, key=lambda pair: pair[0])[1]

    hints = {**_HINTS, CAREFUL: careful_hint}
    return {key: Tactic(TACTIC_NAMES[key], partial(declare, key), hint) for key, hint in hints.items()}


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
