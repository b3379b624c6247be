"""What happened in an evening: which one gets the facts, and what the players may know of it."""

import datetime
from contextlib import suppress
from itertools import chain
from secrets import token_hex

from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.evenings.evenings import Evenings
from desktop_app.campaign.evenings.record import EveningEntry
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import Prose, parse
from desktop_app.core.journal.facts import Fact, Pinned, Shown
from desktop_app.core.journal.telling import Story, Told, tell, tell_players
from desktop_app.core.notebook.links import words_only
from desktop_app.systems import load_game


class Journal:
    def __init__(self, documents: Documents, evenings: Evenings) -> None:
        self._documents, self._evenings, self.recorded = documents, evenings, evenings.facts

    def tonight(self, system: str, stop_id: str = "") -> str:
        """The id of the evening that is being played, which is made if there is none.

        Of several plans, the night's first use of a page or an encounter, `stop_id`, says which it is.
        """
        agenda = self._evenings.agenda(system)
        due = agenda.tonight
        if not (due and (stop_id in due.stops or tonight() in due.nights)):
            for evening in agenda.later:
                if stop_id in evening.stops and min(evening.nights, default=tonight()) <= tonight():
                    return evening.id
        return self.on(system, tonight())

    def on(self, system: str, night: datetime.date, encounter_id: str = "") -> str:
        """The id of the evening that has this encounter, or else of that night's, made if there is none."""
        evenings = self._evenings
        found = evenings.holding(encounter_id) if encounter_id else None
        if (found is None or found.unreadable) and night == tonight():
            found = evenings.agenda(system).tonight
        if found is None or found.unreadable:
            found = next((one for one in self._played(system) if night in one.nights), None)
        # Undoing the step that recorded its first fact must leave the GM's writing.
        return found.id if found else evenings.store(system, date=night, undoable=False)

    def pin(self, system: str, text: str, stop_id: str = "") -> str:
        """Add a line to tonight's facts, which the players get. Returns its id, for `recorded.withdraw`."""
        with self._documents.writing():
            fact = Pinned(text=parse(Prose, text))
            self.recorded.add(self.tonight(system, stop_id), fact, key := token_hex(8))
        return key

    def note_shown(self, system: str, shown: Shown, stop_id: str = "") -> None:
        """Once an evening, however often it is shown."""
        with self._documents.writing():
            evening_id = self.tonight(system, stop_id)
            if all(shown != known.what for known in self.facts(evening_id)):
                self.recorded.add(evening_id, shown)

    def strike(self, evening_id: str, fact_id: str, *, out: bool = True) -> None:
        """Leave a fact out of what the players get, or put it back."""
        with self._documents.writing():
            for key, struck in self._struck_by_evening(self._evenings.system(evening_id)).items():
                if fact_id in struck:
                    self._evenings.write(key, "struck", [one for one in struck if one != fact_id])
            if out:
                self._evenings.write(evening_id, "struck", [*self._evenings.get(evening_id).struck, fact_id])

    def struck(self, system: str) -> set[str]:
        """The ids of a game's struck facts, from all its evenings: a corrected fight may end another day."""
        return {key for struck in self._struck_by_evening(system).values() for key in struck}

    def _struck_by_evening(self, system: str) -> dict[str, tuple[str, ...]]:
        found = {}
        for entry in self._evenings.listing(system):
            with suppress(Refusal):
                found[entry.id] = self._evenings.get(entry.id).struck
        return found

    def facts(self, evening_id: str) -> list[Fact]:
        return self.recorded.of(evening_id)

    def told(self, evening_id: str) -> tuple[Told, ...]:
        """Its facts in words, for the GM: those struck out too."""
        return tell(self.facts(evening_id), load_game)

    def story(self, evening_id: str) -> Story:
        """The evening as the players get it: on their screen, on paper and in a file."""
        evening, entry = self._evenings.get(evening_id), self._evenings.entry(evening_id)
        facts = tell_players(
            self.facts(evening_id), self.struck(self._evenings.system(evening_id)), load_game
        )
        return Story(
            evening.public_name, (entry and entry.date) or tonight(), words_only(evening.text), facts
        )

    def last_time(self, system: str) -> EveningEntry | None:
        """The latest evening of an earlier night that has something to tell, or else tonight's."""
        today = tonight()

        def is_played(one: EveningEntry) -> bool:
            """Points given between two nights do not make the next plan last time's."""
            return not one.stops or one.has_played(self._evenings.stop_entry)

        begun = [one for one in self._played(system) if one.is_begun]
        begun.sort(key=lambda one: min(one.nights) == today)
        for entry in chain(filter(is_played, begun), begun):
            with suppress(Refusal):  # The roster flags one that can't be read.
                evening = self._evenings.get(entry.id)
                if entry.done or (evening.text + evening.secret).strip() or self.story(entry.id).facts:
                    return entry
        return None

    def _played(self, system: str) -> list[EveningEntry]:
        """The latest first."""
        dated = (one for one in self._evenings.listing(system) if one.nights and not one.unreadable)
        return sorted(dated, key=lambda one: one.order)
