"""The journal: an entry for each evening of each game."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from secrets import token_hex

from pydantic_core import from_json

from desktop_app.campaign.documents.collection import Collection, Entry, Line
from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Prose, parse
from desktop_app.core.journal.facts import Fact, Happening, Pinned, Shown
from desktop_app.core.journal.telling import Story, Told, tell, tell_players
from desktop_app.core.journal.writing import Writing, entry_name, tonight
from desktop_app.store import facts
from desktop_app.store.history import Listed
from desktop_app.systems import load_game


class Facts:
    """The facts that the app writes in the journal.

    A fact belongs to the step that made it true, and not to its entry's text: undoing the GM's writing never
    loses one, and undoing a fight's last blow takes that fight out.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def add(self, entry_id: str, what: Happening, key: str = "") -> None:
        """Record it in the step in progress. With the `key` of an earlier fact, it corrects that one."""
        self._documents.record(key or token_hex(8), entry_id, what.model_dump_json())

    def withdraw(self, key: str) -> None:
        """From the step in progress on, this fact no longer holds."""
        self._documents.record(key, None, "")

    def free_key(self, stem: str) -> str:
        """The first key with this stem under which no fact holds."""
        with self._documents.database.transaction() as session:
            return next(key for n in count(1) if not facts.holds(session, key := f"{stem}/{n}"))

    def of(self, entry_id: str) -> list[Fact]:
        """An entry's facts that hold, oldest first."""
        found = []
        with self._documents.database.transaction() as session:
            for key, body in facts.of(session, entry_id):
                with suppress(ValueError):  # One that has gone bad must not hide the evening.
                    found.append(Fact(id=key, what=from_json(body)))
        return found


LABELS = {
    "title": phrase("Title"),
    "date": phrase("Date"),
    "text": phrase("What happened"),
    "secret": phrase("For the GM alone"),
    "struck": phrase("Facts"),
}


@dataclass
class JournalEntry(Entry):
    number: int
    date: datetime.date

    @cached_property
    def order(self) -> list[str | int]:
        return [-self.date.toordinal(), -self.number]


def _heading(writing: Writing) -> dict[str, object]:
    return {"name": str(writing.name), **writing.model_dump(mode="json", include={"number", "date", "title"})}


JOURNAL = DocumentKind("journal", Writing, _heading)


class Journal(Collection[Writing, JournalEntry]):
    kind = JOURNAL
    noun = phrase("Journal entry")

    def __init__(self, documents: Documents) -> None:
        super().__init__(documents)
        self.recorded = Facts(documents)

    def _entry(self, row: Listed) -> JournalEntry:
        get = (row.heading or {}).get
        date = datetime.date.fromisoformat(get("date", "1970-01-01"))
        entry = JournalEntry(*self._basics(row), get("number", 0), date)
        if row.heading:
            entry.name = str(entry_name(entry.number, get("title", "")))
        return entry

    def latest_first(self, system: str) -> list[JournalEntry]:
        return sorted((one for one in self.listing(system) if not one.unreadable), key=lambda one: one.order)

    def tonight(self, system: str) -> str:
        """The id of this evening's entry, which is made if there is none."""
        return self.on(system, tonight())

    def on(self, system: str, date: datetime.date) -> str:
        """The id of that evening's entry, which is made if there is none."""
        found = (one.id for one in self.latest_first(system) if one.date == date)
        return next(found, "") or self.add(system, date=date)

    def add(self, system: str, **written: object) -> str:
        """A new entry, for tonight unless it is given a date."""
        number = 1 + max((one.number for one in self.listing(system)), default=0)
        writing = parse(Writing, {"date": tonight(), **written, "number": number})
        # Undoing the step that recorded its first fact must leave the GM's writing.
        return self._documents.create(JOURNAL, [(system, writing)], undoable=False)[0]

    def write(self, entry_id: str, key: str, value: object) -> None:
        """Change one field of `Writing`. Edits in a row to one of its texts are one undo step."""
        writing = self.get(entry_id)
        try:
            writing = changed(writing, key, value)
        except Refusal as refusal:
            raise Refusal.of(fault._replace(place=(LABELS[key],)) for fault in refusal.faults) from None
        action = phrase("Change {field}", field=LABELS[key])
        self._documents.save(JOURNAL, entry_id, writing, action, key if key in ("text", "secret") else "")

    def pin(self, system: str, text: str) -> str:
        """Add a line to tonight's facts, which the players get. Returns its id, for `recorded.withdraw`."""
        with self._documents.writing():
            self.recorded.add(self.tonight(system), Pinned(text=parse(Prose, text)), key := token_hex(8))
        return key

    def note_shown(self, system: str, shown: Shown) -> None:
        """Once an evening, however often it is shown."""
        with self._documents.writing():
            evening_id = self.tonight(system)
            if all(shown != known.what for known in self.facts(evening_id)):
                self.recorded.add(evening_id, shown)

    def strike(self, entry_id: str, fact_id: str, *, out: bool = True) -> None:
        """Leave a fact out of what the players get, or put it back."""
        with self._documents.writing():
            for key, struck in self._struck_by_entry(self._system(entry_id)).items():
                if fact_id in struck:
                    self.write(key, "struck", [one for one in struck if one != fact_id])
            if out:
                self.write(entry_id, "struck", [*self.get(entry_id).struck, fact_id])

    def struck(self, system: str) -> set[str]:
        """The ids of a game's struck facts, from all its entries: a corrected fight may end another day."""
        return {key for struck in self._struck_by_entry(system).values() for key in struck}

    def _struck_by_entry(self, system: str) -> dict[str, tuple[str, ...]]:
        found = {}
        for entry in self.listing(system):
            with suppress(Refusal):
                found[entry.id] = self.get(entry.id).struck
        return found

    def _system(self, entry_id: str) -> str:
        return self._documents.system(JOURNAL, entry_id)

    def rename(self, entry_id: str, name: str) -> None:
        self.write(entry_id, "title", name)

    def duplicate(self, entry_id: str) -> str:
        """Copy the GM's writing, without the facts."""
        written = self.get(entry_id).model_dump(exclude={"struck"})
        return self.add(self._system(entry_id), **written)

    def facts(self, entry_id: str) -> list[Fact]:
        return self.recorded.of(entry_id)

    def told(self, entry_id: str) -> tuple[Told, ...]:
        """Its facts in words, for the GM: those struck out too."""
        return tell(self.facts(entry_id), load_game)

    def story(self, entry_id: str) -> Story:
        """The entry as the players get it: on their screen, on paper and in a file."""
        writing = self.get(entry_id)
        facts = tell_players(self.facts(entry_id), self.struck(self._system(entry_id)), load_game)
        return Story(writing.name, writing.date, writing.text, facts)

    def last_time(self, system: str) -> JournalEntry | None:
        """The latest past evening that has something to tell the players, or else tonight."""
        today = tonight()
        entries = [one for one in self.latest_first(system) if one.date <= today]
        for entry in sorted(entries, key=lambda one: one.date == today):
            with suppress(Refusal):  # The roster flags one that can't be read.
                if (story := self.story(entry.id)).text.strip() or story.facts:
                    return entry
        return None

    def lines(self, entry_id: str) -> Iterator[Line]:
        writing = self.get(entry_id)
        yield Line("", writing.text)
        yield Line(LABELS["secret"], writing.secret, secret=True)
        for told in self.told(entry_id):
            yield Line("", "\n".join(map(str, (told.text, *told.details))), secret=True)
