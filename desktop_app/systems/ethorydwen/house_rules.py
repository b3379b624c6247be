"""The options, house figures and opposed table of Ethorydwen, and their page."""

from functools import cached_property, partial
from typing import Annotated

from pydantic import Field

from desktop_app.core.base import limits
from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Count, Model, Whole
from desktop_app.core.catalogue.bare_hands import bare_hands
from desktop_app.core.dice.typed import Percent
from desktop_app.core.forms.fields import Rows, Section
from desktop_app.core.sheets.model_fields import Shown, form_field, form_fields, labels_of, origin_at
from desktop_app.core.skirmish.blows import SkirmishRules
from desktop_app.systems.ethorydwen.gear import Weapon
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
    melee: Annotated[OwnGroup, Shown(phrase("Melee attack"), options=STATS | SKILLS, topic="attack")] = (
        "strength",
        "melee",
    )
    shot: Annotated[OwnGroup, Shown(phrase("Shot"), options=STATS | SKILLS, topic="attack")] = (
        "perception",
        "shooting",
    )
    defence: Annotated[OwnGroup, Shown(phrase("Defence"), options=STATS | SKILLS, topic="attack")] = (
        "agility",
        "dodge",
    )
    initiative: Annotated[OwnGroup, Shown(phrase("Initiative"), options=STATS | SKILLS, topic="attack")] = (
        "agility",
        "perception",
    )


class Rules(SkirmishRules):
    strictly_under: Annotated[
        bool,
        Shown(
            phrase("Roll strictly under"),
            origin=Origin.RULING,
            hint=phrase("A roll equal to the target fails, and one equal to the tenth is a plain success."),
            topic="results",
        ),
    ] = False
    # A row for each result of the first roll, and a column for each of the second, from critical to fumble.
    opposed: Annotated[OpposedTable, Shown("", options=VERDICTS, topic="opposed")] = (
        ("margin", "first", "first", "first", "first"),
        ("second", "margin", "first", "first", "first"),
        ("second", "second", "margin", "first", "first"),
        ("second", "second", "second", "tie", "tie"),
        ("second", "second", "second", "tie", "tie"),
    )
    groups: Groups = Groups()
    base_health: Annotated[Positive, Shown(phrase("Base health"), topic="health")] = 10
    constitution_per_health: Annotated[
        Positive, Shown(phrase("Constitution for a point of health"), topic="health")
    ] = 5
    intermediate_damage: Annotated[
        Count, Shown(phrase("More damage on an intermediate, in %"), topic="damage")
    ] = 50
    critical_damage: Annotated[Count, Shown(phrase("More damage on a critical, in %"), topic="damage")] = 100
    fists: Annotated[Count, Shown(phrase("Damage of bare hands"), topic="damage")] = 2
    surprise: Annotated[
        Difficulty, Shown(phrase("Defence when surprised"), options=DIFFICULTIES, topic="turn")
    ] = "very_hard"
    recovery: Annotated[Count, Shown(phrase("Health regained a day"), topic="health")] = 2
    starting_stat: Annotated[Percent, Shown(phrase("A new characteristic"), topic="traits")] = 40
    starting_skill: Annotated[Percent, Shown(phrase("A new skill"), topic="traits")] = 20
    stat_cost: Annotated[Count, Shown(phrase("Cost of 1% in a characteristic"))] = 2
    skill_cost: Annotated[Count, Shown(phrase("Cost of 1% in a skill"))] = 1
    library_hands: Weapon | None = None

    @cached_property
    def group_origins(self) -> dict[str, Origin]:
        return {key: origin_at(self, f"groups.{key}") for key in Groups.model_fields}

    @cached_property
    def hands(self) -> Weapon:
        return bare_hands(changed(Weapon.builtins()["fists"], "damage", self.fists), self.library_hands)


GROUP_NAMES = labels_of(Groups)


def opposed_headings() -> tuple[Label, ...]:
    return (phrase("First \\ second"), *RESULTS.values())


def _opposed(rules: Rules) -> Rows:
    rows = tuple(
        (
            first,
            *(
                form_field(rules, f"opposed.{row}.{column}", label=second)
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
    fields = partial(form_fields, rules)
    health = fields("base_health", "constitution_per_health", "recovery")
    blows = fields("intermediate_damage", "critical_damage", "fists", "surprise", "retarget")
    return (
        Section(phrase("Tests"), fields("strictly_under")),
        Section(phrase("Opposed rolls"), (_opposed(rules),)),
        Section(phrase("Combat"), health + blows, 1),
        Section(phrase("Groups in combat"), fields("groups"), 1),
        Section(phrase("Creation"), fields("starting_stat", "starting_skill", "stat_cost", "skill_cost"), 2),
    )
