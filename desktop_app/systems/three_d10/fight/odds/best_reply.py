"""Tactics that weigh the odds: the best reply, and whether a special of one's own pays."""

from functools import lru_cache

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.scores import divide_up
from desktop_app.core.fight.combat import AGGRESSIVE
from desktop_app.core.fight.state import Held
from desktop_app.systems.three_d10.fight import tactics
from desktop_app.systems.three_d10.fight.brawl import MAIMING, holds_back
from desktop_app.systems.three_d10.fight.declare.legality import special_fault
from desktop_app.systems.three_d10.fight.effects import EFFECTS
from desktop_app.systems.three_d10.fight.kit import kit_of
from desktop_app.systems.three_d10.fight.odds.advice import (
    Bout,
    Matchup,
    Plan,
    allowed,
    legal_specials,
    ranked_plans,
)
from desktop_app.systems.three_d10.fight.odds.duel import ONE, OTHER, Duel, Duellist, duel_between
from desktop_app.systems.three_d10.fight.odds.outcomes import promising_specials
from desktop_app.systems.three_d10.fight.state import (
    UNARMED,
    Declaration,
    Fight,
    Fighter,
    Status,
    defence_of,
    position_in_hand,
)
from desktop_app.systems.three_d10.fight.tactics import STYLES
from desktop_app.systems.three_d10.names import ATT, BOUND, DEF, DISARMED, INIT, SCORES

_PLAIN = tactics.Style((DEF, INIT, ATT), ())  # for a pass spent standing up or closing in
_SHORTLIST = 2
_EFFECTS_WEIGHED = 16  # between two fighters; past that, their odds take too long for a declaration


def choose(fight: Fight, fighter: Fighter) -> Declaration:
    """The best answer to what the fighter's target did last pass."""
    declaration = tactics.choose(_PLAIN, fight, fighter)
    if not declaration.targets:
        return declaration
    if _has_too_many_effects(fight, fighter, declaration):
        return with_own_special(fight, fighter, tactics.choose(STYLES[AGGRESSIVE], fight, fighter))
    plan = _best_plan(_expected_bout(fight, fighter, declaration))
    if plan.special in MAIMING and holds_back(fight, fighter):
        return tactics.choose(STYLES[AGGRESSIVE], fight, fighter)
    return declaration._replace(priority=plan.priority, defence=plan.defence, special=plan.special)


def with_own_special(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    """The declaration, with one of the fighter's own specials if that does better in the same order."""
    if len(declaration.targets) != 1:
        return declaration
    usual = Plan(declaration.priority, defence_of(fighter.sheet, declaration), declaration.special)
    if _has_too_many_effects(fight, fighter, declaration):
        worths = promising_specials(fight, fighter, fight.fighters[declaration.targets[0]])
        paying = allowed(
            fight, fighter, declaration, usual.defence, (key for key in worths if worths[key] > 0)
        )
        plan = next((Plan(usual.priority, *choice) for choice in paying), usual)
    else:
        plan = _best_own(_plain_bout(fight, fighter, fight.fighters[declaration.targets[0]]), usual)
    return declaration._replace(defence=plan.defence, special=plan.special)


def _has_too_many_effects(fight: Fight, fighter: Fighter, declaration: Declaration) -> bool:
    target = fight.fighters[declaration.targets[0]]
    return len(EFFECTS.borne(fight, fighter)) + len(EFFECTS.borne(fight, target)) > _EFFECTS_WEIGHED


@lru_cache(CACHED)
def _best_own(bout: Bout, usual: Plan) -> Plan:
    own = [
        Plan(usual.priority, *choice) for choice in legal_specials(bout.duel, usual.defence, own_only=True)
    ]
    return max((usual, *own), key=Matchup(bout, bout).worth) if own else usual


def _plain_bout(fight: Fight, fighter: Fighter, target: Fighter) -> Bout:
    """The two with little but their weapons, so that a forecast weighs each pair of sheets only a few times.

    What is kept is whether the fighter is `wounded`, and whether the target has what its specials give.
    """

    def plain(one: Fighter, aim: str) -> Duellist:
        kit = kit_of(fight, one, position_in_hand(one))
        declaration = Declaration(SCORES, targets=(aim,), defence=tactics.higher_defence(kit, False))
        return Duellist(kit_of(fight, one, UNARMED), declaration, Status(kit.position))

    half = divide_up(fighter.sheet.stats.health, 2)
    gifts = {own.on_hit.gives.key for own in fighter.sheet.own_specials if own.on_hit}
    given = tuple(Held(held.effect, held.rounds and 1) for held in target.effects if held.effect.key in gifts)
    one = plain(fighter, OTHER)._replace(wounds=half if fighter.wounds >= half else 0)
    return Bout(Duel(one, plain(target, ONE)._replace(effects=given)), None)


def _expected_bout(fight: Fight, fighter: Fighter, declaration: Declaration) -> Bout:
    """The fighter against its target, which is taken to strike back as it did last pass."""
    foe = fight.fighters[declaration.targets[0]]
    last = fight.previous.get(foe.id)
    defence = (
        last.defence
        if last
        else tactics.better_defence(fight, foe, kit_of(fight, foe, position_in_hand(foe)))
    )
    expected = Declaration(SCORES, targets=(fighter.id,), defence=defence)
    if last and not special_fault(fight, foe, again := expected._replace(special=last.special)):
        expected = again
    # A fight of its own, so that nothing declared or rolled in this pass can be seen.
    blind = Fight(
        fight.rules, fight.scene, fight.fighters, declarations={fighter.id: declaration, foe.id: expected}
    )
    duel = duel_between(blind, fighter, foe, {})
    duel = Duel(_roughly(duel.one), _roughly(duel.other)).declaring(None, None)
    return Bout(duel, last.priority if last and last.targets else None)


def _roughly(duellist: Duellist) -> Duellist:
    """Wounds to the level and no finer, so that a forecast meets the same duels again."""
    health, status = duellist.kit.sheet.stats.health, duellist.status
    level = duellist.kit.rules.wound_level(health)
    wounds = duellist.wounds and min(health - 1, duellist.wounds // level * level + level // 2)
    if (duellist.effects or duellist.kit.sheet.has_effects) and (2 * wounds >= health) != (
        2 * duellist.wounds >= health
    ):
        wounds = duellist.wounds  # Rounding must not change whether it is `wounded`.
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
def _best_plan(bout: Bout) -> Plan:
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
    if one.kit.sheet.own_specials:  # These may need wounds, which the sifting leaves out.
        choices += legal_specials(bout.duel, plain.defence, own_only=True)
    return max((matchup.best_order(*choice) for choice in choices), key=lambda entry: entry[0])[1]


def _fresh(duellist: Duellist, target: str) -> Duellist:
    position = UNARMED if duellist.conditions & {DISARMED, BOUND} else duellist.status.weapon
    declaration = Declaration(SCORES, targets=(target,), defence=duellist.declaration.defence)
    return Duellist(duellist.kit, declaration, Status(position))
