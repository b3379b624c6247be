from typing import Annotated, Literal

from pydantic import Field

from desktop_app.core.base.scores import Origin, Term
from desktop_app.core.base.validation import Bonus, Count, Model, Several
from desktop_app.core.dice.typed import D100, Percent
from desktop_app.core.forms.fields import Choice, Choices, Dice, Number, Rank, Toggle
from desktop_app.core.sheets.character import HouseRules
from desktop_app.core.sheets.model_fields import (
    Shown,
    form_field,
    form_fields,
    input_field,
    origin_at,
    term_at,
)

HANDS = {"left": "Left", "right": "Right"}


class Costs(Model):
    skill: Annotated[Count, Field(ge=1), Shown("A skill")] = 2


class Rules(HouseRules):
    strict: Annotated[bool, Shown("Strict", origin=Origin.RULING)] = False
    bonus: Annotated[Bonus | None, Shown("Bonus")] = None
    rank: Annotated[Percent, Shown("Rank", pips=True)] = 3
    hand: Annotated[Literal["left", "right"], Shown("Hand", options=HANDS)] = "left"
    hands: Annotated[Several[Literal["left", "right"]], Shown("Hands", options=HANDS)] = ("left",)
    roll: Annotated[D100 | None, Shown("Roll", dice=(1, 100))] = None
    costs: Annotated[Costs, Shown("Costs", topic="points")] = Field(default_factory=Costs)


def test_a_form_follows_from_the_types_and_bounds():
    fields = form_fields(Rules())
    assert [type(field) for field in fields] == [Toggle, Number, Rank, Choice, Choices, Dice, Number]
    assert (fields[1].low, fields[1].signed, fields[1].optional) == (-9999, True, True)
    assert fields[-1] == Number("costs.skill", "A skill", 2, 1, 9999, origin=Origin.HOUSE, topic="points")
    assert type(form_field(Rules(), "hands.0")) is Choice


def test_an_edited_house_figure_is_the_gms_and_a_switch_keeps_its_origin():
    rules = Rules(costs=Costs(skill=3), strict=True)
    assert term_at(rules, "costs.skill", 2) == Term("A skill", 6, Origin.GM, "points")
    assert (origin_at(rules, "rank"), origin_at(rules, "strict")) == (Origin.HOUSE, Origin.RULING)


def test_a_tools_field_prefers_what_was_typed_then_the_usual_value():
    values = [input_field(Rules, "rank", *given).value for given in (({"rank": 0}, 7), ({}, 7), ({},))]
    assert values == [0, 7, 3]
