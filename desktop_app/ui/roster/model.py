"""The roster as a flat list of headings and entries, filtered in plain Python to answer within a frame."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt, Signal

from desktop_app.campaign import (
    Campaign,
    EncounterEntry,
    Entry,
    EveningEntry,
    JournalEntry,
    PartyEntry,
    Report,
    Status,
)
from desktop_app.campaign.documents.search import Match
from desktop_app.campaign.party.holders import STASH
from desktop_app.core.base.text import fold, phrase, tr
from desktop_app.core.fight.sides import side_label
from desktop_app.systems import SHORT_TITLES
from desktop_app.translation import short_date
from desktop_app.ui.roster.evenings import Groups, Headings, with_evenings
from desktop_app.ui.roster.text_search import IndexFiller
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.rich import tooltip

_SHORTEST_IN_TEXTS = 2  # One letter is in every text.
_ROOT = QModelIndex()
_Flag, _Role = Qt.ItemFlag, Qt.ItemDataRole
_ENTRY_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsEditable
_HEADING_FLAGS = _Flag.NoItemFlags


class Group(NamedTuple):
    key: str
    name: str
    size: int
    folded: bool


class Filter(NamedTuple):
    search: str = ""
    system: str = ""
    tag: str = ""
    players_only: bool = False


def game_title(system: str) -> str:
    return SHORT_TITLES.get(system, system)


def status_of(entry: Entry) -> Status:
    return Status(phrase("unreadable"), "alert") if entry.unreadable else entry.status


def dated(entry: Entry) -> str:
    """The date of an evening, or that of a finished fight and its winner. Empty for anything else."""
    if isinstance(entry, JournalEntry):
        return short_date(entry.date)
    if isinstance(entry, EncounterEntry) and entry.ended:
        return " · ".join(filter(None, (short_date(entry.ended), str(side_label(entry.winner)))))
    return ""


class RosterModel(QAbstractListModel):
    renamed = Signal(str, str)  # an id and the name typed for it
    found_more = Signal()  # the search has read further
    reloaded = Signal()  # the entries changed, and not only the filter

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._folded: set[str] = set()
        self._kinds = {STASH.word: phrase("Party")} | {
            key: name for kind in campaign.collections.values() for key, name in kind.groups.items()
        }
        self._headings: Headings = {}
        self._groups: Groups = {}
        self.verdict_of: Callable[[str], Status | None] = lambda _encounter: None
        self.filter = Filter()
        self.filler = IndexFiller(campaign, self)
        self.filler.grew.connect(self._show_more_matches)
        self._words: list[str] = []  # of the search, folded
        self._earlier: dict[str, dict[str, list[Entry]]] = {}  # what was found, by group and then by search
        self._matches: dict[str, Match | None] = {}
        self.shows_lines = False  # some rows were found by a line of their texts
        self.entries: dict[str, Entry] = {}
        self.rows: list[Group | Entry] = []
        self.heading_rows: list[int] = []
        self.finished_rows: list[int] = []  # of encounters
        self.follow(Report(listing=True))

    def follow(self, report: Report) -> None:
        self.filler.index.forget(report, self.entries.values())
        self._earlier.clear()
        self._read_entries(report)
        self._read_texts()

    def _read_entries(self, report: Report) -> None:
        collections = self._campaign.collections
        if report.listing:
            self.entries = {one.id: one for kind in collections.values() for one in kind.listing()}
        else:
            fresh = [kind.entry(key) for word, kind in collections.items() for key in report.of(word)]
            changed = {
                entry.id: entry
                for entry in fresh
                if entry and _shown(entry) != _shown(self.entries.get(entry.id))
            }
            if not changed:
                return
            self.entries |= changed
        self._regroup()
        self._refilter()
        self.reloaded.emit()

    def set_filter(self, wanted: Filter) -> None:
        if wanted != self.filter:
            before, self.filter = self.filter, wanted
            self._words = fold(wanted.search).split()
            if not (before.search and wanted.search) or before._replace(search=wanted.search) != wanted:
                self._earlier.clear()
                self._read_texts()
            self._folded.clear()
            self._refilter()

    def toggle(self, group: Group) -> None:
        self._folded ^= {group.key}
        self._refilter()

    def unfold(self) -> None:
        if self._folded:
            self._folded.clear()
            self._refilter()

    def status(self, entry: Entry) -> Status:
        """A prepared encounter's is its verdict, once that is known."""
        has_verdict = isinstance(entry, EncounterEntry) and entry.state == "prepared" and not entry.unreadable
        return (self.verdict_of(entry.id) if has_verdict else None) or status_of(entry)

    def found_line(self, entry: Entry) -> Match | None:
        """The line by which the search found it, unless its name and tags were enough."""
        if self.shows_lines and entry.id not in self._matches:
            secrets = not self.filter.players_only
            self._matches[entry.id] = self.filler.index.match(entry, self._words, secrets=secrets)
        return self._matches.get(entry.id)

    def best_row(self) -> int:
        """The first that the search found by name, or else the first of all."""
        named = (
            number
            for number, row in enumerate(self.rows)
            if isinstance(row, Entry) and all(word in row.search for word in self._words)
        )
        return next(named, 0)

    def systems(self) -> list[str]:
        present = {entry.system for entry in self.entries.values()}
        return [system for system in SHORT_TITLES if system in present]

    def group(self, key: str) -> list[Entry]:
        """Its entries in order, whatever the filter."""
        return self._groups[key]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_entry = index.isValid() and not isinstance(self.rows[index.row()], Group)
        return _ENTRY_FLAGS if is_entry else _HEADING_FLAGS

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return row.name
        if isinstance(row, Group) or role not in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return None
        notes = game_title(row.system), str(self.status(row).label), dated(row), *row.tags
        details, found = " · ".join(filter(None, notes)), ""
        if match := self.found_line(row):
            found = (
                tr("{place}: {message}", place=match.label, message=match.excerpt)
                if match.label
                else match.excerpt
            )
        return (
            tooltip(row.name, details, found) if role == _Role.ToolTipRole else f"{details} {found}".strip()
        )

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        row = self.rows[index.row()] if index.isValid() else None
        if role != _Role.EditRole or row is None or isinstance(row, Group):
            return False
        self.renamed.emit(row.id, value)
        return True

    def _regroup(self) -> None:
        """Each game that has players has a page for their party."""
        entries = {key: entry for key, entry in self.entries.items() if not isinstance(entry, PartyEntry)}
        played = {entry.system for entry in entries.values() if entry.group == "player"}
        parties = (PartyEntry.of(system) for system in SHORT_TITLES if system in played)
        self.entries = entries | {party.id: party for party in parties}
        self._groups = {key: [] for key in self._kinds}
        for entry in self.entries.values():
            self._groups[entry.group].append(entry)
        for group in self._groups.values():
            group.sort(key=lambda entry: entry.order)
        self._headings, self._groups = with_evenings(self._kinds, self._groups)

    def _read_texts(self) -> None:
        entries = self.entries.values() if self.filter.search else ()
        self.filler.want(
            entry for entry in entries if self.filter.system in ("", entry.system) or not entry.system
        )

    def _show_more_matches(self) -> None:
        self._earlier.clear()
        self._refilter()
        self.found_more.emit()

    def _refilter(self) -> None:
        self.beginResetModel()
        self._matches, self.shows_lines = {}, False
        self.rows, self.heading_rows, self.finished_rows = [], [], []
        for key in ["player"] if self.filter.players_only else self._headings:
            if found := self._matching(key):
                self.heading_rows.append(len(self.rows))
                size = len(found) - isinstance(found[0], EveningEntry)
                self.rows.append(Group(key, str(self._headings[key]), size, key in self._folded))
                shown = () if key in self._folded else found
                if key not in ("player", "foe"):
                    rows = enumerate(shown, len(self.rows))
                    self.finished_rows += (
                        n for n, one in rows if isinstance(one, EncounterEntry) and one.ended
                    )
                self.rows += shown
        self.endResetModel()

    def _matching(self, key: str) -> list[Entry]:
        """Those found by their names and tags come first."""
        found = named = self._found(key)
        for word in self._words:
            named = [entry for entry in named if word in entry.search]
        if len(named) == len(found) or max(map(len, self._words)) < _SHORTEST_IN_TEXTS:
            return named
        self.shows_lines = True
        first = {entry.id for entry in named}
        return [*named, *(entry for entry in found if entry.id not in first)] if named else found

    def _found(self, key: str) -> list[Entry]:
        """Each key that is typed looks only among what the search had found before it."""
        _, system, tag, players_only = self.filter
        if not (earlier := self._earlier.setdefault(key, {})):
            found = self._groups[key]
            found = [entry for entry in found if tag in entry.tags] if tag else found
            earlier[""] = [entry for entry in found if entry.system in (system, "")] if system else found
        search = " ".join(self._words)
        if max(map(len, self._words), default=0) < _SHORTEST_IN_TEXTS:
            return earlier[""]
        if search not in earlier:
            start = max((known for known in earlier if search.startswith(known)), key=len)
            found = earlier[start]
            for word in (word for word in self._words if word not in start.split()):
                found = self.filler.index.having(word, found, secrets=not players_only)
            earlier[search] = found
        return earlier[search]


def _shown(entry: Entry | None) -> object:
    """All that the list shows of it: the rest of a fight's entry changes at every die."""
    planned = entry.encounters if isinstance(entry, EveningEntry) else ()
    return entry and (entry.name, entry.group, entry.tags, planned, status_of(entry), dated(entry))
