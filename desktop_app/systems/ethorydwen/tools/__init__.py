"""The table tools: a test, an opposed roll, and a value's rank."""

from typing import Annotated

from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import Percent
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.sheets.model_fields import Shown, input_fields
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.ethorydwen.names import RANKS
from desktop_app.systems.ethorydwen.reference import ranks_grid
from desktop_app.systems.ethorydwen.rules import rank
from desktop_app.systems.ethorydwen.sheet import Context
from desktop_app.systems.ethorydwen.tools.rolls import ROLL_TOOLS


class RankInput(Model):
    value: Annotated[Percent, Shown(phrase("Value"), topic="traits")]


def _rank(wanted: RankInput, _context: Context, _table: Table) -> Outcome:
    found = rank(wanted.value)
    return Outcome({"rank": found}, (Paragraph("", RANKS[found]), ranks_grid()))


TOOLS = (
    *ROLL_TOOLS,
    Tool(
        id="rank",
        label=phrase("Rank"),
        hint=phrase("What a percentage is called, from novice to legend."),
        input=RankInput,
        run=_rank,
        form=lambda values, _context: input_fields(RankInput, values, value=50),
    ),
)
