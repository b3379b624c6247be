"""Small workbooks of each format, and a portrait."""

import base64
import datetime
import io
import zipfile
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

import xlsxwriter
import xlwt
from PIL import Image


class Formula(NamedTuple):
    text: str
    value: object


class Percent(NamedTuple):
    share: float


ERROR = Formula("=1/0", "#DIV/0!")


def picture(side, kind="JPEG"):
    content = io.BytesIO()
    Image.frombytes("RGB", (side, side), Random(0).randbytes(3 * side * side)).save(content, kind)
    return base64.b64encode(content.getvalue()).decode()


PORTRAIT = picture(4)


def save_workbook(path, sheets):
    """`sheets` has the rows of each worksheet, by its name."""
    {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}[path.suffix](path, sheets)
    return path


def save_ods(path, tables, manifest=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f"<manifest:manifest>{manifest}</manifest:manifest>")
        body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        names = "".join(
            f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for name in ("office", "table", "text")
        )
        names += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
        archive.writestr("content.xml", f"<office:document-content{names}>{body}</office:document-content>")
    return path


def _cells(rows):
    return ((y, x, value) for y, row in enumerate(rows) for x, value in enumerate(row) if value != "")


def _xlsx(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "d-mmm"}) as book:
        percent = book.add_format({"num_format": "0%"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, x, value in _cells(rows):
                if isinstance(value, Formula):
                    sheet.write_formula(y, x, value.text, None, value.value)
                elif isinstance(value, Percent):
                    sheet.write(y, x, value.share, percent)
                else:
                    sheet.write(y, x, value)


def _xls(path, sheets):
    book = xlwt.Workbook()
    date, percent = xlwt.easyxf(num_format_str="D-MMM"), xlwt.easyxf(num_format_str="0%")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for y, x, value in _cells(rows):
            if value is ERROR:
                sheet.row(y).set_cell_error(x, 0x07)
            elif isinstance(value, Percent):
                sheet.write(y, x, value.share, percent)
            elif isinstance(value, datetime.date):
                sheet.write(y, x, value, date)
            else:  # xlwt can't store a formula's value
                sheet.write(y, x, value.value if isinstance(value, Formula) else value)
    book.save(path)


def _ods_cell(value):
    """As LibreOffice writes it."""
    kind, shown = 'office:value-type="string"', value
    if value == "":
        return "<table:table-cell/>"
    if value is ERROR:
        kind, shown = f'{kind} office:string-value="" calcext:value-type="error"', value.value
    elif isinstance(value, Formula):
        kind = f'table:formula="of:{value.text}" office:value-type="float" office:value="{value.value}"'
    elif isinstance(value, Percent):
        kind, shown = f'office:value-type="percentage" office:value="{value.share}"', f"{value.share:.0%}"
    elif isinstance(value, datetime.date):
        kind = f'office:value-type="date" office:date-value="{value}"'
    elif not isinstance(value, str):
        kind = f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {kind}><text:p>{escape(str(shown))}</text:p></table:table-cell>"


def _ods(path, sheets):
    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    tables = [
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}{rest}" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1000000">{rest}</table:table>'
        for name, rows in sheets.items()
    ]
    save_ods(path, "".join(tables))
