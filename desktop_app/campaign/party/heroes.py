"""The heroes of one game between fights: their stash, what changes hands, rest and points."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from desktop_app.campaign.characters.sheets import CHARACTER, Characters, RosterEntry
from desktop_app.campaign.documents.collection import Entry
from desktop_app.campaign.documents.storage import Documents
from desktop_app.campaign.encounters.fights import Encounters
from desktop_app.campaign.house_rules import Rules
from desktop_app.campaign.library import Library
from desktop_app.campaign.stash import STASH, STASH_NAME, holder_kind, is_stash
from desktop_app.core.base.dates import tonight
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.belongings.goods import Goods, beyond, checked, given, owned, pooled, taken
from desktop_app.core.belongings.item_lines import Reader
from desktop_app.core.belongings.item_use import after_use
from desktop_app.core.catalogue.items import Priced
from desktop_app.core.creation.limits import graduated
from desktop_app.core.sheets.character import Award, Character
from desktop_app.core.sheets.gear import equipped, put_away
from desktop_app.core.sheets.inventory import Belonging, packed
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.systems import load_game

_LARGEST_PARTY = 50  # whose sheets are worth reading for a name


class PointsAwarded(NamedTuple):
    system: str
    heroes: tuple[str, ...]  # character ids
    award: Award
    scene: str = ""  # the page that gave them


class Rested(NamedTuple):
    system: str
    heroes: tuple[str, ...]
    days: int


class Found(NamedTuple):
    system: str
    goods: Goods  # which went to the stash
    scene: str = ""


class FightEnded(NamedTuple):
    system: str
    encounter: str  # its id
    loot: Mapping[str, Goods]  # by who got it: a character's id, or the stash's
    points: PointsAwarded | None


PartyEvent = PointsAwarded | Rested | Found | FightEnded
Listener = Callable[[PartyEvent], None]
"""Called within the transaction, once its steps are saved."""


@dataclass
class PartyEntry(Entry):
    """The party's page in the roster. Its id is the stash's, whose steps are those made on that page."""

    @classmethod
    def of(cls, system: str) -> "PartyEntry":
        return cls(STASH.id_for(system), STASH.word, tr("Overview"), system, False, ())


class Party:
    """A holder is whoever has things and coins: a character, or a game's stash."""

    def __init__(
        self, documents: Documents, characters: Characters, rules: Rules, encounters: Encounters
    ) -> None:
        self._encounters, self._library = encounters, Library(documents, characters)
        self._documents, self._characters, self._rules = documents, characters, rules
        self.listeners: list[Listener] = []

    def holder(self, holder_id: str) -> Character | Goods:
        holder: Character | Goods = self._documents.read(holder_kind(holder_id), holder_id)
        return holder

    def holder_name(self, holder_id: str) -> Label:
        return STASH_NAME if is_stash(holder_id) else self._characters.get(holder_id).name

    def system_of(self, holder_id: str) -> str:
        return self._documents.system(holder_kind(holder_id), holder_id)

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

    def living(self, system: str) -> list[RosterEntry]:
        return [entry for entry in self.heroes(system) if not entry.dead]

    def belongings(self, system: str) -> list[Character | Goods]:
        """The stash and the heroes' sheets, but for any that can't be read."""
        found = []
        for key in (self.stash_id(system), *(entry.id for entry in self.heroes(system)[:_LARGEST_PARTY])):
            with suppress(Refusal):
                found.append(self.holder(key))
        return found

    def edit(self, holder_id: str, path: str, value: object, action: Label) -> None:
        """Change a value of a sheet or of a stash."""
        self.save_all(action, {holder_id: changed(self.holder(holder_id), path, value)})

    def reader(self, system: str, *first: Character | Goods) -> Reader:
        """Reads typed names as those of these holders' things, then of the party's, then of the library's."""
        kinds = (kind.model for kind in load_game(system).library_kinds if issubclass(kind.model, Priced))
        stock = (item for model in kinds for item in self._library.items(model).values())
        return Reader(
            [*first, *self.belongings(system)],
            [item for item in stock if item.is_carried and not item.is_body_part],
        )

    def equip(self, character_id: str, entry: Belonging) -> None:
        """Wield or wear one of this entry of the character's inventory."""
        sheet = self._characters.get(character_id)
        self._without(character_id, Goods.of([entry.times(1)]))
        self._rearm(character_id, _equipped(sheet, entry), phrase("Equip {item}", item=entry.label))

    def put_away(self, character_id: str, path: str) -> None:
        """Move to the inventory the gear that the character uses at this path, such as "weapons.0"."""
        sheet = self._characters.get(character_id)
        entry = packed(held_at(sheet, path))
        self._check_unspent(character_id, sheet, Goods.of([entry]))
        action = phrase("Put away {item}", item=entry.label)
        self._rearm(character_id, put_away(sheet, path), action)

    def _rearm(self, character_id: str, sheet: Character, action: Label) -> None:
        with self._documents.writing(action):
            self.save_all(action, {character_id: sheet})
            self._encounters.refresh_fighters(character_id)

    def hand_over(self, giver: str, path: str, taker: str, *, equip: bool = False) -> None:
        """Give the gear that a character uses at this path."""
        goods = Goods.of([packed(held_at(self._characters.get(giver), path))])
        with self._documents.writing(self._move_name(giver, taker, goods)):
            self.put_away(giver, path)
            self.move(giver, taker, goods, equip=equip)

    def move(self, giver: str, taker: str, goods: Goods, *, equip: bool = False) -> None:
        """Hand things over, between sheets or the stash. With `equip`, the taker uses them."""
        with self._documents.writing(action := self._move_name(giver, taker, goods)):
            self._hand_out(action, giver, [taker], goods)
            for entry in goods.inventory if equip else ():
                self.equip(taker, entry)

    def _move_name(self, giver: str, taker: str, goods: Goods) -> Label:
        action = phrase("{what} from {giver} to {taker}", what=goods.parts())
        return action.fill(giver=self.holder_name(giver), taker=self.holder_name(taker))

    def share(self, giver: str, takers: Sequence[str], each: Goods) -> None:
        self._hand_out(phrase("Share out {what} each", what=each.parts()), giver, takers, each)

    def _hand_out(self, action: Label, giver: str, takers: Sequence[str], each: Goods) -> None:
        gains = {key: each for key in takers if key != giver}
        for key in gains:
            if self.system_of(giver) != self.system_of(key):
                raise Refusal(phrase("{name} belongs to another game.", name=self.holder_name(key)))
        if gains and not each.is_empty:
            self.save_all(action, {giver: self._without(giver, pooled(gains.values()))}, gains)

    def _without(self, holder_id: str, goods: Goods) -> Character | Goods:
        """Refused if the holder lacks these, or has used them in a fight that was not carried back."""
        holder = self.holder(holder_id)
        with placed(self.holder_name(holder_id)):
            after = taken(holder, goods)
        if isinstance(holder, Character):
            self._check_unspent(holder_id, holder, goods)
        return after

    def _check_unspent(self, character_id: str, sheet: Character, goods: Goods) -> None:
        for name, left in self._encounters.after_open_fights(character_id, sheet):
            if beyond(Goods.of(goods.inventory), owned(left)).inventory:
                message = phrase("Carry back “{fight}” first: some of this was used or lost there.")
                raise Refusal(message.fill(fight=name))

    def use(self, holder_id: str, entry: Belonging, target_id: str, healed: int = 0) -> None:
        """Use one of this entry on a character. `healed` is what its dice came to."""
        holder = self.holder(holder_id)
        self._without(holder_id, Goods.of([changed(entry, "count", 1)]))
        place = next(n for n, one in enumerate(holder.inventory) if one.is_like(entry) and one.count)
        holders = {holder_id: changed(holder, f"inventory.{place}.count", holder.inventory[place].count - 1)}
        target = holders.get(target_id) or self._characters.get(target_id)
        assert isinstance(target, Character)
        full = load_game(target.system).combat.vitality(target, self._rules.get(target.system)).full
        holders[target_id] = after_use(target, entry, healed, full)
        self.save_all(phrase("Use {item} on {name}", item=entry.label, name=target.name), holders)

    def rest(self, system: str, heroes: Iterable[str], days: int) -> None:
        rest, rules = load_game(system).sheets.rest, self._rules.get(system)
        sheets = {key: self._characters.get(key) for key in heroes}
        rested = {key: after for key, sheet in sheets.items() if (after := rest(sheet, rules, days)) != sheet}
        self._save_and_tell(
            phrase("Rest for %n day(s)", "", days), rested, Rested(system, tuple(sheets), days)
        )

    def award(
        self,
        system: str,
        heroes: Iterable[str],
        points: int,
        reason: str = "",
        date: datetime.date | None = None,
        scene: str = "",
    ) -> None:
        award = parse(Award, {"date": date or tonight(), "points": points, "reason": reason})
        sheets = {key: with_award(self.graduated(self._characters.get(key)), award) for key in heroes}
        event = PointsAwarded(system, tuple(sheets), award, scene)
        self._save_and_tell(phrase("Award points"), sheets, event)

    def find(self, system: str, goods: Goods, scene: str = "") -> None:
        """Add to the stash what the party gains outside a fight."""
        if not goods.is_empty:
            with self._documents.writing():
                action = phrase("Receive {what}", what=goods.parts())
                self.save_all(action, {}, {self.stash_id(system): goods})
                self.tell(Found(system, goods, scene))

    def graduated(self, sheet: Character) -> Character:
        """The sheet of a hero who has fought or earned points, and whom the limits no longer hold."""
        return graduated(load_game(sheet.system), sheet, self._rules.get(sheet.system))

    def save_all(
        self,
        action: Label,
        holders: Mapping[str, Character | Goods],
        gains: Mapping[str, Goods] | None = None,
    ) -> None:
        """Save these sheets and stashes as one step, and give the `gains` to them or to others."""
        holders = dict(holders)
        for key, goods in (gains or {}).items():
            with placed(self.holder_name(key)):
                holders[key] = given(holders.get(key) or self.holder(key), goods)
        with self._documents.writing():
            for key, holder in holders.items():
                if isinstance(holder, Goods):
                    self._documents.save(STASH, key, checked(holder, load_game(self.system_of(key))), action)
                else:
                    self._documents.save(CHARACTER, key, holder, action)

    def tell(self, event: PartyEvent) -> None:
        for listener in self.listeners:
            listener(event)

    def _save_and_tell(self, action: Label, sheets: Mapping[str, Character], event: PartyEvent) -> None:
        with self._documents.writing():
            self.save_all(action, sheets)
            if not sheets:  # A rest that heals nobody is in the journal, so the party's page can undo it.
                stash = self.stash(event.system)
                self._documents.save(STASH, self.stash_id(event.system), stash, action, always=True)
            self.tell(event)


def _equipped(sheet: Character, entry: Belonging) -> Character:
    return equipped(
        sheet, next(n for n, one in enumerate(sheet.inventory) if one.is_like(entry) and one.count)
    )


def with_award(sheet: Character, award: Award) -> Character:
    with placed(sheet.name):
        return changed(sheet, "awards", [*sheet.awards, award])
