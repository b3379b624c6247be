"""What a kind of document gives the main window, and what the window lends it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import (
    Campaign,
    Entry,
    EveningEntry,
    PartyEntry,
    RosterEntry,
)
from desktop_app.core.base.text import Label
from desktop_app.ui.forms.links import Links
from desktop_app.ui.other_windows import OtherWindows
from desktop_app.ui.roster.model import Place
from desktop_app.ui.roster.panel import RosterPanel
from desktop_app.ui.widgets.focus import bring_forward
from desktop_app.ui.widgets.notices import refusals_shown

if TYPE_CHECKING:
    from desktop_app.ui.exporting import Export
    from desktop_app.ui.prepare.verdicts import Verdicts

E = TypeVar("E", bound=Entry)


class Context(QObject):
    """What the main window lends to the pages and actions of every kind."""

    page_wanted = Signal()  # the page on show should take the focus
    typing_wanted = Signal()  # the page on show is that of a new document
    heading_wanted = Signal(str)  # the page on show should scroll to it
    test_wanted = Signal(str, object)  # by a page's mark: a skill or a stat, and a difficulty or None
    journal_wanted = Signal()  # the evening on show should turn to what happened

    def __init__(self, window: QWidget, campaign: Campaign, roster: RosterPanel) -> None:
        super().__init__(window)
        self.window, self.campaign, self.roster = window, campaign, roster
        self.windows = OtherWindows(campaign, window)
        self.actions: dict[str, QAction] = {}  # by name
        self.beside: list[str] = []  # the documents on show beside the page, which undo reaches too
        self.links = Links(campaign, window)
        self.links.game = lambda: roster.likely_system
        self.links.followed.connect(self._follow_link)
        self.links.test_wanted.connect(self.test_wanted)

    @cached_property
    def verdicts(self) -> Verdicts:
        from desktop_app.ui.prepare.verdicts import Verdicts

        return Verdicts(self.campaign, self.window)

    def show(self, document_id: str) -> None:
        self.roster.choose([document_id])

    def hand_over_keyboard(self) -> None:
        """To the journal of an evening that has begun, or else to the roster, where it edits nothing."""
        match self.roster.chosen:
            case [EveningEntry(is_begun=True)]:
                self.journal_wanted.emit()
            case _:
                self.roster.view.setFocus()

    def _follow_link(self, document_id: str, heading: str) -> None:
        """It may have been followed from another window."""
        self.show(document_id)
        if not self.window.isActiveWindow():
            self.hand_over_keyboard()
            bring_forward(self.window)
        if heading:
            self.heading_wanted.emit(heading)

    def show_new(self, document_id: str) -> None:
        self.show(document_id)
        self.typing_wanted.emit()

    def show_fight(self, encounter_id: str) -> None:
        with refusals_shown(self.window):
            self.windows.show_encounter(encounter_id)

    def characters(self) -> list[RosterEntry]:
        """Those chosen. The party's page stands for its living heroes."""
        match self.roster.chosen:
            case [PartyEntry(system=system)]:
                return self.campaign.party.living(system)
        return [entry for entry in self.roster.chosen if isinstance(entry, RosterEntry)]


def print_characters(context: Context) -> None:
    """Those chosen, or else the party."""
    from desktop_app.ui import printing

    printing.print_characters(context.window, context.campaign, [one.id for one in context.characters()])


def _nothing(*_: object) -> None:
    pass


class Page(NamedTuple):
    widget: QWidget
    show: Callable[[Any], object]  # takes an entry, or a list of them; may raise `Refusal`
    start_typing: Callable[[], object] = _nothing  # in a new document
    commit: Callable[[], object] = _nothing  # save what is being typed outside a `TypedEditor`
    leave: Callable[[], object] = _nothing


class Action(NamedTuple):
    """An item of a menu. Those of the "new" section are also offered on the roster's empty space.

    Those of the "choice" section are not in the menu bar: a right click on what they need offers them.
    """

    name: str
    section: Literal["new", "party", "edit", "choice", "print", "players"]
    text: Label
    run: Callable[[Context], object]
    keys: str = ""
    needs: Callable[[Sequence[Entry]], bool] | None = None  # of the choice, whose context menu then offers it
    for_players: bool = False  # available in creation mode
    button: Literal["", "plain", "primary"] = ""  # in the top bar


@dataclass(frozen=True)
class Kind(Generic[E]):
    place: Place[E]
    page: Callable[[Context], Page]
    page_of_several: Callable[[Context], Page] | None = None
    actions: Sequence[Action] = ()
    open: Callable[[Context, str], object] = lambda context, _id: context.page_wanted.emit()
    print: Callable[[Context, list[str]], object] = lambda context, _ids: print_characters(context)
    export: Callable[[], Export] | None = None
    exported: Callable[[E], Sequence[str]] = lambda _entry: ()  # the ids that exporting this entry writes
    is_home: bool = False  # a campaign opens on it
    shown: Callable[[Context], object] = _nothing  # called as the window appears
    settled: Callable[[Context], object] = _nothing  # and a moment later, for slower work


def only_one(kind: type[E], test: Callable[[E], bool] = bool) -> Callable[[Sequence[Entry]], bool]:
    return lambda chosen: len(chosen) == 1 and isinstance(chosen[0], kind) and test(chosen[0])
