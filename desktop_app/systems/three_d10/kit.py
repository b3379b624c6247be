"""What stays the same for a fighter from blow to blow, as a key that is quick to hash.

A forecast works the same few modifiers out millions of times. The functions that do it take a kit and
plain values, and nothing else, so they can be cached and never go stale.
"""

from dataclasses import dataclass
from functools import lru_cache

from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.state import Fight, Fighter, Scene, Status, weapon_at

CACHED = 4096  # results that each cache keeps
_KITS = 512


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    sheet: Sheet
    rules: Rules
    scene: Scene

    def weapon(self, position: int) -> Weapon:
        return weapon_at(self, self, position)

    def alone(self, position: int, conditions: frozenset[str] = frozenset()) -> tuple[Fight, Fighter]:
        """The character by itself on the scene, unhurt, with this weapon in hand."""
        fighter = Fighter("", self.sheet.name, "", self.sheet, Status(position), conditions=conditions)
        return Fight(self.rules, self.scene, {fighter.id: fighter}), fighter


_shared = lru_cache(_KITS)(Kit)
# Each entry holds the three objects too, so that their ids can't be given to others.
_by_identity: dict[tuple[int, int, int], tuple[Kit, Sheet, Rules, Scene]] = {}


def kit_of(fight: Fight, fighter: Fighter) -> Kit:
    key = (id(fighter.sheet), id(fight.rules), id(fight.scene))
    known = _by_identity.get(key)
    if known is None:
        if len(_by_identity) >= _KITS:
            _by_identity.clear()
        parts = (fighter.sheet, fight.rules, fight.scene)
        _by_identity[key] = known = (_shared(*parts), *parts)
    return known[0]
