"""The options and house figures, and their page."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, field_validator

from desktop_app.core.base.scores import Origin, divide_up
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Model, Whole
from desktop_app.core.catalogue.bare_hands import bare_hands
from desktop_app.core.forms.fields import Section
from desktop_app.core.sheets.character import HouseRules
from desktop_app.core.sheets.model_fields import Shown, form_fields
from desktop_app.systems.three_d10.gear import Weapon

Small = Annotated[Whole, Field(ge=0, le=30)]
Positive = Annotated[Whole, Field(ge=1, le=30)]


def _level_of_detail(label: Label, hint: Label, topic: str) -> Shown:
    return Shown(label, hint=hint, origin=Origin.SOURCE, topic=topic)


def _reading(label: Label, hint: Label, topic: str) -> Shown:
    return Shown(label, hint=hint, origin=Origin.RULING, topic=topic)


class Costs(Model):
    stat: Annotated[Small, Shown(phrase("Strength or Wisdom, each point from 5"))] = 2
    health: Annotated[Small, Shown(phrase("Health, each point from 20"))] = 1
    skill: Annotated[Small, Shown(phrase("Simple skill, each rank"))] = 2
    special: Annotated[Small, Shown(phrase("Special skill, each rank"))] = 2
    other_skill: Annotated[Small, Shown(phrase("Other skill, each rank"))] = 1


class Rules(HouseRules):
    specials: Annotated[
        bool,
        _level_of_detail(
            phrase("Special skills and moves"),
            phrase("Without them, sheets and fights are simpler."),
            "specials",
        ),
    ] = True
    spears: Annotated[
        bool,
        _level_of_detail(
            phrase("Spear rule"), phrase("Without it, a spear is an ordinary weapon."), "spears"
        ),
    ] = True

    exploding_tens: Annotated[
        bool,
        _reading(
            phrase("Tens keep exploding"),
            phrase("A pushed die that shows another 10 may be pushed again."),
            "dice",
        ),
    ] = False
    sort_first_faces: Annotated[
        bool,
        _reading(
            phrase("Share out the dice before rerolls"),
            phrase("Dice are sorted by their first face, then rolled again in place."),
            "dice",
        ),
    ] = False
    closed_in_damage: Annotated[
        bool,
        _reading(
            phrase("A closed-in spear loses its damage"),
            phrase("Its damage drops to −2, like its other figures."),
            "spears",
        ),
    ] = False
    move_bonus_to_att: Annotated[
        bool,
        _reading(
            phrase("A move's bonus adds to ATT"),
            phrase("Otherwise a bonus above 0 counts only towards the move's threshold."),
            "moves",
        ),
    ] = False

    wound_levels: Annotated[Positive, Shown(phrase("Wound levels in full health"), topic="wounds")] = 5
    levels_per_penalty: Annotated[
        Small,
        Shown(
            phrase("Wound levels for each −1"), hint=phrase("At 0, wounds give no penalty."), topic="wounds"
        ),
    ] = 0
    levels_healed: Annotated[Small, Shown(phrase("Levels healed by a day's rest"), topic="wounds")] = 1

    blinded_penalty: Annotated[
        Whole, Field(ge=1, le=3), Shown(phrase("Penalty when blinded"), topic="blinded")
    ] = 2
    resist_difficulty: Annotated[
        Positive, Shown(phrase("Wisdom test to ignore a mutilation"), topic="mutilated")
    ] = 13
    weakness_penalty: Annotated[
        Small, Shown(phrase("ATT lost for each missing point of Strength"), topic="weapons")
    ] = 1
    pressed_shooter_penalty: Annotated[
        Small, Shown(phrase("ATT lost by a shooter in melee"), topic="shots")
    ] = 2
    unarmed: Annotated[Weapon, Shown("", topic="weapons")] = Field(
        default_factory=lambda: Weapon.builtins()["unarmed"]
    )
    library_hands: Weapon | None = None

    test_difficulty: Annotated[Positive, Shown(phrase("Usual difficulty"), topic="tests")] = 10
    test_band: Annotated[Positive, Shown(phrase("Gap for poor or remarkable"), topic="tests")] = 5

    costs: Annotated[Costs, Shown("", topic="character")] = Field(default_factory=Costs)

    @field_validator("unarmed", mode="before")
    @classmethod
    def _over_the_usual(cls, given: Any) -> Any:
        """A script need only give the figures that it changes."""
        return {**Weapon.builtins()["unarmed"].model_dump(), **given} if isinstance(given, dict) else given

    @cached_property
    def hands(self) -> Weapon:
        return bare_hands(self.unarmed, self.library_hands)

    def wound_level(self, health: int) -> int:
        return divide_up(health, self.wound_levels)

    def wound_penalty(self, health: int, wounds: int) -> int:
        """What these wounds take from each score."""
        return self.levels_per_penalty and wounds // self.wound_level(health) // self.levels_per_penalty

    def is_spear(self, weapon: Weapon) -> bool:
        return self.spears and "spear" in weapon.traits


def rules_form(rules: Rules) -> tuple[Section, ...]:
    def section(title: Label, column: int, *paths: str) -> Section:
        return Section(title, form_fields(rules, *paths), column)

    readings = ("exploding_tens", "sort_first_faces", "closed_in_damage", "move_bonus_to_att")
    fights = ("blinded_penalty", "resist_difficulty", "weakness_penalty", "pressed_shooter_penalty")
    return (
        section(phrase("Level of detail"), 0, "specials", "spears"),
        section(phrase("Other readings"), 0, *readings),
        section(phrase("Wounds"), 0, "wound_levels", "levels_per_penalty", "levels_healed"),
        section(phrase("In a fight"), 1, *fights),
        section(phrase("Bare hands"), 1, "unarmed.init", "unarmed.att", "unarmed.parry", "unarmed.damage"),
        section(phrase("Tests outside combat"), 2, "test_difficulty", "test_band"),
        section(phrase("Costs in points"), 2, "costs"),
    )
