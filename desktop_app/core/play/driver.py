"""Works through a play's events until one needs an answer that the table has not given."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import takewhile
from random import Random

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label
from desktop_app.core.dice.entry import group_faces
from desktop_app.core.dice.table import AnswerTable, Key, SeededTable, Table, Waiting
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import AGGRESSIVE, TACTIC_NAMES, Combat
from desktop_app.core.fight.conditions import OUT, SURPRISED
from desktop_app.core.fight.dice_log import dice_entries
from desktop_app.core.fight.log import LogEntry, LogKind, Roll
from desktop_app.core.fight.rulings import Control, End, Ruling, SetCondition, apply_ruling
from desktop_app.core.fight.state import Fight
from desktop_app.core.forms.fields import Option
from desktop_app.core.play.preview import read_trial, table_for, try_step
from desktop_app.core.play.state import (
    Advance,
    Answer,
    Change,
    Chosen,
    Declare,
    Event,
    Play,
    Record,
    Step,
    Trial,
)


def rolls_of(answers: Mapping[Key, Answer], fighter_id: str) -> tuple[Roll, ...]:
    """The dice that this fighter rolled, among these answers."""
    keys = (key for key, answer in answers.items() if key[0] == fighter_id and answer.sides)
    return tuple(
        Roll(fighter_id, die[0][1], answers[die[0]].sides, tuple(int(answers[key].value) for key in die))
        for die in group_faces(keys)
    )


class AppDice(SeededTable):
    """Rolls for those without real dice, and chooses for those with a tactic; or for everyone, if told to."""

    def __init__(self, fight: Fight, random: Random, *, faces: bool = False, choices: bool = False) -> None:
        super().__init__(random)
        self._fighters, self._all_faces, self._all_choices = fight.fighters, faces, choices

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        if self._fighters[fighter].typed and not self._all_faces:
            raise Waiting
        return super().face(fighter, purpose, sides, die)

    faces = Table.faces  # one by one, as any may have to wait

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        if not self._fighters[fighter].tactic and not self._all_choices:
            raise Waiting
        return advised


def _annotate_blows(
    before: Fight, after: Fight, used: dict[Key, Answer], earlier: dict[Key, Answer]
) -> list[LogEntry]:
    """A step's entries, in which each blow has its instant, its dice and what it left its target with."""
    entries = after.log or []
    blows = {index: entry for index, entry in enumerate(entries) if entry.kind == LogKind.BLOW}
    last_hits = {blow.actors[1]: index for index, blow in blows.items() if blow.facts.get("hit")}
    for index, blow in blows.items():
        attacker, target = blow.actors[:2]
        gained = after.fighters[target].conditions - before.fighters[target].conditions
        gave = gained if last_hits.get(target) == index else frozenset()
        entries[index] = blow._replace(
            rank=after.played[-1].rank if after.played else None,
            rolls=(rolls_of(used, attacker) or rolls_of(earlier, attacker)) + rolls_of(used, target),
            felled=OUT in gave,
            gave=tuple(sorted(gave - {OUT})),
        )
    return entries


