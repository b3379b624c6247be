"""Painting pages on a PDF or a printer. Each function yields after each page; closing it cancels."""

import re
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QFileInfo, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from desktop_app import __version__
from desktop_app.core.errors import Refusal
from desktop_app.core.files import write_file
from desktop_app.core.text import Phrase, phrase
from desktop_app.printing.marks import DOTS
from desktop_app.printing.pages import Page, PaperSize
from desktop_app.printing.typeset import missing_glyphs

_MOST_SHOWN = 12
_CHARACTER_MAP = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
_CHARACTERS = re.compile(rb"\[.*?\]")
# Where characters share a glyph, Qt names the lowest: a tab for a space, and letters for single quotes.
_MEANT = {b"<0009>": b"<0020>", b"<02BB>": b"<2018>", b"<02BC>": b"<2019>"}


def paint_page(painter: QPainter, page: Page, width: float, height: float) -> None:
    """As large as fits in an area of this size, at the painter's origin."""
    scale = min(width / page.paper.width, height / page.paper.height) / DOTS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(scale, scale)
    page.content.paint(painter, 0, 0)
    painter.restore()


def save_pdf(path: Path, pages: Iterable[Page], paper: PaperSize, title: str) -> Generator[None, None, None]:
    """The file appears, or replaces another, only once it is complete."""
    _check_place(path)
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setTitle(title)
    writer.setCreator(f"Passe d’armes {__version__}")
    writer.setResolution(72 * DOTS)
    writer.setPageSize(QPageSize(paper.id))
    writer.setPageMargins(QMarginsF())
    yield from _paint_pages(writer, pages, Refusal(phrase("The PDF could not be made.")))
    write_file(path, _searchable(bytes(content.data().data())))


def pages_asked_for(printer: QPrinter, pages: Sequence[Page]) -> list[Page]:
    """The range, order and copies chosen in the system's dialog, which Qt leaves to the application."""
    ranges = printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return chosen * copies if printer.collateCopies() else [page for page in chosen for _ in range(copies)]


def send_to_printer(printer: QPrinter, pages: Iterable[Page]) -> Generator[None, None, None]:
    printer.setFullPage(True)
    yield from _paint_pages(printer, pages, Refusal(phrase("The printer did not take the job.")))


def glyph_warning(pages: Iterable[Page]) -> Phrase | None:
    letters = missing_glyphs(text for page in pages for text in page.content.texts())
    if not letters:
        return None
    shown = [f"{letter if letter.isprintable() else '?'} (U+{ord(letter):04X})" for letter in letters]
    return phrase(
        "No font on this computer can draw these characters, which print as boxes: {characters}",
        characters=(*shown[:_MOST_SHOWN], *(["…"] if len(shown) > _MOST_SHOWN else [])),
    )


def _paint_pages(
    device: QPagedPaintDevice, pages: Iterable[Page], failure: Refusal
) -> Generator[None, None, None]:
    painter = QPainter()
    if not painter.begin(device):
        raise failure
    try:
        for index, page in enumerate(pages):
            if index and not device.newPage():
                raise failure
            paint_page(painter, page, device.width(), device.height())
            yield
    except BaseException:
        if isinstance(device, QPrinter):
            device.abort()
        raise
    finally:
        ended = painter.end()
    if not ended:
        raise failure


def _searchable(pdf: bytes) -> bytes:
    """Correct the maps from glyphs to characters. No byte moves, so the PDF's offsets still hold."""

    def corrected(characters: re.Match[bytes]) -> bytes:
        return re.sub(rb"<\w{4}>", lambda code: _MEANT.get(code[0], code[0]), characters[0])

    return _CHARACTER_MAP.sub(lambda found: _CHARACTERS.sub(corrected, found[0]), pdf)


def _check_place(path: Path) -> None:
    place = QFileInfo(str(path))
    if place.exists() and not place.isFile():
        raise Refusal(phrase("This is not a file that a PDF can replace."), str(path))
    if not place.dir().exists():
        raise Refusal(phrase("There is no such folder."), str(path))
