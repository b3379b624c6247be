"""Each evening as a group of the roster: its own page, then its encounters in order."""

from collections.abc import Mapping
from typing import TypeAlias

from desktop_app.campaign import EncounterEntry, Entry, EveningEntry
from desktop_app.core.base.text import Label, tr

Headings: TypeAlias = Mapping[str, Label]
Groups: TypeAlias = Mapping[str, list[Entry]]


def caption(entry: Entry) -> str:
    """Its words in the list. An evening's name is already in its heading."""
    return tr("Plan and notes") if isinstance(entry, EveningEntry) else entry.name


def with_evenings(headings: Headings, groups: Groups) -> tuple[Headings, Groups]:
    """Evenings still to play come right after the players, and those that are over come last."""
    loose = {entry.id: entry for entry in groups["encounter"]}
    ahead: dict[str, Label] = {}
    over: dict[str, Label] = {}
    lines: dict[str, list[Entry]] = {}
    for evening in (entry for entry in groups["evening"] if isinstance(entry, EveningEntry)):
        fights = [loose.pop(key) for key in evening.encounters if key in loose]
        states = {fight.state for fight in fights if isinstance(fight, EncounterEntry)}
        (over if states == {"finished"} else ahead)[evening.id] = evening.name
        lines[evening.id] = [evening, *fights]
    kinds = list(headings.items())
    cut = list(headings).index("player") + 1
    ordered = dict([*kinds[:cut], *ahead.items(), *kinds[cut:], *reversed(over.items())])
    return ordered, {**groups, **lines, "encounter": list(loose.values()), "evening": []}
