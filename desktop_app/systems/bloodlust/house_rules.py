"""The house rules and their page. The errata leave out most of the book, so every table can be corrected."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, model_validator

from desktop_app.core.base.resources import read_resource
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Whole
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Rows, Section
from desktop_app.core.sheets.character import HouseRules
from desktop_app.core.sheets.model_fields import Shown, form_field, form_fields, origin_at, shown_at
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import FIST, Weapon
from desktop_app.systems.bloodlust.names import (
    SKILLS,
    SYSTEM,
    Amount,
    Animal,
    Change,
    CombatSkill,
    Difficulty,
    Letter,
    Melee,
    People,
    Place,
    Range,
    Stat,
    StatValue,
)

Line = TypeVar("Line")
Column = TypeVar("Column")
Shift = Annotated[Whole, Field(ge=-16, le=16)]  # from A to Q
DamageRow = Annotated[tuple[Amount, ...], Field(min_length=10, max_length=10)]
SOURCE, SECONDARY, RULING, HOUSE = Origin.SOURCE, Origin.SECONDARY, Origin.RULING, Origin.HOUSE

RIDING_GAPS = (
    Paragraph(phrase("The source has no row for the Gadhars: they ride as the Alwegs do."), origin=HOUSE),
    Paragraph(
        phrase("The source's row for the Batranobans is a cell short: they take no penalty on a camel."),
        origin=RULING,
    ),
)
_LOCATION_RULES = {
    "swapped": phrase("Swap the digits of the attack roll. A quick attacker chooses the place."),
    "d100": phrase("Roll a second d100. A quick attacker chooses the place."),
    "d10": phrase("Roll a d10, then a second one. A quick attacker may move each by up to 2."),
}
_METHODS = {"swapped": phrase("Digits swapped"), "d100": phrase("A second d100"), "d10": phrase("Two d10")}
_LOCATED = phrase("Armour has five values: head, torso, abdomen, arms and legs.")
_SHOTS = phrase("Strength moves the damage letter of a shot, as it does that of a blow.")
_OFFERED = phrase("Offered after a fight; the GM has the last word.")


@cache
def default_tables() -> dict[str, Any]:
    tables: dict[str, Any] = read_resource(SYSTEM, "tables")
    return tables | {"damage": {letter: tuple(row) for letter, row in tables["damage"].items()}}


def _merged(default: object, given: object) -> object:
    if isinstance(default, dict) and isinstance(given, dict):
        return {**default, **{key: _merged(default.get(key), value) for key, value in given.items()}}
    return given


def _table(name: str) -> Any:
    return Field(default_factory=lambda: default_tables()[name])


def _secondary(label: Label, topic: str = "") -> Shown:
    return Shown(label, origin=SECONDARY, topic=topic)


class Rules(HouseRules):
    location: Annotated[
        Literal["swapped", "d100", "d10"], Shown(names.LOCATION, options=_METHODS, topic="location")
    ] = "swapped"
    located_armour: Annotated[
        bool, Shown(phrase("Located armour"), hint=_LOCATED, origin=SOURCE, topic="armour")
    ] = False
    strength_in_shots: Annotated[
        bool, Shown(phrase("Strength counts in shots"), hint=_SHOTS, origin=RULING)
    ] = True

    health_per_endurance: Annotated[
        StatValue, _secondary(phrase("Health for a point of Endurance"), "skills")
    ] = 2
    stat_step: Annotated[
        Amount, _secondary(phrase("Modifier for two points of a characteristic"), "skills")
    ] = 5
    stat_test: Annotated[Amount, _secondary(phrase("Chance for a point of a characteristic"), "tests")] = 5
    least_chance: Annotated[Amount, _secondary(phrase("Lowest chance"), "tests")] = 5
    skill_base: Annotated[Amount, Shown(phrase("Base of the other skills"), topic="skills")] = 10

    shield_parry: Annotated[Change, Shown(names.SHIELD_PARRY, topic="shields")] = -25
    moving: Annotated[Change, _secondary(phrase("Moving shooter or target"), "shots")] = -10
    exceptional_strength: Annotated[
        StatValue, Shown(phrase("Strength for a lance in one hand"), topic="weapons")
    ] = 21

    brutal_letters: Annotated[Shift, _secondary(SKILLS["brutal"].label, "damage")] = 1
    quick_letters: Annotated[Shift, _secondary(SKILLS["quick"].label, "damage")] = -1
    critical_letters: Annotated[Shift, _secondary(phrase("Critical success"), "damage")] = 1
    charge_letters: Annotated[Shift, _secondary(names.CHARGE, "damage")] = 1
    weak_up_to: Annotated[StatValue, _secondary(phrase("−1 letter up to Strength"))] = 7
    strong_from: Annotated[StatValue, _secondary(phrase("+1 letter from Strength"))] = 15
    mighty_from: Annotated[StatValue, _secondary(phrase("+2 letters from Strength"))] = 21

    convalescence: Annotated[Amount, Shown(phrase("Days of convalescence"), hint=_OFFERED, topic="coma")] = 20
    healing: Annotated[Amount, Shown(phrase("Health regained each day"), topic="coma")] = 2
    prestige_share: Annotated[
        Amount, Shown(phrase("Share of a beaten foe's prestige (%)"), hint=_OFFERED)
    ] = 10

    stat_cost: Annotated[
        Amount, Shown(phrase("A point of a characteristic"), hint=phrase("Counted from the people's own."))
    ] = 10
    skill_cost: Annotated[Amount, Shown(phrase("A point of a skill"))] = 1
    power_cost: Annotated[Amount, Shown(phrase("A power"))] = 25

    people_stats: Annotated[
        dict[People, dict[Stat, StatValue]], _secondary(phrase("Characteristics by people"))
    ] = _table("people_stats")
    people_skills: Annotated[
        dict[People, dict[CombatSkill, Amount]], _secondary(phrase("Combat skills by people"), "peoples")
    ] = _table("people_skills")
    options: Annotated[dict[Melee, dict[Melee, Change]], _secondary(names.OPTION_TABLE, "options")] = _table(
        "options"
    )
    difficulties: Annotated[dict[Difficulty, Change], _secondary(phrase("Difficulty"), "tests")] = _table(
        "difficulties"
    )
    ranges: Annotated[dict[Range, Change], _secondary(phrase("Range"), "shots")] = _table("ranges")
    range_letters: Annotated[dict[Range, Shift], _secondary(phrase("Letters"), "damage")] = _table(
        "range_letters"
    )
    damage: Annotated[dict[Letter, DamageRow], _secondary(names.DAMAGE, "damage")] = _table("damage")
    locations: Annotated[dict[Place, Annotated[Whole, Field(ge=0, le=99)]], _secondary(names.LOCATION)] = (
        _table("locations")
    )
    riding: Annotated[
        dict[People, dict[Animal, Change | None]],
        Shown(phrase("Unfamiliar mount"), origin=SOURCE, topic="riding"),
    ] = _table("riding")

    library_hands: Weapon | None = None

    @model_validator(mode="before")
    @classmethod
    def _complete_tables(cls, data: object) -> object:
        """A script gives only the cells that it changes."""
        return _merged(default_tables(), data)

    @cached_property
    def fist(self) -> Weapon:
        """Bare hands, which stay fit for melee whatever the library says."""
        edited = self.library_hands
        return edited if edited and not edited.missile else Weapon.builtins()[FIST]


def location_rule(rules: Rules) -> Paragraph:
    origin = SECONDARY if rules.location == "swapped" else Origin.SOURCE
    return Paragraph(_LOCATION_RULES[rules.location], origin=origin)


def riding_origin(rules: Rules, people: People, animal: Animal) -> Origin:
    """The source's table has no row for the Gadhars, and its Batranoban row is a cell short."""
    if origin_at(rules, f"riding.{people}.{animal}") is Origin.GM:
        return Origin.GM
    if people == "gadhar":
        return HOUSE
    return RULING if (people, animal) == ("batranoban", "camel") else SOURCE


