"""A row's one list of actions, in which each weapon and spell is a line of its own.

A declaration's `weapon` is a place in the sheet's weapons, or just past them for bare hands.
"""

from collections.abc import Iterable
from typing import Any, Final, Protocol

from typing_extensions import TypeVar

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.brawl import weapon_field, weapon_unless_named
from desktop_app.core.fight.conditions import HIDDEN
from desktop_app.core.fight.state import Declared, Fight, Fighter
from desktop_app.core.fight.using import USE, use_intent, use_options, with_item
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.skirmish.footwork import FOOTWORK, footwork_options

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
    if action == USE:
        return f"{USE}:{declaration.item}"
    return f"{action}:{getattr(declaration, _MEANS[action])}" if action in _MEANS else action


def action_field(fight: Fight, fighter: Fighter, ways: Iterable[tuple[Label, Action, Label]]) -> Choice:
    """The field `action`, from each way to attack: its label, its declaration, and any reason against it."""
    options = [Option(_action_id(way), label, why_not) for label, way, why_not in ways]
    chosen = _action_id(fight.declarations[fighter.id])
    # A move that has just been made is no longer possible, but was when it was declared.
    moves = (
        move._replace(why_not="") if move.id == chosen else move for move in footwork_options(fight, fighter)
    )
    uses = use_options(fight, fighter, fight.declarations[fighter.id].item)
    return Choice("action", phrase("Action"), chosen, (*options, *uses, *moves))


def amend(_fight: Fight, _fighter: Fighter, declaration: ActionT, key: str, value: Any) -> ActionT:
    """A declaration with one field of its row changed."""
    changes = {key: value}
    if key == "target":
        changes = {"targets": (value, *declaration.targets[1:]) if value else ()}
    elif key == "action" and ":" in value:
        action, _, place = value.partition(":")
        if action == USE:
            return with_item(declaration, place)
        changes = {"action": action, _MEANS[action]: int(place)}
    return declaration._replace(**changes)


def intent_with(fight: Fight, fighter: Fighter, means: Label) -> Label:
    """A declaration in words, given the name of what it attacks with."""
    declared = fight.declarations[fighter.id]
    if declared.action == USE:
        return use_intent(fight, declared)
    if declared.action in FOOTWORK:
        means = FOOTWORK[declared.action]
    targets = (fight.fighters[target] for target in declared.targets)
    names = tuple(target.name for target in targets if HIDDEN not in target.conditions)
    return phrase("{means} on {target}", means=means, target=names) if names else means
