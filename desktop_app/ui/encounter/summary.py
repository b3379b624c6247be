"""The end of a fight: who is in what state, and what goes back to the sheets."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.campaign.endings import Carried, Ending
from desktop_app.core.fields import values_of
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import by_side, side_label
from desktop_app.core.fight.state import Fighter
from desktop_app.core.paths import with_value
from desktop_app.core.text import Label, phrase, tr
from desktop_app.ui.encounter.identity import condition_badges
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.gauge import WoundGauge
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import Badge, Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, holding, row, scrolling
from desktop_app.ui.widgets.rich import unmnemonic


class SummaryDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Summary"), 620, 580)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.ticks: dict[str, QCheckBox] = {}
        self._values: dict[str, dict[str, Any]] = {}
        self._forms: list[FormView] = []
        fight, obstacles = session.fight, session.campaign.endings.obstacles(session.id)
        self.carry = self.offer(tr("Carry back to the sheets"), tr("Not now"))
        lines = column(spacing=4)
        for side, members in by_side(fight).items():
            lines.addSpacing(px(6))
            lines.addWidget(Heading(side_label(side)))
            for fighter in members:
                shared = sum(other.character == fighter.character for other in fight.fighters.values()) > 1
                why_not = obstacles.get(
                    fighter.id, phrase("One of several from one sheet.") if shared else ""
                )
                lines.addWidget(self._line(fighter, why_not))
        lines.addStretch()
        played = fight.round - (not fight.begun)
        hint = tr(
            "{rounds} fought. Tick those whose wounds, or death, go back to their sheets.",
            rounds=session.combat.count_rounds(played),
        )
        page = scrolling(holding(lines))
        for widget in (RichLabel(rounds.verdict(fight), "title"), RichLabel(hint, ink="dim"), page):
            self.body.addWidget(widget)
        self._count()
        page.setFocus()
        self.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Space play the fight: one press too many must not write to the sheets unseen."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.carry.click()

    def accept(self) -> None:
        for form in self._forms:
            form.commit()
        chosen = {key: self._values[key] for key, tick in self.ticks.items() if tick.isChecked()}
        with refusals_shown(self):
            ending = Ending({key: Carried(values=values) for key, values in chosen.items()})
            self._session.campaign.endings.conclude(self._session.id, ending)
            self._session.told.emit(phrase("%n sheet(s) brought up to date.", "", len(chosen)))
            super().accept()

    def _line(self, fighter: Fighter, why_not: Label) -> QWidget:
        combat, fight = self._session.combat, self._session.fight
        self.ticks[fighter.id] = tick = QCheckBox(unmnemonic(fighter.name))
        tick.setEnabled(not why_not)
        tick.setChecked(fighter.hero and not why_not and not self._session.fight.scene.brawl)
        tick.setFixedWidth(px(170))
        tick.toggled.connect(self._count)
        gauge = WoundGauge()
        gauge.show_wounds(fighter.wounds, combat.vitality(fighter.sheet, fight.rules))
        badges = [Badge(badge.label, badge.hint) for badge in condition_badges(combat, fighter)]
        line = column(row(tick, gauge, *badges, None, TextLabel(why_not, "small", "dim")))
        fields = () if why_not else combat.aftermath_form(fight, fighter)
        self._values[fighter.id] = values_of(fields)
        if fields:
            form = FormView()
            form.show_entries(fields)
            form.setContentsMargins(px(26), 0, 0, px(6))
            if not tick.isChecked():
                form.hide()
            form.edited.connect(partial(self._note, fighter.id))
            tick.toggled.connect(form.setVisible)
            self._forms.append(form)
            line.addWidget(form)
        return holding(line)

    def _note(self, fighter_id: str, key: str, value: Any) -> None:
        self._values[fighter_id] = with_value(self._values[fighter_id], key, value)

    def _count(self) -> None:
        self.carry.setEnabled(any(tick.isChecked() for tick in self.ticks.values()))
