"""One estimate, on screen."""

from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.sides import side_label
from desktop_app.core.forecast.estimate import SCALE, Forecast
from desktop_app.ui.forecast.charts import ChanceBar, ChanceBars, LengthChart, VerdictScale
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import GAP, Pane, column

_ENOUGH_FOR_A_VERDICT = 10


class ForecastView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scale, self.meaning = VerdictScale(), RichLabel()
        self.outcomes = ChanceBars(tr("Chance to win"))
        self.lengths, self.mean = LengthChart(tr("When it ends")), TextLabel(ink="dim")
        self.falls = ChanceBars(tr("Chance to fall"))
        self.notes = RichLabel(role="small", ink="dim")
        self._verdict_pane = _pane(self.scale, self.meaning)
        self._falls_pane = _pane(self.falls)
        panes = self._verdict_pane, _pane(self.outcomes), self._falls_pane, _pane(self.lengths, self.mean)
        self.setLayout(column(*panes, self.notes, None, spacing=GAP, margin=GAP))

    def show_forecast(self, forecast: Forecast) -> None:
        verdict = forecast.verdict
        self._verdict_pane.setVisible(verdict is not None)
        self.scale.setVisible(verdict in SCALE)
        early = forecast.fights < _ENOUGH_FOR_A_VERDICT
        self.scale.show_verdict(None if early else verdict)
        self.meaning.show_label(verdict.meaning if verdict and not early else tr("Too early to say."))
        inks = {side: "good" if side == forecast.party else "attack" for side in forecast.wins}
        self.outcomes.show_bars(
            [
                ChanceBar(side_label(label), chance, inks[label])
                if isinstance(label, str)
                else ChanceBar(label, chance, "dim")
                for label, chance in forecast.outcomes()
            ]
        )
        self._falls_pane.setVisible(bool(forecast.heroes))
        self.falls.show_bars(
            [
                ChanceBar(hero.name, forecast.falls(hero), "attack", forecast.death_text(hero))
                for hero in forecast.heroes
            ]
        )
        self.lengths.show_endings(forecast.endings(), forecast.rounds.heading)
        self.mean.setText(forecast.length_text())
        self.notes.show_label(" ".join(map(str, forecast.assumptions())))


def _pane(chart: QWidget, *more: QWidget) -> Pane:
    pane = Pane(chart.accessibleName())
    pane.body.addLayout(column(chart, *more))
    return pane
