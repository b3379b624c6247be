"""Using an item of the inventory, as an action. A declaration names its `item`, and whom it is used `on`."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, TypeVar, cast

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.fight.conditions import ABSENT, ARRIVING, DEAD, HIDDEN, OUT, SURPRISED
from desktop_app.core.fight.effects import EffectRules, lift, roll_amount
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Declared, Fight, Fighter, FighterT, FightT, Moved
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.sheets.inventory import Belonging, Use, with_added, without

USE: Final = "use"
DeclaredT = TypeVar("DeclaredT", bound=Declared)
_BEYOND_HELP = ABSENT - {OUT}


def carried_by(fighter: Fighter) -> tuple[Belonging, ...]:
    """Its inventory, less what it has used or lost, and with what it has picked up."""
    return repacked(_own_left(fighter), fighter.moved) if fighter.moved else _own_left(fighter)


def _own_left(fighter: Fighter) -> tuple[Belonging, ...]:
    inventory: tuple[Belonging, ...] = fighter.sheet.inventory
    return without(inventory, Counter(fighter.used)) if fighter.used else inventory


def repacked(inventory: tuple[Belonging, ...], moves: Iterable[Moved]) -> tuple[Belonging, ...]:
    """The inventory after those of these moves that concern the pack."""
    for thing, gained, in_use in moves:
        if not in_use:
            inventory = with_added(inventory, [thing]) if gained else _less(inventory, thing)
    return inventory


def _less(inventory: Iterable[Belonging], thing: Belonging) -> tuple[Belonging, ...]:
    left, entries = thing.count, []
    for entry in inventory:
        share = min(left, entry.count) if entry.is_like(thing) else 0
        left -= share
        if entry.count > share or not share:
            entries.append(entry.times(entry.count - share) if share else entry)
    return tuple(entries)


def counts(fighter: Fighter) -> dict[str, int]:
    """How many it has left of each name. A thing with no use does not count with a usable namesake."""
    uses, left = _uses(fighter), dict[str, int]()
    for entry in carried_by(fighter):
        if entry.use or entry.name not in uses:
            left[entry.name] = left.get(entry.name, 0) + entry.count
    return left


def _uses(fighter: Fighter) -> dict[str, Use]:
    """What each name means: the first entry so named that has a use and is not used up."""
    return {entry.name: entry.use for entry in reversed(carried_by(fighter)) if entry.use and entry.count}


def use_fault(fight: Fight, fighter: Fighter, item: str, on: str = "") -> Phrase | None:
    left = counts(fighter)
    if not item:
        return phrase("using needs an “item”")
    if item not in left:
        return unknown(item, left)
    if not any(entry.use for entry in carried_by(fighter) if entry.name == item):
        return phrase("{item} has no use", item=item)
    if item not in _uses(fighter):
        return phrase("{name} has no {item} left", name=fighter.name, item=item)
    return receiver_fault(fight, on) if on else None


def receiver_fault(fight: Fight, on: str) -> Phrase | None:
    if on not in fight.fighters:
        return unknown(on, fight.fighters)
    target = fight.fighters[on]
    if DEAD in target.conditions:
        return phrase("{name} is dead", name=target.name)
    if not _BEYOND_HELP.isdisjoint(target.conditions):
        return phrase("{name} is not on the scene", name=target.name)
    return None


def with_item(declaration: DeclaredT, item: str) -> DeclaredT:
    """`Combat.with_item`, for a declaration with an `action` that is otherwise "attack"."""
    return declaration._replace(action=USE if item else "attack", item=item, on="", text="", targets=())


def use_options(fight: Fight, fighter: Fighter, chosen: str) -> list[Option]:
    """A line of the row's actions for each thing that can be used. Its id is "use:" and the name."""
    left = counts(fighter)
    return [
        Option(
            f"{USE}:{name}",
            phrase("Use: {item} ({count})", item=name, count=left.get(name, 0)),
            "" if name == chosen else use_fault(fight, fighter, name) or "",
        )
        for name in dict.fromkeys([*left, chosen] if chosen else left)
        if name in _uses(fighter) or name == chosen
    ]


