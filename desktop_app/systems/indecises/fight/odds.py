"""Exact chances of a fighter's next attack, over every pair of grades."""

from collections import defaultdict

from desktop_app.core.chances import Odds
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.damage_odds import result_odds, versus
from desktop_app.core.text import Label, percent, phrase
from desktop_app.systems.indecises.fight.declare import AIMING
from desktop_app.systems.indecises.fight.points import Deed, get_ready, next_blow, next_step, next_target, pay
from desktop_app.systems.indecises.fight.scores import (
    Blow,
    attack_test,
    defence_against,
    location_bonus,
    resist_test,
    wounds_dealt,
)
from desktop_app.systems.indecises.rules.matrix import MATRIX, landing
from desktop_app.systems.indecises.sheet import coma_steps

_MISSED, _BONUS = phrase("Defended"), phrase("Defended, with a bonus")
_COMA, _RESISTED, _KNOCKED_OUT = phrase("Coma"), phrase("Hit, but resists"), phrase("Knocked out")


def coming_blow(fight: Fight, fighter: Fighter) -> tuple[Fight, Blow] | None:
    """The fighter's next attack of this turn, and the fight once it has stood up or reloaded for it."""
    fight = AIMING.foreseen(fight, fighter).fork()
    while (step := next_step(fight, fighter)) and step.deed is not Deed.FOOTWORK:
        if step.deed is Deed.STRIKE:
            defender = fight.fighters[fight.aim(fighter.id, *next_target(fight, fighter))]
            return fight, next_blow(fight, fighter, defender, step)
        pay(fight, fighter, step)
        get_ready(fight, fighter, step.deed)
        fighter = fight.fighters[fighter.id]
    return None


def _cells(fight: Fight, blow: Blow) -> dict[tuple[int, int], float]:
    defence = defence_against(fight, blow)
    defences = (
        dict(enumerate(defence.chances(fight.rules))) if defence else {fight.rules.undefended_grade: 1.0}
    )
    attacks = enumerate(attack_test(fight, blow).chances(fight.rules))
    return {
        (row, column): mine * theirs
        for row, mine in attacks
        for column, theirs in defences.items()
        if mine and theirs
    }


def _on_the_spot(fight: Fight, blow: Blow, cell: tuple[int, int]) -> float:
    bonus = location_bonus(fight, blow, *cell)
    return (
        1
        if bonus is None
        else sum(landing(fight.rules, die + bonus.value) == "exact" for die in range(1, 11)) / 10
    )


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    if (coming := coming_blow(fight, fighter)) is None:
        return None
    fight, blow = coming
    left = coma_steps(blow.defender.sheet, fight.rules) - blow.defender.wounds
    defends = defence_against(fight, blow) is not None
    gives_in = sum(resist_test(fight, blow.defender).chances(fight.rules)[: fight.rules.resist_grade])
    results: dict[tuple[int, Label], float] = defaultdict(float)  # by place in the list, and label
    mean = exact = 0.0
    for cell, chance in _cells(fight, blow).items():
        clash = MATRIX[cell[0]][cell[1]]
        if not clash.wounds:
            results[(-2, _BONUS) if clash.defence_bonus and defends else (-1, _MISSED)] += chance
            continue
        wounds = wounds_dealt(fight, blow, *cell).value
        mean += chance * wounds
        exact += chance * _on_the_spot(fight, blow, cell)
        if blow.manner == "knock_out":
            results[0, _RESISTED] += chance * (1 - gives_in)
            results[1, _KNOCKED_OUT] += chance * gives_in
        else:
            results[
                (left, _COMA) if wounds >= left else (wounds, phrase("%n wound step(s)", "", wounds))
            ] += chance
    note = phrase(
        "For the next attack: {mean} steps on average, and {exact} to hit the very place.",
        mean=mean,
        exact=percent(exact),
    )
    lines = ((label, chance) for (_, label), chance in sorted(results.items(), key=lambda line: line[0][0]))
    return result_odds(versus(fighter, blow.defender), lines, (note,))
