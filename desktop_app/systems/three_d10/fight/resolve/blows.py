"""Working a blow out. Nothing here changes the fight."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.effects.model import OnHit
from desktop_app.core.fight.conditions import ABSENT, DISTANT, SURPRISED
from desktop_app.core.fight.effects import gifts_of, with_taken
from desktop_app.core.fight.state import effect_terms
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.effects import active_effects, is_plain, stopping
from desktop_app.systems.three_d10.fight.kit import Kit
from desktop_app.systems.three_d10.fight.scores import AT_BAY, Stance, stance_of
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, Turn
from desktop_app.systems.three_d10.gear import Weapon, absorbed
from desktop_app.systems.three_d10.names import ATT, CLOSED_IN, DAMAGE, DEF
from desktop_app.systems.three_d10.specials import SHIELD_BASH, SPECIALS, Parts

BAY_GAP = 2  # how much shorter a weapon must be for a spear to hold it at bay
ARMOUR_GAP = 2
MUTILATION_LEVELS = 2

_UNTOLD = total()
_MARGIN = phrase("Margin")
_SURPRISED = phrase("{name} is surprised, and does not act.")
_WEAPON_LOST = phrase("{name} has no weapon left to strike {target} with.")
_TARGET_GONE = phrase("{name} holds the blow: {target} is out of the fight.")
_OUT_OF_REACH = phrase("{name} can't reach {target}.")
_NO_ROOM = phrase("{name} has no room to strike {target}.")
_CANT_FACE = phrase("{name} can't act against {target}.")
_NO_ATTACK = phrase("{name} finds no opening against {target}.")


@dataclass(frozen=True, slots=True)
class Harm:
    hit: bool
    damage: Score
    effect: str | None = None  # the move or the shield bash that succeeds
    gifts: tuple[OnHit, ...] = ()


@dataclass(slots=True)
class Blow:
    attacker: str
    target: str
    key: str  # tells apart the blows of a multiple attack
    special: str | None
    harm: Harm
    att: Score = _UNTOLD  # both are left out when no log is kept
    defence: Score = _UNTOLD


class HeldBlow(NamedTuple):
    """A declared blow that is not struck."""

    attacker: str
    target: str
    why: Phrase
    att: Score | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Strike:
    """What the game's rules make a hit's harm depend on, beside its margin. It hashes at once."""

    kit: Kit
    closed_in: bool
    special: str | None
    parts: Parts
    target: Kit


_strike = lru_cache(CACHED)(Strike)  # Equal ones must be one, to share what is cached for them.
_MISS = Harm(False, total())


def aims(fight: Fight, attacker_id: str) -> list[tuple[str, str]]:
    """The key and the target of each blow."""
    targets = fight.declarations[attacker_id].targets
    if len(targets) == 1 and not fight.redirected:
        return [("1", targets[0])]
    if fight.turns[attacker_id].special != "multiple_attack":
        return [("1", fight.aim(attacker_id, targets[0], "1"))] if targets else []
    keyed = ((str(number), target) for number, target in enumerate(targets, 1))
    return [(key, fight.aim(attacker_id, target, key)) for key, target in keyed]


@dataclass(frozen=True, slots=True)
class Clash:
    """One stance against another."""

    strike: Strike
    at_bay: bool
    att: int  # the modifier
    guard: int | None  # the modifier; None where a parry has DEF 0


def holds_at_bay(held: Kit, attacker: Kit, *, close: bool) -> bool:
    weapon = attacker.weapon
    return held.is_spear and not close and not weapon.shoots and weapon.reach <= held.weapon.reach - BAY_GAP


def clash_of(fight: Fight, attacker: Fighter, target: Fighter) -> Clash | Phrase:
    """How the two stand for a blow, or why none is struck whatever the dice."""
    turn, other = fight.turns[attacker.id], fight.turns.get(target.id)
    if SURPRISED in attacker.conditions:
        return _SURPRISED
    if turn.weapon != turn.opening.weapon:
        return _WEAPON_LOST
    if other is None or not ABSENT.isdisjoint(target.conditions):
        return _TARGET_GONE
    return _clash(
        stance_of(fight, attacker, turn), stance_of(fight, target, other), attacker.id in target.status.close
    )


@lru_cache(4 * CACHED)
def _clash(attacker: Stance, target: Stance, close: bool) -> Clash | Phrase:
    weapon, closed_in = attacker.kit.weapon, CLOSED_IN in attacker.conditions
    if not weapon.shoots and DISTANT in attacker.conditions | target.conditions:
        return _OUT_OF_REACH
    if closed_in and "useless_up_close" in weapon.traits:
        return _NO_ROOM
    at_bay = holds_at_bay(target.kit, attacker.kit, close=close)
    return Clash(
        _strike(attacker.kit, closed_in, attacker.special, attacker.parts, target.kit),
        at_bay,
        attacker.att.value + at_bay * AT_BAY.amount,
        None if target.cannot_parry(weapon) else target.guard_against(weapon).value,
    )


class Pairing:
    """A clash in a fight, with the effects and the GM's rulings that bear on it: all but the dice."""

    def __init__(self, fight: Fight, attacker: Fighter, target: Fighter, key: str, clash: Clash) -> None:
        self.fight, self.attacker, self.target, self.key = fight, attacker, target, key
        self.strike, self.at_bay = clash.strike, clash.at_bay
        self.effects = active_effects(fight, attacker, fight.turns[attacker.id], target)
        self.target_effects = active_effects(fight, target, fight.turns[target.id], attacker)

    def att(self, turn: Turn) -> Score:
        return scores.attack(self.fight, self.attacker, turn, self.effects, self.at_bay, self.key)

    def defence(self, turn: Turn) -> Score:
        return scores.guard(
            self.fight, self.target, turn, self.target_effects, self.strike.kit.weapon
        ).at_least(0)

    def harm(self, margin: int) -> Harm:
        """What the blow does when its ATT is this much above DEF."""
        if margin <= 0:
            return _MISS
        fight, attacker, effects = self.fight, self.attacker, self.effects
        if not (effects or self.target_effects or attacker.effects or fight.overruled):
            return _hit(self.strike, margin)
        done = _hit(self.strike, margin, *effect_terms(effects, DAMAGE))
        damage = fight.modified(attacker, DAMAGE, done.damage, self.key).at_least(0, Origin.GM)
        if not any(
            ruled[:2] == (attacker.id, DAMAGE) and ruled[2] in ("", self.key) for ruled in fight.overruled
        ):
            damage = with_taken(damage, self.target_effects)
        return Harm(True, damage, done.effect, gifts_of(effects, margin))


