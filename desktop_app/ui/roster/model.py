"""The roster as a flat list of headings and entries, filtered in plain Python to answer within a frame."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from desktop_app.campaign import Campaign, EncounterEntry, Entry, PartyEntry, Report, Status
from desktop_app.campaign.holders import STASH
from desktop_app.core.text import fold, phrase
from desktop_app.systems import SHORT_TITLES
from desktop_app.ui.widgets.rich import tooltip

Index: TypeAlias = QModelIndex | QPersistentModelIndex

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


class RosterModel(QAbstractListModel):
    renamed = Signal(str, str)  # an id and the name typed for it
    reloaded = Signal()  # the entries changed, and not only the filter

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._folded: set[str] = set()
        self._headings = {STASH.word: phrase("Party")} | {
            key: name for kind in campaign.collections.values() for key, name in kind.groups.items()
        }
        self._groups: dict[str, list[Entry]] = {}
        self.verdict_of: Callable[[str], Status | None] = lambda _encounter: None
        self.filter = Filter()
        self.entries: dict[str, Entry] = {}
        self.rows: list[Group | Entry] = []
        self.heading_rows: list[int] = []
        self.follow(Report(listing=True))

    def follow(self, report: Report) -> None:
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
            self.filter = wanted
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
        details = " · ".join(filter(None, (game_title(row.system), str(self.status(row).label), *row.tags)))
        return tooltip(row.name, details) if role == _Role.ToolTipRole else details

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
        self._groups = {key: [] for key in self._headings}
        for entry in self.entries.values():
            self._groups[entry.group].append(entry)
        for group in self._groups.values():
            group.sort(key=lambda entry: entry.order)

    def _refilter(self) -> None:
        self.beginResetModel()
        self.rows, self.heading_rows = [], []
        for key in ["player"] if self.filter.players_only else self._headings:
            if found := self._matching(key):
                self.heading_rows.append(len(self.rows))
                self.rows.append(Group(key, str(self._headings[key]), len(found), key in self._folded))
                self.rows += () if key in self._folded else found
        self.endResetModel()

    def _matching(self, key: str) -> list[Entry]:
        search, system, tag, _ = self.filter
        found = self._groups[key]
        for word in fold(search).split():
            found = [entry for entry in found if word in entry.search]
        if tag:
            found = [entry for entry in found if tag in entry.tags]
        return [entry for entry in found if entry.system in (system, "")] if system else found


def _shown(entry: Entry | None) -> object:
    """All that the list shows of it: the rest of a fight's entry changes at every die."""
    return entry and (entry.name, entry.group, entry.tags, status_of(entry))
