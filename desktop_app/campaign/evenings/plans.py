"""Evenings: encounters in the order that they will be played, with any rest between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from desktop_app.campaign.characters.sheets import copy_name
from desktop_app.campaign.documents.collection import Collection, Entry, Line
from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.campaign.encounters.fights import Encounters, checked_name
from desktop_app.campaign.encounters.record import EncounterEntry
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Prose, parse
from desktop_app.store.history import Listed
from desktop_app.systems import load_game


class Stop(NamedTuple):
    encounter: str  # its id
    rest: int = 0  # the days of rest that follow it


class EveningPlan(NamedTuple):
    name: str
    stops: tuple[Stop, ...] = ()  # One whose encounter is in the bin keeps its place, unseen.
    notes: str = ""  # the GM's own


@dataclass
class EveningEntry(Entry):
    encounters: tuple[str, ...]  # ids, in order

    @cached_property
    def order(self) -> list[str | int]:
        return []


def _heading(plan: EveningPlan) -> dict[str, object]:
    return {"name": plan.name, "encounters": [stop.encounter for stop in plan.stops]}


EVENING = DocumentKind("evening", EveningPlan, _heading)


class Evenings(Collection[EveningPlan, EveningEntry]):
    kind = EVENING
    noun = phrase("Evening")

    def __init__(self, documents: Documents, encounters: Encounters) -> None:
        super().__init__(documents)
        self._encounters = encounters

    def _entry(self, row: Listed) -> EveningEntry:
        return EveningEntry(*self._basics(row), tuple((row.heading or {}).get("encounters", ())))

    def lines(self, evening_id: str) -> Iterator[Line]:
        yield Line(phrase("GM's notes"), self.get(evening_id).notes, secret=True)

    def system(self, evening_id: str) -> str:
        return self._documents.system(EVENING, evening_id)

    def stops(self, evening_id: str) -> list[tuple[EncounterEntry, int]]:
        """Its encounters that are not in the bin, each with the days of rest before the next."""
        stops = self.get(evening_id).stops
        found = [(entry, rest) for key, rest in stops if (entry := self._encounters.entry(key))]
        return [*found[:-1], *((entry, 0) for entry, _ in found[-1:])]

    def holding(self, encounter_id: str) -> EveningEntry | None:
        """The evening that an encounter is part of. If an undo has put it in two, the older one."""
        return next((one for one in self.listing() if encounter_id in one.encounters), None)

    def unplanned(self, system: str) -> list[EncounterEntry]:
        """The encounters that are part of no evening."""
        planned = {key for evening in self.listing(system) for key in evening.encounters}
        return [one for one in self._encounters.listing(system) if one.id not in planned]

    def create(self, name: str, system: str) -> str:
        return self.store(load_game(system).id, EveningPlan(checked_name(name)))

    def store(self, system: str, plan: EveningPlan) -> str:
        return self._documents.create(EVENING, [(system, plan)])[0]

    def rename(self, evening_id: str, name: str) -> None:
        self._save(evening_id, phrase("Rename"), name=checked_name(name))

    def write_notes(self, evening_id: str, notes: str) -> None:
        """Edits in a row are one undo step."""
        self._save(evening_id, phrase("Notes"), "notes", notes=parse(Prose, notes))

    def duplicate(self, evening_id: str) -> str:
        """Copy the evening and each of its encounters, ready to play."""
        plan = self.get(evening_id)
        name = copy_name(plan.name, (entry.name for entry in self.listing()))
        with self._documents.writing():
            stops = (Stop(self._encounters.duplicate(one.id), rest) for one, rest in self.stops(evening_id))
            return self.store(self.system(evening_id), plan._replace(name=name, stops=tuple(stops)))

    def add(self, evening_id: str, encounter_id: str) -> None:
        """Add an encounter at the end of the evening."""
        encounter = self._encounters.get(encounter_id)
        if encounter.system != self.system(evening_id):
            raise Refusal(phrase("{name} belongs to another game.", name=encounter.name))
        if holder := self.holding(encounter_id):
            raise Refusal(
                phrase("{name} is already part of {evening}.", name=encounter.name, evening=holder.name)
            )
        if len(self.stops(evening_id)) >= limits.EVENING_ENCOUNTERS:
            raise Refusal(
                phrase("An evening holds at most {limit} encounters.", limit=limits.EVENING_ENCOUNTERS)
            )
        stops = (*self.get(evening_id).stops, Stop(encounter_id))
        self._save(evening_id, phrase("Add {name}", name=encounter.name), stops=stops)

    def remove(self, evening_id: str, encounter_id: str) -> None:
        """Take an encounter out of the evening. It stays in the campaign."""
        stops = tuple(stop for stop in self.get(evening_id).stops if stop.encounter != encounter_id)
        self._save(evening_id, phrase("Take out of the evening"), stops=stops)

    def swap(self, evening_id: str, first: str, second: str) -> None:
        """Two encounters change places. The rests stay where they were."""
        other = {first: second, second: first}
        stops = tuple(Stop(other.get(key, key), rest) for key, rest in self.get(evening_id).stops)
        self._save(evening_id, phrase("Change the order"), stops=stops)

    def set_rest(self, evening_id: str, after: str, days: int) -> None:
        if not 0 <= days <= limits.REST_DAYS:
            raise Refusal(phrase("A rest lasts from 0 to {limit} days.", limit=limits.REST_DAYS))
        stops = tuple(Stop(key, days if key == after else rest) for key, rest in self.get(evening_id).stops)
        self._save(evening_id, phrase("Change the rest"), stops=stops)

    def _save(self, evening_id: str, action: Label, merge: str = "", **changes: Any) -> None:
        self._documents.save(EVENING, evening_id, self.get(evening_id)._replace(**changes), action, merge)
