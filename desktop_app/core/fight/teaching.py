"""What a game says to someone who never read its rules, with the figures of the fight at hand."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from desktop_app.core.base.scores import MINIMUM, Figure, Origin, spell_out
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.state import Fight, Fighter


def figures_of(entry: LogEntry) -> list[Figure]:
    return [one for one in entry.details if isinstance(one, Figure)]


def added_up(figure: Figure, label: Label = "") -> Phrase:
    """Such as "ATT 16 = Highest die 6 + Blades 10". A newcomer is spared where each rule comes from."""
    terms = tuple(term._replace(origin=Origin.SOURCE) for term in figure.score.terms)
    text = phrase("{label} {figure} = {terms}")
    if terms and terms[-1].label == MINIMUM.fill(floor=figure.score.value):
        text, terms = phrase("{label} {figure} = {terms}, but never less than {figure}"), terms[:-1]
    spelt = spell_out(figure.score._replace(terms=terms))
    return text.fill(label=label or figure.label, figure=figure, terms=spelt)


def each_added_up(_fight: Fight, entry: LogEntry) -> list[Label]:
    return [added_up(figure) for figure in figures_of(entry)]


@dataclass(frozen=True, kw_only=True)
class Teaching:
    """Only `choose` may speak of the window, since the rest is printed too."""

    gist: Label
    """How a round goes, in two sentences."""
    choose: Callable[[Fight, Fighter], Label]
    """What this hero's row shows, and what its player can change before the round."""
    asked: Mapping[str, Label]
    """What a die or a choice is for, by the purpose's first word."""
    scores: Callable[[Fight, LogEntry], Iterable[Label]] = each_added_up
    """Where a fighter's scores for the round come from."""
    blow: Callable[[Fight, LogEntry], Iterable[Label]]
    """Why a blow hit or missed, and what made its damage."""
