"""The roster, and all that can be done to a sheet."""

import datetime
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from desktop_app.campaign.documents import Documents, Kind
from desktop_app.campaign.house_rules import Rules
from desktop_app.core import limits
from desktop_app.core.character import Character
from desktop_app.core.errors import Refusal
from desktop_app.core.paths import changed
from desktop_app.core.text import Label, Phrase, fold, phrase
from desktop_app.store.history import Listed
from desktop_app.systems import load_game

_EDIT = phrase("Edit the sheet")


class RosterEntry(NamedTuple):
    id: str
    name: str
    system: str
    role: str
    tags: tuple[str, ...]
    search: str  # name and tags, folded
    dead: bool
    unreadable: bool


def _heading(sheet: Character) -> dict[str, Any]:
    search = fold(" ".join((sheet.name, *sheet.tags)))
    return {"name": sheet.name, "role": sheet.role, "tags": sheet.tags, "search": search, "dead": sheet.dead}


CHARACTER = Kind("character", "characters", lambda game: game.sheets.model, _heading)


def copy_name(name: str, taken: Iterable[str]) -> str:
    """The first of "Geof (2)", "Geof (3)"… that is free."""
    taken = set(taken)
    stem, _, ending = name.rpartition(" (")
    stem = (stem if stem and ending[:-1].isdecimal() else name)[: limits.NAME_LENGTH - 10]
    return next(f"{stem} ({number})" for number in count(2) if f"{stem} ({number})" not in taken)


class Characters:
    def __init__(self, documents: Documents, rules: Rules) -> None:
        self._documents, self._rules = documents, rules

    def listing(self, system: str | None = None) -> list[RosterEntry]:
        """Oldest first, without those in the bin. It decodes no sheet and loads no game."""
        wanted = {"system": system} if system else {}
        return [
            self._entry(row) for row in self._documents.listing(binned=False, kind=CHARACTER.word, **wanted)
        ]

    def entry(self, character_id: str) -> RosterEntry | None:
        """None if it is in the bin, or erased."""
        return next(map(self._entry, self._documents.listing(kind=CHARACTER.word, id=character_id)), None)

    def _entry(self, row: Listed) -> RosterEntry:
        get = (row.heading or {}).get
        unreadable = self._documents.is_unreadable(row)
        name, role, tags = get("name", "?"), get("role", "player"), tuple(get("tags", ()))
        return RosterEntry(
            row.id, name, row.system, role, tags, get("search", ""), get("dead", False), unreadable
        )

    def get(self, character_id: str) -> Character:
        sheet: Character = self._documents.read(CHARACTER, character_id)
        return sheet

    def read_all(self, system: str | None = None) -> tuple[dict[str, Character], list[Refusal]]:
        """Every sheet that can be read, by id, and a refusal for each of the others."""
        sheets, refusals = {}, []
        with self._documents.database.transaction():
            for entry in self.listing(system):
                try:
                    sheets[entry.id] = self.get(entry.id)
                except Refusal as refusal:
                    refusals.append(refusal)
        return sheets, refusals

    def add(self, sheet: Character) -> str:
        return self.add_all([sheet])[0]

    def add_all(self, sheets: Iterable[Character]) -> list[str]:
        return self._documents.create(CHARACTER, [(sheet.system, sheet) for sheet in sheets])

    def edit(
        self, character_id: str, path: str, value: Any, action: Label = _EDIT, merge: str = ""
    ) -> tuple[Phrase, ...]:
        """Change one value, and say what had to follow. Edits in a row with one `merge` are one step."""
        sheet = self.get(character_id)
        sheet, notices = load_game(sheet.system).sheets.edit(sheet, path, value)
        self.replace(character_id, sheet, action, merge)
        return notices

    def replace(self, character_id: str, sheet: Character, action: Label = _EDIT, merge: str = "") -> None:
        if sheet.system != self._documents.system(CHARACTER, character_id):
            raise Refusal(phrase("{name} belongs to another game.", name=sheet.name))
        self._documents.save(CHARACTER, character_id, sheet, action, merge)

    def duplicate(self, character_id: str) -> str:
        sheet = self.get(character_id)
        return self.add(changed(sheet, "name", copy_name(sheet.name, (one.name for one in self.listing()))))

    def award(
        self, character_ids: Iterable[str], points: int, reason: str = "", date: datetime.date | None = None
    ) -> None:
        award = {"date": date or datetime.date.today(), "points": points, "reason": reason}
        with self._documents.writing():
            for character_id in character_ids:
                self.edit(
                    character_id, "awards", [*self.get(character_id).awards, award], phrase("Award points")
                )

    def rest(self, character_ids: Iterable[str], days: int) -> None:
        with self._documents.writing():
            for character_id in character_ids:
                sheet = self.get(character_id)
                rested = load_game(sheet.system).sheets.rest(sheet, self._rules.get(sheet.system), days)
                self.replace(character_id, rested, phrase("Rest for %n day(s)", "", days))
