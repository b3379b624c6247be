"""Any handful of dice, for every game."""

from typing import Any

from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.blocks import Tiles
from desktop_app.core.forms.fields import Choice, Entry, Number, Option
from desktop_app.core.tools import Outcome, Tool, ToolContext

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_MOST_DICE = 20


class Handful(Model):
    count: int
    sides: int
    modifier: int


def _form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    kinds = tuple(Option(sides, f"d{sides}") for sides in _SIDES)
    return (
        Number("count", phrase("Number of dice"), values.get("count", 1), 1, _MOST_DICE),
        Choice("sides", phrase("Die"), values.get("sides", 10), kinds),
        Number("modifier", phrase("Modifier"), values.get("modifier", 0), -999, 999, signed=True),
    )


def _run(handful: Handful, _context: ToolContext, table: Table) -> Outcome:
    faces = table.faces("", "roll", handful.sides, handful.count)
    score = total(
        *(Term(f"d{handful.sides}", face) for face in faces), Term(phrase("Modifier"), handful.modifier)
    )
    return Outcome({"faces": faces, "total": score.value}, (Tiles((Figure(phrase("Total"), score),)),))


PLAIN_DICE = Tool(
    id="plain_dice",
    label=phrase("Plain dice"),
    hint=phrase("Roll any dice, and add them up."),
    input=Handful,
    run=_run,
    form=_form,
)
