"""The figures of a turn: initiative, the chance of an attack or a defence, and a blow's damage."""

from collections.abc import Iterator, Sequence

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.vocabulary import TAKEN
from desktop_app.core.fight.effects import with_taken
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.bloodlust.fight.effects import EFFECTS, striking_effects
from desktop_app.systems.bloodlust.fight.kit import Stance, Use, kit_of, stance_of
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.names import Melee, Place
from desktop_app.systems.bloodlust.rules import damage
from desktop_app.systems.bloodlust.rules.ladder import Ladder, ladder

CARRIED = phrase("Attack lost last turn")
_SHOOTER_MOVES = phrase("Moving shooter")
_TARGET_MOVES = phrase("Moving target")
_DAMAGE_FLOOR = 0, Origin.RULING


def initiative_boosts(fight: Fight, fighter: Fighter) -> tuple[Term, ...]:
    """What effects add to its initiative: as they were when it took its place in the turn."""
    turn = fight.turns.get(fighter.id)
    if turn and fighter.id not in fight.entering:
        return turn.boosts
    effects = EFFECTS.active(fight, fighter)
    return tuple(effect_terms(effects, "init")) if effects else ()


def initiative(
    fight: Fight, fighter: Fighter, stance: Stance, boosts: tuple[Term, ...] | None = None
) -> Score:
    score, terms = stance.initiative, initiative_boosts(fight, fighter) if boosts is None else boosts
    if fighter.status.carried and not stance.shoots:
        terms = (Term(CARRIED, fighter.status.carried, topic="initiative"), *terms)
    return fight.modified(fighter, "init", score.plus(*terms) if terms else score)


def _opposing_initiatives(fight: Fight, fighter: Fighter, chosen: str) -> Iterator[int]:
    """The initiatives of its chosen opponent, and of all who chose it."""
    for other_id, declared in fight.declarations.items():
        if other_id == chosen or declared.opponent == fighter.id:
            other = fight.fighters[other_id]
            yield initiative(fight, other, stance_of(fight, other)).value


def ladder_of(fight: Fight, fighter: Fighter, stance: Stance, rank: int | None = None) -> Ladder:
    """When its attacks fall. `rank` is its initiative, if that is already known."""
    rank = initiative(fight, fighter, stance).value if rank is None else rank
    if stance.shoots:
        return Ladder((rank,))
    opposing = _opposing_initiatives(fight, fighter, stance.opponent)
    return ladder(rank, len(stance.attacks), len(stance.weapons), opposing)


def options_against(fight: Fight, fighter: Fighter, other: Fighter) -> tuple[Melee, ...]:
    """The options that a fighter opposes to another: none unless that is its chosen opponent."""
    declared = fight.declarations.get(fighter.id)
    return stance_of(fight, fighter).options if declared and other.id in declared.targets else ()


def attack_chance(fight: Fight, attacker: Fighter, target: Fighter, use: Use, blow: str = "") -> Score:
    kit, chance = kit_of(fight, attacker), use.chance
    if use.option != "shot":
        chance = chance.plus(kit.option_term(use.option, options_against(fight, target, attacker)))
    else:
        for one, label in ((attacker, _SHOOTER_MOVES), (target, _TARGET_MOVES)):
            if stance_of(fight, one).moves:
                chance = chance.plus(term_at(fight.rules, "moving", label=label))
    effects = striking_effects(fight, attacker, target, use)
    return fight.modified(attacker, "attack", chance, blow, effects, kit.chance_floor)


def defence_chance(fight: Fight, defender: Fighter, attacker: Fighter | None, use: Use) -> Score:
    kit, chance = kit_of(fight, defender), use.chance
    faced = attacker and fight.declarations[defender.id].opponent == attacker.id
    if attacker and faced and (theirs := stance_of(fight, attacker).options):
        chance = chance.plus(kit.option_term(use.option, theirs))
    return fight.modified(
        defender, "defence", chance, "", EFFECTS.active(fight, defender, attacker), kit.chance_floor
    )


def blow_damage(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    letter: Score,
    roll: int,
    place: Place,
    blow: str,
    effects: Sequence[Effect],
) -> Score:
    """The roll's damage and that of the attacker's `effects`, less armour; then the target's `taken`."""
    kit = kit_of(fight, target)
    rolled = kit.rolled_damage(damage.letter_of(letter), damage.units(roll))
    score = total(rolled, *(effect_terms(effects, "damage") if effects else ()), kit.covers[place])
    if (shielding := EFFECTS.active(fight, target, attacker)) and effect_terms(shielding, TAKEN):
        score = with_taken(score.at_least(*_DAMAGE_FLOOR), shielding)
    return fight.modified(attacker, "damage", score, blow, floor=_DAMAGE_FLOOR)


def margin(chance: int, roll: int) -> int:
    """How well an attack succeeds: 1 if the roll just makes it."""
    return chance - roll + 1


def wishes(fight: Fight, attacker: Fighter, target: Fighter, use: Use) -> tuple[Place, ...]:
    """Where a quick attacker wants its blow: the place that it declared, then the least protected."""
    if use.option != "quick":
        return ()
    aim, weak_spots = fight.declarations[attacker.id].aim, kit_of(fight, target).weak_spots
    return (aim, *weak_spots) if aim else weak_spots
