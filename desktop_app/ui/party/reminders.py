"""Lines that stay until the GM acts: a fight to carry back, or one still under way."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.campaign import Campaign, EncounterEntry, Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Name, phrase, tr
from desktop_app.systems import load_game
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import IconView
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, discard, row

_MOST = 3  # of each kind; the roster flags them all


def show_ending(parent: QWidget, campaign: Campaign, encounter_id: str) -> None:
    from desktop_app.ui.party.ending import EndingDialog

    with refusals_shown(parent):
        EndingDialog(parent, campaign, encounter_id).open()


class FightReminders(QWidget):
    fight_wanted = Signal(str)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._shown: object = []
        self._lines: list[Pane] = []
        self.texts: list[RichLabel] = []
        self.buttons: list[QPushButton] = []
        self._column = column()
        self.setLayout(self._column)
        self.hide()

    def show_fights(self, entries: Sequence[EncounterEntry], *, before_a_fight: bool = False) -> None:
        """Those of these that are pending, oldest first, and then those under way, latest first."""
        entries = sorted(entries, key=lambda entry: entry.changed)
        running = [entry for entry in reversed(entries) if entry.state == "running"]
        entries = [*[entry for entry in entries if entry.pending][:_MOST], *running[:_MOST]]
        shown = [(entry.id, entry.name, entry.pending, entry.round) for entry in entries]
        if shown == self._shown:
            return
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused):
            focused.clearFocus()  # Qt would pass it to whatever comes next, where Enter would act.
        for line in self._lines:
            discard(line)
        self._shown, self.texts, self.buttons = shown, [], []
        self._lines = [self._line(entry, before_a_fight) for entry in entries]
        self.setVisible(bool(entries))
        chain_focus(self)

    def _line(self, entry: EncounterEntry, before_a_fight: bool) -> Pane:
        if entry.pending:
            text = phrase("{fight} is over, and its wounds, points and loot are not on the sheets yet.")
            verb = tr("Carry it back first…") if before_a_fight else tr("Carry it back…")
            action = button(verb, partial(show_ending, self, self._campaign, entry.id))
        else:
            reached = load_game(entry.system).combat.rounds.numbered(entry.round)
            text = phrase("{fight} is under way: {round}.", round=reached)
            action = button(tr("Resume the fight"), partial(self.fight_wanted.emit, entry.id))
        pane, label = (
            Pane(kind="alert" if entry.pending else "notice"),
            RichLabel(text.fill(fight=Name(entry.name))),
        )
        mark = IconView("triangle-alert", 16, "alert") if entry.pending else IconView("swords", 16, "accent")
        line = row(mark, label, action, spacing=10)
        line.setStretch(1, 1)
        pane.body.addLayout(line)
        pane.body.setContentsMargins(12, 5, 6, 5)
        self._column.addWidget(pane)
        self.texts.append(label)
        self.buttons.append(action)
        return pane


class EarlierFights(FightReminders):
    """Until a fight's first die, the finished fights of its heroes that have not been carried back."""

    def __init__(self, campaign: Campaign, encounter_id: str) -> None:
        super().__init__(campaign)
        self._id = encounter_id
        watch(campaign, self, self._follow)
        self._follow(Report(listing=True))

    def _follow(self, report: Report) -> None:
        if not (report.listing or report.encounters):
            return
        pending = []
        with suppress(Refusal):  # It has been erased, and its window is closing.
            encounter = self._campaign.encounters.get(self._id)
            if encounter.state == "prepared":
                heroes = frozenset(one.character for one in encounter.play.fight.everyone() if one.hero)
                pending = self._campaign.endings.pending(encounter.system, heroes)
        self.show_fights(pending, before_a_fight=True)
