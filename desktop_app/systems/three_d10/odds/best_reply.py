"""The tactic that answers what its target did last pass."""

from functools import lru_cache

from desktop_app.systems.three_d10 import tactics
from desktop_app.systems.three_d10.kit import CACHED
from desktop_app.systems.three_d10.legality import special_fault
from desktop_app.systems.three_d10.odds.advice import Bout, Matchup, Plan, ranked_plans
from desktop_app.systems.three_d10.odds.duel import ONE, OTHER, Duel, Duellist, duel_between
from desktop_app.systems.three_d10.state import (
    ATT,
    BOUND,
    DEF,
    DISARMED,
    INIT,
    SCORES,
    UNARMED,
    Declaration,
    Fight,
    Fighter,
    Status,
)

_PLAIN = tactics.Style((DEF, INIT, ATT), ())  # for a pass spent standing up or closing in
_SHORTLIST = 2


def declare(fight: Fight, fighter: Fighter) -> Declaration:
    declaration = tactics.declare(_PLAIN, fight, fighter)
    if not declaration.targets:
        return declaration
    foe = fight.fighters[declaration.targets[0]]
    last = fight.previous.get(foe.id)
    expected = Declaration(
        SCORES, targets=(fighter.id,), defence=last.defence if last else tactics.better_defence(fight, foe)
    )
    if last and not special_fault(fight, foe, again := expected._replace(special=last.special)):
        expected = again
    # A fight of its own, so that nothing declared or rolled in this pass can be seen.
    blind = Fight(
        fight.rules, fight.scene, fight.fighters, declarations={fighter.id: declaration, foe.id: expected}
    )
    duel = duel_between(blind, fighter, foe, {})
    duel = Duel(_roughly(duel.one), _roughly(duel.other)).declaring(None, None)
    plan = _choose(Bout(duel, last.priority if last and last.targets else None))
    return declaration._replace(priority=plan.priority, defence=plan.defence, special=plan.special)


def _roughly(duellist: Duellist) -> Duellist:
    """Wounds to the level and no finer, so that a forecast meets the same duels again."""
    health, status = duellist.kit.sheet.stats.health, duellist.status
    level = duellist.kit.rules.wound_level(health)
    wounds = duellist.wounds and min(health - 1, duellist.wounds // level * level + level // 2)
    return duellist._replace(
        wounds=wounds,
        status=Status(
            status.weapon,
            status.close,
            blindness=status.blindness,
            mutilations=status.mutilations - status.ignored,
        ),
        declaration=duellist.declaration._replace(resist=False),
    )


@lru_cache(4 * CACHED)
def _choose(bout: Bout) -> Plan:
    """Specials are sifted once for two sheets; the few that stand out are then weighed as things are."""
    one, other = bout.duel.one, bout.duel.other
    fresh = Bout(Duel(_fresh(one, OTHER), _fresh(other, ONE)), None)
    ranked = ranked_plans(Matchup(fresh, fresh))
    plain = next(plan for plan in ranked if plan.special is None)
    fight, matchup = bout.duel.fight(), Matchup(bout, bout)
    choices = [
        (plan.defence, plan.special)
        for plan in dict.fromkeys((plain, *ranked[:_SHORTLIST]))
        if not special_fault(
            fight, fight.fighters[ONE], one.declaration._replace(defence=plan.defence, special=plan.special)
        )
    ]
    return max((matchup.best_order(*choice) for choice in choices), key=lambda entry: entry[0])[1]


def _fresh(duellist: Duellist, target: str) -> Duellist:
    position = UNARMED if duellist.conditions & {DISARMED, BOUND} else duellist.status.weapon
    declaration = Declaration(SCORES, targets=(target,), defence=duellist.declaration.defence)
    return Duellist(duellist.kit, declaration, Status(position))
