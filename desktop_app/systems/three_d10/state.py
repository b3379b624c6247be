"""What a fight remembers: the scene, each fighter's status, its declaration and its pass."""

from itertools import permutations
from typing import Annotated, Literal, NamedTuple, Protocol, TypeAlias

from pydantic import Field

from desktop_app.core.fight import state
from desktop_app.core.fight.conditions import Condition
from desktop_app.core.scores import Origin, Tone
from desktop_app.core.text import phrase
from desktop_app.core.validation import Model, Several, Whole
from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.specials import NO_PARTS, Parts

INIT, ATT, DEF = "init", "att", "def"
SCORE_NAMES = {INIT: phrase("INIT"), ATT: phrase("ATT"), DEF: phrase("DEF", "of three scores")}
SCORES = tuple(SCORE_NAMES)
ORDERS = tuple(permutations((ATT, INIT, DEF)))
TONES = {INIT: Tone.INIT, ATT: Tone.ATT, DEF: Tone.DEF}
Defence = Literal["parry", "dodge"]
PARRY: Defence = "parry"
DODGE: Defence = "dodge"
UNARMED = -1  # in place of a weapon's position on the sheet

BLINDED, BOUND, CLOSED_IN, DISARMED = "blinded", "bound", "closed_in", "disarmed"
MUTILATED, PRONE, STUNNED = "mutilated", "prone", "stunned"
CONDITIONS = {
    BLINDED: Condition(phrase("blinded"), phrase("−1 to −3 on all three scores, until the GM lifts it.")),
    BOUND: Condition(
        phrase("bound"), phrase("Its weapon is locked: it fights bare-handed until it is free.")
    ),
    CLOSED_IN: Condition(
        phrase("closed in"), phrase("A foe is inside its spear, whose INIT, ATT and parry drop to −2.")
    ),
    DISARMED: Condition(
        phrase("disarmed"), phrase("Fights bare-handed until it picks up or draws a weapon.")
    ),
    MUTILATED: Condition(
        phrase("mutilated"), phrase("−1 on all three scores for each mutilation."), Origin.RULING
    ),
    PRONE: Condition(phrase("prone"), phrase("−3 on all three scores until it stands up.")),
    STUNNED: Condition(phrase("stunned"), phrase("−1 on all three scores, until the end of the next pass.")),
}

Action = Literal[
    "attack", "wait", "stand_up", "pick_up", "break_free", "flee", "draw", "close_in", "draw_off"
]


class Scene(Model):
    darkness: Annotated[Whole, Field(ge=0, le=5)] = 0
    obstacles: Annotated[Whole, Field(ge=0, le=4)] = 0
    narrow: bool = False
    loose_ground: bool = False


class Status(NamedTuple):
    weapon: int = 0  # its position on the sheet, even while it is lost
    close: tuple[str, ...] = ()  # who is inside this fighter's spear
    binder: str = ""
    blindness: int = 0
    stun: int = 0  # passes left, this one included
    mutilations: int = 0
    resisted: int = 0  # Wisdom tests tried
    ignored: int = 0  # and passed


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


class Turn(NamedTuple):
    opening: Opening
    weapon: int  # in hand now
    order: tuple[str, ...]  # the priority, once surprise has had its say
    dice: tuple[int, ...]  # best first; zeros before the roll
    defence: str
    special: str | None = None  # None once it is cancelled
    parts: Parts = NO_PARTS
    attackers: int = 0  # who declared a melee attack on this fighter
    drawn: int | None = None
    critical: bool = False
    init: int = 0  # last, where `with_initiative` puts it


Fighter: TypeAlias = state.Fighter[Sheet, Status]
Fight: TypeAlias = state.Fight[Sheet, Status, Declaration, Turn, Scene, Rules]


class _Ruled(Protocol):
    @property
    def rules(self) -> Rules: ...


class _Armed(Protocol):
    @property
    def sheet(self) -> Sheet: ...


def weapon_at(fight: _Ruled, fighter: _Armed, position: int) -> Weapon:
    weapons = fighter.sheet.weapons
    return weapons[position] if 0 <= position < len(weapons) else fight.rules.unarmed


def position_in_hand(fighter: Fighter) -> int:
    """What the fighter would start a pass with."""
    lost = DISARMED in fighter.conditions or BOUND in fighter.conditions
    return UNARMED if lost else fighter.status.weapon


def declared_weapon(fight: Fight, fighter: Fighter) -> Weapon:
    turn = fight.turns.get(fighter.id)
    return weapon_at(fight, fighter, turn.opening.weapon if turn else position_in_hand(fighter))


def is_too_slow(init: int) -> bool:
    """The fighter's special is cancelled, and any action but an attack fails."""
    return init <= 0


def defence_of(sheet: Sheet, declaration: Declaration) -> Defence:
    return declaration.defence or (PARRY if sheet.skills.parry > sheet.skills.dodge else DODGE)


def has_usable_shield(sheet: Sheet, weapon: Weapon) -> bool:
    return sheet.shield is not None and "two_handed" not in weapon.traits
