"""The roster as a flat list of headings and entries, filtered in plain Python to answer within a frame."""

import math
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from desktop_app.campaign import Campaign, Entry, EveningEntry, Report, RosterEntry, Status
from desktop_app.campaign.search import Match, Search
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, fold, labelled, phrase
from desktop_app.core.sheets.emblems import emblem_of
from desktop_app.systems import SHORT_TITLES, game_title
from desktop_app.ui.jobs import Job, Task
from desktop_app.ui.roster.shelves import Icon, Shelf, evening_shelves, put_in_folders
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

_FEW = 40  # documents, which take about a frame
_REST_MS = 1500  # after the start or an import, before the index catches up unasked
_NEWS_MS = 400
E = TypeVar("E", bound=Entry)

_SHORTEST_IN_TEXTS = 2  # One letter is in every text.
_MOST_READ_SINGLY = 50
_EVERYTHING = Report(listing=True, everything=True)
_Flag, _Role = Qt.ItemFlag, Qt.ItemDataRole
_ENTRY_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
_HEADING_FLAGS = _Flag.NoItemFlags


class TextSearch(QObject):
    """Keeps the search index up to date: a few documents at once, and many in the background."""

    grew = Signal()  # the background work has read further

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self.index = Search(campaign)
        self._job = Job(self)
        self._is_current = False
        self._found: dict[tuple[str, bool], set[str]] = {}
        self._rest = single_shot(self, lambda: self._catch_up(0), _REST_MS)
        self._news = single_shot(self, self._tell_progress, _NEWS_MS)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def follow(self, report: Report) -> None:
        self._is_current = False
        if report.listing or self.busy:
            self._job.cancel()
            self._rest.start()

    def having(self, word: str, *, secrets: bool) -> set[str]:
        """The ids of the documents with this folded word in their texts."""
        was_in_memory = self.index.is_in_memory
        self._catch_up(_FEW)
        if (word, secrets) not in self._found:
            self._found[word, secrets] = self.index.having(word, secrets=secrets)
        if self.index.is_in_memory != was_in_memory:
            self._is_current = False
            return self.having(word, secrets=secrets)
        return self._found[word, secrets]

    def forget_words(self) -> None:
        self._found.clear()

    def close(self) -> None:
        self._job.cancel()
        self._rest.stop()
        self.index.close()

    def _catch_up(self, few: float) -> None:
        """Read the outdated documents: here and now if they are this few, and else on another thread."""
        if self._is_current:
            return
        self._is_current = True
        self._found.clear()
        with suppress(Refusal):  # The window tells of a file that is out of reach.
            self.index.compare()
            if len(self.index.outdated) <= few:
                self.index.update()
            else:
                update = self.index.prepare_update()

                def work(task: Task[None]) -> None:
                    with suppress(Refusal):
                        update(task.check)

                self._job.start(work, self._finish)
                self._news.start()

    def _tell_progress(self) -> None:
        if self.busy:
            with suppress(Refusal):
                self.index.compare()
            self._found.clear()
            self._news.start()
            self.grew.emit()

    def _finish(self, _: None) -> None:
        self._is_current = False
        self._catch_up(math.inf)
        self.grew.emit()


@dataclass(frozen=True)
class Place(Generic[E]):
    """Where the roster lists a kind of document, and what its lines say."""

    headings: Mapping[str, Label]  # by `Entry.group`; groups of one heading are listed together
    public: Container[str] = ()  # the groups that creation mode shows
    caption: Callable[[E], str] = lambda entry: entry.name
    aside: Callable[[E], str] | None = None  # in place of its tags
    below: Callable[[E], str] | None = None  # a second line
    folded: Container[str] = ()  # the groups that come last, and folded
    folder: Callable[[E], str] | None = None  # such as "Places/Town"
    derived: Callable[[Iterable[Entry]], Iterable[E]] | None = None  # entries that are no stored document


class Group(NamedTuple):
    key: str
    name: str
    size: int
    folded: bool
    depth: int = 0
    aside: str = ""


class Filter(NamedTuple):
    search: str = ""
    system: str = ""
    tag: str = ""
    players_only: bool = False


def status_of(entry: Entry) -> Status:
    return Status(phrase("unreadable"), "alert") if entry.unreadable else entry.status


def _face(entry: RosterEntry) -> Icon:
    emblem = emblem_of(entry.emblem)
    return (emblem.icon, emblem.ink) if emblem else ("user", "dim")


