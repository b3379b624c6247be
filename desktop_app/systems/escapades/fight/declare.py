"""What a fighter may declare, the nearest legal declaration, and what automatic fighters choose."""

from collections.abc import Iterator

from desktop_app.core.base.interning import per_sheet
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.fight.combat import CAREFUL
from desktop_app.core.skirmish.actions import ATTACK, CAST
from desktop_app.core.skirmish.aiming import Aiming, Reach
from desktop_app.core.skirmish.tactics import Edge, Way, ranked, simple_tactics
from desktop_app.systems.escapades.fight.state import EFFECTS, Declaration, Fight, Fighter, mana_left
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.rules import attack_base
from desktop_app.systems.escapades.sheet import Sheet, arsenal


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action == ATTACK:
        return Reach.FAR if arsenal(fighter.sheet, fight.rules)[declaration.weapon].missile else Reach.MELEE
    if declaration.action != CAST:
        return Reach.NOBODY
    spell = fighter.sheet.spells[declaration.spell]
    if spell.offensive:
        return Reach.FAR
    return Reach.ANYONE if any(effect.on_hit for effect in spell.effects) else Reach.NOBODY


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


def make_legal(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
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


def _ways(fight: Fight, fighter: Fighter, tactic: str) -> list[Way[Declaration]]:
    """A careful caster keeps half its mana in reserve."""
    sheet = fighter.sheet
    reserve = sheet.scores["mana"].value // 2 if tactic == CAREFUL else 0
    return _strongest_first(sheet, fight.rules, max(0, mana_left(fighter) - reserve) if sheet.spells else 0)


@per_sheet
def _strongest_first(sheet: Sheet, rules: Rules, mana: int) -> list[Way[Declaration]]:
    means: dict[Declaration, Weapon | Spell] = {
        Declaration(weapon=place): weapon for place, weapon in enumerate(arsenal(sheet, rules))
    }
    for place, spell in enumerate(sheet.spells):
        if spell.offensive and spell.cost <= mana:
            means[Declaration(CAST, spell=place)] = spell

    def worth(way: Declaration, edge: Edge) -> float:
        """Two points of target number are worth one of damage, and a little more for the hits they add."""
        return 2 * (attack_base(sheet, means[way]).value + edge.attack) + 3 * (
            means[way].damage + edge.damage
        )

    return ranked(means, worth)


def heeded(fighter: Fighter) -> object:
    if fighter.effects or fighter.moved or fighter.sheet.has_effects or fighter.sheet.inventory:
        return fighter
    return fighter.conditions, fighter.wounds > 0, fighter.status.mana_spent


TACTICS = simple_tactics(
    AIMING, EFFECTS, _ways, phrase("Attacks whoever attacked it, and keeps half its mana.")
)
