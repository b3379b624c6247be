"""Painting pages on a device or in a PDF. The generators yield after each page, and closing one cancels."""

import re
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QFileInfo, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from desktop_app import __version__
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import write_file
from desktop_app.core.base.text import Phrase, fold, phrase
from desktop_app.exchange.character_files import character_bytes
from desktop_app.printing.layout.marks import DOTS
from desktop_app.printing.layout.pages import Page, PaperSize
from desktop_app.printing.layout.typeset import missing_glyphs

_MOST_SHOWN = 12
_CHARACTER_MAP = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
_CHARACTERS = re.compile(rb"\[.*?\]")
# Where characters share a glyph, Qt names the lowest: a tab for a space, and letters for single quotes.
_MEANT = {b"<0009>": b"<0020>", b"<02BB>": b"<2018>", b"<02BC>": b"<2019>"}


def paint_page(painter: QPainter, page: Page, width: float, height: float) -> None:
    """Paint the page as large as fits in an area of this size, at the painter's origin."""
    scale = min(width / page.paper.width, height / page.paper.height) / DOTS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(scale, scale)
    page.content.paint(painter, 0, 0)
    painter.restore()


def save_pdf(
    path: Path, pages: Sequence[Page], paper: PaperSize | QPageLayout, title: str, *, grey: bool = False
) -> Generator[None, None, None]:
    """Write a PDF, with its sheets' characters and its forms' fields. It appears only once it is complete."""
    _check_place(path)
    pdf = yield from make_pdf(pages, paper, title, grey=grey, attach=True)
    if any(page.fields for page in pages):
        from desktop_app.printing.fillable import fillable  # pypdf is slow to import

        pdf = fillable(pdf, pages)
    write_file(path, pdf)


def make_pdf(
    pages: Iterable[Page],
    paper: PaperSize | QPageLayout,
    title: str,
    *,
    grey: bool = False,
    attach: bool = False,
) -> Generator[None, None, bytes]:
    """Return the bytes of a PDF, on the pages' own paper or on a printer's."""
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setTitle(title)
    writer.setCreator(f"Passe d’armes {__version__}")
    writer.setResolution(72 * DOTS)
    if isinstance(paper, QPageLayout):
        writer.setPageSize(paper.pageSize())
        writer.setPageOrientation(paper.orientation())
    else:
        writer.setPageSize(QPageSize(paper.id))
    writer.setPageMargins(QMarginsF())
    if grey:
        writer.setColorModel(QPdfWriter.ColorModel.Grayscale)
    pages = _attaching(writer, pages) if attach else pages
    yield from paint_pages(writer, pages, Refusal(phrase("The PDF could not be made.")))
    return _searchable(bytes(content.data().data()))


def _attaching(writer: QPdfWriter, pages: Iterable[Page]) -> Iterator[Page]:
    """Attach each character as its page goes by, and only once for all its copies."""
    attached: set[bytes] = set()
    for page in pages:
        if page.carries and (content := character_bytes(sheet := page.carries())) not in attached:
            attached.add(content)
            # Qt neither escapes nor sorts the names, as a PDF needs them to be.
            words = "-".join(re.findall("[a-z0-9]+", fold(sheet.name)))[:60]
            writer.addFileAttachment(f"{len(attached):04}-{words}.json", content, "application/json")
        yield page


def glyph_warning(pages: Iterable[Page]) -> Phrase | None:
    """Return a warning that names the characters that no font can draw, if there are any."""
    letters = missing_glyphs(text for page in pages for text in page.content.texts())
    if not letters:
        return None
    shown = [f"{letter if letter.isprintable() else '?'} (U+{ord(letter):04X})" for letter in letters]
    return phrase(
        "No font on this computer can draw these characters, which print as boxes: {characters}",
        characters=(*shown[:_MOST_SHOWN], *(["…"] if len(shown) > _MOST_SHOWN else [])),
    )


def paint_pages(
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


def ensure_application() -> None:
    """Fonts need a Qt application, but printing needs no display."""
    if QApplication.instance() is None:
        # Windows and macOS always have a display, and their own plug-in finds their fonts.
        native = sys.platform in ("win32", "darwin")
        QApplication(["passe-darmes", *([] if native else ["-platform", "offscreen"])])
