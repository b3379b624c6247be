"""What a game tells the shared fight, in three protocols: its rules, its view, and its script format."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias

from typing_extensions import TypeVar

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Key, Reply, Table
from desktop_app.core.fight import using
from desktop_app.core.fight.conditions import DEAD, OUT, SHARED_CONDITIONS, Condition
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.fight.state import BY_HAND, Declared, Fighter, FighterT, FightT, Held, Slot
from desktop_app.core.forms.blocks import Panel
from desktop_app.core.forms.fields import Field
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.model_fields import form_fields

# A game's own types. Shared code, which works for any game, leaves them out.
Sheet = TypeVar("Sheet", bound=Character, default=Any)
Status = TypeVar("Status", default=Any)
Declaration = TypeVar("Declaration", bound=Declared, default=Any)
Scene = TypeVar("Scene", bound=Model, default=Any)
Rules = TypeVar("Rules", bound=HouseRules, default=Any)

ScriptedDice: TypeAlias = dict[tuple[str, int], Reply]  # by purpose and die

AGGRESSIVE, CAREFUL, QUICK = "aggressive", "careful", "quick"
TACTIC_NAMES = {
    BY_HAND: phrase("By hand"),
    AGGRESSIVE: phrase("Aggressive"),
    CAREFUL: phrase("Careful"),
    QUICK: phrase("Quick"),
}


class Tactic(NamedTuple, Generic[FightT, FighterT, Declaration]):
    label: Label
    declare: Callable[[FightT, FighterT], Declaration]
    """A legal declaration. Of this round, the fight shows it only what automatic allies have declared."""


class Vitality(NamedTuple):
    full: int  # the wounds that put a fighter out
    segments: int = 5
    counts_wounds: bool = False  # shown as wounds taken, where the game has no health


class Badge(NamedTuple):
    label: Label
    hint: Label = ""
    tone: Tone = Tone.PLAIN  # ALERT for a warning
    topic: str = ""


class FightRules(ABC, Generic[FightT, FighterT, Sheet, Status, Declaration, Scene, Rules]):
    """A round is: all declare, `enter` once, `act` for each instant, `close`.

    `enter`, `act`, `close` and `settle` change the fork that they are given. If a table raises `Waiting`
    the fork is dropped, and the step starts again when there are more answers. The rest only reads.
    """

    rounds: RoundNames
    scene: type[Scene]
    """Every game's has a `brawl`."""
    status: type[Status]
    declaration: type[Declaration]
    turn: type[object]
    conditions: Mapping[str, Condition] = MappingProxyType({})
    scores: Mapping[str, Label]
    """What the GM can modify or overrule, through `Fight.modified`. Among them: "init" and "damage"."""
    purposes: Mapping[str, Label]
    """What each die or choice is for, by the purpose's first word."""
    tactics: Mapping[str, Tactic[FightT, FighterT, Declaration]]
    """At least AGGRESSIVE, CAREFUL and QUICK."""
    effects: EffectRules[FightT, FighterT]

    @abstractmethod
    def vitality(self, sheet: Sheet, rules: Rules, /) -> Vitality:
        """How many wounds a character can take."""

    def fresh_status(self, sheet: Sheet, rules: Rules, /) -> Status:
        """The status with which a character joins a fight."""
        return self.status()

    def refit(self, status: Status, sheet: Sheet, rules: Rules, /) -> Status:
        """A status that still holds for a sheet edited in mid-fight."""
        return status

    @abstractmethod
    def faults(self, fight: FightT, fighter: FighterT, declaration: Declaration, /) -> Iterable[Phrase]:
        """The rules that a declaration breaks."""

    @abstractmethod
    def make_legal(self, fight: FightT, fighter: FighterT, declaration: Declaration, /) -> Declaration:
        """The nearest legal declaration: itself if it is legal, with a new target if its own has fallen."""

    def with_item(self, declaration: Declaration, item: str, /) -> Declaration:
        """The declaration using this item as its action; or, with no item, fighting again."""
        return using.with_item(declaration, item)

    @abstractmethod
    def enter(self, fight: FightT, table: Table, fighter_ids: Sequence[str], /) -> Iterable[Slot]:
        """Fill `turns` for these fighters, each as soon as its dice are known, and return their slots.

        It is called again in mid-round for a late arrival, or for someone whose declaration or initiative
        the GM has changed, so it must give the same result twice. Slots already played are not repeated.
        """

    @abstractmethod
    def act(self, fight: FightT, table: Table, slots: Sequence[Slot], /) -> None:
        """Play one instant. Its fighters are all present, and in roster order."""

    def close(self, fight: FightT, table: Table, /) -> None:
        """End the round."""

    def follow_scene(self, fight: FightT, /) -> None:
        """Before declarations: bring statuses into line with the scene, such as its `brawl`."""

    def usual_weapon(self, fight: FightT, fighter: FighterT, /) -> object:
        """The `weapon` that the GM or the scene gives to a declaration which names none. Mostly None."""
        return None

    def settle(self, fight: FightT, /) -> None:
        """After any ruling: bring statuses into line with the conditions that the GM gave or lifted."""

    def aftermath(self, fight: FightT, fighter: FighterT, sheet: Sheet, values: dict[str, Any], /) -> Sheet:
        """The campaign's sheet, which already has the wounds, with all else that the fight leaves on it."""
        return sheet

    def all_conditions(self) -> dict[str, Condition]:
        return {**SHARED_CONDITIONS, **self.conditions}

    def enlist(self, fighter_id: str, name: str, side: str, sheet: Sheet, rules: Rules) -> Fighter:
        """A fighter from a sheet. Players declare and roll for themselves; foes are automatic."""
        full = self.vitality(sheet, rules).full
        hero = sheet.role == "player"
        conditions = {DEAD, OUT} if sheet.dead else {OUT} if sheet.wounds >= full else set()
        return Fighter(
            fighter_id,
            name,
            side,
            sheet,
            self.fresh_status(sheet, rules),
            min(sheet.wounds, full),
            frozenset(conditions),
            hero=hero,
            tactic=BY_HAND if hero else sheet.tactic,
            flees_below=0 if hero else min(sheet.flees_below, full),  # Nobody flees unhurt.
            typed=hero,
            effects=tuple(Held(held.effect, held.rounds) for held in sheet.conditions),
        )


