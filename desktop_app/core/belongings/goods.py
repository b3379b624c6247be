"""Things and coins together: a stash, what changes hands, and an encounter's loot and rewards."""

from collections.abc import Iterable, Mapping
from typing import Self, TypeVar

from pydantic import Field

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, replaced
from desktop_app.core.base.text import Label, fold, number, phrase, with_count
from desktop_app.core.base.validation import Count, Model, Prose, parse
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.core.sheets.inventory import (
    Belonging,
    Inventory,
    Purse,
    packed,
    use_faults,
    with_added,
    with_gear_checked,
)

BELONGINGS = phrase("Belongings")


class Goods(Model):
    inventory: Inventory = ()
    purse: Purse = Field(default_factory=dict)

    @classmethod
    def of(cls, inventory: Iterable[Belonging] = (), purse: Mapping[str, int] | None = None) -> Self:
        """Goods from these things and coins, leaving out any whose count is 0."""
        coins = {name: amount for name, amount in (purse or {}).items() if amount}
        return parse(cls, {"inventory": [entry for entry in inventory if entry.count], "purse": coins})

    @property
    def is_empty(self) -> bool:
        return not (self.inventory or self.purse)

    def parts(self) -> tuple[Label, ...]:
        """Such as "Antidote × 2" and "34 silver"."""
        return (*map(entry_label, self.inventory), *coin_labels(self.purse))


Holder = TypeVar("Holder", bound=Goods | Character)


def entry_label(entry: Belonging) -> Label:
    return with_count(entry.label, entry.count)


def coin_labels(purse: Mapping[str, int]) -> list[str]:
    return [f"{number(amount)} {name}" for name, amount in purse.items() if amount]


def given(holder: Holder, goods: Goods) -> Holder:
    """The holder with these too. Coins whose names differ only by case or accents are counted together."""
    purse = dict(holder.purse)
    for name, amount in goods.purse.items():
        known = _coin_name(purse, name)
        purse[known] = purse.get(known, 0) + amount
    return with_goods(holder, with_added(holder.inventory, goods.inventory), purse)


def taken(holder: Holder, goods: Goods) -> Holder:
    """The holder without these, and without the entries that this empties. Refused if any is lacking."""
    entries, purse = list(holder.inventory), dict(holder.purse)
    for wanted in goods.inventory:
        left, kept = wanted.count, []
        for entry in entries:
            share = min(left, entry.count) if entry.is_like(wanted) else 0
            left -= share
            if entry.count > share or not share:
                kept.append(changed(entry, "count", entry.count - share) if share else entry)
        if left:
            raise _lacking(entry_label(wanted))
        entries = kept
    for name, amount in goods.purse.items():
        left = amount
        for known in sorted((one for one in purse if fold(one) == fold(name)), key=name.__ne__):
            share = min(left, purse[known])
            purse[known] -= share
            left -= share
            if share and not purse[known]:
                del purse[known]
        if left:
            raise _lacking(*coin_labels({name: amount}))
    return with_goods(holder, entries, purse)


def in_use(sheet: Character) -> Goods:
    """What it wields and wears."""
    return Goods.of(with_added((), map(packed, gear_in_use(sheet).values())))


def owned(sheet: Character) -> Goods:
    """Its gear in use and its inventory. Unchecked, since together they may be too long a list."""
    return Goods.model_construct(inventory=(*in_use(sheet).inventory, *sheet.inventory), purse=sheet.purse)


def checked(goods: Goods, game: Game) -> Goods:
    """The goods with their gear spelled out. Refused if they have keys or scores of another game."""
    if faults := list(use_faults(goods.inventory, game.combat.effects.vocabulary)):
        raise Refusal.of(faults)
    return with_goods(goods, with_gear_checked(goods.inventory, game.sheets.model.gear_models()), goods.purse)


def pooled(lots: Iterable[Goods]) -> Goods:
    pool = Goods()
    for lot in lots:
        pool = given(pool, lot)
    return pool


def in_common(goods: Goods, holder: Goods | Character) -> Goods:
    """As much of these as the holder has."""
    entries = [
        changed(
            entry, "count", min(entry.count, sum(one.count for one in holder.inventory if one.is_like(entry)))
        )
        for entry in with_added((), goods.inventory)
    ]
    coins = {
        name: min(n, holder.purse.get(_coin_name(holder.purse, name), 0)) for name, n in goods.purse.items()
    }
    return Goods.of(entries, coins)


def beyond(goods: Goods, other: Goods) -> Goods:
    """What is left of these goods once the others are taken from them, as far as they can be."""
    return taken(goods, in_common(other, goods))


def even_share(goods: Goods, among: int) -> Goods:
    """One person's share when the goods are split `among` so many. No coin is changed into smaller ones."""
    if not among:
        return Goods()
    things = (changed(entry, "count", entry.count // among) for entry in goods.inventory)
    return Goods.of(things, {name: amount // among for name, amount in goods.purse.items()})


def _coin_name(purse: Mapping[str, int], name: str) -> str:
    return name if name in purse else next((known for known in purse if fold(known) == fold(name)), name)


def _lacking(what: Label) -> Refusal:
    return Refusal(phrase("no longer has {what}", what=what))


def with_goods(holder: Holder, inventory: Iterable[Belonging], purse: Mapping[str, int]) -> Holder:
    """The holder with these things and coins in place of its own."""
    return replaced(holder, inventory=tuple(inventory), purse=purse)


class Rewards(Model):
    """What the party stands to gain from an encounter."""

    points: Count = 0  # for each hero
    purse: Purse = Field(default_factory=dict)  # to share
    items: Inventory = ()
    text: Prose = ""

    def parts(self) -> list[Label]:
        """Such as "3 points each", "34 silver" and "Antidote × 2". Empty if there is nothing to gain."""
        parts: list[Label] = [phrase("%n point(s) each", "", self.points)] if self.points else []
        parts += (f"{amount} {name}" for name, amount in self.purse.items() if amount)
        parts += (entry_label(item) for item in self.items if item.count)
        return parts + [line.strip() for line in self.text.splitlines() if line.strip()]
