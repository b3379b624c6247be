"""The end of a fight, on one page: what goes back to the sheets, the points, and the loot."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_app.campaign import Campaign, Steps
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.belongings.goods import Goods, pooled
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.forms.fields import Number
from desktop_app.systems import load_game
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.party.casualties import Casualties
from desktop_app.ui.party.loot import Loot
from desktop_app.ui.widgets.flow import FlowLayout
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.folding import FoldingRow, UpDownPane, least_width
from desktop_app.ui.widgets.keys import ENTER_KEYS
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import column, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.topics import set_game

_LONGEST_NAME = 30


class EndingDialog(SavingDialog):
    """Show it with `open`."""

    def __init__(self, parent: QWidget, campaign: Campaign, encounter_id: str) -> None:
        encounter = campaign.encounters.get(encounter_id)
        spoils = campaign.endings.spoils(encounter_id)
        found = pooled([Goods.of(encounter.rewards.items, encounter.rewards.purse), *spoils.values()])
        super().__init__(parent.window(), tr("End of {encounter}", encounter=encounter.name), 1040, 640)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_game(self, encounter.system)
        self._campaign, self._id, self._owner = campaign, encounter_id, parent.window()
        self._system, self._is_rewarded = encounter.system, campaign.endings.is_rewarded(encounter_id)
        fight, combat = encounter.play.fight, load_game(encounter.system).combat
        self.casualties = Casualties(combat, fight, campaign.endings.obstacles(encounter_id))
        self.casualties.changed.connect(self._refresh)

        sheets = campaign.encounters.sheets(fight)
        heroes = {
            one.character: one for one in fight.fighters.values() if one.hero and one.character in sheets
        }
        self.earners = {key: QCheckBox(unmnemonic(one.name[:_LONGEST_NAME])) for key, one in heroes.items()}
        earners = FlowLayout(10)
        for key, tick in self.earners.items():
            tick.setChecked(DEAD not in heroes[key].conditions)
            tick.toggled.connect(self._refresh)
            earners.addWidget(tick)
        # A party that lost, or that is still fighting, has won nothing unless the GM says so.
        standing = rounds.standing_sides(fight)
        won = encounter.state == "finished" and any(one.side in standing for one in heroes.values())
        points = encounter.rewards.points if won else 0
        self.points = NumberEditor(Number("points", phrase("Points each"), points, 0, limits.FIGURE))
        takers = {key: one.name for key, one in heroes.items()}
        self.loot = Loot(campaign, encounter.system, takers, found, taken=won)
        self.loot.offer_gear(campaign.endings.gear(encounter_id))
        notes = [encounter.rewards.text.strip(), *campaign.endings.described_spoils(encounter_id)]
        self.notes = RichLabel("\n".join(filter(None, notes)), ink="dim")
        rewards = column(
            Heading(tr("Who shares")),
            holding(earners),
            row(TextLabel(tr("Points each")), self.points, None, spacing=10),
            self.loot,
            self.notes,
            None,
            spacing=8,
        )
        self._rewards = holding(rewards)
        done = RichLabel(tr("The points and the loot of this fight are already handed out."), ink="dim")
        right = UpDownPane(holding(column(done, self._rewards)))
        done.setAlignment(Qt.AlignmentFlag.AlignCenter)
        (self._rewards if self._is_rewarded else done).hide()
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
        ending = Ending(self.casualties.carried())
        if not self._is_rewarded:
            ending.points, ending.earners = self.points.field.value, self._sharers()
            ending.loot = self.loot.shares()
        self._campaign.endings.conclude(self._id, ending)
        changed = {*(ending.earners if ending.points else ()), *ending.loot}
        changed |= set(self.casualties.characters(ending.carried))
        stash = self._campaign.party.stash_id(self._system)
        changed.discard(stash)
        undo = partial(_take_back, self._owner, self._campaign, stash, self._campaign.steps(stash))
        notify(self._owner, phrase("%n sheet(s) brought up to date.", "", len(changed)), (tr("Undo"), undo))

    def _sharers(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self.earners.items() if tick.isChecked())

    def _refresh(self) -> None:
        self.loot.share_among(self._sharers())
        self.carry.setEnabled(not self._is_rewarded or bool(self.casualties.carried()))


def _take_back(window: QWidget, campaign: Campaign, stash: str, steps: Steps) -> None:
    """Unless the stash has taken another step since."""
    with refusals_shown(window):
        if campaign.steps(stash) != steps:
            raise Refusal(phrase("The party has changed since. Undo it from the party's page."))
        notify(window, phrase("Undone: {step}", step=campaign.undo(stash)))
