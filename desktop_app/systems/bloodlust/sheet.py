"""A character, as it is stored."""

from typing import Any, Literal

from pydantic import Field, model_validator

from desktop_app.core.character import Character
from desktop_app.core.validation import Count, Line, Model, Prose, Several
from desktop_app.systems.bloodlust.gear import Armour, Helmet, Shield, Weapon
from desktop_app.systems.bloodlust.names import SYSTEM, Animal, Letter, People, Place, Power, Stat
from desktop_app.systems.bloodlust.rules import Amount, StatValue, default_tables

Comfort = Literal["none", "eased", "painless"]

DEFAULT_PEOPLE: People = "alweg"


class Stats(Model):
    strength: StatValue
    endurance: StatValue
    agility: StatValue
    speed: StatValue
    perception: StatValue
    will: StatValue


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
    name: Line = ""
    stat: Stat = "agility"
    points: Amount = 0


class GodWeapon(Model):
    weapon: Line = ""  # the id or name of one of the sheet's weapons; empty for someone who bears none
    name: Line = ""
    powers: Several[Power] = ()
    shot: Letter | None = None  # the damage of its shooting power
    other_powers: Prose = ""


class Mount(Model):
    animal: Animal | None = None
    familiar: bool = True
    ridden: bool = False  # as a fight begins


class Scar(Model):
    location: Place = "torso"
    effect: Line = ""


class Recovery(Model):
    """What is left of a coma and of the convalescence, which run side by side."""

    coma_hours: Count = 0
    days: Count = 0
    comfort: Comfort = "none"

    @property
    def convalescent(self) -> bool:
        return self.days > 0 and not self.coma_hours


class Sheet(Character):
    system = SYSTEM

    people: People = DEFAULT_PEOPLE
    stats: Stats = Field(default_factory=lambda: Stats(**default_tables()["people_stats"][DEFAULT_PEOPLE]))
    skills: Skills = Field(default_factory=Skills)
    other_skills: Several[OtherSkill] = ()
    weapons: Several[Weapon] = ()
    shield: Shield | None = None
    armour: Armour | None = None
    helmet: Helmet | None = None
    god_weapon: GodWeapon = Field(default_factory=GodWeapon)
    mount: Mount = Field(default_factory=Mount)
    prestige: Count = 0  # without the scars'
    scars: Several[Scar] = ()
    recovery: Recovery = Field(default_factory=Recovery)

    @model_validator(mode="before")
    @classmethod
    def _stats_of_its_people(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("stats", {}), dict):
            return data
        by_people = default_tables()["people_stats"]
        usual = by_people.get(str(data.get("people")), by_people[DEFAULT_PEOPLE])
        return {**data, "stats": {**usual, **data.get("stats", {})}}

    @property
    def god_place(self) -> int | None:
        """Which of the weapons is the god-weapon."""
        if wanted := self.god_weapon.weapon:
            for place, weapon in enumerate(self.weapons):
                if wanted in (weapon.id, weapon.name):
                    return place
        return None

    @property
    def power_count(self) -> int:
        god = self.god_weapon
        return 0 if self.god_place is None else len(set(god.powers)) + (god.shot is not None)
