"""A fight as the window plays it: plain data, so that a half-rolled round survives a restart."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from desktop_app.core.base.text import Label
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import AnswerTable, Key, Question, Reply
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.rulings import Ruling
from desktop_app.core.fight.state import Fight


class Declare(Model):
    """Take up these declarations, as far as they are legal, and lock them if the round begins."""

    declarations: dict[str, Any]
    lock: bool = True


class Advance(Model):
    """Play the next instant of this round, or all that are left and its end."""

    round: int
    whole: bool = False


Event: TypeAlias = Declare | Advance | Ruling


class Answer(NamedTuple):
    value: Reply
    sides: int = 0  # 0 for a choice
    typed: bool = False
    step: int = 0  # which of its round's events used it, from 1; 0 while none has


class Record(NamedTuple):
    """A round from its first die on, kept so that it can be resolved again."""

    opening: Fight
    logged: int  # the log's length at that point
    events: tuple[Event, ...] = ()


class Chosen(NamedTuple):
    """What a player declared in a round, as the data of a plan."""

    round: int
    fighter: str
    plan: dict[str, Any]


class Play(NamedTuple):
    fight: Fight
    start: Fight | None = None  # as it stood at the first die; None while it is only prepared
    records: tuple[Record, ...] = ()  # the last two rounds that began
    answers: Mapping[tuple[int, Key], Answer] = MappingProxyType({})  # by round and key
    pending: tuple[Event, ...] = ()  # held up by an open question
    # Automatic fighters whose declaration the GM has set.
    overridden: frozenset[str] = frozenset()
    logged: int = 0  # the log's length
    provisional: bool = False  # slow tactics have yet to declare, and a quick one stands in for them
    chosen: tuple[Chosen, ...] = ()  # in the rounds that have closed

    def answers_in(self, round_number: int) -> dict[Key, Answer]:
        return {key: answer for (number, key), answer in self.answers.items() if number == round_number}

    def is_committed(self, fighter_id: str) -> bool:
        """Whether the fighter has a die in this round, or has acted in it."""
        rolled = any(key[0] == fighter_id for key in self.answers_in(self.fight.round))
        return rolled or any(slot.fighter == fighter_id for slot in self.fight.played)


class Trial(NamedTuple):
    """The next step, tried on a fork."""

    fight: Fight
    table: AnswerTable


class Asked(NamedTuple):
    question: Question
    answer: Answer | None


class Preview(NamedTuple):
    fight: Fight  # with a turn for everyone whose dice are known; nothing in it is final
    table: AnswerTable
    open: tuple[Question, ...]
    dice: dict[str, list[Asked]]  # by fighter: the questions of this step, or else its latest answers


class Step(NamedTuple):
    """One instant or one ruling, within a change."""

    before: Fight
    after: Fight
    logged: int  # the log's length before it
    entries: tuple[LogEntry, ...]


class Change(NamedTuple):
    """One undo step. `entries` end a log that is now `play.logged` long, and may replace others."""

    play: Play
    entries: tuple[LogEntry, ...]
    action: Label
    merge: str = ""  # changes that follow each other with the same word here are one step
    preview: Preview | None = None  # of `play`, if making the change has worked it out
    steps: tuple[Step, ...] = ()  # for telling it blow by blow; they are not stored
