"""The end of a fight: the offer to make each player's habit the hero's plan."""

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.habits import with_habits
from desktop_app.core.base.text import tr
from desktop_app.core.fight.rounds import is_decided
from desktop_app.core.sheets.character import Plan
from desktop_app.systems import load_game
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, row
from desktop_app.ui.widgets.rich import unmnemonic

_LONGEST_NAME = 30


class PlanOffers(QWidget):
    """It is hidden if it has nothing to offer."""

    def __init__(self, campaign: Campaign, encounter_id: str) -> None:
        super().__init__()
        encounter = campaign.encounters.get(encounter_id)
        combat, rules = load_game(encounter.system).combat, campaign.rules.get(encounter.system)
        self._sheets = with_habits(campaign.encounters, encounter_id)
        self.ticks: dict[str, QCheckBox] = {}
        was_declined = any(is_decided(one.fight) for one in encounter.confirmations)
        hint = tr("What they mostly declared in their last three fights. Forecasts will play them that way.")
        lines = column(Heading(tr("New plans")), RichLabel(hint, "small", "dim"), spacing=4)
        for key, sheet in self._sheets.items():
            self.ticks[key] = tick = QCheckBox(unmnemonic(sheet.name[:_LONGEST_NAME]))
            words = " · ".join(map(str, combat.plan_words(sheet, rules)))
            tick.setAccessibleDescription(words)
            tick.setChecked(not was_declined)
            lines.addLayout(row(tick, TextLabel(words, ink="dim"), None, spacing=10))
        self.setLayout(lines)
        if not self._sheets:
            self.hide()

    def taken(self) -> dict[str, Plan | None]:
        """By character id."""
        return {key: self._sheets[key].plan for key, tick in self.ticks.items() if tick.isChecked()}
