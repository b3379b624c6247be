"""What a fighter means to do this turn: its legality, its row, and the tactics that choose it."""

from collections.abc import Iterator
from typing import Any, Final, Literal, NamedTuple

from desktop_app.core.fields import Choice, Field, Option, Toggle
from desktop_app.core.fight.aiming import Aiming, Reach
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.fight.footwork import FOOTWORK, footwork_options
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.rules import attack_base
from desktop_app.systems.escapades.sheet import arsenal

ATTACK: Final = "attack"
CAST: Final = "cast"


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


def _has_weapon(fighter: Fighter, declaration: Declaration) -> bool:
    return 0 <= declaration.weapon <= len(fighter.sheet.weapons)


def faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    if not _has_weapon(fighter, declaration):
        yield phrase("{name} has no such weapon", name=fighter.name)
    elif fault := spell_fault(fighter, declaration):
        yield fault
    else:
        yield from AIMING.faults(fight, fighter, declaration)


def mend(fight: Fight, fighter: Fighter, declaration: Declaration) -> Any:
    if not _has_weapon(fighter, declaration):
        declaration = declaration._replace(weapon=0)
    if spell_fault(fighter, declaration):
        declaration = declaration._replace(action=ATTACK)
    return AIMING.mend(fight, fighter, declaration)


def ways_to_act(
    fight: Fight, fighter: Fighter, base: Declaration
) -> list[tuple[Weapon | Spell, Declaration]]:
    """Each weapon and spell, with the declaration that uses it."""
    weapons, spells = enumerate(arsenal(fighter.sheet, fight.rules)), enumerate(fighter.sheet.spells)
    return [
        *((weapon, base._replace(action=ATTACK, weapon=index)) for index, weapon in weapons),
        *((spell, base._replace(action=CAST, spell=index)) for index, spell in spells),
    ]


def _action_id(declaration: Declaration) -> str:
    places: dict[str, str] = {ATTACK: f":{declaration.weapon}", CAST: f":{declaration.spell}"}
    return declaration.action + places.get(declaration.action, "")


def amend(_fight: Fight, _fighter: Fighter, declaration: Declaration, key: str, value: Any) -> Declaration:
    changes = {key: value}
    if key == "target":
        changes = {"targets": (value,)}
    elif key == "action" and ":" in value:
        action, _, place = value.partition(":")
        changes = {"action": action, "spell" if action == CAST else "weapon": int(place)}
    return declaration._replace(**changes)


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared = fight.declarations[fighter.id]
    options = [
        Option(_action_id(way), means.label, spell_fault(fighter, way) or AIMING.why_not(fight, fighter, way))
        for means, way in ways_to_act(fight, fighter, declared)
    ]
    hint = phrase("Against someone who does not defend, the attacker's Combat counts three times.")
    return (
        Choice(
            "action", phrase("Action"), _action_id(declared), (*options, *footwork_options(fight, fighter))
        ),
        AIMING.field(fight, fighter),
        Toggle("defends", phrase("Defends"), declared.defends, hint=hint, topic="undefended"),
    )


def intent(fight: Fight, fighter: Fighter) -> Label:
    declared = fight.declarations[fighter.id]
    means = means_of(fight, fighter, declared)
    if means is None:
        return FOOTWORK[declared.action]
    if not declared.targets:
        return means.label
    return phrase("{means} on {target}", means=means.label, target=fight.fighters[declared.targets[0]].name)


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
    for _, way in ways:
        if (mended := AIMING.mend(fight, fighter, way, tactic)).targets:
            break
    return mended
