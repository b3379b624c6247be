"""A character, as it is stored."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, ModelWrapValidatorHandler, model_validator

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import Count, Line, Model, Prose, Several
from desktop_app.core.effects.model import Effects
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import Armour, Effect, Helmet, Shield, Weapon
from desktop_app.systems.bloodlust.house_rules import default_tables
from desktop_app.systems.bloodlust.names import (
    SYSTEM,
    Amount,
    Animal,
    Kin,
    Letter,
    People,
    Place,
    Power,
    Stat,
    StatValue,
)

Comfort = Literal["none", "eased", "painless"]

DEFAULT_PEOPLE: People = "alweg"
CREATURE_STATS = dict.fromkeys(names.STATS, 10)
POINTS_GAINED = phrase("Points gained")
PEOPLES_RULE = phrase("Each people has its usual characteristics, and its bases in the combat skills.")


class Convalescent(NamedTuple):
    label: Phrase
    penalty: int
    health: int


COMFORTS: dict[Comfort, Convalescent] = {
    "none": Convalescent(phrase("Untended"), -25, 1),
    "eased": Convalescent(phrase("Eased"), -10, 5),
    "painless": Convalescent(phrase("Painless"), 0, 10),
}


def _stat(stat: Stat, hint: Phrase) -> Shown:
    return Shown(names.STATS[stat], hint=hint, topic="skills")


def usual_stats() -> dict[str, dict[str, int]]:
    """The characteristics that each people has by default."""
    return {**default_tables()["people_stats"], "creature": CREATURE_STATS}


class Stats(Model):
    strength: Annotated[StatValue, _stat("strength", phrase("Brutal attacks, and the damage letter."))]
    endurance: Annotated[StatValue, _stat("endurance", phrase("Health, Running and Swimming."))]
    agility: Annotated[StatValue, _stat("agility", phrase("Normal attacks, Acrobatics, Stealth and Riding."))]
    speed: Annotated[StatValue, _stat("speed", phrase("Initiative, quick attacks, parries and dodges."))]
    perception: Annotated[StatValue, _stat("perception", phrase("Feints, shots, Craft and Spotting."))]
    will: Annotated[StatValue, _stat("will", phrase("Medicine and Weapon lore."))]


class Skills(Model):
    """The points gained, on top of the base and the characteristic's modifier."""

    brutal: Amount = 0
    normal: Amount = 0
    quick: Amount = 0
    feint: Amount = 0
    parry: Amount = 0
    dodge: Amount = 0
    shot: Amount = 0
    acrobatics: Amount = 0
    stealth: Amount = 0
    riding: Amount = 0
    running: Amount = 0
    swimming: Amount = 0
    craft: Amount = 0
    spotting: Amount = 0
    medicine: Amount = 0
    weapon_lore: Amount = 0


class OtherSkill(Model):
    name: Annotated[Line, Shown(phrase("Skill"))] = ""
    stat: Annotated[Stat, Shown(phrase("Characteristic"), options=names.STATS)] = "agility"
    points: Annotated[Amount, Shown(POINTS_GAINED)] = 0


class GodWeapon(Model):
    weapon: Line = ""  # the id or name of one of the sheet's weapons; empty for someone who bears none
    name: Annotated[Line, Shown(phrase("Its name"))] = ""
    powers: Annotated[Several[Power], Shown("", options=names.POWERS)] = ()
    shot: Letter | None = None  # the damage of its shooting power
    other_powers: Prose = ""


class Mount(Model):
    animal: Animal | None = None
    familiar: Annotated[
        bool, Shown(phrase("Used to it"), hint=phrase("After 8 hours of travel or an hour of fighting."))
    ] = True
    ridden: Annotated[bool, Shown(phrase("Starts fights in the saddle"))] = False


class Scar(Model):
    location: Annotated[Place, Shown(names.LOCATION, options=names.PLACES)] = "torso"
    effect: Annotated[Line, Shown(phrase("After-effect"))] = ""


class Recovery(Model):
    """What is left of a coma and of the convalescence, which run side by side."""

    coma_hours: Annotated[Count, Shown(phrase("Hours of coma"))] = 0
    days: Annotated[
        Count,
        Shown(
            phrase("Days of convalescence"),
            hint=phrase("A convalescent is at −25% and has 1 health, unless care eases it."),
        ),
    ] = 0
    comfort: Annotated[
        Comfort, Shown(phrase("Care", "medical"), options={key: one.label for key, one in COMFORTS.items()})
    ] = "none"

    @property
    def convalescent(self) -> bool:
        return self.days > 0 and not self.coma_hours


class Prepared:
    """Where a fight keeps what it has worked out from a sheet. A forecast's workers get it empty."""

    kit: object = None

    def __reduce__(self) -> tuple[type["Prepared"], tuple[()]]:
        return Prepared, ()


class Sheet(Character):
    system = SYSTEM
    replaced_by_fights = ("recovery",)
    passing_state = ("recovery", "scars")
    possessions = ("god_weapon", "mount")

    abilities: Effects[Effect] = ()
    people: Annotated[Kin, Shown(names.PEOPLE, hint=PEOPLES_RULE, options=names.KINS, topic="peoples")] = (
        DEFAULT_PEOPLE
    )
    stats: Stats = Field(default_factory=lambda: Stats(**usual_stats()[DEFAULT_PEOPLE]))
    skills: Skills = Field(default_factory=Skills)
    other_skills: Several[OtherSkill] = ()
    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    helmet: Helmet | None = None
    god_weapon: GodWeapon = Field(default_factory=GodWeapon)
    mount: Annotated[Mount, Shown("", topic="riding")] = Field(default_factory=Mount)
    prestige: Annotated[
        Count, Shown(names.PRESTIGE, hint=phrase("Won in combat. Scars add to it."), topic="prestige")
    ] = 0
    scars: Several[Scar] = ()
    recovery: Annotated[Recovery, Shown("", topic="coma")] = Field(default_factory=Recovery)

    @model_validator(mode="before")
    @classmethod
    def _stats_of_its_people(cls, data: object) -> object:
        if not isinstance(data, dict) or not isinstance(data.get("stats", {}), dict):
            return data
        by_people = usual_stats()
        usual = by_people.get(str(data.get("people")), by_people[DEFAULT_PEOPLE])
        return {**data, "stats": {**usual, **data.get("stats", {})}}

    @model_validator(mode="wrap")
    @classmethod
    def _convalescent_stands(cls, data: object, check: ModelWrapValidatorHandler[Self]) -> Self:
        """Wounds that would leave a convalescent no health are those of the coma, which is over."""
        sheet = check(data)
        if sheet.recovery.convalescent and sheet.wounds >= COMFORTS[sheet.recovery.comfort].health:
            return sheet if sheet.dead else sheet.model_copy(update={"wounds": 0})
        return sheet

    @cached_property
    def prepared(self) -> Prepared:
        return Prepared()

    @property
    def god_place(self) -> int | None:
        """The god-weapon's place among the weapons."""
        if wanted := self.god_weapon.weapon:
            for place, weapon in enumerate(self.weapons):
                if wanted in (weapon.id, weapon.name):
                    return place
        return None

    @property
    def power_count(self) -> int:
        god = self.god_weapon
        return 0 if self.god_place is None else len(set(god.powers)) + (god.shot is not None)
