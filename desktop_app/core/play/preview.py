"""What a play looks like right now: the scores known so far, what each row is asked, and who acts when."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from desktop_app.core.dice.table import AnswerTable, Key, Question, Table, Waiting
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.play.state import Answer, Asked, Play, Preview, Trial


def table_for(play: Play, fallback: Table | None = None) -> AnswerTable:
    replies = {key: answer.value for key, answer in play.answers_in(play.fight.round).items()}
    return AnswerTable(replies, fallback)


def try_step(combat: Combat, play: Play, fallback: Table | None = None) -> Trial:
    """Take the next step on a fork, as far as the answers go."""
    fight, table = play.fight.fork(), table_for(play, fallback)
    if not rounds.is_decided(fight):
        with suppress(Waiting):
            if not fight.begun:
                begun = fight.fork()
                rounds.begin(combat, begun)
                rounds.enter(combat, begun, table)
            elif fight.entering:
                rounds.enter(combat, fight, table)
            elif play.pending and not rounds.act(combat, fight.fork(), table):
                rounds.close(combat, fight.fork(), table)
    return Trial(fight, table)


def preview_of(combat: Combat, play: Play) -> Preview:
    return read_trial(play, try_step(combat, play))


def retry_fighter(combat: Combat, play: Play, before: Preview, fighter_id: str) -> Preview:
    """The preview after one more answer from this fighter, while others have yet to roll for the round.

    Only its own dice are tried again, so that a typed face costs the same in a crowd.
    """
    alone = play.fight.fork()
    alone.entering = (fighter_id,)
    table, fight = table_for(play), before.fight.fork()
    with suppress(Waiting):
        rounds.enter(combat, alone, table)
    if fighter_id in alone.turns:
        fight.turns[fighter_id] = alone.turns[fighter_id]
    asked = _asked(table, play.answers, fight.round)
    others = (question for question in before.open if question.key[0] != fighter_id)
    table.open = sorted([*others, *table.open], key=lambda question: fight.entering.index(question.key[0]))
    table.asked = before.table.asked | table.asked
    table.needs, table.sums = before.table.needs | table.needs, before.table.sums | table.sums
    return Preview(fight, table, tuple(table.open), before.dice | asked)


def read_trial(play: Play, trial: Trial) -> Preview:
    fight, table = trial
    given = play.answers_in(fight.round)
    dice = _asked(table, play.answers, fight.round)
    latest: dict[str, int] = {}
    for key, answer in given.items():
        if answer.step and key[0] not in dice:
            latest[key[0]] = max(latest.get(key[0], 0), answer.step)
    for key, answer in given.items():
        if answer.step == latest.get(key[0]):
            dice.setdefault(key[0], []).append(Asked(Question(key, answer.sides), answer))
    return Preview(fight, table, tuple(table.open), dice)


def _asked(
    table: AnswerTable, answers: Mapping[tuple[int, Key], Answer], number: int
) -> dict[str, list[Asked]]:
    waiting = {question.key for question in table.open}
    dice: dict[str, list[Asked]] = {}
    for key, question in table.asked.items():
        dice.setdefault(key[0], []).append(
            Asked(question, None if key in waiting else answers.get((number, key)))
        )
    return dice


class Place(NamedTuple):
    fighter: Fighter
    rank: int
    played: bool = False


def is_ordered(fight: Fight) -> bool:
    return fight.begun and not fight.entering


def blows_are_over(fight: Fight) -> bool:
    """Whether all that is left of the round is to close it."""
    return is_ordered(fight) and not rounds.next_instant(fight)


def order_of_action(combat: Combat, preview: Preview) -> list[Place]:
    """Those who have acted, then those to come. While dice are missing, only those who have theirs."""
    fight = preview.fight
    if fight.entering:
        fight, waiting = fight.fork(), {question.key[0] for question in preview.open}
        fight.entering = tuple(key for key in fight.entering if key not in waiting)
        with suppress(Waiting):
            rounds.enter(combat, fight, AnswerTable(preview.table.replies))
    played = [Place(fight.fighters[slot.fighter], slot.rank, True) for slot in fight.played]
    coming = [Place(fight.fighters[slot.fighter], slot.rank) for slot in fight.agenda]
    return played + [place for place in coming if place.fighter.present]
