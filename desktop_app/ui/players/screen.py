"""What a campaign's players' screen shows and at what pace, and the menu that commands it."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QScreen
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.core.journal.facts import Shown
from desktop_app.core.play.state import Change
from desktop_app.core.play.telling import Telling
from desktop_app.ui import settings
from desktop_app.ui.forms.links import Links
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.timers import single_shot

if TYPE_CHECKING:
    from desktop_app.ui.players.views import Source
    from desktop_app.ui.players.window import PlayersWindow

_DISPLAY, _BY_ITSELF = "players/display", "players/by_itself"
_PACE = 2000  # ms for a line to be read
_DELAY = 30  # ms; long enough for the GM's keystroke to be painted first


class PlayersScreen(QObject):
    """Shows the players a fight or the party, or else a text or a portrait that the GM has sent."""

    changed = Signal()  # for the GM's menus
    unplugged = Signal()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._system = campaign, ""
        self._window: PlayersWindow | None = None
        self._fight: tuple[Source, Telling] | None = None
        self.sent: Literal["", "text", "portrait"] = ""
        self._story = ""  # the id of an evening, if its story is the text sent
        self._handout: Shown | None = None
        self.is_blank, self.by_itself = False, settings.read(_BY_ITSELF, True)
        self._pace = single_shot(self, self._tell, _PACE)
        self._later = single_shot(self, self.refresh, _DELAY)
        campaign.listen(self._follow_campaign)

    @property
    def window(self) -> PlayersWindow:
        if self._window is None:
            from desktop_app.ui.players.window import PlayersWindow

            self._window = window = PlayersWindow()
            window.next_wanted.connect(self.tell_next)
            window.blank_wanted.connect(lambda: self.set_blank(not self.is_blank))
            window.hidden.connect(self._later.start)
            window.unplugged.connect(self.unplugged)
        return self._window

    @property
    def is_open(self) -> bool:
        return self._window is not None and self._window.isVisible()

    @property
    def source(self) -> Source | None:
        return self._fight[0] if self._fight else None

    @property
    def handout(self) -> Shown | None:
        """The one that the players see now."""
        return self._handout if self.is_open and self.sent == "text" and not self.is_blank else None

    @property
    def untold(self) -> int:
        """How many times `tell_next` has something more to show."""
        if not self.is_open:
            return 0
        if self.sent == "text":
            return len(self.window.text.leaves) - self.window.text.leaf - 1
        return len(self._fight[1].waiting) or self._fight[1].is_behind if self._fight else 0

    def open(self) -> None:
        """Open the screen on the display chosen last, or in a window if that is unplugged."""
        if not self.is_open:
            name = settings.read(_DISPLAY, "")
            displays = (one for one in QGuiApplication.screens() if name and one.name() == name)
            self.window.show_on(next(displays, None))
        self.refresh()

    def move_to(self, display: QScreen | None) -> None:
        settings.write(_DISPLAY, display.name() if display else "")
        self.window.show_on(display)
        self.refresh()

    def close(self) -> None:
        if self._window:
            self._window.close()
        self.sent = ""
        self.refresh()

    def show_text(self, title: str, text: str) -> None:
        self.show_again(Shown(title=title, text=text))

    def show_handout(self, shown: Shown, system: str = "", source_id: str = "") -> None:
        """Show words or pictures, of a page or an encounter if any, and note them in tonight's journal."""
        self._system = system or self._system
        self.show_again(shown)
        self._campaign.journal.note_shown(self._system or self._campaign.games[0], shown, source_id)

    def show_again(self, shown: Shown) -> None:
        pictures = [partial(self._image, key) for key in shown.pictures]
        self.window.text.show_text(shown.title, shown.text, pictures)
        self.sent, self.is_blank, self._story, self._handout = "text", False, "", shown
        self.open()

    def show_story(self, entry_id: str) -> None:
        """Show an evening's story and follow it, so that a struck fact leaves at once."""
        self.show_text(*self._story_text(entry_id))
        self._story = entry_id

    def show_portrait(self, name: str, portrait: str) -> None:
        """Show a sheet's face, or the name's initial if there is none."""
        self.window.portrait.show_portrait(name, portrait)
        self.sent, self.is_blank = "portrait", False
        self.open()

    def show_party(self, system: str = "") -> None:
        """Show this game's heroes, or by default those of the last game shown."""
        self._system, self._fight, self.sent = system or self._system, None, ""
        self.open()

    def show_fight(self, source: Source, system: str) -> None:
        if source is not self.source:
            self._fight = source, Telling(source.play)
        self._system, self.sent = system, ""
        self.open()

    def take_back(self) -> None:
        """Remove the text or the portrait."""
        self.sent = ""
        self.refresh()

    def follow(self, source: Source, system: str, change: Change | None) -> None:
        """Follow a move in a fight. A fight takes the screen only once a die is played."""
        if not self.is_open:
            self._fight = None
            return
        played = [step for step in change.steps if step.after.begun or step.before.begun] if change else []
        if source is not self.source and played:
            self._fight = source, Telling(source.play._replace(logged=played[0].logged))
            self._system = system
        if self._fight and source is self.source:
            telling = self._fight[1]
            was_behind = telling.is_behind and (telling.waiting or self._pace.isActive())
            telling.follow(source.play, change)
            if played:
                self.sent = ""
            if (
                telling.waiting
                and not was_behind
                and (self._runs or (len(telling.waiting) == 1 and not self.is_blank))
            ):
                self._tell()
            self._later.start()

    def leave(self, source: Source) -> None:
        """Stop showing a fight whose window has closed."""
        if source is self.source:
            self._fight = None
            self._later.start()

    def tell_next(self) -> None:
        if self.sent == "text":
            self.window.text.turn_to(self.window.text.leaf + 1)
            self.refresh()
        else:
            self.sent = ""
            self._tell()

    def tell_all(self) -> None:
        if self._fight:
            self._fight[1].catch_up()
        self.refresh()

    def set_blank(self, blank: bool) -> None:
        self.is_blank = blank
        self.refresh()

    def set_by_itself(self, by_itself: bool) -> None:
        self.by_itself = by_itself
        settings.write(_BY_ITSELF, by_itself)
        self.refresh()

    def refresh(self) -> None:
        self._later.stop()
        if self.is_open:
            from desktop_app.ui.game_widgets.token import side_inks
            from desktop_app.ui.players.views import fight_view, party_view

            window = self.window
            pages = {"": window.fight, "text": window.text, "portrait": window.portrait}
            view = fight_view(*self._fight) if self._fight else party_view(self._campaign, self._system)
            window.fight.show_view(view, side_inks(view.melee.members))
            window.pages.setCurrentWidget(window.black if self.is_blank else pages[self.sent])
        if not (self._runs and self.untold):
            self._pace.stop()
        elif not self._pace.isActive():
            self._pace.start()
        self.changed.emit()

    def discard(self) -> None:
        self._campaign.unlisten(self._follow_campaign)
        self._fight = None
        self.close()
        self._later.stop()
        if self._window:
            self._window.deleteLater()
            self._window = None

    @property
    def _runs(self) -> bool:
        """Whether blows are told by themselves now. They wait while the players can't see them."""
        return self.by_itself and not (self.is_blank or self.sent)

    def _tell(self) -> None:
        self._pace.stop()
        if self._fight:
            self._fight[1].tell_next()
        self._later.start()

    def _image(self, key: str) -> QImage:
        from desktop_app.look.pictures import image_of

        return image_of(self._campaign.pictures.read(key))

    def _story_text(self, entry_id: str) -> tuple[str, str]:
        story = self._campaign.journal.story(entry_id)
        return str(story.title), story.plain_text() or tr("Nothing has happened yet.")

    def _follow_story(self) -> None:
        page = self.window.text
        leaf = page.leaf
        self.sent = ""  # if it has gone to the bin, or can't be read
        with suppress(Refusal):
            if self._campaign.evenings.entry(self._story):
                page.show_text(*self._story_text(self._story))
                page.turn_to(min(leaf, len(page.leaves) - 1))
                self.sent = "text"
        self._later.start()

    def _follow_campaign(self, report: Report) -> None:
        if self.sent == "text" and self._story:
            self._follow_story()
        if self.is_open and not self._fight and (report.characters or report.settings or report.everything):
            self._later.start()


