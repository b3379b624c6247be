"""What lies on the ground, and how it changes hands.

Nothing lists the ground: it is what fighters dropped, and what the fallen still have. So a forecast pays
nothing for it, and whoever gets up again has all that nobody took.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import Phrase, fold, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.conditions import FALLEN, FLED, REMOVED, SURRENDERED, UNSEEN
from desktop_app.core.fight.state import Fight, Fighter, Moved
from desktop_app.core.fight.using import carried_by, repacked
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.gear import gear_in_use, with_gear, without_gear
from desktop_app.core.sheets.inventory import Belonging, packed, unpacked

WEAPONS, SHIELD = "weapons", "shield"
NOTHING_THERE = phrase("{name} finds nothing to pick up.")
_DOWN = FALLEN | {SURRENDERED}
_AWAY = UNSEEN | {REMOVED}

Places: TypeAlias = Mapping[
    Any, int
]  # each weapon's new place on a sheet, by its old one; none if it is lost
Rearm: TypeAlias = Callable[[Any, str, Places, bool], None]


class Lying(NamedTuple):
    owner: str  # the fighter whose it was
    thing: Belonging
    path: str = ""  # where the owner's sheet still has it in use
    is_dropped: bool = False  # one of the owner's `dropped`

    def is_called(self, name: str) -> bool:
        """By its name, or the id of a built-in item. The language of the day changes nothing."""
        item_id = self.thing.gear.figures.get("id") if self.thing.gear else ""
        return fold(name) == fold(self.thing.name) or name == item_id


def in_hands(sheet: Character) -> dict[str, Belonging]:
    """Its weapons and shield, by path. Armour takes too long to strip, and waits for the loot."""
    return _in_hands(sheet.interned)


@lru_cache(CACHED)
def _in_hands(sheet: Interned[Character]) -> dict[str, Belonging]:
    gear = gear_in_use(sheet.value)
    return {path: packed(item) for path, item in gear.items() if path.startswith((WEAPONS, SHIELD))}


def held_by(fighter: Fighter) -> list[Lying]:
    """All that would lie on the ground if it fell."""
    return [
        *(Lying(fighter.id, thing, path) for path, thing in in_hands(fighter.sheet).items()),
        *(Lying(fighter.id, thing) for thing in carried_by(fighter) if thing.count),
    ]


def all_of(fighter: Fighter) -> list[Lying]:
    """What it dropped, its pack, and all its gear with the armour."""
    return [
        *(Lying(fighter.id, thing, is_dropped=True) for thing in fighter.dropped),
        *(Lying(fighter.id, thing) for thing in carried_by(fighter) if thing.count),
        *(Lying(fighter.id, packed(item), path) for path, item in gear_in_use(fighter.sheet).items()),
    ]


def left_by(fighter: Fighter) -> Iterator[Lying]:
    """In a game that disarms, a status has `dropped`: the places of the weapons that were knocked away."""
    yield from (Lying(fighter.id, thing, is_dropped=True) for thing in fighter.dropped)
    if not _DOWN.isdisjoint(fighter.conditions):
        yield from held_by(fighter)
    elif knocked := [f"{WEAPONS}.{place}" for place in getattr(fighter.status, "dropped", ())]:
        yield from (one for one in held_by(fighter) if one.path in knocked)


def within_reach(fight: Fight, fighter: Fighter) -> list[Lying]:
    """What a fighter can pick up, besides a weapon that is still on its own sheet."""
    owners = (one for one in fight.fighters.values() if _AWAY.isdisjoint(one.conditions))
    return [one for owner in owners for one in left_by(owner) if one.is_dropped or owner.id != fighter.id]


def find(fight: Fight, fighter: Fighter, item: str, owner: str = "") -> Lying | None:
    """The thing of this name, or one just like it if someone else was quicker."""
    named = [one for one in within_reach(fight, fighter) if one.is_called(item)]
    if own := [one for one in named if owner in ("", one.owner)]:
        return own[0]
    moves = fight.fighters[owner].moved if owner in fight.fighters else ()
    return next((one for one in named if any(one.thing == move.thing for move in moves)), None)


def pick_fault(fight: Fight, fighter: Fighter, item: str, owner: str = "") -> Phrase | None:
    if not item:
        return phrase("picking up needs an “item”")
    if owner and owner not in fight.fighters:
        return unknown(owner, fight.fighters)
    return None if find(fight, fighter, item, owner) else phrase("{item} is not on the ground", item=item)


def follow_weapons(fight: Fight, fighter_id: str, places: Places, took: bool, hands: Any = None) -> None:
    """`Combat.rearm`, for declarations with a `weapon`. Bare hands are by default just past the weapons."""
    fighter = fight.fighters[fighter_id]
    hands = len(fighter.sheet.weapons) if hands is None else hands

    def followed(declarations: dict[str, Any]) -> dict[str, Any]:
        if (declared := declarations.get(fighter_id)) is None:
            return declarations
        held = {key: getattr(declared, key, None) for key in ("weapon", "second_weapon")}
        new = {key: places.get(place, hands) for key, place in held.items() if place is not None}
        return {**declarations, fighter_id: declared._replace(**new | ({"weapon": 0} if took else {}))}

    fight.declarations, fight.previous = followed(fight.declarations), followed(fight.previous)
    if (chosen := fighter.status.weapon) is not None:
        fight.update_status(fighter_id, weapon=0 if took else places.get(chosen))


def pick_up(fight: Fight, fighter_id: str, rearm: Rearm = follow_weapons) -> None:
    """Play a declared picking up. A weapon goes in hand, a shield on a free arm, and the rest in the pack."""
    fighter, declared = fight.fighters[fighter_id], fight.declarations[fighter_id]
    lying = find(fight, fighter, declared.item, declared.on)
    if lying is None:
        fight.tell(NOTHING_THERE.fill(name=fighter.named), fighter)
        return
    thing = lying.thing
    if thing.gear and not lying.is_dropped:
        thing = thing.times(1)
    _take(fight, lying._replace(thing=thing), rearm)
    key = unpacked(thing, fighter.sheet.gear_models())[0] if thing.gear else ""
    _move(
        fight, fighter_id, Moved(thing, True, key == WEAPONS or (key == SHIELD and not fighter.sheet.shield))
    )
    if key == WEAPONS:
        rearm(fight, fighter_id, {place: place + 1 for place in range(len(fighter.sheet.weapons))}, True)
    text = phrase("{name} picks up: {item}.", name=fighter.named, item=thing.label)
    is_seen = fighter.hero or lying.path or lying.is_dropped
    public = text if is_seen else phrase("{name} picks something up.", name=fighter.named)
    fight.tell_deed(text, public, fighter_id)


def drop(fight: Fight, lying: Lying, rearm: Rearm) -> None:
    _lose(fight, lying, rearm)
    fight.update(lying.owner, dropped=(*fight.fighters[lying.owner].dropped, lying.thing))


def take_away(fight: Fight, owner_id: str, thing: Belonging, rearm: Rearm) -> None:
    """Take so many of a thing out of the fight, as far as this fighter still has them."""
    for _ in range(thing.count):
        lying = next((one for one in all_of(fight.fighters[owner_id]) if one.thing.is_like(thing)), None)
        if lying is None or not thing.count:
            return
        count = min(thing.count, lying.thing.count)
        _take(fight, lying._replace(thing=lying.thing.times(count)), rearm)
        thing = thing.times(thing.count - count)


def _take(fight: Fight, lying: Lying, rearm: Rearm) -> None:
    if lying.is_dropped:
        left = list(fight.fighters[lying.owner].dropped)
        left.remove(lying.thing)  # Things are dropped one by one.
        fight.update(lying.owner, dropped=tuple(left))
    else:
        _lose(fight, lying, rearm)


def _lose(fight: Fight, lying: Lying, rearm: Rearm) -> None:
    owner = fight.fighters[lying.owner]
    sheet = without_gear(owner.sheet, lying.path) if lying.path else owner.sheet
    fight.update(owner.id, sheet=sheet, moved=(*owner.moved, Moved(lying.thing, False, bool(lying.path))))
    if lying.path:
        kept = (place for place in range(len(owner.sheet.weapons)) if f"{WEAPONS}.{place}" != lying.path)
        rearm(fight, owner.id, {old: new for new, old in enumerate(kept)}, False)


def _move(fight: Fight, fighter_id: str, move: Moved) -> None:
    fighter = fight.fighters[fighter_id]
    sheet = with_gear(fighter.sheet, move.thing) if move.in_use else fighter.sheet
    fight.update(fighter_id, sheet=sheet, moved=(*fighter.moved, move))


def spoils(fight: Fight, beaten: Sequence[Fighter]) -> Iterator[Lying]:
    """All that the `beaten` had, and what others than heroes left on the ground."""
    for fighter in fight.fighters.values():
        if fighter in beaten:
            yield from all_of(fighter)
        elif not fighter.hero and _AWAY.isdisjoint(fighter.conditions):
            yield from (one for one in left_by(fighter) if one.is_dropped or FLED in fighter.conditions)


def moves_at_the_end(fighter: Fighter) -> tuple[Moved, ...]:
    """What its sheet gains and loses. A hero gathers up what it dropped and nobody took."""
    if not fighter.hero:
        return fighter.moved
    in_use = [move.thing for move in fighter.moved if move.in_use]
    return (*fighter.moved, *(Moved(thing, True, thing in in_use) for thing in fighter.dropped))


def still_to_move(done: Sequence[Moved], wanted: Sequence[Moved]) -> list[Moved]:
    """What brings a sheet that has had the moves `done` to one that has had those `wanted`."""
    differences = (at for at, pair in enumerate(zip(done, wanted, strict=False)) if pair[0] != pair[1])
    same = next(differences, min(len(done), len(wanted)))
    return [*(move._replace(gained=not move.gained) for move in reversed(done[same:])), *wanted[same:]]


def with_moves(sheet: Character, moves: Sequence[Moved]) -> Character:
    """The sheet with these gains and losses. A lost thing is taken from the hands or the pack alike."""
    for move in moves:
        paths = [path for path, item in gear_in_use(sheet).items() if packed(item).is_like(move.thing)]
        is_packed = any(entry.count and entry.is_like(move.thing) for entry in sheet.inventory)
        if move.gained and move.in_use:
            sheet = with_gear(sheet, move.thing)
        elif not move.gained and paths and (move.in_use or not is_packed):
            sheet = without_gear(sheet, paths[0])
        else:
            inventory = repacked(sheet.inventory, [move._replace(in_use=False)])
            sheet = changed(sheet, "inventory", inventory)
    return sheet
