"""What a fight leaves to the party, and whose it was."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from desktop_app.campaign.encounters.record import Encounter, beaten
from desktop_app.core.belongings.goods import Goods, beyond, given, in_common, pooled, taken
from desktop_app.core.fight import ground
from desktop_app.core.fight.ground import Lying
from desktop_app.core.fight.state import Moved
from desktop_app.core.sheets.inventory import Belonging


class Haul(NamedTuple):
    """Where the loot that the party takes comes from."""

    things: tuple[tuple[str, Belonging], ...]  # each after the id of the fighter whose it was
    coins: dict[str, Goods]  # by fighter id
    looted: Goods  # the encounter's, once the things have left the fight


def loot_left(encounter: Encounter) -> Goods:
    """The reward and what the beaten foes carry, less what was already handed out or left behind."""
    packs = (Goods.of([one.thing]) for one in _spoils(encounter) if _is_packed(one))
    purses = (Goods.of(purse=foe.sheet.purse) for foe in beaten(encounter.play.fight))
    return beyond(pooled([_reward(encounter), *packs, *purses]), encounter.looted)


def gear_left(encounter: Encounter) -> Goods:
    """The foes' weapons and armour, and what they dropped, that the party may still pick up."""
    return pooled(Goods.of([one.thing]) for one in _spoils(encounter) if not _is_packed(one))


def haul(encounter: Encounter, picked: Goods, first: Collection[str]) -> Haul:
    """Trace what the party takes to the reward, then to the fighters named `first`, then to the others."""
    found = loot_left(encounter)
    from_gear, picked = beyond(picked, found), in_common(picked, found)
    # What a party that has won does not take, it leaves for good.
    looted = given(encounter.looted, found if encounter.is_won else picked)
    picked = beyond(picked, beyond(_reward(encounter), encounter.looted))
    things, coins = [], {}
    for one in sorted(_spoils(encounter), key=lambda one: one.owner not in first):
        lot = in_common(Goods.of([one.thing]), picked if _is_packed(one) else from_gear)
        things += [(one.owner, thing) for thing in lot.inventory]
        if _is_packed(one):
            picked, looted = taken(picked, lot), taken(looted, lot)
        else:
            from_gear = taken(from_gear, lot)
    for foe in sorted(beaten(encounter.play.fight), key=lambda foe: foe.id not in first):
        purse = beyond(Goods.of(purse=foe.sheet.purse), encounter.robbed.get(foe.id, Goods()))
        if not (lot := in_common(purse, picked)).is_empty:
            picked, coins[foe.id] = taken(picked, lot), lot
    return Haul(tuple(things), coins, looted)


def picked_up(moves: Sequence[Moved]) -> Goods:
    """What a fighter has more than before these moves."""
    gains = pooled(Goods.of([move.thing]) for move in moves if move.gained)
    return beyond(gains, pooled(Goods.of([move.thing]) for move in moves if not move.gained))


def _reward(encounter: Encounter) -> Goods:
    return Goods.of(encounter.rewards.items, encounter.rewards.purse)


def _spoils(encounter: Encounter) -> list[Lying]:
    everything = ground.spoils(encounter.play.fight, beaten(encounter.play.fight))
    return [one for one in everything if _is_packed(one) or one.owner not in encounter.searched]


def _is_packed(lying: Lying) -> bool:
    return not (lying.path or lying.is_dropped)
