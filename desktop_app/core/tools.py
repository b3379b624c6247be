"""Table tools: small calculators, each a `tool` command, and most a form in the app."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from desktop_app.core.base.text import Label
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.combat import Rules, Sheet
from desktop_app.core.forms.blocks import Block
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.character import Character

Input = TypeVar("Input", bound=Model, default=Any)


class ToolContext(NamedTuple, Generic[Sheet, Rules]):
    """What a tool has to hand. From the command line there are only the rules."""

    rules: Rules
    sheet: Sheet | None = None  # the selected character, if it plays this game
    party: Mapping[str, Sheet] = MappingProxyType({})  # the campaign's sheets of this game, by id


class Outcome(NamedTuple):
    data: dict[str, Any]  # what `tool --json` prints
    blocks: tuple[Block, ...]  # the same, explained
    sheet: Character | None = None  # the selected character as the result leaves it, which the GM may accept
    sheet_change: Label = ""  # the button that accepts it


def _as_shown(values: dict[str, Any], _context: ToolContext) -> dict[str, Any]:
    return values


@dataclass(frozen=True, kw_only=True)
class Tool(Generic[Sheet, Rules, Input]):
    id: str
    label: Label
    hint: Label
    input: type[Input]
    run: Callable[[Input, ToolContext[Sheet, Rules], Table], Outcome]
    """Dice that the input leaves out are asked of the table."""
    form: Callable[[dict[str, Any], ToolContext[Sheet, Rules]], tuple[Entry, ...]] | None = None
    """From what the user has set so far, and the sheet. A test has none, as the table's takes its place."""
    to_input: Callable[[dict[str, Any], ToolContext[Sheet, Rules]], dict[str, Any]] = _as_shown
    """Turn the form's values into the input, where the two differ."""
    odds: Callable[[Input, ToolContext[Sheet, Rules]], Odds] | None = None
