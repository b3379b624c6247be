"""INIT, ATT and DEF, term by term. The sheet, the chips, the blows and the odds all come here."""

from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import Label, phrase
from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.sheet import SKILL_NAMES
from desktop_app.systems.three_d10.specials import SPECIALS
from desktop_app.systems.three_d10.state import (
    ATT,
    BLINDED,
    CLOSED_IN,
    DEF,
    INIT,
    PARRY,
    PRONE,
    STUNNED,
    Fight,
    Fighter,
    Hindrance,
    Turn,
    has_usable_shield,
    weapon_at,
)

CRAMPED = -2  # the best that a closed-in spear's figures can be
PRONE_PENALTY = 3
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


def hindrance(fight: Fight, fighter: Fighter, weapon: Weapon, steadied: bool | None) -> Hindrance:
    scene, rules, status, conditions = fight.scene, fight.rules, fighter.status, fighter.conditions
    wounds = 0
    if rules.levels_per_penalty:
        wounds = fighter.wounds // rules.wound_level(fighter.sheet.stats.health) // rules.levels_per_penalty
    return Hindrance(
        scene.darkness,
        weapon.reach if scene.narrow else 0,
        status.blindness if BLINDED in conditions else 0,
        PRONE_PENALTY if PRONE in conditions else 0,
        max(0, status.mutilations - status.ignored - bool(steadied)),
        int(STUNNED in conditions),
        wounds,
    )


def penalties(causes: Hindrance) -> list[Term]:
    if not any(causes):
        return []
    return [term._replace(amount=-amount) for term, amount in zip(_HINDRANCES, causes, strict=True) if amount]


def weapon_terms(fight: Fight, weapon: Weapon, figure: str, closed_in: bool) -> list[Term]:
    amount: int = getattr(weapon, figure)
    terms = [Term(weapon.label, amount, weapon.origins[figure], "weapons")]
    if closed_in and amount > CRAMPED and fight.rules.is_spear(weapon):
        terms.append(Term(_CLOSED_IN, CRAMPED - amount, Origin.SOURCE, "spears"))
    return terms


def special_terms(turn: Turn, amount: int) -> list[Term]:
    if turn.special is None or not amount:
        return []
    special = SPECIALS[turn.special]
    return [Term(special.label, amount, Origin.RULING if special.move else Origin.SOURCE, turn.special)]


def _die(turn: Turn, score: str) -> Term:
    place = turn.order.index(score)
    return Term(_DIE_NAMES[place], turn.dice[place], Origin.SOURCE, "dice")


def _skill(fighter: Fighter, skill: str) -> Term:
    return Term(SKILL_NAMES[skill], getattr(fighter.sheet.skills, skill), Origin.SOURCE, skill)


def initiative(fight: Fight, fighter: Fighter, turn: Turn, special_id: str | None) -> Score:
    """A special that INIT 0 cancels has still counted in INIT, so it is named apart from the turn."""
    opening = turn.opening
    terms = [
        _die(turn, INIT),
        *weapon_terms(fight, weapon_at(fight, fighter, opening.weapon), "init", opening.closed_in),
    ]
    if special_id and turn.parts.init:
        terms.append(Term(SPECIALS[special_id].label, turn.parts.init, Origin.SOURCE, special_id))
    return fight.ruled(fighter, INIT, total(*terms, *penalties(opening.hindrance)))


def attack(fight: Fight, fighter: Fighter, turn: Turn, *, at_bay: bool = False, blow: str = "") -> Score:
    weapon, rules = weapon_at(fight, fighter, turn.weapon), fight.rules
    terms = [
        _die(turn, ATT),
        _skill(fighter, weapon.family),
        *weapon_terms(fight, weapon, "att", CLOSED_IN in fighter.conditions),
        *special_terms(turn, turn.parts.att),
        *penalties(hindrance(fight, fighter, weapon, turn.opening.steadied)),
    ]
    if fight.scene.obstacles:
        terms.append(Term(_OBSTACLES, -weapon.reach, Origin.SOURCE, "scene"))
    if (missing := weapon.min_strength - fighter.sheet.stats.strength) > 0:
        terms.append(Term(_TOO_WEAK, -missing * rules.weakness_penalty, Origin.HOUSE, "weapons"))
    if turn.attackers and weapon.shoots:
        terms.append(Term(_PRESSED, -rules.pressed_shooter_penalty, Origin.HOUSE, "shots"))
    if at_bay:
        terms.append(AT_BAY)
    return fight.ruled(fighter, ATT, total(*terms), blow)


def guard(fight: Fight, fighter: Fighter, turn: Turn, against: Weapon | None = None) -> Score:
    """DEF before its floor, against this weapon or else against ordinary melee."""
    weapon = weapon_at(fight, fighter, turn.weapon)
    shot = against is not None and against.shoots
    parries = turn.defence == PARRY and (not shot or has_usable_shield(fighter.sheet, weapon))
    terms = [
        _die(turn, DEF),
        *(_parry_terms(fight, fighter, weapon, shot) if parries else _dodge_terms(fight, fighter)),
        *special_terms(turn, turn.parts.defence),
        *penalties(hindrance(fight, fighter, weapon, turn.opening.steadied)),
    ]
    if turn.attackers > 1:
        terms.append(Term(_OUTNUMBERED, 1 - turn.attackers, Origin.SOURCE, "outnumbering"))
    if parries and not shot and against is not None and "unparryable" in against.traits:
        terms.append(Term(_UNPARRYABLE, -sum(term.amount for term in terms), Origin.SOURCE, "defence"))
    return fight.ruled(fighter, DEF, total(*terms))


def defence(fight: Fight, fighter: Fighter, turn: Turn, against: Weapon | None = None) -> Score:
    return guard(fight, fighter, turn, against).at_least(0)


def _parry_terms(fight: Fight, fighter: Fighter, weapon: Weapon, shot: bool) -> list[Term]:
    terms = weapon_terms(fight, weapon, "parry", CLOSED_IN in fighter.conditions)
    shield = fighter.sheet.shield
    if shield and has_usable_shield(fighter.sheet, weapon):
        if shot:
            label: Label = phrase("{shield}, against shots", shield=shield.label)
            terms = [Term(label, shield.parry_shots, shield.origins["parry_shots"], "shots")]
        elif shield.parry > sum(term.amount for term in terms):
            terms = [Term(shield.label, shield.parry, shield.origins["parry"], "defence")]
    return [_skill(fighter, "parry"), *terms]


def _dodge_terms(fight: Fight, fighter: Fighter) -> list[Term]:
    terms = [_skill(fighter, "dodge")]
    if armour := fighter.sheet.armour:
        terms.append(Term(armour.label, armour.dodge, armour.origins["dodge"], "armour"))
    if fight.scene.obstacles:
        terms.append(Term(_OBSTACLES, -fight.scene.obstacles, Origin.SOURCE, "scene"))
    return terms


def stat_test(fighter: Fighter, die: int, stat: Term) -> Score:
    """A test of Strength or Wisdom in mid-fight."""
    causes = Hindrance(
        blinded=fighter.status.blindness if BLINDED in fighter.conditions else 0,
        stunned=int(STUNNED in fighter.conditions),
    )
    return total(Term(phrase("Die"), die, Origin.HOUSE, "dice"), stat, *penalties(causes))
