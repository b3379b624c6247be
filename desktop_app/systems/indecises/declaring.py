"""What a fighter means to do this turn: its legality, its row, and the tactics that choose it."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core import limits
from desktop_app.core.fields import Choice, Field, Option, Text, Toggle
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit import actions
from desktop_app.core.kit.actions import ATTACK, action_field, has_weapon, intent_with
from desktop_app.core.kit.aiming import Aiming, Reach
from desktop_app.core.model_fields import options_of
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import PLACES, POWERS, PRONE
from desktop_app.systems.indecises.sheet import arsenal, attack_bonus, attack_level
from desktop_app.systems.indecises.state import (
    Declaration,
    Manner,
    attackers_of,
    declared_by,
    in_hand,
    uses_left,
)

MOST_ATTACKERS = 3
MANNERS: dict[Manner, Phrase] = {
    "plain": phrase("Strike"),
    "aimed": phrase("Aimed shot"),
    "knock_out": phrase("Knock out"),
}
_BONUS_WORTH_A_LEVEL = 12


def _reach(_fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if arsenal(fighter.sheet)[declaration.weapon].missile else Reach.MELEE


def _crowded(fight: Fight, fighter: Fighter, target: Fighter) -> Phrase | None:
    """Only allies count here, since a side declares without seeing the others."""
    if fight.scene.crowding:
        return None
    allies = sum(
        other.side == fighter.side and other.id != fighter.id for other in attackers_of(fight, target)
    )
    return phrase("three foes already attack {name}", name=target.name) if allies >= MOST_ATTACKERS else None


AIMING = Aiming(_reach, _crowded, most=2)


def _manner_fault(weapon: Weapon, manner: Manner) -> Phrase | None:
    if manner == "aimed" and not weapon.missile:
        return phrase("an aimed shot needs a missile weapon")
    if manner == "knock_out" and weapon.missile:
        return phrase("knocking out needs a melee weapon")
    return None


def _power_fault(fight: Fight, fighter: Fighter, weapon: Weapon) -> Phrase | None:
    if weapon.power == "none":
        return phrase("{weapon} has no power", weapon=weapon.label)
    just_used = fighter.id in fight.turns and fight.turns[fighter.id].power_used
    if not (uses_left(fighter, weapon) or just_used):
        return phrase("{weapon} has no use left today", weapon=weapon.label)
    return None


def faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    yield from AIMING.faults(fight, fighter, declaration)
    if has_weapon(fighter, declaration):
        weapon = arsenal(fighter.sheet)[declaration.weapon]
        if fault := _manner_fault(weapon, declaration.manner):
            yield fault
        if declaration.power and (fault := _power_fault(fight, fighter, weapon)):
            yield fault
    if len(declaration.spot) > limits.NAME_LENGTH:
        yield phrase("must have at most {max_length} characters", max_length=limits.NAME_LENGTH)


def make_legal(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    declaration = Declaration(*AIMING.make_legal(fight, fighter, declaration))
    weapon = arsenal(fighter.sheet)[declaration.weapon]
    return declaration._replace(
        manner="plain" if _manner_fault(weapon, declaration.manner) else declaration.manner,
        power=declaration.power and not _power_fault(fight, fighter, weapon),
        spot=declaration.spot[: limits.NAME_LENGTH],
    )


def amend(fight: Fight, fighter: Fighter, declaration: Declaration, key: str, value: Any) -> Any:
    if key == "second_target":
        return declaration._replace(targets=(*declaration.targets[:1], *([value] if value else [])))
    return actions.amend(fight, fighter, declaration, key, value)


def _second_target(fight: Fight, fighter: Fighter, declared: Declaration) -> Choice:
    others = AIMING.options(fight, fighter, _reach(fight, fighter, declared))
    options = (
        Option("", phrase("The same")),
        *(other for other in others if other.id not in declared.targets[:1]),
    )
    chosen = next((option.id for option in options if option.id in declared.targets[1:]), "")
    why_not = "" if declared.action == ATTACK else phrase("this action is not an attack")
    return Choice(
        "second_target",
        phrase("Target after the first attack"),
        chosen,
        options,
        why_not=why_not,
        topic="turn",
    )


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared, weapon = declared_by(fight, fighter), in_hand(fight, fighter)
    ways = (
        (
            other.label,
            way := declared._replace(action=ATTACK, weapon=index),
            AIMING.why_not(fight, fighter, way),
        )
        for index, other in enumerate(arsenal(fighter.sheet))
    )
    manners = tuple(Option(key, label, _manner_fault(weapon, key) or "") for key, label in MANNERS.items())
    power = phrase("Use the power (%n left)", "", uses_left(fighter, weapon))
    standing = "" if PRONE in fighter.conditions else phrase("{name} is not on the ground", name=fighter.name)
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Choice("manner", phrase("Manner"), declared.manner, manners, topic="turn"),
        Toggle(
            "power",
            power,
            declared.power,
            hint=POWERS[weapon.power],
            why_not=_power_fault(fight, fighter, weapon) or "",
            topic="legendary",
        ),
        Choice("place", phrase("Place aimed at"), declared.place, options_of(PLACES), topic="location"),
        Text(
            "spot",
            phrase("More precisely"),
            declared.spot,
            hint=phrase("An eye, a nose, a thumb…"),
            topic="location",
        ),
        _second_target(fight, fighter, declared),
        Toggle("once", phrase("Attack only once"), declared.once, topic="turn"),
        Toggle("stands_up", phrase("Stand up first"), declared.stands_up, why_not=standing, topic="prone"),
    )


def intent(fight: Fight, fighter: Fighter) -> Label:
    fight = AIMING.foreseen(fight, fighter)
    manner, means = declared_by(fight, fighter).manner, in_hand(fight, fighter).label
    return intent_with(
        fight, fighter, means if manner == "plain" else phrase("{list}", list=(means, MANNERS[manner]))
    )


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The best weapon that reaches a foe. The careful aim their shots, and keep one use of a power."""
    sheet = fighter.sheet

    def worth(weapon: Weapon) -> int:
        levels = attack_level(sheet, weapon).value + weapon.heavy
        return levels * _BONUS_WORTH_A_LEVEL + attack_bonus(sheet, weapon).value

    def using(index: int, weapon: Weapon) -> Declaration:
        useful = weapon.power == "extra_wound" or (
            weapon.power == "extra_action" and not fighter.status.haste
        )
        return Declaration(
            weapon=index,
            manner="aimed" if tactic == CAREFUL and weapon.missile else "plain",
            # What is suggested to a player never spends a power.
            power=useful and bool(fighter.tactic) and uses_left(fighter, weapon) > (tactic == CAREFUL),
        )

    weapons = sorted(enumerate(arsenal(sheet)), key=lambda held: -worth(held[1]))
    return AIMING.first_to_reach(fight, fighter, (using(*held) for held in weapons), tactic)
