"""INIT, ATT and DEF, term by term. The sheet, the chips, the blows and the odds all come here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.three_d10.dice import BREAK_FREE
from desktop_app.systems.three_d10.fight.effects import active_effects
from desktop_app.systems.three_d10.fight.kit import Kit, kit_of, prepared_kit
from desktop_app.systems.three_d10.fight.plan import hindrance
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, Hindrance, Opening, Scene, Status, Turn
from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import (
    ATT,
    BLINDED,
    BOUND,
    CLOSED_IN,
    DEF,
    INIT,
    MUTILATED,
    PARRY,
    SKILL_NAMES,
    STUNNED,
)
from desktop_app.systems.three_d10.sheet import STAT_NAMES, Sheet
from desktop_app.systems.three_d10.specials import SHIELD_BASH, SPECIALS, Parts

CRAMPED = -2  # the best that a closed-in spear's figures can be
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


def _penalties(causes: Hindrance) -> list[Term]:
    return [term._replace(amount=-amount) for term, amount in zip(_HINDRANCES, causes, strict=True) if amount]


def _weapon_terms(kit: Kit, figure: str, closed_in: bool) -> list[Term]:
    weapon = kit.weapon
    amount: int = getattr(weapon, figure)
    terms = [Term(weapon.label, amount, weapon.origins[figure], "weapons")]
    if closed_in and amount > CRAMPED and kit.is_spear:
        terms.append(Term(_CLOSED_IN, CRAMPED - amount, Origin.SOURCE, "spears"))
    return terms


def _special_terms(special_id: str | None, amount: int) -> list[Term]:
    if special_id is None:
        return []
    if special := SPECIALS.get(special_id):
        return [Term(special.label, amount, Origin.RULING if special.move else Origin.SOURCE, special_id)]
    return [Term(special_id, amount, Origin.GM, "own_specials")]


def _skill(sheet: Sheet, skill: str) -> Term:
    return Term(SKILL_NAMES[skill], getattr(sheet.skills, skill), Origin.SOURCE, skill)


@lru_cache(CACHED)
def _die(place: int, value: int) -> tuple[Term]:
    return (Term(_DIE_NAMES[place], value, Origin.SOURCE, "dice"),)


def _with_die(turn: Turn, score: str, modifier: Score) -> Score:
    place = turn.order.index(score)
    die = turn.dice[place]
    return Score(die + modifier.value, _die(place, die) + modifier.terms) if die else modifier


def initiative(fight: Fight, fighter: Fighter, turn: Turn, special_id: str | None) -> Score:
    """A lost special has still counted in INIT, so it is named apart from the turn."""
    opening = turn.opening
    modifier = _initiative(kit_of(fight, fighter, opening.weapon), opening, special_id, turn.parts.init)
    return fight.modified(fighter, INIT, _with_die(turn, INIT, modifier))


@lru_cache(CACHED)
def _initiative(kit: Kit, opening: Opening, special_id: str | None, special: int) -> Score:
    return total(
        *_weapon_terms(kit, "init", opening.closed_in),
        *_special_terms(special_id, special),
        *_penalties(opening.hindrance),
        *opening.effects,
    )


@dataclass(frozen=True, slots=True, eq=False)
class Stance:
    """A fighter as it stands in a pass, with its modifiers before any die or effect. It hashes at once."""

    kit: Kit
    conditions: frozenset[str]
    special: str | None
    parts: Parts
    parries: bool
    att: Score
    guard: Score
    guard_against_shots: Score

    def guard_against(self, weapon: Weapon | None) -> Score:
        return self.guard_against_shots if weapon and weapon.shoots else self.guard

    def cannot_parry(self, weapon: Weapon | None) -> bool:
        return self.parries and weapon is not None and not weapon.shoots and "unparryable" in weapon.traits


def stance_of(fight: Fight, fighter: Fighter, turn: Turn) -> Stance:
    rules = fight.rules
    return _stance(
        fighter.sheet.interned,
        rules.interned,
        fight.scene.interned,
        turn.weapon,
        fighter.conditions,
        fighter.status,
        rules.levels_per_penalty and fighter.wounds,
        turn.opening.steadied,
        turn.special,
        turn.parts,
        turn.defence,
        turn.attackers,
    )


@lru_cache(CACHED)
def _stance(
    sheet: Interned[Sheet],
    rules: Interned[Rules],
    scene: Interned[Scene],
    position: int,
    conditions: frozenset[str],
    status: Status,
    wounds: int,
    steadied: bool | None,
    special: str | None,
    parts: Parts,
    defence: str,
    attackers: int,
) -> Stance:
    kit = prepared_kit(sheet, rules, scene, position)
    closed_in, parries = CLOSED_IN in conditions, defence == PARRY
    penalties = _penalties(hindrance(kit, conditions, status, wounds, steadied))
    att = total(
        _skill(kit.sheet, kit.weapon.family),
        *_weapon_terms(kit, "att", closed_in),
        *_special_terms(special, parts.att),
        *penalties,
        *_awkwardness(kit, pressed=attackers > 0),
    )
    outnumbered = Term(_OUTNUMBERED, min(0, 1 - attackers), Origin.SOURCE, "outnumbering")
    rest = (*_special_terms(special, parts.defence), *penalties, outnumbered)
    melee = _parry_terms(kit, closed_in, shot=False) if parries else _dodge_terms(kit)
    shots = _parry_terms(kit, closed_in, shot=True) if parries and kit.shield else _dodge_terms(kit)
    return Stance(kit, conditions, special, parts, parries, att, total(*melee, *rest), total(*shots, *rest))


def attack(
    fight: Fight,
    fighter: Fighter,
    turn: Turn,
    effects: Sequence[Effect] | None = None,
    at_bay: bool = False,
    blow: str = "",
) -> Score:
    """ATT with these effects; by default, those that hold against anyone."""
    score = _with_die(turn, ATT, stance_of(fight, fighter, turn).att)
    effects = active_effects(fight, fighter, turn) if effects is None else effects
    return fight.modified(fighter, ATT, score.plus(AT_BAY) if at_bay else score, blow, effects)


def _awkwardness(kit: Kit, *, pressed: bool) -> Iterator[Term]:
    weapon, rules = kit.weapon, kit.rules
    if kit.scene.obstacles:
        yield Term(_OBSTACLES, -weapon.reach, Origin.SOURCE, "scene")
    if (missing := weapon.min_strength - kit.sheet.stats.strength) > 0:
        yield term_at(rules, "weakness_penalty", -missing, _TOO_WEAK)
    if pressed and weapon.shoots:
        yield term_at(rules, "pressed_shooter_penalty", -1, _PRESSED)


def guard(
    fight: Fight,
    fighter: Fighter,
    turn: Turn,
    effects: Sequence[Effect] | None = None,
    against: Weapon | None = None,
) -> Score:
    """DEF before its floor of 0, against this weapon or else against ordinary melee."""
    stance = stance_of(fight, fighter, turn)
    score = _with_die(turn, DEF, stance.guard_against(against))
    effects = active_effects(fight, fighter, turn) if effects is None else effects
    if stance.cannot_parry(against):
        score, effects = score.plus(*effect_terms(effects, DEF)), ()
        score = score.plus(Term(_UNPARRYABLE, -score.value, Origin.SOURCE, "defence"))
    return fight.modified(fighter, DEF, score, "", effects)


def _parry_terms(kit: Kit, closed_in: bool, *, shot: bool) -> list[Term]:
    terms, shield = _weapon_terms(kit, "parry", closed_in), kit.shield
    if shield and shot:
        terms = [term_at(shield, "parry_shots", label=phrase("{shield}, against shots", shield=shield.label))]
    elif shield and shield.parry > sum(term.amount for term in terms):
        terms = [term_at(shield, "parry", label=shield.label)]
    return [_skill(kit.sheet, "parry"), *terms]


def _dodge_terms(kit: Kit) -> list[Term]:
    terms = [_skill(kit.sheet, "dodge")]
    if armour := kit.sheet.armour:
        terms.append(term_at(armour, "dodge", label=armour.label))
    return [*terms, Term(_OBSTACLES, -kit.scene.obstacles, Origin.SOURCE, "scene")]


def damage_bonus(
    kit: Kit, closed_in: bool, special_id: str | None, special: int, of_effects: Iterable[Term]
) -> Score:
    """What a hit adds to its margin."""
    if special_id == SHIELD_BASH:
        return total()
    cramped = closed_in and kit.rules.closed_in_damage
    return total(*_weapon_terms(kit, "damage", cramped), *_special_terms(special_id, special), *of_effects)


def rolled_scores(fight: Fight, fighter: Fighter) -> dict[str, Score]:
    turn = fight.turns[fighter.id]
    return {
        INIT: initiative(fight, fighter, turn, fight.declarations[fighter.id].special),
        ATT: attack(fight, fighter, turn),
        DEF: guard(fight, fighter, turn).at_least(0),
    }


class StatTest(NamedTuple):
    stat: str
    score: Score
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.score.value >= self.difficulty

    @property
    def shortfall(self) -> int:
        return self.difficulty - self.score.value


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
