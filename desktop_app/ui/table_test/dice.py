"""Typing the dice of a test, as in a fight."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.evenings.table_tests import Tonight
from desktop_app.core.base.text import Label
from desktop_app.core.dice.entry import DiceEntry, group_faces
from desktop_app.core.dice.prompts import dice_name
from desktop_app.core.dice.table import AnswerTable, Question, Reply
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.systems import load_game
from desktop_app.ui.game_widgets.dice_strip import DiceStrip, Shown
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.notices import notify, refusals_shown


class TableEntry(DiceEntry):
    def __init__(
        self,
        campaign: Campaign,
        panel: QWidget,
        focus: Callable[[str], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__(changed)
        self._tests, self._panel, self._focus = campaign.tests, panel, focus
        self._table, self._names, self.system = AnswerTable({}), dict[str, str](), ""

    def follow(self, system: str, now: Tonight) -> None:
        self.system, self._table = system, AnswerTable({})
        self._names = {one.id: one.name for one in now.test.rollers}
        for roller in now.test.rollers:
            own, _ = now.referee.ask(now.test.call, roller)
            self._table.replies |= own.replies
            self._table.asked |= own.asked
            self._table.sums |= own.sums
            self._table.open += own.open
        self.reset()

    @property
    def table(self) -> AnswerTable:
        return self._table

    def waiting(self, fighter_id: str | None = None) -> list[Question]:
        questions = (one for one in self._table.open if fighter_id in (None, one.key[0]))
        return sorted(questions, key=lambda question: bool(question.sides))

    def focus(self, fighter_id: str) -> None:
        self._focus(fighter_id)

    def _tell(self, notice: Label) -> None:
        notify(self._panel, notice)

    def _name(self, fighter_id: str) -> str:
        return self._names[fighter_id]

    def _row_order(self) -> list[str]:
        return list(self._names)

    def _answered(self, fighter_id: str) -> list[tuple[int, Reply]]:
        replies = self._table.replies.items()
        return [(self._table.asked[key].sides, reply) for key, reply in replies if key[0] == fighter_id]

    def _store(self, question: Question, reply: Reply) -> bool:
        with refusals_shown(self._panel):
            self._tests.answer(self.system, question.key, reply)
            return True
        return False

    def _erase(self, fighter_id: str) -> None:
        order, typed = self._row_order(), reversed(self._table.replies)
        place = order.index(fighter_id)
        if key := min(typed, key=lambda key: (place - order.index(key[0])) % len(order), default=None):
            with refusals_shown(self._panel):
                self._tests.answer(self.system, key, None)
                self.focus(key[0])


class RowDice(DiceStrip):
    def __init__(self, entry: TableEntry, roller_id: str) -> None:
        super().__init__(entry, roller_id)
        self._system = entry.system

    def sizeHint(self) -> QSize:
        return QSize(self.full_width(), px(30))

    def refresh(self) -> None:
        super().refresh()
        self.updateGeometry()

    def _dice(self) -> list[list[Shown]]:
        table = self._entry.table
        keys = (key for key, one in table.asked.items() if key[0] == self._fighter and one.sides)
        return [[Shown(table.asked[key], table.replies.get(key)) for key in die] for die in group_faces(keys)]

    def _purpose(self, question: Question) -> str:
        if ":" not in question.key[1]:
            return dice_name(self._entry.table, question)
        return str(purpose_label(load_game(self._system).combat, question.key[1]))