def _rows(key: str, rows: list[tuple[object, ...]], *headings: Label) -> Section:
    shown = shown_at(Rules, key)
    table = Rows(key, shown.label, tuple(rows), headings, origin=shown.origin or HOUSE, topic=shown.topic)
    return Section(shown.label, (table,))


def _matrix(
    rules: Rules, key: str, corner: Label, lines: Mapping[Line, Label], columns: Mapping[Column, Label]
) -> Section:
    def row(line: Line) -> list[object]:
        return [form_field(rules, f"{key}.{line}.{column}", label=label) for column, label in columns.items()]

    return _rows(key, [(name, *row(line)) for line, name in lines.items()], corner, *columns.values())


def _list(rules: Rules, lines: Mapping[Line, Label], **columns: Label) -> Section:
    """Tables with the same lines, side by side."""

    def cell(key: str, line: Line, label: Label) -> object:
        # The last location takes whatever the others leave.
        return 99 if line == "left_leg" else form_field(rules, f"{key}.{line}", label=label)

    first = next(iter(columns))
    rows: list[tuple[object, ...]] = [
        (
            name,
            *(cell(key, line, label if len(columns) > 1 else name) for key, label in columns.items()),
        )
        for line, name in lines.items()
    ]
    return _rows(first, rows, shown_at(Rules, first).label, *columns.values())


