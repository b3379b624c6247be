"""A fight's log as plain text and as Markdown."""

from collections.abc import Iterable, Iterator

from desktop_app.core.base.scores import Figure, spell_out
from desktop_app.core.base.text import Label, Name, render
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.exchange.markdown import escaped


def explained(detail: Label | Figure) -> str:
    if isinstance(detail, Figure):
        return f"{detail.label} {detail} = {spell_out(detail.score)}"
    return str(detail)


def plain_lines(entries: Iterable[LogEntry]) -> Iterator[str]:
    for index, entry in enumerate(entries):
        if entry.kind in (LogKind.ROUND, LogKind.END):
            yield f"\n{entry.text}" if index else str(entry.text)
        else:
            yield f"  {entry.text}"
            yield from (f"      {explained(detail)}" for detail in entry.details)


def markdown(title: str, entries: Iterable[LogEntry]) -> str:
    lines = [f"# {_escaped(title)}", ""]
    for entry in entries:
        text = render(entry.text, _marked)
        if entry.kind == LogKind.ROUND:
            lines += [*([""] if lines[-1] else []), f"## {text}", ""]
        else:
            lines.append(f"- {text}")
            lines += [f"  - {_escaped(explained(detail))}" for detail in entry.details]
    return "\n".join(lines) + "\n"


def _marked(piece: object) -> str:
    return f"**{_escaped(piece.text)}**" if isinstance(piece, Name) else _escaped(str(piece))


def _escaped(text: str) -> str:
    return "  \n  ".join(map(escaped, text.splitlines()))
