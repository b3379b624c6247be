"""The rows of each worksheet of an .xlsx, .ods or .xls file, as text."""

import datetime
import io
import re
import unicodedata
import warnings
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.exchange.cell_text import NOT_COMPUTED, PICTURE
from desktop_app.exchange.tables.grid import MOST_COLUMNS, TOO_MANY_COLUMNS, Row, filled_rows

_UNPACKED_BYTES = 10 * limits.FILE_BYTES  # XML takes about ten times the room of CSV
_MOST_CELLS = limits.FILE_BYTES  # as many as a CSV file has room for
_TOO_MUCH_TEXT = phrase("The workbook holds more than {limit} MB of text.", limit=limits.FILE_BYTES // 2**20)
_PASSWORD = phrase("This workbook has a password. Save a copy without one, and import that.")
_UNREADABLE = phrase("This is not a workbook that can be read. Save it again as .xlsx, .ods or CSV.")

_ZIP, _COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # the stream that holds an .xlsx with a password

# In a number format: "text", \x or [$€-40C], which show, and then what does not: [Red], _x, *x.
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$€£¥ ])|\[[^\]]*\]|[_*].')
_UNIT = re.compile(r"[^\W\d_]|[$€£¥%]")
_SHOWN_NUMBER = re.compile(r"[-+−(]?\d[\d\s.,/]*(?:E[+-]\d+)?\)?|#{3,}")

_STRICT_NAMESPACE = re.compile(rb"""http://purl\.oclc\.org/ooxml/(\w+)/(?=[\w/]+["'])""")
_XLSX_TEXT, _XLSX_RUN = (
    f"{{http://schemas.openxmlformats.org/spreadsheetml/2006/main}}{tag}" for tag in "tr"
)
_TABLE, _OFFICE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


class _Merge(NamedTuple):
    rows: range  # their numbers
    columns: range  # their indexes


class _Worksheet(NamedTuple):
    name: str
    rows: Iterable[Row]
    merges: list[_Merge]  # complete once the rows are read


class _Room:
    """What is left of a workbook's limits. A small file can repeat one cell a million times."""

    def __init__(self) -> None:
        self._cells, self._text = _MOST_CELLS, limits.FILE_BYTES

    def take(self, row: Row) -> Row:
        self._cells -= len(row.cells)
        self._text -= len("".join(row.cells))
        if self._text < 0:
            raise Refusal(_TOO_MUCH_TEXT)
        if self._cells < 0:
            raise Refusal(phrase("The workbook has more than {limit} cells.", limit=_MOST_CELLS))
        return row


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND))


def worksheet_rows(content: bytes) -> dict[str, list[Row]]:
    """The filled rows, by the name of their worksheet."""
    sheets, room = {}, _Room()
    try:
        for name, rows, merges in _zipped(content) if content.startswith(_ZIP) else _xls(content):
            sheets[name] = filled_rows(map(room.take, rows))
            _spread(merges, sheets[name], room)
    except Refusal:
        raise
    except Exception as error:  # Damage shows as any error.
        raise Refusal(_UNREADABLE) from error
    if not sheets:
        raise Refusal(_UNREADABLE)
    return sheets


def _spread(merges: list[_Merge], rows: list[Row], room: _Room) -> None:
    """A merged cell holds for each of its filled rows. Across columns only a figure does, unlike a title."""
    numbers = [row.number for row in rows]
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell} if merges else set()
    for merge in merges:
        under = rows[bisect_left(numbers, merge.rows.start) : bisect_left(numbers, merge.rows.stop)]
        left = merge.columns.start
        if under and under[0].number == merge.rows.start and (text := under[0].cell(left)):
            columns = [at for at in used if at in merge.columns] if text.isdecimal() else [left]
            for number, cells in under:
                room.take(Row(number, [text] * len(columns)))
                for at in columns:
                    _put(cells, at, text)


def _put(cells: list[str], index: int, text: str) -> None:
    if index >= MOST_COLUMNS:
        if text.strip():
            raise Refusal(TOO_MANY_COLUMNS)
    elif index == len(cells):
        cells.append(text)
    else:
        cells += [""] * (index + 1 - len(cells))
        cells[index] = text


