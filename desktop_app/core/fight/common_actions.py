"""The actions that every game has: using an item, picking something up, and something else.

A declaration gives them its `item`, `on` and `text`. In a row's list, each has an id such as "use:Antidote".
"""

from collections.abc import Iterator
from typing import Final

from desktop_app.core.base.text import Label, Phrase, labelled, phrase
from desktop_app.core.fight.ground import Rearm, find, follow_weapons, pick_fault, pick_up, within_reach
from desktop_app.core.fight.state import Declared, Fight, Fighter
from desktop_app.core.fight.using import USE, DeclaredT, receiver_fault, use_fault, use_intent, use_options
from desktop_app.core.forms.fields import Option

PICK_UP: Final = "pick_up"
OTHER: Final = "other"
COMMON = frozenset({USE, PICK_UP, OTHER})
NEEDS_WORDS = f"{OTHER}:"  # the id of the option for which the window asks for a line of text
_BEFORE_OWNER = "\n"  # in an id; no name holds it
_PICK_UP = phrase("Pick up: {item}")


def common_fault(fight: Fight, fighter: Fighter, declared: Declared) -> Phrase | None:
    """Why this common action can't be taken at all."""
    if declared.action == USE:
        return use_fault(fight, fighter, declared.item)
    if declared.action == PICK_UP:
        return pick_fault(fight, fighter, declared.item, declared.on)
    return None if declared.text.strip() else phrase("something else needs a “text”")


def detail_faults(fight: Fight, declared: Declared) -> Iterator[Phrase]:
    """What is wrong with a declaration's `item`, `on` and `text`, besides any `common_fault`."""
    if declared.action not in (USE, PICK_UP) and (declared.item or declared.on):
        yield phrase("“item” and “on” go with the actions “use” and “pick_up”")
    if declared.action != OTHER and declared.text:
        yield phrase("“text” goes with the action “other”")
    if declared.action == USE and declared.on and (fault := receiver_fault(fight, declared.on)):
        yield fault


def common_faults(fight: Fight, fighter: Fighter, declared: Declared) -> Iterator[Phrase]:
    if declared.action in COMMON and (fault := common_fault(fight, fighter, declared)):
        yield fault
    else:
        yield from detail_faults(fight, declared)


def with_legal_details(fight: Fight, fighter: Fighter, declared: DeclaredT) -> DeclaredT:
    """The declaration with only the `item`, `on` and `text` that it can use: none for a barred action."""
    if not (declared.item or declared.on or declared.text):
        return declared
    if declared.action not in COMMON or common_fault(fight, fighter, declared):
        return declared._replace(item="", on="", text="")
    if declared.action == OTHER:
        return declared._replace(item="", on="")
    is_beyond_help = declared.action == USE and declared.on and receiver_fault(fight, declared.on)
    return declared._replace(on="" if is_beyond_help else declared.on, text="")


def common_id(declared: Declared) -> str:
    owner = _BEFORE_OWNER + declared.on if declared.action == PICK_UP else ""
    return f"{declared.action}:{declared.item or declared.text}{owner}"


def with_common(declared: DeclaredT, option_id: str) -> DeclaredT:
    """The declaration with the common action that has this id."""
    action, _, detail = option_id.partition(":")
    item, _, owner = ("", "", "") if action == OTHER else detail.partition(_BEFORE_OWNER)
    text = detail if action == OTHER else ""
    return declared._replace(action=action, item=item, on=owner, text=text, targets=())


def common_options(fight: Fight, fighter: Fighter, declared: Declared) -> list[Option]:
    """A line of the row's list for each thing to use or to pick up, and last "Something else…"."""
    options = use_options(fight, fighter, declared.item if declared.action == USE else "")
    chosen = common_id(declared) if declared.action in COMMON else ""
    listed: list[Option] = []
    things = []
    for lying in within_reach(fight, fighter):
        option_id = f"{PICK_UP}:{lying.thing.name}{_BEFORE_OWNER}{lying.owner}"
        if (lying.thing not in things or option_id == chosen) and all(one.id != option_id for one in listed):
            things.append(lying.thing)
            whose = phrase("{item} ({name})", item=lying.thing.label, name=fight.fighters[lying.owner].name)
            listed.append(Option(option_id, _PICK_UP.fill(item=whose), hint=lying.thing.about))
    options += listed
    if (declared.item or declared.text) and all(option.id != chosen for option in options):
        options.append(Option(chosen, common_intent(fight, fighter, declared)))
    return [*options, Option(NEEDS_WORDS, phrase("Something else…"))]


def common_intent(fight: Fight, fighter: Fighter, declared: Declared) -> Label:
    if declared.action == USE:
        return use_intent(fight, declared)
    if declared.action == OTHER:
        return declared.text
    lying = find(fight, fighter, declared.item, declared.on)
    taken = (move.thing.label for move in fighter.moved if move.thing.name == declared.item)
    return _PICK_UP.fill(item=lying.thing.label if lying else next(taken, declared.item))


def play_common(fight: Fight, fighter: Fighter, rearm: Rearm = follow_weapons) -> None:
    """Play a picking up, or something else. Using an item may roll dice, so `use_declared` plays that."""
    declared = fight.declarations[fighter.id]
    if declared.action == PICK_UP:
        pick_up(fight, fighter.id, rearm)
    elif declared.action == OTHER:
        text = labelled(fighter.named, declared.text)
        fight.tell_deed(text, text, fighter.id)
