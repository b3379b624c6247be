"""What a fighter may declare, and the nearest legal declaration to one that it may not."""

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK
from desktop_app.core.kit.aiming import Aiming, Reach
from desktop_app.systems.ethorydwen.fight.state import Declaration, weapon_of


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if weapon_of(fight, fighter, declaration).missile else Reach.MELEE


AIMING = Aiming(_reach)
