"""Points for several characters at once."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QFormLayout, QLineEdit, QWidget

from desktop_app.campaign import Campaign, RosterEntry
from desktop_app.core.base import limits
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.fields import Number
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import flowing, holding
from desktop_app.ui.widgets.rich import unmnemonic

_NAMES_SHOWN = 12


class AwardDialog(SavingDialog):
    def __init__(
        self, parent: QWidget, campaign: Campaign, characters: Sequence[RosterEntry], title: str = ""
    ) -> None:
        super().__init__(parent, title or tr("Award points"), 440)
        self.points = NumberEditor(
            Number("points", tr("Points", "awarded"), 1, -limits.FIGURE, limits.FIGURE)
        )
        self.reason = QLineEdit()
        self.date = QDateEdit(QDate(*tonight().timetuple()[:3]))
        self._campaign, self._characters = campaign, characters
        self.ticks = {one.id: QCheckBox(unmnemonic(one.name[:40])) for one in characters[:_NAMES_SHOWN]}
        if len(characters) > _NAMES_SHOWN:
            self.ticks = {}
        form = QFormLayout()
        form.addRow(tr("Points", "awarded"), self.points)
        form.addRow(tr("Reason"), self.reason)
        form.addRow(tr("Date"), self.date)
        who = flowing(*self.ticks.values(), spacing=10)
        for tick in self.ticks.values():
            tick.setChecked(True)
        if not self.ticks:
            who.addWidget(TextLabel(phrase("%n character(s)", "", len(characters))))
        form.addRow(tr("To each of"), holding(who))
        self.body.addLayout(form)
        self.offer(self.windowTitle())
        self.points.selectAll()

    def save(self) -> None:
        self.award()

    def award(self, scene: str = "") -> None:
        chosen = [one for one in self._characters if not self.ticks or self.ticks[one.id].isChecked()]
        day = self.date.date()
        award = self.points.value(), self.reason.text(), datetime.date(day.year(), day.month(), day.day())
        with self._campaign.transaction():
            for system in dict.fromkeys(entry.system for entry in chosen):
                heroes = [entry.id for entry in chosen if entry.system == system]
                self._campaign.party.award(system, heroes, *award, scene)
