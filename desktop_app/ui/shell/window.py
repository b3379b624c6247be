"""The main window: the roster on the left, and on the right whatever is chosen in it."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from desktop_app import home
from desktop_app.campaign import Campaign, EncounterEntry, PartyEntry, Report, RosterEntry
from desktop_app.core.base.text import tr
from desktop_app.systems import MAIN_SYSTEM
from desktop_app.translation import date_and_time
from desktop_app.ui import settings
from desktop_app.ui.players import close_players_screen
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.shell.commands import CREATION_MODE, Commands
from desktop_app.ui.shell.file_watch import FileWatch
from desktop_app.ui.shell.host import Host
from desktop_app.ui.shell.menus import Menus
from desktop_app.ui.shell.other_windows import OtherWindows
from desktop_app.ui.shell.pages import Pages
from desktop_app.ui.shell.top_bar import TopBar
from desktop_app.ui.widgets.notices import notify, refusals_shown, shown_toast
from desktop_app.ui.widgets.panes import GAP, column, holding, scrolling

_POLL_MS = 1000
_OPEN_FIGHTS = "open_fights"


class MainWindow(QMainWindow):
    """It owns its campaign, and closes it."""

    closed = Signal()

    def __init__(self, host: Host, campaign: Campaign) -> None:
        super().__init__()
        self._host, self.campaign = host, campaign
        self.creation_mode = False
        self._fights_noted: list[str] = []
        self.other_windows = OtherWindows(campaign, self)
        self.roster = RosterPanel(campaign)
        self.commands = Commands(self, campaign, self.roster, self.other_windows)
        self.menus = Menus(self, host, campaign, self.roster, self.commands)
        self.pages = Pages(campaign, self.roster.model, self.menus)
        self.bar = TopBar(self.menus)
        self.commands.page_wanted.connect(self.pages.take_focus)
        self.commands.encounter_made.connect(lambda: self.pages.encounter.start_naming())
        self.pages.entry_wanted.connect(lambda key: self.roster.choose([key]))
        self.pages.fight_wanted.connect(self.commands.show_fight)
        self.commands.journal_opened.connect(lambda: self.pages.journal.start_writing())
        self.commands.evening_made.connect(lambda: self.pages.evening.start_naming())
        self.menus.about_to_run.connect(self.commit)

        self._splitter = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        self._splitter.addWidget(self.roster)
        self._splitter.addWidget(scrolling(self.pages))  # A wide sheet must not push the window off screen.
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([settings.read("roster_width", 220), 1146])
        self._splitter.splitterMoved.connect(lambda width: settings.write("roster_width", width))
        layout = column(self.bar, spacing=0)
        layout.addLayout(column(self._splitter, margin=GAP), 1)
        self.setCentralWidget(holding(layout))
        self.setAcceptDrops(True)
        self.resize(1366, 768)
        settings.remember_geometry(self, "main")

        self.roster.view.choice_changed.connect(self._show_choice)
        campaign.listen(self._follow)
        self.file_watch = FileWatch(campaign, self)
        self.file_watch.trouble_seen.connect(self._show_trouble)
        self.file_watch.saved_again.connect(self._resume_saving)
        self.file_watch.other_file_wanted.connect(host.open)
        self.bar.save_again.clicked.connect(self.file_watch.offer_rescue)
        self._poller = QTimer(self, interval=_POLL_MS)
        self._poller.timeout.connect(self.poll)
        self._poller.timeout.connect(self.show_verdicts, Qt.ConnectionType.SingleShotConnection)
        self._return_to_last_place()
        self._read_campaign_settings()
        self._show_trouble("", "", False)
        self.roster.view.setFocus()
        self._poller.start()  # last, or on a slow machine its first round would come before the first paint

    def commit(self) -> None:
        """Save what is still being typed."""
        with refusals_shown(self):
            self.pages.commit()

    def offer_first_fight(self) -> None:
        """In the sample, until one of its fights has begun."""
        if self.campaign.path != home.default_campaign() or self.creation_mode:
            return
        model = self.roster.model
        fights = [row for row in model.rows if isinstance(row, EncounterEntry)]
        states = {one.state for one in model.entries.values() if isinstance(one, EncounterEntry)}
        if fights and states == {"prepared"}:
            news = tr("This is a sample campaign, to try things on. Tonight’s first fight is ready.")
            notify(self, news, (tr("Play it"), lambda: self.commands.show_fight(fights[0].id)))
            if toast := shown_toast(self):
                toast.stay()
                self.roster.view.choice_changed.connect(toast.dismiss)

    def warn_of_older_file(self) -> None:
        """A syncing service may have put back an older copy while the app was closed."""
        if backup := self.campaign.backups.ahead_of_file():
            news = tr(
                "This file lacks changes that the backup of {date} has.", date=date_and_time(backup.made)
            )
            notify(self, news, (tr("Backups…"), self.menus.backups.trigger), alert=True)

    def reopen_fights(self) -> None:
        """Those that a crash left open. They are forgotten first, in case opening one is what crashes."""
        left: list[object] = settings.read(_OPEN_FIGHTS, [])
        if left:
            settings.write(_OPEN_FIGHTS, [])
        for entry in self.campaign.encounters.listing() if left and not self.creation_mode else ():
            if entry.id in left:
                with refusals_shown(self):
                    self.other_windows.show_encounter(entry.id)

    def show_verdicts(self) -> None:
        """In the roster. It comes a moment after the window, whose start it would slow."""
        verdicts, badges = self.pages.verdicts, self.roster.view.viewport()
        self.roster.model.verdict_of = verdicts.status
        verdicts.changed.connect(lambda: badges.update())
        badges.update()

    def poll(self) -> None:
        self._note_fights()
        self.file_watch.poll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.creation_mode and _files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would have the source delete the files.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _files(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, or the program that they came from hangs for as long as our dialog is open.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def closeEvent(self, _event: QCloseEvent) -> None:
        self._poller.stop()
        self.roster.search.clear()  # or the search would go on reading a closed campaign
        self.commit()
        self.other_windows.close_for_good()
        self._note_fights()
        self._note_place()
        close_players_screen(self.campaign)
        self.campaign.close()
        self.closed.emit()

    def _take(self, paths: list[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix == home.CAMPAIGN_SUFFIX:
            self._host.open(paths[0])
        else:
            with refusals_shown(self):
                self.commands.import_files(paths)

    def _note_fights(self) -> None:
        if (fights := self.other_windows.encounters()) != self._fights_noted:
            self._fights_noted = fights
            settings.write(_OPEN_FIGHTS, fights)

    def _note_place(self) -> None:
        """At each choice too, so that a crash in mid-fight comes back to that fight."""
        where = [str(self.campaign.path.resolve()), self.roster.model.filter.system]
        settings.write("place", [*where, *self.roster.view.chosen[:1]])

    def _return_to_last_place(self) -> None:
        place: list[object] = settings.read("place", [])
        path, system, key, *_ = (*map(str, place), "", "", "")
        here = path == str(self.campaign.path.resolve())
        # The sample holds every game, and is less daunting one game at a time.
        is_sample = self.campaign.path == home.default_campaign()
        self.roster.show_game(system if here else MAIN_SYSTEM if is_sample else "")
        model = self.roster.model
        last = model.entries.get(key) if here else None
        parties = [row for row in model.rows if isinstance(row, PartyEntry)]
        parties.sort(key=lambda party: last is None or party.system != last.system)
        if parties and not (last and settings.read(_OPEN_FIGHTS, [])):
            self.roster.view.choose([parties[0].id])
        elif last in model.rows:
            self.roster.view.choose([key])
        else:
            self.roster.view.choose_near()

    def _follow(self, report: Report) -> None:
        self.commands.forget_wide_step()
        self.roster.model.follow(report)
        if report.settings:
            self._read_campaign_settings()
        if report.listing:
            self.other_windows.close_encounters(keep=self.roster.model.entries)
        if report.everything:
            notify(self, tr("Another program changed this campaign. What you see is up to date."))
        touched = set().union(*report.changed.values())
        if report.listing or report.rules or not touched.isdisjoint(self.roster.view.chosen):
            self._refresh()
        else:
            self.menus.refresh()

    def _read_campaign_settings(self) -> None:
        self.setWindowTitle(self.campaign.name.replace("[*]", "[*][*]"))  # Qt's mark for unsaved changes
        on = self.campaign.preference(CREATION_MODE) is True
        self.bar.show_campaign(self.campaign.name, on)
        if on != self.creation_mode:
            self.creation_mode = on
            if on:
                self.other_windows.close_all()
            self.roster.show_players_only(on)
            self._refresh()

    def _show_choice(self) -> None:
        self.commands.forget_wide_step()
        self._refresh()
        self._note_place()
        match self.roster.chosen:
            case [RosterEntry(unreadable=False) as only]:
                self.other_windows.follow_character(only.id)

    def _refresh(self) -> None:
        self.pages.show_choice(self.roster.chosen, self.creation_mode)
        self.menus.refresh()

    def _show_trouble(self, word: str, cause: str, lost: bool) -> None:
        if self.bar.show_trouble(word, cause, lost) and word and not lost:
            notify(self, tr("{place}: {message}", place=word, message=cause), alert=True)

    def _resume_saving(self) -> None:
        settings.note_campaign(self.campaign.path)
        self._note_place()
        notify(self, tr("The campaign is saved again, in {path}", path=str(self.campaign.path)))
        self.commit()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
