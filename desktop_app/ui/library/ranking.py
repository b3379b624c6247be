"""One kind of the library's gear, ranked by how a hero fares with each piece."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QTableView, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.text import tr
from desktop_app.core.effects.model import Equipment
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.game import ItemKind
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.rating.tuning import Ranked, rank_items
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.game_widgets.impact import headings, heroes_to_try, readings
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import row
from desktop_app.ui.widgets.rows_table import RowsTable

_MOST_HEROES = 50


class RankingDialog(Dialog):
    """It follows the library, which can be edited while it is open. Show it with `show`."""

    def __init__(self, parent: QWidget, campaign: Campaign, kind: ItemKind) -> None:
        super().__init__(parent, tr("Ranking: {kind}", kind=kind.plural), 680, 640)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._campaign, self._kind, self._game = campaign, kind, load_game(kind.model.system)
        self.hero = ChoiceEditor(Choice("hero", tr("On this hero"), "", ()))
        self.hero.edited.connect(self._ask)
        self.table = RowsTable(str(kind.plural), QTableView.SelectionMode.SingleSelection)
        self.progress = TextLabel("", "small", "dim")
        self.request = Request[list[Ranked]](self, Priority.ASKED)
        self.request.changed.connect(self._show)
        note = tr(
            "The hero meets the sparring foes with each one, on its own plan and skills. "
            "In brackets is the gap with its own gear, unless luck could explain it."
        )
        self.body.addLayout(row(TextLabel(tr("On this hero")), self.hero, None, self.progress, spacing=10))
        self.body.addWidget(self.table, 1)
        self.body.addWidget(RichLabel(note, "small", "dim"))
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        watch(campaign, self, self._follow)
        self._ask()

    def _follow(self, report: Report) -> None:
        of_this_game = self._game.id in {*report.libraries, *report.rules}
        if self.isVisible() and (of_this_game or report.everything or report.listing or report.characters):
            self._ask()

    def _ask(self) -> None:
        campaign, system = self._campaign, self._game.id
        with refusals_shown(self):
            heroes = heroes_to_try(campaign, system, _MOST_HEROES)
            chosen = self.hero.field.value if self.hero.field.value in heroes else next(iter(heroes))
            options = tuple(Option(key, sheet.name) for key, sheet in heroes.items())
            self.hero.show_field(Choice("hero", tr("On this hero"), chosen, options))
            items = [
                item
                for item in campaign.library.items(self._kind.model).values()
                if isinstance(item, Equipment) and not item.is_body_part
            ]
            hero, foes = Entrant(heroes[chosen], campaign.rules.get(system)), campaign.sparring_foes(system)
            self.request.ask(system, rank_items, hero, self._kind.key, items, foes)

    def _show(self) -> None:
        ranking = (self.request.is_current and self.request.result) or []
        rows = [
            (
                f"{one.place}.  {one.item.label}",
                *(
                    f"{each.after}  ({each.gap})" if each.gap else each.after
                    for each in readings(self._game, one.impact)
                ),
            )
            for one in ranking
        ]
        scrolled = self.table.verticalScrollBar().value()
        self.table.show_rows((str(self._kind.label), *headings(self._game)), rows)
        self.table.verticalScrollBar().setValue(scrolled)
        played = tr("Up to %n fight(s) each", "", ranking[0].impact.fights) if ranking else ""
        self.progress.setText(f"{played}…" if self.request.busy else played)
