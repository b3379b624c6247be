"""Text, measured and broken into lines. It is always plain text: nothing here reads markup."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout, QTextOption

from desktop_app.core.base.scores import ORIGIN_NAMES, Figure, Origin
from desktop_app.core.base.text import Label, Name, Phrase, phrase, render
from desktop_app.printing.layout.marks import DOTS, Mark, ShapedText, TextLine
from desktop_app.printing.layout.style import ORIGIN, Style, font, strong, toned

_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffc\ufffe\uffff]")
_BREAKABLE = re.compile(r"[ \n]")
_NO_LIMIT = 100_000.0
_CHUNK = 2000  # characters shaped in one call to Qt, which no other thread can interrupt


class Span(NamedTuple):
    text: str
    style: Style


Spans: TypeAlias = tuple[Span, ...]


class Line(NamedTuple):
    mark: TextLine
    width: float

    def at(self, x: float, y: float = 0) -> Mark:
        """Return the line with its top left corner here."""
        _, top, paragraph, number, colour, text = self.mark
        return TextLine(x, top + y, paragraph, number, colour, text)

    def centred(self, x: float, y: float = 0) -> Mark:
        return self.at(x - self.width / 2, y)


def plain(label: object, style: Style) -> Spans:
    return (Span(printable(str(label)), style),)


def rich(value: object, style: Style) -> Spans:
    """Return a phrase with its names in bold, and its figures in their colours."""
    if not isinstance(value, Phrase):
        return (_span(value, style),)
    pieces: list[Span] = []

    def hold(piece: object) -> str:
        """Keep a span and return its index, since `render` can only join strings."""
        pieces.append(_span(piece, style))
        return f"{len(pieces) - 1},"

    return tuple(pieces[int(index)] for index in render(value, hold).split(",")[:-1]) or plain("", style)


def _span(piece: object, style: Style) -> Span:
    if isinstance(piece, Figure):
        style = strong(toned(style, piece.tone))
    elif isinstance(piece, Name):
        style = strong(style)
    elif isinstance(piece, Origin):
        return Span(f"[{ORIGIN_NAMES[piece]}]", ORIGIN)
    return Span(printable(str(piece)), style)


def followed(first: Label, second: Label) -> Phrase:
    return phrase("{first} {second}", first=first, second=second)


def marked(label: Label, origin: Origin) -> Label:
    """Return the label with its origin, unless that is the game's own text."""
    return label if origin == Origin.SOURCE else followed(label, origin)


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", "\n".join(text.splitlines()))


@lru_cache(maxsize=4096)
def wrap(spans: Spans, width: float = _NO_LIMIT) -> tuple[Line, ...]:
    """Return at least one line, each as tall as the first span's leading. Too long a word is broken."""
    lines: list[Line] = []
    size = _CHUNK
    while len(spans) == 1 and len(spans[0].text) > size:
        text, style = spans[0]
        # The chunk's last line may be unfinished, so it starts the next chunk.
        *whole, last = _lines((Span(text[:size], style),), width)
        taken = text[:size].encode("utf-16-le")[: 2 * last.mark.line.textStart()].decode("utf-16-le")
        lines += whole
        spans, size = (Span(text[len(taken) :], style),), size if whole else 2 * size
    return (*lines, *_lines(spans, width))


def _lines(spans: Spans, width: float) -> list[Line]:
    base, text = spans[0].style, "".join(span.text for span in spans).replace("\n", "\u2028")
    paragraph = ShapedText(partial(_shape, text, spans, width))
    lines: list[Line] = []
    for number in range(paragraph.layout.lineCount()):
        line = paragraph.layout.lineAt(number)
        # A fallback font's ascent must not move the baseline, nor right-to-left text the left edge.
        top = base.baseline - line.ascent() / DOTS
        mark = TextLine(0, top, paragraph, number, base.colour, "" if number else text)
        lines.append(Line(mark, line.naturalTextWidth() / DOTS))
    return lines


def _shape(text: str, spans: Spans, width: float) -> QTextLayout:
    layout = QTextLayout(text, font(spans[0].style))
    layout.setCacheEnabled(True)
    layout.setTextOption(_options())
    if len(spans) > 1:
        layout.setFormats(list(_formats(spans)))
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * DOTS + 1)  # or rounding may break a text given exactly its own width
    layout.endLayout()
    return layout


def one_line(label: object, style: Style) -> Line:
    """Return the first line, for text of our own that is known to be short."""
    return wrap(plain(label, style))[0]


@lru_cache(maxsize=4096)
def natural_width(spans: Spans) -> float:
    return max(line.width for line in wrap(spans))


@lru_cache(maxsize=4096)
def longest_word(spans: Spans) -> float:
    words = (Span(max(_BREAKABLE.split(span.text), key=len), span.style) for span in spans)
    return max(natural_width((word,)) for word in words)


def missing_glyphs(texts: Iterable[str]) -> str:
    """Return the characters that no font can draw, which Qt would print as boxes without a word."""
    letters = {letter for text in texts if not text.isascii() for letter in text}
    return "".join(sorted(letter for letter in letters if not _drawable(letter)))


@cache
def _drawable(letter: str) -> bool:
    if unicodedata.category(letter) in ("Cf", "Zl", "Zs") or "VARIATION" in unicodedata.name(letter, ""):
        return True
    layout = one_line(letter, Style(10)).mark.paragraph.layout
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def _options() -> QTextOption:
    options = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    options.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    options.setUseDesignMetrics(True)
    return options


def _formats(spans: Spans) -> Iterable[QTextLayout.FormatRange]:
    start = 0
    for span in spans:
        length = len(span.text.encode("utf-16-le")) // 2
        if span.style != spans[0].style:
            part = QTextLayout.FormatRange()
            part.start, part.length, part.format = start, length, _format(span.style)
            yield part
        start += length


@cache
def _format(style: Style) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFont(font(style))
    look.setForeground(QColor(style.colour))
    return look