_SCREENS: dict[Campaign, PlayersScreen] = {}


def players_screen(campaign: Campaign) -> PlayersScreen:
    """The campaign's one screen. It has no window until something is shown on it."""
    if campaign not in _SCREENS:
        _SCREENS[campaign] = PlayersScreen(campaign)
    return _SCREENS[campaign]


def close_players_screen(campaign: Campaign) -> None:
    """Discard the campaign's screen. Call it before the campaign closes."""
    if screen := _SCREENS.pop(campaign, None):
        screen.discard()


class ScreenMenu(QObject):
    """Fills a menu of the GM's window, after the window's own ways to show something."""

    def __init__(self, window: QWidget, screen: PlayersScreen, menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._screen = window, screen
        self.text = menu.addAction(tr("Show a text…"), partial(TextDialog, window, screen))
        self.take_back = menu.addAction(tr("Take the text or picture off"), screen.take_back)
        menu.addSeparator()
        self.next = menu.addAction(tr("Tell the next blow, or turn the page"), screen.tell_next)
        self.next.setShortcut("F7")
        self.blank = menu.addAction(
            tr("Blank the players' screen"), lambda: screen.set_blank(not screen.is_blank)
        )
        self.blank.setCheckable(True)
        self.displays = menu.addMenu(tr("Choose the display"))
        self.displays.aboutToShow.connect(self._list_displays)
        screen.changed.connect(self._refresh)
        screen.unplugged.connect(self._say_unplugged)
        self._refresh()

    def _refresh(self) -> None:
        self.blank.setChecked(self._screen.is_blank)
        self.take_back.setEnabled(bool(self._screen.sent))

    def _say_unplugged(self) -> None:
        notify(self._window, tr("The players' display was unplugged, so their screen is closed."))

    def _list_displays(self) -> None:
        self.displays.clear()
        self.displays.addAction(tr("In a window"), partial(self._screen.move_to, None))
        for number, display in enumerate(QGuiApplication.screens(), 1):
            size = f"{display.size().width()} × {display.size().height()}"
            text = tr("Full screen on display {number} ({size})", number=number, size=size)
            self.displays.addAction(text, partial(self._screen.move_to, display))


class TextDialog(Dialog):
    def __init__(self, parent: QWidget, screen: PlayersScreen) -> None:
        super().__init__(parent, tr("Show a text to the players"), 520, 340)
        self._system = links.system() if (links := Links.around(parent)) else ""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.title = QLineEdit(placeholderText=tr("Title"), maxLength=limits.NAME_LENGTH)
        self.text = QPlainTextEdit(placeholderText=tr("What the players will read"), tabChangesFocus=True)
        for box in (self.title, self.text):
            box.setAccessibleName(box.placeholderText())
            self.body.addWidget(box)
        self.offer(tr("Show", "to the players"))
        self.accepted.connect(partial(self._send, screen))
        self.text.setFocus()
        self.show()

    def _send(self, screen: PlayersScreen) -> None:
        shown = Shown(title=self.title.text(), text=self.text.toPlainText())
        if (shown.title + shown.text).strip():
            with refusals_shown(self.parentWidget() or self):
                screen.show_handout(shown, self._system)
