"""An encounter as it is stored, and as the roster lists it."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Literal, NamedTuple

from desktop_app.campaign.documents.collection import Entry, Status
from desktop_app.campaign.documents.storage import Kind
from desktop_app.core.base.text import phrase
from desktop_app.core.belongings.rewards import Rewards
from desktop_app.core.fight import rounds
from desktop_app.core.play.state import Play

State = Literal["prepared", "running", "finished"]
_NO_REWARDS = Rewards.model_construct()  # Checking it would build its schema as the app starts.
STATUSES = {
    "prepared": Status(phrase("ready", "encounter")),
    "running": Status(phrase("under way"), "accent"),
    "finished": Status(phrase("over", "encounter"), "dim"),
}
_PENDING = Status(phrase("to carry back"), "alert")


class Encounter(NamedTuple):
    name: str
    system: str
    play: Play
    run: str  # tells this playing of it from any other, on the sheets that it was carried back to
    notes: str = ""  # the GM's own
    read_aloud: str = ""
    rewards: Rewards = _NO_REWARDS
    ended: str = ""  # the evening on which it last finished, as an ISO date

    @property
    def state(self) -> State:
        if self.play.start is None:
            return "prepared"
        return "finished" if rounds.is_decided(self.play.fight) else "running"

    @property
    def round(self) -> int:
        """The one in play, or the last one played."""
        fight = self.play.fight
        return fight.round - (self.state == "finished" and not fight.begun)


@dataclass
class EncounterEntry(Entry):
    state: State
    round: int
    fighters: int
    changed: datetime
    heroes: tuple[str, ...] = ()  # character ids
    pending: bool = False  # finished, and not carried back to the sheets
    ended: date | None = None  # if it is finished
    winner: str = ""  # a side

    @property
    def status(self) -> Status:
        return _PENDING if self.pending else STATUSES[self.state]

    @cached_property
    def order(self) -> list[str | int]:
        return [self.state == "finished"]


def _heading(encounter: Encounter) -> dict[str, object]:
    fighters = len(encounter.play.fight.everyone())
    heroes = [one.character for one in encounter.play.fight.fighters.values() if one.hero and one.character]
    progress: dict[str, object] = {"state": encounter.state, "round": encounter.round, "fighters": fighters}
    if encounter.state == "finished":
        sides = rounds.standing_sides(encounter.play.fight)
        progress |= {"ended": encounter.ended, "winner": sides[0] if len(sides) == 1 else ""}
    return {"name": encounter.name, **progress, "heroes": heroes, "run": encounter.run}


ENCOUNTER = Kind("encounter", Encounter, _heading)
