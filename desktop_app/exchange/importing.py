"""Reading the files given to an import, into a preview of what it would add and change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import brief
from desktop_app.core.catalogue.items import Item
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.arrivals import Arrival, Arrivals, Holdings, updated
from desktop_app.exchange.character_files import unwrapped, with_checked_portrait
from desktop_app.exchange.encounter_files import EncounterArrival, encounter_arrival
from desktop_app.exchange.json_text import parse_json
from desktop_app.exchange.lenient import parse_as_typed
from desktop_app.exchange.pdf import is_pdf
from desktop_app.exchange.reading import TOO_LARGE, decode, read_bytes
from desktop_app.exchange.scripts import Script, script_at
from desktop_app.exchange.tables.choices import Options, Table, TableChoices
from desktop_app.exchange.tables.columns import NAME
from desktop_app.exchange.tables.delimited import delimited_rows
from desktop_app.exchange.tables.grid import TOO_MANY_ROWS, Row, find_tables
from desktop_app.exchange.tables.guessing import Guess, guess
from desktop_app.exchange.tables.reader import TableReader, TableReport
from desktop_app.exchange.tables.workbooks import is_workbook, worksheet_rows
from desktop_app.exchange.vocabulary import bare

_ROWS_A_REPORT = 50  # of progress
_MOST_TABLES = 200  # in one file


class Pasted(NamedTuple):
    """Rows copied from a spreadsheet."""

    text: str


Source: TypeAlias = Path | Pasted
WorkbookReader: TypeAlias = Callable[[bytes], dict[str, list[Row]]]
Progress: TypeAlias = Callable[[int, int], object]  # takes how much is done, and how much there is


class Preview(NamedTuple):
    """What an import would save, and what is wrong with its files."""

    arrivals: tuple[Arrival, ...]
    faults: tuple[Fault, ...]  # With any, nothing may be imported.
    notices: tuple[Fault, ...] = ()
    tables: tuple[TableReport, ...] = ()
    files: tuple[Arrival, ...] = ()  # those of the arrivals that have a file each
    encounters: tuple[EncounterArrival, ...] = ()
    has_text_file: bool = False  # whose encoding may be chosen

    @property
    def characters(self) -> list[Character]:
        return [one.value for one in self.arrivals if isinstance(one.value, Character)]

    @property
    def items(self) -> list[Item]:
        return [one.value for one in self.arrivals if isinstance(one.value, Item)]

    @property
    def updates(self) -> int:
        """How many of the characters take the place of one of the campaign's."""
        return sum(bool(one.updates) for one in self.arrivals)

    @property
    def namesakes(self) -> int:
        """How many of the characters are named like one of the campaign's."""
        return sum(one.has_namesake and isinstance(one.value, Character) for one in self.arrivals)

    def check(self) -> None:
        if self.faults:
            raise Refusal.of(self.faults)


def read_files(
    sources: Iterable[Source],
    holdings: Holdings | None = None,
    options: Options | None = None,
    progress: Progress = lambda _done, _total: None,
    read_workbook: WorkbookReader = worksheet_rows,
) -> Preview:
    """Read the files without saving anything. Faults are listed in the preview, not raised."""
    reader = _Reader(holdings or Holdings(), options or Options(), read_workbook)
    for number, source in enumerate(sources):
        progress(0, 0)
        reader.open(number, source)
    return reader.finish(progress)


class _Pending(NamedTuple):
    table: Table
    choices: TableChoices
    guess: Guess
    among_others: bool  # in its workbook


