"""The house figures and tables of Les Terres Indécises."""

from functools import cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from desktop_app.core.dice import D10, D100
from desktop_app.core.errors import Refusal
from desktop_app.core.kit.blows import SkirmishRules
from desktop_app.core.resources import read_resource
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import Bonus, Count, Line, Model, Several, Whole
from desktop_app.systems.indecises.names import SYSTEM

Grade = Annotated[Whole, Field(ge=0, le=6)]
Threshold = Annotated[Whole, Field(ge=2, le=99)]
Points = Annotated[Whole, Field(ge=1, le=10)]
Steps = Annotated[Whole, Field(ge=1, le=30)]
Unfriendly = Annotated[Whole, Field(ge=0, le=73)]


class LevelRow(Model):
    """The lowest total that reaches each grade. Any total reaches grade 1."""

    grade_2: Threshold
    grade_3: Threshold
    grade_4: Threshold
    grade_5: Threshold

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if any(low > high for low, high in pairwise(self.thresholds)):
            raise Refusal(phrase("a grade can't need less than the one below it"))
        return self

    @property
    def thresholds(self) -> tuple[int, ...]:
        return self.grade_2, self.grade_3, self.grade_4, self.grade_5


def level_row(*thresholds: int) -> LevelRow:
    return LevelRow.model_construct(None, **dict(zip(LevelRow.model_fields, thresholds, strict=True)))


class Needed(Model):
    normal: Grade = 3
    hard: Grade = 4
    pray: Grade = 5


class Meeting(Model):
    up_to: D100
    name: Line = ""

    @property
    def label(self) -> Label:
        """Our own meetings are kept in English, and shown in the user's language."""
        return Phrase(self.name) if any(ours.name == self.name for ours in _our_meetings()) else self.name


@cache
def _our_meetings() -> tuple[Meeting, ...]:
    return tuple(
        Meeting.model_construct(**entry) for entry in read_resource(SYSTEM, "catalogue")["meetings"].values()
    )


class Rules(SkirmishRules):
    levels: Annotated[tuple[LevelRow, ...], Field(min_length=4, max_length=4)] = (
        level_row(32, 68, 92, 99),
        level_row(22, 54, 84, 98),
        level_row(14, 40, 74, 96),
        level_row(8, 28, 63, 93),
    )
    needed: Needed = Needed()
    action_points: Points = 2
    attack_cost: Points = 1
    stand_cost: Points = 1
    reload_cost: Points = 1
    turns_a_minute: Annotated[Whole, Field(ge=1, le=60)] = 10
    coma_steps: Steps = 6
    free_steps: Count = 2
    wound_modifier: Bonus = -5
    crowd_modifier: Bonus = -10
    moving_modifier: Bonus = -10
    undefended_grade: Grade = 1
    resist_grade: Grade = 3
    same_part_from: D10 = 7
    neighbouring_from: D10 = 4
    hostile_up_to: Unfriendly = 1
    wary_up_to: Unfriendly = 25
    meetings: Annotated[Several[Meeting], Field(min_length=1)] = _our_meetings()
    level_cost: Count = 5
    skill_cost: Count = 1
