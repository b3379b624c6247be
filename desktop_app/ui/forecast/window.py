"""The forecast window, which follows the fight of the encounter window that opened it."""

from PySide6.QtWidgets import QDialog, QProgressBar, QStackedWidget, QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.estimate import SCALE, Forecast
from desktop_app.core.forecast.simulation import situation
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.ui import settings
from desktop_app.ui.forecast.charts import ChanceBar, ChanceBars, LengthChart, VerdictScale
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import GAP, Bar, Pane, column, scrolling

_ENOUGH_FOR_A_VERDICT = 10
FIGHTS = 5000  # a margin of 1.4 points at worst


class ForecastView(QWidget):
    """One estimate, on screen."""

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


class ForecastWindow(QDialog):
    """Plays fights while it is shown, and starts again whenever the fight changes."""

    def __init__(self, parent: QWidget | None = None, fights: int = FIGHTS) -> None:
        super().__init__(parent)
        self._fights = fights
        self._subject: tuple[str, Fight] | None = None
        self.request = Request[Forecast](self, Priority.ASKED)
        self.request.changed.connect(self._show_forecast)

        self.view, self.empty = ForecastView(), EmptyState("chart-column", "")
        self._results = scrolling(self.view)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._results)
        self.count = TextLabel(ink="dim")
        self._progress = QProgressBar(maximum=fights, textVisible=False)
        self._progress.setAccessibleName(tr("Fights played"))
        self._progress.setFixedSize(px(110), px(8))
        self.stop_button = button(tr("Stop"), self._stop_or_restart)
        self._bar = Bar("bottom")
        self._bar.row.addWidget(self.count, 1)
        self._bar.row.addWidget(self._progress)
        self._bar.row.addWidget(self.stop_button)
        self.setLayout(column(self._pages, self._bar, spacing=0))
        self.setWindowTitle(tr("Forecast"))
        self.resize(px(440), min(px(650), self.screen().availableGeometry().height() - 60))
        if parent:  # at first over its side panel, which leaves the fighters in view
            corner = parent.window().geometry().bottomRight()
            self.move(
                corner.x() - self.width() - 4, max(parent.window().y(), corner.y() - self.height() - 30)
            )
        settings.remember_geometry(self, "forecast")

    def set_fight(self, game: Game, fight: Fight) -> None:
        subject = game.id, situation(fight)
        if subject != self._subject:
            self._subject = subject
            self._start()

    def _start(self) -> None:
        system, fight = self._subject or ("", None)
        if fight is None or len({fighter.side for fighter in fight.everyone()}) < 2:
            self._show_message(
                tr("Nothing to forecast"), tr("Add fighters to two sides to see who is likely to win.")
            )
        elif rounds.is_decided(fight):
            self._show_message(rounds.verdict(fight), tr("There is nothing left to forecast."))
        else:
            if self._pages.currentWidget() is self.empty:
                self._show_message(tr("Playing the first fights…"))
            self.request.ask(system, Player.forecasts, fight, self._fights)

    def _show_message(self, title: Label, text: Label = "") -> None:
        self.request.clear()
        self.empty.title.show_label(title)
        self.empty.text.show_label(text)
        self._pages.setCurrentWidget(self.empty)
        self._bar.hide()

    def _stop_or_restart(self) -> None:
        if self.request.busy:
            self.request.stop()
        else:
            self._start()

    def _show_forecast(self) -> None:
        forecast, busy = self.request.result if self.request.is_current else None, self.request.busy
        if forecast:
            self.view.show_forecast(forecast)
            self._pages.setCurrentWidget(self._results)
            self._bar.show()
        played = forecast.fights if forecast else 0
        self.count.setText(tr("%n fight(s) played", "", played))
        self._progress.setValue(played)
        self._progress.setVisible(busy)
        self.stop_button.setText(tr("Stop") if busy else tr("Start again"))
        self.stop_button.setVisible(busy or played < self._fights)
