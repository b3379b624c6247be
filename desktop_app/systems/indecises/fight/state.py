"""What a fight of Les Terres Indécises keeps."""

from typing import Annotated, Literal, NamedTuple

from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK
from desktop_app.core.model_fields import Shown
from desktop_app.core.text import phrase
from desktop_app.core.validation import Model
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import Manner, Place
from desktop_app.systems.indecises.sheet import arsenal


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


class Declaration(NamedTuple):
    action: Literal["attack", "close_in", "draw_off", "wait"] = ATTACK
    targets: tuple[str, ...] = ()  # the first attack goes to the first, and any others to the last
    weapon: int = 0
    manner: Manner = "plain"
    place: Place = "chest"
    spot: str = ""  # a more precise place, in the player's words
    power: bool = False
    stands_up: bool = True
    once: bool = False  # a single attack, though there are points for more


class Turn(NamedTuple):
    init: int = 0
    die: int = 0
    points_spent: int = 0
    actions: int = 0
    attacks: int = 0
    power_used: bool = False


def declared_by(fight: Fight, fighter: Fighter) -> Declaration:
    declared: Declaration = fight.declarations.get(fighter.id, Declaration())
    return declared


def in_hand(fight: Fight, fighter: Fighter) -> Weapon:
    return arsenal(fighter.sheet)[declared_by(fight, fighter).weapon]


def uses_left(fighter: Fighter, weapon: Weapon) -> int:
    left: int = fighter.sheet.uses_left(weapon) - fighter.status.powers_used.count(weapon.name)
    return max(0, left)


def attackers_of(fight: Fight, target: Fighter) -> list[Fighter]:
    declared = (
        fight.fighters[key]
        for key, plan in fight.declarations.items()
        if plan.action == ATTACK and target.id in plan.targets
    )
    return [fighter for fighter in declared if fighter.present]
