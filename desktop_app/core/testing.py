"""What a game says of a test outside a fight: what can be tested, how it is rolled, and who does better."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias

from desktop_app.core.base.scores import Figure, Origin, Term, total
from desktop_app.core.base.text import Label, fold, phrase, signed
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.combat import Rules, Sheet
from desktop_app.core.forms.fields import Field, Number

Standing: TypeAlias = tuple[int, ...]  # 1 for a success or else 0, then what ranks it against another
Level: TypeAlias = tuple[Figure, ...]  # what someone brings to a test

DIFFICULTY, MODIFIER = phrase("Difficulty"), phrase("Modifier")
SUCCESS, FAILURE, UNTRAINED = phrase("Success"), phrase("Failure"), phrase("untrained")


class Call(NamedTuple):
    """What the GM asks of everyone. A skill is known by its id, or by its name if a player added it."""

    subject: str = ""
    along: tuple[str, ...] = ()  # what is tested with it
    difficulty: int | str = 0
    modifier: int = 0
    variant: bool = False  # the game's other way to roll


class Attempt(NamedTuple, Generic[Rules]):
    call: Call
    level: Level
    order: tuple[str, ...]  # of the aims
    rules: Rules


class Result(NamedTuple):
    standing: Standing
    verdict: Label
    details: tuple[Label, ...] = ()

    @property
    def success(self) -> bool:
        return bool(self.standing[0])


class Testing(ABC, Generic[Sheet, Rules]):
    stranger: Number
    """The figure that is typed for an opponent who has no sheet."""
    contest: Label
    """Who wins against an opponent, in a sentence."""
    difficulties: Mapping[Any, Label] = MappingProxyType({})  # if they have names
    is_open = True  # whether a skill that is not on the sheet can be tried

    @abstractmethod
    def opening(self, rules: Rules) -> Call: ...

    @abstractmethod
    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]: ...

    def companions(self, sheet: Sheet) -> Mapping[str, Label]:
        """What may be tested along with a subject."""
        return {}

    def members(self, sheet: Sheet, subject: str) -> tuple[str, ...]:
        """What a subject is made of, if it is a group that this sheet has saved."""
        return ()

    @abstractmethod
    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        """For all of the call but its subject, keyed as in `Call`."""

    def at(self, call: Call, number: int) -> Call:
        """The call with the number that a page gives."""
        return call._replace(modifier=number)

    def hardness(self, call: Call) -> tuple[Label, ...]:
        """How hard it is, in the words that follow the subject's name."""
        named = self.difficulties.get(str(call.difficulty))
        return tuple(filter(None, (named, signed(call.modifier) if call.modifier else "")))

    def aims(self, call: Call) -> Mapping[str, Label]:
        """What each player puts in order before rolling."""
        return {}

    @abstractmethod
    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level: ...

    def typed_level(self, value: int) -> Level:
        return (Figure(self.stranger.label, total(Term(self.stranger.label, value, Origin.GM))),)

    @abstractmethod
    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result: ...

    def chances(self, attempt: Attempt[Rules]) -> Mapping[Standing, float]:
        return distribution(lambda table: self.roll(attempt, table, "").standing)

    def grades(self, attempt: Attempt[Rules], standing: Standing) -> tuple[Label, ...]:
        """What this standing is called, if there is more to say than success or failure."""
        return ()

    def lead(self, mine: Standing, theirs: Standing, rules: Rules) -> int:
        """1 if the first wins, −1 if the second does, and else 0."""
        return (mine > theirs) - (mine < theirs) if mine[0] or theirs[0] else 0

    def tallied(self, sheet: Sheet, subject: str, successes: int) -> Sheet:
        """The sheet with so many more successes written on it, in a game that keeps them."""
        return sheet


def key_of(subjects: Mapping[str, object], subject: str) -> str | None:
    """Two players may not have spelt a skill alike."""
    return (
        subject
        if subject in subjects
        else next((key for key in subjects if fold(key) == fold(subject)), None)
    )


def modifier_field(call: Call) -> Number:
    return Number("modifier", MODIFIER, call.modifier, -100, 100, signed=True, step=5)
