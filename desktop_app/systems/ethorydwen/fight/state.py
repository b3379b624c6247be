"""What a fight keeps: a fighter's status and declaration."""

from typing import Literal, NamedTuple

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.names import Difficulty
from desktop_app.systems.ethorydwen.sheet import arsenal


class Status(NamedTuple):
    """Nothing but wounds and conditions lasts from one turn to the next."""


class Declaration(NamedTuple):
    action: Literal["attack", "close_in", "draw_off", "wait"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0
    difficulty: Difficulty = "normal"
    defence_difficulty: Difficulty = "normal"


def weapon_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon:
    return arsenal(fighter.sheet, fight.rules)[declaration.weapon]


def declared_by(fight: Fight, fighter: Fighter) -> Declaration:
    declared: Declaration = fight.declarations.get(fighter.id, Declaration())
    return declared
