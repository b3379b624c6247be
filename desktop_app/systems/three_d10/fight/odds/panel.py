"""The odds panel, and what `passe-darmes odds` prints."""

from collections.abc import Iterator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.fight.combat import Combat
from desktop_app.core.skirmish.damage_odds import versus
from desktop_app.systems.three_d10.fight.effects import EFFECTS
from desktop_app.systems.three_d10.fight.odds.advice import Matchup, Plan, gains, ranked_plans, reason
from desktop_app.systems.three_d10.fight.odds.assumptions import (
    Situation,
    has_acted,
    is_guessed,
    next_pass,
    situation,
)
from desktop_app.systems.three_d10.fight.odds.duel import duel_between
from desktop_app.systems.three_d10.fight.odds.exchange import Exchange, exchanges
from desktop_app.systems.three_d10.fight.odds.rolls import EXACT, rolled, unrolled
from desktop_app.systems.three_d10.fight.state import Declaration, Fight, Fighter, defence_of, melee_attackers
from desktop_app.systems.three_d10.names import DODGE, ORDERS, PARRY, SCORE_NAMES, SKILL_NAMES, TONES
from desktop_app.systems.three_d10.specials import SPECIALS

_CHIPS = {key: Figure(name, total(), TONES[key], text=name) for key, name in SCORE_NAMES.items()}
_ORDER_NAMES = {
    order: phrase(
        "{first} › {second} › {third}",
        first=_CHIPS[order[0]],
        second=_CHIPS[order[1]],
        third=_CHIPS[order[2]],
    )
    for order in ORDERS
}
# Beside more columns than this, there is room only for an order's first two scores, which tell the third.
_ROOMY = 4
_SHORT_NAMES = {
    order: phrase("{first}›{second}", first=_CHIPS[order[0]], second=_CHIPS[order[1]]) for order in ORDERS
}


def odds(combat: Combat, fight: Fight, fighter: Fighter) -> Odds | None:
    if not fighter.present or fighter.id not in fight.declarations:
        return None
    is_ahead = has_acted(fight, fighter)
    if is_ahead:
        fight = next_pass(combat, fight)
        fighter = fight.fighters[fighter.id]
    found = situation(combat, fight, fighter)
    if found is None:
        return Odds(fighter.name, (), (), (phrase("Strikes no blow, and none is expected."),))
    declaration, turn = fight.declarations[fighter.id], fight.turns.get(fighter.id)
    declared = Plan(declaration.priority, defence_of(fighter.sheet, declaration), declaration.special)
    results = found.matchup.results(declared.defence, declared.special, EXACT, turn and rolled(turn.dice))
    plan, advice = (None, "") if fight.begun or is_ahead else _advice(found.matchup, declaration, declared)
    gives = any(result.dealt.gives for result in results.values())
    columns = tuple(column for column, _ in _figures(found, declared.special, gives, results[ORDERS[0]]))
    lines = tuple(
        OddsLine(
            (_ORDER_NAMES if len(columns) <= _ROOMY else _SHORT_NAMES)[order],
            tuple(figure for _, figure in _figures(found, declared.special, gives, result)),
            None if is_ahead else declaration._replace(priority=order),
            order == declared.priority,
            plan is not None and order == plan.priority,
        )
        for order, result in results.items()
    )
    when = (
        [phrase("Next pass, as things stand")]
        if is_ahead
        else [phrase("With the dice rolled")]
        if turn
        else []
    )
    rival = found.target or found.threat
    assert rival
    return Odds(
        versus(fighter, rival),
        columns,
        lines,
        (*when, *_notes(combat, fight, fighter, found)),
        advice,
        _following(declaration, plan) if plan and plan != declared else None,
    )


