"""Working a blow out. Nothing here changes the fight."""

from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.targets import in_reach
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import Phrase, phrase
from desktop_app.systems.three_d10 import scoring
from desktop_app.systems.three_d10.gear import absorbed
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.state import CLOSED_IN, Fight, Fighter, Turn, weapon_at

SHIELD_BASH = "shield_bash"
BAY_GAP = 2  # how much shorter a weapon must be for a spear to hold it at bay
ARMOUR_GAP = 2
MUTILATION_LEVELS = 2

_NO_DAMAGE = total()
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


def blows_of(fight: Fight, attacker: Fighter) -> list[Blow | HeldBlow]:
    turn, targets = fight.turns[attacker.id], fight.declarations[attacker.id].targets
    if turn.special != "multiple_attack":
        targets = targets[:1]
    blows = []
    for number, declared in enumerate(targets, 1):
        key = str(number)
        blows.append(work_out(fight, attacker, fight.fighters[fight.aim(attacker.id, declared, key)], key))
    return blows


def work_out(fight: Fight, attacker: Fighter, target: Fighter, key: str = "1") -> Blow | HeldBlow:
    turn = fight.turns[attacker.id]
    if why := obstacle(fight, attacker, target):
        return HeldBlow(attacker.id, target.id, why)
    att = scoring.attack(fight, attacker, turn, at_bay=is_at_bay(fight, attacker, target), blow=key)
    if att.value <= 0:
        return HeldBlow(attacker.id, target.id, _NO_ATTACK, att)
    defence = scoring.defence(fight, target, fight.turns[target.id], weapon_at(fight, attacker, turn.weapon))
    margin = att.value - defence.value
    damage, effect = outcome(fight, attacker, target, margin, key) if margin > 0 else (_NO_DAMAGE, None)
    return Blow(attacker.id, target.id, key, att, defence, margin > 0, damage, effect)


def obstacle(fight: Fight, attacker: Fighter, target: Fighter) -> Phrase | None:
    """Why no blow is struck, whatever the dice."""
    turn = fight.turns[attacker.id]
    weapon = weapon_at(fight, attacker, turn.weapon)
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


def outcome(
    fight: Fight, attacker: Fighter, target: Fighter, margin: int, key: str = "1"
) -> tuple[Score, str | None]:
    """The damage and the effect of a hit by this margin."""
    turn, rules = fight.turns[attacker.id], fight.rules
    weapon, effect = weapon_at(fight, attacker, turn.weapon), _effect(fight, turn, target, margin)
    terms = [Term(_MARGIN, margin, Origin.SOURCE, "damage")]
    if effect != SHIELD_BASH:
        cramped = rules.closed_in_damage and CLOSED_IN in attacker.conditions
        terms += scoring.weapon_terms(fight, weapon, "damage", cramped)
        terms += scoring.special_terms(turn, turn.parts.damage)
    damage = total(*terms).at_least(0)
    armour = target.sheet.armour
    if armour and (effect == SHIELD_BASH or "ignores_armour" not in weapon.traits):
        taken = absorbed(damage.value, armour.protection)
        damage = damage.plus(Term(armour.label, -taken, armour.origins["protection"], "armour"))
        if effect == "under_armour":
            damage = damage.plus(Term(SPECIALS[effect].label, min(ARMOUR_GAP, taken), Origin.SOURCE, effect))
    if effect == "mutilate":
        extra = MUTILATION_LEVELS * rules.wound_level(target.sheet.stats.health)
        damage = damage.plus(Term(phrase("Two wound levels"), extra, Origin.HOUSE, effect))
    return fight.ruled(attacker, "damage", damage, key).at_least(0, Origin.GM), effect


def _effect(fight: Fight, turn: Turn, target: Fighter, margin: int) -> str | None:
    if turn.special is None or turn.special == SHIELD_BASH:
        return turn.special
    move = SPECIALS[turn.special].move
    if move is None or margin + turn.parts.test < move.threshold:
        return None
    held = weapon_at(fight, target, fight.turns[target.id].weapon)
    return None if turn.special in ("disarm", "bind") and not held.can_be_lost else turn.special
