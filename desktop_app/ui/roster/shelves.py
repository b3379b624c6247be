"""The headings of the roster and what is under each: evenings, folders and plain lists."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from desktop_app.campaign import EncounterEntry, Entry, EveningEntry
from desktop_app.campaign.evenings.record import agenda
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.text import Label, Name, natural_key, phrase
from desktop_app.translation import short_date

Icon = tuple[str, str]  # its name and its ink


@dataclass
class Shelf:
    key: str
    title: Label
    entries: list[Entry] = field(default_factory=list)
    inner: list["Shelf"] = field(default_factory=list)  # listed before its entries
    folded: bool = False  # until the GM opens it
    system: str = ""  # if it belongs to one game
    aside: str = ""  # in place of its size
    icons: dict[str, Icon] = field(default_factory=dict)  # by entry's id

    def walk(self) -> Iterator["Shelf"]:
        yield self
        for shelf in self.inner:
            yield from shelf.walk()


def put_in_folders(shelf: Shelf, folder_of: Callable[[Entry], str]) -> None:
    """Move its entries to inner shelves, by paths such as "Places/Town"."""
    entries, shelf.entries = shelf.entries, []
    folders = {"": shelf}

    def folder(path: str) -> Shelf:
        if path not in folders:
            above, _, name = path.rpartition("/")
            folders[path] = Shelf(f"{shelf.key}/{path}", name, folded=True)
            folder(above).inner.append(folders[path])
        return folders[path]

    for entry in entries:
        folder(folder_of(entry)).entries.append(entry)
    for one in folders.values():
        one.inner.sort(key=lambda inner: natural_key(str(inner.title)))


def evening_shelves(entries: Mapping[str, Entry], loose: dict[str, Entry]) -> tuple[list[Shelf], Shelf]:
    """Those of the evenings to come, and that of the past. What they hold is taken out of `loose`."""
    evenings = [one for one in entries.values() if isinstance(one, EveningEntry)]
    games = dict.fromkeys(one.system for one in evenings)
    agendas = [
        agenda((one for one in evenings if one.system == game), entries.get, tonight()) for game in games
    ]

    def shelf(evening: EveningEntry, title: Label, *, is_past: bool = False, folded: bool = True) -> Shelf:
        """The pages of a past evening go back to the notebook."""
        keys = (key for key in evening.stops if not is_past or isinstance(loose.get(key), EncounterEntry))
        stops = [loose.pop(key) for key in keys if key in loose]
        icons = {one.id: _icon(evening, one) for one in stops} | {evening.id: ("book-open", "dim")}
        date = short_date(evening.date) if folded and evening.date else ""
        return Shelf(
            evening.id, title, [*stops, loose.pop(evening.id)], [], folded, evening.system, date, icons
        )

    ahead = [
        shelf(due, phrase("Tonight · {name}", name=Name(due.name)), folded=False)
        for due in filter(None, (one.tonight for one in agendas))
    ]
    ahead += (shelf(later, later.name) for one in agendas for later in one.later)
    over = sorted((past for one in agendas for past in one.past), key=lambda one: one.order)
    inner = [shelf(one, one.name, is_past=True) for one in over]
    unplanned = [one for one in loose.values() if isinstance(one, EncounterEntry) and _is_old(one)]
    played = [loose.pop(one.id) for one in sorted(unplanned, key=lambda one: str(one.ended), reverse=True)]
    return ahead, Shelf("past", phrase("Past evenings"), played, inner, folded=True)


def _is_old(fight: EncounterEntry) -> bool:
    return fight.ended is not None and fight.ended < tonight() and not fight.pending


def _icon(evening: EveningEntry, stop: Entry) -> Icon:
    if evening.has_passed(stop):
        return "circle-check", "good"
    return "swords" if isinstance(stop, EncounterEntry) else "circle", "dim"
