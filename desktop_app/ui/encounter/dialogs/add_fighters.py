"""The dialog that adds fighters to a fight."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.conditions import HIDDEN
from desktop_app.core.fight.rulings import Arrive
from desktop_app.core.fight.sides import FOES, HEROES, side_label
from desktop_app.core.play import moves
from desktop_app.ui.encounter.dialogs.picker import RecruitTable
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column


class AddFightersDialog(SavingDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Add fighters"), 560, 560)
        self.table, self.search, self.status = RecruitTable(), QLineEdit(), RichLabel(ink="dim")
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self.table.recruits.search)
        self.table.recruits.chosen_changed.connect(self._count)
        keys = RichLabel(
            tr("Space ticks a line, a digit sets how many, F2 changes the side."), "small", "dim"
        )
        choosing = column(self.search, self.table, keys, self.status)
        self.go = self.offer(tr("Add"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.when = QComboBox()
        self.when.setAccessibleName(tr("When they join"))
        for text, key in (
            (tr("They act in {this}", this=session.combat.rounds.this), "now"),
            (tr("They start {next}", next=session.combat.rounds.next), "next"),
            (tr("They are hidden, until revealed"), HIDDEN),
        ):
            self.when.addItem(text, key)
        self.body.addLayout(choosing)
        self.body.addWidget(self.when)
        fighters = session.fight.everyone()
        heroes = next((one.side for one in fighters if one.hero), HEROES)
        foes = next((one.side for one in fighters if one.side != heroes), FOES)
        sides = list(dict.fromkeys((heroes, foes, *(one.side for one in fighters))))
        self.table.recruits.offer(
            session.campaign.characters.listing(session.game.id),
            sides * (1 + (len(sides) < 2)),
        )
        self.setTabOrder(self.search, self.table)
        self.setTabOrder(self.table, self.when)
        self.open()
        self.search.setFocus()

    def _count(self) -> None:
        sides: dict[str, int] = {}
        for recruit in self.table.recruits.recruits():
            sides[recruit.side] = sides.get(recruit.side, 0) + recruit.amount
        counts = [
            tr("{place}: {message}", place=side_label(side), message=amount) for side, amount in sides.items()
        ]
        nobody = (
            tr("Nobody is chosen yet.")
            if self.table.recruits.shown
            else tr("This game has no characters yet.")
        )
        self.status.show_label(" · ".join(counts) or nobody)
        self.go.setEnabled(bool(self.table.recruits.recruits()))

    def save(self) -> None:
        session, when = self._session, self.when.currentData()
        fighters = session.campaign.encounters.recruit(session.id, self.table.recruits.recruits())
        if when == HIDDEN:
            fighters = tuple(one._replace(conditions=one.conditions | {HIDDEN}) for one in fighters)
        session.attempt(moves.rule, Arrive(fighters=fighters, now=when != "next"))
