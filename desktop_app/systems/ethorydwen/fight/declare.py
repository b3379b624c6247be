"""What a fighter may declare, and the nearest legal declaration to one that it may not."""

from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.core.skirmish.aiming import Aiming, Reach
from desktop_app.systems.ethorydwen.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.sheet import arsenal


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if arsenal(fighter.sheet, fight.rules)[declaration.weapon].missile else Reach.MELEE


AIMING = Aiming(_reach)


def ways_to_attack(fight: Fight, fighter: Fighter, base: Declaration) -> list[tuple[Weapon, Declaration]]:
    """Each weapon, with the declaration that uses it."""
    weapons = enumerate(arsenal(fighter.sheet, fight.rules))
    return [(weapon, base._replace(action=ATTACK, weapon=index)) for index, weapon in weapons]
