"""The weapon that a fighter starts with and keeps to, and brawls, which start with bare hands.

Their status has a `weapon` too: the GM's choice, or None.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forms.fields import Choice, Option
from desktop_app.core.sheets.model_fields import Shown

W = TypeVar("W")

Brawl = Annotated[
    bool,
    Shown(
        phrase("Brawl"),
        hint=phrase(
            "Everyone starts bare-handed, with no shield. "
            "A tactic takes up a weapon only once a foe holds one."
        ),
        origin=Origin.HOUSE,
    ),
]


def change_scene(fight: Fight, key: str, value: object) -> None:
    """Set one value of the scene. If a brawl begins or ends before the dice, everyone declares afresh."""
    before, fight.scene = fight.scene, changed(fight.scene, key, value)
    if fight.scene.brawl != before.brawl and not fight.begun:
        fight.declarations = {}


def weapon_kept(fight: Fight, fighter: Fighter, hands: Callable[[Fighter], W]) -> W | None:
    """What a tactic must fight with, or None if it is free. `hands` gives a fighter's bare hands."""
    if (chosen := _chosen(fighter)) is not None:
        kept: W = chosen
        return kept
    if not fight.scene.brawl:
        return None

    def is_armed(one: Fighter) -> bool:
        held = fight.previous[one.id].weapon if one.id in fight.previous else _chosen(one)
        return held is not None and held != hands(one)

    return None if any(map(is_armed, (fighter, *fight.foes_of(fighter)))) else hands(fighter)


def weapon_unless_named(fight: Fight, fighter: Fighter, hands: W) -> W | None:
    """The GM's choice, or else bare hands in a brawl."""
    chosen: W | None = _chosen(fighter)
    return hands if chosen is None and fight.scene.brawl else chosen


def weapon_field(fighter: Fighter, weapons: Iterable[tuple[int | str, Label]]) -> Choice:
    """The field in which the GM picks the weapon that a fighter starts with."""
    options = (Option(None, phrase("Whichever suits")), *(Option(key, label) for key, label in weapons))
    hint = phrase("It starts with this one, and a tactic keeps to it.")
    return Choice("weapon", phrase("Weapon in hand"), _chosen(fighter), options, hint=hint)


def _chosen(fighter: Fighter) -> Any:
    """The weapon that the GM chose for a fighter, if it is still on the sheet."""
    chosen = fighter.status.weapon
    return None if isinstance(chosen, int) and chosen > len(fighter.sheet.weapons) else chosen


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
