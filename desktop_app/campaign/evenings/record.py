"""An evening as it is stored and listed: pages and encounters in order, then what happened."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from desktop_app.campaign.documents.collection import Entry
from desktop_app.campaign.documents.storage import DocumentKind
from desktop_app.campaign.encounters.record import EncounterEntry
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Line, Model, Prose, Several
from desktop_app.core.belongings.goods import Rewards

LABELS = {
    "name": phrase("Name"),
    "notes": phrase("GM's notes"),
    "title": phrase("Title"),
    "date": phrase("Date"),
    "text": phrase("What happened"),
    "secret": phrase("For the GM alone"),
    "struck": phrase("Facts"),
}
TEXTS = ("notes", "text", "secret")


class Stop(Model):
    id: str  # of a page or an encounter
    rest: int = 0  # the days of rest that follow it
    done: datetime.date | None = None  # when the GM ticked it off
    rewards: Rewards | None = None  # prepared for a page; an encounter holds its own
    rewarded: bool = False


class Evening(Model):
    """The players get its title, its date and its text. All the rest is the GM's."""

    number: int = 0
    name: Line = ""
    stops: tuple[Stop, ...] = ()  # One that is in the bin keeps its place, unseen.
    notes: Prose = ""
    title: Line = ""
    date: datetime.date | None = None  # if None, the last night on which it was played
    text: Prose = ""
    secret: Prose = ""
    struck: Several[str] = ()  # the ids of the facts that the GM has struck out

    @property
    def public_name(self) -> Label:
        return self.title or numbered(self.number)


def numbered(number: int) -> Label:
    return phrase("Evening {number}", number=number) if number else phrase("Evening")


def _heading(evening: Evening) -> dict[str, object]:
    listed = evening.model_dump(
        mode="json", include={"number": True, "date": True, "stops": {"__all__": {"id", "rest", "done"}}}
    )
    return {
        "name": evening.name or str(evening.public_name),
        "named": evening.name or evening.title,
        **listed,
    }


EVENING = DocumentKind("evening", Evening, _heading, notes=TEXTS)


@dataclass
class EveningEntry(Entry):
    number: int
    stops: tuple[str, ...]  # ids, in order
    done: frozenset[str]  # those that were ticked off
    nights: frozenset[datetime.date]  # on which it was played, or is to be
    date: datetime.date | None

    @cached_property
    def order(self) -> list[str | int]:
        """The latest first, and last those that have no date."""
        return [-max(self.nights, default=datetime.date.min).toordinal(), -self.number]

    @property
    def is_begun(self) -> bool:
        return any(night <= tonight() for night in self.nights)

    def has_passed(self, stop: Entry) -> bool:
        return stop.id in self.done or (isinstance(stop, EncounterEntry) and stop.state == "finished")

    def has_played(self, find: Callable[[str], Entry | None]) -> bool:
        """Whether any of its stops is behind it. `find` gives a stop's entry."""
        return bool(self.done) or any(map(self.has_passed, filter(None, map(find, self.stops))))


class Agenda(NamedTuple):
    """One game's evenings."""

    tonight: EveningEntry | None  # the one that is being played, or else the next
    later: list[EveningEntry]
    past: list[EveningEntry]  # the latest first


def agenda(
    evenings: Iterable[EveningEntry], find: Callable[[str], Entry | None], today: datetime.date
) -> Agenda:
    """An evening goes on, night after night, until its last stop is played. `find` gives a stop's entry."""

    def is_played(evening: EveningEntry) -> bool:
        if evening.done.intersection(evening.stops[-1:]):
            return True
        if last := next(filter(None, map(find, reversed(evening.stops))), None):
            return evening.has_passed(last)
        return evening.is_begun

    def urgency(evening: EveningEntry) -> tuple[object, ...]:
        latest = max((night for night in evening.nights if night <= today), default=datetime.date.min)
        is_idle = not evening.has_played(find)  # It may only have been given some points.
        return -latest.toordinal(), is_idle, is_played(evening), not evening.stops, evening.date or today

    ahead, past = list[EveningEntry](), list[EveningEntry]()
    for one in evenings:
        (past if one.unreadable or (today not in one.nights and is_played(one)) else ahead).append(one)
    ahead.sort(key=urgency)
    due = next((one for one in ahead if min(one.nights, default=today) <= today), None)
    return Agenda(due, [one for one in ahead if one is not due], sorted(past, key=lambda one: one.order))
