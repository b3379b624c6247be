"""An encounter as it is stored, and as the roster lists it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from desktop_app.campaign.documents.collection import Entry, Status
from desktop_app.campaign.documents.storage import Amending, DocumentKind
from desktop_app.core.base.text import phrase
from desktop_app.core.belongings.goods import Goods, Rewards
from desktop_app.core.dice.table import Key
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import DEAD, FALLEN, SURRENDERED
from desktop_app.core.fight.ground import moves_at_the_end
from desktop_app.core.fight.state import Fight, Fighter, Moved
from desktop_app.core.play.state import Answer, Play
from desktop_app.core.sheets.character import Character

State = Literal["prepared", "running", "finished"]
_Answers = Mapping[tuple[int, Key], Answer]
# Checking these would build their schemas as the app starts.
_NO_REWARDS, _NO_GOODS = Rewards.model_construct(), Goods.model_construct()
STATUSES = {
    "prepared": Status(phrase("ready", "encounter")),
    "running": Status(phrase("under way"), "accent"),
    "finished": Status(phrase("over", "encounter"), "dim"),
}
_PENDING = Status(phrase("to carry back"), "alert")


class Carried(NamedTuple):
    """How one fighter goes back to its sheet. What it used always does."""

    wounds: bool = True  # with death, conditions and what the game adds
    values: Mapping[str, Any] | None = None  # of the game's `aftermath_form`
    conditions: frozenset[str] = frozenset()  # by name, those that last


class Confirmation(NamedTuple):
    """A fight as it stood when the GM carried it back."""

    fight: Fight
    carried: Mapping[str, Carried]  # by fighter id


class Encounter(NamedTuple):
    name: str
    system: str
    play: Play
    run: str  # tells this playing of it from any other
    notes: str = ""  # the GM's own
    read_aloud: str = ""
    rewards: Rewards = _NO_REWARDS
    ended: str = ""  # the evening on which it last finished, as an ISO date
    # What this playing has given back, so that nothing is given twice.
    confirmations: tuple[Confirmation, ...] = ()  # oldest first
    points_given: Mapping[str, int] = MappingProxyType({})  # by character id
    looted: Goods = _NO_GOODS  # handed out or left behind for good, of what the rewards and foes still show
    robbed: Mapping[str, Goods] = MappingProxyType({})  # by fighter id, coins taken and still on its sheet
    searched: tuple[str, ...] = ()  # fighter ids: their gear is not offered again
    first_sheets: Mapping[str, Character] = MappingProxyType({})  # by fighter id, those since refreshed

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

    @property
    def is_won(self) -> bool:
        return self.state == "finished" and _heroes_won(self.play.fight)

    @property
    def was_won(self) -> bool:
        """Whether it was a victory when it was last carried back."""
        return bool(self.confirmations) and _heroes_won(self.confirmations[-1].fight)

    @property
    def has_more_to_confirm(self) -> bool:
        """Whether it was carried back, and has changed since in a way that the sheets should know."""
        return bool(self.confirmations) and self._result(self.play.fight) != self._result(
            self.confirmations[-1].fight
        )

    def played_afresh(self, play: Play, run: str) -> "Encounter":
        """Another playing of it, which has given nothing back."""
        return Encounter(self.name, self.system, play, run, self.notes, self.read_aloud, self.rewards)

    def sheet_at_entry(self, fighter: Fighter) -> Character:
        """The sheet with which the fighter came into the fight."""
        return self.first_sheets.get(fighter.id, fighter.sheet)

    def last_carried(self, fighter_id: str, *, wounds: bool = True) -> Confirmation | None:
        """The last time that its wounds went back to its sheet, or else at least what it had used."""
        now = self.play.fight.fighters.get(fighter_id)
        found: list[Confirmation] = [
            one
            for one in self.confirmations
            if fighter_id in one.carried and (one.carried[fighter_id].wounds or not wounds)
            if not now or one.fight.fighters[fighter_id].character == now.character  # It may since be kept.
        ]
        return found[-1] if found else None

    def taken_off(self, fighter_id: str) -> Counter[str]:
        """What the fighter used that has already come off its sheet."""
        last = self.last_carried(fighter_id, wounds=False)
        return Counter(last.fight.fighters[fighter_id].used if last else ())

    def still_to_take_off(self, fighter: Fighter) -> Counter[str]:
        """A count is below 0 if a correction has cancelled a use that was carried back."""
        used = Counter(fighter.used)
        used.subtract(self.taken_off(fighter.id))
        return used

    def moved_back(self, fighter_id: str) -> tuple[Moved, ...]:
        """What the fighter picked up or lost that its sheet already shows."""
        last = self.last_carried(fighter_id, wounds=False)
        return moves_at_the_end(last.fight.fighters[fighter_id]) if last else ()

    def with_confirmation(self, new: Confirmation) -> "Encounter":
        """An older one is kept only while it is the last for some fighter."""
        full = self._replace(confirmations=(*self.confirmations, new))
        fighters = {key for one in full.confirmations for key in one.carried}
        needed = [new, *(full.last_carried(key, wounds=way) for key in fighters for way in (True, False))]
        kept = (one for one in full.confirmations if any(one is other for other in needed))
        return self._replace(confirmations=tuple(kept))

    def _result(self, fight: Fight) -> object:
        carried = {key for one in self.confirmations for key in one.carried}
        states = {
            key: (one.wounds, DEAD in one.conditions, one.effects, one.used, one.moved, one.status)
            for key, one in fight.fighters.items()
            if one.hero or key in carried
        }
        return states, [foe.id for foe in beaten(fight)], rounds.is_decided(fight)


def _heroes_won(fight: Fight) -> bool:
    standing = rounds.standing_sides(fight) if rounds.is_decided(fight) else ()
    return any(one.hero and one.side in standing for one in fight.fighters.values())


def beaten(fight: Fight) -> list[Fighter]:
    """Those who fell or surrendered, on the sides that have no hero."""
    fighters = fight.fighters.values()
    allies = {fighter.side for fighter in fighters if fighter.hero}
    return [one for one in fighters if one.side not in allies and one.conditions & (FALLEN | {SURRENDERED})]


@dataclass
class EncounterEntry(Entry):
    state: State
    round: int
    fighters: int
    changed: datetime
    heroes: tuple[str, ...] = ()  # character ids
    pending: bool = False  # finished, with something to carry back to the sheets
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
        progress["pending"] = bool(heroes) and (not encounter.confirmations or encounter.has_more_to_confirm)
    return {"name": encounter.name, **progress, "heroes": heroes, "run": encounter.run}


def _new_answers(before: Encounter, after: Encounter) -> _Answers | None:
    """The answers given or corrected, if nothing else has changed, as with most typed dice."""
    old, new = before.play.answers, after.play.answers
    if old.keys() - new.keys() or after._replace(play=after.play._replace(answers=old)) != before:
        return None
    return {place: answer for place, answer in new.items() if answer != old.get(place)}


def _with_answers(encounter: Encounter, answers: _Answers) -> Encounter:
    return encounter._replace(play=encounter.play._replace(answers={**encounter.play.answers, **answers}))


ENCOUNTER = DocumentKind(
    "encounter",
    Encounter,
    _heading,
    amending=Amending(_Answers, _new_answers, _with_answers),
    notes=("notes", "read_aloud"),
)
