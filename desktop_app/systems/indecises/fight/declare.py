"""What a fighter may declare, and the nearest legal declaration to one that it may not."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.skirmish.actions import ATTACK, amend, has_weapon
from desktop_app.core.skirmish.aiming import Aiming, Reach
from desktop_app.systems.indecises.fight.state import Declaration, Fight, Fighter, attackers_of, uses_left
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import Manner
from desktop_app.systems.indecises.sheet import arsenal

MOST_ATTACKERS = 3


def reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if arsenal(fighter.sheet, fight.rules)[declaration.weapon].missile else Reach.MELEE


def _crowded(fight: Fight, fighter: Fighter, target: Fighter) -> Phrase | None:
    """Why a fourth fighter can't attack a target. Only allies count, since sides declare unseen."""
    if fight.scene.crowding or len(fight.aims.at(target.id)) < MOST_ATTACKERS:
        return None
    allies = sum(
        key != fighter.id and fight.fighters[key].side == fighter.side for key in attackers_of(fight, target)
    )
    return phrase("three foes already attack {name}", name=target.name) if allies >= MOST_ATTACKERS else None


AIMING = Aiming(reach, _crowded, most=2)


def manner_fault(weapon: Weapon, manner: Manner) -> Phrase | None:
    if manner == "aimed" and not weapon.missile:
        return phrase("an aimed shot needs a missile weapon")
    if manner == "knock_out" and weapon.missile:
        return phrase("knocking out needs a melee weapon")
    return None


def power_fault(fight: Fight, fighter: Fighter, weapon: Weapon) -> Phrase | None:
    if weapon.power == "none":
        return phrase("{weapon} has no power", weapon=weapon.label)
    just_used = fighter.id in fight.turns and fight.turns[fighter.id].power_used
    if not (uses_left(fighter, weapon) or just_used):
        return phrase("{weapon} has no use left today", weapon=weapon.label)
    return None


def faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    yield from AIMING.faults(fight, fighter, declaration)
    if has_weapon(fighter, declaration):
        weapon = arsenal(fighter.sheet, fight.rules)[declaration.weapon]
        if fault := manner_fault(weapon, declaration.manner):
            yield fault
        if declaration.power and (fault := power_fault(fight, fighter, weapon)):
            yield fault
    if len(declaration.spot) > limits.NAME_LENGTH:
        yield phrase("must have at most {max_length} characters", max_length=limits.NAME_LENGTH)


def make_legal(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    declaration = AIMING.make_legal(fight, fighter, declaration)
    weapon = arsenal(fighter.sheet, fight.rules)[declaration.weapon]
    return declaration._replace(
        manner="plain" if manner_fault(weapon, declaration.manner) else declaration.manner,
        power=declaration.power and not power_fault(fight, fighter, weapon),
        spot=declaration.spot[: limits.NAME_LENGTH],
    )


def amend_with_second_target(
    fight: Fight, fighter: Fighter, declaration: Declaration, key: str, value: Any
) -> Declaration:
    if key == "second_target":
        return declaration._replace(targets=(*declaration.targets[:1], *([value] if value else [])))
    return amend(fight, fighter, declaration, key, value)
