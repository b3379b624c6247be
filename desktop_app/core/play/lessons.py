"""A round explained with its own figures, for the practice bout and for the printed kit."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from desktop_app.core.base.text import Label, capitalised, labelled, phrase
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.dice.table import Waiting
from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Slot
from desktop_app.core.fight.teaching import each_added_up
from desktop_app.core.game import Game
from desktop_app.core.play import moves
from desktop_app.core.play.practice import HERO, practice_play
from desktop_app.core.play.preview import table_for
from desktop_app.core.play.state import Play, Step
from desktop_app.core.sheets.character import HouseRules

_TRIES = 50  # to find a round that is worth printing


class Lesson(NamedTuple):
    """What happened, and why."""

    title: Label
    lines: tuple[Label, ...] = ()


def lessons(game: Game, steps: Iterable[Step]) -> list[Lesson]:
    """For one round of a duel. A blow explains a score again only if it has changed since the roll."""
    scores: list[Label] = []
    return [lesson for step in steps for lesson in _lessons(game, step, scores)]


def coming_step(game: Game, play: Play) -> list[Step]:
    """The round's scores and order, once its dice are in but before anything is resolved."""
    if play.fight.begun and play.fight.entering:
        with suppress(Waiting):
            fight = play.fight.fork(logged=True)
            rounds.enter(game.combat, fight, table_for(play))
            return [Step(play.fight, fight, play.logged, tuple(fight.log or ()))]
    return []


def worked_round(game: Game, rules: HouseRules) -> list[Lesson]:
    """The game's first archetype against a sparring foe: always the same round, in which the hero hits."""
    hero = next(iter(archetypes(game).values())).sheet
    start = practice_play(game, hero, rules, sparring_foes(game)[0])
    tries = (_first_round(game, start, Random(seed)) for seed in range(_TRIES))
    steps = min(tries, key=partial(_muddle, game))
    return [Lesson(game.teaching.gist), *lessons(game, steps)]


def _first_round(game: Game, play: Play, random: Random) -> list[Step]:
    steps: list[Step] = []
    while play.fight.round == 1:
        if play.pending:
            change = moves.roll_rest(game.combat, play, random)
        else:
            change = moves.advance(game.combat, play, random, whole=True)
        play = change.play
        steps += change.steps
    return steps


def _muddle(game: Game, steps: list[Step]) -> tuple[bool, int, int]:
    """Lowest for a round in which the hero wounds, nothing rare happens, and there is least to read."""
    entries = [entry for step in steps for entry in step.entries]
    wounds = any(entry.facts.get("damage") and entry.actors[0] == HERO for entry in entries)
    rare = sum(one.kind in (LogKind.ALERT, LogKind.EVENT) or bool(one.facts.get("effect")) for one in entries)
    return not wounds, rare, sum(len(lesson.lines) for lesson in lessons(game, steps))


def _lessons(game: Game, step: Step, scores: list[Label]) -> Iterator[Lesson]:
    teaching, fight = game.teaching, step.after
    for entry in step.entries:
        if entry.kind == LogKind.SCORES and entry.details:
            lines = tuple(teaching.scores(fight, entry))
            scores += lines
            yield Lesson(entry.text, lines)
        elif entry.kind == LogKind.BLOW:
            why = (line for line in teaching.blow(fight, entry) if line not in scores)
            yield Lesson(entry.text, (*why, *_left_with(game, step, entry), *_conditions(game, entry)))
        elif entry.kind in (LogKind.EVENT, LogKind.ALERT):
            yield Lesson(entry.text, tuple(each_added_up(fight, entry)))
    if step.before.entering and not fight.entering:
        yield from _who_is_first(fight)


def _who_is_first(fight: Fight) -> Iterator[Lesson]:
    firsts: dict[str, Slot] = {}
    for slot in fight.agenda:
        firsts.setdefault(slot.fighter, slot)
    if len(firsts) != 2 or fight.played:
        return
    first, second = firsts.values()
    title = phrase("{name} acts first.", name=fight.fighters[first.fighter].named)
    if first.stage != second.stage:
        yield Lesson(title)
    elif first.rank == second.rank:
        why = phrase("Both have an initiative of {rank}.", rank=first.rank)
        yield Lesson(phrase("They act at the same instant."), (why,))
    else:
        why = phrase("The higher initiative leads: {high} against {low}.", high=first.rank, low=second.rank)
        yield Lesson(title, (why,))


def _conditions(game: Game, blow: LogEntry) -> Iterator[Label]:
    known = game.combat.all_conditions()
    for condition in (known[key] for key in blow.gave if key in known and not blow.felled):
        yield labelled(capitalised(condition.label), condition.hint)


def _left_with(game: Game, step: Step, blow: LogEntry) -> Iterator[Label]:
    """How the target stands, after the last blow of this instant that wounded it."""
    target = step.after.fighters[blow.actors[1]]
    wounding = [one for one in step.entries if one.facts.get("damage") and one.actors[1] == target.id]
    if not wounding or wounding[-1] is not blow:
        return
    vitality = game.combat.vitality(target.sheet, step.after.rules)
    if vitality.counts_wounds:
        text = phrase("Wound steps of {name}: {wounds}, and {full} end the fight.", wounds=target.wounds)
    else:
        text = phrase("{name} has {left} health left, of {full}.", left=vitality.full - target.wounds)
    yield text.fill(name=target.named, full=vitality.full)
