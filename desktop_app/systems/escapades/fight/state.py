"""What a fight keeps: a fighter's status and declaration."""

from typing import Literal, NamedTuple

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK, CAST
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.sheet import arsenal


class Status(NamedTuple):
    mana_spent: int = 0
    hits: int = 0  # successful tests in this fight, for the sheet's tallies
    casts: int = 0


class Declaration(NamedTuple):
    action: Literal["attack", "cast", "close_in", "draw_off", "wait"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0  # its place in the sheet's weapons; just past them for bare hands
    spell: int = 0
    defends: bool = True


def mana_left(fighter: Fighter) -> int:
    left: int = fighter.sheet.scores["mana"].value - fighter.status.mana_spent
    return max(0, left)


def means_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon | Spell | None:
    """What the declaration attacks with, or casts."""
    if declaration.action == CAST:
        spell: Spell = fighter.sheet.spells[declaration.spell]
        return spell
    return arsenal(fighter.sheet, fight.rules)[declaration.weapon] if declaration.action == ATTACK else None
