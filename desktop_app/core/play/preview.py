"""What a play looks like right now: the scores known so far, and what each row is being asked."""

from contextlib import suppress
from typing import NamedTuple

from desktop_app.core.dice.table import AnswerTable, Question, Table, Waiting
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight
from desktop_app.core.play.state import Answer, Play, Trial


class Asked(NamedTuple):
    question: Question
    answer: Answer | None


class Preview(NamedTuple):
    fight: Fight  # with a turn for everyone whose dice are known; nothing in it is final
    table: AnswerTable
    open: tuple[Question, ...]
    dice: dict[str, list[Asked]]  # by fighter: the questions of this step, or else its latest answers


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


def preview_of(combat: Combat, play: Play, trial: Trial | None = None) -> Preview:
    """A change may bring its `trial`, which saves trying a crowd's step twice."""
    fight, table = trial or try_step(combat, play)
    given = play.answers_in(fight.round)
    waiting = {question.key for question in table.open}
    dice: dict[str, list[Asked]] = {}
    for key, question in table.asked.items():
        dice.setdefault(key[0], []).append(Asked(question, None if key in waiting else given.get(key)))
    latest: dict[str, int] = {}
    for key, answer in given.items():
        if answer.step and key[0] not in dice:
            latest[key[0]] = max(latest.get(key[0], 0), answer.step)
    for key, answer in given.items():
        if answer.step == latest.get(key[0]):
            dice.setdefault(key[0], []).append(Asked(Question(key, answer.sides), answer))
    return Preview(fight, table, tuple(table.open), dice)