def _text(value: object, number_format: str = "General") -> str:
    """A value with all its digits, and with the unit that its format shows: "30 po", "45%"."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\0", ""))
    if isinstance(value, int | float):
        unit, is_alone = _unit(number_format, value == 0)
        if is_alone:  # LibreOffice stores a weapon typed as "Faux" as a zero that shows "FAUX".
            return unit
        return str(value).lower() if isinstance(value, bool) else _with_unit(value, unit)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)


def _with_unit(number: float, unit: str) -> str:
    if unit == "%":
        return f"{100 * number:.12g}%"
    return f"{number:.15g} {unit}" if unit else f"{number:.15g}"  # as many digits as a spreadsheet shows


@lru_cache(maxsize=256)
def _unit(number_format: str, is_zero: bool) -> tuple[str, bool]:
    """The words that a format shows, and whether they stand without a figure."""
    sections = number_format.split(";")
    section = sections[2 if is_zero and len(sections) > 2 else 0]
    codes = _FORMAT_PART.sub("", section)
    if "%" in codes:
        return "%", False
    words = "".join(map("".join, _FORMAT_PART.findall(section))).strip()
    # A sign in quotes does not multiply, as a bare one does.
    unit = words.replace("%", "(%)") if _UNIT.search(words) else ""
    return unit, not codes and unit[:1].isalpha()


def _zipped(content: bytes) -> Iterator[_Worksheet]:
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _UNPACKED_BYTES:
            limit = _UNPACKED_BYTES // 2**20
            raise Refusal(phrase("Unpacked, the workbook is larger than {limit} MB.", limit=limit))
        if any(entry.flag_bits & 1 for entry in archive.infolist()):
            raise Refusal(_PASSWORD)
        if "META-INF/manifest.xml" not in archive.namelist():
            yield from _xlsx(_transitional(archive) if _is_strict(archive) else content)
        elif b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise Refusal(_PASSWORD)
        else:
            with archive.open("content.xml") as xml:
                yield from _ods(xml)


def _is_strict(archive: ZipFile) -> bool:
    return "_rels/.rels" in archive.namelist() and b"//purl.oclc.org/ooxml/" in archive.read("_rels/.rels")


def _transitional(archive: ZipFile) -> bytes:
    """A "Strict Open XML" workbook under the usual namespaces, which alone openpyxl knows."""
    usual = rb"http://schemas.openxmlformats.org/\1/2006/"
    with ZipFile(content := io.BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            copy.writestr(name, _STRICT_NAMESPACE.sub(usual, archive.read(name)))
    return content.getvalue()


def _xlsx(content: bytes) -> Iterator[_Worksheet]:
    """Through openpyxl's own parser, since its streaming worksheets keep merged cells to themselves."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.reader.excel import SHARED_STRINGS, ExcelReader
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    @lru_cache
    def number_format(style: int) -> str:
        return str(
            ReadOnlyCell(book.worksheets[0], 1, 1, None, style_id=style).number_format if style else ""
        )

    class Reader(ExcelReader):  # type: ignore[misc]
        def read_strings(self) -> None:
            """Its own is slow, and half undoes the escapes: a typed "_x0041_" would end as "A"."""
            if part := self.package.find(SHARED_STRINGS):
                strings = fromstring(self.archive.read(part.PartName[1:]))
                self.shared_strings = [
                    "".join(run.findtext(_XLSX_TEXT, "") for run in (one, *one.findall(_XLSX_RUN)))
                    for one in strings
                ]

    class Parser(WorkSheetParser):  # type: ignore[misc]
        def parse_row(self, row: Element) -> Row:
            self.row_counter: int = int(row.get("r", self.row_counter + 1))
            self.col_counter, cells = 0, list[str]()
            for element in row:
                cell = self.parse_cell(element)
                if text := self.text(cell, element):
                    _put(cells, cell["column"] - 1, text)
            return Row(self.row_counter, cells)

        def text(self, cell: dict[str, Any], element: Element) -> str:
            value, kind = cell["value"], cell["data_type"]
            if kind == "e":
                return PICTURE if element.get("vm") else value or "#N/A"
            if value is None:
                return NOT_COMPUTED if kind == "n" and element.find(FORMULA_TAG) is not None else ""
            if kind == "s":
                return _text(_paired(unescape(value)) if "_x" in value else value)
            return _text(value, number_format(cell["style_id"] or 0))

    def rows(sheet: Any, merges: list[_Merge]) -> Iterator[Row]:
        with sheet._get_source() as xml:
            parser = Parser(xml, sheet._shared_strings, True, book.epoch, book._date_formats)
            yield from (row for row in parser.parse() if row.cells)
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            merges.append(
                _Merge(range(area.min_row, area.max_row + 1), range(area.min_col - 1, area.max_col))
            )

    warnings.filterwarnings("ignore", module="openpyxl")  # about what it would lose in saving
    reader = Reader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.read()
    book = reader.wb
    for sheet in book.worksheets:
        merges: list[_Merge] = []
        yield _Worksheet(sheet.title, rows(sheet, merges), merges)


