"""INIT, ATT and DEF, term by term. The sheet, the chips, the blows and the odds all come here."""

from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.model_fields import house_term
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import Label, phrase
from desktop_app.systems.three_d10.dice import BREAK_FREE
from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.kit import CACHED, Kit, kit_of
from desktop_app.systems.three_d10.sheet import SKILL_NAMES, STAT_NAMES, Sheet
from desktop_app.systems.three_d10.specials import SHIELD_BASH, SPECIALS
from desktop_app.systems.three_d10.state import (
    ATT,
    BLINDED,
    BOUND,
    CLOSED_IN,
    DEF,
    INIT,
    MUTILATED,
    PARRY,
    PRONE,
    STUNNED,
    Fight,
    Fighter,
    Hindrance,
    Opening,
    Turn,
    has_usable_shield,
)

CRAMPED = -2  # the best that a closed-in spear's figures can be
PRONE_PENALTY = 3
BREAK_FREE_DIFFICULTY = 13
AT_BAY = Term(phrase("Held at bay"), -5, Origin.SOURCE, "spears")

_DIE_NAMES = (phrase("Highest die"), phrase("Middle die"), phrase("Lowest die"))
_HINDRANCES = (
    Term(phrase("Darkness"), 0, Origin.SOURCE, "scene"),
    Term(phrase("Narrow place"), 0, Origin.SOURCE, "scene"),
    Term(phrase("Blinded"), 0, Origin.HOUSE, "blinded"),
    Term(phrase("Prone"), 0, Origin.SOURCE, "prone"),
    Term(phrase("Mutilated"), 0, Origin.RULING, "mutilated"),
    Term(phrase("Stunned"), 0, Origin.SOURCE, "stunned"),
    Term(phrase("Wounds"), 0, Origin.HOUSE, "wounds"),
)
_CLOSED_IN = phrase("Spear closed in")
_OBSTACLES = phrase("Obstacles")
_TOO_WEAK = phrase("Too weak for the weapon")
_PRESSED = phrase("Shooting in melee")
_OUTNUMBERED = phrase("Outnumbered")
_UNPARRYABLE = phrase("Can't be parried")


def wound_penalty(rules: Rules, sheet: Sheet, wounds: int) -> int:
    if not rules.levels_per_penalty:
        return 0
    return wounds // rules.wound_level(sheet.stats.health) // rules.levels_per_penalty


def hindrance(kit: Kit, fighter: Fighter, position: int, steadied: bool | None) -> Hindrance:
    status = fighter.status
    mutilations = status.mutilations - status.ignored - bool(steadied)
    wounds = fighter.wounds and wound_penalty(kit.rules, kit.sheet, fighter.wounds)
    return _hindrance(kit, position, fighter.conditions, status.blindness, mutilations, wounds)


@lru_cache(CACHED)
def _hindrance(
    kit: Kit, position: int, conditions: frozenset[str], blindness: int, mutilations: int, wounds: int
) -> Hindrance:
    return Hindrance(
        kit.scene.darkness,
        kit.weapon(position).reach if kit.scene.narrow else 0,
        blindness if BLINDED in conditions else 0,
        PRONE_PENALTY if PRONE in conditions else 0,
        max(0, mutilations),
        int(STUNNED in conditions),
        wounds,
    )


def _penalties(causes: Hindrance) -> list[Term]:
    return [term._replace(amount=-amount) for term, amount in zip(_HINDRANCES, causes, strict=True) if amount]


def _weapon_terms(rules: Rules, weapon: Weapon, figure: str, closed_in: bool) -> list[Term]:
    amount: int = getattr(weapon, figure)
    terms = [Term(weapon.label, amount, weapon.origins[figure], "weapons")]
    if closed_in and amount > CRAMPED and rules.is_spear(weapon):
        terms.append(Term(_CLOSED_IN, CRAMPED - amount, Origin.SOURCE, "spears"))
    return terms


def _special_terms(special_id: str | None, amount: int) -> list[Term]:
    if special_id is None:
        return []
    special = SPECIALS[special_id]
    return [Term(special.label, amount, Origin.RULING if special.move else Origin.SOURCE, special_id)]


def _skill(sheet: Sheet, skill: str) -> Term:
    return Term(SKILL_NAMES[skill], getattr(sheet.skills, skill), Origin.SOURCE, skill)


@lru_cache(CACHED)
def _die(place: int, value: int) -> Term:
    return Term(_DIE_NAMES[place], value, Origin.SOURCE, "dice")


def _with_die(turn: Turn, score: str, modifier: Score) -> Score:
    place = turn.order.index(score)
    die = turn.dice[place]
    return Score(die + modifier.value, (_die(place, die), *modifier.terms)) if die else modifier


def initiative(fight: Fight, fighter: Fighter, turn: Turn, special_id: str | None) -> Score:
    """A special that INIT 0 cancels has still counted in INIT, so it is named apart from the turn."""
    modifier = _initiative(kit_of(fight, fighter), turn.opening, special_id, turn.parts.init)
    return fight.modified(fighter, INIT, _with_die(turn, INIT, modifier))


@lru_cache(CACHED)
def _initiative(kit: Kit, opening: Opening, special_id: str | None, special: int) -> Score:
    return total(
        *_weapon_terms(kit.rules, kit.weapon(opening.weapon), "init", opening.closed_in),
        *_special_terms(special_id, special),
        *_penalties(opening.hindrance),
    )


