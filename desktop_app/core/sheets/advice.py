"""What a game says of a sheet, with no dice: what points can buy, and what is of no use in a duel."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from desktop_app.core.base.text import Label, Phrase, phrase

Sheet = TypeVar("Sheet")
Rules = TypeVar("Rules")

OUTSIDE_FIGHTS = phrase("For use outside a fight.")
NO_WEAPON_USES_IT = phrase("No weapon that is carried uses it.")
UNSKILLED = phrase("{weapon} is in hand, with no points in {skill}.")
NO_HAND_FOR_THE_SHIELD = phrase("{weapon} takes both hands, so {shield} does nothing.")
PERCENT_STEPS = (5, 10)  # a single per cent is too little to measure


class Buyable(NamedTuple):
    """A figure that may help in a duel."""

    path: str
    label: Label
    steps: Sequence[int] = (1,)  # by how much to try raising it, the least first
    plan: Mapping[str, Any] = {}  # what a plan must say for it to serve


class Idle(NamedTuple):
    """A figure that nothing carried can use."""

    path: str
    label: Label
    why: Label
    back_to: int = 0


class Untested(NamedTuple):
    """Something on the sheet that a duel does not put to the test."""

    label: Label
    when: Label = OUTSIDE_FIGHTS


def _first_weapon_is_a_missile(sheet: Any) -> bool:
    return bool(sheet.weapons and sheet.weapons[0].missile)


@dataclass(frozen=True, kw_only=True)
class Advice(Generic[Sheet, Rules]):
    buyable: Callable[[Sheet, Rules], Iterable[Buyable]]
    idle: Callable[[Sheet, Rules], Iterable[Idle]] = lambda _sheet, _rules: ()
    untested: Callable[[Sheet, Rules, Mapping[str, Any]], Iterable[Untested]]
    """It is also given the best plan."""
    shoots: Callable[[Sheet], bool] = _first_weapon_is_a_missile
    slips: Callable[[Sheet, Rules], Iterable[Phrase]] = lambda _sheet, _rules: ()
    """Choices that plainly don't go together."""
    gear_plans: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What a plan must say for a kind of gear to serve, by its key on the sheet."""
