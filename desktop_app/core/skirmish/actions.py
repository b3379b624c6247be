"""A row's one list of actions: a line for each weapon and spell, and the moves that our house rules add.

A declaration's `weapon` is a place in the sheet's weapons, or just past them for bare hands.
"""

from collections.abc import Iterable
from typing import Any, Final, Protocol

from typing_extensions import TypeVar

from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.fight.brawl import weapon_field, weapon_unless_named
from desktop_app.core.fight.common_actions import (
    COMMON,
    common_id,
    common_intent,
    common_options,
    play_common,
    with_common,
)
from desktop_app.core.fight.conditions import DISTANT, HIDDEN
from desktop_app.core.fight.state import Declared, Fight, Fighter
from desktop_app.core.fight.targets import pick_target
from desktop_app.core.fight.using import USE
from desktop_app.core.forms.fields import Choice, Option

CLOSE_IN, DRAW_OFF, WAIT = "close_in", "draw_off", "wait"
FOOTWORK = {CLOSE_IN: phrase("Close in"), DRAW_OFF: phrase("Draw off"), WAIT: phrase("Wait")}
DISTANCE_RULE = phrase(
    "Out of the melee, a fighter can neither strike nor be struck hand to hand. Drawing off takes an "
    "action. So does closing in, which brings the fighter back to the melee, or catches up with one distant "
    "foe."
)


def footwork_fault(fight: Fight, fighter: Fighter, action: str) -> Phrase | None:
    if action == DRAW_OFF and DISTANT in fighter.conditions:
        return phrase("{name} is already at a distance", name=fighter.name)
    if action == CLOSE_IN and not any(
        DISTANT in one.conditions for one in (fighter, *fight.foes_of(fighter))
    ):
        return phrase("{name} is already in the melee, and so is every foe", name=fighter.name)
    return None


def footwork_options(fight: Fight, fighter: Fighter) -> list[Option]:
    return [Option(key, label, footwork_fault(fight, fighter, key) or "") for key, label in FOOTWORK.items()]


def quarry(fight: Fight, fighter: Fighter) -> Fighter | None:
    """The foe that a fighter closes in on: the one it named, or else the one a tactic would pick."""
    foes = [foe.id for foe in fight.foes_of(fighter) if not closing_fault(fighter, foe)]
    if named := [key for key in fight.declarations[fighter.id].targets if key in foes]:
        return fight.fighters[named[0]]
    return pick_target(fight, fighter, melee=False, allowed=lambda foe: foe.id in foes)


def closing_fault(fighter: Fighter, target: Fighter) -> Phrase | None:
    if target.side == fighter.side:
        return phrase("{name} is not a foe", name=target.name)
    if DISTANT not in fighter.conditions and DISTANT not in target.conditions:
        return phrase("{name} is already within reach", name=target.name)
    return None


def play_footwork(fight: Fight, fighter: Fighter, action: str) -> None:
    if action in COMMON:
        play_common(fight, fighter)
    elif action == DRAW_OFF:
        fight.give(fighter.id, DISTANT)
        fight.tell(phrase("{name} draws off.", name=fighter.named), fighter)
    elif action == WAIT:
        fight.tell(phrase("{name} does not attack.", name=fighter.named), fighter)
    elif DISTANT in fighter.conditions:
        fight.lift(fighter.id, DISTANT)
        fight.tell(phrase("{name} closes in.", name=fighter.named), fighter)
    elif foe := quarry(fight, fighter):
        fight.lift(foe.id, DISTANT)
        fight.tell(
            phrase("{name} catches up with {target}.", name=fighter.named, target=foe.named),
            fighter,
            foe,
        )


ATTACK: Final = "attack"
CAST: Final = "cast"
_MEANS: dict[str, str] = {ATTACK: "weapon", CAST: "spell"}


class Action(Declared, Protocol):
    """What this package reads of a declaration."""

    @property
    def action(self) -> str: ...

    @property
    def weapon(self) -> int: ...


ActionT = TypeVar("ActionT", bound=Action, default=Any)


def hands_of(fighter: Fighter) -> int:
    return len(fighter.sheet.weapons)


def usual_weapon(fight: Fight, fighter: Fighter) -> int | None:
    return weapon_unless_named(fight, fighter, hands_of(fighter))


def starting_weapon_field(fight: Fight, fighter: Fighter) -> Choice:
    return weapon_field(fighter, enumerate(one.label for one in (*fighter.sheet.weapons, fight.rules.hands)))


def has_weapon(fighter: Fighter, declaration: Action) -> bool:
    return declaration.weapon in range(len(fighter.sheet.weapons) + 1)


def _action_id(declaration: Action) -> str:
    action = declaration.action
    if action in COMMON:
        return common_id(declaration)
    return f"{action}:{getattr(declaration, _MEANS[action])}" if action in _MEANS else action


def action_field(fight: Fight, fighter: Fighter, ways: Iterable[tuple[Label, Action, Label]]) -> Choice:
    """The field `action`, from each way to attack: its label, its declaration, and any reason against it."""
    options = [Option(_action_id(way), label, why_not) for label, way, why_not in ways]
    chosen = _action_id(fight.declarations[fighter.id])
    # A move that has just been made is no longer possible, but was when it was declared.
    moves = (
        move._replace(why_not="") if move.id == chosen else move for move in footwork_options(fight, fighter)
    )
    common = common_options(fight, fighter, fight.declarations[fighter.id])
    uses = [option for option in common if option.id.startswith(USE)]
    return Choice("action", phrase("Action"), chosen, (*options, *uses, *moves, *common[len(uses) :]))


def amend(_fight: Fight, _fighter: Fighter, declaration: ActionT, key: str, value: Any) -> ActionT:
    """A declaration with one field of its row changed."""
    changes = {key: value}
    if key == "target":
        changes = {"targets": (value, *declaration.targets[1:]) if value else ()}
    elif key == "action" and ":" in value:
        action, _, place = value.partition(":")
        if action in COMMON:
            return with_common(declaration, value)
        changes = {"action": action, _MEANS[action]: int(place)}
    return declaration._replace(**changes)


def intent_with(fight: Fight, fighter: Fighter, means: Label) -> Label:
    """A declaration in words, given the name of what it attacks with."""
    declared = fight.declarations[fighter.id]
    if declared.action in COMMON:
        return common_intent(fight, fighter, declared)
    if declared.action in FOOTWORK:
        means = FOOTWORK[declared.action]
    targets = (fight.fighters[target] for target in declared.targets)
    names = tuple(target.name for target in targets if HIDDEN not in target.conditions)
    return phrase("{means} on {target}", means=means, target=names) if names else means
