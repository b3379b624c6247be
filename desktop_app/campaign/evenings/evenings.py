"""The campaign's evenings, and the changes that the GM makes to one."""

import datetime
from collections.abc import Iterable, Iterator

from desktop_app.campaign.documents.collection import Collection, Entry, Line
from desktop_app.campaign.documents.names import checked_name, copy_name
from desktop_app.campaign.documents.storage import NO_LONGER_THERE, Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.encounters.record import EncounterEntry
from desktop_app.campaign.evenings.facts import Facts
from desktop_app.campaign.evenings.record import (
    EVENING,
    LABELS,
    TEXTS,
    Agenda,
    Evening,
    EveningEntry,
    Stop,
    agenda,
    numbered,
)
from desktop_app.campaign.notebook.pages import Pages
from desktop_app.core.base import limits
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Rewards
from desktop_app.core.journal.telling import tell
from desktop_app.store.history import Listed
from desktop_app.systems import load_game


class Evenings(Collection[Evening, EveningEntry]):
    kind = EVENING
    noun = phrase("Evening")

    def __init__(self, documents: Documents, encounters: Encounters, pages: Pages) -> None:
        super().__init__(documents)
        self._encounters, self._pages = encounters, pages
        self.facts = Facts(documents)

    def _entries(self, **columns: str) -> list[EveningEntry]:
        rows = self._documents.listing(binned=False, kind=EVENING.word, **columns)
        nights = self.facts.nights(columns.get("id")) if rows else {}
        return [self._entry(row, nights[row.id].values()) for row in rows]

    def _entry(self, row: Listed, of_facts: Iterable[datetime.date] = ()) -> EveningEntry:
        get = (row.heading or {}).get
        stops, dated = get("stops", ()), get("date")
        days = filter(None, (dated, *(one.get("done") for one in stops)))
        nights = frozenset((*map(datetime.date.fromisoformat, days), *of_facts))
        entry = EveningEntry(
            *self._basics(row),
            get("number", 0),
            tuple(one["id"] for one in stops),
            frozenset(one["id"] for one in stops if one.get("done")),
            nights,
            datetime.date.fromisoformat(dated) if dated else max(nights, default=None),
        )
        if row.heading:
            entry.name = get("named") or str(numbered(entry.number))
        return entry

    def lines(self, evening_id: str) -> Iterator[Line]:
        evening = self.get(evening_id)
        yield Line("", f"{evening.title}\n{evening.text}")
        yield from (Line(LABELS[key], getattr(evening, key), secret=True) for key in ("notes", "secret"))
        for told in tell(self.facts.of(evening_id), load_game):
            yield Line("", "\n".join(map(str, (told.text, *told.details))), secret=True)

    def system(self, evening_id: str) -> str:
        return self._documents.system(EVENING, evening_id)

    def agenda(self, system: str) -> Agenda:
        fights: dict[str, Entry] = {one.id: one for one in self._encounters.listing(system)}
        return agenda(self.listing(system), lambda key: fights.get(key) or self._pages.entry(key), tonight())

    def stop_entry(self, stop_id: str) -> Entry | None:
        """The entry of a page or an encounter, unless it is in the bin."""
        return self._encounters.entry(stop_id) or self._pages.entry(stop_id)

    def stops(self, evening_id: str) -> list[tuple[Entry, int]]:
        """Its pages and encounters that are not in the bin, each with the days of rest before the next."""
        stops = self.get(evening_id).stops
        found = [(entry, stop.rest) for stop in stops if (entry := self.stop_entry(stop.id))]
        return [*found[:-1], *((entry, 0) for entry, _ in found[-1:])]

    def stop(self, evening_id: str, stop_id: str) -> Stop:
        return next(one for one in self.get(evening_id).stops if one.id == stop_id)

    def holding(self, stop_id: str) -> EveningEntry | None:
        """The evening that a stop is part of. Of several, the first that has it still ahead."""
        holders = [one for one in self.listing() if stop_id in one.stops]
        if len(holders) > 1:
            today = tonight()
            ordered = agenda(holders, self.stop_entry, today)
            holders = [*filter(None, [ordered.tonight]), *ordered.later, *ordered.past]
            holders.sort(key=lambda one: stop_id in one.done and today not in one.nights)
        return next(iter(holders), None)

    def after(self, evening: EveningEntry, stop_id: str) -> Entry:
        """What this stop leads to: the next that is still to play, or else the evening itself."""
        following = map(self.stop_entry, evening.stops[evening.stops.index(stop_id) + 1 :])
        return next((one for one in following if one and not evening.has_passed(one)), evening)

    def unplanned(self, system: str) -> list[Entry]:
        """The encounters that are part of no evening."""
        planned = {key for evening in self.listing(system) for key in evening.stops}
        return [one for one in self._encounters.listing(system) if one.id not in planned]

    def create(self, name: str, system: str) -> str:
        return self.store(load_game(system).id, name=checked_name(name))

    def store(self, system: str, *, undoable: bool = True, **fields: object) -> str:
        """A new evening with these fields of `Evening`, and the next number."""
        number = 1 + max((one.number for one in self.listing(system)), default=0)
        evening = parse(Evening, {**fields, "number": number})
        return self._documents.create(EVENING, [(system, evening)], undoable=undoable)[0]

    def write(self, evening_id: str, key: str, value: object) -> None:
        """Change one field of `Evening`. Edits in a row to one of its texts are one undo step."""
        try:
            evening = changed(self.get(evening_id), key, value)
        except Refusal as refusal:
            raise Refusal.of(fault._replace(place=(LABELS[key],)) for fault in refusal.faults) from None
        if key == "text" and evening.text and (entry := self.entry(evening_id)) and not entry.nights:
            evening = changed(evening, "date", tonight())  # It was played, though the app saw nothing of it.
        action = phrase("Change {field}", field=LABELS[key])
        self._documents.save(EVENING, evening_id, evening, action, key if key in TEXTS else "")

    def rename(self, evening_id: str, name: str) -> None:
        self._save(evening_id, phrase("Rename"), name=checked_name(name))

    def duplicate(self, evening_id: str) -> str:
        """Copy what the GM wrote and each encounter, ready to play. The pages are shared."""
        evening, encounters = self.get(evening_id), self._encounters
        name = copy_name(evening.name or str(evening.public_name), (one.name for one in self.listing()))
        written = evening.model_dump(include={"title", *TEXTS})
        with self._documents.writing():
            stops = [
                Stop(
                    id=encounters.duplicate(one.id) if isinstance(one, EncounterEntry) else one.id,
                    rest=rest,
                    rewards=self.stop(evening_id, one.id).rewards,
                )
                for one, rest in self.stops(evening_id)
            ]
            return self.store(self.system(evening_id), name=name, stops=stops, **written)

    def add(self, evening_id: str, stop_id: str) -> None:
        """Add a page or an encounter at the end. A page may come back in other evenings."""
        entry, stops = self.stop_entry(stop_id), self.get(evening_id).stops
        if entry is None:
            raise Refusal(NO_LONGER_THERE)
        if entry.system not in ("", self.system(evening_id)):
            raise Refusal(phrase("{name} belongs to another game.", name=entry.name))
        for holder in self.listing():
            if stop_id in holder.stops and (holder.id == evening_id or isinstance(entry, EncounterEntry)):
                raise Refusal(
                    phrase("{name} is already part of {evening}.", name=entry.name, evening=holder.name)
                )
        if len(self.stops(evening_id)) >= limits.EVENING_STOPS:
            raise Refusal(
                phrase("An evening holds at most {limit} pages and encounters.", limit=limits.EVENING_STOPS)
            )
        self._save(evening_id, phrase("Add {name}", name=entry.name), stops=(*stops, Stop(id=stop_id)))

    def remove(self, evening_id: str, stop_id: str) -> None:
        """Take a page or an encounter out of the evening. It stays in the campaign."""
        stops = tuple(stop for stop in self.get(evening_id).stops if stop.id != stop_id)
        self._save(evening_id, phrase("Take out of the evening"), stops=stops)

    def swap(self, evening_id: str, first: str, second: str) -> None:
        """Two stops change places. The rests stay where they were."""
        stops = {stop.id: stop for stop in self.get(evening_id).stops}
        other = {first: stops[second], second: stops[first]}
        moved = (changed(other.get(key, stop), "rest", stop.rest) for key, stop in stops.items())
        self._save(evening_id, phrase("Change the order"), stops=tuple(moved))

    def set_rest(self, evening_id: str, after: str, days: int) -> None:
        if not 0 <= days <= limits.REST_DAYS:
            raise Refusal(phrase("A rest lasts from 0 to {limit} days.", limit=limits.REST_DAYS))
        self._change_stop(evening_id, after, phrase("Change the rest"), "rest", days)

    def set_done(self, evening_id: str, stop_id: str, night: datetime.date | None) -> None:
        """Tick a stop off as played on that night, or skipped. None takes the tick back."""
        self._change_stop(
            evening_id, stop_id, phrase("Tick off") if night else phrase("Untick"), "done", night
        )

    def set_rewards(self, evening_id: str, page_id: str, rewards: Rewards) -> None:
        """Prepare what a scene will give."""
        with self._documents.writing(action := phrase("Prepare the rewards")):
            self._change_stop(evening_id, page_id, action, "rewards", rewards if rewards.parts() else None)
            self._change_stop(evening_id, page_id, action, "rewarded", False)

    def note_rewarded(self, evening_id: str, page_id: str) -> None:
        self._change_stop(evening_id, page_id, phrase("Give rewards"), "rewarded", True)

    def _change_stop(self, evening_id: str, stop_id: str, action: Label, key: str, value: object) -> None:
        stops: Iterable[Stop] = self.get(evening_id).stops
        stops = tuple(changed(stop, key, value) if stop.id == stop_id else stop for stop in stops)
        self._save(evening_id, action, stops=stops)

    def _save(self, evening_id: str, action: Label, **changes: object) -> None:
        self._documents.save(EVENING, evening_id, self.get(evening_id).model_copy(update=changes), action)
