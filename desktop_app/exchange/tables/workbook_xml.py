"""The XML of an .xlsx or .ods workbook, checked and adjusted before calamine reads it.

Calamine allocates every cell between the corners of a sheet, and a copy of a shared text for each use, so
the limits are checked first. It also reads an error as an empty cell and 45% as 0.45: those become text.
Its `preserve_errors` misses an error that is stored as a number, or with no value.
"""

import io
import re
from collections import Counter
from collections.abc import Iterator
from zipfile import ZipFile

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.exchange.cell_text import NOT_COMPUTED, percentage
from desktop_app.exchange.tables.grid import LAST_ROW, MOST_COLUMNS, TOO_MANY_COLUMNS, TOO_MANY_ROWS

UNPACKED_BYTES = 10 * limits.FILE_BYTES  # XML takes about ten times the room of CSV
MOST_CELLS = limits.FILE_BYTES  # as many as a CSV file has room for
TOO_MUCH_TEXT = phrase("The workbook holds more than {limit} MB of text.", limit=limits.FILE_BYTES // 2**20)
PASSWORD = phrase("This workbook has a password. Save a copy without one, and import that.")

_ADDRESS = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,9})(\d{1,9})["'][^<>/]*+>(?!</)""")
_SHARED_USE = re.compile(rb"""\bt=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d{1,9})""")
_CELL = re.compile(rb"<c ([^<>/]*+)>(<f\b[^<>]*?(?:/>|>[^<]*+</f>))?(?:<v>([^<]*+)</v>|<v ?/>)?</c>")
_TYPE, _STYLE = re.compile(rb' ?\bt="(\w+)"'), re.compile(rb'\bs="(\d+)"')
_BUILT_IN_PERCENTAGES = (b"9", b"10")

_ODS_ROW = re.compile(rb"<table:table-row\b")
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b")
_ODS_FILLED = re.compile(rb"office:value-type|<text:p")
_ODS_REPEATED = re.compile(rb'[^<>]*?number-(?:rows|columns)-repeated="(\d{1,12})"')
_ODS_SPACES = re.compile(rb'text:c="(\d{1,12})"')
_ODS_AS_SHOWN = re.compile(rb'<table:table-cell\b[^<>]*?value-type="(?:percentage|error)"[^<>]*+>')
_ODS_VALUE = re.compile(rb' (?:office|calcext):(?:string-)?value(?:-type)?="[^"]*"')


def prepared(content: bytes) -> io.BytesIO:
    """A copy of the workbook for calamine, without its pictures. Refuses one that is past a limit."""
    with ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if sum(entry.file_size for entry in entries) > UNPACKED_BYTES:
            limit = UNPACKED_BYTES // 2**20
            raise Refusal(phrase("Unpacked, the workbook is larger than {limit} MB.", limit=limit))
        if any(entry.flag_bits & 1 for entry in entries):
            raise Refusal(PASSWORD)
        parts = {}
        for entry in entries:
            if entry.filename.endswith((".xml", ".rels", "mimetype")):
                with archive.open(entry) as part:
                    parts[entry.filename] = part.read(entry.file_size)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Refusal(PASSWORD)
    if "content.xml" in parts:
        _check_ods(parts["content.xml"])
        parts["content.xml"] = _ODS_AS_SHOWN.sub(_as_shown, parts["content.xml"])
    else:
        _prepare_xlsx(parts)
    copy = io.BytesIO()
    with ZipFile(copy, "w") as archive:
        while parts:
            archive.writestr(*parts.popitem())
    copy.seek(0)
    return copy


def check_extent(rows: int, columns: int, cells_before: int) -> int:
    """Refuse a sheet that reaches too far. Returns the count of cells with this sheet's."""
    if rows > LAST_ROW:
        raise Refusal(TOO_MANY_ROWS)
    if columns > MOST_COLUMNS:
        raise Refusal(TOO_MANY_COLUMNS)
    if cells_before + rows * columns > MOST_CELLS:
        raise Refusal(phrase("The workbook has more than {limit} cells.", limit=MOST_CELLS))
    return cells_before + rows * columns


