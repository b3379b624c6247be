"""How a declaration spends its action points, one step at a time."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.scores import Score, Term
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.state import quick_replace
from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.systems.indecises.fight.scores import Blow
from desktop_app.systems.indecises.fight.state import (
    EFFECTS,
    Fight,
    Fighter,
    declared_by,
    in_hand,
    loaded_as,
    shots_left,
    turn_of,
    uses_left,
)
from desktop_app.systems.indecises.names import POWERS, PRONE, Manner, Power
from desktop_app.systems.indecises.sheet import action_points

AIMING_COST = 1


class StepKind(Enum):
    POWER = auto()  # one that works at once, and not through a blow
    STAND = auto()
    RELOAD = auto()
    FOOTWORK = auto()
    STRIKE = auto()


class Step(NamedTuple):
    kind: StepKind
    cost: int
    manner: Manner = "plain"


def points(fight: Fight, fighter: Fighter) -> Score:
    own = action_points(fighter.sheet, fight.rules)
    if fighter.status.haste and (weapon := in_hand(fight, fighter)).power == "extra_action":
        own = own.plus(Term(weapon.label, 1, topic="legendary"))
    return fight.modified(fighter, "actions", own, "", EFFECTS.active(fight, fighter))


def _power_at_hand(fight: Fight, fighter: Fighter) -> Power:
    if not declared_by(fight, fighter).power or turn_of(fight, fighter).power_used:
        return "none"
    weapon = in_hand(fight, fighter)
    return weapon.power if uses_left(fighter, weapon) else "none"


def next_step(fight: Fight, fighter: Fighter) -> Step | None:
    rules, declared, turn = fight.rules, declared_by(fight, fighter), turn_of(fight, fighter)
    if turn.over:
        return None
    if declared.power and _power_at_hand(fight, fighter) in ("extra_action", "other"):
        return Step(StepKind.POWER, 0)
    left = points(fight, fighter).value - turn.points_spent
    if PRONE in fighter.conditions and declared.stands_up and left >= rules.stand_cost:
        return Step(StepKind.STAND, rules.stand_cost)
    if declared.action != ATTACK:
        step = Step(StepKind.FOOTWORK, max(1, left))
    elif declared.once and turn.attacks:
        return None
    elif fighter.status.fired and in_hand(fight, fighter).shots and not shots_left(fight, fighter):
        step = Step(StepKind.RELOAD, rules.reload_cost)
    else:
        step = _strike(declared.manner, rules.attack_cost, left)
    return step if step.cost <= left else None


@lru_cache(CACHED)
def _strike(manner: Manner, cost: int, left: int) -> Step:
    if manner != "aimed":
        return Step(StepKind.STRIKE, cost, manner)
    if left >= cost + AIMING_COST:
        return Step(StepKind.STRIKE, cost + AIMING_COST, manner)
    return Step(StepKind.STRIKE, cost)


def pay(fight: Fight, fighter: Fighter, step: Step) -> None:
    turn = turn_of(fight, fighter)
    attacks = turn.attacks + (step.kind is StepKind.STRIKE)
    fight.turns[fighter.id] = quick_replace(
        turn, points_spent=turn.points_spent + step.cost, actions=turn.actions + 1, attacks=attacks
    )


def use_power(fight: Fight, fighter: Fighter) -> None:
    weapon = in_hand(fight, fighter)
    fight.turns[fighter.id] = turn_of(fight, fighter)._replace(power_used=True)
    fight.update_status(fighter.id, powers_used=(*fighter.status.powers_used, weapon.name))
    if weapon.power == "extra_action":
        fight.update_status(fighter.id, haste=fight.rules.turns_a_minute)
    text = phrase(
        "{name} calls on {weapon}: {power}.",
        name=fighter.named,
        weapon=weapon.label,
        power=POWERS[weapon.power],
    )
    fight.tell(text, fighter)


def get_ready(fight: Fight, fighter: Fighter, kind: StepKind) -> None:
    """Play a step that comes before a blow, and needs no die."""
    if kind is StepKind.POWER:
        use_power(fight, fighter)
    elif kind is StepKind.STAND:
        fight.lift(fighter.id, PRONE)
        fight.tell(phrase("{name} stands up.", name=fighter.named), fighter)
    else:
        emptied = loaded_as(fight, fighter)
        fight.update_status(fighter.id, fired=tuple(name for name in fighter.status.fired if name != emptied))
        fight.tell(phrase("{name} reloads.", name=fighter.named), fighter)


def next_target(fight: Fight, fighter: Fighter) -> tuple[str, str]:
    """The declared target of the fighter's next attack, and that blow's name."""
    attacks = turn_of(fight, fighter).attacks
    return declared_by(fight, fighter).targets[-1 if attacks else 0], str(attacks + 1)


def next_blow(fight: Fight, fighter: Fighter, defender: Fighter, step: Step) -> Blow:
    power = _power_at_hand(fight, fighter)
    if power == "extra_wound" and step.manner == "knock_out":
        power = "none"
    mine, theirs = EFFECTS.active(fight, fighter, defender), EFFECTS.active(fight, defender, fighter)
    name = next_target(fight, fighter)[1]
    return Blow(fighter, defender, in_hand(fight, fighter), step.manner, name, power, mine, theirs)