def receiver_field(fight: Fight, fighter: Fighter, on: str) -> Choice:
    """The row's field `on`: the user, then its allies, then the rest."""
    receiver = phrase("on {name}", "an item is used")
    others = sorted(fight.fighters.values(), key=lambda other: other.side != fighter.side)
    options = (
        Option(other.id, receiver.fill(name=other.name))
        for other in others
        if other.id != fighter.id and (other.id == on or not receiver_fault(fight, other.id))
    )
    chosen = "" if on == fighter.id else on
    own = Option("", receiver.fill(name=fighter.name))
    return Choice("on", phrase("Used on"), chosen, (own, *options), origin=Origin.HOUSE)


def use_intent(fight: Fight, declaration: Declared) -> Phrase:
    target = fight.fighters.get(declaration.on)
    if target is None or HIDDEN in target.conditions:
        return phrase("Use: {item}", item=declaration.item)
    return phrase("{means} on {target}", means=declaration.item, target=target.name)


def potion(fighter: Fighter, full: int) -> str:
    """What a tactic drinks once it has a third of its health or less: whatever heals most."""
    if 3 * (full - fighter.wounds) > full:
        return ""
    heals = {name: roll_of(use.heals).mean for name, use in _uses(fighter).items()}
    return max((name for name in heals if heals[name] > 0), key=heals.__getitem__, default="")


def use_declared(
    effects: EffectRules[FightT, FighterT],
    fight: FightT,
    table: Table,
    fighters: Iterable[FighterT],
    held_back: frozenset[str] = frozenset({SURPRISED}),
) -> None:
    """Play the use of whichever of these fighters have declared one, and can act."""
    users = [
        fighter
        for fighter in fighters
        if fight.declarations[fighter.id].action == USE
        and held_back.isdisjoint(fighter.conditions)
        and not effects.stopping(fight, fighter)
    ]
    if users:
        table.each(users, lambda fighter: use_item(effects, fight, table, fighter))


def use_item(effects: EffectRules[FightT, FighterT], fight: FightT, table: Table, user: FighterT) -> None:
    declared: Declared = fight.declarations[user.id]
    if fault := use_fault(fight, user, declared.item, declared.on):
        text = phrase("{name} uses nothing: {fault}.", name=user.named, fault=fault)
        fight.record(LogEntry(LogKind.EVENT, text, actors=(user.id,)))
        return
    use, target = _uses(user)[declared.item], fight.fighters[declared.on or user.id]
    healed = max(0, roll_amount(table, user.id, declared.item, roll_of(use.heals)))
    _use_up(fight, user, declared.item)
    if healed:
        fight.wound(target.id, -healed, effects.full(fight, cast(FighterT, target)))
    _tell_use(fight, user, target, declared.item)
    if healed and OUT in target.conditions:
        fight.lift(target.id, OUT, *effects.on_falling)
        fight.give(target.id, ARRIVING)
        fight.tell(phrase("{name} is back in the fight.", name=target.named), target)
    for name in use.lifts:
        for held in lift(fight, target.id, name)[:1]:
            text = phrase("{name} loses “{effect}”.", name=target.named, effect=held.effect.label)
            fight.tell(text, target, public=target.hero)
    if use.gives:
        effects.inflict(fight, target.id, use.gives, use.rounds)


def _use_up(fight: Fight, user: Fighter, item: str) -> None:
    """What was picked up never reached the user's sheet, so it is lost again, and not counted as `used`."""
    entry = next(one for one in carried_by(user) if one.name == item and one.use and one.count)
    if not user.moved or any(one.count and one.is_like(entry) for one in _own_left(user)):
        fight.update(user.id, used=(*user.used, item))
    else:
        fight.update(user.id, moved=(*user.moved, Moved(entry.times(1), gained=False)))


def _tell_use(fight: Fight, user: Fighter, target: Fighter, item: str) -> None:
    if target.id == user.id:
        text, vague = phrase("{name} uses {item}."), phrase("{name} uses something.")
    else:
        text, vague = phrase("{name} uses {item} on {target}."), phrase("{name} tends {target}.")
    text, vague = (line.fill(name=user.named, target=target.named) for line in (text.fill(item=item), vague))
    actors = tuple(dict.fromkeys((user.id, target.id)))
    fight.tell_deed(text, text if user.hero else vague, *actors)
    if change := fight.fighters[target.id].wounds - target.wounds:
        wounds = phrase("%n wound(s)", "", -change)
        text = phrase("{name} heals {wounds}: {causes}.", name=target.named, wounds=wounds, causes=item)
        public = text if target.hero else phrase("{name} recovers a little.", name=target.named)
        fight.record(LogEntry(LogKind.EVENT, text, public, (target.id,), facts={"wounds": change}))
