"""One use of a tool, without its widgets: what has been set, what was rolled and what comes of it."""

from random import Random
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import with_value
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import AnswerTable, Key, Reply, SeededTable, Waiting
from desktop_app.core.forms.fields import Dice, Entry, scalar_fields, values_of
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.ui.forms.base import with_labels


class Result(NamedTuple):
    odds: Odds | None = None
    outcome: Outcome | None = None  # None for as long as dice are wanted
    refusal: Refusal | None = None


class ToolUse:
    """A tool's settings and dice. The dice are kept, so changing the sheet does not roll again."""

    def __init__(self, tool: Tool) -> None:
        self.tool = tool
        self.rolled: dict[Key, Reply] = {}
        self._values: dict[str, Any] = {}

    def entries(self, context: ToolContext) -> tuple[Entry, ...]:
        return self.tool.form(self._values, context) if self.tool.form else ()

    def set(self, key: str, value: object) -> None:
        self._values, self.rolled = with_value(self._values, key, value), {}

    def forget_dice(self, context: ToolContext) -> None:
        for field in scalar_fields(self.entries(context)):
            if isinstance(field, Dice):
                self._values = with_value(self._values, field.key, None)
        self.rolled = {}

    def change_sheet(self, old: ToolContext, new: ToolContext) -> None:
        """Keep what was set, such as the difficulty, but for the dice and whatever a sheet fills in."""
        fields = list(scalar_fields(self.entries(old)))
        self._values, self.rolled = {}, {}
        for field in fields:
            before, after, bare = (
                self._offered(field.key, one) for one in (old, new, new._replace(sheet=None))
            )
            is_shared = before == after and bare in (None, after)
            if before and is_shared and field.value != before[0] and not isinstance(field, Dice):
                self.set(field.key, field.value)

    def roll(self, context: ToolContext, random: Random) -> None:
        table = AnswerTable({}, SeededTable(random))
        self.tool.run(self._input(context), context, table)
        self.rolled = table.replies

    def result(self, context: ToolContext) -> Result:
        odds = None
        try:
            given = self._input(context)
            odds = self.tool.odds(given, context) if self.tool.odds else None
            return Result(odds, self.tool.run(given, context, AnswerTable(self.rolled)))
        except Waiting:
            return Result(odds)
        except Refusal as refusal:
            labels = {field.key: field.label for field in scalar_fields(self.entries(context))}
            return Result(odds, refusal=with_labels(refusal, labels))

    def _offered(self, key: str, context: ToolContext) -> tuple[object, object] | None:
        """The value and the options of this field, if the form has it."""
        fields = (one for one in scalar_fields(self.entries(context)) if one.key == key)
        return next(((one.value, getattr(one, "options", ())) for one in fields), None)

    def _input(self, context: ToolContext) -> object:
        return parse(self.tool.input, self.tool.to_input(values_of(self.entries(context)), context))
