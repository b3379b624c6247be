"""The options, house figures and opposed table of Ethorydwen, and their page."""

from typing import Annotated

from pydantic import Field

from desktop_app.core import limits
from desktop_app.core.dice import Percent
from desktop_app.core.fields import Choices, Rows, Section
from desktop_app.core.kit.blows import SkirmishRules, retarget_field
from desktop_app.core.model_fields import HouseForm, options_of
from desktop_app.core.scores import Origin
from desktop_app.core.text import Label, phrase
from desktop_app.core.validation import Count, Model, Whole
from desktop_app.systems.ethorydwen.names import (
    DIFFICULTIES,
    RESULTS,
    SKILLS,
    STATS,
    VERDICTS,
    Difficulty,
    OwnTrait,
    Verdict,
)

OwnGroup = Annotated[tuple[OwnTrait, ...], Field(min_length=1, max_length=len(STATS) + len(SKILLS))]
Positive = Annotated[Whole, Field(ge=1, le=limits.FIGURE)]
_Five = Field(min_length=len(RESULTS), max_length=len(RESULTS))
OpposedTable = Annotated[tuple[Annotated[tuple[Verdict, ...], _Five], ...], _Five]


class Groups(Model):
    melee: OwnGroup = ("strength", "melee")
    shot: OwnGroup = ("perception", "shooting")
    defence: OwnGroup = ("agility", "dodge")
    initiative: OwnGroup = ("agility", "perception")


class Rules(SkirmishRules):
    strictly_under: bool = False
    # A row for each result of the first roll, and a column for each of the second, from critical to fumble.
    opposed: OpposedTable = (
        ("margin", "first", "first", "first", "first"),
        ("second", "margin", "first", "first", "first"),
        ("second", "second", "margin", "first", "first"),
        ("second", "second", "second", "tie", "tie"),
        ("second", "second", "second", "tie", "tie"),
    )
    groups: Groups = Groups()
    base_health: Positive = 10
    constitution_per_health: Positive = 5
    intermediate_damage: Count = 50  # per cent more
    critical_damage: Count = 100
    fists: Count = 2
    surprise: Difficulty = "very_hard"
    recovery: Count = 2
    starting_stat: Percent = 40
    starting_skill: Percent = 20
    stat_cost: Count = 2
    skill_cost: Count = 1


GROUP_NAMES = {
    "melee": phrase("Melee attack"),
    "shot": phrase("Shot"),
    "defence": phrase("Defence"),
    "initiative": phrase("Initiative"),
}


def opposed_headings() -> tuple[Label, ...]:
    return (phrase("First \\ second"), *RESULTS.values())


def _opposed(form: HouseForm) -> Rows:
    rows = tuple(
        (
            first,
            *(
                form.choice(f"opposed.{row}.{column}", second, VERDICTS)
                for column, second in enumerate(RESULTS.values())
            ),
        )
        for row, first in enumerate(RESULTS.values())
    )
    hint = phrase(
        "Who wins, for each pair of results. “Margin” goes to whoever rolled further under its target."
    )
    return Rows("opposed", "", rows, opposed_headings(), hint=hint, origin=Origin.HOUSE, topic="opposed")


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)
    hint = phrase("A roll equal to the target fails, and one equal to the tenth is a plain success.")
    tests = (
        form.toggle(
            "strictly_under", phrase("Roll strictly under"), Origin.RULING, hint=hint, topic="results"
        ),
    )
    groups = tuple(
        Choices(
            f"groups.{key}",
            label,
            getattr(rules.groups, key),
            options_of(STATS | SKILLS),
            origin=Origin.HOUSE,
            topic="attack",
        )
        for key, label in GROUP_NAMES.items()
    )
    combat = (
        form.number("base_health", phrase("Base health"), topic="health"),
        form.number("constitution_per_health", phrase("Constitution for a point of health"), topic="health"),
        form.number("recovery", phrase("Health regained a day"), topic="health"),
        form.number("intermediate_damage", phrase("More damage on an intermediate, in %"), topic="damage"),
        form.number("critical_damage", phrase("More damage on a critical, in %"), topic="damage"),
        form.number("fists", phrase("Damage of bare hands"), topic="damage"),
        form.choice("surprise", phrase("Defence when surprised"), DIFFICULTIES, topic="turn"),
        retarget_field(form),
    )
    creation = (
        form.number("starting_stat", phrase("A new characteristic"), topic="traits"),
        form.number("starting_skill", phrase("A new skill"), topic="traits"),
        form.number("stat_cost", phrase("Cost of 1% in a characteristic")),
        form.number("skill_cost", phrase("Cost of 1% in a skill")),
    )
    return (
        Section(phrase("Tests"), tests),
        Section(phrase("Opposed rolls"), (_opposed(form),)),
        Section(phrase("Combat"), combat, 1),
        Section(phrase("Groups in combat"), groups, 1),
        Section(phrase("Creation"), creation, 2),
    )
