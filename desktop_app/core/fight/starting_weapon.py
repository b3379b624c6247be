"""The weapon with which a fighter comes into a fight, whether at the start or in a wave."""

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forms.fields import Choice, Option

WEAPON = "weapon"  # its field in every game's status


def weapon_choice(combat: Combat, fight: Fight, fighter: Fighter) -> Choice | None:
    """The choice of a fighter's starting weapon. None if it has only its bare hands."""
    alone = _alone(combat, fight, fighter)
    fields = combat.status_form(alone, alone.fighters[fighter.id])
    return next((field for field in fields if field.key == WEAPON and isinstance(field, Choice)), None)


def chosen_weapon(combat: Combat, fight: Fight, fighter: Fighter) -> Option | None:
    """The weapon that a fighter starts with, or None if it is the usual one."""
    fresh = fighter._replace(status=combat.fresh_status(fighter.sheet, fight.rules))
    choice, usual = (weapon_choice(combat, fight, one) for one in (fighter, fresh))
    if not (choice and usual) or choice.value == usual.value:
        return None
    return next((option for option in choice.options if option.id == choice.value), None)


def with_weapon(combat: Combat, fight: Fight, fighter: Fighter, weapon: object) -> Fighter:
    choice = weapon_choice(combat, fight, fighter)
    values = [option.id for option in choice.options] if choice else []
    if weapon not in values:
        raise Refusal(unknown(str(weapon), [str(value) for value in values if value is not None]), WEAPON)
    status = _alone(combat, fight, fighter).fighters[fighter.id].status
    return fighter._replace(status=status._replace(weapon=weapon))


def _alone(combat: Combat, fight: Fight, fighter: Fighter) -> Fight:
    """The fighter in this scene, which a wave has yet to enter."""
    alone: Fight = Fight(fight.rules, fight.scene, {fighter.id: fighter})
    combat.follow_scene(alone)
    return alone
