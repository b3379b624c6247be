"""The main window: the roster on the left, and on the right whatever is chosen in it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QWindow
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSplitter,
    QToolButton,
    QWidget,
)

from desktop_app import home
from desktop_app.campaign import Campaign, Entry, Report
from desktop_app.core.base.text import labelled, tr
from desktop_app.systems import MAIN_SYSTEM
from desktop_app.translation import date_and_time
from desktop_app.ui import settings
from desktop_app.ui.forms.saving import describe, is_typing, refused_texts, save_typing, typing_news
from desktop_app.ui.kinds import KINDS, places
from desktop_app.ui.kinds.base import Context
from desktop_app.ui.players import close_players_screen, players_screen
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.shell.commands import Commands
from desktop_app.ui.shell.file_watch import FileWatch, see_through
from desktop_app.ui.shell.menus import Host, Menus
from desktop_app.ui.shell.pages import Pages
from desktop_app.ui.shell.side import SideColumn
from desktop_app.ui.shell.table_test import TestSlot
from desktop_app.ui.theme import px, theme
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.files import dragged_files
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, Bar, column, holding, row, scrolling
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

_TITLE_ROOM = 180  # A longer name is elided before any button is dropped.
_ROOM_FOR_WORDS = 700  # In a narrower bar, the main buttons are icons.
_POLL_MS = 1000


class TopBar(Bar):
    """The campaign's name, and buttons for what is done most."""

    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self.title, self.saved = TextLabel("", "title"), TextLabel(tr("Saved"), "small", "dim")
        self.save_again = QPushButton(tr("Save again…"))
        self._trouble: str | None = None
        self._file_word, self._is_typing, self._refused = "", False, ""
        self._creation_mode = False
        rules = QToolButton(self, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        rules.setText(tr("Rules"))
        rules.setMenu(QMenu(rules))
        rules.menu().addActions([menus.reference, menus.house_rules, menus.library])
        self._always = (
            action_button(menus.undo),
            action_button(menus.redo, text=False),
        )
        self._extras = (rules, *map(action_button, (menus.test, menus.print)))
        self._for_the_gm = [
            action_button(action, kind=one.button) for one, action in menus.of_kinds if one.button
        ]
        self._for_players = (
            action_button(menus.table),
            action_button(menus.reference),
            button(tr("Leave creation mode"), menus.creation_mode.trigger, icon="eye-off"),
        )
        self.row.addWidget(self.title)
        self.row.addWidget(self.saved)
        self.row.addWidget(self.save_again)
        self.row.addStretch(1)
        plain, *primary = self._for_the_gm
        for widget in (*self._always, plain, *self._extras, *primary, *self._for_players):
            self.row.addWidget(widget)
        theme().changed.connect(self._choose_buttons)

    def show_campaign(self, name: str, creation_mode: bool) -> None:
        self.title.setText(name)
        self._creation_mode = creation_mode
        self._show_word()
        self._choose_buttons()

    def show_trouble(self, word: str, cause: str, lost: bool) -> bool:
        """In place of "Saved", unless the word is empty. Tells whether this is news."""
        if cause == self._trouble:
            return False
        self._trouble, self._file_word = cause, word
        self.save_again.setVisible(lost)
        self._show_word()
        self._choose_buttons()
        return True

    def show_typing(self, is_typing: bool, refused: str) -> None:
        """`refused` says which texts could not be saved, if any."""
        self._is_typing, self._refused = is_typing, refused
        self._show_word()

    def _show_word(self) -> None:
        alert = self._file_word or (self._refused and tr("Text not saved"))
        word = alert or (tr("Typing…") if self._is_typing else tr("Saved"))
        self.saved.setText(tr("Making heroes · {state}", state=word) if self._creation_mode else word)
        self.saved.set_ink("alert" if alert else "dim")
        self.saved.setToolTip(tooltip(self._trouble or self._refused or tr("Every change is saved at once.")))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(500), super().minimumSizeHint().height())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._choose_buttons()

    def _choose_buttons(self) -> None:
        """Show the buttons that fit. The last optional ones are hidden first, and stay in the menus."""
        shown: list[QWidget] = [
            *self._always,
            *([] if self.save_again.isHidden() else [self.save_again]),
            *(self._for_players if self._creation_mode else self._for_the_gm),
        ]
        styles = Qt.ToolButtonStyle
        is_narrow = self.width() < px(_ROOM_FOR_WORDS)
        for each in (self._always[0], *self._for_the_gm):
            if not each.icon().isNull():
                each.setToolButtonStyle(
                    styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
                )
        # Not the layout's own rectangle, which is empty from a change of style until it is laid out again.
        room = self.rect().marginsRemoved(self.row.contentsMargins()).width()
        room -= min(self.title.sizeHint().width(), px(_TITLE_ROOM))
        room -= sum(widget.sizeHint().width() + self.row.spacing() for widget in (self.saved, *shown))
        for extra in () if self._creation_mode else self._extras:
            room -= extra.sizeHint().width() + self.row.spacing()
            shown += [extra] if room >= 0 else []
        for widget in (*self._extras, *self._for_the_gm, *self._for_players):
            widget.setVisible(widget in shown)


