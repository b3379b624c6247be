"""Odds for games where a fighter strikes one blow a round, from the chances of its damage."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from desktop_app.core.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.errors import Refusal
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.footwork import FOOTWORK, play_footwork
from desktop_app.core.scores import Score
from desktop_app.core.text import Label, phrase


class BlowOdds(NamedTuple):
    hits: float = 0.0
    fells: float = 0.0
    mean_damage: float = 0.0


def blow_odds(damages: Iterable[tuple[int, float]], health: int) -> BlowOdds:
    """From the damage and the chance of each way to hit."""
    hits = fells = mean_damage = 0.0
    for damage, chance in damages:
        hits += chance
        fells += chance if damage >= health else 0
        mean_damage += chance * damage
    return BlowOdds(hits, fells, mean_damage)


def versus(fighter: Fighter, target: Fighter) -> Label:
    return phrase("{name} against {target}", name=fighter.name, target=target.name)


def attack_odds(
    title: Label, attacks: Iterable[tuple[Label, Any, BlowOdds]], declared: Any, notes: tuple[Label, ...]
) -> Odds:
    """A line for each way to attack, from its label and declaration. The one that hurts most is advised."""
    attacks = list(attacks)
    name, best, best_odds = max(attacks, key=lambda attack: (attack[2].mean_damage, attack[1] == declared))
    worth_saying = len(attacks) > 1 and best_odds.mean_damage > 0
    columns = (OddsColumn(phrase("Hits")), OddsColumn(phrase("Fells")), OddsColumn(phrase("Damage"), False))
    lines = tuple(
        OddsLine(label, tuple(figures), option, option == declared, worth_saying and option == best)
        for label, option, figures in attacks
    )
    if not worth_saying:
        return Odds(title, columns, lines, notes)
    return Odds(title, columns, lines, notes, phrase("Most damage on average: {attack}.", attack=name), best)


def result_odds(title: Label, chances: Iterable[tuple[Label, float]], notes: tuple[Label, ...] = ()) -> Odds:
    """The chance of each result of one roll."""
    lines = tuple(OddsLine(label, (chance,)) for label, chance in chances)
    return Odds(title, (OddsColumn(phrase("Chance")),), lines, notes)


def duel_odds(
    fight: Fight,
    initiative: Callable[[Fight, Fighter], Score],
    declared: Callable[[Fight, Fighter], BlowOdds],
) -> dict[str, dict[str, float]]:
    """A round between two fighters, of whom the slower strikes only if it is still standing."""
    if len(fighters := fight.present()) != 2:
        raise Refusal(phrase("Exact odds are for a duel: two fighters."))
    ranks = {one.id: fight.modified(one, "init", initiative(fight, one)).value for one in fighters}
    fight = fight.fork()
    odds = {}
    for key in sorted(ranks, key=lambda key: -ranks[key]):
        odds[key] = declared(fight, fight.fighters[key])
        if (action := fight.declarations[key].action) in FOOTWORK and ranks[key] > min(ranks.values()):
            play_footwork(fight, fight.fighters[key], action)  # It may take the slower's target away.
    first, second = ranks
    rivals = {first: second, second: first}
    acts = {key: 1 - odds[rival].fells if ranks[rival] > ranks[key] else 1.0 for key, rival in rivals.items()}
    return {
        key: {
            "hits": acts[key] * odds[key].hits,
            "mean_damage": acts[key] * odds[key].mean_damage,
            "effect": 0.0,
            "falls": acts[rival] * odds[rival].fells,
        }
        for key, rival in rivals.items()
    }
