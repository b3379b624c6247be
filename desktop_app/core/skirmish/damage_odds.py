"""Tables of odds, from the ways in which a blow can turn out."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.skirmish.actions import Action
from desktop_app.core.skirmish.blows import Hit


class BlowResult(NamedTuple):
    """One way in which a blow can turn out."""

    chance: float
    hit: Hit | None
    land: Callable[[Fight], None]
    """Make it happen in a fork of the fight."""
    special: bool = False  # it gives a condition to a target that it leaves standing, or knocks it out


class BlowOdds(NamedTuple):
    hits: float
    fells: float
    mean_damage: float
    gives: float  # a condition, to a target that is left standing


def hit_result(chance: float, hit: Hit | None, health: int, land: Callable[[Fight], None]) -> BlowResult:
    """The result of a blow on a target that has this health left."""
    return BlowResult(chance, hit, land, bool(hit and hit.gifts and hit.damage.value < health))


def blow_odds(ways: Iterable[BlowResult], health: int) -> BlowOdds:
    hits = [(way.chance, way.hit.damage.value, way.special) for way in ways if way.hit]
    return BlowOdds(
        sum(chance for chance, _, _ in hits),
        sum(chance for chance, damage, _ in hits if damage >= health),
        sum(chance * damage for chance, damage, _ in hits),
        sum(chance for chance, _, special in hits if special),
    )


def versus(fighter: Fighter, target: Fighter) -> Label:
    return phrase("{name} against {target}", name=fighter.name, target=target.name)


def attack_odds(
    title: Label,
    attacks: Sequence[tuple[Label, Action, BlowOdds]],
    declared: Action,
    notes: tuple[Label, ...],
) -> Odds:
    """A line for each way to attack, from its label and declaration. The one that hurts most is advised."""
    name, best, best_odds = max(
        attacks, key=lambda attack: (attack[2].mean_damage, attack[2].gives, attack[1] == declared)
    )
    worth_saying = len(attacks) > 1 and best_odds.mean_damage > 0
    columns = [OddsColumn(phrase("Hits")), OddsColumn(phrase("Fells")), OddsColumn(phrase("Damage"), False)]
    if any(odds.gives for _, _, odds in attacks):
        columns.append(OddsColumn(phrase("Condition")))
        notes += (phrase("Damage is that of the blow, without what a condition does later."),)
    lines = tuple(
        OddsLine(
            label, tuple(map(float, odds[: len(columns)])), way, way == declared, worth_saying and way == best
        )
        for label, way, odds in attacks
    )
    if not worth_saying:
        return Odds(title, tuple(columns), lines, notes)
    return Odds(
        title, tuple(columns), lines, notes, phrase("Most damage on average: {attack}.", attack=name), best
    )


def result_odds(title: Label, chances: Iterable[tuple[Label, float]], notes: tuple[Label, ...] = ()) -> Odds:
    """The chance of each result of one roll."""
    lines = tuple(OddsLine(label, (chance,)) for label, chance in chances)
    return Odds(title, (OddsColumn(phrase("Chance")),), lines, notes)