def work_out(fight: Fight, attacker: Fighter, target: Fighter, key: str) -> Blow | HeldBlow:
    clash = clash_of(fight, attacker, target)
    if not isinstance(clash, Clash):
        return HeldBlow(attacker.id, target.id, clash)
    turn, other = fight.turns[attacker.id], fight.turns[target.id]
    # A forecast needs only the sums, and would spend a fifth of its time on their terms.
    untold = fight.log is None and is_plain(fight, attacker) and is_plain(fight, target)
    if untold and (reached := turn.dice[turn.order.index(ATT)] + clash.att) > 0:
        guard = 0 if clash.guard is None else other.dice[other.order.index(DEF)] + clash.guard
        margin = reached - guard if guard > 0 else reached
        harm = _hit(clash.strike, margin) if margin > 0 else _MISS
        return Blow(attacker.id, target.id, key, turn.special, harm)
    pairing = Pairing(fight, attacker, target, key, clash)
    if stopping(pairing.effects):
        return HeldBlow(attacker.id, target.id, _CANT_FACE)
    if (att := pairing.att(turn)).value <= 0:
        return HeldBlow(attacker.id, target.id, _NO_ATTACK, att)
    defence = pairing.defence(other)
    return Blow(
        attacker.id, target.id, key, turn.special, pairing.harm(att.value - defence.value), att, defence
    )


@lru_cache(4 * CACHED)
def _hit(strike: Strike, margin: int, *of_effects: Term) -> Harm:
    kit, special_id, parts, target = strike.kit, strike.special, strike.parts, strike.target
    effect, armour = _effect(special_id, margin + parts.test, target.weapon), target.sheet.armour
    bonus = scores.damage_bonus(kit, strike.closed_in, special_id, parts.damage, of_effects)
    damage = total(Term(_MARGIN, margin, Origin.SOURCE, "damage"), *bonus.terms).at_least(0)
    if armour and (effect == SHIELD_BASH or "ignores_armour" not in kit.weapon.traits):
        taken = absorbed(damage.value, armour.protection)
        damage = damage.plus(Term(armour.label, -taken, armour.origins["protection"], "armour"))
        if effect == "under_armour":
            damage = damage.plus(Term(SPECIALS[effect].label, min(ARMOUR_GAP, taken), Origin.SOURCE, effect))
    if effect == "mutilate":
        extra = MUTILATION_LEVELS * kit.rules.wound_level(target.sheet.stats.health)
        damage = damage.plus(Term(phrase("Two wound levels"), extra, Origin.HOUSE, effect))
    return Harm(True, damage, effect)


def _effect(special_id: str | None, reached: int, held: Weapon) -> str | None:
    if special_id is None or special_id == SHIELD_BASH:
        return special_id
    move = SPECIALS[special_id].move if special_id in SPECIALS else None
    if move is None or reached < move.threshold:
        return None
    return None if special_id in ("disarm", "bind") and not held.can_be_lost else special_id


def wounds_from(harm: Harm, health_left: int) -> int:
    """The health that a blow takes."""
    damage = harm.damage.value
    return health_left if damage > health_left or harm.effect == "behead" else damage
