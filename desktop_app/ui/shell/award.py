"""Points for several characters at once."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QFormLayout, QLineEdit, QSpinBox, QWidget

from desktop_app.core import limits
from desktop_app.core.text import phrase, tr
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel

_NAMES_SHOWN = 8


class AwardDialog(Dialog):
    def __init__(self, parent: QWidget, names: Sequence[str]) -> None:
        super().__init__(parent, tr("Award points"), 440)
        self.points = QSpinBox(minimum=-limits.FIGURE, maximum=limits.FIGURE, value=1)
        self.reason = QLineEdit(maxLength=limits.NAME_LENGTH)
        self.date = QDateEdit(QDate.currentDate())
        who = tuple(names) if len(names) <= _NAMES_SHOWN else phrase("%n character(s)", "", len(names))
        form = QFormLayout()
        form.addRow(tr("Points", "awarded"), self.points)
        form.addRow(tr("Reason"), self.reason)
        form.addRow(tr("Date"), self.date)
        self.body.addWidget(RichLabel(phrase("To each of: {who}", who=who), ink="dim"))
        self.body.addLayout(form)
        self.offer(tr("Award points"))
        self.points.selectAll()

    def award(self) -> tuple[int, str, datetime.date]:
        day = self.date.date()
        return self.points.value(), self.reason.text(), datetime.date(day.year(), day.month(), day.day())
