"""The table on a creation evening: its game, who has a hero, and who is next."""

from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.documents.storage import CREATION_MODE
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
        return self.campaign.characters.readable(one.id for one in self.campaign.party.heroes(system))

    def to_review(self, system: str) -> list[str]:
        heroes = self.heroes(system)
        return [key for key, one in heroes.items() if awaits_review(one, self.campaign.rules.get(system))]

    def waiting(self) -> list[str]:
        """The players, in their turn, who have made no hero since they joined the queue."""
        return [name for name, had in self._queue.items() if self._heroes_of(name) <= set(had)]

    def add_players(self, names: str) -> None:
        """One name, or several with commas between them."""
        queue = {name: self._queue[name] for name in self.waiting()}
        for name in filter(None, map(str.strip, names.split(","))):
            if fold(name) not in map(fold, queue):
                queue[parse(Title, name)] = sorted(self._heroes_of(name))
        self._keep(queue)

    def remove_player(self, name: str) -> None:
        self._keep({one: had for one, had in self._queue.items() if one != name})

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

    def _heroes_of(self, player: str) -> set[str]:
        return {key for key, sheet in self.heroes(self.system).items() if fold(sheet.player) == fold(player)}

    def _keep(self, queue: dict[str, list[str]]) -> None:
        self.campaign.set_preference(f"{_QUEUE}/{self.system}", [list(seat) for seat in queue.items()])

    @property
    def _queue(self) -> dict[str, list[str]]:
        """Each player, with the ids of the heroes that they had before."""
        return dict(self.campaign.preference(f"{_QUEUE}/{self.system}", []))
