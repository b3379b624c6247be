"""Who can be attacked, and whom a tactic picks: the same in every game."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, TypeVar

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.conditions import DISTANT, GONE
from desktop_app.core.fight.state import Declared, Fight, Fighter
from desktop_app.core.forms.fields import Option

DeclaredT = TypeVar("DeclaredT", bound=Declared)


def in_reach(attacker: Fighter, target: Fighter) -> bool:
    return DISTANT not in attacker.conditions and DISTANT not in target.conditions


def target_fault(fight: Fight, attacker: Fighter, target_id: str, *, melee: bool) -> Phrase | None:
    target = fight.fighters.get(target_id)
    if target is None:
        return unknown(target_id, fight.fighters)
    if target_id == attacker.id:
        return phrase("a fighter can't target itself")
    if not (target.conditions or attacker.conditions):
        return None
    if not GONE.isdisjoint(target.conditions):
        return phrase("{name} is out of the fight", name=target.name)
    if not target.present:
        return phrase("{name} is not on the scene", name=target.name)
    if melee and not in_reach(attacker, target):
        far = attacker if DISTANT in attacker.conditions else target
        return phrase("{name} is at a distance", name=far.name)
    return None


def target_options(fight: Fight, attacker: Fighter, *, melee: bool) -> tuple[Option, ...]:
    """Everyone else on the scene, foes first."""
    others = sorted(fight.present(), key=lambda other: other.side == attacker.side)
    return tuple(
        Option(other.id, other.name, target_fault(fight, attacker, other.id, melee=melee) or "")
        for other in others
        if other.id != attacker.id
    )


def pick_target(
    fight: Fight,
    attacker: Fighter,
    *,
    melee: bool,
    allowed: Callable[[Fighter], bool] | None = None,
    among: Collection[str] = (),
) -> Fighter | None:
    """The foe whom the fewest allies attack; of those its last target, then whoever attacked it.

    With `among`, it is one of those ids.
    """
    if melee and DISTANT in attacker.conditions:
        return None
    aims, me, fighters = fight.aims, attacker.id, fight.fighters
    loads, lightest_first = aims.loads(attacker.side)
    mine = fight.declarations[me].targets if me in fight.declarations else ()
    kept = fight.previous[me].targets if me in fight.previous else ()
    attackers = aims.last_at(me)
    best = None
    # Those three have a reason to be picked. Any other foe is only as good as its load.
    for key in among or (*mine, *kept, *attackers):
        if key in loads and not (melee and DISTANT in fighters[key].conditions):
            count, place, _ = loads[key]
            rank = count - (key in mine), key not in kept, key not in attackers, place, key
            if (best is None or rank < best) and (allowed is None or allowed(fighters[key])):
                best = rank
    for count, place, key in () if among else lightest_first:
        if best and best < (count, True, True, place):
            break
        foe = fighters[key]
        if not (melee and DISTANT in foe.conditions) and (allowed is None or allowed(foe)):
            return foe
    return fighters[best[-1]] if best else None


def aimed(declaration: DeclaredT, target: str) -> DeclaredT:
    """The declaration with this one target."""
    with_target: DeclaredT = _aimed(declaration, target)  # type: ignore[arg-type]
    return with_target


@lru_cache(CACHED, typed=True)
def _aimed(declaration: Any, target: str) -> Any:
    return declaration._replace(targets=(target,))
