"""The heroes of one game between fights: their stash, what changes hands, rest and points."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from desktop_app.campaign.characters.sheets import Characters, RosterEntry
from desktop_app.campaign.documents.collection import Entry
from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.house_rules import Rules
from desktop_app.campaign.party.holders import STASH, Holders, Transfer
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, taken
from desktop_app.core.belongings.item_use import after_use
from desktop_app.core.sheets.character import Award, Character
from desktop_app.core.sheets.inventory import Belonging, use_faults
from desktop_app.systems import load_game

_LARGEST_PARTY = 50  # whose sheets are worth reading for a name


class PointsAwarded(NamedTuple):
    system: str
    heroes: tuple[str, ...]  # character ids
    award: Award


class Rested(NamedTuple):
    system: str
    heroes: tuple[str, ...]
    days: int


class FightEnded(NamedTuple):
    system: str
    encounter: str  # its id
    carried: tuple[str, ...]  # the characters whose sheets were brought up to date
    loot: Mapping[str, Goods]  # by who got it: a character's id, or the stash's
    points: PointsAwarded | None


PartyEvent = PointsAwarded | Rested | FightEnded
Listener = Callable[[PartyEvent], None]
"""Called within the transaction, once its steps are saved."""


@dataclass
class PartyEntry(Entry):
    """The party's page in the roster. Its id is the stash's, whose steps are those made on that page."""

    @classmethod
    def of(cls, system: str) -> "PartyEntry":
        return cls(STASH.id_for(system), STASH.word, tr("Overview"), system, False, ())


class Party:
    def __init__(self, documents: Documents, characters: Characters, rules: Rules) -> None:
        self._documents, self._characters, self._rules = documents, characters, rules
        self.holders = Holders(documents)
        self.listeners: list[Listener] = []

    def stash_id(self, system: str) -> str:
        return STASH.id_for(system)

    def stash(self, system: str) -> Goods:
        return self._documents.read(STASH, self.stash_id(system))

    def start_stash(self, system: str, goods: Goods) -> None:
        """What a game's stash holds before any step, which undo therefore leaves."""
        self._documents.create(STASH, [(system, goods)])

    def heroes(self, system: str) -> list[RosterEntry]:
        """In the roster's order, with the dead last."""
        players = (entry for entry in self._characters.listing(system) if entry.role == "player")
        return sorted(players, key=lambda entry: (entry.dead, entry.order))

    def coin_names(self, system: str) -> list[str]:
        return list(dict.fromkeys(name for holder in self._holdings(system) for name in holder.purse))

    def things(self, system: str) -> list[Belonging]:
        return [entry for holder in self._holdings(system) for entry in holder.inventory]

    def edit(self, holder_id: str, path: str, value: object, action: Label) -> None:
        """Change a value of a sheet or of a stash."""
        holder = changed(self.holders.get(holder_id), path, value)
        vocabulary = load_game(self.holders.system(holder_id)).combat.effects.vocabulary
        if faults := list(use_faults(holder.inventory, vocabulary)):
            raise Refusal.of(faults)
        self.holders.save(holder_id, holder, action)

    def move(self, giver: str, taker: str, goods: Goods) -> None:
        """Hand things over, between two sheets or a sheet and the stash. Either side can undo it."""
        if self.holders.system(giver) != self.holders.system(taker):
            raise Refusal(phrase("{name} belongs to another game.", name=self.holders.name(taker)))
        if giver != taker and not goods.is_empty:
            action = phrase("{what} from {giver} to {taker}", what=goods.parts())
            action = action.fill(giver=self.holders.name(giver), taker=self.holders.name(taker))
            self.holders.step(action, {}, [Transfer(giver=giver, taker=taker, goods=goods)])

    def share(self, giver: str, takers: Sequence[str], each: Goods) -> None:
        transfers = [Transfer(giver=giver, taker=key, goods=each) for key in takers if key != giver]
        if transfers and not each.is_empty:
            self.holders.step(phrase("Share out {what} each", what=each.parts()), {}, transfers)

    def use(self, holder_id: str, entry: Belonging, target_id: str, healed: int = 0) -> None:
        """Use one of this entry on a character. `healed` is what its dice came to."""
        holder = self.holders.get(holder_id)
        with placed(self.holders.name(holder_id)):
            taken(holder, Goods.of([changed(entry, "count", 1)]))
        place = next(n for n, one in enumerate(holder.inventory) if one.is_like(entry) and one.count)
        holders = {holder_id: changed(holder, f"inventory.{place}.count", holder.inventory[place].count - 1)}
        target = holders.get(target_id) or self._characters.get(target_id)
        assert isinstance(target, Character)
        full = load_game(target.system).combat.vitality(target, self._rules.get(target.system)).full
        holders[target_id] = after_use(target, entry, healed, full)
        self.holders.step(phrase("Use {item} on {name}", item=entry.name, name=target.name), holders)

    def rest(self, system: str, heroes: Iterable[str], days: int) -> None:
        """One step on each sheet, which undoing on the party's page takes back together."""
        rest, rules = load_game(system).sheets.rest, self._rules.get(system)
        sheets = {key: self._characters.get(key) for key in heroes}
        rested = {key: after for key, sheet in sheets.items() if (after := rest(sheet, rules, days)) != sheet}
        self.step(phrase("Rest for %n day(s)", "", days), rested, Rested(system, tuple(sheets), days))

    def award(
        self,
        system: str,
        heroes: Iterable[str],
        points: int,
        reason: str = "",
        date: datetime.date | None = None,
    ) -> None:
        award = parse(Award, {"date": date or datetime.date.today(), "points": points, "reason": reason})
        sheets = {key: with_award(self._characters.get(key), award) for key in heroes}
        self.step(phrase("Award points"), sheets, PointsAwarded(system, tuple(sheets), award))

    def step(
        self,
        action: Label,
        changed: Mapping[str, Character | Goods],
        event: PartyEvent,
        transfers: Sequence[Transfer] = (),
    ) -> None:
        """A joint step that the stash leads, and that the listeners are told of."""
        stash = self.stash_id(event.system)
        with self._documents.writing():
            holders = {stash: self.stash(event.system), **changed}
            self.holders.step(action, holders, transfers, leader=stash)
            for listener in self.listeners:
                listener(event)

    def _holdings(self, system: str) -> Iterator[Character | Goods]:
        """The stash and the heroes' sheets, but for any that can't be read."""
        for key in (self.stash_id(system), *(entry.id for entry in self.heroes(system)[:_LARGEST_PARTY])):
            with suppress(Refusal):
                yield self.holders.get(key)


def with_award(sheet: Character, award: Award) -> Character:
    with placed(sheet.name):
        return changed(sheet, "awards", [*sheet.awards, award])