class _Reader:
    def __init__(self, holdings: Holdings, options: Options, read_workbook: WorkbookReader) -> None:
        self._read_workbook = read_workbook
        self._options, self._arrivals = options, Arrivals(holdings, options.update)
        self._name_headings = {bare(text) for text, key in options.columns.items() if key == NAME}
        self._faults: list[Fault] = []
        self._notices: list[Fault] = []
        self._has_text_file = False
        self._pending: list[_Pending] = []
        self._scripts: list[tuple[Script, str]] = []  # each with its file's name

    def open(self, number: int, source: Source) -> None:
        """Read a character file, a PDF or a script, or find a file's tables."""
        if isinstance(source, Pasted):
            with self._collecting_faults(name := tr("Pasted rows")):
                if len(content := source.text.encode(errors="replace")) > limits.FILE_BYTES:
                    raise Refusal(TOO_LARGE)
                self._open_text(number, name, name, content.decode().replace("\0", ""))
            return
        with self._collecting_faults():
            content = read_bytes(source)
            with placed(str(source)):
                if is_pdf(source.name, content):
                    self._open_pdf(source, content)
                elif is_workbook(content):
                    self._open_tables(number, str(source), source.name, self._read_workbook(content))
                else:
                    self._has_text_file = True
                    self._open_text(number, str(source), source.name, decode(content, self._options.encoding))

    def finish(self, progress: Progress) -> Preview:
        """Read the rows of every table. Gear goes first, since characters may name its items."""
        files = tuple(self._arrivals.all)
        total, done = sum(len(one.table.grid.rows) for one in self._pending), 0

        def on_row() -> None:
            nonlocal done
            done += 1
            if done % _ROWS_A_REPORT == 0:
                progress(done, total)

        read: dict[int, TableReport] = {}
        for index in sorted(
            range(len(self._pending)), key=lambda at: not self._pending[at].guess.layout.kind
        ):
            table, choices, guessed, among_others = self._pending[index]
            reader = TableReader(table, choices, guessed, self._arrivals)
            read[index] = reader.read(self._options, among_others, on_row)
        tables = tuple(read[index] for index in sorted(read))
        notices = self._notices
        from_tables, encounters = len(self._arrivals.all), []
        for script, name in self._scripts:
            with self._collecting_faults():
                encounters.append(encounter_arrival(script, name, self._arrivals, notices))
        files += tuple(self._arrivals.all[from_tables:])
        faults = [
            *self._faults,
            *(fault for table in tables for fault in table.faults),
            *self._unmatched_columns(tables),
        ]
        notices += [notice for table in tables for notice in table.notices]
        for source in {table.table.source for table in tables}:
            own = [table for table in tables if table.table.source == source]
            if all(table.passed_over for table in own):
                faults += (notice for table in own for notice in table.notices)
        if self._options.strict:
            faults += notices
        notices = [notice for notice in notices if notice not in faults] if faults else notices
        return Preview(
            tuple(self._arrivals.all),
            tuple(dict.fromkeys(faults)),
            tuple(notices),
            tables,
            files,
            tuple(encounters),
            self._has_text_file,
        )

    def _open_pdf(self, source: Path, content: bytes) -> None:
        from desktop_app.exchange.pdf.importing import read_pdf  # The start imports no PDF reader.

        notices = read_pdf(content, source.name, self._arrivals, self._options)
        self._notices += (Fault(notice.message, (str(source), *notice.place)) for notice in notices)

    def _open_text(self, number: int, place: str, name: str, text: str) -> None:
        if name.lower().endswith(".json") or text.lstrip().startswith("{"):
            data = parse_json(text)
            if isinstance(data, dict) and "combatants" in map(bare, data):
                self._scripts.append((script_at(data, place), name))
            else:
                self._add_character(*unwrapped(data), name)
        else:
            self._open_tables(number, place, name, {"": delimited_rows(text, self._name_headings)})

    def _add_character(self, model: type[Character], data: dict[str, object], source: str) -> None:
        given = {bare(key): value for key, value in data.items()}
        if key := self._arrivals.character_to_update(model.system, str(given.get(NAME, ""))):
            sheet = updated(self._arrivals.holdings.sheet(key), data)
        else:
            sheet = parse_as_typed(model, data)
            if role := self._options.file_role or ("role" not in given and self._options.role):
                sheet = changed(sheet, "role", role)
        self._arrivals.add_character(
            with_checked_portrait(sheet) if "portrait" in given else sheet, source, key
        )

    def _open_tables(self, number: int, place: str, name: str, sheets: dict[str, list[Row]]) -> None:
        tables = [
            Table(number, (place, *_sheet_place(title)), title or name, grid)
            for title, rows in sheets.items()
            for grid in find_tables(rows, self._name_headings)
        ]
        if not tables:
            raise Refusal(phrase("The file is empty."))
        if sum(len(table.grid.rows) for table in tables) > limits.SPREADSHEET_ROWS:
            raise Refusal(TOO_MANY_ROWS)
        if len(tables) > _MOST_TABLES:
            raise Refusal(phrase("The file has more than {limit} tables.", limit=_MOST_TABLES))
        usual, among_others = self._options.usual_system, sum(map(bool, sheets.values())) > 1
        choices = [self._options.choices(table) for table in tables]

        def guesses(system: str) -> list[Guess]:
            found = []
            for table, chosen in zip(tables, choices, strict=True):
                with placed(*table.place[1:]):
                    found.append(guess(table, self._options, chosen, system))
            return found

        guessed = guesses(usual)
        if len(others := {one.layout.game.id for one in guessed} - {usual}) == 1:
            # One table tells the game of the whole file, and keeps its notice.
            pairs = zip(guessed, guesses(*others), strict=True)
            guessed = [first if first.layout.game.id in others else again for first, again in pairs]
        self._pending += (_Pending(*one, among_others) for one in zip(tables, choices, guessed, strict=True))

    def _unmatched_columns(self, tables: Iterable[TableReport]) -> Iterator[Fault]:
        """A fault for each heading of the options that no table has: it is likely mistyped."""
        used = {bare(one.table.column_name(index)) for one in tables for index in one.guess.chosen}
        for heading in self._options.columns if not self._faults else ():
            if bare(heading) not in used:
                yield Fault(phrase("No column is headed “{heading}”.", heading=brief(heading)))

    @contextmanager
    def _collecting_faults(self, *place: Label) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._faults += refusal.within(*place).faults


def _sheet_place(title: str) -> tuple[Label, ...]:
    return (phrase("sheet “{name}”", name=brief(title)),) if title else ()
