"""Working a blow out. Nothing here changes the fight."""

from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.targets import in_reach
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import Phrase, phrase
from desktop_app.systems.three_d10 import scoring
from desktop_app.systems.three_d10.gear import Weapon, absorbed
from desktop_app.systems.three_d10.kit import CACHED, Kit, kit_of
from desktop_app.systems.three_d10.specials import SHIELD_BASH, SPECIALS, Parts
from desktop_app.systems.three_d10.state import CLOSED_IN, Fight, Fighter, weapon_at

BAY_GAP = 2  # how much shorter a weapon must be for a spear to hold it at bay
ARMOUR_GAP = 2
MUTILATION_LEVELS = 2

_MARGIN = phrase("Margin")
_SURPRISED = phrase("{name} is surprised, and does not act.")
_WEAPON_LOST = phrase("{name} has no weapon left to strike {target} with.")
_TARGET_GONE = phrase("{name} holds the blow: {target} is out of the fight.")
_OUT_OF_REACH = phrase("{name} can't reach {target}.")
_NO_ROOM = phrase("{name} has no room to strike {target}.")
_NO_ATTACK = phrase("{name} finds no opening against {target}.")


class Blow(NamedTuple):
    attacker: str
    target: str
    key: str  # tells apart the blows of a multiple attack
    att: Score
    defence: Score
    hit: bool
    damage: Score
    effect: str | None


class HeldBlow(NamedTuple):
    """A declared blow that is not struck."""

    attacker: str
    target: str
    why: Phrase
    att: Score | None = None


class Harm(NamedTuple):
    hit: bool
    damage: Score
    effect: str | None


_MISS = Harm(False, total(), None)


def blows_of(fight: Fight, attacker: Fighter) -> list[Blow | HeldBlow]:
    return [
        work_out(fight, attacker, fight.fighters[target], key) for key, target in aims(fight, attacker.id)
    ]


def aims(fight: Fight, attacker_id: str) -> list[tuple[str, str]]:
    """The key and the target of each blow."""
    targets = fight.declarations[attacker_id].targets
    if fight.turns[attacker_id].special != "multiple_attack":
        return [("1", fight.aim(attacker_id, targets[0], "1"))] if targets else []
    keyed = ((str(number), target) for number, target in enumerate(targets, 1))
    return [(key, fight.aim(attacker_id, target, key)) for key, target in keyed]


def work_out(fight: Fight, attacker: Fighter, target: Fighter, key: str) -> Blow | HeldBlow:
    turn = fight.turns[attacker.id]
    weapon = weapon_at(fight, attacker, turn.weapon)
    if why := obstacle(fight, attacker, target, weapon):
        return HeldBlow(attacker.id, target.id, why)
    att = scoring.attack(fight, attacker, turn, at_bay=is_at_bay(fight, attacker, target), blow=key)
    if att.value <= 0:
        return HeldBlow(attacker.id, target.id, _NO_ATTACK, att)
    defence = scoring.defence(fight, target, fight.turns[target.id], weapon)
    hit, damage, effect = harm(fight, attacker, target, att.value - defence.value, key)
    return Blow(attacker.id, target.id, key, att, defence, hit, damage, effect)


def obstacle(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Phrase | None:
    """Why no blow is struck, whatever the dice."""
    turn = fight.turns[attacker.id]
    if SURPRISED in attacker.conditions:
        return _SURPRISED
    if turn.weapon != turn.opening.weapon:
        return _WEAPON_LOST
    if not target.present or target.id not in fight.turns:
        return _TARGET_GONE
    if not weapon.shoots and not in_reach(attacker, target):
        return _OUT_OF_REACH
    if CLOSED_IN in attacker.conditions and "useless_up_close" in weapon.traits:
        return _NO_ROOM
    return None


def is_at_bay(fight: Fight, attacker: Fighter, target: Fighter) -> bool:
    spear = weapon_at(fight, target, fight.turns[target.id].weapon)
    if not fight.rules.is_spear(spear) or attacker.id in target.status.close:
        return False
    weapon = weapon_at(fight, attacker, fight.turns[attacker.id].weapon)
    return not weapon.shoots and weapon.reach <= spear.reach - BAY_GAP


def harm(fight: Fight, attacker: Fighter, target: Fighter, margin: int, key: str) -> Harm:
    """What a blow does when its ATT is this much above DEF."""
    if margin <= 0:
        return _MISS
    done = _hit(*stakes(fight, attacker, target), margin)
    damage = fight.modified(attacker, "damage", done.damage, key)
    return done if damage is done.damage else done._replace(damage=damage.at_least(0, Origin.GM))


def stakes(
    fight: Fight, attacker: Fighter, target: Fighter
) -> tuple[Kit, int, bool, str | None, Parts, Kit, int]:
    """All that a hit's harm depends on, but for its margin and the GM."""
    turn, held = fight.turns[attacker.id], fight.turns[target.id].weapon
    closed_in = CLOSED_IN in attacker.conditions
    return (
        kit_of(fight, attacker),
        turn.weapon,
        closed_in,
        turn.special,
        turn.parts,
        kit_of(fight, target),
        held,
    )


@lru_cache(4 * CACHED)
def _hit(
    kit: Kit,
    position: int,
    closed_in: bool,
    special_id: str | None,
    parts: Parts,
    target: Kit,
    held: int,
    margin: int,
) -> Harm:
    weapon, rules, armour = kit.weapon(position), kit.rules, target.sheet.armour
    effect = _effect(special_id, margin + parts.test, target.weapon(held))
    bonus = scoring.damage_bonus(kit, position, closed_in, special_id, parts.damage)
    damage = total(Term(_MARGIN, margin, Origin.SOURCE, "damage"), *bonus.terms).at_least(0)
    if armour and (effect == SHIELD_BASH or "ignores_armour" not in weapon.traits):
        taken = absorbed(damage.value, armour.protection)
        damage = damage.plus(Term(armour.label, -taken, armour.origins["protection"], "armour"))
        if effect == "under_armour":
            damage = damage.plus(Term(SPECIALS[effect].label, min(ARMOUR_GAP, taken), Origin.SOURCE, effect))
    if effect == "mutilate":
        extra = MUTILATION_LEVELS * rules.wound_level(target.sheet.stats.health)
        damage = damage.plus(Term(phrase("Two wound levels"), extra, Origin.HOUSE, effect))
    return Harm(True, damage, effect)


def _effect(special_id: str | None, reached: int, held: Weapon) -> str | None:
    if special_id is None or special_id == SHIELD_BASH:
        return special_id
    move = SPECIALS[special_id].move
    if move is None or reached < move.threshold:
        return None
    return None if special_id in ("disarm", "bind") and not held.can_be_lost else special_id


def wounds_after(target: Fighter, damage: int, effect: str | None) -> int:
    """A fighter is out when this is its whole health."""
    health = target.sheet.stats.health
    return health if effect == "behead" else min(health, target.wounds + damage)
