"""Who can be attacked, and whom a tactic picks: the same in every game."""

from collections.abc import Callable

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.conditions import ABSENT, DISTANT, GONE
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forms.fields import Option

_OUT_OF_REACH = ABSENT | {DISTANT}


def in_reach(attacker: Fighter, target: Fighter) -> bool:
    return DISTANT not in attacker.conditions and DISTANT not in target.conditions


def target_fault(fight: Fight, attacker: Fighter, target_id: str, *, melee: bool) -> Phrase | None:
    target = fight.fighters.get(target_id)
    if target is None:
        return unknown(target_id, fight.fighters)
    if target_id == attacker.id:
        return phrase("a fighter can't target itself")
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
    fight: Fight, attacker: Fighter, *, melee: bool, allowed: Callable[[Fighter], bool] | None = None
) -> Fighter | None:
    """The foe whom the fewest allies attack; of those its last target, then whoever attacked it."""
    if melee and DISTANT in attacker.conditions:
        return None
    me, side, fighters, previous = attacker.id, attacker.side, fight.fighters, fight.previous
    taken: list[str] = []
    for ally, declaration in fight.declarations.items():
        if ally != me and fighters[ally].side == side:
            taken += declaration.targets
    kept = previous[me].targets if me in previous else ()
    barred = _OUT_OF_REACH if melee else ABSENT
    best, best_rank = None, 4 * len(taken) + 4
    for key, foe in fighters.items():
        if foe.side == side or not barred.isdisjoint(foe.conditions):
            continue
        rank = 4 * taken.count(key) + 2 * (key not in kept)
        if rank < best_rank and not (key in previous and me in previous[key].targets):
            rank += 1
        if rank < best_rank and (allowed is None or allowed(foe)):
            best, best_rank = foe, rank
            if not rank:
                break
    return best
