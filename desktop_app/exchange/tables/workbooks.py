"""The rows of each worksheet of an .xlsx, .xls or .ods file, as text."""

import datetime
import io
import unicodedata
from collections.abc import Iterable, Iterator

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.exchange.cell_text import percentage
from desktop_app.exchange.tables.grid import Row, filled_rows
from desktop_app.exchange.tables.workbook_xml import PASSWORD, TOO_MUCH_TEXT, check_extent, prepared

_ZIP, _COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # the stream that holds an .xlsx with a password


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND))


def worksheet_rows(content: bytes) -> dict[str, list[Row]]:
    """The filled rows, by the name of their worksheet."""
    sheets, room = {}, limits.FILE_BYTES

    def counted(rows: Iterable[Row]) -> Iterator[Row]:
        nonlocal room
        for row in rows:
            room -= sum(map(len, row.cells))
            if room < 0:
                raise Refusal(TOO_MUCH_TEXT)
            yield row

    try:
        for name, rows in _zipped(content) if content.startswith(_ZIP) else _excel_97(content):
            sheets[name] = filled_rows(counted(rows))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # Damage shows as any error, and a Rust panic is not an `Exception`.
        message = phrase("This is not a workbook that can be read. Save it again as .xlsx, .ods or CSV.")
        raise Refusal(message) from error
    return sheets


def _zipped(content: bytes) -> Iterator[tuple[str, Iterable[Row]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    with CalamineWorkbook.from_filelike(prepared(content)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_index(index, load_merged_cells=False)
                lines = enumerate(sheet.to_python(skip_empty_area=False), 1)
                yield about.name, (Row(number, list(map(_text, values))) for number, values in lines)


def _excel_97(content: bytes) -> Iterator[tuple[str, Iterable[Row]]]:
    """By xlrd, as calamine does not tell which cells are percentages."""
    import xlrd

    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _text(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_NUMBER and cell.xf_index in percentages:
            return percentage(cell.value)
        return _text(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    if _ENCRYPTED in content:
        raise Refusal(PASSWORD)
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise Refusal(PASSWORD) from None
        raise
    formats = {key for key, one in book.format_map.items() if (one.format_str or "").endswith(("0%", " %"))}
    percentages = {style.xf_index for style in book.xf_list if style.format_key in formats}
    cells = 0
    for sheet in book.sheets():
        cells = check_extent(sheet.nrows, sheet.ncols, cells)
        yield sheet.name, (Row(at + 1, list(map(text, row))) for at, row in enumerate(sheet.get_rows()))


def _text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("\0", ""))
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).lower()