def _prepare_xlsx(parts: dict[str, bytes]) -> None:
    shared = next((xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml")), b"")
    lengths = [len(text) for text in re.sub(rb"<(?!si>)[^<>]*+>", b"", shared).split(b"<si>")[1:]]
    percentages = _percentage_styles(parts.get("xl/styles.xml", b""))
    cells = text = 0
    for name, xml in parts.items():
        if b"sheetData" not in xml:
            continue
        rows, letters = 0, {b""}
        for address in _ADDRESS.finditer(xml):
            letters.add(address[1])
            rows = max(rows, int(address[2]))
        cells = check_extent(rows, max(map(_column_number, letters)), cells)
        uses = Counter(int(use[1]) for use in _SHARED_USE.finditer(xml))
        text += sum(count * lengths[index] for index, count in uses.items() if index < len(lengths))
        if text > limits.FILE_BYTES:
            raise Refusal(TOO_MUCH_TEXT)
        if percentages or b"<f" in xml or b't="e"' in xml:
            parts[name] = _CELL.sub(lambda cell: _as_text(cell, percentages), xml)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _percentage_styles(styles: bytes) -> set[bytes]:
    formats = re.findall(rb'<numFmt numFmtId="(\d+)" formatCode="[^"&<]*+(?<=[^\\]%)"', styles)
    used = re.findall(rb"<xf\b([^<>]*+)", styles.partition(b"<cellXfs")[2].partition(b"</cellXfs")[0])
    wanted = {*formats, *_BUILT_IN_PERCENTAGES}
    return {
        b"%d" % index for index, xf in enumerate(used) if wanted & set(re.findall(rb'numFmtId="(\d+)"', xf))
    }


def _as_text(cell: re.Match[bytes], percentages: set[bytes]) -> bytes:
    attributes, formula, value = cell.groups()
    kind = found[1] if (found := _TYPE.search(attributes)) else b"n"
    if kind == b"e":
        text = value or b"#N/A"
    elif formula and not value and kind == b"n":
        text = NOT_COMPUTED.encode()
    elif value and kind == b"n" and (style := _STYLE.search(attributes)) and style[1] in percentages:
        text = percentage(float(value)).encode()
    else:
        return cell[0]
    return b'<c %s t="str"><v>%s</v></c>' % (_TYPE.sub(b"", attributes), text)


def _check_ods(xml: bytes) -> None:
    """One element may stand for a million rows, columns or spaces."""
    cells, text = 0, sum(map(int, _ODS_SPACES.findall(xml)))
    for sheet in re.split(rb"<table:table[ >]", xml)[1:]:
        last_row = last_column = 0
        for row_end, row_count, row in _filled(_ODS_ROW.split(sheet)[1:]):
            last_row = row_end
            if row_count == 1 and b"columns-repeated" not in row:
                last_column = max(last_column, min(row.count(b"<table:table-cell"), MOST_COLUMNS))
                continue
            for column_end, count, cell in _filled(_ODS_CELL.split(row)[1:]):
                last_column = max(last_column, column_end)
                if row_count * count > 1:
                    text += row_count * count * len(re.sub(rb"<[^<>]*+>?", b"", b"<" + cell))
        cells = check_extent(last_row, last_column, cells)
    if text > limits.FILE_BYTES:
        raise Refusal(TOO_MUCH_TEXT)


def _filled(elements: list[bytes]) -> Iterator[tuple[int, int, bytes]]:
    """Each row or cell that holds something, with the place where it ends and how often it is repeated."""
    end = 0
    for element in elements:
        count = int(repeated[1]) if (repeated := _ODS_REPEATED.match(element)) else 1
        end += count
        if _ODS_FILLED.search(element):
            yield end, count, element


def _as_shown(tag: re.Match[bytes]) -> bytes:
    return _ODS_VALUE.sub(b"", tag[0]).replace(b"cell", b'cell office:value-type="string"', 1)
