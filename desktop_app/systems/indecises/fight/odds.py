"""Exact chances of a fighter's next attack and of a duel's whole turn, over every pair of grades."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import product

from desktop_app.core.base.text import Label, percent, phrase
from desktop_app.core.dice.chances import Odds
from desktop_app.core.skirmish.damage_odds import BlowResult, result_odds, versus
from desktop_app.core.skirmish.duel import Duel, order_of
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.exchange import Exchange, Rolled
from desktop_app.systems.indecises.fight.points import (
    StepKind,
    get_ready,
    next_blow,
    next_step,
    next_target,
    pay,
)
from desktop_app.systems.indecises.fight.resolve import begin_action, earn, goes_on, land
from desktop_app.systems.indecises.fight.scores import (
    Blow,
    attack_test,
    defence_against,
    hit_of,
    location_bonus,
    resist_test,
    rolled_initiative,
)
from desktop_app.systems.indecises.fight.state import EFFECTS, Fight, Fighter
from desktop_app.systems.indecises.rules import landing

_MISSED, _BONUS = phrase("Defended"), phrase("Defended, with a bonus")
_COMA, _RESISTED, _KNOCKED_OUT = phrase("Coma"), phrase("Hit, but resists"), phrase("Knocked out")


def coming_blow(fight: Fight, fighter: Fighter) -> tuple[Fight, Blow] | None:
    """The fighter's next attack of this turn, and the fight once it has stood up or reloaded for it."""
    fight = AIMING.foreseen(fight, fighter).fork()
    while (step := next_step(fight, fighter)) and step.kind is not StepKind.FOOTWORK:
        if step.kind is StepKind.STRIKE:
            defender = fight.fighters[fight.aim(fighter.id, *next_target(fight, fighter))]
            return fight, next_blow(fight, fighter, defender, step)
        pay(fight, fighter, step)
        get_ready(fight, fighter, step.kind)
        fighter = fight.fighters[fighter.id]
    return None


def _exchanges(fight: Fight, blow: Blow) -> Iterator[tuple[Exchange, float]]:
    """Each pair of grades, and each end of a knock-out, with its chance. The place is left out."""
    defence, needed = defence_against(fight, blow), fight.rules.resist_grade
    defences = (
        dict(enumerate(defence.chances(fight.rules))) if defence else {fight.rules.undefended_grade: 1.0}
    )
    resistances: dict[Rolled | None, float] = {None: 1}
    if blow.manner == "knock_out":
        gives_in = sum(resist_test(fight, blow).chances(fight.rules)[:needed])
        resistances = {Rolled(None, 0, needed): 1 - gives_in, Rolled(None, 0, needed - 1): gives_in}
    attacks = enumerate(attack_test(fight, blow).chances(fight.rules))
    for (row, mine), (column, theirs) in product(attacks, defences.items()):
        if mine and theirs:
            grades = Rolled(None, 0, row), Rolled(defence, 0, column)
            if hit := hit_of(fight, blow, row, column):
                yield from (
                    (Exchange(*grades, hit, None, resistance), mine * theirs * chance)
                    for resistance, chance in resistances.items()
                )
            else:
                yield Exchange(*grades), mine * theirs


def _gives(fight: Fight, blow: Blow, exchange: Exchange) -> bool:
    """Whether it gives a condition to a target that its wounds leave standing."""
    left = EFFECTS.full(fight, blow.defender) - blow.defender.wounds
    return bool(exchange.hit and exchange.hit.gifts and exchange.wounds < left)


def _on_the_spot(fight: Fight, blow: Blow, exchange: Exchange) -> float:
    bonus = location_bonus(fight, blow, exchange.attack.grade, exchange.defence.grade)
    if bonus is None:
        return 1
    return sum(landing(fight.rules, die + bonus.value) == "exact" for die in range(1, 11)) / 10


def _line(fight: Fight, blow: Blow, exchange: Exchange) -> tuple[int, Label]:
    """The line of the odds that an exchange falls in: its place in the list, and its label."""
    left = EFFECTS.full(fight, blow.defender) - blow.defender.wounds
    if not exchange.hit:
        return (-2, _BONUS) if exchange.defence_bonus else (-1, _MISSED)
    if exchange.resistance and exchange.wounds < left:
        return (1, _KNOCKED_OUT) if exchange.knocks_out(fight) else (0, _RESISTED)
    if exchange.wounds >= left:
        return left, _COMA
    return exchange.wounds, phrase("%n wound step(s)", "", exchange.wounds)


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    if EFFECTS.stopping(fight, fighter) or (coming := coming_blow(fight, fighter)) is None:
        return None
    fight, blow = coming
    lines: dict[tuple[int, Label], float] = defaultdict(float)
    mean = exact = gives = 0.0
    for exchange, chance in _exchanges(fight, blow):
        lines[_line(fight, blow, exchange)] += chance
        if exchange.hit:
            mean += chance * exchange.wounds
            exact += chance * _on_the_spot(fight, blow, exchange)
            gives += chance * _gives(fight, blow, exchange)
    notes = [
        phrase(
            "For the next attack: {mean} steps on average, and {exact} to hit the very place.",
            mean=mean,
            exact=percent(exact),
        )
    ]
    if gives:
        notes.append(phrase("It gives a condition: {chance}.", chance=percent(gives)))
    ordered = ((line[1], lines[line]) for line in sorted(lines, key=lambda line: line[0]))
    return result_odds(versus(fighter, blow.defender), ordered, tuple(notes))


def _results(fight: Fight, blow: Blow) -> list[BlowResult]:
    """The exchanges of a blow, with those merged that leave the rest of the turn the same."""
    defender = fight.fighters[blow.defender.id]
    if blow.manner == "knock_out":
        blow = blow.resisted_with(defender.status.bonus)
    uses_bonus = blow.manner == "knock_out" or next_step(fight, defender) is not None
    results: dict[Hashable, BlowResult] = {}
    for exchange, chance in _exchanges(fight, blow):
        bonus, knocks_out = exchange.defence_bonus * uses_bonus, exchange.knocks_out(fight)
        alike = exchange.wounds, exchange.hit and exchange.hit.gifts, bonus, knocks_out
        chance += results[alike].chance if alike in results else 0
        special = knocks_out or _gives(fight, blow, exchange)
        results[alike] = BlowResult(chance, exchange.hit, partial(_settle, blow, exchange, bonus), special)
    return list(results.values())


def _settle(blow: Blow, exchange: Exchange, bonus: int, fight: Fight) -> None:
    land(fight, blow, exchange)
    earn(fight, blow.defender.id, bonus)


def duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    """The whole turn, over every pair of initiative dice."""
    ranks = {
        one.id: [rolled_initiative(fight, one, die).value for die in range(1, 11)]
        for one in fight.present()[:2]
    }
    orders = Counter(order_of(dict(zip(ranks, pair, strict=True))) for pair in product(*ranks.values()))
    chances = {order: count / 100 for order, count in orders.items()}
    return Duel(EFFECTS, begin_action, _results, goes_on).odds(fight, chances)