class MainWindow(QMainWindow):
    """It owns its campaign, and closes it."""

    closed = Signal()

    def __init__(self, host: Host, campaign: Campaign) -> None:
        super().__init__()
        self._host, self.campaign = host, campaign
        campaign.wait = see_through
        self.creation_mode = False
        self.roster = RosterPanel(campaign, places())
        self.context = Context(self, campaign, self.roster)
        self.other_windows = self.context.windows
        self.commands = Commands(self.context)
        self.menus = Menus(self, host, self.context, self.commands)
        self.pages = Pages(self.context, self.commands.creation)
        self.bar = TopBar(self.menus)
        self.menus.about_to_run.connect(self.commit)

        self._splitter = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        self._splitter.addWidget(self.roster)
        self._splitter.addWidget(scrolling(self.pages))  # A wide sheet must not push the window off screen.
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([settings.read("roster_width", 220), 1146])
        self._splitter.splitterMoved.connect(lambda width: settings.write("roster_width", width))
        layout = column(self.bar, spacing=0)
        self.side = SideColumn(players_screen(campaign))
        self.test = TestSlot(self.context, self.side)
        self.test.changed.connect(self.menus.refresh)
        panes = row(self.side, spacing=GAP, margin=GAP)
        panes.insertWidget(0, self._splitter, 1)
        layout.addLayout(panes, 1)
        self.setCentralWidget(holding(layout))
        self.setAcceptDrops(True)
        _FilesSkipTextBoxes(self)
        self.resize(1366, 768)
        settings.remember_geometry(self, "main")

        self.roster.view.choice_changed.connect(self._show_choice)
        self.commands.creation.page_changed.connect(self._refresh)
        campaign.listen(self._follow)
        self.file_watch = FileWatch(campaign, self)
        self.file_watch.trouble_seen.connect(self._show_trouble)
        self.file_watch.saved_again.connect(self._resume_saving)
        self.file_watch.other_file_wanted.connect(host.open)
        self.bar.save_again.clicked.connect(self.file_watch.offer_rescue)
        self._typing_changed = single_shot(self, self._show_typing)
        typing_news().changed.connect(self._typing_changed.start)
        self._poller = QTimer(self, interval=_POLL_MS)
        self._poller.timeout.connect(self.poll)
        self._poller.timeout.connect(self.settle, Qt.ConnectionType.SingleShotConnection)
        self._return_to_last_place()
        self._read_campaign_settings()
        self._show_trouble("", "", False)
        self.pages.take_focus() if self.creation_mode else self.roster.view.setFocus()
        self._poller.start()  # last, or on a slow machine its first round would come before the first paint

    def commit(self) -> None:
        """Save what is still being typed."""
        with refusals_shown(self):
            self.pages.commit()

    def start(self) -> None:
        """Show the window, with whatever the campaign has to say on opening."""
        self.show()
        for kind in KINDS.values():
            kind.shown(self.context)
        self._warn_of_older_file()
        self.other_windows.reopen_fights(self, allowed=not self.creation_mode)

    def settle(self) -> None:
        """Do what was put off so that the window would show sooner."""
        for kind in KINDS.values():
            kind.settled(self.context)

    def _warn_of_older_file(self) -> None:
        """A syncing service may have put back an older copy while the app was closed."""
        if backup := self.campaign.backups.ahead_of_file():
            news = tr(
                "This file lacks changes that the backup of {date} has.", date=date_and_time(backup.made)
            )
            notify(self, news, (tr("Backups…"), self.context.actions["backups"].trigger), alert=True)

    def poll(self) -> None:
        self.other_windows.note_fights()
        self.file_watch.poll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.creation_mode and dragged_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would have the source delete the files.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dragged_files(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, or the program that they came from hangs for as long as our dialog is open.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.other_windows.may_leave():
            event.ignore()
            return
        self._poller.stop()
        self.commit()
        self.other_windows.close_for_good()
        self._note_place()
        close_players_screen(self.campaign)
        self.roster.search.clear()  # or the search would go on reading a closed campaign
        self.roster.model.texts.close()
        self.campaign.close()
        self.closed.emit()

    def _take(self, paths: list[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix == home.CAMPAIGN_SUFFIX:
            self._host.open(paths[0])
        else:
            with refusals_shown(self):
                self.commands.import_files(paths)

    def _note_place(self) -> None:
        """Remember what is on show. Done at each choice, so that the app comes back to it after a crash."""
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
        if self.campaign.creation_mode:
            self._read_campaign_settings()
            if last and last.group == "player":
                self.roster.choose([key])
            return
        homes = [row for row in model.rows if isinstance(row, Entry) and KINDS[row.kind].is_home]
        homes.sort(key=lambda entry: last is None or entry.system != last.system)
        if homes and not (last and self.other_windows.left_open()):
            self.roster.view.choose([homes[0].id])
        elif last in model.rows:
            self.roster.view.choose([key])
        else:
            self.roster.view.choose_near()

    def _follow(self, report: Report) -> None:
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
        on = self.campaign.creation_mode
        self.bar.show_campaign(self.campaign.name, on)
        if on != self.creation_mode:
            self.creation_mode = on
            if on:
                self.other_windows.close_all()
                self.test.close()
            self.roster.show_players_only(on)
            self._refresh()
            self.pages.take_focus() if on else self.roster.view.setFocus()

    def _show_choice(self) -> None:
        self._refresh()
        self._note_place()

    def _refresh(self) -> None:
        self.pages.show_choice()
        self.roster.setHidden(self.commands.creation.fills_the_window)
        self.menus.refresh()

    def _show_trouble(self, word: str, cause: str, lost: bool) -> None:
        if self.bar.show_trouble(word, cause, lost) and word and not lost:
            notify(self, labelled(word, cause), alert=True)

    def _show_typing(self) -> None:
        if self._poller.isActive():  # or else the campaign is closed
            windows = self.other_windows.with_main()
            self.bar.show_typing(is_typing(windows), describe(self.campaign, refused_texts(windows)))

    def _resume_saving(self) -> None:
        settings.note_campaign(self.campaign.path)
        self._note_place()
        notify(self, tr("The campaign is saved again, in {path}", path=str(self.campaign.path)))
        for window in self.other_windows.with_main():
            save_typing(window)


class _FilesSkipTextBoxes(QObject):
    """A file that is dragged over a text box goes to the window. The box would type its address."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDragEnterEvent):
            for box in QApplication.allWidgets():
                if isinstance(box, QLineEdit | QPlainTextEdit):
                    takes = getattr(box, "takes_files", lambda _: False)  # as a page takes pictures
                    box.setAcceptDrops(takes(event.mimeData()) or not dragged_files(event.mimeData()))
        return False
