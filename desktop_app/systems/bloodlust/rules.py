"""The house rules. The errata leave out most of the book, so every table can be corrected."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from desktop_app.core.character import HouseRules
from desktop_app.core.resources import read_resource
from desktop_app.core.scores import Origin
from desktop_app.core.validation import Whole
from desktop_app.systems.bloodlust.names import (
    SYSTEM,
    Animal,
    CombatSkill,
    Difficulty,
    Letter,
    Melee,
    People,
    Place,
    Range,
    Stat,
)

TOP_STAT = 99
TOP_FIGURE = 999
TOP_SHIFT = 16  # from A to Q

StatValue = Annotated[Whole, Field(ge=1, le=TOP_STAT)]
Amount = Annotated[Whole, Field(ge=0, le=TOP_FIGURE)]
Change = Annotated[Whole, Field(ge=-TOP_FIGURE, le=TOP_FIGURE)]
Shift = Annotated[Whole, Field(ge=-TOP_SHIFT, le=TOP_SHIFT)]
LocationMethod = Literal["swapped", "d100", "d10"]


@cache
def default_tables() -> dict[str, Any]:
    tables: dict[str, Any] = read_resource(SYSTEM, "tables")
    return tables


def _over(default: Any, given: Any) -> Any:
    if isinstance(default, dict) and isinstance(given, dict):
        return {**default, **{key: _over(default.get(key), value) for key, value in given.items()}}
    return given


def _differences(default: Any, value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if value != default:
        yield path
        for key in default if isinstance(default, dict) else ():
            yield from _differences(default[key], value[key], (*path, key))


def _table(name: str) -> Any:
    return Field(default_factory=lambda: default_tables()[name])


class Rules(HouseRules):
    location: LocationMethod = "swapped"
    located_armour: bool = False
    strength_in_shots: bool = True

    health_per_endurance: StatValue = 2
    stat_step: Amount = 5
    stat_test: Amount = 5
    least_chance: Amount = 5
    skill_base: Amount = 10

    shield_parry: Change = -25
    moving: Change = -10
    exceptional_strength: StatValue = 21

    brutal_letters: Shift = 1
    quick_letters: Shift = -1
    critical_letters: Shift = 1
    charge_letters: Shift = 1
    weak_up_to: StatValue = 7
    strong_from: StatValue = 15
    mighty_from: StatValue = 21

    convalescence: Amount = 20
    healing: Amount = 2
    prestige_share: Amount = 10

    stat_cost: Amount = 10
    skill_cost: Amount = 1
    power_cost: Amount = 25

    people_stats: dict[People, dict[Stat, StatValue]] = _table("people_stats")
    people_skills: dict[People, dict[CombatSkill, Amount]] = _table("people_skills")
    options: dict[Melee, dict[Melee, Change]] = _table("options")
    difficulties: dict[Difficulty, Change] = _table("difficulties")
    ranges: dict[Range, Change] = _table("ranges")
    range_letters: dict[Range, Shift] = _table("range_letters")
    damage: dict[Letter, Annotated[tuple[Amount, ...], Field(min_length=10, max_length=10)]] = _table(
        "damage"
    )
    locations: dict[Place, Annotated[Whole, Field(ge=0, le=99)]] = _table("locations")
    riding: dict[People, dict[Animal, Change | None]] = _table("riding")

    @model_validator(mode="before")
    @classmethod
    def _complete_tables(cls, data: Any) -> Any:
        """A script gives only the cells that it changes."""
        return _over(default_tables(), data)

    def origin(self, *path: str, usual: Origin = Origin.SECONDARY) -> Origin:
        """Of a figure, a table or a cell: the GM's as soon as it differs from its default."""
        return Origin.GM if path in self.edited else usual

    @cached_property
    def edited(self) -> frozenset[tuple[str, ...]]:
        return frozenset(_differences(Rules().model_dump(), self.model_dump(), ()))
