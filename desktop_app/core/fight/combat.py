"""What a game tells the shared fight, in one record: its rules, its view, and its script format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, get_args

from typing_extensions import TypeVar

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Key, Reply, Table
from desktop_app.core.fight import ground, using
from desktop_app.core.fight.conditions import DEAD, OUT, SHARED_CONDITIONS, Condition
from desktop_app.core.fight.effects import EffectRules
from desktop_app.core.fight.state import BY_HAND, Declared, Fighter, FighterT, FightT, Held, Slot
from desktop_app.core.forms.blocks import Panel
from desktop_app.core.forms.fields import Choice, Field, Option
from desktop_app.core.sheets.character import Character, HouseRules, Plan, TacticPlan, UsualTactic
from desktop_app.core.sheets.model_fields import form_fields

# A game's own types. Shared code, which works for any game, leaves them out.
Sheet = TypeVar("Sheet", bound=Character, default=Any)
Status = TypeVar("Status", default=Any)
Declaration = TypeVar("Declaration", bound=Declared, default=Any)
Scene = TypeVar("Scene", bound=Model, default=Any)
Rules = TypeVar("Rules", bound=HouseRules, default=Any)

ScriptedDice: TypeAlias = dict[tuple[str, int], Reply]  # by purpose and die

AGGRESSIVE, CAREFUL, QUICK = "aggressive", "careful", "quick"
PLANNED = "plan"  # the tactic of keeping to the sheet's plan
TACTIC_NAMES = {
    BY_HAND: phrase("By hand"),
    AGGRESSIVE: phrase("Aggressive"),
    CAREFUL: phrase("Careful"),
    QUICK: phrase("Quick"),
    PLANNED: phrase("Its plan"),
}


class Tactic(NamedTuple, Generic[FightT, FighterT, Declaration]):
    label: Label
    declare: Callable[[FightT, FighterT], Declaration]
    """A legal declaration. Of this round, the fight shows it only what automatic allies have declared."""
    hint: Label = ""  # what it does, in a game whose plans are tactics


class Vitality(NamedTuple):
    full: int  # the wounds that put a fighter out
    segments: int = 5
    counts_wounds: bool = False  # shown as wounds taken, where the game has no health


class Badge(NamedTuple):
    label: Label
    hint: Label = ""
    tone: Tone = Tone.PLAIN  # ALERT for a warning
    topic: str = ""


def _nothing(*_given: object) -> None:
    return None


def _empty(*_given: object) -> tuple[()]:
    return ()


def _tactic_plans(_sheet: Character, _rules: HouseRules) -> list[TacticPlan]:
    return [TacticPlan(tactic=key) for key in get_args(UsualTactic)]


def _tactic_plan_form(sheet: Character, _rules: HouseRules) -> tuple[Choice, ...]:
    tactics = (Option(key, TACTIC_NAMES[key]) for key in get_args(UsualTactic))
    options = Option(None, phrase("Not set", "plan")), *tactics
    return (Choice("plan.tactic", phrase("Tactic"), sheet.plan.tactic if sheet.plan else None, options),)


def planned_tactic(sheet: Character) -> str:
    """The tactic that plays a sheet's plan."""
    plan: Plan | None = sheet.plan
    return AGGRESSIVE if plan is None else getattr(plan, "tactic", PLANNED)


def usual_tactic(sheet: Character) -> str:
    """What a foe starts a fight with."""
    return planned_tactic(sheet) if sheet.plan else sheet.tactic


