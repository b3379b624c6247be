"""Which order, defence and special do best in one pass, and why."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.text import Phrase, decimal, percent, phrase
from desktop_app.systems.three_d10.legality import special_fault
from desktop_app.systems.three_d10.odds.duel import ONE, Duel
from desktop_app.systems.three_d10.odds.exchange import Exchange, Priority, exchanges
from desktop_app.systems.three_d10.odds.rolls import ROUGH, Rolls, unrolled
from desktop_app.systems.three_d10.odds.stages import Chances
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.state import DODGE, ORDERS, PARRY, Defence

# Worths are in foes felled. They are no rule of the game, only a guess at the passes to come.
_WEAR = 0.7  # of taking all but the last of a foe's health
_EFFECTS = {
    "disarm": 0.3,
    "bind": 0.1,
    "trip": 0.3,
    "blind": 0.2,
    "mutilate": 0.05,
    "shield_bash": 0.05,
    "push_back": 0.02,
}
_NO_GAIN = 1e-6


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

    def gains(self, special: str | None, result: Exchange) -> tuple[float, ...]:
        """The parts of a result's worth: felling, wounding, hampering, staying up, and staying unhurt."""
        dealt, taken = result
        threat = self.threat.duel.other.declaration.special if self.threat else None
        return (
            dealt.fells,
            _WEAR * dealt.wear,
            _EFFECTS.get(special or "", 0) * dealt.hampers,
            -taken.fells,
            -_WEAR * taken.wear - _EFFECTS.get(threat or "", 0) * taken.hampers,
        )

    def best_order(self, defence: Defence, special: str | None) -> tuple[float, Plan]:
        results = self.results(defence, special, ROUGH)
        worths = {order: sum(self.gains(special, result)) for order, result in results.items()}
        order = max(ORDERS, key=lambda order: round(worths[order] / _NO_GAIN))
        return round(worths[order] / _NO_GAIN), Plan(order, defence, special)


@lru_cache(256)
def ranked_plans(matchup: Matchup) -> tuple[Plan, ...]:
    """The best order for each defence and special worth a look, best first; of equals, the plainest."""
    plain = [matchup.best_order(defence, None) for defence in (DODGE, PARRY)]
    better = max(plain, key=lambda entry: entry[0])[1].defence
    plans = [*plain, *(matchup.best_order(*choice) for choice in legal_specials(matchup.duel, better))]
    return tuple(plan for _, plan in sorted(plans, key=lambda entry: -entry[0]))


def legal_specials(duel: Duel, better: Defence) -> Iterator[tuple[Defence, str]]:
    """Each with the defence that it needs, or else the better one."""
    fight = duel.fight()
    for key, special in SPECIALS.items():
        defence = PARRY if special.link == PARRY else DODGE if special.link == DODGE else better
        declaration = duel.one.declaration._replace(defence=defence, special=key)
        if not special_fault(fight, fight.fighters[ONE], declaration):
            yield defence, key


def reason(
    matchup: Matchup, advised: tuple[str | None, Exchange], instead: tuple[str | None, Exchange]
) -> Phrase | None:
    """The figure in which one special and its result gain most on another; None if they gain nothing."""
    gains = [new - old for new, old in zip(matchup.gains(*advised), matchup.gains(*instead), strict=True)]
    if sum(gains) < 100 * _NO_GAIN:
        return None
    (dealt, taken), (old_dealt, old_taken) = advised[1], instead[1]
    more_damage = dealt.damage > old_dealt.damage
    reasons = (
        (phrase("{new} to fell the target instead of {old}"), percent(dealt.fells), percent(old_dealt.fells)),
        (phrase("{new} damage dealt instead of {old}"), decimal(dealt.damage), decimal(old_dealt.damage))
        if more_damage
        else None,
        (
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
    for gain, told in sorted(zip(gains, reasons, strict=True), key=lambda pair: -pair[0]):
        if gain > 0 and told and told[1] != told[2]:
            return told[0].fill(new=told[1], old=told[2])
    return None
