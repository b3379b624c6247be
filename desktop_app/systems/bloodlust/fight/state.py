"""What a fight keeps about a fighter."""

from typing import Literal, NamedTuple, TypeAlias

from desktop_app.core.base.scores import Term
from desktop_app.core.base.validation import Line, Model
from desktop_app.core.fight import state
from desktop_app.core.fight.brawl import Brawl
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import ATTACKS, CombatSkill, Defence, Melee, Place, Range
from desktop_app.systems.bloodlust.rules.arms import Held
from desktop_app.systems.bloodlust.rules.ladder import Ladder
from desktop_app.systems.bloodlust.sheet import Sheet

Move = Literal["stay", "move", "charge", "break_off"]
Guard = Literal["ask", "share", "stack"]

SHOTS, MOVES, ACTIONS, RETREATS = 2, 3, 4, 5  # the phases, after that of choosing


class Scene(Model):
    brawl: Brawl = False


class Declaration(NamedTuple):
    option: Literal[CombatSkill, "none"] = "normal"
    targets: tuple[str, ...] = ()  # the chosen opponent
    weapon: Held = 0
    second_option: Melee | None = None
    second_weapon: Held | None = None
    combination: Defence | None = None
    guard: Guard = "ask"
    move: Move = "stay"
    range: Range = "medium"
    aim: Place | None = None
    action: Literal["use", "pick_up", "other"] | None = None  # in place of any option
    item: str = ""  # to use or to pick up
    on: str = ""
    text: Line = ""

    @property
    def opponent(self) -> str:
        return self.targets[0] if self.targets else ""

    @property
    def strikes(self) -> bool:
        """Whether either hand makes a melee attack."""
        return self.option in ATTACKS or self.second_option in ATTACKS


class Status(NamedTuple):
    mounted: bool = False
    carried: int = 0  # initiative, from an attack lost last turn
    reloading: int = 0  # turns before it can shoot again, this one included
    engaged: str = ""  # whom it struck at last turn
    attackers: tuple[str, ...] = ()
    wounders: tuple[str, ...] = ()
    last_wound: Place = "torso"
    weapon: Held | None = None  # the GM's choice


class Turn(NamedTuple):
    initiative: int
    ladder: Ladder
    spent: tuple[tuple[str, int], ...] = ()  # the defences used, by their dice
    target: str = ""  # whom its attacks go to, once its opponent has fallen
    lost: bool = False  # its first attack did not happen
    reload: int = 0  # what its shot costs in turns
    boosts: tuple[Term, ...] = ()  # what its effects added to its initiative, which stands for the turn
    stopped: bool = False  # an effect has taken an action from it


Fighter: TypeAlias = state.Fighter[Sheet, Status]
Fight: TypeAlias = state.Fight[Sheet, Status, Declaration, Turn, Scene, Rules]
