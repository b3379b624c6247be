"""Creation mode in the main window: the table, a hero's steps, handing over, and the GM's review."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.campaign import Entry, RosterEntry
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.text import tr
from desktop_app.core.creation.limits import limits_hold
from desktop_app.ui.kinds.base import Context, Page
from desktop_app.ui.kinds.characters import new_hero
from desktop_app.ui.widgets.dialogs import confirm
from desktop_app.ui.widgets.notices import notify, refusals_shown


class Creation(QObject):
    page_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._window = context, context.window
        self._campaign, self._roster = context.campaign, context.roster
        self._seats = Seats(context.campaign)
        self._gm_is_here = False
        self._in_steps = ""  # the hero that the GM takes step by step

    def toggle(self) -> None:
        if not self._context.windows.may_leave():
            return
        warning = tr("Foes, encounters and the GM’s notes will show again.")
        if not self._roster.players_only:
            self._gm_is_here, self._in_steps = True, ""
            with self._campaign.transaction():
                self._seats.choose_game(self._roster.likely_system)
                self._campaign.set_preference(CREATION_MODE, True)
            news = tr("Foes, encounters and the GM’s notes are hidden: hand the laptop to your players.")
            notify(self._window, news)
        elif confirm(self._window, tr("Creation mode"), warning, tr("Leave creation mode")):
            self._campaign.set_preference(CREATION_MODE, False)
            for system in dict.fromkeys((self._seats.system, *self._campaign.games)):
                if any(sheet.review for sheet in self._seats.heroes(system).values()):
                    self.review(system)
                    break

    def review(self, system: str = "") -> None:
        from desktop_app.ui.creation.review import ReviewDialog

        dialog = ReviewDialog(self._window, self._campaign, system or self._roster.likely_system)
        dialog.sheet_wanted.connect(self._context.show)
        dialog.open()

    def show_table(self) -> None:
        self._roster.view.choose([])
        self._context.page_wanted.emit()

    def take_in_steps(self) -> None:
        self._in_steps = self._roster.chosen[0].id
        self.page_changed.emit()
        self._context.page_wanted.emit()

    @property
    def fills_the_window(self) -> bool:
        return self._roster.players_only or self._roster.view.chosen == [self._in_steps]

    def page(self) -> Callable[[Context], Page] | None:
        """The page to show in place of the usual one, if any. A player's seasoned hero gets its sheet."""
        for_players = self._roster.players_only
        if self._roster.view.chosen != [self._in_steps]:
            self._in_steps = ""
        match self._roster.chosen:
            case [] if for_players:
                return self._table_page
            case [RosterEntry(id=key)] if key == self._in_steps or (
                for_players and limits_hold(self._campaign.characters.get(key))
            ):
                return self._steps_page
        return None

    def _table_page(self, context: Context) -> Page:
        from desktop_app.ui.creation.table import TablePage

        table = TablePage(self._campaign)
        table.hero_wanted.connect(self._open)
        table.new_hero_wanted.connect(partial(new_hero, context))

        def leave() -> None:
            self._gm_is_here &= not self._roster.players_only

        return Page(
            table,
            lambda _nobody: table.show_table(gm_is_here=self._gm_is_here),
            commit=table.add_players,
            leave=leave,
        )

    def _steps_page(self, _context: Context) -> Page:
        from desktop_app.ui.creation.hero_steps import HeroSteps

        steps = HeroSteps(self._campaign)
        steps.finished.connect(self._finish)

        def show(chosen: list[Entry]) -> None:
            steps.show_character(chosen[0].id)

        return Page(steps, show, commit=steps.commit, leave=partial(steps.show_character, None))

    def _open(self, hero_id: str) -> None:
        self._context.show(hero_id)
        self._context.page_wanted.emit()

    def _finish(self, hero_id: str) -> None:
        from desktop_app.ui.creation.review import is_ready

        if not self._roster.players_only:
            self._in_steps = ""
            self.page_changed.emit()
            self._roster.view.setFocus()
            return
        with refusals_shown(self._window):
            if self._context.windows.may_leave() and is_ready(self._window, self._campaign, hero_id):
                self._campaign.characters.hand_in(hero_id)
                self.show_table()
                name = self._campaign.characters.get(hero_id).name
                notify(self._window, tr("{name} is ready. Pass the laptop on.", name=name))
