"""What happened, as figures and phrases. It is stored, and never worked out again."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase

CRITICAL = phrase("Critical!")


class LogKind(StrEnum):
    ROUND = "round"  # a heading
    DICE = "dice"  # faces, and who rolled them
    SCORES = "scores"
    BLOW = "blow"
    EVENT = "event"
    ALERT = "alert"  # for the GM to act on, such as a critical failure
    RULING = "ruling"
    NOTE = "note"
    END = "end"


class Roll(NamedTuple):
    """One die, with its first face and any that it showed when rolled again."""

    fighter: str
    purpose: str
    sides: int
    faces: tuple[int, ...]


class LogEntry(NamedTuple):
    kind: LogKind
    text: Label
    public: Label = ""  # what the players may be told, with no foe's figure; nothing if empty
    actors: tuple[str, ...] = ()  # fighter ids, whoever acts first
    details: tuple[Label | Figure, ...] = ()  # a figure is spelled out term by term
    blow: str = ""  # tells apart one attacker's blows in a round, so that the GM can overrule one
    facts: Mapping[str, Any] = MappingProxyType({})  # a blow's keys in `fight --json`, after `by` and `at`
    round: int = 0
    rank: int | None = None  # its instant in the order of action, for a blow or another action
    # Added to a blow when it is played in the window:
    rolls: tuple[Roll, ...] = ()
    felled: bool = False
    gave: tuple[str, ...] = ()  # the conditions that its target gained
    moments: tuple[Label, ...] = ()  # what makes a blow worth telling, such as a critical; with no figure


def followed_by(text: Label, sentences: Iterable[Label]) -> Label:
    for sentence in sentences:
        text = phrase("{blow} {effect}", blow=text, effect=sentence)
    return text
