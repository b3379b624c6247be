"""The table tools for making a character: derived figures and the creation pool."""

from typing import Annotated, Any

from pydantic import Field

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D6
from desktop_app.core.forms.blocks import Tiles
from desktop_app.core.forms.fields import Entry
from desktop_app.core.sheets.model_fields import Shown, input_field, input_fields, options_of
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.escapades.creation import POOLS_NOTE, pools_grid
from desktop_app.systems.escapades.house_rules import PoolKind, pool_dice, pool_names
from desktop_app.systems.escapades.rules import DICE
from desktop_app.systems.escapades.sheet import Context, Sheet, Stats
from desktop_app.systems.escapades.sheet_form import figure
from desktop_app.systems.escapades.tools.skill import typed_dice

_DERIVED = ("combat", "magic", "health", "mana", "endurance", "initiative")


def _derive(stats: Stats, _context: Context, _table: Table) -> Outcome:
    sheet = Sheet(name="?", stats=stats)
    figures = [figure(sheet, key) for key in _DERIVED]
    return Outcome(
        {key: sheet.scores[key].value for key in _DERIVED},
        (Tiles(tuple(figures[:3])), Tiles(tuple(figures[3:]))),
    )


def _derive_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    return input_fields(Stats, values, **dict(context.sheet.stats if context.sheet else Stats()))


class PoolInput(Model):
    pool: Annotated[PoolKind | None, Shown(phrase("Creation pool"), topic="creation")] = (
        None  # or the house's
    )
    dice: Annotated[
        Annotated[tuple[D6, ...], Field(max_length=DICE)] | None, Shown(phrase("Dice"), dice=(DICE, 6))
    ] = None


def _pool(wanted: PoolInput, context: Context, table: Table) -> Outcome:
    count, base = pool_dice(context.rules, wanted.pool or context.rules.pool)
    dice = table.faces("", "pool", 6, count) if wanted.dice is None else wanted.dice
    if len(dice) != count:
        raise Refusal(phrase("this pool takes %n d6", "", count), "dice")
    points = total(*(Term("d6", face) for face in dice), Term(phrase("Base"), base, topic="creation"))
    blocks = (Tiles((Figure(phrase("Creation pool"), points),)),)
    sheet = context.sheet and changed(context.sheet, "pool", points.value)
    return Outcome(
        {"points": points.value, "dice": list(dice)}, blocks, sheet, phrase("Write it on the sheet")
    )


def _pool_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    pool = input_field(
        PoolInput, "pool", values, context.rules.pool, options=options_of(pool_names(context.rules))
    )
    count, _ = pool_dice(context.rules, pool.value)
    dice = input_field(PoolInput, "dice", {}, typed_dice(values, count), count=count)
    return (pool, *([dice] if count else []), pools_grid(context.rules), POOLS_NOTE)


DERIVE_TOOL = Tool(
    id="derive",
    label=phrase("Derived figures"),
    hint=phrase("All that follows from the four capacities."),
    input=Stats,
    run=_derive,
    form=_derive_form,
)
POOL_TOOL = Tool(
    id="pool",
    label=phrase("Creation pool"),
    hint=phrase("The points that a new character shares among its capacities."),
    input=PoolInput,
    run=_pool,
    form=_pool_form,
)
