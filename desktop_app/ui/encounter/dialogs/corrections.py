"""Correcting any die of the round in play or of the last one."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.dice.table import Key
from desktop_app.core.fight.dice_log import purpose_label
from desktop_app.core.forms.fields import Number
from desktop_app.core.play import moves
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import SavingDialog, focus_first
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import FlowLayout, holding, row, scrolling


class CorrectionDialog(SavingDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Correct the dice"), 680, 520)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.boxes: dict[Key, NumberEditor] = {}
        self._rounds, self._area = QComboBox(), scrolling(QWidget())
        self._rounds.setAccessibleName(str(session.combat.rounds.plural))
        for record in reversed(session.play.records):
            number = record.opening.round
            self._rounds.addItem(str(session.combat.rounds.numbered(number)), number)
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
        session, self.boxes = self._session, {}
        grid, given = QGridLayout(), session.play.answers_in(self._rounds.currentData())
        grid.setColumnStretch(1, 1)
        for fighter in session.fight.fighters.values():
            own = {key: answer for key, answer in given.items() if key[0] == fighter.id and answer.sides}
            if not own:
                continue
            line = FlowLayout(10)
            for label, keys in groupby(own, lambda key: str(purpose_label(session.combat, key[1]))):
                group = row(TextLabel(label, "small", "dim"))
                for key in keys:
                    name = f"{fighter.name}, {label} {key[2] + 1}"
                    self.boxes[key] = NumberEditor(Number("face", name, own[key].value, 1, own[key].sides))
                    group.addWidget(self.boxes[key])
                line.addWidget(holding(group))
            who = TextLabel(fighter.name, "strong")
            who.setMaximumWidth(px(160))
            grid.addWidget(who, grid.rowCount(), 0)
            grid.addWidget(holding(line), grid.rowCount() - 1, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        page = holding(grid)
        page.setProperty("scrolled", True)
        self._area.setWidget(page)
        chain_focus(self)
