"""What a game tells a player who makes a hero step by step: which figures matter, and what they give."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, Phrase, phrase

Sheet = TypeVar("Sheet")
Rules = TypeVar("Rules")

HEALING, SNEAKING = phrase("Tending wounds"), phrase("Getting in unseen")
TALKING, WILDS = phrase("Winning people over"), phrase("Living in the wild")
LORE, NOTICING = phrase("Knowing things"), phrase("Noticing things")
MOVING, MAKING = phrase("Getting about"), phrase("Making and mending")

# For games that leave the names of talents to the table.
USUAL_NEEDS: Mapping[Phrase, tuple[Label, ...]] = {
    HEALING: (phrase("Medicine"), phrase("Herb lore")),
    SNEAKING: (phrase("Stealth"), phrase("Lockpicking")),
    TALKING: (phrase("Eloquence"), phrase("Haggling"), phrase("Intimidation")),
    WILDS: (phrase("Tracking"), phrase("Survival"), phrase("Animal handling")),
    LORE: (phrase("Old tales"), phrase("Heraldry"), phrase("Etiquette")),
    NOTICING: (phrase("Keeping watch"), phrase("Searching")),
    MOVING: (phrase("Riding"), phrase("Climbing"), phrase("Swimming")),
    MAKING: (phrase("Smithing"), phrase("Woodcraft"), phrase("Cooking")),
}

WHO_IS_FIRST = phrase("Who strikes first")
WOUNDS_BORNE = phrase("The damage that you can take")
FOR_OTHER_WEAPONS = phrase("for weapons that you don't carry")


class Line(NamedTuple):
    """A figure of the sheet's form."""

    path: str
    words: Label = ""  # what it does for this hero, if the field's hint is not enough
    fold: Label = ""  # if it does not suit this hero: what it is folded under, until it has points


class Shelf(NamedTuple):
    title: Label
    lines: tuple[Line, ...]
    note: Label = ""


class Roll(NamedTuple):
    """Dice that a new hero rolls once."""

    label: Label
    hint: Label
    amount: int
    sides: int
    faces: tuple[int, ...]  # empty until they are rolled
    edits: Callable[[Sequence[int]], Mapping[str, Any]]  # what these faces put on the sheet, by path


class TalentList(NamedTuple):
    """Where a sheet holds the talents that its player names."""

    key: str
    figure: str  # of each entry, beside its `name`
    usual: int  # what a new one is offered at


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[Sheet, Rules]):
    keys: Callable[[Sheet, Rules], Iterable[tuple[Figure, Label]]]
    """The few totals that a fight turns on, each with what it decides."""
    fighting: Callable[[Sheet, Rules], Iterable[Shelf]]
    outside: Mapping[str, Label] = field(default_factory=dict)
    """The game's own figures that serve as talents do, by path, with any words in place of their hint."""
    talents: TalentList
    needs: Mapping[Phrase, tuple[Label, ...]]
    """What a party should be able to do, and the talents for each."""
    chance_note: Label = ""  # what a talent's chance takes for granted
    concept: tuple[str, ...] = ()
    """The keys of the form's fields that say who a hero is."""
    gear_title: Label = ""
    gear: tuple[str, ...] = ()
    """Those of the fields that go with its gear."""
    rolls: Callable[[Sheet, Rules], Iterable[Roll]] = lambda _sheet, _rules: ()


def changed_totals(before: Mapping[str, Figure], after: Mapping[str, Figure]) -> list[Label]:
    """Such as "Parry +2 → +5". Both are by label."""
    return [
        phrase("{total} {before} → {after}", total=label, before=before[label], after=figure)
        for label, figure in after.items()
        if label in before and str(before[label]) != str(figure)
    ]


def lines_at(group: str, keys: Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(f"{group}.{key}") for key in keys)
