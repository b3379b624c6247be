"""What a fight keeps: a fighter's status and declaration."""

from typing import Literal, NamedTuple

from desktop_app.core.base.validation import Line
from desktop_app.core.fight import state
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.core.skirmish.blows import BareScene, Turn, weapon_word_holds
from desktop_app.systems.ethorydwen.gear import Effect, Weapon
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import Difficulty
from desktop_app.systems.ethorydwen.sheet import Sheet, arsenal, health


class Status(NamedTuple):
    weapon: int | None = None  # the GM's choice, as in a declaration


class Declaration(NamedTuple):
    action: Literal["attack", "close_in", "draw_off", "wait", "use", "pick_up", "other"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0
    difficulty: Difficulty = "normal"
    defence_difficulty: Difficulty | None = None  # normal, or that of surprise
    item: str = ""  # to use or to pick up
    on: str = ""
    text: Line = ""


_UNDECLARED = Declaration()
Fighter = state.Fighter[Sheet, Status]
Fight = state.Fight[Sheet, Status, Declaration, Turn, BareScene, Rules]


def declared_by(fight: Fight, fighter: Fighter) -> Declaration:
    return fight.declarations.get(fighter.id, _UNDECLARED)


def in_hand(fight: Fight, fighter: Fighter) -> Weapon:
    return arsenal(fighter.sheet, fight.rules)[declared_by(fight, fighter).weapon]


def _holds(fight: Fight, fighter: Fighter, word: str) -> bool:
    return weapon_word_holds(fight, fighter, word, missile=in_hand(fight, fighter).missile)


EFFECTS = EffectRules[Fight, Fighter](
    model=Effect,
    gear=lambda fight, fighter: (in_hand(fight, fighter), fighter.sheet.armour),
    holds=_holds,
    full=lambda fight, fighter: health(fighter.sheet, fight.rules).value,
)
