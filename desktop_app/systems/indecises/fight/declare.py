"""What a fighter may declare, the nearest legal declaration, and what automatic fighters choose."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.interning import per_sheet
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.skirmish.actions import ATTACK, amend, has_weapon
from desktop_app.core.skirmish.aiming import Aiming, Reach
from desktop_app.core.skirmish.tactics import Edge, Way, ranked, simple_tactics
from desktop_app.systems.indecises.fight.state import (
    EFFECTS,
    Declaration,
    Fight,
    Fighter,
    attackers_of,
    uses_left,
)
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import Manner
from desktop_app.systems.indecises.sheet import Sheet, arsenal, attack_bonus, attack_level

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


_BONUS_WORTH_A_LEVEL = 12


def _ways(fight: Fight, fighter: Fighter, tactic: str) -> list[Way[Declaration]]:
    """The careful aim their shots, and keep one use of a power. A suggestion to a player spends none."""
    careful, sheet = tactic == CAREFUL, fighter.sheet
    powered = (
        tuple(
            place
            for place, weapon in enumerate(sheet.weapons)
            if (
                weapon.power == "extra_wound" or (weapon.power == "extra_action" and not fighter.status.haste)
            )
            and uses_left(fighter, weapon) > careful
        )
        if sheet.powers and fighter.tactic
        else ()
    )
    return _best_first(sheet, fight.rules, careful, powered)


@per_sheet
def _best_first(sheet: Sheet, rules: Rules, aims: bool, powered: tuple[int, ...]) -> list[Way[Declaration]]:
    """With a foe in reach, it would rather draw a blade than reload after each shot."""
    weapons = arsenal(sheet, rules)
    has_blade = not all(weapon.missile for weapon in sheet.weapons)

    def worth(way: Declaration, edge: Edge) -> float:
        weapon = weapons[way.weapon]
        levels = attack_level(sheet, weapon).value + weapon.heavy + edge.damage
        if has_blade and weapon.shots:
            levels -= 1
        return levels * _BONUS_WORTH_A_LEVEL + attack_bonus(sheet, weapon).value + edge.attack

    ways = (
        Declaration(
            weapon=place, manner="aimed" if aims and weapon.missile else "plain", power=place in powered
        )
        for place, weapon in enumerate(weapons)
    )
    return ranked(ways, worth)


TACTICS = simple_tactics(
    AIMING, EFFECTS, _ways, phrase("Attacks whoever attacked it, aims its shots and spares its powers.")
)
