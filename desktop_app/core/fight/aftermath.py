"""What a fight changes on a sheet, and how the things on a sheet reach a fight under way."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from desktop_app.core.base.paths import changed
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.inventory import Belonging, without
from desktop_app.core.sheets.model_fields import bounds_at

_ADDED_APART = {"wounds", "inventory", "conditions", "portrait"}


def sheet_after(
    combat: Combat, fight: Fight, fighter: Fighter, sheet: Character, values: dict[str, Any]
) -> Character:
    """The sheet as this fight alone leaves it, given the values of its `aftermath_form`."""
    dead = DEAD in fighter.conditions
    if (sheet.wounds, sheet.dead) != (fighter.wounds, dead) or fighter.used:
        data = {name: getattr(sheet, name) for name in type(sheet).model_fields}
        data["inventory"] = without(sheet.inventory, Counter(fighter.used))
        sheet = parse(type(sheet), {**data, "wounds": fighter.wounds, "dead": dead})
    after: Character = combat.aftermath(fight, fighter, sheet, values)
    return after


def with_changes(
    combat: Combat, rules: HouseRules, sheet: Character, before: Character, after: Character
) -> Character:
    """The sheet with what changed from `before` to `after` added to it, except for things used."""
    old, new = (one.model_dump(mode="json", exclude=_ADDED_APART) for one in (before, after))
    data = sheet.model_dump(mode="json")
    for name in new:
        if old[name] != new[name]:
            is_replaced = name in sheet.replaced_by_fights
            data[name] = new[name] if is_replaced else _merged(sheet, name, data[name], old[name], new[name])
    either = (*before.conditions, *after.conditions)
    touched = {one.effect.key for one in either if (one in before.conditions) != (one in after.conditions)}
    data["conditions"] = [
        *(held for held in sheet.conditions if held.effect.key not in touched),
        *(held for held in after.conditions if held.effect.key in touched),
    ]
    merged = parse(type(sheet), data)
    if after.wounds == before.wounds:
        return merged
    full = combat.vitality(merged, rules).full
    wounds = max(0, min(full, min(sheet.wounds, full) + after.wounds - before.wounds))
    wounded = changed(merged, "wounds", wounds)
    # A sheet that can't hold so many, such as a convalescent's, keeps its last point of health.
    return wounded if wounded.wounds == wounds else changed(merged, "wounds", wounds - 1)


def _merged(sheet: Character, path: str, now: Any, old: Any, new: Any) -> Any:
    """The JSON at this path of the sheet: a figure moves as far as it did, and a list gains or loses."""
    if old == new:
        return now
    if type(now) is type(old) is type(new) is int:
        low, high = bounds_at(sheet, path)
        return max(low, min(high, now + new - old))
    if type(now) is type(old) is type(new) is dict:
        return {key: _merged(sheet, f"{path}.{key}", now[key], old[key], new[key]) for key in now}
    if type(now) is type(old) is type(new) is list:
        were, are = dict(_keyed(old)), dict(_keyed(new))
        kept = [
            _merged(sheet, f"{path}.{place}", row, were[key], are[key]) if key in were else row
            for place, (key, row) in enumerate(_keyed(now))
            if key in are or key not in were
        ]
        return kept + [row for key, row in are.items() if key not in were]
    return new


def _keyed(rows: Iterable[dict[str, Any]]) -> Iterator[tuple[object, dict[str, Any]]]:
    """Each row of a list under its words, which tell it from the others whatever its figures."""
    seen = Counter[str]()
    for row in rows:
        words = repr([value for value in row.values() if not isinstance(value, int)])
        seen[words] += 1
        yield (words, seen[words]), row


def new_names(old: tuple[Belonging, ...], new: tuple[Belonging, ...]) -> dict[str, str]:
    """The usable things that were renamed between two inventories, from the old name to the new.

    A newcomer is taken for a thing that has gone if it has its use, or else its place and its count.
    """
    known, names = {entry.name for entry in old if entry.use}, {}
    newcomers = {place: one for place, one in enumerate(new) if one.use and one.name not in known}
    for place, entry in enumerate(old) if newcomers else ():
        uses = [one.use for one in new if one.name == entry.name and one.use]
        is_replaced = place in newcomers and newcomers[place].use == entry.use
        if not entry.use or (entry.use in uses and not is_replaced):
            continue
        places = sorted((at for at, one in newcomers.items() if one.use == entry.use), key=place.__ne__)
        if not (places or uses) and place in newcomers and newcomers[place].count == entry.count:
            places = [place]
        if places:
            names[entry.name] = newcomers.pop(places[0]).name
    return names


def less_used(
    inventory: tuple[Belonging, ...], fighter: Fighter, used: Mapping[str, int]
) -> tuple[Belonging, ...]:
    """A sheet's inventory without so many of the fighter's things. A count below 0 puts some back."""
    names = new_names(fighter.sheet.inventory, inventory)
    for name, count in used.items():
        here = names.get(name, name)
        if count < 0:
            inventory = _with_more(inventory, fighter, name, -count, here)
        else:  # Another thing may have taken the old name since, and been used under it too.
            rest = max(0, count - _usable(inventory, here))
            inventory = without(without(inventory, {here: count}), {name: rest})
    return inventory


def _usable(inventory: Iterable[Belonging], name: str) -> int:
    return sum(entry.count for entry in inventory if entry.use and entry.name == name)


def inventory_in_fight(
    inventory: tuple[Belonging, ...], fighter: Fighter, taken_off: Mapping[str, int], named: Collection[str]
) -> tuple[Belonging, ...]:
    """A sheet's inventory as its fighter holds it: with all that it has used, and the old `named` names.

    `taken_off` is what this fight has already taken off the sheet.
    """
    used = Counter(fighter.used)
    names = new_names(fighter.sheet.inventory, inventory)
    back = {new: old for old, new in names.items() if old in named or used[old] or taken_off.get(old)}
    inventory = tuple(
        changed(entry, "name", back[entry.name]) if entry.use and entry.name in back else entry
        for entry in inventory
    )
    for name in {**used, **taken_off}:
        if (lacking := max(taken_off.get(name, 0), used[name] - _usable(inventory, name))) > 0:
            inventory = _with_more(inventory, fighter, name, lacking, name)
    return inventory


def _with_more(
    inventory: tuple[Belonging, ...], fighter: Fighter, name: str, count: int, name_here: str
) -> tuple[Belonging, ...]:
    """The inventory with more of one of the fighter's usable things, even if its entry is gone."""
    for place, entry in enumerate(inventory):
        if entry.use and entry.name == name_here:
            return (*inventory[:place], changed(entry, "count", entry.count + count), *inventory[place + 1 :])
    own = [entry for entry in fighter.sheet.inventory if entry.use and entry.name == name]
    return (*inventory, *(changed(entry, "count", count) for entry in own[:1]))
