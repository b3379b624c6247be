"""Labels as rich text. Everything is escaped, so that a name such as `<b>` stays a name."""

import re
from html import escape

from PySide6.QtGui import QTextDocument

from desktop_app.core.base.scores import ORIGIN_NAMES, Figure, Origin, Tone
from desktop_app.core.base.text import Name, isolated, render
from desktop_app.ui.theme import Ink, colour, colours, font, px

_FIGURE = "figure:"
_NUMBERED = re.compile(r" (?=\d+$)")  # “Bandit 2” stays on one line


class Markup:
    """Sets names in bold and figures in their tone. Each figure is a link, to find it under the mouse."""

    def __init__(self) -> None:
        self._figures: list[Figure] = []

    def html(self, label: object) -> str:
        return render(label, self._piece)

    def figure_at(self, href: str) -> Figure | None:
        return self._figures[int(href.removeprefix(_FIGURE))] if href.startswith(_FIGURE) else None

    def _piece(self, piece: object) -> str:
        text = escape(isolated(str(piece))).replace("\n", "<br>")
        if isinstance(piece, Name):
            return f"<b>{_NUMBERED.sub('&nbsp;', text)}</b>"
        if not isinstance(piece, Figure):
            return text
        self._figures.append(piece)
        return link(f"{_FIGURE}{len(self._figures) - 1}", f"<b>{text}</b>", piece.tone)


def rich(label: object) -> str:
    return Markup().html(label)


def rich_document(html: str, ink: Ink = "text", size: int = 14) -> QTextDocument:
    """Rich text for a delegate to measure and paint, in the theme's colours as they are now."""
    document, body = QTextDocument(), font()
    body.setPixelSize(px(size))
    document.setDefaultFont(body)
    document.setDocumentMargin(0)
    document.setHtml(f'<span style="color:{colours().named(ink)}">{html}</span>')
    return document


def link(href: str, html: str, ink: Ink = Tone.PLAIN) -> str:
    return f'<a href="{escape(href)}" style="color:{colours().named(ink)}; text-decoration:none">{html}</a>'


def inked(html: str, ink: Ink) -> str:
    return f'<span style="color: {colour(ink).name()}">{html}</span>'


def aside(html: str) -> str:
    return f'<span style="color:{colours().dim}; font-size:{px(12)}px">{html}</span>'


def gain_html(gain: str | None) -> str:
    """What one more would add, to go before some text."""
    return f'<b style="color:{colours().good}">{escape(gain)}</b>&nbsp; ' if gain else ""


def origin_html(origin: Origin, in_rules: bool) -> str:
    """A mark to follow some text. What the author says needs none."""
    return " " + aside(f"[{rich(ORIGIN_NAMES[origin])}]") if origin.is_marked(in_rules) else ""


def tooltip(*labels: object) -> str:
    """A tool tip with a line for each label that is not empty."""
    lines = [html for label in labels if (html := rich(label))]
    if not lines:
        return ""
    # Qt wraps rich tips very narrowly, even short ones.
    short = all(len(render(label)) < 60 for label in labels)
    return f'<qt><p style="white-space:{"pre" if short else "normal"}">{"<br>".join(lines)}</p></qt>'


def unmnemonic(text: object) -> str:
    """Text for a button, a tab or a menu, where a lone & would vanish."""
    return str(text).replace("&", "&&")
