"""Lines that stay until the GM acts: a fight to carry back, or one still under way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.campaign import Campaign, EncounterEntry, Report
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Name, Phrase, phrase, tr
from desktop_app.systems import load_game
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import IconView
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, discard, row

_MOST = 3  # of each kind; the roster flags them all
_OVER = phrase("{fight} is over, and its wounds, points and loot are not on the sheets yet.")
_PAUSED = phrase("{fight} is paused, and what it did to these heroes is not on the sheets yet.")
_MORE = phrase("This fight has changed since it was carried back: there is more to confirm.")
_CARRY, _CARRY_FIRST = phrase("Carry it back…"), phrase("Carry it back first…")


def show_ending(
    parent: QWidget, campaign: Campaign, encounter_id: str, then: Callable[[], object] | None = None
) -> None:
    """Open a fight's summary. `then` is called if the GM confirms it."""
    from desktop_app.ui.party.ending import EndingDialog

    with refusals_shown(parent):
        dialog = EndingDialog(parent, campaign, encounter_id)
        if then:
            dialog.accepted.connect(then)
        dialog.open()


class Reminder(NamedTuple):
    fight: str  # its id
    text: Phrase
    verb: Phrase
    is_alert: bool = True  # its button carries the fight back, and else resumes it


def reminders_of(entries: Sequence[EncounterEntry]) -> list[Reminder]:
    """For the fights that are pending, oldest first, and then for those under way, latest first."""
    entries = sorted(entries, key=lambda entry: entry.changed)
    over = [Reminder(one.id, _OVER.fill(fight=Name(one.name)), _CARRY) for one in entries if one.pending]
    under_way = [
        Reminder(
            one.id,
            phrase("{fight} is under way: {round}.", fight=Name(one.name)).fill(
                round=load_game(one.system).combat.rounds.numbered(one.round)
            ),
            phrase("Resume the fight"),
            is_alert=False,
        )
        for one in reversed(entries)
        if one.state == "running"
    ]
    return [*over[:_MOST], *under_way[:_MOST]]


class FightReminders(QWidget):
    fight_wanted = Signal(str)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._shown: list[Reminder] = []
        self._lines: list[Pane] = []
        self.texts: list[RichLabel] = []
        self.buttons: list[QPushButton] = []
        self._column = column()
        self.setLayout(self._column)
        self.hide()

    def show_reminders(self, reminders: list[Reminder]) -> None:
        if reminders == self._shown:
            return
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused):
            focused.clearFocus()  # Qt would pass it to whatever comes next, where Enter would act.
        for line in self._lines:
            discard(line)
        self._shown, self.texts, self.buttons = reminders, [], []
        self._lines = list(map(self._line, reminders))
        self.setVisible(bool(reminders))
        chain_focus(self)

    def carry_back(self, encounter_id: str) -> None:
        show_ending(self, self._campaign, encounter_id)

    def _line(self, reminder: Reminder) -> Pane:
        is_alert = reminder.is_alert
        act = self.carry_back if is_alert else self.fight_wanted.emit
        action = button(reminder.verb, partial(act, reminder.fight))
        pane, label = Pane(kind="alert" if is_alert else "notice"), RichLabel(reminder.text)
        mark = IconView("triangle-alert", 16, "alert") if is_alert else IconView("swords", 16, "accent")
        line = row(mark, label, action, spacing=10)
        line.setStretch(1, 1)
        pane.body.addLayout(line)
        pane.body.setContentsMargins(12, 5, 6, 5)
        self._column.addWidget(pane)
        self.texts.append(label)
        self.buttons.append(action)
        return pane


class EarlierFights(FightReminders):
    """In a fight's window: what is left to confirm, and until the first blow, its heroes' other fights."""

    carried_back = Signal()  # another fight

    def __init__(self, campaign: Campaign, encounter_id: str) -> None:
        super().__init__(campaign)
        self._id, self._was_prepared = encounter_id, False
        self._earlier: list[Reminder] = []
        watch(campaign, self, self._follow)
        self._follow(Report(listing=True))

    def carry_back(self, encounter_id: str) -> None:
        show_ending(
            self, self._campaign, encounter_id, None if encounter_id == self._id else self._start_afresh
        )

    def _start_afresh(self) -> None:
        """If only dice have fallen, go back to before them, where the fighters follow their sheets."""
        with refusals_shown(self):
            encounter = self._campaign.encounters.get(self._id)
            is_untouched = [len(record.events) for record in encounter.play.records] == [1]
            if is_untouched and not encounter.confirmations:
                self._campaign.encounters.restart(self._id)
                notify(self, tr("Back to before the first die."))
        self.carried_back.emit()

    def _follow(self, report: Report) -> None:
        if not (report.listing or report.encounters):
            return
        try:
            encounter = self._campaign.encounters.get(self._id)
        except Refusal:  # It has been erased, and its window is closing.
            return
        is_prepared, is_early = encounter.state == "prepared", _is_at_its_start(encounter)
        is_first_die, self._was_prepared = self._was_prepared and not is_prepared, is_prepared
        if is_first_die or (is_early and (is_prepared or report.listing or report.encounters != {self._id})):
            self._earlier = [
                Reminder(one.id, (_OVER if one.pending else _PAUSED).fill(fight=Name(one.name)), _CARRY_FIRST)
                for one in self._campaign.endings.earlier(self._id)[:_MOST]
            ]
        own = [Reminder(self._id, _MORE, _CARRY)] if encounter.has_more_to_confirm else []
        self.show_reminders(own + (self._earlier if is_early else []))
        for first in self._earlier[:1] if is_first_die else ():
            notify(self, first.text, (str(first.verb), partial(self.carry_back, first.fight)), alert=True)


def _is_at_its_start(encounter: Encounter) -> bool:
    fight, start = encounter.play.fight, encounter.play.start
    return start is None or (encounter.state == "running" and fight.round == start.round and not fight.played)
