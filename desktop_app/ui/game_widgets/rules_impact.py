"""What the changes to the house rules do to this party's fights."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.rating.tuning import Impact, weigh
from desktop_app.core.sheets.character import HouseRules
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.game_widgets.impact import ShiftTile, endless_note, heroes_to_try, show_impact
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, holding, row
from desktop_app.ui.widgets.rich import tooltip

_MOST_HEROES = 8
_HALF_WIDTH = 420


class RulesImpact(Pane):
    """It compares the rules as they are with those that it found when it came on show."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._system = campaign, ""
        self._before: HouseRules | None = None
        self._is_a_change, self._about = False, ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.request = Request[Impact](self, Priority.ASKED)
        self.request.changed.connect(self._show)
        self.note, self.tiles = RichLabel("", "small", "dim"), [ShiftTile() for _ in range(3)]
        figures = row(spacing=12)
        for tile in self.tiles:
            figures.addWidget(tile, 1)
        words = holding(column(Heading(tr("This party’s fights")), self.note, None, spacing=2))
        halves = FoldingRow(words, holding(figures), wants=lambda _half: px(_HALF_WIDTH), spacing=24)
        for place in range(2):
            halves.box.setStretch(place, 1)
        self.body.addWidget(halves)
        watch(campaign, self, self._follow)

    def start(self, system: str) -> None:
        self._system, self._before = system, None
        self.request.clear()
        if self.isVisible():
            self._ask()

    def showEvent(self, event: QShowEvent) -> None:
        if self._system and not event.spontaneous():
            self.start(self._system)

    def _follow(self, report: Report) -> None:
        concerned = report.everything or report.listing or report.characters or self._system in report.rules
        if concerned and self._system and self.isVisible():
            self._ask()

    def _ask(self) -> None:
        with refusals_shown(self):
            rules, foes = self._campaign.rules.get(self._system), self._campaign.sparring_foes(self._system)
            heroes = heroes_to_try(self._campaign, self._system, _MOST_HEROES).values()
            self._before = before = self._before or rules
            self._is_a_change = rules != before
            who = phrase(
                "{heroes}, each against the sparring foes.",
                heroes=tuple(one.name for one in heroes),
            )
            when = (
                tr("Before is when you opened this page.")
                if self._is_a_change
                else tr("Change a rule to see what it does.")
            )
            self._about = f"{who} {when}"
            self.note.setToolTip(tooltip(*(foe.name for foe in foes)))
            changes = [(Entrant(hero, before), Entrant(hero, rules)) for hero in heroes]
            self.request.ask(self._system, weigh, changes, foes, pause=True)
            self._show()

    def _show(self) -> None:
        impact = self.request.result if self.request.is_current else None
        show_impact(self.tiles, load_game(self._system), self.request, is_a_change=self._is_a_change)
        self.note.show_label(f"{self._about} {endless_note(impact)}".strip())
        for tile in self.tiles:
            tile.setToolTip(tooltip(tr("%n fight(s) played", "", impact.fights)) if impact else "")
