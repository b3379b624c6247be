"""What a fight remembers: the scene, each fighter's status, its declaration and its pass."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from desktop_app.core.base.interning import Internable
from desktop_app.core.base.scores import Term
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Line, Several, Whole
from desktop_app.core.fight import state
from desktop_app.core.fight.brawl import Brawl
from desktop_app.core.fight.common_actions import COMMON, PICK_UP
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.three_d10.gear import Shield, Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import BOUND, DISARMED, DODGE, PARRY, Defence
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.specials import NO_PARTS, Parts

UNARMED = -1  # in place of a weapon's position on the sheet
_WEAPON_LOST = frozenset({DISARMED, BOUND})


Action = Literal[
    "attack",
    "wait",
    "stand_up",
    "pick_up",
    "break_free",
    "flee",
    "draw",
    "close_in",
    "draw_off",
    "use",
    "other",
]


_LIGHT = {
    0: phrase("Good light"),
    **{penalty: phrase("Dim light −{penalty}", penalty=penalty) for penalty in range(1, 5)},
    5: phrase("No visibility −5"),
}
_OBSTACLES = {
    0: phrase("No obstacles"),
    **{penalty: phrase("Obstacles −{penalty}", penalty=penalty) for penalty in range(1, 5)},
}


class Scene(Internable):
    darkness: Annotated[
        Whole,
        Field(ge=0, le=5),
        Shown(
            phrase("Light", "scene"),
            hint=phrase("Darkness lowers all three scores."),
            topic="scene",
            options=_LIGHT,
        ),
    ] = 0
    obstacles: Annotated[
        Whole,
        Field(ge=0, le=4),
        Shown(
            phrase("Obstacles"),
            hint=phrase("Obstacles lower every dodge, and ATT by the weapon's reach."),
            topic="scene",
            options=_OBSTACLES,
        ),
    ] = 0
    narrow: Annotated[
        bool, Shown(phrase("Narrow"), hint=phrase("All three scores lose the weapon's reach."), topic="scene")
    ] = False
    loose_ground: Annotated[
        bool,
        Shown(
            phrase("Loose ground"),
            hint=phrase("Sand, dust or mud, with which a fighter can blind another."),
            topic="scene",
        ),
    ] = False
    brawl: Brawl = False


class Status(NamedTuple):
    weapon: int = 0  # its position on the sheet, even while it is lost
    close: tuple[str, ...] = ()  # who is inside this fighter's spear
    binder: str = ""
    blindness: int = 0
    stun: int = 0  # passes left, this one included
    mutilations: int = 0
    resisted: int = 0  # Wisdom tests tried
    ignored: int = 0  # and passed
    brawling: bool = False  # it put its weapon away for a brawl
    dropped: tuple[int, ...] = ()  # the positions of the weapons that were knocked to the ground


class Declaration(NamedTuple):
    priority: Several[str]
    action: Action = "attack"
    targets: Several[str] = ()
    defence: Defence | None = None
    special: str | None = None
    from_behind: bool = False
    weapon: Whole | None = None  # to draw
    towards: str | None = None  # the distant fighter to close in on
    change_distance: bool = False  # with a leap
    resist: bool = False  # try to ignore a mutilation
    push: bool = True
    stopgap: bool = False  # a wait that nobody chose, which does not carry over
    item: str = ""  # to use or to pick up
    on: str = ""
    text: Line = ""


class Hindrance(NamedTuple):
    """The causes of the common penalty."""

    darkness: int = 0
    narrow: int = 0
    blinded: int = 0
    prone: int = 0
    mutilated: int = 0
    stunned: int = 0
    wounds: int = 0


class Opening(NamedTuple):
    """How a fighter began the pass. INIT is worked out from this, whatever lands later."""

    weapon: int
    hindrance: Hindrance
    closed_in: bool = False
    close: tuple[str, ...] = ()
    steadied: bool | None = None  # the Wisdom test, if one was tried
    effects: tuple[Term, ...] = ()  # their share of INIT, without a special's


class Turn(NamedTuple):
    """A fighter's pass."""

    opening: Opening
    weapon: int  # in hand now
    order: tuple[str, ...]  # the priority, once surprise has had its say
    dice: tuple[int, ...]  # best first; zeros before the roll
    defence: str
    special: str | None = None  # an id, or the name of one of its own; None once it is lost
    parts: Parts = NO_PARTS
    attackers: int = 0  # who declared a melee attack on this fighter
    drawn: int | None = None
    critical: bool = False
    init: int = 0  # last, where the opening of a pass puts it


Fighter: TypeAlias = state.Fighter[Sheet, Status]
Fight: TypeAlias = state.Fight[Sheet, Status, Declaration, Turn, Scene, Rules]


def is_common(declaration: Declaration) -> bool:
    """Whether its action is one that every game has. Picking up with no `item` is for one's own weapon."""
    return declaration.action in COMMON and (declaration.action != PICK_UP or bool(declaration.item))


def weapon_at(fight: Fight, fighter: Fighter, position: int) -> Weapon:
    weapons = fighter.sheet.weapons
    return weapons[position] if 0 <= position < len(weapons) else fight.rules.hands


def position_in_hand(fighter: Fighter) -> int:
    """The position of the weapon that the fighter would start a pass with."""
    return fighter.status.weapon if _WEAPON_LOST.isdisjoint(fighter.conditions) else UNARMED


def held_weapon(fight: Fight, fighter: Fighter) -> Weapon:
    """The weapon in hand just now."""
    turn = fight.turns.get(fighter.id)
    return weapon_at(fight, fighter, turn.weapon if turn else position_in_hand(fighter))


def declared_weapon(fight: Fight, fighter: Fighter) -> Weapon:
    """The weapon in hand when the pass was declared."""
    turn = fight.turns.get(fighter.id)
    return weapon_at(fight, fighter, turn.opening.weapon if turn else position_in_hand(fighter))


def shield_with(fight: Fight, fighter: Fighter, weapon: Weapon) -> Shield | None:
    """The shield that it can use with this in hand. A brawler has none until it takes up a weapon."""
    return None if fight.scene.brawl and weapon == fight.rules.hands else fighter.sheet.usable_shield(weapon)


def is_too_slow(init: int) -> bool:
    """The fighter's special is cancelled, and any action but an attack fails."""
    return init <= 0


def defence_of(sheet: Sheet, declaration: Declaration) -> Defence:
    return declaration.defence or (PARRY if sheet.skills.parry > sheet.skills.dodge else DODGE)


def melee_attackers(fight: Fight) -> dict[str, list[str]]:
    """Who declared a melee attack on each fighter."""
    attackers: dict[str, list[str]] = {}
    hands_shoot = fight.rules.hands.shoots
    for attacker, declaration in fight.declarations.items():
        fighter = fight.fighters[attacker]
        if not ((hands_shoot or fighter.sheet.can_shoot) and declared_weapon(fight, fighter).shoots):
            for target in declaration.targets:
                attackers.setdefault(target, []).append(attacker)
    return attackers
