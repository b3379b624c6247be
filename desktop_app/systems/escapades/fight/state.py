"""What a fight keeps: a fighter's status and declaration."""

from typing import Literal, NamedTuple

from desktop_app.core.base.validation import Line
from desktop_app.core.fight import state
from desktop_app.core.fight.conditions import DEAD
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.skirmish.actions import ATTACK, CAST
from desktop_app.core.skirmish.blows import GANGING_UP, BareScene, Turn, gangs_up, weapon_word_holds
from desktop_app.systems.escapades.gear import Effect, Equipment, Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import CASTING
from desktop_app.systems.escapades.sheet import Sheet, arsenal


class Status(NamedTuple):
    mana_spent: int = 0
    hits: int = 0  # successful tests in this fight, for the sheet's tallies
    casts: int = 0
    weapon: int | None = None  # the GM's choice, as in a declaration


class Declaration(NamedTuple):
    action: Literal["attack", "cast", "close_in", "draw_off", "wait", "use", "pick_up", "other"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0  # its place in the sheet's weapons; just past them for bare hands
    spell: int = 0
    defends: bool = True
    item: str = ""  # to use or to pick up
    on: str = ""
    text: Line = ""


_UNDECLARED = Declaration()
Fighter = state.Fighter[Sheet, Status]
Fight = state.Fight[Sheet, Status, Declaration, Turn, BareScene, Rules]


def declared_by(fight: Fight, fighter: Fighter) -> Declaration:
    return fight.declarations.get(fighter.id, _UNDECLARED)


def mana_left(fighter: Fighter) -> int:
    return max(0, fighter.sheet.scores["mana"].value - fighter.status.mana_spent)


def in_hand(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon | Spell:
    """The weapon that a declaration holds, or the spell for which it sets it aside."""
    if declaration.action == CAST:
        return fighter.sheet.spells[declaration.spell]
    return arsenal(fighter.sheet, fight.rules)[declaration.weapon]


def means_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon | Spell | None:
    """What a declaration attacks with, or casts."""
    return in_hand(fight, fighter, declaration) if declaration.action in (ATTACK, CAST) else None


def sheet_in_use(fight: Fight, fighter: Fighter) -> Sheet:
    """A brawler has no shield until it takes up a weapon."""
    sheet = fighter.sheet
    if not (fight.scene.brawl and sheet.shield):
        return sheet
    last = fight.declarations.get(fighter.id) or fight.previous.get(fighter.id)
    return sheet if last and last.weapon < len(sheet.weapons) else sheet.without_shield


def _attacks(fighter: Fighter, declaration: Declaration) -> bool:
    if declaration.action == CAST:
        return fighter.sheet.spells[declaration.spell].offensive
    return declaration.action == ATTACK


def _holds(fight: Fight, fighter: Fighter, word: str) -> bool:
    if word == GANGING_UP:
        return gangs_up(fight, fighter, _attacks)
    held = in_hand(fight, fighter, declared_by(fight, fighter))
    if isinstance(held, Spell):
        return word == CASTING
    return weapon_word_holds(fight, fighter, word, missile=held.missile)


def _gear(fight: Fight, fighter: Fighter) -> tuple[Equipment | None, ...]:
    return (
        in_hand(fight, fighter, declared_by(fight, fighter)),
        sheet_in_use(fight, fighter).shield,
        fighter.sheet.armour,
    )


EFFECTS = EffectRules[Fight, Fighter](
    model=Effect,
    gear=_gear,
    holds=_holds,
    full=lambda _fight, fighter: fighter.sheet.scores["health"].value,
    on_falling=(DEAD,),
)
