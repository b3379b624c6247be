"""Who turns up on the road, and what they think of the party."""

from typing import NamedTuple

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.forms.blocks import Grid
from desktop_app.systems.indecises.house_rules import Meeting, Rules


class Reaction(NamedTuple):
    id: str
    up_to: int
    label: Phrase
    bonus: int = 0  # to negotiate
    origin: Origin = Origin.HOUSE


def reactions(rules: Rules) -> list[Reaction]:
    return [
        Reaction("hostile", rules.hostile_up_to, phrase("Hostile")),
        Reaction("wary", max(rules.hostile_up_to, rules.wary_up_to), phrase("Wary")),
        Reaction("indifferent", 73, phrase("Indifferent")),
        Reaction("friendly", 99, phrase("Friendly: 10% off"), 10, Origin.SOURCE),
        Reaction("smitten", 100, phrase("Smitten: a gift"), 20, Origin.SOURCE),
    ]


def meetings(rules: Rules) -> list[Meeting]:
    return sorted(rules.meetings, key=lambda meeting: meeting.up_to)


def row_for(limits: list[int], roll: int) -> int:
    """The first row that goes up to the roll; the last takes whatever is left."""
    return next((index for index, up_to in enumerate(limits) if roll <= up_to), len(limits) - 1)


def _spans(limits: list[int]) -> list[Label]:
    bounds = zip([0, *limits[:-1]], [*limits[:-1], 100], strict=True)
    return [
        "—" if low >= high else str(high) if low + 1 == high else f"{low + 1}–{high}" for low, high in bounds
    ]


def reactions_grid(rules: Rules, row: int | None = None) -> Grid:
    table = reactions(rules)
    spans = _spans([reaction.up_to for reaction in table])
    rows = tuple(
        (span, reaction.label, signed(reaction.bonus)) for span, reaction in zip(spans, table, strict=True)
    )
    return Grid(("d100", phrase("Reaction"), phrase("To negotiate")), rows, None if row is None else (row, 1))


def meetings_grid(rules: Rules, row: int | None = None) -> Grid:
    table = meetings(rules)
    rows = tuple(
        zip(_spans([meeting.up_to for meeting in table]), (meeting.label for meeting in table), strict=True)
    )
    return Grid(("d100", phrase("Meeting")), rows, None if row is None else (row, 1), origin=Origin.HOUSE)
