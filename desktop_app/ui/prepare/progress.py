"""A fight that has begun, at a glance."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.fight.conditions import SHARED_CONDITIONS
from desktop_app.core.fight.sides import by_side, side_label
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.waves import wave_label, when_label
from desktop_app.core.game import Game
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.widgets.labels import Badge, Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, discard, holding, row


class ProgressView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._sides = QWidget()
        self._column = column(self._sides, None)
        self.setLayout(self._column)

    def show_fight(self, game: Game, fight: Fight) -> None:
        fighters = fight.fighters.values()
        shown = [(one.name, one.side, one.sheet, one.wounds, one.conditions) for one in fighters], fight.waves
        if shown == self._shown:
            return
        self._shown, sides = shown, column(spacing=14)
        for side, members in by_side(fight).items():
            sides.addLayout(column(Heading(side_label(side)), *(_line(game, fight, one) for one in members)))
        if fight.waves:
            waves = (
                f"{wave_label(one)} · {when_label(game.combat.rounds, one.round)}" for one in fight.waves
            )
            sides.addLayout(column(Heading(tr("Still to come")), *map(RichLabel, waves)))
        discard(self._sides)
        self._sides = holding(sides)
        self._column.insertWidget(0, self._sides)


def _line(game: Game, fight: Fight, fighter: Fighter) -> QHBoxLayout:
    gauge = WoundGauge()
    gauge.show_wounds(fighter.wounds, game.combat.vitality(fighter.sheet, fight.rules))
    badges = [
        Badge(one.label, one.hint) for key, one in SHARED_CONDITIONS.items() if key in fighter.conditions
    ]
    return row(TextLabel(fighter.name, ink="text" if fighter.present else "dim"), *badges, None, gauge)
