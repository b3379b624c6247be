"""Which order, defence and special do best in one pass, and why."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from desktop_app.core.base.text import Phrase, decimal, percent, phrase
from desktop_app.systems.three_d10.fight.declare.legality import defence_needed, special_fault
from desktop_app.systems.three_d10.fight.odds.duel import ONE, OTHER, Duel
from desktop_app.systems.three_d10.fight.odds.exchange import Exchange, Priority, exchanges
from desktop_app.systems.three_d10.fight.odds.outcomes import WEAR, Chances, promising_specials
from desktop_app.systems.three_d10.fight.odds.rolls import ROUGH, Rolls, unrolled
from desktop_app.systems.three_d10.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.three_d10.names import DODGE, ORDERS, PARRY, Defence
from desktop_app.systems.three_d10.specials import SPECIALS

_NO_GAIN = 1e-6
_OWN_SPECIALS_TRIED = 4


class Bout(NamedTuple):
    """A duel, with what its second fighter is taken to do."""

    duel: Duel
    priority: Priority


class Plan(NamedTuple):
    priority: tuple[str, ...]
    defence: Defence
    special: str | None


class Matchup(NamedTuple):
    """A fighter's blow at its target, and the blow that threatens it: one bout, or two in a crowd."""

    attack: Bout | None
    threat: Bout | None

    @property
    def duel(self) -> Duel:
        return next(bout.duel for bout in self if bout)

    def results(
        self, defence: Defence, special: str | None, cut: float, rolls: Rolls | None = None
    ) -> dict[tuple[str, ...], Exchange]:
        """By order. The fighter's dice are yet to be rolled, unless `rolls` says what is known of them."""
        one = self.duel.one
        rules = one.kit.rules
        rolls = rolls or unrolled(rules, one.declaration.push, cut)
        attacks, threats = (
            exchanges(
                bout.duel.declaring(defence, special),
                rolls,
                ORDERS,
                unrolled(rules, bout.duel.other.declaration.push, cut),
                (bout.priority,),
            )
            if bout
            else (Exchange(Chances(), Chances()),) * len(ORDERS)
            for bout in self
        )
        return {
            order: Exchange(attack.dealt, threat.taken)
            for order, attack, threat in zip(ORDERS, attacks, threats, strict=True)
        }

    def worth(self, plan: Plan) -> int:
        return round(sum(gains(self.results(plan.defence, plan.special, ROUGH)[plan.priority])) / _NO_GAIN)

    def best_order(self, defence: Defence, special: str | None) -> tuple[float, Plan]:
        """The best plan with this defence and special, after its worth."""
        results = self.results(defence, special, ROUGH)
        worths = {order: sum(gains(result)) for order, result in results.items()}
        order = max(ORDERS, key=lambda order: round(worths[order] / _NO_GAIN))
        return round(worths[order] / _NO_GAIN), Plan(order, defence, special)


def gains(result: Exchange) -> tuple[float, ...]:
    """The parts of a result's worth: felling, wounding, hampering, staying up, and staying unhurt."""
    dealt, taken = result
    return dealt.fells, WEAR * dealt.wear, dealt.hampers, -taken.fells, -WEAR * taken.wear - taken.hampers


@lru_cache(256)
def ranked_plans(matchup: Matchup) -> tuple[Plan, ...]:
    """The best order for each defence and special worth a look, best first; of equals, the plainest."""
    plain = [matchup.best_order(defence, None) for defence in (DODGE, PARRY)]
    better = max(plain, key=lambda entry: entry[0])[1].defence
    plans = [*plain, *(matchup.best_order(*choice) for choice in legal_specials(matchup.duel, better))]
    return tuple(plan for _, plan in sorted(plans, key=lambda entry: -entry[0]))


def legal_specials(duel: Duel, better: Defence, *, own_only: bool = False) -> list[tuple[Defence, str]]:
    """Each with the defence that it needs, or else the better one. Of its own, only the most promising."""
    fight = duel.fight()
    one, other = fight.fighters[ONE], fight.fighters[OTHER]
    own = allowed(fight, one, duel.one.declaration, better, promising_specials(fight, one, other))
    usual = allowed(fight, one, duel.one.declaration, better, () if own_only else SPECIALS)
    return [*usual, *islice(own, _OWN_SPECIALS_TRIED)]


def allowed(
    fight: Fight, fighter: Fighter, declaration: Declaration, better: Defence, specials: Iterable[str]
) -> Iterator[tuple[Defence, str]]:
    """Those of the specials that may go with the declaration, each after its defence."""
    for key in specials:
        defence = defence_needed(fighter.sheet, key) or better
        if not special_fault(fight, fighter, declaration._replace(defence=defence, special=key)):
            yield defence, key


def reason(advised: tuple[str | None, Exchange], instead: tuple[str | None, Exchange]) -> Phrase | None:
    """The figure in which one special and its result gain most on another; None if they gain nothing."""
    gained = [new - old for new, old in zip(gains(advised[1]), gains(instead[1]), strict=True)]
    if sum(gained) < 100 * _NO_GAIN:
        return None
    (dealt, taken), (old_dealt, old_taken) = advised[1], instead[1]
    more_damage = dealt.damage > old_dealt.damage
    reasons = (
        (phrase("{new} to fell the target instead of {old}"), percent(dealt.fells), percent(old_dealt.fells)),
        (phrase("{new} damage dealt instead of {old}"), decimal(dealt.damage), decimal(old_dealt.damage))
        if more_damage
        else None,
        (phrase("{new} to give a condition instead of {old}"), percent(dealt.gives), percent(old_dealt.gives))
        if dealt.gives > old_dealt.gives
        else (
            phrase("the move succeeds {new} of the time instead of {old}")
            if advised[0] == instead[0]
            else phrase("the move succeeds {new} of the time"),
            percent(dealt.effect),
            percent(old_dealt.effect),
        ),
        (phrase("{new} to fall instead of {old}"), percent(taken.fells), percent(old_taken.fells)),
        (phrase("{new} damage taken instead of {old}"), decimal(taken.damage), decimal(old_taken.damage))
        if taken.damage < old_taken.damage
        else None,
    )
    for gain, told in sorted(zip(gained, reasons, strict=True), key=lambda pair: -pair[0]):
        if gain > 0 and told and told[1] != told[2]:
            return told[0].fill(new=told[1], old=told[2])
    return None
