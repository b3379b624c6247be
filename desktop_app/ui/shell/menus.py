"""The main window's actions, their menus and shortcuts, and when each is available."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from desktop_app.campaign import Entry
from desktop_app.core.base.text import Label, language, tr
from desktop_app.translation import LANGUAGES
from desktop_app.ui import settings
from desktop_app.ui.kinds import KINDS
from desktop_app.ui.kinds.base import Action, Context
from desktop_app.ui.manual import show_manual
from desktop_app.ui.players import players_screen
from desktop_app.ui.players.screen import ScreenMenu
from desktop_app.ui.shell.commands import Commands
from desktop_app.ui.theme import TEXT_SIZES, Appearance, icon
from desktop_app.ui.widgets.columns import jump
from desktop_app.ui.widgets.menus import add_choices, popup_menu
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

_Keys = QKeySequence.StandardKey


class Host(Protocol):
    """What a window may ask of the running app. `Workspace` provides it."""

    appearance: Appearance
    text_size: int

    def open(self, path: Path, /) -> None: ...
    def open_sample(self) -> None: ...
    def show_doors(self) -> None: ...
    def ask_open(self) -> None: ...
    def ask_new(self) -> None: ...
    def set_language(self, code: str, /) -> None: ...
    def set_appearance(self, appearance: Appearance, /) -> None: ...
    def set_text_size(self, size: int, /) -> None: ...


class Menus(QObject):
    """Each action is an attribute, by its name."""

    about_to_run = Signal()

    def __init__(self, window: QMainWindow, host: Host, context: Context, commands: Commands) -> None:
        self._actions = context.actions
        super().__init__(window)
        self._window, self._host, self._context, self._commands = window, host, context, commands
        self._campaign, self._roster = context.campaign, context.roster
        self._for_the_gm: list[QAction] = []
        self._needs: dict[QAction, Callable[[Sequence[Entry]], bool]] = {}
        self.of_kinds: list[tuple[Action, QAction]] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_campaign(bar.addMenu(tr("&Campaign")))
        self._fill_game(bar.addMenu(tr("&Game")))
        self._fill_players(bar.addMenu(tr("&Players")))
        self._fill_view(bar.addMenu(tr("&View")))
        add_help = partial(self._add, bar.addMenu(tr("&Help")), players=True)
        add_help("getting_started", tr("Getting started…"), host.show_doors, players=False)
        add_help("manual", tr("Manual"), partial(show_manual, window), "F1")
        add_help("about", tr("About Passe d'armes"), commands.about).setMenuRole(QAction.MenuRole.AboutRole)

        self._makers = [action for one, action in self.of_kinds if one.section == "new"]
        _ShortcutGuard(window, (*self._makers, self.duplicate))
        view = self._roster.view
        # Elsewhere these keys belong to the field that is being edited.
        for action in (self.rename, self.delete):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            view.addAction(action)
        view.opened.connect(self.open.trigger)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._pop_up)

    def __getattr__(self, name: str) -> QAction:
        if name not in self._actions:
            raise AttributeError(name)
        return self._actions[name]

    def refresh(self) -> None:
        chosen, for_gm = self._roster.chosen, not self._roster.players_only
        for action in self._for_the_gm:
            action.setEnabled(for_gm)
        for action, needs in self._needs.items():
            action.setEnabled(needs(chosen) and (for_gm or action not in self._for_the_gm))
        self.creation_mode.setChecked(not for_gm)
        self.table.setVisible(not for_gm)
        self.table.setEnabled(not for_gm and bool(chosen))
        undo, redo = self._commands.steps()
        _name_step(self.undo, undo, tr("Undo"), tr("Undo: {step}", step=undo))
        _name_step(self.redo, redo, tr("Redo"), tr("Redo: {step}", step=redo))

    def _fill_file(self, menu: QMenu) -> None:
        add, do, host = partial(self._add, menu), self._commands, self._host
        add("new_campaign", tr("New campaign…"), host.ask_new)
        add("open_campaign", tr("Open a campaign…"), host.ask_open, _Keys.Open)
        self.recent = menu.addMenu(tr("Recent campaigns"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.recent.setToolTipsVisible(True)
        add("rename_campaign", tr("Rename the campaign…"), do.rename_campaign)
        add("backups", tr("Backups…"), do.show_backups)
        menu.addSeparator()
        imports = menu.addMenu(tr("Import", "verb"))
        self._for_the_gm += [self.recent.menuAction(), imports.menuAction()]
        add_import = partial(self._add, imports)
        add_import("import_files", tr("Files…"), do.import_files, "Ctrl+I").setIconText(imports.title())
        add_import("import_folder", tr("A folder of pages…"), do.import_folder)
        add_import("import_pasted", tr("Copied rows…"), partial(do.import_files, pasted=True), "Ctrl+Shift+V")
        add("export", tr("Export…"), partial(do.export, "all"))
        export = partial(do.export, "chosen")
        self._add(None, "export_chosen", tr("Export the selection…"), export, needs=_can_be_exported)
        menu.addSeparator()
        add("print", tr("Print…"), do.print, _Keys.Print)
        self._add_section(menu, "print")
        menu.addSeparator()
        leave = add("quit", tr("Quit"), self._window.close, "Ctrl+Q", players=True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        leave.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    def _fill_edit(self, menu: QMenu) -> None:
        def are_stored(chosen: Sequence[Entry]) -> bool:
            return bool(chosen) and chosen[0].kind in self._campaign.collections

        add, do, roster = partial(self._add, menu, players=True), self._commands, self._roster
        add("undo", tr("Undo"), do.undo, _Keys.Undo)
        add("redo", tr("Redo"), do.redo)
        redo_keys = [*QKeySequence.keyBindings(_Keys.Redo), *map(QKeySequence, ("Ctrl+Y", "Ctrl+Shift+Z"))]
        self.redo.setShortcuts(list({keys.toString(): keys for keys in redo_keys}.values()))
        for action, picture in ((self.undo, "undo-2"), (self.redo, "redo-2")):
            action.setIcon(icon(picture))
            action.setIconVisibleInMenu(False)
        menu.addSeparator()
        add = partial(self._add, menu)  # Creation mode has no roster.
        add("search", tr("Search"), roster.start_search, _Keys.Find)
        menu.addSeparator()
        self._add(None, "open", tr("Open", "verb"), do.open, needs=lambda chosen: len(chosen) == 1)
        add("in_steps", tr("Step by step"), do.creation.take_in_steps, needs=_is_one_hero)
        add(
            "rename",
            tr("Rename"),
            roster.start_renaming,
            "F2",
            needs=lambda chosen: len(chosen) == 1 and are_stored(chosen),
        )
        add("duplicate", tr("Duplicate"), do.duplicate, "Ctrl+D", needs=are_stored)
        self._add_section(menu, "edit")
        self._add_section(None, "choice")
        menu.addSeparator()
        add("delete", tr("Put in the bin"), do.delete, _Keys.Delete, needs=are_stored)
        add("bin", tr("Bin…"), do.show_bin)

    def _fill_campaign(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._commands
        self._add_section(menu, "new")
        menu.addSeparator()
        self._add_section(menu, "party")
        menu.addSeparator()
        add("creation_mode", tr("Creation mode"), do.creation.toggle, players=True).setCheckable(True)
        self.creation_mode.triggered.connect(self.refresh)  # The tick follows the campaign, not the click.
        add("table", tr("The table", "of players"), do.creation.show_table, "Alt+Home", players=True)
        add("review", tr("Review the heroes…"), do.creation.review)

    def _fill_game(self, menu: QMenu) -> None:
        add, do = partial(self._add, menu), self._commands

        def add_window(name: str, text: str, keys: str, *, players: bool = False) -> None:
            add(name, text, partial(do.show_window, name), keys, players=players)

        add("test", tr("A test"), partial(self._context.test_wanted.emit, "", None), "Ctrl+Shift+T")
        add_window("tools", tr("Dice and tools"), "Ctrl+T")
        menu.addSeparator()
        add_window("reference", tr("Rules reference"), "Shift+F1", players=True)
        add_window("house_rules", tr("House rules"), "Ctrl+R")
        add_window("library", tr("Library"), "Ctrl+L")
        menu.addSeparator()
        add("add_game", tr("Add a game…"), do.add_game)

    def _fill_players(self, menu: QMenu) -> None:
        screen = players_screen(self._campaign)

        def show_party() -> None:
            screen.show_party(self._roster.likely_system)

        def toggle() -> None:
            screen.close() if screen.is_open else show_party()

        menu.addAction(tr("Players' screen"), toggle).setShortcut("F5")
        menu.addAction(tr("Show the party"), show_party)
        self._add_section(menu, "players")
        ScreenMenu(self._window, screen, menu)
        self._for_the_gm.append(menu.menuAction())

    def _fill_view(self, menu: QMenu) -> None:
        host = self._host
        themes = {
            Appearance.SYSTEM: tr("Like the system"),
            Appearance.LIGHT: tr("Light", "theme"),
            Appearance.DARK: tr("Dark", "theme"),
        }
        add_choices(menu.addMenu(tr("Theme")), themes, host.appearance, host.set_appearance)
        sizes = {size: tr("{amount}%", amount=size) for size in TEXT_SIZES}
        add_choices(menu.addMenu(tr("Text size")), sizes, host.text_size, host.set_text_size)
        languages = menu.addMenu(tr("Language"))
        add_choices(languages, LANGUAGES, language(), host.set_language)
        # The GM may choose another, and then go back to unsaved text.
        own = languages.actions()[list(LANGUAGES).index(language())]
        languages.aboutToShow.connect(partial(own.setChecked, True))
        menu.addSeparator()
        for place, name, text, keys, forward in (
            (menu, "next_column", tr("Next column"), "F6", True),
            (None, "previous_column", tr("Previous column"), "Shift+F6", False),
        ):
            self._add(place, name, text, partial(jump, self._window, forward=forward), keys, players=True)

    def _add_section(self, menu: QMenu | None, section: str) -> None:
        """Add the actions that the kinds of document have for this part of a menu."""
        for one in (one for kind in KINDS.values() for one in kind.actions if one.section == section):
            run = partial(one.run, self._context)
            action = self._add(
                menu, one.name, str(one.text), run, one.keys, players=one.for_players, needs=one.needs
            )
            self.of_kinds.append((one, action))

    def _add(
        self,
        menu: QMenu | None,
        name: str,
        text: str,
        run: Callable[[], object],
        keys: _Keys | str = "",
        *,
        players: bool = False,
        needs: Callable[[Sequence[Entry]], bool] | None = None,
    ) -> QAction:
        """`players` keeps it available in creation mode. `needs` says what must be chosen in the roster.

        Without a menu, it is reached by its keys, a page's button or a right click in the roster.
        """
        action = self._actions[name] = QAction(text, self._window)
        (menu or self._window).addAction(action)
        action.setIconText(text.removesuffix("…"))
        action.setShortcut(QKeySequence(keys))
        action.setToolTip(tooltip(action.iconText(), _shortcut(action)))
        action.triggered.connect(lambda: self._run(run))
        if not players:
            self._for_the_gm.append(action)
        if needs:
            self._needs[action] = needs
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
        own = (action for one, action in self.of_kinds if one.needs)
        actions = [
            self.open,
            self.in_steps,
            self.rename,
            self.duplicate,
            *own,
            self.print,
            self.export_chosen,
            self.delete,
        ]
        if not view.selectionModel().isSelected(view.indexAt(point)):
            actions = self._makers
        menu = popup_menu(view)
        menu.addActions([action for action in actions if action.isEnabled()])
        menu.popup(view.viewport().mapToGlobal(point))


class _ShortcutGuard(QObject):
    """On X11 a text field takes Ctrl+E and Ctrl+D for itself. This gives them back to the menus."""

    def __init__(self, window: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(window)
        self._window, self._keys = window, [action.shortcut() for action in actions]
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        # An override that is swallowed without being accepted lets the window's shortcut fire.
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return QKeySequence(event.keyCombination()) in self._keys

    def _watch(self, _before: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._window.isAncestorOf(focused):
            focused.installEventFilter(self)


def _is_one_hero(chosen: Sequence[Entry]) -> bool:
    return len(chosen) == 1 and chosen[0].group == "player"


def _can_be_exported(chosen: Sequence[Entry]) -> bool:
    return any(KINDS[entry.kind].exported(entry) for entry in chosen)


def _shortcut(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def _name_step(action: QAction, step: Label | None, bare: str, named: str) -> None:
    text = bare if step is None else named
    action.setEnabled(step is not None)
    action.setText(unmnemonic(text))
    action.setToolTip(tooltip(text, _shortcut(action)))
