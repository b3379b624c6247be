"""Reading the files given to an import, into a preview of what it would add."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from desktop_app.core.character import Character
from desktop_app.core.errors import Fault, Refusal
from desktop_app.core.items import HOMEBREW, Item
from desktop_app.core.paths import changed
from desktop_app.core.text import Label, fold, phrase
from desktop_app.core.validation import brief
from desktop_app.exchange.character_files import character_from
from desktop_app.exchange.columns import Layout, Library, no_homebrew
from desktop_app.exchange.grid import Grid, read_grid
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.reading import decode, read_bytes
from desktop_app.exchange.spreadsheets import MOST_FAULTS, Spreadsheet, choose_layout
from desktop_app.systems import MAIN_SYSTEM

_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


class Arrival(NamedTuple):
    value: Character | Item
    source: Label  # its file, and its row


class Preview(NamedTuple):
    arrivals: tuple[Arrival, ...]
    faults: tuple[Fault, ...]  # With any, nothing may be imported.

    @property
    def characters(self) -> list[Character]:
        return [value for value, _ in self.arrivals if isinstance(value, Character)]

    @property
    def items(self) -> list[Item]:
        return [value for value, _ in self.arrivals if isinstance(value, Item)]

    def check(self) -> None:
        if self.faults:
            raise Refusal.of(self.faults)


def read_files(paths: Iterable[Path], library: Library = no_homebrew, system: str | None = None) -> Preview:
    """All that can be read, and every fault. `system` is the game of a spreadsheet that does not tell."""
    reader = _Reader(library, system or MAIN_SYSTEM)
    for path in paths:
        reader.read(path)
    return reader.finish()


class _Reader:
    def __init__(self, library: Library, system: str) -> None:
        self._library, self._system = library, system
        self._arrivals: list[Arrival] = []
        self._faults: list[Fault] = []
        self._items: dict[type[Item], dict[str, Item]] = {}
        self._rosters: list[tuple[Path, Grid, Layout]] = []

    def read(self, path: Path) -> None:
        with self._noting():
            content = read_bytes(path)
            with self._noting(str(path)):
                self._read_content(path, content)

    def finish(self) -> Preview:
        """Spreadsheets of characters come last, as they may name items from the other files."""
        for path, grid, layout in self._rosters:
            with self._noting(str(path)):
                self._read_rows(path, grid, Layout(layout.game, None, self._with_new_items))
        return Preview(tuple(self._arrivals), tuple(self._faults))

    def _read_content(self, path: Path, content: bytes) -> None:
        if content.startswith(_WORKBOOKS):
            raise Refusal(phrase("This looks like a workbook. Save it as CSV first."))
        if content.startswith(b"SQLite format 3\0"):
            raise Refusal(phrase("This looks like a campaign. Export its characters first."))
        text = decode(content)
        if path.suffix.lower() == ".json" or text.lstrip().startswith("{"):
            self._arrivals.append(Arrival(character_from(parse_json(text)), path.name))
            return
        grid = read_grid(text)
        layout = choose_layout(grid, self._system, self._library)
        if layout.kind:
            self._read_rows(path, grid, layout)
        else:
            self._rosters.append((path, grid, layout))

    def _read_rows(self, path: Path, grid: Grid, layout: Layout) -> None:
        spreadsheet, faults_before = Spreadsheet(grid, layout), len(self._faults)
        if not grid.rows:
            raise Refusal(phrase("There is no row under the headings."))
        known = self._library(layout.kind.model) if layout.kind else {}
        homebrew = {fold(item.name): key for key, item in known.items() if key.startswith(HOMEBREW)}
        for row in grid.rows:
            if len(self._faults) - faults_before >= MOST_FAULTS:
                raise Refusal(phrase("Too many faults: the rest of the file was not read."), row.place)
            with self._noting(str(path)):
                value = spreadsheet.read(row)
                with self._noting(str(path), row.place):
                    value = self._shelve(value, homebrew) if isinstance(value, Item) else value
                    source = phrase("{file}, {row}", file=path.name, row=row.place)
                    self._arrivals.append(Arrival(value, source))

    def _shelve(self, item: Item, homebrew: Mapping[str, str]) -> Item:
        """An item without an id replaces the GM's own of that name, and never a built-in one."""
        name = fold(item.name)
        key = item.id or homebrew.get(name) or HOMEBREW + blake2b(name.encode(), digest_size=6).hexdigest()
        shelf = self._items.setdefault(type(item), {})
        if key in shelf:
            raise Refusal(phrase("“{key}” is given twice", key=brief(item.id or item.name)))
        shelf[key] = changed(item, "id", key)
        return shelf[key]

    def _with_new_items(self, model: type[Item]) -> Mapping[str, Item]:
        return {**self._library(model), **self._items.get(model, {})}

    @contextmanager
    def _noting(self, *place: Label) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._faults += refusal.within(*place).faults
