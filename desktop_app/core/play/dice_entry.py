"""Typing the dice of a fight."""

from collections.abc import Callable

from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.dice.entry import DiceEntry
from desktop_app.core.dice.table import AnswerTable, Question, Reply, is_sum
from desktop_app.core.fight.sides import in_row_order
from desktop_app.core.play import moves
from desktop_app.core.play.session import PlaySession


class FightEntry(DiceEntry):
    def __init__(self, session: PlaySession, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__(changed)
        self._session = session

    @property
    def table(self) -> AnswerTable:
        return self._session.preview.table

    def waiting(self, fighter_id: str | None = None) -> list[Question]:
        return self._session.waiting(fighter_id)

    def focus(self, fighter_id: str) -> None:
        self._session.focus(fighter_id)

    def _tell(self, notice: Label) -> None:
        self._session.tell(notice)

    def _answered(self, fighter_id: str) -> list[tuple[int, Reply]]:
        answers = (asked.answer for asked in self._session.preview.dice[fighter_id])
        return [(answer.sides, answer.value) for answer in answers if answer]

    def _nothing_asked(self, fighter_id: str) -> Phrase:
        if self._session.preview.open or self._session.is_over:
            return super()._nothing_asked(fighter_id)
        return phrase("{digit} was not entered: no die is asked for. Space or Enter moves the fight on.")

    def _store(self, question: Question, reply: Reply) -> bool:
        session = self._session
        is_new_sum = is_sum(question.key) and (session.fight.round, question.key) not in session.play.answers
        if is_new_sum or question in session.preview.open:
            return session.do(moves.answer, question, reply, shown=session.preview)
        return session.do(moves.correct, session.fight.round, question.key, reply)

    def _erase(self, fighter_id: str) -> None:
        session = self._session
        order = self._row_order()
        place = order.index(fighter_id)
        given = session.play.answers_in(session.fight.round)
        typed = [
            key
            for key, answer in given.items()
            if answer.typed and (answer.step or key in session.preview.table.asked)
        ]
        if typed:
            key = min(
                reversed(typed),
                key=lambda key: (
                    given[key].step > 0,
                    -given[key].step,
                    (place - order.index(key[0])) % len(order),
                ),
            )
            if session.do(moves.correct, session.fight.round, key, None):
                self._session.focus(key[0])

    def _name(self, fighter_id: str) -> str:
        return self._session.fight.fighters[fighter_id].name

    def _row_order(self) -> list[str]:
        return [fighter.id for fighter in in_row_order(self._session.fight)]
