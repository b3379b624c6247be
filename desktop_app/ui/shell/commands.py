"""What the main window's actions do. Dialogs are imported on demand, so that the app starts fast."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import (
    Campaign,
    EncounterEntry,
    EveningEntry,
    JournalEntry,
    PartyEntry,
    RosterEntry,
    Steps,
)
from desktop_app.campaign.characters.sheets import unused_name
from desktop_app.core.base.text import Label, Name, phrase, tr
from desktop_app.core.sheets.character import Role
from desktop_app.systems import SYSTEMS
from desktop_app.translation import date_and_time
from desktop_app.ui.party.steps import PartySteps
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.shell.other_windows import OtherWindows
from desktop_app.ui.widgets.dialogs import accepted, confirm
from desktop_app.ui.widgets.notices import notify, refusals_shown

CREATION_MODE = "creation_mode"  # kept in the campaign, so that a restart shows players no secret


class Commands(QObject):
    steps_changed = Signal()
    encounter_made = Signal()
    journal_opened = Signal()
    evening_made = Signal()
    page_wanted = Signal()  # the page on show should take the focus

    def __init__(
        self, window: QWidget, campaign: Campaign, roster: RosterPanel, others: OtherWindows
    ) -> None:
        super().__init__(window)
        self._window, self._campaign, self._roster, self._others = window, campaign, roster, others
        # A deletion or an import, which spans documents: its name, and how to take it back.
        self._wide_step: tuple[Label, Callable[[], None]] | None = None
        self._party_steps = PartySteps(campaign)
        roster.view.choice_changed.connect(self._party_steps.forget)
        # Queued: a new name reorders the list, which must first close its editor and take the focus back.
        self._roster.model.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)

    def steps(self) -> Steps:
        """History is by document: undo changes what is on show, or takes back a deletion or an import."""
        if self._wide_step:
            return Steps(self._wide_step[0])
        chosen = self._roster.chosen
        if chosen and isinstance(chosen[0], PartyEntry):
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
        if isinstance(entry, EncounterEntry):
            self._others.show_encounter(entry.id)
        else:
            self.page_wanted.emit()

    def duplicate(self) -> None:
        with self._campaign.transaction():
            copies = [self._campaign.collections[one.kind].duplicate(one.id) for one in self._roster.chosen]
        self._roster.choose(copies)

    def play_again(self) -> None:
        self._campaign.encounters.restart(self._roster.chosen[0].id)
        self.open()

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

    def create(self, role: Role, template: str = "") -> None:
        from desktop_app.ui.shell.dialogs.new_character import NewCharacterDialog

        dialog = NewCharacterDialog(self._window, self._campaign, self._roster.likely_system, role, template)
        if accepted(dialog):
            self._roster.choose([self._campaign.characters.add(dialog.sheet())])
            self.page_wanted.emit()

    def create_from_choice(self) -> None:
        self.create("foe", self._roster.chosen[0].id)

    def new_encounter(self) -> None:
        """From an evening's page, it joins that evening."""
        match self._roster.chosen:
            case [EveningEntry(unreadable=False) as evening]:
                self._add_encounter(evening.system)
            case _:
                self._roster.with_game(self._add_encounter)

    def _add_encounter(self, system: str) -> None:
        name = unused_name(tr("New encounter"), (one.name for one in self._campaign.encounters.listing()))
        with self._campaign.transaction():
            key = self._campaign.preparing.new(name, system)
            match self._roster.chosen:
                case [EveningEntry(unreadable=False) as evening]:
                    self._campaign.evenings.add(evening.id, key)
        self._roster.choose([key])
        self.encounter_made.emit()

    def new_evening(self) -> None:
        """It takes the chosen encounters that no evening has yet."""
        evenings, system = self._campaign.evenings, self._roster.likely_system
        free = {entry.id for entry in evenings.unplanned(system) if not entry.unreadable}
        with self._campaign.transaction():
            key = evenings.create(
                unused_name(tr("New evening"), (one.name for one in evenings.listing())), system
            )
            for entry in self._roster.chosen:
                if entry.id in free:
                    evenings.add(key, entry.id)
        self._roster.choose([key])
        self.evening_made.emit()

    def show_party(self) -> None:
        key = self._campaign.party.stash_id(self._roster.likely_system)
        if key in self._roster.model.entries:
            self._roster.choose([key])
            self._roster.view.setFocus()
        else:
            notify(self._window, tr("This game has no player character yet."))

    def show_fight(self, encounter_id: str) -> None:
        with refusals_shown(self._window):
            self._others.show_encounter(encounter_id)

    def write_journal(self) -> None:
        self._roster.choose([self._campaign.journal.tonight(self._roster.likely_system)])
        self.journal_opened.emit()

    def add_game(self) -> None:
        from desktop_app.ui.shell.dialogs.game_choice import AddGameDialog

        if len(self._campaign.games) == len(SYSTEMS):
            notify(self._window, tr("This campaign already offers every game."))
        elif accepted(dialog := AddGameDialog(self._window, self._campaign)):
            game = dialog.choice.game.currentText()
            notify(self._window, tr("{game} is now on offer for new characters.", game=game))

    def compare_party(self) -> None:
        system = self._roster.likely_system
        party = [entry.id for entry in self._roster.model.group("player") if entry.system == system]
        if len(party) > 1:
            self._roster.choose(party)
        else:
            notify(self._window, tr("It takes two players of the same game to compare them."))

    def award(self) -> None:
        from desktop_app.ui.shell.dialogs.award import AwardDialog

        accepted(AwardDialog(self._window, self._campaign, self._characters()))

    def toggle_creation_mode(self) -> None:
        window = self._window
        warning = tr("Foes, encounters and the GM’s notes will show again.")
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
        character = next((entry.id for entry in self._characters()), "")
        self._others.show(kind, self._roster.likely_system, character)

    def import_files(self, paths: Sequence[Path] = (), *, pasted: bool = False) -> None:
        from desktop_app.ui.importing.dialog import ask_import, pasted_rows

        sources = [pasted_rows()] if pasted else paths
        if done := ask_import(self._window, self._campaign, self._roster.likely_system, sources):
            if done.ids:
                self._roster.choose(done.ids)
            self._wide_step = done.step, done.undo
            self.steps_changed.emit()

    def export(self, scope: str) -> None:
        from desktop_app.ui.shell.dialogs.exporting import ExportDialog

        chosen = [entry.id for entry in self._characters()]
        if scope == "chosen" and not chosen:
            for entry in self._roster.chosen:
                chosen += entry.encounters if isinstance(entry, EveningEntry) else [entry.id]
        accepted(ExportDialog(self._window, self._campaign, self._roster.likely_system, chosen, scope))

    def print(self) -> None:
        from desktop_app.ui.printing import print_characters, print_encounter, print_evenings, print_journal

        chosen = self._roster.chosen
        if len(chosen) == 1 and isinstance(chosen[0], EncounterEntry):
            print_encounter(self._window, self._campaign, chosen[0].id)
        elif chosen and all(isinstance(entry, JournalEntry) for entry in chosen):
            print_journal(self._window, self._campaign, [entry.id for entry in chosen])
        elif evenings := [entry.id for entry in chosen if isinstance(entry, EveningEntry)]:
            print_evenings(self._window, self._campaign, evenings)
        else:
            print_characters(self._window, self._campaign, [entry.id for entry in self._characters()])

    def print_changed(self) -> None:
        from desktop_app.campaign.characters.printed import changed_since_printed
        from desktop_app.ui.printing import print_characters

        if changed := changed_since_printed(self._campaign, self._roster.likely_system):
            print_characters(self._window, self._campaign, changed)
        else:
            notify(self._window, tr("No hero’s sheet has changed since it was last printed."))

    def show_backups(self) -> None:
        from desktop_app.ui.shell.dialogs.backups import BackupsDialog

        dialog = BackupsDialog(self._window, self._campaign)
        if accepted(dialog):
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
        if isinstance(entry, PartyEntry):
            return self._party_steps.travel(entry.id, forward=forward)
        return (self._campaign.redo if forward else self._campaign.undo)(entry.id)

    def _characters(self) -> list[RosterEntry]:
        """Those chosen. The party's page stands for its living heroes."""
        match self._roster.chosen:
            case [PartyEntry(system=system)]:
                return [entry for entry in self._campaign.party.heroes(system) if not entry.dead]
        return [entry for entry in self._roster.chosen if isinstance(entry, RosterEntry)]

    def _rename(self, key: str, name: str) -> None:
        with refusals_shown(self._window):
            self._campaign.collections[self._roster.model.entries[key].kind].rename(key, name)

    def _take_from_bin(self, ids: list[str]) -> None:
        with refusals_shown(self._window):
            self._campaign.bin.restore(*ids)
            self._roster.choose(ids)
            notify(self._window, tr("%n item(s) taken out of the bin.", "", len(ids)))
