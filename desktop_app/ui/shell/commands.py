"""What the main window's actions do. Dialogs are imported on demand, so that the app starts fast."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject

from desktop_app.campaign import (
    Steps,
)
from desktop_app.campaign.documents.undo import Plan
from desktop_app.core.base.text import phrase, tr
from desktop_app.systems import SYSTEMS
from desktop_app.translation import date_and_time
from desktop_app.ui.game_widgets.undoing import travel, undo_offer
from desktop_app.ui.kinds import KINDS, exports
from desktop_app.ui.kinds.base import Context
from desktop_app.ui.shell.creation import Creation
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.files import choose_folder
from desktop_app.ui.widgets.notices import notify


class Commands(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._window = context, context.window
        self._campaign, self._roster = context.campaign, context.roster
        self.creation = Creation(context)

    def steps(self) -> Steps:
        return self._campaign.steps(*self._shown(), *self._context.beside, roster=True)

    def undo(self) -> None:
        self._travel(forward=False)

    def redo(self) -> None:
        self._travel(forward=True)

    def open(self) -> None:
        entry = self._roster.chosen[0]
        KINDS[entry.kind].open(self._context, entry.id)

    def duplicate(self) -> None:
        with self._campaign.transaction(phrase("Duplicate")):
            copies = [self._campaign.collections[one.kind].duplicate(one.id) for one in self._roster.chosen]
        self._roster.choose(copies)

    def delete(self) -> None:
        row = self._roster.view.currentIndex().row()
        self._campaign.bin.put(*self._shown())
        self._roster.view.choose_near(max(row, 0))
        notify(
            self._window,
            self.steps().undo or "",
            undo_offer(self._window, self._campaign, self._show_returned),
        )

    def add_game(self) -> None:
        from desktop_app.ui.shell.dialogs.new_campaign import AddGameDialog

        if len(self._campaign.games) == len(SYSTEMS):
            notify(self._window, tr("This campaign already offers every game."))
        elif accepted(dialog := AddGameDialog(self._window, self._campaign)):
            game = dialog.choice.game.currentText()
            notify(self._window, tr("{game} is now on offer for new characters.", game=game))

    def rename_campaign(self) -> None:
        from desktop_app.ui.forms.dialog import ask_name

        ask_name(self._window, tr("Rename the campaign"), self._campaign.name, self._campaign.rename)

    def show_window(self, kind: str) -> None:
        character = next((entry.id for entry in self._context.characters()), "")
        self._context.windows.show(kind, self._roster.likely_system, character)

    def import_files(self, paths: Sequence[Path] = (), *, pasted: bool = False) -> None:
        from desktop_app.ui.importing.dialog import ask_import, pasted_rows

        sources = [pasted_rows()] if pasted else paths
        if ids := ask_import(self._window, self._campaign, self._roster.likely_system, sources):
            self._roster.choose(ids)

    def import_folder(self) -> None:
        if folder := choose_folder(self._window, tr("Import a folder of pages")):
            self.import_files([folder])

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

    def _shown(self) -> list[str]:
        return [entry.id for entry in self._roster.chosen]

    def _travel(self, *, forward: bool) -> None:
        shown = [*self._shown(), *self._context.beside]
        row = self._roster.view.currentIndex().row()
        if plan := travel(self._window, self._campaign, shown, forward=forward, roster=True):
            self._show_returned(plan)
            if not self._roster.chosen:  # What was on show has gone to the bin.
                self._roster.view.choose_near(max(row, 0))

    def _show_returned(self, plan: Plan) -> None:
        if returned := [key for key in plan.returning if key in self._roster.model.entries]:
            self._roster.choose(returned)