class RosterModel(QAbstractListModel):
    found_more = Signal()  # the search has read further
    reloaded = Signal()  # the entries changed, and not only the filter

    def __init__(
        self, campaign: Campaign, places: Mapping[str, Place[Any]], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._folds: dict[str, bool] = {}  # what the GM has folded or opened, by shelf
        self._search_folds: dict[str, bool] = {}  # the same while searching, which opens them all
        self.places = places  # by kind
        self._public = [key for place in places.values() for key in place.headings if key in place.public]
        self._shelves: list[Shelf] = []
        self.icons: dict[str, Icon] = {}  # by id
        self.depths: dict[str, int] = {}  # by id, how many inner shelves it is in
        self._groups: dict[str, list[Entry]] = {}
        self._tall: set[str] = set()  # the ids of the entries that have a second line
        self.badges: dict[str, Callable[[Any], Status | None]] = {}  # by kind: one that outranks its own
        self.filter = Filter()
        self.texts = TextSearch(campaign, self)
        self.texts.grew.connect(self._show_more_matches)
        self._words: list[str] = []  # of the search, folded
        self._matches: dict[str, Match | None] = {}
        self.shows_lines = False  # some rows were found by a line of their texts
        self.entries: dict[str, Entry] = {}
        self.rows: list[Group | Entry] = []
        self.heading_rows: list[int] = []
        self.tall_rows: list[int] = []
        self.follow(_EVERYTHING)

    def follow(self, report: Report) -> None:
        self.texts.follow(report)
        if not self._read_entries(report):
            self._show_more_matches()

    def _read_entries(self, report: Report) -> bool:
        """Returns whether the list has changed. A kind that did not change is not listed again."""
        is_changed = report.listing
        for word, kind in self._campaign.collections.items():
            ids = report.of(word)
            if report.everything or (ids and report.listing) or len(ids) > _MOST_READ_SINGLY:
                others = {key: entry for key, entry in self.entries.items() if entry.kind != word}
                self.entries, is_changed = others | {one.id: self._seen(one) for one in kind.listing()}, True
                continue
            for entry in map(self._seen, filter(None, map(kind.entry, ids))):
                if self._shown(entry) != self._shown(self.entries.get(entry.id)):
                    self.entries[entry.id], is_changed = entry, True
        if is_changed:
            self._regroup()
            self._refilter()
            self.reloaded.emit()
        return is_changed

    def _seen(self, entry: Entry) -> Entry:
        """Tags are the GM's own."""
        return replace(entry, tags=()) if self.filter.players_only and entry.tags else entry

    def set_filter(self, wanted: Filter) -> None:
        if wanted != self.filter:
            before, self.filter = self.filter, wanted
            self._words = fold(wanted.search).split()
            if not self._words:
                self.texts.forget_words()
            if before.players_only != wanted.players_only:
                self._read_entries(_EVERYTHING)
            self._search_folds.clear()
            self._refilter()

    def toggle(self, group: Group) -> None:
        self._folds_in_force[group.key] = not group.folded
        self._refilter()

    def unfold(self, ids: Iterable[str]) -> None:
        """Open whatever holds one of these."""
        if hidden := set(ids).difference(row.id for row in self.rows if isinstance(row, Entry)):
            for shelf in (one for top in self._shelves for one in top.walk()):
                if any(entry.id in hidden for inner in shelf.walk() for entry in inner.entries):
                    self._folds_in_force[shelf.key] = False
            self._refilter()

    @property
    def _folds_in_force(self) -> dict[str, bool]:
        return self._search_folds if self._words or self.filter.tag else self._folds

    def status(self, entry: Entry) -> Status:
        badge = None if entry.unreadable else self.badges.get(entry.kind)
        return (badge(entry) if badge else None) or status_of(entry)

    def notes(self, entry: Entry) -> tuple[str, str]:
        """What its kind writes beside its name, and below it unless an icon tells its state."""
        place = self.places[entry.kind]
        return place.aside(entry) if place.aside else "", place.below(
            entry
        ) if place.below and entry.id not in self.icons else ""

    def public(self) -> list[Entry]:
        """The entries that creation mode shows."""
        return [entry for key in self._public for entry in self._groups[key]]

    def found_line(self, entry: Entry) -> Match | None:
        """The line by which the search found it, unless its name and tags were enough."""
        if self.shows_lines and entry.id not in self._matches:
            secrets = not self.filter.players_only
            self._matches[entry.id] = self.texts.index.match(entry, self._words, secrets=secrets)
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
        """Its entries that no evening holds, in order, whatever the filter."""
        return self._groups[key]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _HEADING_FLAGS
        if not isinstance(row := self.rows[index.row()], Group):
            return _ENTRY_FLAGS
        return _Flag.ItemIsEnabled if row.folded else _HEADING_FLAGS  # for the keyboard to open it

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return row.name
        if isinstance(row, Group) or role not in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return None
        notes = game_title(row.system), str(self.status(row).label), *self.notes(row), *row.tags
        details, found = " · ".join(filter(None, notes)), ""
        if match := self.found_line(row):
            found = str(labelled(match.label, match.excerpt)) if match.label else match.excerpt
        return (
            tooltip(row.name, details, found) if role == _Role.ToolTipRole else f"{details} {found}".strip()
        )

    def _shown(self, entry: Entry | None) -> object:
        """All that the list shows of it: the rest of a fight's entry changes at every die."""
        if entry is None:
            return None
        folder = self.places[entry.kind].folder
        return (
            entry.name,
            entry.group,
            entry.tags,
            isinstance(entry, RosterEntry) and entry.emblem,
            folder and folder(entry),
            isinstance(entry, EveningEntry) and (entry.stops, entry.done, entry.nights),
            status_of(entry),
            self.notes(entry),
        )

    def _regroup(self) -> None:
        places = self.places
        stored = {key: entry for key, entry in self.entries.items() if not places[entry.kind].derived}
        derivers = [place.derived for place in places.values() if place.derived]
        self.entries = stored | {entry.id: entry for derive in derivers for entry in derive(stored.values())}
        loose = dict(self.entries)
        ahead, past = evening_shelves(self.entries, loose)
        self._groups = {key: [] for place in places.values() for key in place.headings}
        for entry in sorted(loose.values(), key=lambda entry: (entry.kind, entry.order)):
            self._groups[entry.group].append(entry)
        plain: dict[str, Shelf] = {}
        for place in places.values():
            for key, heading in place.headings.items():
                shelf = plain.setdefault(str(heading), Shelf(key, heading, folded=key in place.folded))
                shelf.entries += self._groups[key]
                if place.folder:
                    put_in_folders(shelf, place.folder)
        party, *others = plain.values()
        self._shelves = [party, *ahead, *sorted((past, *others), key=lambda shelf: shelf.folded)]
        self.icons = {key: icon for shelf in (*ahead, *past.inner) for key, icon in shelf.icons.items()}
        for group in self._groups.values():
            if any(isinstance(entry, RosterEntry) and entry.emblem for entry in group):
                self.icons |= {one.id: _face(one) for one in group if isinstance(one, RosterEntry)}
        self._tall = {
            key for key, one in self.entries.items() if places[one.kind].below and self.notes(one)[1]
        }

    def _show_more_matches(self) -> None:
        if self._words:
            self._refilter()
            self.found_more.emit()

    def _refilter(self) -> None:
        self.beginResetModel()
        self._matches, self.shows_lines = {}, False
        shelves, self.depths = self._shelves, {}
        if self.filter.players_only:
            shelves = [Shelf("", shelves[0].title, self.public())]
        self.rows = rows = [row for shelf in shelves for row in self._rows_of(shelf, 0)]
        self.heading_rows = [at for at, row in enumerate(rows) if isinstance(row, Group)]
        self.tall_rows = [
            at for at, row in enumerate(rows) if isinstance(row, Entry) and row.id in self._tall
        ]
        self.endResetModel()

    def _rows_of(self, shelf: Shelf, depth: int) -> list[Group | Entry]:
        """Its heading and what shows under it, or nothing if the filter leaves it empty."""
        if shelf.system and self.filter.system not in ("", shelf.system):
            return []
        inner = [rows for one in shelf.inner if (rows := self._rows_of(one, depth + 1))]
        found = self._matching(shelf.entries)
        if not (inner or found):
            return []
        headings = (rows[0] for rows in inner if isinstance(rows[0], Group))
        size = len(found) + sum(1 if one.key in self.entries else one.size for one in headings)
        size -= any(one.id == shelf.key for one in found)  # An evening counts its stops, and not itself.
        folds = self._folds_in_force
        folded = folds.get(shelf.key, shelf.folded and folds is self._folds)
        heading = Group(shelf.key, str(shelf.title), size, folded, depth, shelf.aside)
        if folded:
            return [heading]
        if depth:
            self.depths |= dict.fromkeys((one.id for one in found), depth)
        return [heading, *(row for rows in inner for row in rows), *found]

    def _matching(self, found: list[Entry]) -> list[Entry]:
        """Those found by their names and tags come first."""
        _, system, tag, players_only = self.filter
        found = [entry for entry in found if tag in entry.tags] if tag else found
        found = named = [entry for entry in found if entry.system in (system, "")] if system else found
        for word in self._words:
            named = [entry for entry in named if word in entry.search]
        if len(named) == len(found) or max(map(len, self._words)) < _SHORTEST_IN_TEXTS:
            return named
        for word in self._words:
            ids = self.texts.having(word, secrets=not players_only)
            found = [entry for entry in found if entry.id in ids or word in entry.search]
        if len(found) == len(named):
            return named
        self.shows_lines = True
        first = {entry.id for entry in named}
        return [*named, *(entry for entry in found if entry.id not in first)] if named else found
