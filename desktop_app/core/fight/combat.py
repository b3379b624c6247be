"""What a game tells the shared fight: how to declare, who acts when, and what a blow does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from desktop_app.core.blocks import Panel
from desktop_app.core.chances import Odds
from desktop_app.core.character import Character
from desktop_app.core.fields import Field
from desktop_app.core.fight.conditions import DEAD, OUT, SHARED_CONDITIONS, Condition
from desktop_app.core.fight.state import BY_HAND, Fight, Fighter, Slot
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.table import Reply, Table
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import Model

ScriptedDice: TypeAlias = dict[tuple[str, int], Reply]  # by purpose and die

AGGRESSIVE, CAREFUL, QUICK = "aggressive", "careful", "quick"
TACTIC_NAMES = {
    BY_HAND: phrase("By hand"),
    AGGRESSIVE: phrase("Aggressive"),
    CAREFUL: phrase("Careful"),
    QUICK: phrase("Quick"),
}


class Tactic(NamedTuple):
    label: Label
    declare: Callable[[Fight, Fighter], Any]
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


def _nothing(*_: Any) -> tuple[()]:
    return ()


def _no_change(*_: Any) -> None:
    return None


def _set_field(_fight: Fight, _fighter: Fighter, declaration: Any, key: str, value: Any) -> Any:
    return declaration._replace(**{key: value})


def _same_status(status: Any, _sheet: Any, _rules: Any) -> Any:
    return status


def _same_sheet(_fight: Fight, _fighter: Fighter, sheet: Any, _values: dict[str, Any]) -> Any:
    return sheet


@dataclass(frozen=True, kw_only=True)
class Combat:
    """A round is: all declare, `enter` once, `act` for each instant, `close`.

    `enter`, `act` and `close` change the fork that they are given. If a table raises `Waiting` the
    fork is dropped, and the step starts again when there are more answers. Everything else only reads.
    """

    round_name: Phrase  # "Pass {number}"
    scene: type[Model]
    status: type[Any]
    declaration: type[Any]
    turn: type[Any]
    conditions: Mapping[str, Condition]
    scores: Mapping[str, Label]
    """What the GM can modify or overrule, through `Fight.modified`. Among them: "init" and "damage"."""
    purposes: Mapping[str, Label]
    """What each die or choice is for, by the purpose's first word."""
    tactics: Mapping[str, Tactic]
    """At least AGGRESSIVE, CAREFUL and QUICK."""

    fresh_status: Callable[[Any, Any], Any]
    """From a sheet and the house rules."""
    vitality: Callable[[Any, Any], Vitality]
    """From a sheet and the house rules."""
    refit: Callable[[Any, Any, Any], Any] = _same_status
    """A status that still holds for a sheet edited in mid-fight; from the status, the sheet and the rules."""

    faults: Callable[[Fight, Fighter, Any], Iterable[Phrase]]
    """The rules that a declaration breaks."""
    make_legal: Callable[[Fight, Fighter, Any], Any]
    """The nearest legal declaration: itself if it is legal, with a new target if its own has fallen."""
    amend: Callable[[Fight, Fighter, Any, str, Any], Any] = _set_field
    """A declaration with one field of its form changed. The result goes through `make_legal`."""

    enter: Callable[[Fight, Table, Sequence[str]], Iterable[Slot]]
    """Fill `turns` for these fighters, each as soon as its dice are known, and give their slots.

    It is called again in mid-round for a late arrival, or for someone whose declaration or initiative
    the GM has changed, so it must give the same result twice. Slots already played are not repeated.
    """
    act: Callable[[Fight, Table, Sequence[Slot]], None]
    """One instant. Its fighters are all present, and in roster order."""
    close: Callable[[Fight, Table], None] = _no_change
    settle: Callable[[Fight], None] = _no_change
    """After any ruling: bring statuses into line with the conditions that the GM gave or lifted."""
    stages: Mapping[int, Label] = field(default_factory=dict)

    declaration_form: Callable[[Fight, Fighter], tuple[Field, ...]]
    """The fighter's row: four fields or so, then any rarer ones, which go in a pop-up."""
    row_fields: int = 4
    figures: Callable[[Fight, Fighter], tuple[Figure, ...]] = _nothing
    """Scores to show in the row, if its form has no chips."""
    caption: Callable[[Fight, Fighter], Label]
    """What it fights with."""
    intent: Callable[[Fight, Fighter], Label]
    """Its declaration in words, with no figure."""
    badges: Callable[[Fight, Fighter], Iterable[Badge]] = _nothing
    """Beside its conditions: warnings, and what else the GM should see."""
    scene_form: Callable[[Any], tuple[Field, ...]] = _nothing
    status_form: Callable[[Fight, Fighter], tuple[Field, ...]] = _nothing
    """The fields of its status that the GM can set."""
    lookup_table: Callable[[Fight], Panel | None] = _no_change
    """A table to keep in view, with the cell in play."""
    odds: Callable[[Fight, Fighter], Odds | None]
    """Exact chances for what the fighter has declared."""
    choice_odds: Callable[[Fight, Table, tuple[str, str, int]], Label | None] = _no_change
    """What the open choice with this key would change. The table has only that fighter's answers."""
    duel_odds: Callable[[Fight], dict[str, dict[str, float]]] | None = None
    """What `odds --json` prints, by fighter id, where the game can work out a whole round."""

    script_dice: Callable[[dict[str, Any], Any], ScriptedDice] | None = None
    """Take the dice out of a script's declaration, given the rules. By default `dice` has them by purpose."""
    script_defaults: Callable[[Fight, Fighter, Any], Any] | None = None
    """Complete a script's declaration, where a default depends on the fighter."""
    report: Callable[[Fight, Fighter], dict[str, Any]]
    """A fighter's `scores` in `fight --json`, once it has entered."""
    report_status: Callable[[Fight, Fighter], dict[str, Any] | None] = _no_change
    """More keys for its `after`."""

    aftermath_form: Callable[[Fight, Fighter], tuple[Field, ...]] = _nothing
    """What the GM must say before the fight is carried back to this fighter's sheet."""
    aftermath: Callable[[Fight, Fighter, Any, dict[str, Any]], Any] = _same_sheet
    """The campaign's sheet, which already has the wounds, with all else that the fight leaves on it."""

    def all_conditions(self) -> dict[str, Condition]:
        return {**SHARED_CONDITIONS, **self.conditions}

    def enlist(self, fighter_id: str, name: str, side: str, sheet: Character, rules: Any) -> Fighter:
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
            tactic=BY_HAND if hero else AGGRESSIVE,
            typed=hero,
        )