def _paired(text: str) -> str:
    """Join the two halves into which a workbook may escape an emoji."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def _xls(content: bytes) -> Iterator[_Worksheet]:
    import xlrd

    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _text(xlrd.xldate_as_datetime(cell.value, book.datemode))
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        return _text(value, formats.get(cell.xf_index) or "")

    if _ENCRYPTED in content:
        raise Refusal(_PASSWORD)
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Refusal(_PASSWORD) from None
        raise
    formats = {style.xf_index: book.format_map[style.format_key].format_str for style in book.xf_list}
    for sheet in book.sheets():
        rows = (Row(at + 1, list(map(text, row))) for at, row in enumerate(sheet.get_rows()))
        merges = [
            _Merge(range(top + 1, end + 1), range(left, right))
            for top, end, left, right in sheet.merged_cells
        ]
        yield _Worksheet(sheet.name, rows, merges)


def _ods(xml: IO[bytes]) -> Iterator[_Worksheet]:
    """Row by row. The libraries for this format either drop merged cells and units, or load it all."""
    last, runs, merges, room = 0, list[tuple[range, list[str]]](), list[_Merge](), _Room()
    row_tag, table_tag = f"{_TABLE}table-row", f"{_TABLE}table"
    for _, element in iterparse(xml):
        if element.tag == row_tag:
            first, last = last + 1, last + int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if cells := _ods_cells(element, first, merges):
                runs.append((range(first, last + 1), room.take(Row(first, cells)).cells))
            element.clear()
        elif element.tag == table_tag:
            rows = (Row(number, cells) for numbers, cells in runs for number in numbers)
            yield _Worksheet(element.get(f"{_TABLE}name", ""), rows, merges)
            last, runs, merges = 0, [], []


def _ods_cells(row: Element, number: int, merges: list[_Merge]) -> list[str]:
    cells: list[str] = []
    end = 0
    for cell in row:
        start, end = end, end + int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if cell.tag == f"{_TABLE}table-cell" and (text := _ods_text(cell)):
            for index in range(start, min(end, max(start, MOST_COLUMNS) + 1)):
                _put(cells, index, text)
            if height := int(cell.get(f"{_TABLE}number-rows-spanned", 0)):
                width = int(cell.get(f"{_TABLE}number-columns-spanned", 1))
                merges.append(_Merge(range(number, number + height), range(start, start + width)))
    return cells


def _ods_text(cell: Element) -> str:
    shown = "\n".join([_ods_words(part) for part in cell if part.tag == f"{_TEXT}p"])
    kind = cell.get(f"{_CALC}value-type") or cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency", "percentage"):
        words = "" if shown.isdecimal() else _SHOWN_NUMBER.sub("", shown).strip().replace("%", "(%)")
        unit = "%" if kind == "percentage" else words if _UNIT.search(words) else ""
        if unit == shown and unit[:1].isalpha():
            return unit
        return _with_unit(float(cell.attrib[f"{_OFFICE}value"]), unit)
    if kind == "date":
        return cell.attrib[f"{_OFFICE}date-value"]
    if not kind and not shown and cell.get(f"{_TABLE}formula") and not len(cell):
        return NOT_COMPUTED
    return _text(shown or cell.get(f"{_OFFICE}string-value") or cell.get(f"{_OFFICE}boolean-value", ""))


def _ods_words(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), limits.NAME_LENGTH)
    if not len(element):
        return element.text or {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag, "")
    return (element.text or "") + "".join(_ods_words(part) + (part.tail or "") for part in element)
