"""What stays the same for a fighter from blow to blow.

A forecast works the same few modifiers out millions of times. The functions that do it take a kit and
plain values, and nothing else, so they can be cached and never go stale.
"""

from dataclasses import dataclass
from functools import lru_cache

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, Scene, Status, shield_with, weapon_at
from desktop_app.systems.three_d10.gear import Shield, Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import Sheet


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    """A character with one weapon in hand, under the house rules and in a scene. It hashes at once."""

    sheet: Sheet
    rules: Rules
    scene: Scene
    position: int
    weapon: Weapon
    is_spear: bool
    shield: Shield | None  # if it is usable


def kit_of(fight: Fight, fighter: Fighter, position: int) -> Kit:
    return prepared_kit(fighter.sheet.interned, fight.rules.interned, fight.scene.interned, position)


@lru_cache(CACHED)
def prepared_kit(
    sheet: Interned[Sheet], rules: Interned[Rules], scene: Interned[Scene], position: int
) -> Kit:
    fight, fighter = alone(sheet.value, rules.value, scene.value, position)
    weapon = weapon_at(fight, fighter, position)
    shield = shield_with(fight, fighter, weapon)
    return Kit(
        fighter.sheet, fight.rules, fight.scene, position, weapon, fight.rules.is_spear(weapon), shield
    )


def alone(sheet: Sheet, rules: Rules, scene: Scene, position: int) -> tuple[Fight, Fighter]:
    """A character by itself on the scene, unhurt, with this weapon in hand."""
    fighter = Fighter("", sheet.name, "", sheet, Status(position))
    return Fight(rules, scene, {fighter.id: fighter}), fighter