class Driver:
    """Builds one `Change` from a play."""

    def __init__(self, combat: Combat, play: Play, random: Random) -> None:
        self.combat, self.play, self.random = combat, play, random
        self._steps: list[Step] = []
        self._tried: tuple[Play, Trial] | None = None

    def change(self, action: Label, merge: str = "") -> Change:
        preview = read_trial(*self._tried) if self._tried and self._tried[0] is self.play else None
        entries = tuple(entry for step in self._steps for entry in step.entries)
        return Change(self.play, entries, action, merge, preview, tuple(self._steps))

    def queue(self, *events: Event) -> None:
        self.play = self.play._replace(pending=(*self.play.pending, *events))
        while self.play.pending and self._attempt(self.play.pending[0]):
            self.play = self.play._replace(pending=self.play.pending[1:])
        fight = self.play.fight
        if fight.begun and fight.entering:
            trial = try_step(self.combat, self.play, AppDice(fight, self.random))
            self.keep(trial.table)
            self._tried = self.play, trial

    def lock(self) -> None:
        """Begin the round, unless it has begun."""
        self.finish_declaring()
        self._declare(Declare(declarations=self.play.fight.declarations))

    def finish_declaring(self) -> None:
        """Replace the provisional declarations with those of the tactics that are slow to work out."""
        if self.play.provisional:
            fight = self.play.fight.fork()
            self.recommit(fight, slow=True)
            self.play = self.play._replace(fight=fight)

    def keep(self, table: AnswerTable) -> None:
        """Store what the app rolled, even for a step that must wait, so that no die falls twice."""
        answers = dict(self.play.answers)
        for key, question in table.asked.items():
            known = answers.get((self.play.fight.round, key))
            if key in table.replies and (known is None or known.value != table.replies[key]):
                answers[self.play.fight.round, key] = Answer(table.replies[key], question.sides)
        self.play = self.play._replace(answers=answers)

    def rule(self, *rulings: Ruling) -> None:
        """Rulings that are made together decide the fight together: its end is told after the last."""
        prepared, was_decided = not self.play.records, rounds.is_decided(self.play.fight)
        for count, ruling in enumerate(rulings, 1):
            fight = self.play.fight.fork(logged=not (prepared and ruling.is_setup))
            apply_ruling(self.combat, fight, ruling)
            if isinstance(ruling, Control) and ruling.tactic is not None:
                self.play = self.play._replace(overridden=self.play.overridden.difference(ruling.fighters))
            if prepared and isinstance(ruling, End):  # With no die, its end is all that makes it played.
                self.play = self.play._replace(
                    start=(self.play.start or self.play.fight) if ruling.over else None
                )
            if not fight.begun:
                self.recommit(fight)
            if count == len(rulings) and not (prepared or was_decided):
                rounds.announce_end(fight)
            self._commit(fight, ruling)

    def recommit(self, fight: Fight, *, slow: bool = False) -> None:
        """Tactics look at the scene again, but leave alone what the GM chose for them."""
        overridden = {key: value for key, value in fight.declarations.items() if key in self.play.overridden}
        self._declare_all(fight, slow=slow)
        self._take_up(fight, overridden)

    def rewind(self, round_number: int, first: tuple[Event, ...] = (), last: tuple[Event, ...] = ()) -> None:
        """Play again from a round's first die, with more events at its start or after all the rest."""
        play = self.play
        index = [record.opening.round for record in play.records].index(round_number)
        begin, *events = [event for record in play.records[index:] for event in record.events]
        if not play.fight.begun:
            last = (*last, Declare(declarations=play.fight.declarations, lock=False))
        self.play = play._replace(
            fight=play.records[index].opening,
            records=play.records[:index],
            answers={
                place: answer._replace(step=0) if place[0] >= round_number else answer
                for place, answer in play.answers.items()
            },
            pending=(),
            logged=play.records[index].logged,
            chosen=tuple(one for one in play.chosen if one.round < round_number),
        )
        self.queue(begin, *first, *events, *play.pending, *last)
        self.play = self.play._replace(overridden=play.overridden)

    def _declare_all(self, fight: Fight, *, slow: bool = False) -> None:
        """A game's own tactics may search for long, so they are left for later unless `slow` is set."""
        fighters = fight.fighters
        later = [] if slow else [one for one in fight.present() if one.tactic not in TACTIC_NAMES]
        fight.fighters = fighters | {one.id: one._replace(tactic=AGGRESSIVE) for one in later}
        rounds.declare_all(self.combat, fight)
        fight.fighters = fighters
        self.play = self.play._replace(provisional=bool(later))

    def _attempt(self, event: Event) -> bool:
        try:
            if isinstance(event, Declare):
                self._declare(event)
            elif isinstance(event, Advance):
                self._advance(event)
            else:
                with suppress(Refusal):  # A corrected die has taken away the ruling's grounds.
                    self.rule(event)
        except Waiting:
            return False
        return True

    def _take_up(self, fight: Fight, declarations: dict[str, object]) -> None:
        for fighter in fight.present():
            declaration = declarations.get(fighter.id)
            if declaration is not None and declaration is not fight.declarations.get(fighter.id):
                fight.declarations[fighter.id] = self.combat.make_legal(fight, fighter, declaration)

    def _declare(self, event: Declare) -> None:
        play = self.play
        if play.fight.begun or rounds.is_decided(play.fight):
            return
        opening = play.fight.fork()
        self._take_up(opening, event.declarations)
        self.play = play._replace(fight=opening)
        if event.lock:
            records = (*play.records[-1:], Record(opening, play.logged))
            oldest = records[0].opening.round
            answers = {place: answer for place, answer in play.answers.items() if place[0] >= oldest}
            self.play = self.play._replace(
                start=play.start or opening, records=records, answers=answers, provisional=False
            )
            fight = opening.fork(logged=True)
            rounds.begin(self.combat, fight)
            self._commit(fight, event)

    def _advance(self, event: Advance) -> None:
        fight = self.play.fight
        if event.round != fight.round or not fight.begun or fight.ended:
            return
        if fight.entering:
            self._step(partial(rounds.enter, self.combat), None)
        while rounds.next_instant(self.play.fight):
            self._step(partial(rounds.act, self.combat), Advance(round=event.round))
            if not event.whole:
                return
        if event.whole:
            chosen = *self.play.chosen, *self._chosen(self.play.fight)
            self._step(self._close, event)
            self.play = self.play._replace(overridden=frozenset(), chosen=chosen)

    def _chosen(self, fight: Fight) -> Iterator[Chosen]:
        for key, declaration in fight.declarations.items():
            one = fight.fighters[key]
            if one.hero and not one.tactic and (plan := self.combat.plan_behind(one.sheet, declaration)):
                yield Chosen(fight.round, key, plan.model_dump(mode="json"))

    def _close(self, fight: Fight, table: Table) -> None:
        """End the round. A surprise that came after its last blow holds for the next one."""
        events = reversed(self.play.records[-1].events if fight.played else ())
        late = takewhile(lambda event: not isinstance(event, Advance), events)
        named = {one.fighter for one in late if isinstance(one, SetCondition) and one.condition == SURPRISED}
        surprised = [key for key in named if SURPRISED in fight.fighters[key].conditions]
        rounds.close(self.combat, fight, table)
        for key in surprised:
            fight.give(key, SURPRISED)
        rounds.announce_end(fight)
        self._declare_all(fight)

    def _step(self, step: Callable[[Fight, Table], object], event: Event | None) -> None:
        """Play one step, mark the answers that it used, and log them."""
        before = self.play.fight
        fight, table = before.fork(logged=True), table_for(self.play, AppDice(before, self.random))
        try:
            step(fight, table)
        finally:
            self.keep(table)
        given = self.play.answers_in(before.round)
        number = 1 + max((answer.step for answer in given.values()), default=0)
        used = {key: given[key]._replace(step=number) for key in table.asked if not given[key].step}
        answers = {**self.play.answers, **{(before.round, key): answer for key, answer in used.items()}}
        self.play = self.play._replace(answers=answers)
        typed = {key for key, answer in used.items() if answer.typed}
        entries = _annotate_blows(before, fight, used, {key: one for key, one in given.items() if one.step})
        fight.log = [*dice_entries(self.combat, before, table, used, typed), *entries]
        self._commit(fight, event)

    def _commit(self, fight: Fight, event: Event | None) -> None:
        entries, fight.log = fight.log or [], None
        records = self.play.records
        if records and event is not None:
            records = (*records[:-1], records[-1]._replace(events=(*records[-1].events, event)))
        self._steps.append(Step(self.play.fight, fight, self.play.logged, tuple(entries)))
        self.play = self.play._replace(fight=fight, records=records, logged=self.play.logged + len(entries))