def _riding(rules: Rules) -> Section:
    def row(people: People) -> list[object]:
        return [
            form_field(
                rules, f"riding.{people}.{animal}", label=label, origin=riding_origin(rules, people, animal)
            )
            for animal, label in names.ANIMALS.items()
        ]

    rows = [(name, *row(people)) for people, name in names.PEOPLES.items()]
    title, table, _ = _rows("riding", rows, names.PEOPLE, *names.ANIMALS.values())
    notes = (Paragraph(phrase("A blank means that it can't be ridden.")), *RIDING_GAPS)
    return Section(title, (*table, *(note._replace(aside=True) for note in notes)))


def rules_form(rules: Rules) -> tuple[Section, ...]:
    method = location_rule(rules)
    location = form_field(rules, "location", hint=method.text, origin=method.origin)
    letters = [f"{cause}_letters" for cause in ("brutal", "quick", "critical", "charge")]
    figures = {
        phrase("Characters"): (
            "health_per_endurance",
            "stat_step",
            "stat_test",
            "least_chance",
            "skill_base",
        ),
        phrase("Combat"): ("shield_parry", "moving", "exceptional_strength"),
        phrase("Damage letter"): (*letters, "weak_up_to", "strong_from", "mighty_from"),
        phrase("After the fight"): ("convalescence", "healing", "prestige_share"),
        phrase("Point costs"): ("stat_cost", "skill_cost", "power_cost"),
    }
    melee = {option: names.OPTIONS[option] for option in names.MELEE}
    return (
        Section(phrase("Options"), (location, *form_fields(rules, "located_armour", "strength_in_shots"))),
        *(Section(title, form_fields(rules, *keys)) for title, keys in figures.items()),
        _list(rules, names.DIFFICULTIES, difficulties=names.CHANCE),
        _list(rules, names.RANGES, ranges=names.CHANCE, range_letters=phrase("Letters")),
        _list(rules, names.PLACES, locations=phrase("Up to")),
        _matrix(rules, "options", names.MINE_THEIRS, melee, melee),
        _matrix(rules, "people_stats", names.PEOPLE, names.PEOPLES, names.STATS),
        _matrix(rules, "people_skills", names.PEOPLE, names.PEOPLES, names.OPTIONS),
        _matrix(
            rules,
            "damage",
            names.UNITS,
            {one: one for one in names.LETTERS},
            dict(enumerate(names.UNIT_DIGITS)),
        ),
        _riding(rules),
    )
