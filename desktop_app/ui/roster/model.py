"""The roster as a flat list of headings and entries, filtered in plain Python to answer within a frame."""

from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from desktop_app.campaign import Campaign, EncounterEntry, Report, RosterEntry
from desktop_app.core.text import fold, natural_key, phrase, tr
from desktop_app.systems import SHORT_TITLES
from desktop_app.ui.widgets.rich import tooltip

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Entry: TypeAlias = RosterEntry | EncounterEntry

_GROUPS = {"player": phrase("Players"), "foe": phrase("Foes"), "encounter": phrase("Encounters")}
_STATES = {
    "prepared": phrase("ready", "encounter"),
    "running": phrase("under way"),
    "finished": phrase("over", "encounter"),
}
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


def state_of(entry: Entry) -> str:
    """In a word or two; nothing for a character who is well."""
    if entry.unreadable:
        return tr("unreadable")
    if isinstance(entry, EncounterEntry):
        return str(_STATES[entry.state])
    return tr("dead") if entry.dead else ""


class RosterModel(QAbstractListModel):
    renamed = Signal(str, str)  # an id and the name typed for it
    reloaded = Signal()  # the entries changed, and not only the filter

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._folded: set[str] = set()
        self._groups: dict[str, list[tuple[str, Entry]]] = {}  # each entry after its text to search
        self.filter = Filter()
        self.entries: dict[str, Entry] = {}
        self.rows: list[Group | Entry] = []
        self.heading_rows: list[int] = []
        self.follow(Report(listing=True))

    def follow(self, report: Report) -> None:
        characters, encounters = self._campaign.characters, self._campaign.encounters
        if report.listing:
            self.entries = {one.id: one for listing in (characters, encounters) for one in listing.listing()}
        else:
            fresh = [*map(characters.entry, report.characters), *map(encounters.entry, report.encounters)]
            changed = {
                entry.id: entry for entry in fresh if entry and _differs(entry, self.entries.get(entry.id))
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

    def systems(self) -> list[str]:
        present = {entry.system for entry in self.entries.values()}
        return [system for system in SHORT_TITLES if system in present]

    def characters(self, role: str) -> list[RosterEntry]:
        """Whatever the filter, by name."""
        return [entry for _, entry in self._groups[role] if isinstance(entry, RosterEntry)]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_entry = index.isValid() and not isinstance(self.rows[index.row()], Group)
        return _ENTRY_FLAGS if is_entry else _HEADING_FLAGS

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return row.name
        if isinstance(row, Group) or role not in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return None
        tags = row.tags if isinstance(row, RosterEntry) else ()
        details = " · ".join(filter(None, (game_title(row.system), state_of(row), *tags)))
        return tooltip(row.name, details) if role == _Role.ToolTipRole else details

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        row = self.rows[index.row()] if index.isValid() else None
        if role != _Role.EditRole or row is None or isinstance(row, Group):
            return False
        self.renamed.emit(row.id, value)
        return True

    def _regroup(self) -> None:
        self._groups = {key: [] for key in _GROUPS}
        entries = self.entries.values()
        for one in sorted(
            (one for one in entries if isinstance(one, RosterEntry)), key=lambda one: natural_key(one.name)
        ):
            self._groups["player" if one.role == "player" else "foe"].append((one.search, one))
        encounters = [one for one in entries if isinstance(one, EncounterEntry)]
        encounters.sort(key=lambda one: one.state == "finished")
        self._groups["encounter"] = [(fold(one.name), one) for one in encounters]

    def _refilter(self) -> None:
        self.beginResetModel()
        self.rows, self.heading_rows = [], []
        for key in ["player"] if self.filter.players_only else _GROUPS:
            if found := self._matching(key):
                self.heading_rows.append(len(self.rows))
                self.rows.append(Group(key, str(_GROUPS[key]), len(found), key in self._folded))
                self.rows += () if key in self._folded else found
        self.endResetModel()

    def _matching(self, key: str) -> list[Entry]:
        search, system, tag, _ = self.filter
        found = self._groups[key]
        for word in fold(search).split():
            found = [pair for pair in found if word in pair[0]]
        if tag:
            found = [pair for pair in found if tag in getattr(pair[1], "tags", ())]
        return [entry for _, entry in found if not system or entry.system == system]


def _differs(entry: Entry, known: Entry | None) -> bool:
    """In what the list shows: a fight changes at every die."""
    if known and isinstance(entry, EncounterEntry):
        return (entry.name, state_of(entry)) != (known.name, state_of(known))
    return entry != known