@dataclass(frozen=True, kw_only=True, eq=False)
class Combat(Generic[FightT, FighterT, Sheet, Status, Declaration, Scene, Rules]):
    """A game's fight. A round is: all declare, `enter` once, `act` for each instant, `close`.

    `enter`, `act`, `close`, `follow_scene` and `settle` change the fork that they are given. If a table
    raises `Waiting` the fork is dropped, and the step starts again with more answers. The rest only read.
    """

    rounds: RoundNames
    scene: type[Scene]
    """The model of the fight's setting. It must have a field `brawl`."""
    status: type[Status]
    declaration: type[Declaration]
    turn: type[object]
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    scores: Mapping[str, Label]
    """What the GM can modify or overrule, through `Fight.modified`. Among them: "init" and "damage"."""
    purposes: Mapping[str, Label]
    """What each die or choice is for, by the purpose's first word."""
    tactics: Mapping[str, Tactic[FightT, FighterT, Declaration]]
    """At least AGGRESSIVE, CAREFUL and QUICK; and PLANNED, if the game's plans are more than a tactic."""
    heeded: Callable[[FighterT], object] | None = None
    """All that tactics read of a fighter and that a round can change. For a game of long fights: a forecast
    then repeats the declarations for as long as this and the last round's stay the same."""
    plans: Callable[[Sheet, Rules], Sequence[Plan]] = _tactic_plans
    """Every whole plan that a sheet can declare."""
    plan_form: Callable[[Sheet, Rules], tuple[Choice, ...]] = _tactic_plan_form
    """One choice for each key of the sheet's plan."""
    plan_behind: Callable[[Sheet, Declaration], Plan | None] = _nothing
    """The plan that a declaration follows, if it shows one."""
    effects: EffectRules[FightT, FighterT]

    # The rules
    vitality: Callable[[Sheet, Rules], Vitality]
    first_status: Callable[[Sheet, Rules], Status | None] = _nothing
    """The status with which a character joins a fight, if it is not the default one."""
    refit: Callable[[Status, Sheet, Rules], Status] = lambda status, _sheet, _rules: status
    """A status that still holds for a sheet edited in mid-fight."""
    faults: Callable[[FightT, FighterT, Declaration], Iterable[Phrase]]
    """The rules that a declaration breaks."""
    make_legal: Callable[[FightT, FighterT, Declaration], Declaration]
    """The nearest legal declaration: itself if it is legal, with a new target if its own has fallen."""
    with_item: Callable[[Declaration, str], Declaration] = using.with_item
    """The declaration using this item as its action; or, with no item, fighting again."""
    rearm: ground.Rearm = ground.follow_weapons
    """After a fighter's sheet has lost a weapon, or taken one as its first: renumber what names them."""
    enter: Callable[[FightT, Table, Sequence[str]], Iterable[Slot]]
    """Fill `turns` for these fighters, each as soon as its dice are known, and return their slots.

    It is called again in mid-round for a late arrival, or for someone whose declaration or initiative
    the GM has changed, so it must give the same result twice. Slots already played are not repeated.
    """
    act: Callable[[FightT, Table, Sequence[Slot]], None]
    """Play one instant. Its fighters are all present, and in roster order."""
    close: Callable[[FightT, Table], None] = _nothing
    follow_scene: Callable[[FightT], None] = _nothing
    """Before declarations: bring statuses into line with the scene, such as its `brawl`."""
    usual_weapon: Callable[[FightT, FighterT], object] = _nothing
    """The `weapon` that the GM or the scene gives to a declaration which names none. Mostly None."""
    settle: Callable[[FightT], None] = _nothing
    """After any ruling: bring statuses into line with the conditions that the GM gave or lifted."""
    aftermath: Callable[[FightT, FighterT, Sheet, dict[str, Any]], Sheet] = lambda _f, _one, sheet, _v: sheet
    """The sheet, which already has the wounds, with all else that the fight leaves on it."""

    # What the windows show
    stages: Mapping[int, Label] = field(default_factory=dict)
    row_fields: int = 4
    declaration_form: Callable[[FightT, FighterT], tuple[Field, ...]]
    """The fighter's row: `row_fields` fields, then any rarer ones, which go in a pop-up."""
    amend: Callable[[FightT, FighterT, Declaration, str, Any], Declaration]
    """A declaration with one field of its form changed. The result goes through `make_legal`."""
    caption: Callable[[FightT, FighterT], Label]
    """What the fighter fights with."""
    intent: Callable[[FightT, FighterT], Label]
    """Its declaration in words, with no figure."""
    is_idle: Callable[[Declaration], bool] = lambda declared: getattr(declared, "action", None) == "wait"
    figures: Callable[[FightT, FighterT], tuple[Figure, ...]] = _empty
    """Scores to show in the row, if its form has no chips."""
    badges: Callable[[FightT, FighterT], Iterable[Badge]] = _empty
    """Beside its conditions: warnings, and what else the GM should see."""
    scene_form: Callable[[Scene], tuple[Field, ...]] = form_fields
    status_form: Callable[[FightT, FighterT], tuple[Field, ...]] = _empty
    """The fields of its status that the GM can set."""
    aftermath_form: Callable[[FightT, FighterT], tuple[Field, ...]] = _empty
    """What the GM must say before the fight is carried back to this fighter's sheet."""
    lookup_table: Callable[[FightT], Panel | None] = _nothing
    """A table to keep in view, with the cell in play."""
    odds: Callable[[FightT, FighterT], Odds | None]
    """Exact chances for what the fighter has declared."""
    choice_odds: Callable[[FightT, Table, Key], Label | None] = _nothing
    """What the open choice with this key would change. The table has only that fighter's answers."""

    # What a script may say, and what `fight --json` and `odds --json` print
    prints_odds_lines: bool = False
    """Whether `odds --json` has each fighter's `odds` beside the duel's figures."""
    script_dice: Callable[[dict[str, Any], Rules], ScriptedDice | None] = _nothing
    """Take the dice out of a script's declaration. None if its `dice` simply has them by purpose."""
    script_defaults: Callable[[FightT, FighterT, Declaration], Declaration] = lambda _f, _one, given: given
    """Complete a script's declaration, where a default depends on the fighter."""
    report: Callable[[FightT, FighterT], Mapping[str, object]]
    """A fighter's `scores`, once it has entered."""
    report_status: Callable[[FightT, FighterT], Mapping[str, object]] = lambda _fight, _fighter: {}
    """More keys for its `after`, once the round has closed."""
    duel_odds: Callable[[FightT], dict[str, dict[str, float]] | None] = _nothing
    """The odds of a whole round between two fighters, by fighter id."""

    def fresh_status(self, sheet: Sheet, rules: Rules) -> Status:
        return self.first_status(sheet, rules) or self.status()

    def plan_words(self, sheet: Sheet, rules: Rules) -> tuple[Label, ...]:
        """Each part of the sheet's plan that is set, such as "Parry". Nothing if it has no plan."""
        given = sheet.plan.model_dump() if sheet.plan else {}
        return tuple(
            option.label
            for choice in self.plan_form(sheet, rules)
            if choice.key.removeprefix("plan.") in given
            for option in choice.options
            if option.id == choice.value
        )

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
            tactic=BY_HAND if hero else usual_tactic(sheet),
            flees_below=0 if hero else min(sheet.flees_below, full),  # Nobody flees unhurt.
            typed=hero,
            effects=tuple(Held(held.effect, held.rounds) for held in sheet.conditions),
        )
