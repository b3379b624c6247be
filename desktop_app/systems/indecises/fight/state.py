"""What a fight of Les Terres Indécises keeps."""

from typing import Annotated, Literal, NamedTuple

from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Line, Model
from desktop_app.core.fight import state
from desktop_app.core.fight.brawl import Brawl
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.core.skirmish.actions import ATTACK
from desktop_app.core.skirmish.blows import weapon_word_holds
from desktop_app.systems.indecises.gear import Effect, Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import COMA, Manner, Place
from desktop_app.systems.indecises.sheet import Sheet, arsenal, coma_steps


class Scene(Model):
    shots_defended: Annotated[bool, Shown(phrase("Shots can be dodged"), topic="shots")] = True
    crowding: Annotated[
        bool,
        Shown(
            phrase("Over three on one"),
            hint=phrase("More than three foes may attack one fighter."),
            topic="crowd",
        ),
    ] = False
    brawl: Brawl = False


class LastClash(NamedTuple):
    moment: tuple[int, int, int]  # later is greater
    target: str
    attack: int
    defence: int


class Status(NamedTuple):
    bonus: int = 0  # from a good defence, for the next attack or test
    haste: int = 0  # turns left with one more action, this one included
    powers_used: tuple[str, ...] = ()  # a weapon's name for each use in this fight
    fired: tuple[str, ...] = ()  # a weapon's name for each shot since it was loaded
    clash: LastClash | None = None  # its latest attack
    weapon: int | None = None  # the GM's choice, as in a declaration


class Declaration(NamedTuple):
    action: Literal["attack", "close_in", "draw_off", "wait", "use", "pick_up", "other"] = ATTACK
    targets: tuple[str, ...] = ()  # the first attack goes to the first, and any others to the last
    weapon: int = 0
    manner: Manner = "plain"
    place: Place = "chest"
    spot: str = ""  # a more precise place, in the player's words
    power: bool = False
    stands_up: bool = True
    once: bool = False  # a single attack, though there are points for more
    item: str = ""  # to use or to pick up
    on: str = ""
    text: Line = ""


class Turn(NamedTuple):
    init: int = 0
    die: int = 0
    points_spent: int = 0
    actions: int = 0
    attacks: int = 0
    power_used: bool = False
    over: bool = False  # it has lost its remaining points


_UNDECLARED, _UNROLLED = Declaration(), Turn()
Fighter = state.Fighter[Sheet, Status]
Fight = state.Fight[Sheet, Status, Declaration, Turn, Scene, Rules]


def declared_by(fight: Fight, fighter: Fighter) -> Declaration:
    return fight.declarations.get(fighter.id, _UNDECLARED)


def turn_of(fight: Fight, fighter: Fighter) -> Turn:
    return fight.turns.get(fighter.id, _UNROLLED)


def in_hand(fight: Fight, fighter: Fighter) -> Weapon:
    return arsenal(fighter.sheet, fight.rules)[fight.declarations.get(fighter.id, _UNDECLARED).weapon]


def loaded_as(fight: Fight, fighter: Fighter) -> str:
    """What the weapon in hand is called in `fired`. Two pistols of one name each have their own shots."""
    name, place = in_hand(fight, fighter).name, declared_by(fight, fighter).weapon
    twins = sum(weapon.name == name for weapon in fighter.sheet.weapons[:place])
    return f"{name}\n{twins}" if twins else name


def shots_left(fight: Fight, fighter: Fighter) -> int:
    return max(0, in_hand(fight, fighter).shots - fighter.status.fired.count(loaded_as(fight, fighter)))


def uses_left(fighter: Fighter, weapon: Weapon) -> int:
    return max(0, fighter.sheet.uses_left(weapon) - fighter.status.powers_used.count(weapon.name))


def attackers_of(fight: Fight, target: Fighter) -> list[str]:
    fighters, declarations = fight.fighters, fight.declarations
    return [
        key
        for key in fight.aims.at(target.id)
        if declarations[key].action == ATTACK and fighters[key].present
    ]


def _holds(fight: Fight, fighter: Fighter, word: str) -> bool:
    return weapon_word_holds(fight, fighter, word, missile=in_hand(fight, fighter).missile)


EFFECTS = EffectRules[Fight, Fighter](
    model=Effect,
    gear=lambda fight, fighter: (in_hand(fight, fighter),),
    holds=_holds,
    full=lambda fight, fighter: coma_steps(fighter.sheet, fight.rules),
    on_falling=(COMA,),
)
