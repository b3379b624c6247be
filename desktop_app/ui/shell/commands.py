"""What the main window's actions do. Dialogs are imported on demand, so that the app starts fast."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop_app.campaign import (
    Steps,
)
from desktop_app.core.base.text import Label, Name, phrase, tr
from desktop_app.systems import SYSTEMS
from desktop_app.translation import date_and_time
from desktop_app.ui.kinds import KINDS, Context, exports
from desktop_app.ui.party.steps import PartySteps
from desktop_app.ui.widgets.dialogs import accepted, confirm
from desktop_app.ui.widgets.notices import notify, refusals_shown

CREATION_MODE = "creation_mode"  # kept in the campaign, so that a restart shows players no secret


class Commands(QObject):
    steps_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._window = context, context.window
        self._campaign, self._roster = campaign, roster = context.campaign, context.roster
        # A deletion or an import, which spans documents: its name, and how to take it back.
        self._wide_step: tuple[Label, Callable[[], None]] | None = None
        self._party_steps = PartySteps(campaign)
        roster.view.choice_changed.connect(self._party_steps.forget)

    def steps(self) -> Steps:
        """History is by document: undo changes what is on show, or takes back a deletion or an import."""
        if self._wide_step:
            return Steps(self._wide_step[0])
        chosen = self._roster.chosen
        if chosen and chosen[0].kind not in self._campaign.collections:
            return self._party_steps.steps(chosen[0].id)
        return self._campaign.steps(chosen[0].id) if len(chosen) == 1 else Steps()

    def undo(self) -> None:
        if self._wide_step:
            self._wide_step[1]()
        elif step := self._travel(forward=False):
            notify(self._window, phrase("Undone: {step}", step=step))

    def redo(self) -> None:
        if step := self._travel(forward=True):
            notify(self._window, phrase("Redone: {step}", step=step))

    def open(self) -> None:
        entry = self._roster.chosen[0]
        KINDS[entry.kind].open(self._context, entry.id)

    def duplicate(self) -> None:
        with self._campaign.transaction():
            copies = [self._campaign.collections[one.kind].duplicate(one.id) for one in self._roster.chosen]
        self._roster.choose(copies)

    def delete(self) -> None:
        chosen, row = self._roster.chosen, self._roster.view.currentIndex().row()
        ids = [entry.id for entry in chosen]
        self._campaign.bin.put(*ids)
        self._roster.view.choose_near(max(row, 0))
        what = Name(chosen[0].name) if len(ids) == 1 else phrase("%n item(s)", "in the bin", len(ids))
        self._wide_step = phrase("Put in the bin: {what}", what=what), lambda: self._take_from_bin(ids)
        self.steps_changed.emit()
        notify(self._window, self._wide_step[0], (tr("Undo"), self._wide_step[1]))

    def forget_wide_step(self) -> None:
        self._wide_step = None

    def add_game(self) -> None:
        from desktop_app.ui.shell.dialogs.new_campaign import AddGameDialog

        if len(self._campaign.games) == len(SYSTEMS):
            notify(self._window, tr("This campaign already offers every game."))
        elif accepted(dialog := AddGameDialog(self._window, self._campaign)):
            game = dialog.choice.game.currentText()
            notify(self._window, tr("{game} is now on offer for new characters.", game=game))

    def toggle_creation_mode(self) -> None:
        window = self._window
        warning = tr("Foes, encounters and the GM’s notes will show again.")
        if not self._context.windows.may_leave():
            return
        if not self._roster.players_only:
            self._campaign.set_preference(CREATION_MODE, True)
            notify(
                window, tr("Foes, encounters and the GM’s notes are hidden: hand the laptop to your players.")
            )
        elif confirm(window, tr("Creation mode"), warning, tr("Leave creation mode")):
            self._campaign.set_preference(CREATION_MODE, False)

    def rename_campaign(self) -> None:
        from desktop_app.ui.forms.dialog import ask_name

        ask_name(self._window, tr("Rename the campaign"), self._campaign.name, self._campaign.rename)

    def show_window(self, kind: str) -> None:
        character = next((entry.id for entry in self._context.characters()), "")
        self._context.windows.show(kind, self._roster.likely_system, character)

    def import_files(self, paths: Sequence[Path] = (), *, pasted: bool = False) -> None:
        from desktop_app.ui.importing.dialog import ask_import, pasted_rows

        sources = [pasted_rows()] if pasted else paths
        if done := ask_import(self._window, self._campaign, self._roster.likely_system, sources):
            if done.ids:
                self._roster.choose(done.ids)
            self._wide_step = done.step, done.undo
            self.steps_changed.emit()

    def export(self, scope: str) -> None:
        from desktop_app.ui.exporting import ExportDialog

        chosen = [entry.id for entry in self._context.characters()]
        if scope == "chosen" and not chosen:
            chosen = [key for entry in self._roster.chosen for key in KINDS[entry.kind].exported(entry)]
        accepted(
            ExportDialog(self._window, self._campaign, self._roster.likely_system, chosen, scope, exports())
        )

    def print(self) -> None:
        """In a mixed choice, the kind of the first one decides."""
        chosen = self._roster.chosen
        kind = chosen[0].kind if chosen else next(iter(KINDS))
        KINDS[kind].print(self._context, [entry.id for entry in chosen if entry.kind == kind])

    def show_backups(self) -> None:
        from desktop_app.ui.shell.dialogs.backups import BackupsDialog

        dialog = BackupsDialog(self._window, self._campaign)
        if accepted(dialog) and self._context.windows.may_leave():
            self._campaign.restore(dialog.backup)
            date = date_and_time(dialog.backup.made)
            notify(self._window, tr("The backup of {date} is restored.", date=date))

    def show_bin(self) -> None:
        from desktop_app.ui.shell.dialogs.bin import BinDialog

        dialog = BinDialog(self._window, self._campaign)
        dialog.restored.connect(self._roster.choose)
        accepted(dialog)

    def about(self) -> None:
        from desktop_app.ui.shell.dialogs.about import AboutDialog

        accepted(AboutDialog(self._window))

    def _travel(self, *, forward: bool) -> Label | None:
        entry = self._roster.chosen[0]
        if entry.kind not in self._campaign.collections:
            return self._party_steps.travel(entry.id, forward=forward)
        return (self._campaign.redo if forward else self._campaign.undo)(entry.id)

    def _take_from_bin(self, ids: list[str]) -> None:
        with refusals_shown(self._window):
            self._campaign.bin.restore(*ids)
            self._roster.choose(ids)
            notify(self._window, tr("%n item(s) taken out of the bin.", "", len(ids)))
