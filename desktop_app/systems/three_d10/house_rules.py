"""The options and house figures, and their page."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from desktop_app.core.character import HouseRules
from desktop_app.core.fields import Number, Section, Toggle
from desktop_app.core.model_fields import HouseForm
from desktop_app.core.scores import Origin, divide_up
from desktop_app.core.text import Label, phrase
from desktop_app.core.validation import Model, Whole
from desktop_app.systems.three_d10.gear import Weapon

Small = Annotated[Whole, Field(ge=0, le=30)]
Positive = Annotated[Whole, Field(ge=1, le=30)]


class Costs(Model):
    stat: Small = 2
    health: Small = 1
    skill: Small = 2
    special: Small = 2
    other_skill: Small = 1


class Rules(HouseRules):
    specials: bool = True
    spears: bool = True

    exploding_tens: bool = False
    sort_first_faces: bool = False
    closed_in_damage: bool = False
    move_bonus_to_att: bool = False

    wound_levels: Positive = 5
    levels_per_penalty: Small = 0
    levels_healed: Small = 1

    blinded_penalty: Annotated[Whole, Field(ge=1, le=3)] = 2
    resist_difficulty: Positive = 13
    weakness_penalty: Small = 1
    pressed_shooter_penalty: Small = 2
    unarmed: Weapon = Field(default_factory=lambda: Weapon.builtins()["unarmed"])

    test_difficulty: Positive = 10
    test_band: Positive = 5

    costs: Costs = Field(default_factory=Costs)

    @field_validator("unarmed", mode="before")
    @classmethod
    def _over_the_usual(cls, given: Any) -> Any:
        """A script need only give the figures that it changes."""
        return {**Weapon.builtins()["unarmed"].model_dump(), **given} if isinstance(given, dict) else given

    def wound_level(self, health: int) -> int:
        return divide_up(health, self.wound_levels)

    def is_spear(self, weapon: Weapon) -> bool:
        return self.spears and "spear" in weapon.traits


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)

    def switch(key: str, label: Label, hint: Label, topic: str, origin: Origin = Origin.RULING) -> Toggle:
        return form.toggle(key, label, origin, hint=hint, topic=topic)

    def figure(key: str, label: Label, topic: str, hint: Label = "") -> Number:
        return form.number(key, label, hint=hint, topic=topic, signed=key.startswith("unarmed."))

    detail = (
        switch(
            "specials",
            phrase("Special skills and moves"),
            phrase("Without them, sheets and fights are simpler."),
            "specials",
            Origin.SOURCE,
        ),
        switch(
            "spears",
            phrase("Spear rule"),
            phrase("Without it, a spear is an ordinary weapon."),
            "spears",
            Origin.SOURCE,
        ),
    )
    readings = (
        switch(
            "exploding_tens",
            phrase("Tens keep exploding"),
            phrase("A pushed die that shows another 10 may be pushed again."),
            "dice",
        ),
        switch(
            "sort_first_faces",
            phrase("Share out the dice before rerolls"),
            phrase("Dice are sorted by their first face, then rolled again in place."),
            "dice",
        ),
        switch(
            "closed_in_damage",
            phrase("A closed-in spear loses its damage"),
            phrase("Its damage drops to −2, like its other figures."),
            "spears",
        ),
        switch(
            "move_bonus_to_att",
            phrase("A move's bonus adds to ATT"),
            phrase("Otherwise a bonus above 0 counts only towards the move's threshold."),
            "moves",
        ),
    )
    wounds = (
        figure("wound_levels", phrase("Wound levels in full health"), "wounds"),
        figure(
            "levels_per_penalty",
            phrase("Wound levels for each −1"),
            "wounds",
            hint=phrase("At 0, wounds give no penalty."),
        ),
        figure("levels_healed", phrase("Levels healed by a day's rest"), "wounds"),
    )
    fights = (
        figure("blinded_penalty", phrase("Penalty when blinded"), "blinded"),
        figure("resist_difficulty", phrase("Wisdom test to ignore a mutilation"), "mutilated"),
        figure("weakness_penalty", phrase("ATT lost for each missing point of Strength"), "weapons"),
        figure("pressed_shooter_penalty", phrase("ATT lost by a shooter in melee"), "shots"),
    )
    unarmed = (
        figure("unarmed.init", phrase("INIT"), "weapons"),
        figure("unarmed.att", phrase("ATT"), "weapons"),
        figure("unarmed.parry", phrase("Parry"), "weapons"),
        figure("unarmed.damage", phrase("Damage"), "weapons"),
    )
    tests = (
        figure("test_difficulty", phrase("Usual difficulty"), "tests"),
        figure("test_band", phrase("Gap for poor or remarkable"), "tests"),
    )
    costs = (
        figure("costs.stat", phrase("Strength or Wisdom, each point from 5"), "character"),
        figure("costs.health", phrase("Health, each point from 20"), "character"),
        figure("costs.skill", phrase("Simple skill, each rank"), "character"),
        figure("costs.special", phrase("Special skill, each rank"), "character"),
        figure("costs.other_skill", phrase("Other skill, each rank"), "character"),
    )
    return (
        Section(phrase("Level of detail"), detail),
        Section(phrase("Other readings"), readings),
        Section(phrase("Wounds"), wounds),
        Section(phrase("In a fight"), fights, 1),
        Section(phrase("Bare hands"), unarmed, 1),
        Section(phrase("Tests outside combat"), tests, 2),
        Section(phrase("Costs in points"), costs, 2),
    )
