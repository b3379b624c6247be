"""The house figures and tables of Les Terres Indécises, and their page."""

from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.scores import Origin, Score, total
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Model, Several, Whole
from desktop_app.core.catalogue.bare_hands import bare_hands
from desktop_app.core.dice.typed import D10, D100
from desktop_app.core.forms.fields import Rows, Section
from desktop_app.core.sheets.model_fields import Shown, form_field, form_fields, labels_of, term_at
from desktop_app.core.skirmish.blows import SkirmishRules
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, SYSTEM

Grade = Annotated[Whole, Field(ge=0, le=6)]
Threshold = Annotated[Whole, Field(ge=2, le=99)]
Points = Annotated[Whole, Field(ge=1, le=10)]
Steps = Annotated[Whole, Field(ge=1, le=30)]
Unfriendly = Annotated[Whole, Field(ge=0, le=73)]
_NEEDED = phrase("Grade for “{difficulty}”")


class LevelRow(Model):
    """The lowest total that reaches each grade. Any total reaches grade 1."""

    grade_2: Annotated[Threshold, Shown(GRADES[2])]
    grade_3: Annotated[Threshold, Shown(GRADES[3])]
    grade_4: Annotated[Threshold, Shown(GRADES[4])]
    grade_5: Annotated[Threshold, Shown(GRADES[5])]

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
    normal: Annotated[Grade, Shown(_NEEDED.fill(difficulty=DIFFICULTIES["normal"]))] = 3
    hard: Annotated[Grade, Shown(_NEEDED.fill(difficulty=DIFFICULTIES["hard"]))] = 4
    pray: Annotated[Grade, Shown(_NEEDED.fill(difficulty=DIFFICULTIES["pray"]))] = 5


class Meeting(Model):
    up_to: Annotated[D100, Shown(phrase("Up to"))]
    name: Annotated[Line, Shown(phrase("Meeting"))] = ""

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
    needed: Annotated[Needed, Shown("", origin=Origin.SECONDARY, topic="difficulty")] = Needed()
    action_points: Annotated[Points, Shown(phrase("Action points"), topic="turn")] = 2
    attack_cost: Annotated[Points, Shown(phrase("Cost of an attack"), topic="turn")] = 1
    stand_cost: Annotated[Points, Shown(phrase("Cost of standing up"), topic="prone")] = 1
    reload_cost: Annotated[Points, Shown(phrase("Cost of reloading"), topic="shots")] = 1
    turns_a_minute: Annotated[Whole, Field(ge=1, le=60), Shown(phrase("Turns in a minute"), topic="turn")] = (
        10
    )
    coma_steps: Annotated[Steps, Shown(phrase("Wound steps that mean coma"), topic="coma")] = 6
    free_steps: Annotated[Count, Shown(phrase("Wound steps with no penalty"), topic="wounds")] = 2
    wound_modifier: Annotated[Bonus, Shown(phrase("Tests, for each further step"), topic="wounds")] = -5
    crowd_modifier: Annotated[
        Bonus, Shown(phrase("Defence, for each foe beyond the first"), topic="crowd")
    ] = -10
    moving_modifier: Annotated[Bonus, Shown(phrase("Attack on a fast-moving target"), topic="moving")] = -10
    undefended_grade: Annotated[
        Grade, Shown(phrase("Grade of defence against a shot that can't be dodged"), topic="shots")
    ] = 1
    resist_grade: Annotated[Grade, Shown(phrase("Grade that resists a knock-out"), topic="knocked_out")] = 3
    same_part_from: Annotated[D10, Shown(phrase("Location: the same part, from"), topic="location")] = 7
    neighbouring_from: Annotated[
        D10, Shown(phrase("Location: a neighbouring part, from"), topic="location")
    ] = 4
    recovery: Annotated[Count, Shown(phrase("Wound steps healed a day"), topic="wounds")] = 1
    hostile_up_to: Annotated[Unfriendly, Shown(phrase("Hostile, up to"), topic="reaction")] = 1
    wary_up_to: Annotated[Unfriendly, Shown(phrase("Wary, up to"), topic="reaction")] = 25
    meetings: Annotated[Several[Meeting], Field(min_length=1)] = _our_meetings()
    level_cost: Annotated[Count, Shown(phrase("A level above 1"))] = 5
    skill_cost: Annotated[Count, Shown(phrase("+1 in a skill"))] = 1
    library_hands: Weapon | None = None

    @cached_property
    def usual_points(self) -> Score:
        return total(term_at(self, "action_points"))

    @cached_property
    def hands(self) -> Weapon:
        return bare_hands(Weapon.builtins()["fists"], self.library_hands)


def _levels(rules: Rules) -> Rows:
    rows = tuple((index + 1, *form_fields(rules, f"levels.{index}")) for index in range(len(rules.levels)))
    headings = (phrase("Level"), *(phrase("Grade {number}", number=grade) for grade in range(2, 6)))
    hint = phrase("The lowest total that reaches each grade. The source has only levels 5 and 6.")
    return Rows("levels", "", rows, headings, hint=hint, origin=Origin.HOUSE, topic="test")


def _meetings(rules: Rules) -> Rows:
    rows = tuple(
        (
            form_field(rules, f"meetings.{index}.up_to"),
            form_field(rules, f"meetings.{index}.name", value=str(meeting.label)),
        )
        for index, meeting in enumerate(rules.meetings)
    )
    headings, blank = tuple(labels_of(Meeting).values()), {"up_to": 100, "name": ""}
    return Rows(
        "meetings", "", rows, headings, blank, phrase("Add a meeting"), origin=Origin.HOUSE, topic="meetings"
    )


def rules_form(rules: Rules) -> tuple[Section, ...]:
    fields = partial(form_fields, rules)
    turn = fields("action_points", "attack_cost", "stand_cost", "reload_cost", "turns_a_minute", "retarget")
    blows = fields("crowd_modifier", "moving_modifier", "undefended_grade", "resist_grade")
    return (
        Section(phrase("Tests"), (_levels(rules), *fields("needed"))),
        Section(phrase("Wounds"), fields("coma_steps", "free_steps", "wound_modifier", "recovery")),
        Section(phrase("The turn"), turn, 1),
        Section(phrase("Attacks"), blows + fields("same_part_from", "neighbouring_from"), 1),
        Section(phrase("Point costs"), fields("level_cost", "skill_cost"), 1),
        Section(phrase("Reactions"), fields("hostile_up_to", "wary_up_to"), 2),
        Section(phrase("Random meetings"), (_meetings(rules),), 2),
    )
