"""An encounter at a glance, before its own window is opened."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from desktop_app.campaign import Encounter, EncounterEntry
from desktop_app.core.fight.conditions import SHARED_CONDITIONS
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.game import Game
from desktop_app.core.text import tr
from desktop_app.systems import load_game
from desktop_app.ui.roster.model import status_of
from desktop_app.ui.shell.menus import Menus
from desktop_app.ui.widgets.buttons import action_button, button
from desktop_app.ui.widgets.empty import EmptyState, IconView
from desktop_app.ui.widgets.gauge import WoundGauge
from desktop_app.ui.widgets.labels import Badge, TextLabel
from desktop_app.ui.widgets.panes import GAP, Pane, column, holding, row, scrolling
from desktop_app.ui.widgets.rich import unmnemonic

_SIDES_ACROSS = 2


class EncounterPage(QWidget):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self._shown: object = None
        self.name, self.state = TextLabel("", "name"), TextLabel(ink="dim")
        self.play = button("", menus.open.trigger, kind="primary")
        titles = column(self.name, self.state, spacing=0)
        head = Pane()
        head.body.addLayout(
            row(IconView("swords", 52, "accent"), titles, None, self.play, spacing=18, margin=6)
        )
        self._sides = scrolling(QWidget())
        others = map(action_button, (menus.duplicate, menus.play_again, menus.delete))
        self.setLayout(column(head, self._sides, row(*others, None), spacing=GAP))

    def show_encounter(self, entry: EncounterEntry, encounter: Encounter) -> None:
        game, fight = load_game(entry.system), encounter.play.fight
        at = str(game.combat.round_name.fill(number=fight.round)) if entry.state == "running" else ""
        verbs = {
            "prepared": tr("Open the encounter"),
            "running": tr("Resume the fight"),
            "finished": tr("See the fight"),
        }
        self.name.setText(encounter.name)
        self.state.setText(" · ".join(filter(None, (game.title, str(status_of(entry).label), at))))
        self.play.setText(unmnemonic(verbs[encounter.state]))
        # This page stays behind the fight's window, and must not slow each die that is typed there.
        shown = [
            (one.name, one.side, one.sheet, one.wounds, one.conditions) for one in fight.fighters.values()
        ]
        if shown != self._shown:
            self._shown = shown
            self._sides.setWidget(_sides(game, fight))


def _sides(game: Game, fight: Fight) -> QWidget:
    if not fight.fighters:
        content: QWidget = EmptyState(
            "users", tr("Nobody is here yet"), tr("Open the encounter to add fighters.")
        )
    else:
        panes: dict[str, Pane] = {}
        for fighter in fight.fighters.values():
            if fighter.side not in panes:
                panes[fighter.side] = Pane(fighter.side)
            panes[fighter.side].body.addLayout(_line(game, fight, fighter))
        grid = QGridLayout()
        grid.setSpacing(GAP)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, pane in enumerate(panes.values()):
            pane.body.addStretch(1)
            grid.addWidget(pane, *divmod(place, _SIDES_ACROSS))
            grid.setColumnStretch(place % _SIDES_ACROSS, 1)
        content = holding(grid)
    content.setProperty("scrolled", True)
    return content


def _line(game: Game, fight: Fight, fighter: Fighter) -> QHBoxLayout:
    gauge = WoundGauge()
    gauge.show_wounds(fighter.wounds, game.combat.vitality(fighter.sheet, fight.rules))
    badges = [
        Badge(one.label, one.hint) for key, one in SHARED_CONDITIONS.items() if key in fighter.conditions
    ]
    return row(
        TextLabel(fighter.name, ink="text" if fighter.present else "dim"), *badges, None, gauge, margin=4
    )
