"""The main window's actions, their menus and shortcuts, and when each is available."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from desktop_app.campaign import Campaign, EncounterEntry, EveningEntry, PartyEntry, RosterEntry
from desktop_app.core.base.text import Label, tr
from desktop_app.ui import settings
from desktop_app.ui.manual import show_manual
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.shell.commands import Commands
from desktop_app.ui.shell.host import Host
from desktop_app.ui.shell.players_menu import fill_players_menu
from desktop_app.ui.shell.shortcut_guard import ShortcutGuard
from desktop_app.ui.shell.view_menu import fill_view_menu
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

_Keys = QKeySequence.StandardKey


class Menus(QObject):
    about_to_run = Signal()

    def __init__(
        self, window: QMainWindow, host: Host, campaign: Campaign, roster: RosterPanel, commands: Commands
    ) -> None:
        super().__init__(window)
        self._window, self._host, self._campaign = window, host, campaign
        self._roster, self._commands = roster, commands
        commands.steps_changed.connect(self.refresh)
        self._for_the_gm: list[QAction] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_campaign(bar.addMenu(tr("&Campaign")))
        self._fill_game(bar.addMenu(tr("&Game")))
        players = bar.addMenu(tr("&Players"))
        fill_players_menu(players, window, campaign, roster)
        self._for_the_gm.append(players.menuAction())
        fill_view_menu(bar.addMenu(tr("&View")), host)
        add_help = partial(self._add, bar.addMenu(tr("&Help")), players=True)
        self.manual = add_help(tr("Manual"), partial(show_manual, window), "F1")
        about = add_help(tr("About Passe d'armes"), self._commands.about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

        ShortcutGuard(window, (self.new_encounter, self.new_evening, self.duplicate))
        view = self._roster.view
        # Elsewhere these keys belong to the field that is being edited.
        for action in (self.rename, self.delete):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            view.addAction(action)
        view.opened.connect(self.open.trigger)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._pop_up)

    def refresh(self) -> None:
        chosen, for_gm = self._roster.chosen, not self._roster.players_only
        only = chosen[0] if len(chosen) == 1 else None
        characters = [entry for entry in chosen if isinstance(entry, RosterEntry)]
        for action in self._for_the_gm:
            action.setEnabled(for_gm)
        self.creation_mode.setChecked(not for_gm)
        self.open.setEnabled(bool(only))
        is_party = isinstance(only, PartyEntry)
        self.rename.setEnabled(bool(only) and not is_party)
        self.duplicate.setEnabled(bool(chosen) and not is_party)
        self.delete.setEnabled(bool(chosen) and not is_party)
        self.play_again.setEnabled(isinstance(only, EncounterEntry) and only.state != "prepared")
        self.foe_from.setEnabled(for_gm and isinstance(only, RosterEntry))
        self.award.setEnabled(for_gm and (bool(characters) or is_party))
        has_fighters = any(isinstance(entry, EncounterEntry) and entry.fighters for entry in chosen)
        self.export_chosen.setEnabled(
            for_gm and (bool(characters) or has_fighters or isinstance(only, EveningEntry))
        )
        undo, redo = self._commands.steps()
        _name_step(self.undo, undo, tr("Undo"), tr("Undo: {step}", step=undo))
        _name_step(self.redo, redo, tr("Redo"), tr("Redo: {step}", step=redo))

    def _fill_file(self, menu: QMenu) -> None:
        add, do, host = partial(self._add, menu), self._commands, self._host
        self.new_campaign = add(tr("New campaign…"), host.ask_new)
        self.open_campaign = add(tr("Open a campaign…"), host.ask_open, _Keys.Open)
        self.recent = menu.addMenu(tr("Recent campaigns"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.recent.setToolTipsVisible(True)
        self._for_the_gm.append(self.recent.menuAction())
        self.backups = add(tr("Backups…"), do.show_backups)
        menu.addSeparator()
        self.import_files = add(tr("Import…"), do.import_files, "Ctrl+I")
        self.import_pasted = add(
            tr("Import copied rows…"), partial(do.import_files, pasted=True), "Ctrl+Shift+V"
        )
        self.export_chosen = add(tr("Export the selection…"), partial(do.export, "chosen"))
        self.export = add(tr("Export…"), partial(do.export, "all"))
        self.print = add(tr("Print…"), do.print, _Keys.Print)
        self.print_changed = add(tr("Print the sheets that changed…"), do.print_changed, "Ctrl+Shift+P")
        menu.addSeparator()
        leave = add(tr("Quit"), self._window.close, "Ctrl+Q", players=True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        leave.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    def _fill_edit(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu, players=True), self._commands
        self.undo, self.redo = add(tr("Undo"), do.undo, _Keys.Undo), add(tr("Redo"), do.redo)
        redo_keys = [
            *QKeySequence.keyBindings(_Keys.Redo),
            QKeySequence("Ctrl+Y"),
            QKeySequence("Ctrl+Shift+Z"),
        ]
        self.redo.setShortcuts(list({keys.toString(): keys for keys in redo_keys}.values()))
        for action, picture in ((self.undo, "undo-2"), (self.redo, "redo-2")):
            action.setIcon(icon(picture))
            action.setIconVisibleInMenu(False)
        menu.addSeparator()
        self.search = add(tr("Search"), self._roster.start_search, _Keys.Find)
        menu.addSeparator()
        self.open = add(tr("Open", "verb"), do.open)
        self.rename = add(tr("Rename"), self._roster.start_renaming, "F2")
        self.duplicate = add(tr("Duplicate"), do.duplicate, "Ctrl+D")
        self.play_again = add(tr("Play again from the start"), do.play_again)
        self.delete = add(tr("Put in the bin"), do.delete, _Keys.Delete)

    def _fill_campaign(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._commands
        self.new_character = add(tr("New character…"), partial(do.create, "player"), _Keys.New, players=True)
        self.new_foe = add(tr("New foe…"), partial(do.create, "foe"), "Ctrl+Shift+N")
        self.foe_from = add(tr("New foe from this one…"), do.create_from_choice)
        self.new_encounter = add(tr("New encounter"), do.new_encounter, "Ctrl+E")
        self.new_evening = add(tr("New evening"), do.new_evening, "Ctrl+Shift+E")
        self.journal = add(tr("Tonight’s journal"), do.write_journal, "Ctrl+J")
        menu.addSeparator()
        self.party = add(tr("The party"), do.show_party, "Ctrl+G")
        self.compare = add(tr("Compare the party"), do.compare_party, "Ctrl+Shift+C", players=True)
        self.award = add(tr("Award points…"), do.award)
        self.creation_mode = add(tr("Creation mode"), do.toggle_creation_mode, players=True)
        self.creation_mode.setCheckable(True)
        self.creation_mode.triggered.connect(self.refresh)  # The tick follows the campaign, not the click.
        menu.addSeparator()
        self.rename_campaign = add(tr("Rename the campaign…"), do.rename_campaign)
        self.add_game = add(tr("Add a game…"), do.add_game)
        self.bin = add(tr("Bin…"), do.show_bin)

    def _fill_game(self, menu: QMenu) -> None:
        add, show = partial(self._add, menu), self._commands.show_window
        self.library = add(tr("Library"), partial(show, "library"), "Ctrl+L")
        self.house_rules = add(tr("House rules"), partial(show, "house_rules"), "Ctrl+R")
        self.reference = add(tr("Rules reference"), partial(show, "reference"), "Shift+F1", players=True)
        self.tools = add(tr("Dice and tools"), partial(show, "tools"), "Ctrl+T")

    def _add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        keys: _Keys | str = "",
        *,
        players: bool = False,
    ) -> QAction:
        """`players` keeps it available in creation mode."""
        action = menu.addAction(text)
        action.setIconText(text.removesuffix("…"))
        action.setShortcut(QKeySequence(keys))
        action.setToolTip(tooltip(action.iconText(), _shortcut(action)))
        action.triggered.connect(lambda: self._run(run))
        if not players:
            self._for_the_gm.append(action)
        return action

    def _run(self, run: Callable[[], object]) -> None:
        with refusals_shown(self._window):
            self.about_to_run.emit()
            run()

    def _list_recent(self) -> None:
        self.recent.clear()
        host, current = self._host, self._campaign.path.resolve()
        for path in settings.recent_campaigns():
            if path != current and path.exists():
                action = self.recent.addAction(unmnemonic(path.stem), partial(host.open, path))
                action.setToolTip(tooltip(str(path)))
        self.recent.addSeparator()
        self.recent.addAction(tr("Open the sample campaign"), host.open_sample)

    def _pop_up(self, point: QPoint) -> None:
        view = self._roster.view
        on_choice = (self.open, self.rename, self.duplicate, self.foe_from, self.play_again, self.award)
        actions = [*on_choice, self.print, self.export_chosen, self.delete]
        if not view.selectionModel().isSelected(view.indexAt(point)):
            actions = [self.new_character, self.new_foe, self.new_encounter, self.new_evening, self.journal]
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([action for action in actions if action.isEnabled()])
        menu.popup(view.viewport().mapToGlobal(point))


def _shortcut(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def _name_step(action: QAction, step: Label | None, bare: str, named: str) -> None:
    text = bare if step is None else named
    action.setEnabled(step is not None)
    action.setText(unmnemonic(text))
    action.setToolTip(tooltip(text, _shortcut(action)))
