"""What a fighter means to do this turn: its legality, its row, and the tactics that choose it."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from desktop_app.core.fields import Field, Toggle
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK, CAST, action_field, intent_with
from desktop_app.core.kit.aiming import Aiming, Reach
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.rules import attack_base
from desktop_app.systems.escapades.sheet import arsenal


class Status(NamedTuple):
    mana_spent: int = 0
    hits: int = 0  # successful tests in this fight, for the sheet's tallies
    casts: int = 0


class Declaration(NamedTuple):
    action: Literal["attack", "cast", "close_in", "draw_off", "wait"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0  # its place in the sheet's weapons; just past them for bare hands
    spell: int = 0
    defends: bool = True


def mana_left(fighter: Fighter) -> int:
    left: int = fighter.sheet.scores["mana"].value - fighter.status.mana_spent
    return max(0, left)


def means_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon | Spell | None:
    """What the declaration attacks with, or casts."""
    if declaration.action == CAST:
        spell: Spell = fighter.sheet.spells[declaration.spell]
        return spell
    return arsenal(fighter.sheet, fight.rules)[declaration.weapon] if declaration.action == ATTACK else None


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    means = means_of(fight, fighter, declaration)
    if isinstance(means, Weapon):
        return Reach.FAR if means.missile else Reach.MELEE
    return Reach.FAR if means and means.offensive else Reach.NOBODY


AIMING = Aiming(_reach)


def spell_fault(fighter: Fighter, declaration: Declaration) -> Phrase | None:
    if declaration.action != CAST:
        return None
    if not 0 <= declaration.spell < len(fighter.sheet.spells):
        return phrase("{name} knows no such spell", name=fighter.name)
    spell = fighter.sheet.spells[declaration.spell]
    if spell.cost > mana_left(fighter):
        return phrase("{spell} needs {cost} mana", spell=spell.label, cost=spell.cost)
    return None


def faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    if fault := spell_fault(fighter, declaration):
        yield fault
    else:
        yield from AIMING.faults(fight, fighter, declaration)


def make_legal(fight: Fight, fighter: Fighter, declaration: Declaration) -> Any:
    if spell_fault(fighter, declaration):
        declaration = declaration._replace(action=ATTACK)
    return AIMING.make_legal(fight, fighter, declaration)


def ways_to_act(
    fight: Fight, fighter: Fighter, base: Declaration
) -> list[tuple[Weapon | Spell, Declaration]]:
    """Each weapon and spell, with the declaration that uses it."""
    weapons, spells = enumerate(arsenal(fighter.sheet, fight.rules)), enumerate(fighter.sheet.spells)
    return [
        *((weapon, base._replace(action=ATTACK, weapon=index)) for index, weapon in weapons),
        *((spell, base._replace(action=CAST, spell=index)) for index, spell in spells),
    ]


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared = fight.declarations[fighter.id]
    ways = (
        (means.label, way, spell_fault(fighter, way) or AIMING.why_not(fight, fighter, way))
        for means, way in ways_to_act(fight, fighter, declared)
    )
    hint = phrase("Against someone who does not defend, the attacker's Combat or Magic counts three times.")
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Toggle("defends", phrase("Defends"), declared.defends, hint=hint, topic="undefended"),
    )


def intent(fight: Fight, fighter: Fighter) -> Label:
    means = means_of(fight, fighter, fight.declarations[fighter.id])
    return intent_with(AIMING.foreseen(fight, fighter), fighter, means.label if means else "")


def declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The strongest attack that reaches a foe. A careful caster keeps half its mana in reserve."""
    spare = mana_left(fighter) - (fighter.sheet.scores["mana"].value // 2 if tactic == CAREFUL else 0)
    ways = [
        (means, way)
        for means, way in ways_to_act(fight, fighter, Declaration())
        if isinstance(means, Weapon) or (means.offensive and means.cost <= max(0, spare))
    ]
    # Two points of target number are worth one of damage, and a little more for the hits they add.
    ways.sort(key=lambda way: -(2 * attack_base(fighter.sheet, way[0]).value + 3 * way[0].damage))
    return AIMING.first_to_reach(fight, fighter, (way for _, way in ways), tactic)
