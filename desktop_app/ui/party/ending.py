"""The end of a fight, on one page: what goes back to the sheets, the points, and the loot."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.record import Encounter
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forms.fields import Number
from desktop_app.systems import load_game
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.party.casualties import Casualties
from desktop_app.ui.party.loot import Loot
from desktop_app.ui.party.plan_offers import PlanOffers
from desktop_app.ui.widgets.focus import ENTER_KEYS, chain_focus
from desktop_app.ui.widgets.folding import FoldingRow, UpDownPane, least_width
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import column, flowing, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.topics import set_game

_LONGEST_NAME = 30


class EndingDialog(SavingDialog):
    """A fight's summary, which the GM confirms to carry it back. Show it with `open`."""

    def __init__(self, parent: QWidget, campaign: Campaign, encounter_id: str) -> None:
        encounter = campaign.encounters.get(encounter_id)
        super().__init__(parent.window(), tr("End of {encounter}", encounter=encounter.name), 1040, 640)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_game(self, encounter.system)
        self._campaign, self._id, self._owner = campaign, encounter_id, parent.window()
        self._encounter = encounter
        fight, combat = encounter.play.fight, load_game(encounter.system).combat
        self.casualties = Casualties(combat, encounter, campaign.endings.obstacles(encounter_id))

        sheets = campaign.encounters.sheets(fight)
        heroes = {
            one.character: one for one in fight.fighters.values() if one.hero and one.character in sheets
        }
        self.earners = {key: QCheckBox(unmnemonic(one.name[:_LONGEST_NAME])) for key, one in heroes.items()}
        earners = flowing(*self.earners.values(), spacing=10)
        for key, tick in self.earners.items():
            tick.setChecked(key in encounter.points_given or not _is_left_out(encounter, heroes[key]))
            tick.toggled.connect(self._refresh)
        # A party that lost, or that is still fighting, has won nothing unless the GM says so.
        had, won = max(encounter.points_given.values(), default=0), encounter.is_won
        points = had if encounter.was_won or not won else max(had, encounter.rewards.points)
        self.points = NumberEditor(Number("points", phrase("Points each"), points, 0, limits.FIGURE))
        takers = {key: one.name for key, one in heroes.items()}
        self.loot = Loot(campaign, encounter.system, takers, campaign.endings.loot(encounter_id), taken=won)
        self.loot.offer_gear(campaign.endings.gear(encounter_id).inventory)
        notes = [encounter.rewards.text.strip(), *campaign.endings.described_spoils(encounter_id)]
        self.notes = RichLabel("\n".join(filter(None, notes)), ink="dim")
        given = tr("of which %n already given", "", had) if had else ""
        self.plans = PlanOffers(campaign, encounter_id)
        rewards = column(
            Heading(tr("Who shares")),
            holding(earners),
            row(TextLabel(tr("Points each")), self.points, TextLabel(given, ink="dim"), None, spacing=10),
            self.loot,
            self.notes,
            self.plans,
            None,
            spacing=8,
        )
        right = UpDownPane(holding(rewards))
        left = UpDownPane(self.casualties)
        panes = FoldingRow(left, right, wants=least_width)
        panes.box.setStretch(0, 1)
        panes.box.setStretch(1, 1)

        verdict = rounds.verdict(fight) if encounter.state == "finished" else phrase("The fight is not over.")
        played = combat.rounds.counted(fight.round - (not fight.begun))
        self.body.addLayout(
            column(
                RichLabel(verdict, "name"), TextLabel(f"{encounter.name} · {played}", ink="dim"), spacing=0
            )
        )
        self.body.addWidget(panes, 1)
        self.carry = self.offer(tr("Carry back to the sheets"), tr("Not now"))
        self.carry.setToolTip(tooltip(tr("Ctrl+Enter")))
        self._refresh()
        chain_focus(self)
        left.area.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Space play the fight: one press too many must not write to the sheets unseen."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.carry.click()

    def accept(self) -> None:
        self.loot.adder.submit()
        if self.loot.adder.box.text().strip():
            return  # It was refused, and has said why.
        super().accept()

    def save(self) -> None:
        campaign, seen = self._campaign, self._encounter
        if campaign.encounters.get(self._id) != seen:
            raise Refusal(phrase("The fight has changed since this was opened. Open the summary again."))
        ending = Ending(
            self.casualties.carried(),
            self.points.field.value,
            self._sharers(),
            self.loot.shares(),
            self.plans.taken(),
        )
        before = campaign.encounters.sheets(seen.play.fight)
        campaign.endings.conclude(self._id, ending)
        changed = sum(campaign.characters.get(key) != sheet for key, sheet in before.items())
        undo = undo_offer(self._owner, campaign)
        notify(self._owner, phrase("%n sheet(s) brought up to date.", "", changed), undo)

    def _sharers(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self.earners.items() if tick.isChecked())

    def _refresh(self) -> None:
        self.loot.share_among(self._sharers())


def _is_left_out(encounter: Encounter, hero: Fighter) -> bool:
    """Whether the hero is dead, or was alive and got no share when points were last given."""
    then = encounter.confirmations[-1].fight.fighters.get(hero.id) if encounter.points_given else None
    return DEAD in hero.conditions or (then is not None and DEAD not in then.conditions)