def attack(fight: Fight, fighter: Fighter, turn: Turn, *, at_bay: bool = False, blow: str = "") -> Score:
    kit = kit_of(fight, fighter)
    causes, closed_in = (
        hindrance(kit, fighter, turn.weapon, turn.opening.steadied),
        CLOSED_IN in fighter.conditions,
    )
    modifier = _attack(
        kit, turn.weapon, causes, closed_in, turn.special, turn.parts.att, turn.attackers > 0, at_bay
    )
    return fight.modified(fighter, ATT, _with_die(turn, ATT, modifier), blow)


@lru_cache(CACHED)
def _attack(
    kit: Kit,
    position: int,
    causes: Hindrance,
    closed_in: bool,
    special_id: str | None,
    special: int,
    pressed: bool,
    at_bay: bool,
) -> Score:
    weapon, rules = kit.weapon(position), kit.rules
    terms = [
        _skill(kit.sheet, weapon.family),
        *_weapon_terms(rules, weapon, "att", closed_in),
        *_special_terms(special_id, special),
        *_penalties(causes),
    ]
    if kit.scene.obstacles:
        terms.append(Term(_OBSTACLES, -weapon.reach, Origin.SOURCE, "scene"))
    if (missing := weapon.min_strength - kit.sheet.stats.strength) > 0:
        terms.append(house_term(rules, "weakness_penalty", _TOO_WEAK, -missing, "weapons"))
    if pressed and weapon.shoots:
        terms.append(house_term(rules, "pressed_shooter_penalty", _PRESSED, -1, "shots"))
    if at_bay:
        terms.append(AT_BAY)
    return total(*terms)


def guard(fight: Fight, fighter: Fighter, turn: Turn, against: Weapon | None = None) -> Score:
    """DEF before its floor, against this weapon or else against ordinary melee."""
    kit, shot = kit_of(fight, fighter), against is not None and against.shoots
    modifier = _guard(
        kit,
        turn.weapon,
        hindrance(kit, fighter, turn.weapon, turn.opening.steadied),
        CLOSED_IN in fighter.conditions,
        turn.special,
        turn.parts.defence,
        turn.defence,
        turn.attackers,
        shot,
    )
    score = _with_die(turn, DEF, modifier)
    if turn.defence == PARRY and not shot and against is not None and "unparryable" in against.traits:
        score = score.plus(Term(_UNPARRYABLE, -score.value, Origin.SOURCE, "defence"))
    return fight.modified(fighter, DEF, score)


@lru_cache(CACHED)
def _guard(
    kit: Kit,
    position: int,
    causes: Hindrance,
    closed_in: bool,
    special_id: str | None,
    special: int,
    declared: str,
    attackers: int,
    shot: bool,
) -> Score:
    weapon = kit.weapon(position)
    parries = declared == PARRY and (not shot or has_usable_shield(kit.sheet, weapon))
    return total(
        *(_parry_terms(kit, weapon, closed_in, shot) if parries else _dodge_terms(kit)),
        *_special_terms(special_id, special),
        *_penalties(causes),
        Term(_OUTNUMBERED, min(0, 1 - attackers), Origin.SOURCE, "outnumbering"),
    )


def defence(fight: Fight, fighter: Fighter, turn: Turn, against: Weapon | None = None) -> Score:
    return guard(fight, fighter, turn, against).at_least(0)


def _parry_terms(kit: Kit, weapon: Weapon, closed_in: bool, shot: bool) -> list[Term]:
    terms = _weapon_terms(kit.rules, weapon, "parry", closed_in)
    shield = kit.sheet.shield
    if shield and has_usable_shield(kit.sheet, weapon):
        if shot:
            label: Label = phrase("{shield}, against shots", shield=shield.label)
            terms = [Term(label, shield.parry_shots, shield.origins["parry_shots"], "shots")]
        elif shield.parry > sum(term.amount for term in terms):
            terms = [Term(shield.label, shield.parry, shield.origins["parry"], "defence")]
    return [_skill(kit.sheet, "parry"), *terms]


def _dodge_terms(kit: Kit) -> list[Term]:
    terms = [_skill(kit.sheet, "dodge")]
    if armour := kit.sheet.armour:
        terms.append(Term(armour.label, armour.dodge, armour.origins["dodge"], "armour"))
    return [*terms, Term(_OBSTACLES, -kit.scene.obstacles, Origin.SOURCE, "scene")]


def damage_bonus(kit: Kit, position: int, closed_in: bool, special_id: str | None, special: int) -> Score:
    """What a hit adds to its margin."""
    if special_id == SHIELD_BASH:
        return total()
    cramped = closed_in and kit.rules.closed_in_damage
    return total(
        *_weapon_terms(kit.rules, kit.weapon(position), "damage", cramped),
        *_special_terms(special_id, special),
    )


class StatTest(NamedTuple):
    stat: str
    score: Score
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.score.value >= self.difficulty


def stat_test(rules: Rules, fighter: Fighter, stat: str, die: int) -> StatTest:
    """A test of Strength to break a bind, or of Wisdom to ignore a mutilation."""
    topic, difficulty = (
        (BOUND, BREAK_FREE_DIFFICULTY) if stat == BREAK_FREE else (MUTILATED, rules.resist_difficulty)
    )
    causes = Hindrance(
        blinded=fighter.status.blindness if BLINDED in fighter.conditions else 0,
        stunned=int(STUNNED in fighter.conditions),
    )
    score = total(
        Term(phrase("Die"), die, Origin.HOUSE, "dice"),
        Term(STAT_NAMES[stat], getattr(fighter.sheet.stats, stat), Origin.SOURCE, topic),
        *_penalties(causes),
    )
    return StatTest(stat, score, difficulty)
