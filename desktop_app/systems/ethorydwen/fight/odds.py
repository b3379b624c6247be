"""Exact chances of an attack, over every pair of d100."""

from desktop_app.core.chances import Odds
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import ONLY_BLOW
from desktop_app.core.kit.damage_odds import BlowOdds, attack_odds, blow_odds, versus
from desktop_app.core.text import percent, phrase
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.scores import attack_of, damage_of, defence_of
from desktop_app.systems.ethorydwen.fight.state import Declaration, weapon_of
from desktop_app.systems.ethorydwen.names import RESULTS, Result
from desktop_app.systems.ethorydwen.rules import opposed_chances, result_chances
from desktop_app.systems.ethorydwen.sheet import arsenal, health


def _defender(fight: Fight, fighter: Fighter) -> Fighter | None:
    declared = fight.declarations[fighter.id]
    if declared.action != "attack" or SURPRISED in fighter.conditions:
        return None
    return fight.fighters[fight.aim(fighter.id, declared.targets[0], ONLY_BLOW)]


def _hits(fight: Fight, attacker: Fighter, way: Declaration, defender: Fighter) -> dict[Result, float]:
    """The chance of winning the opposed roll with each result."""
    attack, defence = attack_of(fight, attacker, way), defence_of(fight, defender)
    chances = opposed_chances(fight.rules.opposed, attack.test, defence.test)
    return {result: chances["first", result] for result in RESULTS if ("first", result) in chances}


def _blow_odds(fight: Fight, attacker: Fighter, way: Declaration, defender: Fighter) -> BlowOdds:
    weapon = weapon_of(fight, attacker, way)
    damages = (
        (damage_of(fight, attacker, weapon, result, defender).value, chance)
        for result, chance in _hits(fight, attacker, way, defender).items()
    )
    return blow_odds(damages, health(defender.sheet, fight.rules).value - defender.wounds)


def declared_odds(fight: Fight, fighter: Fighter) -> BlowOdds:
    declared, defender = fight.declarations[fighter.id], _defender(fight, fighter)
    if defender is None or any(AIMING.faults(fight, fighter, declared)):
        return BlowOdds()
    return _blow_odds(fight, fighter, declared, defender)


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    fight = AIMING.foreseen(fight, fighter)
    if (defender := _defender(fight, fighter)) is None:
        return None
    declared = fight.declarations[fighter.id]
    ways = (
        (weapon.label, declared._replace(weapon=index))
        for index, weapon in enumerate(arsenal(fighter.sheet, fight.rules))
    )
    attacks = [
        (label, way, _blow_odds(fight, fighter, way, defender))
        for label, way in ways
        if way == declared or not any(AIMING.faults(fight, fighter, way))
    ]

    def listed(chances: dict[Result, float]) -> tuple[object, ...]:
        return tuple(
            phrase("{name} {score}", name=RESULTS[key], score=percent(chance))
            for key, chance in chances.items()
        )

    notes = (
        phrase(
            "The attack roll: {results}.",
            results=listed(result_chances(attack_of(fight, fighter, declared).test)),
        ),
        phrase("A hit with: {results}.", results=listed(_hits(fight, fighter, declared, defender)) or "—"),
    )
    return attack_odds(versus(fighter, defender), attacks, declared, notes)
