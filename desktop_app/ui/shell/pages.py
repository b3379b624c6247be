"""The right of the main window: a sheet, several side by side, an encounter, or what to do next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_app.campaign import (
    Campaign,
    EncounterEntry,
    Entry,
    EveningEntry,
    JournalEntry,
    PartyEntry,
    RosterEntry,
)
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.core.sheets.character import Character
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.roster.model import RosterModel
from desktop_app.ui.shell.menus import Menus
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.dialogs import accepted
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.panes import Pane

if TYPE_CHECKING:
    from desktop_app.ui.journal.last_time import LastTime
    from desktop_app.ui.journal.page import JournalPage
    from desktop_app.ui.party.page import PartyPage
    from desktop_app.ui.prepare.evening_page import EveningPage
    from desktop_app.ui.prepare.page import EncounterPage
    from desktop_app.ui.prepare.verdicts import Verdicts
    from desktop_app.ui.sheet.view import SheetView
    from desktop_app.ui.shell.comparison import ComparisonPage

_AFTER_THE_START_MS = 150

W = TypeVar("W", bound=QWidget)


class Pages(QStackedWidget):
    """Each page is built when it is first needed."""

    entry_wanted = Signal(str)  # to be chosen in the roster
    fight_wanted = Signal(str)

    def __init__(self, campaign: Campaign, roster: RosterModel, menus: Menus) -> None:
        super().__init__()
        self._campaign, self._roster, self._menus = campaign, roster, menus
        self._sheet_shown: str | None = None

    def show_choice(self, chosen: Sequence[Entry], creation_mode: bool) -> None:
        characters = [entry for entry in chosen if isinstance(entry, RosterEntry)]
        try:
            if len(chosen) == 1 and characters:
                self._campaign.characters.get(chosen[0].id)  # to learn here if it can't be read
                self.sheet.set_creation_mode(creation_mode)
                self._turn_to(self.sheet, chosen[0].id)
            elif len(chosen) == 1 and isinstance(chosen[0], EncounterEntry):
                self.encounter.show_encounter(chosen[0])
                self._turn_to(self.encounter)
            elif len(chosen) == 1 and isinstance(chosen[0], PartyEntry):
                self.party.show_party(chosen[0].system)
                self._turn_to(self.party)
                if self.isVisible():
                    self._show_last_time(creation_mode)
                else:
                    QTimer.singleShot(_AFTER_THE_START_MS, self, lambda: self._show_last_time(creation_mode))
            elif len(chosen) == 1 and isinstance(chosen[0], JournalEntry):
                self.journal.show_entry(chosen[0])
                self._turn_to(self.journal)
            elif len(chosen) == 1 and isinstance(chosen[0], EveningEntry):
                self.evening.show_evening(chosen[0].id)
                self._turn_to(self.evening)
            elif characters:
                self.comparison.show_characters(characters)
                self._turn_to(self.comparison)
            elif chosen:
                self._say(self._trouble, tr("%n chosen", "", len(chosen)), tr("Choose one to see it."))
            else:
                hint = tr("Make a character, or drop character files or a spreadsheet on this window.")
                self._say(self._start, tr("Who joins the adventure?"), "" if creation_mode else hint)
        except Refusal as refusal:
            self._say(self._trouble, tr("This can’t be shown"), str(refusal))

    def minimumSizeHint(self) -> QSize:
        """That of the page on show alone."""
        page = self.currentWidget()
        return page.minimumSizeHint() if page else QSize()

    def heightForWidth(self, _width: int) -> int:
        """The pages scroll by themselves, so they ask their scroll area for no more than they must have."""
        return self.minimumSizeHint().height()

    def commit(self) -> None:
        """Save what is still being typed, anywhere in the window."""
        save_typing(self.window())
        if self._sheet_shown:
            self.sheet.commit()

    def take_focus(self) -> None:
        page = self.currentWidget() or self
        widget = page.nextInFocusChain()
        while widget and widget is not page:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_tab and page.isAncestorOf(widget) and widget.isVisibleTo(page) and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                return
            widget = widget.nextInFocusChain()

    @cached_property
    def sheet(self) -> SheetView:
        from desktop_app.ui.sheet.view import SheetView

        return self._added(SheetView(self._campaign))

    @cached_property
    def party(self) -> PartyPage:
        from desktop_app.ui.party.page import PartyPage

        page = PartyPage(self._campaign, self._roster, self._menus.award, self._menus.compare)
        page.sheet_wanted.connect(self.entry_wanted)
        page.fight_wanted.connect(self.fight_wanted)
        return self._added(page)

    @cached_property
    def journal(self) -> JournalPage:
        from desktop_app.ui.journal.page import JournalPage

        page = JournalPage(self._campaign)
        page.links.followed.connect(self.entry_wanted)
        return self._added(page)

    @cached_property
    def last_time(self) -> LastTime:
        from desktop_app.ui.journal.last_time import LastTime

        last_time = LastTime(self._campaign, self.party.last_time)
        last_time.links.followed.connect(self.entry_wanted)
        return last_time

    @cached_property
    def comparison(self) -> ComparisonPage:
        from desktop_app.ui.shell.comparison import ComparisonPage

        return self._added(ComparisonPage(self._campaign, self._menus.award))

    @cached_property
    def encounter(self) -> EncounterPage:
        from desktop_app.ui.prepare.page import EncounterPage, Shell

        shell = Shell(self._menus.open, self._menus.play_again, self._menus.export_chosen, self._ask_foe)
        return self._added(EncounterPage(self._campaign, self.verdicts, shell))

    @cached_property
    def evening(self) -> EveningPage:
        from desktop_app.ui.prepare.evening_page import EveningPage

        page = EveningPage(self._campaign, self.verdicts, self._menus.new_encounter, self._menus.print)
        page.entry_wanted.connect(self.entry_wanted)
        return self._added(page)

    @cached_property
    def verdicts(self) -> Verdicts:
        from desktop_app.ui.prepare.verdicts import Verdicts

        return Verdicts(self._campaign, self.window())

    @cached_property
    def _start(self) -> EmptyState:
        menus = self._menus
        others = map(action_button, (menus.new_foe, menus.import_files))
        return self._framed("swords", action_button(menus.new_character, kind="primary"), *others)

    @cached_property
    def _trouble(self) -> EmptyState:
        return self._framed("scroll-text", action_button(self._menus.delete))

    def _ask_foe(self, system: str) -> Character | None:
        from desktop_app.ui.shell.dialogs.new_character import NewCharacterDialog

        dialog = NewCharacterDialog(self.window(), self._campaign, system, "foe")
        dialog.games.setEnabled(False)
        return dialog.sheet() if accepted(dialog) else None

    def _show_last_time(self, creation_mode: bool) -> None:
        """It is loaded only for a campaign that has a journal, and never before the window shows."""
        if self.party.isVisible() and self._campaign.journal.listing():
            self.last_time.show_game(self.party.system, creation_mode)

    def _framed(self, icon: str, *buttons: QWidget) -> EmptyState:
        state = EmptyState(icon, "", "", *buttons)
        self._added(Pane()).body.addWidget(state)
        return state

    def _say(self, state: EmptyState, title: Label, text: Label) -> None:
        state.title.show_label(title)
        state.text.show_label(text)
        self._turn_to(state.parentWidget() or state)

    def _added(self, page: W) -> W:
        self.addWidget(page)
        return page

    def _turn_to(self, page: QWidget, character: str | None = None) -> None:
        if character != self._sheet_shown:
            self._sheet_shown = character
            self.sheet.show_character(character)
        self.setCurrentWidget(page)
        self.updateGeometry()
