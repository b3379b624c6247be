"""Fighters who are still to come."""

from collections import Counter
from collections.abc import Iterable

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.text import Label, phrase, with_count
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.state import Fight, Wave


def due_waves(fight: Fight) -> list[Wave]:
    """Those whose round has come, and the next of any side that has nobody left.

    A side that has not come at all yet keeps to its round, for as long as two others fight on.
    """
    if not fight.waves:
        return []
    due = [wave for wave in fight.waves if wave.round is not None and wave.round <= fight.round]
    fighters = (*fight.fighters.values(), *(fighter for wave in due for fighter in wave.fighters))
    standing = {fighter.side for fighter in fighters if GONE.isdisjoint(fighter.conditions)}
    seen = {fighter.side for fighter in fighters}
    first_round: dict[str, int | None] = {}
    for wave in in_order(fight.waves):
        if wave.side not in seen and len(standing | {other.side for other in due}) > 1:
            continue
        next_up = wave.side not in standing and first_round.setdefault(wave.side, wave.round) == wave.round
        if next_up and wave.put_off != fight.round and wave not in due:
            due.append(wave)
    return due


def awaited_waves(fight: Fight) -> list[Wave]:
    """The waves that are due, if the round has not begun and at most one side is on the scene."""
    if fight.begun or not fight.waves or len({fighter.side for fighter in fight.present()}) > 1:
        return []
    return due_waves(fight)


def in_order(waves: Iterable[Wave]) -> list[Wave]:
    """Soonest first, and last those that wait for the GM's word."""
    return sorted(waves, key=lambda wave: (wave.round is None, wave.round))


def bring_in(fight: Fight, wave: Wave) -> None:
    fight.waves = tuple(other for other in fight.waves if other.id != wave.id)
    fight.fighters.update({fighter.id: fighter for fighter in wave.fighters})


def when_label(rounds: RoundNames, number: int | None) -> Label:
    """When fighters come in, such as "Pass 3"."""
    if number is None:
        return phrase("At the GM’s word")
    return phrase("From the start") if number == 1 else rounds.numbered(number)


def wave_label(wave: Wave) -> Label:
    """Such as "Wolf × 2, Bandit"."""
    counts = Counter(fighter.sheet.name for fighter in wave.fighters)
    return phrase("{list}", list=tuple(with_count(name, count) for name, count in counts.items()))