class FightView(ABC, Generic[FightT, FighterT, Declaration, Scene]):
    """What the windows show of a fight."""

    stages: Mapping[int, Label] = MappingProxyType({})
    row_fields: int = 4

    @abstractmethod
    def declaration_form(self, fight: FightT, fighter: FighterT, /) -> tuple[Field, ...]:
        """The fighter's row: `row_fields` fields, then any rarer ones, which go in a pop-up."""

    @abstractmethod
    def amend(
        self, fight: FightT, fighter: FighterT, declaration: Declaration, key: str, value: Any, /
    ) -> Declaration:
        """A declaration with one field of its form changed. The result goes through `make_legal`."""

    @abstractmethod
    def caption(self, fight: FightT, fighter: FighterT, /) -> Label:
        """What the fighter fights with."""

    @abstractmethod
    def intent(self, fight: FightT, fighter: FighterT, /) -> Label:
        """Its declaration in words, with no figure."""

    def is_idle(self, declaration: Declaration, /) -> bool:
        """Whether a fighter who declares this does nothing."""
        return getattr(declaration, "action", None) == "wait"

    def figures(self, fight: FightT, fighter: FighterT, /) -> tuple[Figure, ...]:
        """Scores to show in the row, if its form has no chips."""
        return ()

    def badges(self, fight: FightT, fighter: FighterT, /) -> Iterable[Badge]:
        """Beside its conditions: warnings, and what else the GM should see."""
        return ()

    def scene_form(self, scene: Scene, /) -> tuple[Field, ...]:
        return form_fields(scene)

    def status_form(self, fight: FightT, fighter: FighterT, /) -> tuple[Field, ...]:
        """The fields of its status that the GM can set."""
        return ()

    def aftermath_form(self, fight: FightT, fighter: FighterT, /) -> tuple[Field, ...]:
        """What the GM must say before the fight is carried back to this fighter's sheet."""
        return ()

    def lookup_table(self, fight: FightT, /) -> Panel | None:
        """A table to keep in view, with the cell in play."""
        return None

    @abstractmethod
    def odds(self, fight: FightT, fighter: FighterT, /) -> Odds | None:
        """Exact chances for what the fighter has declared."""

    def choice_odds(self, fight: FightT, known: Table, key: Key, /) -> Label | None:
        """What the open choice with this key would change. The table has only that fighter's answers."""
        return None


class ScriptFormat(ABC, Generic[FightT, FighterT, Declaration, Rules]):
    """What a script may say, and what `fight --json` and `odds --json` print."""

    prints_odds_lines: bool = False
    """Whether `odds --json` has each fighter's `odds` beside the duel's figures."""

    def script_dice(self, data: dict[str, Any], rules: Rules, /) -> ScriptedDice | None:
        """Take the dice out of a script's declaration. None if its `dice` simply has them by purpose."""
        return None

    def script_defaults(self, fight: FightT, fighter: FighterT, declaration: Declaration, /) -> Declaration:
        """Complete a script's declaration, where a default depends on the fighter."""
        return declaration

    @abstractmethod
    def report(self, fight: FightT, fighter: FighterT, /) -> Mapping[str, object]:
        """A fighter's `scores`, once it has entered."""

    def report_status(self, fight: FightT, fighter: FighterT, /) -> Mapping[str, object]:
        """More keys for its `after`."""
        return {}

    def duel_odds(self, fight: FightT, /) -> dict[str, dict[str, float]] | None:
        """The odds of a whole round between two fighters, by fighter id."""
        return None


class Combat(
    FightRules[FightT, FighterT, Sheet, Status, Declaration, Scene, Rules],
    FightView[FightT, FighterT, Declaration, Scene],
    ScriptFormat[FightT, FighterT, Declaration, Rules],
):
    """A game's whole fight. Its `fight/combat.py` has one subclass of this."""