def _figures(
    found: Situation, special: str | None, gives: bool, result: Exchange
) -> Iterator[tuple[OddsColumn, float]]:
    dealt, taken = result
    if found.target:
        yield OddsColumn(phrase("Hits")), dealt.hits
        if special in SPECIALS and SPECIALS[special].move:
            yield OddsColumn(phrase("Move", "special")), dealt.effect
        elif gives:
            yield OddsColumn(phrase("Effect")), dealt.gives
        yield OddsColumn(phrase("Dmg"), False), dealt.damage
    if found.target and not found.threat:
        yield OddsColumn(phrase("Fells")), dealt.fells
    if found.threat:
        yield OddsColumn(phrase("Is hit")), taken.hits
        if not found.target:
            yield OddsColumn(phrase("Dmg taken"), False), taken.damage
        yield OddsColumn(phrase("Falls")), taken.fells


def _notes(combat: Combat, fight: Fight, fighter: Fighter, found: Situation) -> Iterator[Label]:
    if found.threat is None:
        yield phrase("No blow expected in return")
    elif found.target and found.threat is not found.target:
        yield phrase("Struck by {name}, each blow counted apart", name=found.threat.name)
    rivals = {other.id: other for other in (found.target, found.threat) if other}
    for other in rivals.values():
        if is_guessed(fight, fighter, other):
            yield phrase(
                "{name} plays its tactic ({tactic})",
                name=other.name,
                tactic=combat.tactics[other.tactic].label,
            )
    if found.crowded:
        yield phrase("Other attackers only lower DEF")
    if len(fight.declarations[fighter.id].targets) > 1:
        yield phrase("First target only")
    if any(effect.each_round for one in (fighter, *rivals.values()) for effect in EFFECTS.borne(fight, one)):
        yield phrase("Falls count the wounds that end the pass")
    yield phrase("Tens pushed")


def _advice(matchup: Matchup, declaration: Declaration, declared: Plan) -> tuple[Plan, Label]:
    if len(declaration.targets) > 1 or declaration.change_distance:
        # What these specials are for lies outside the duel, so they stay.
        defences = (DODGE,) if declaration.change_distance else (DODGE, PARRY)
        plan = max(
            (matchup.best_order(each, declared.special) for each in defences), key=lambda entry: entry[0]
        )[1]
    else:
        plan = ranked_plans(matchup)[0]

    def result(of: Plan) -> tuple[str | None, Exchange]:
        return of.special, matchup.results(of.defence, of.special, EXACT)[of.priority]

    if why := reason(result(plan), result(declared)):
        special = (matchup.duel.one.kit.sheet.all_specials[plan.special].label,) if plan.special else ()
        choices = (_ORDER_NAMES[plan.priority], SKILL_NAMES[plan.defence], *special)
        return plan, phrase("{choices}: {reason}.", choices=choices, reason=why)
    others = [declared._replace(priority=order) for order in ORDERS if order != declared.priority]
    for other in sorted(others, key=lambda other: -sum(gains(result(other)[1]))):
        if why := reason(result(declared), result(other)):
            return declared, phrase(
                "Best as declared: {reason} with {order}.", reason=why, order=_ORDER_NAMES[other.priority]
            )
    return declared, phrase("Best as declared.")


def _following(declaration: Declaration, plan: Plan) -> Declaration:
    from_behind = declaration.from_behind and plan.special == "backstab"
    return declaration._replace(
        priority=plan.priority, defence=plan.defence, special=plan.special, from_behind=from_behind
    )


def duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    if len(fighters := fight.present()) != 2:
        raise Refusal(phrase("Exact odds are for a duel: two fighters."))
    one, other = fighters
    declared, replied = fight.declarations[one.id], fight.declarations[other.id]
    [(dealt, taken)] = exchanges(
        duel_between(fight, one, other, melee_attackers(fight)),
        unrolled(fight.rules, declared.push),
        (declared.priority,),
        unrolled(fight.rules, replied.push),
        (replied.priority,),
    )
    return {
        fighter.id: {
            "hits": own.hits,
            "mean_damage": own.damage,
            "effect": own.effect,
            "falls": suffered.fells,
        }
        for fighter, own, suffered in ((one, dealt, taken), (other, taken, dealt))
    }
