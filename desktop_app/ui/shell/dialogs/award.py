"""Points for several characters at once."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QFormLayout, QLineEdit, QSpinBox, QWidget

from desktop_app.campaign import RosterEntry
from desktop_app.core.base import limits
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.flow import FlowLayout
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import holding
from desktop_app.ui.widgets.rich import unmnemonic

_NAMES_SHOWN = 12


class AwardDialog(Dialog):
    def __init__(self, parent: QWidget, characters: Sequence[RosterEntry]) -> None:
        super().__init__(parent, tr("Award points"), 440)
        self.points = QSpinBox(minimum=-limits.FIGURE, maximum=limits.FIGURE, value=1)
        self.reason = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.date = QDateEdit(QDate.currentDate())
        self._characters = characters
        self.ticks = {one.id: QCheckBox(unmnemonic(one.name[:40])) for one in characters[:_NAMES_SHOWN]}
        if len(characters) > _NAMES_SHOWN:
            self.ticks = {}
        form = QFormLayout()
        form.addRow(tr("Points", "awarded"), self.points)
        form.addRow(tr("Reason"), self.reason)
        form.addRow(tr("Date"), self.date)
        who = FlowLayout(10)
        for tick in self.ticks.values():
            tick.setChecked(True)
            who.addWidget(tick)
        if not self.ticks:
            who.addWidget(TextLabel(phrase("%n character(s)", "", len(characters))))
        form.addRow(tr("To each of"), holding(who))
        self.body.addLayout(form)
        self.offer(tr("Award points"))
        self.points.selectAll()

    def earners(self) -> list[RosterEntry]:
        return [one for one in self._characters if not self.ticks or self.ticks[one.id].isChecked()]

    def award(self) -> tuple[int, str, datetime.date]:
        day = self.date.date()
        return self.points.value(), self.reason.text(), datetime.date(day.year(), day.month(), day.day())
