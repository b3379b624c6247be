"""An encounter's verdict: the chance to win, its place on the scale, and each hero's chance to fall."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.scores import divide_up
from desktop_app.core.base.text import Label, Name, labelled, phrase, tr
from desktop_app.core.forecast.estimate import SCALE, Forecast
from desktop_app.ui.forecast.charts import VERDICT_INKS
from desktop_app.ui.theme import colour, metrics, px
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.painting import CENTRE, RIGHT, paint_box, paint_text
from desktop_app.ui.widgets.panes import column, holding, row
from desktop_app.ui.widgets.rich import tooltip

_LINE, _LINES, _HALF_WIDTH = 17, 3, 340


class _Scale(QWidget):
    """The four verdicts, with a mark where this encounter stands."""

    def __init__(self) -> None:
        super().__init__()
        self.forecast: Forecast | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setToolTip(tooltip(*(labelled(v.label, v.meaning) for v in SCALE)))

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(32))

    def paintEvent(self, _event: QPaintEvent) -> None:
        step, shown = (self.width() + 3) / len(SCALE), self.forecast and self.forecast.verdict
        with QPainter(self) as painter:
            for place, verdict in enumerate(SCALE):
                ink = VERDICT_INKS[verdict] if verdict == shown else "line"
                paint_box(painter, QRectF(place * step, px(3), step - 3, px(9)), colour(ink), radius=px(4))
                label, area = str(verdict.label).lower(), QRectF(place * step, px(15), step - 3, px(_LINE))
                paint_text(painter, area, label, "small", ink if verdict == shown else "dim", CENTRE)
            if self.forecast and shown in SCALE:
                left = min(self.forecast.danger() * step, self.width() - px(4))
                paint_box(painter, QRectF(left, 0, px(4), px(15)), colour("text"), colour("pane"), px(2))


class _Falls(QWidget):
    """The heroes, likeliest to fall first, in as many columns as it takes."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str]] = []
        self.setAccessibleName(tr("Chance to fall"))

    def show_forecast(self, forecast: Forecast | None) -> None:
        self.lines = []
        if forecast:
            heroes = sorted(forecast.heroes, key=lambda hero: -forecast.falls(hero).value)
            self.lines = [(hero.name, str(forecast.falls(hero))) for hero in heroes]
        tips = [str(labelled(name, chance)) for name, chance in self.lines]
        self.setToolTip(tooltip(*tips))
        self.setAccessibleDescription("\n".join(tips))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90) * min(2, divide_up(len(self.lines), _LINES)), px(_LINE) * (_LINES + 1))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.lines:
            return
        columns = divide_up(len(self.lines), _LINES)
        lines = divide_up(len(self.lines), columns)
        step, height = min(px(160), (self.width() + px(14)) / columns), px(_LINE)
        with QPainter(self) as painter:
            paint_text(painter, QRectF(0, 0, self.width(), height), self.accessibleName(), "small", "dim")
            for place, (name, chance) in enumerate(self.lines):
                area = QRectF(place // lines * step, (place % lines + 1) * height, step - px(14), height)
                paint_text(painter, area.adjusted(0, 0, -px(34), 0), name, "small")
                paint_text(painter, area, chance, "small" if place else "label", align=RIGHT)


class VerdictView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.word, self.chance = TextLabel(role="title"), RichLabel()
        self.chance.setMinimumHeight(2 * metrics().lineSpacing())  # so that nothing moves when it wraps
        self.scale, self.falls = _Scale(), _Falls()
        self.aside = RichLabel("", "small", "dim")
        self.side = column(self.aside, spacing=2)
        headline = row(self.word, spacing=10)
        headline.addWidget(self.chance, 1)
        right = row(spacing=14)
        right.addWidget(self.falls, 5)
        right.addLayout(self.side, 3)
        halves = holding(column(headline, self.scale, spacing=2)), holding(right)
        folding = FoldingRow(*halves, wants=lambda _half: px(_HALF_WIDTH), spacing=16)
        for place in range(len(halves)):
            folding.box.setStretch(place, 1)
        self.conduct = RichLabel("", "small", "dim")
        self.setLayout(column(folding, self.conduct, spacing=2))

    def show_forecast(self, forecast: Forecast) -> None:
        verdict, wins = forecast.verdict, forecast.party_wins
        assert verdict
        self.word.setText(str(verdict.label))
        self.word.set_ink(VERDICT_INKS.get(verdict, "dim"))
        self.word.show()
        text = phrase(
            "the party wins {chance} {margin}, in about {rounds}",
            chance=Name(str(wins)),
            margin=f"±{max(1, round(wins.margin * 100))}",
            rounds=forecast.rounds.counted(max(1, round(forecast.mean_rounds))),
        )
        self.chance.show_label(text)
        played = phrase("%n fight(s) played", "", forecast.tally.fights)
        for label in (self.word, self.chance):
            label.setToolTip(tooltip(verdict.meaning, played, *forecast.assumptions()))
        self._show_charts(forecast)

    def show_outdated(self) -> None:
        """The last figures stay for the moment that the next take, so that nothing flickers."""
        self.word.set_ink("dim")

    def say(self, text: Label) -> None:
        self.word.hide()
        self.chance.show_label(text)
        self.chance.setToolTip("")
        self._show_charts(None)

    def _show_charts(self, forecast: Forecast | None) -> None:
        self.scale.forecast = forecast
        self.scale.update()
        self.conduct.show_label(" ".join(map(str, forecast.conduct())) if forecast else "")
        self.falls.show_forecast(forecast)
