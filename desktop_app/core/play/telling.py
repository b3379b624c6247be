"""Telling what has been resolved one blow at a time, with the fight as it stood after each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.state import Change, Play, Step

_TOLD = (LogKind.BLOW, LogKind.EVENT, LogKind.ALERT, LogKind.RULING)


class Line(NamedTuple):
    """What is told in one breath: a blow with what it does to its target, or any other entry."""

    entries: tuple[LogEntry, ...]
    end: int  # how many of the entries given are told once it is

    @property
    def subject(self) -> str:
        """The id of the fighter to whom this happens: for a blow, its target."""
        first = self.entries[0]
        return first.actors[1] if first.kind == LogKind.BLOW else next(iter(first.actors), "")

    @property
    def wounds(self) -> int:
        facts = self.entries[0].facts
        return int(facts.get("damage") or 0) if facts.get("hit") else int(facts.get("wounds", 0))


class Moment(NamedTuple):
    fight: Fight
    logged: int  # how much of the log has been told by then


def lines_of(entries: Sequence[LogEntry]) -> list[Line]:
    lines: list[Line] = []
    for end, entry in enumerate(entries, 1):
        if not entry.public or entry.kind not in _TOLD:
            continue
        last = lines[-1] if lines else None
        if last and _follows_from(last, entry):
            lines[-1] = Line((*last.entries, entry), end)
        else:
            lines.append(Line((entry,), end))
    return lines


def _follows_from(line: Line, entry: LogEntry) -> bool:
    first = line.entries[0]
    hurts = first.facts.get("hit") or "wounds" in first.facts
    about_it = entry.actors == (line.subject,) and entry.round == first.round
    return bool(hurts) and about_it and entry.kind == LogKind.EVENT and "wounds" not in entry.facts


class Telling:
    """How far the players have been told. The rules and the dice are never run again for it."""

    def __init__(self, play: Play) -> None:
        self.waiting: list[Moment] = []
        self._play = play
        self._held: Moment | None = None

    @property
    def is_behind(self) -> bool:
        return self._held is not None

    def moment(self, now: Fight) -> Moment:
        return self._held or Moment(now, self._play.logged)

    def follow(self, play: Play, change: Change | None) -> None:
        """Take in a move; or, without its change, an undo or a redo. What was told is not told again."""
        before, self._play = self._play, play
        if change is None:
            if play.logged != before.logged or play.answers != before.answers:
                self._forget_after(min(play.logged, before.logged), keep=play.logged < before.logged)
            return
        told = self._held.logged if self._held else before.logged
        if (start := play.logged - len(change.entries)) < before.logged:  # A correction.
            if not self.waiting:
                self.catch_up()
                return
            self.waiting = [one for one in self.waiting if one.logged <= start]
        for step in change.steps:
            moments = [one for one in _moments(step) if one.logged > told]
            if moments and not self.waiting:
                self._held = self._held or Moment(step.before, step.logged)
            if moments and step.before.begun:
                while self.waiting and self.waiting[0].fight.round < step.before.round:
                    self.tell_next()  # The table has moved on.
            self.waiting += moments
        if not self.waiting:
            self._held = None

    def tell_next(self) -> None:
        """A round's last line stays on show for one more turn, before the next round takes its place."""
        self._held = self.waiting.pop(0) if self.waiting else None
        if self._held and not self.waiting and self._held.fight.round == self._play.fight.round:
            self._held = None

    def catch_up(self) -> None:
        self.waiting, self._held = [], None

    def _forget_after(self, logged: int, *, keep: bool) -> None:
        self.waiting = [one for one in self.waiting if keep and one.logged <= logged]
        if not self.waiting:
            self._held = None


def _moments(step: Step) -> Iterator[Moment]:
    """One for each line. Where blows are simultaneous, each fighter changes only with its own."""
    lines = lines_of(step.entries)
    frame = step.after if step.after.round == step.before.round else step.before
    before = step.before.fighters
    changed = [one for key, one in step.after.fighters.items() if before.get(key, one) is not one]
    for count, line in enumerate(lines, 1):
        fight = frame.fork()
        so_far = {one.id: _so_far(before[one.id], one, lines[:count], lines[count:]) for one in changed}
        fight.fighters = step.after.fighters | so_far
        yield Moment(fight, step.logged + line.end)


def _so_far(before: Fighter, after: Fighter, told: Sequence[Line], untold: Sequence[Line]) -> Fighter:
    own = [line for line in told if line.subject == after.id]
    if not untold or (own and all(line.subject != after.id for line in untold)):
        return after
    if after.moved != before.moved:  # The step's declarations name weapons by their new places.
        before = before._replace(sheet=after.sheet, status=after.status, moved=after.moved)
    least, most = sorted((before.wounds, after.wounds))
    return before._replace(wounds=min(most, max(least, before.wounds + sum(line.wounds for line in own))))
