"""Correcting any die of the round in play or of the last one."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.dice.table import Key, is_sum, lowest
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.forms.fields import Number
from desktop_app.core.play import moves
from desktop_app.core.play.state import Answer
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import SavingDialog, focus_first
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import FlowLayout, column, holding, row, scrolling
from desktop_app.ui.widgets.timers import single_shot

_SCREENFUL = 12


class CorrectionDialog(SavingDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Correct the dice"), 680, 520)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.boxes: dict[Key, NumberEditor] = {}
        self._unlisted: dict[str, dict[Key, Answer]] = {}
        self._later = single_shot(self, self._list_more, 10)
        names, numbers = session.combat.rounds, [one.opening.round for one in reversed(session.play.records)]
        self._rounds = DropDown(names.plural, {number: names.numbered(number) for number in numbers})
        self._area = scrolling(QWidget())
        self._rounds.currentIndexChanged.connect(self._list_dice)
        hint = tr("What followed is resolved again, with every other die and ruling kept.")
        for widget in (RichLabel(hint, ink="dim"), self._rounds, self._area):
            self.body.addWidget(widget)
        self.offer(tr("Resolve again"))
        self._list_dice()
        self.open()
        focus_first(self._area)

    def save(self) -> None:
        number = self._rounds.currentData()
        for key, box in self.boxes.items():
            answer = self._session.play.answers.get((number, key))
            if answer and answer.value != box.value():
                self._session.attempt(moves.correct, number, key, box.value())

    def _list_dice(self) -> None:
        self.boxes, self._unlisted = {}, {key: {} for key in self._session.fight.fighters}
        for key, answer in self._session.play.answers_in(self._rounds.currentData()).items():
            if answer.sides and key[0] in self._unlisted:
                self._unlisted[key[0]][key] = answer
        self._unlisted = {key: own for key, own in self._unlisted.items() if own}
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        page = holding(column(self._grid, None))
        page.setProperty("scrolled", True)
        self._area.setWidget(page)
        self._list_more()

    def _list_more(self) -> None:
        """A screenful at a time, so that the dialog opens at once on a crowd."""
        for fighter_id in list(self._unlisted)[:_SCREENFUL]:
            self._list_fighter(self._session.fight.fighters[fighter_id].name, self._unlisted.pop(fighter_id))
        chain_focus(self)
        if self._unlisted:
            self._later.start()

    def _list_fighter(self, name: str, own: dict[Key, Answer]) -> None:
        line, grid = FlowLayout(10), self._grid
        for label, keys in groupby(own, lambda key: str(purpose_label(self._session.combat, key[1]))):
            group = row(TextLabel(label, "small", "dim"))
            for key in keys:
                what = f"{name}, {label}" if is_sum(key) else f"{name}, {label} {key[2] + 1}"
                self.boxes[key] = NumberEditor(
                    Number("face", what, own[key].value, lowest(key), own[key].sides)
                )
                group.addWidget(self.boxes[key])
            line.addWidget(holding(group))
        who, dice = TextLabel(name, "strong"), holding(line)
        who.setMaximumWidth(px(160))
        grid.addWidget(who, grid.rowCount(), 0)
        grid.addWidget(dice, grid.rowCount() - 1, 1)
        dice.show()
