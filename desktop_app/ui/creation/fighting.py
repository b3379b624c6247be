"""The step that spends points on fighting."""

from collections.abc import Mapping
from functools import partial

from desktop_app.campaign import Campaign
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, tr
from desktop_app.core.creation.shelves import Figures
from desktop_app.ui.creation.shelf import ShelfView
from desktop_app.ui.creation.step import Step
from desktop_app.ui.widgets.breakdown import FigureTile
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import Pane, column, row


class _KeyFigure(Pane):
    def __init__(self, figure: Figure) -> None:
        super().__init__(kind="well")
        self.tile, self.words = FigureTile(figure), RichLabel("", "small")
        line = row(self.tile, self.words, spacing=8)
        line.setStretch(1, 1)
        self.body.setContentsMargins(6, 5, 6, 5)
        self.body.addLayout(line)

    def show_key(self, figure: Figure, words: Label) -> None:
        self.tile.show_figure(figure)
        self.words.show_label(words)


class FightingStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._gains: Mapping[str, str] = {}
        self._gist, keys, shelves = RichLabel(), row(spacing=8), column(spacing=14)
        self.keys = KeyedWidgets[int, _KeyFigure](keys)
        self.shelves = KeyedWidgets[int, ShelfView](shelves)
        legend = tr("On the right: what one more costs and, in green, the wins in 100 that it adds.")
        top = column(self._gist, keys, RichLabel(legend, "small", "dim"))
        self.setLayout(column(top, shelves, None, spacing=10))

    def start_afresh(self) -> None:
        for shelf in self.shelves.values():
            shelf.start_afresh()

    def refresh(self) -> None:
        game, sheet, rules, _ = self.hero
        self._figures = Figures(game, sheet, rules)
        self._gist.show_label(game.teaching.gist)
        with self.keys.refreshing():
            for place, (figure, words) in enumerate(game.guide.keys(sheet, rules)):
                self.keys.keep(place, partial(_KeyFigure, figure)).show_key(figure, words)
        with self.shelves.refreshing():
            for place, shelf in enumerate(game.guide.fighting(sheet, rules)):
                offers = list(self._figures.offers(shelf.lines))
                self.shelves.keep(place, self._make_shelf).show_shelf(
                    shelf.title, shelf.note, offers, self._gains
                )

    def show_gains(self, gains: Mapping[str, str]) -> None:
        if gains != self._gains:
            self._gains = gains
            for shelf in self.shelves.values():
                shelf.show_gains(gains)

    def _make_shelf(self) -> ShelfView:
        shelf = ShelfView()
        shelf.edited.connect(lambda path, value: self.edit(path, value, self._figures.fields[path].label))
        return shelf
