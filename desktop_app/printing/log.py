"""A fight's log, round by round."""

from collections.abc import Iterator, Sequence

from desktop_app.core.base.scores import Figure, spell_out
from desktop_app.core.base.text import Label, tr
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.game import Game
from desktop_app.printing.layout import style
from desktop_app.printing.layout.flow import column_width
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.panels import titled
from desktop_app.printing.layout.strips import Strip, kept, spaced, text_strips
from desktop_app.printing.layout.typeset import plain, rich

_LOOKS = {
    LogKind.DICE: style.ASIDE,
    LogKind.RULING: style.BODY._replace(italic=True),
    LogKind.NOTE: style.BODY._replace(italic=True),
    LogKind.ALERT: style.strong(style.BODY),
    LogKind.END: style.CARD_NAME,
}


def fight_log(
    game: Game, name: str, entries: Sequence[LogEntry], paper: PaperSize, *, public: bool = False
) -> Iterator[Page | None]:
    """`public` says that these are the players' entries. None marks a pause between rounds."""
    rounds: list[tuple[Label, list[LogEntry]]] = [("", [])]
    for entry in entries:
        if entry.kind == LogKind.ROUND:
            rounds.append((entry.text, []))
        else:
            rounds[-1][1].append(entry)

    width, strips = column_width(paper.text_width), []
    for title, told in rounds:
        strips += titled(title, [strip for entry in told for strip in _entry_strips(entry, width)], width)
        yield None
    strips = strips or text_strips(plain(tr("Nothing has happened yet."), style.BODY), width)
    subtitle = " · ".join((tr("Log for the players") if public else tr("Fight log"), game.title))
    top = underlined(heading(name, subtitle, paper.text_width), paper.text_width)
    yield from document(game, paper, name, top, lambda flow: flow.columns(strips))


def _entry_strips(entry: LogEntry, width: float) -> list[Strip]:
    strips = text_strips(rich(entry.text, _LOOKS.get(entry.kind, style.BODY)), width)
    for detail in entry.details:
        if isinstance(detail, Figure):
            terms = f" = {spell_out(detail.score)}" if detail.score.terms else ""
            spans = (
                plain(f"{detail.label} ", style.ASIDE) + rich(detail, style.ASIDE) + plain(terms, style.ASIDE)
            )
        else:
            spans = rich(detail, style.ASIDE)
        strips += text_strips(spans, width, indent=8)
    return spaced(8 if entry.kind == LogKind.END else 2.5, kept(strips, 9))
