"""The figures of a turn: initiative, the chance of an attack or a defence, and a blow's damage."""

from collections.abc import Iterable, Sequence
from typing import cast

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import phrase
from desktop_app.systems.bloodlust import d100, damage
from desktop_app.systems.bloodlust.fight.stance import Stance, Use, stance_of
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.gear import is_lance
from desktop_app.systems.bloodlust.grids import worst_option
from desktop_app.systems.bloodlust.ladder import OPTION_INITIATIVE, Ladder, ladder
from desktop_app.systems.bloodlust.names import OPTIONS, PLACES, RANGES, STATS, Melee, Place
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet
from desktop_app.systems.bloodlust.skills import SKILLS, skill_terms

UNOPPOSED = Term(phrase("Target has no option"), 20, topic="options")
CARRIED = phrase("Attack lost last turn")
CHARGE = phrase("Charge")
_SHOOTER_MOVES = phrase("Moving shooter")
_TARGET_MOVES = phrase("Moving target")
# Where armour is even, a quick attacker goes for the body.
_PLACES_BY_PREFERENCE: tuple[Place, ...] = ("torso", *(place for place in PLACES if place != "torso"))


def table_figure(mine: str, theirs: Sequence[Melee], rules: Rules) -> Term:
    if not theirs:
        return UNOPPOSED
    option = cast(Melee, mine)
    worst = worst_option(option, theirs, rules)
    label = phrase("{mine} against {theirs}", mine=OPTIONS[mine], theirs=OPTIONS[worst])
    return Term(label, rules.options[option][worst], rules.origin("options", option, worst), "options")


def use_terms(sheet: Sheet, use: Use, rules: Rules) -> list[Term]:
    """A chance, before the opponent is known."""
    terms = skill_terms(sheet, use.option, rules)
    if bonus := getattr(use.arm, use.option, 0):
        terms.append(Term(use.arm.label, bonus, use.arm.origins[use.option], "weapons"))
    return [*terms, use.penalty]


def speed_term(sheet: Sheet) -> Term:
    return Term(STATS["speed"], sheet.stats.speed, topic="initiative")


def initiative_terms(sheet: Sheet, stance: Stance) -> list[Term]:
    terms = [speed_term(sheet)]
    if stance.shoots:
        return terms
    if stance.paced_by:
        slowest = min(stance.paced_by, key=lambda arm: arm.init)
        terms.append(Term(slowest.label, slowest.init, slowest.origins["init"], "initiative"))
    if stance.attacks:
        option = stance.attacks[0].option
        terms.append(Term(SKILLS[option].label, OPTION_INITIATIVE.get(option, 0), topic="initiative"))
    return terms


def initiative(fight: Fight, fighter: Fighter, stance: Stance) -> Score:
    carried = Term(CARRIED, 0 if stance.shoots else fighter.status.carried, topic="initiative")
    return fight.modified(fighter, "init", total(*initiative_terms(fighter.sheet, stance), carried))


def _opposing_initiatives(fight: Fight, fighter: Fighter) -> Iterable[int]:
    """Of its chosen opponent, and of all who chose it."""
    chosen = fight.declarations[fighter.id].opponent
    for other_id, declared in fight.declarations.items():
        if other_id == chosen or declared.opponent == fighter.id:
            other = fight.fighters[other_id]
            yield initiative(fight, other, stance_of(fight, other)).value


def ladder_of(fight: Fight, fighter: Fighter, stance: Stance) -> Ladder:
    rank = initiative(fight, fighter, stance).value
    if stance.shoots:
        return Ladder((rank,))
    return ladder(rank, len(stance.attacks), len(stance.weapons), _opposing_initiatives(fight, fighter))


def _ruled(fight: Fight, fighter: Fighter, name: str, score: Score, blow: str, floor: int) -> Score:
    """The floor holds against the GM's modifiers, but not against a figure that the GM sets."""
    ruled = fight.modified(fighter, name, score, blow)
    if ruled.value >= floor:
        return ruled
    origin = Origin.RULING if name == "damage" else fight.rules.origin("least_chance")
    lift = ruled.at_least(floor, origin).terms[-1]
    return fight.modified(fighter, name, score.plus(lift), blow)


def _faces(fight: Fight, fighter: Fighter, other: Fighter) -> bool:
    declared = fight.declarations.get(fighter.id)
    return declared is not None and declared.opponent == other.id


def options_against(fight: Fight, fighter: Fighter, other: Fighter) -> tuple[Melee, ...]:
    return stance_of(fight, fighter).options if _faces(fight, fighter, other) else ()


def is_moving(fight: Fight, fighter: Fighter) -> bool:
    declared = fight.declarations.get(fighter.id)
    return declared is not None and declared.move != "stay" and SURPRISED not in fighter.conditions


def attack_chance(fight: Fight, attacker: Fighter, target: Fighter, use: Use, blow: str = "") -> Score:
    rules = fight.rules
    terms = use_terms(attacker.sheet, use, rules)
    if use.option == "shot":
        distance = fight.declarations[attacker.id].range
        terms += [
            Term(RANGES[distance], rules.ranges[distance], rules.origin("ranges", distance), "shots"),
            Term(_SHOOTER_MOVES, rules.moving * is_moving(fight, attacker), rules.origin("moving"), "shots"),
            Term(_TARGET_MOVES, rules.moving * is_moving(fight, target), rules.origin("moving"), "shots"),
        ]
    else:
        terms.append(table_figure(use.option, options_against(fight, target, attacker), rules))
    return _ruled(fight, attacker, "attack", total(*terms), blow, rules.least_chance)


def defence_chance(fight: Fight, defender: Fighter, attacker: Fighter | None, use: Use) -> Score:
    terms = use_terms(defender.sheet, use, fight.rules)
    if attacker and _faces(fight, defender, attacker) and (theirs := stance_of(fight, attacker).options):
        terms.append(table_figure(use.option, theirs, fight.rules))
    return _ruled(fight, defender, "defence", total(*terms), "", fight.rules.least_chance)


def letter_terms(sheet: Sheet, use: Use, rules: Rules) -> list[Term]:
    return [damage.arm_letter(use.arm), *damage.usual_shifts(use.option, sheet.stats.strength, rules)]


def blow_letter(fight: Fight, attacker: Fighter, use: Use, roll: int) -> Score:
    rules, declared = fight.rules, fight.declarations[attacker.id]
    terms = letter_terms(attacker.sheet, use, rules)
    if use.option == "shot":
        letters, origin = rules.range_letters[declared.range], rules.origin("range_letters", declared.range)
        terms.append(Term(RANGES[declared.range], letters, origin, "damage"))
    elif declared.move == "charge" and is_lance(use.arm):
        terms.append(damage.shift(CHARGE, rules, "charge_letters"))
    return damage.letter_rank(rules, *terms, critical=d100.ends_in_zero(roll))


def blow_damage(fight: Fight, attacker: Fighter, letter: Score, roll: int, cover: Term, blow: str) -> Score:
    rolled = damage.rolled_damage(damage.letter_of(letter), roll, fight.rules)
    return _ruled(fight, attacker, "damage", total(rolled, cover._replace(amount=-cover.amount)), blow, 0)


def wishes(fight: Fight, attacker: Fighter, target: Fighter, use: Use) -> list[Place]:
    """Where a quick attacker wants its blow: the place that it declared, then the least protected."""
    if use.option != "quick":
        return []
    aim = fight.declarations[attacker.id].aim
    return sorted(
        _PLACES_BY_PREFERENCE,
        key=lambda place: (place != aim, damage.protection(target.sheet, place, fight.rules).amount),
    )
