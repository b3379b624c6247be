"""The encounter that the page shows, as its parts read and change it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Encounter
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.squads import SquadEditor
from desktop_app.core.game import Game
from desktop_app.systems import load_game
from desktop_app.ui.forms.saving import refuse_edit


@dataclass
class OpenEncounter:
    campaign: Campaign
    page: QWidget
    id: str = ""

    @property
    def encounter(self) -> Encounter:
        return self.campaign.encounters.get(self.id)

    @property
    def fight(self) -> Fight:
        return self.encounter.play.fight

    @property
    def game(self) -> Game:
        return load_game(self.encounter.system)

    def save(self, operation: Callable[..., object], *arguments: object) -> bool:
        """Call one of the campaign's operations on this encounter. False if it is refused, which is shown."""
        try:
            operation(self.id, *arguments)
        except Refusal as refusal:
            refuse_edit(self.page, refusal)
            return False
        return True

    def edit(self, action: Label, change: Callable[[SquadEditor], object], merge: str = "") -> bool:
        """Change the squads, as one undo step."""

        def operation(encounter_id: str) -> None:
            with self.campaign.preparing.squads(encounter_id, action, merge) as editor:
                change(editor)

        return self.save(operation)
