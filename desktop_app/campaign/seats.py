"""The table on a creation evening: its game, who has a hero, and who is next."""

from contextlib import suppress
from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import fold
from desktop_app.core.base.validation import Title, parse
from desktop_app.core.creation.handing_in import awaits_review
from desktop_app.core.creation.limits import seasoned
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game

_GAME, _QUEUE = "table_game", "table_queue"


class Seats(NamedTuple):
    campaign: Campaign

    @property
    def system(self) -> str:
        games, chosen = self.campaign.games, self.campaign.preference(_GAME)
        return str(chosen) if chosen in games else games[0]

    def choose_game(self, system: str) -> None:
        self.campaign.set_preference(_GAME, system)

    def heroes(self, system: str) -> dict[str, Character]:
        """Those that can be read, oldest first, by id."""
        found = {}
        for entry in self.campaign.party.heroes(system):
            with suppress(Refusal):
                found[entry.id] = self.campaign.characters.get(entry.id)
        return found

    def to_review(self, system: str) -> list[str]:
        heroes = self.heroes(system)
        return [key for key, one in heroes.items() if awaits_review(one, self.campaign.rules.get(system))]

    def waiting(self) -> list[str]:
        """The players who have no living hero yet, in their turn."""
        served = {fold(sheet.player) for sheet in self.heroes(self.system).values() if not sheet.dead}
        return [name for name in self._queue if fold(name) not in served]

    def add_players(self, names: str) -> None:
        """One name, or several with commas between them."""
        queue = {fold(name): name for name in self._queue}
        for name in filter(None, map(str.strip, names.split(","))):
            queue.setdefault(fold(name), parse(Title, name))
        self.campaign.set_preference(_QUEUE, list(queue.values()))

    def remove_player(self, name: str) -> None:
        self.campaign.set_preference(_QUEUE, [one for one in self._queue if one != name])

    def adopt_limits(self) -> None:
        """For the heroes to come: those who were there before are approved as they are."""
        campaign, system, mode = self.campaign, self.system, self.campaign.creation_mode
        game, before = load_game(system), campaign.rules.get(system)
        with campaign.transaction():
            campaign.set_preference(CREATION_MODE, False)  # It is the GM's doing, and no player undoes it.
            campaign.adopt_limits(system)
            for key, sheet in self.heroes(system).items():
                if sheet.review is None:
                    left, rules = points_left(game, sheet, before), campaign.rules.get(system)
                    campaign.characters.replace(
                        key, seasoned(game, sheet, rules, left.score.value if left else 0)
                    )
            campaign.set_preference(CREATION_MODE, mode)

    @property
    def _queue(self) -> list[str]:
        return list(self.campaign.preference(_QUEUE, []))
