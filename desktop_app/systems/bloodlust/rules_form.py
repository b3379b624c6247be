"""The house rules page."""

from collections.abc import Mapping
from typing import Any

from desktop_app.core.blocks import Paragraph
from desktop_app.core.fields import Number, Rows, Section
from desktop_app.core.model_fields import HouseForm
from desktop_app.core.scores import Origin
from desktop_app.core.text import Label, phrase
from desktop_app.systems.bloodlust import grids, names
from desktop_app.systems.bloodlust.reference import RIDING_GAPS, location_rule
from desktop_app.systems.bloodlust.riding import riding_origin
from desktop_app.systems.bloodlust.rules import TOP_FIGURE, TOP_SHIFT, TOP_STAT, Rules
from desktop_app.systems.bloodlust.skills import SKILLS

SECONDARY = Origin.SECONDARY
_METHODS = {"swapped": phrase("Digits swapped"), "d100": phrase("A second d100"), "d10": phrase("Two d10")}
_AMOUNT, _CHANGE = (0, TOP_FIGURE), (-TOP_FIGURE, TOP_FIGURE)


def _cell(key: str, label: Label, value: int | None, bounds: tuple[int, int], **more: Any) -> Number:
    return Number(key, label, value, *bounds, signed=bounds[0] < 0, **{"origin": SECONDARY, **more})


def _matrix(
    rules: Rules,
    key: str,
    title: Label,
    corner: Label,
    axes: tuple[Mapping[Any, Label], Mapping[Any, Label]],
    bounds: tuple[int, int],
) -> Rows:
    table, (lines, columns) = getattr(rules, key), axes
    rows = tuple(
        (
            name,
            *(
                _cell(f"{key}.{line}.{column}", label, table[line][column], bounds)
                for column, label in columns.items()
            ),
        )
        for line, name in lines.items()
    )
    return Rows(key, title, rows, (corner, *columns.values()), origin=SECONDARY)


def _options(form: HouseForm, rules: Rules) -> Section:
    located = phrase("Armour has five values: head, torso, abdomen, arms and legs.")
    shots = phrase("Strength moves the damage letter of a shot, as it does that of a blow.")
    method = location_rule(rules)
    return Section(
        phrase("Options"),
        (
            form.choice(
                "location", names.LOCATION, _METHODS, method.origin, hint=method.text, topic="location"
            ),
            form.toggle(
                "located_armour", phrase("Located armour"), Origin.SOURCE, hint=located, topic="armour"
            ),
            form.toggle("strength_in_shots", phrase("Strength counts in shots"), Origin.RULING, hint=shots),
        ),
    )


def _figures(form: HouseForm) -> tuple[Section, ...]:
    character = (
        form.number("health_per_endurance", phrase("Health for a point of Endurance"), SECONDARY),
        form.number("stat_step", phrase("Modifier for two points of a characteristic"), SECONDARY),
        form.number("stat_test", phrase("Chance for a point of a characteristic"), SECONDARY),
        form.number("least_chance", phrase("Lowest chance"), SECONDARY, topic="tests"),
        form.number("skill_base", phrase("Base of the other skills"), topic="skills"),
    )
    combat = (
        form.number("shield_parry", phrase("Shield's parry"), topic="shields", signed=True),
        form.number("moving", phrase("Moving shooter or target"), SECONDARY, topic="shots", signed=True),
        form.number("exceptional_strength", phrase("Strength for a lance in one hand"), topic="weapons"),
    )
    letters = (
        form.number("brutal_letters", SKILLS["brutal"].label, SECONDARY, signed=True),
        form.number("quick_letters", SKILLS["quick"].label, SECONDARY, signed=True),
        form.number("critical_letters", phrase("Critical success"), SECONDARY, signed=True),
        form.number("charge_letters", phrase("Charge"), SECONDARY, signed=True),
        form.number("weak_up_to", phrase("−1 letter up to Strength"), SECONDARY),
        form.number("strong_from", phrase("+1 letter from Strength"), SECONDARY),
        form.number("mighty_from", phrase("+2 letters from Strength"), SECONDARY),
    )
    offered = phrase("Offered after a fight; the GM has the last word.")
    after = (
        form.number("convalescence", phrase("Days of convalescence"), hint=offered, topic="coma"),
        form.number("healing", phrase("Health regained each day"), topic="coma"),
        form.number("prestige_share", phrase("Share of a beaten foe's prestige (%)"), hint=offered),
    )
    costs = (
        form.number(
            "stat_cost", phrase("A point of a characteristic"), hint=phrase("Counted from the people's own.")
        ),
        form.number("skill_cost", phrase("A point of a skill")),
        form.number("power_cost", phrase("A power")),
    )
    return (
        Section(phrase("Characters"), character),
        Section(phrase("Combat"), combat),
        Section(phrase("Damage letter"), letters),
        Section(phrase("After the fight"), after),
        Section(phrase("Point costs"), costs),
    )


def _lists(rules: Rules) -> tuple[Rows, ...]:
    difficulties = tuple(
        (label, _cell(f"difficulties.{key}", label, rules.difficulties[key], _CHANGE))
        for key, label in names.DIFFICULTIES.items()
    )
    ranges = tuple(
        (
            label,
            _cell(f"ranges.{key}", names.CHANCE, rules.ranges[key], _CHANGE),
            _cell(
                f"range_letters.{key}", phrase("Letters"), rules.range_letters[key], (-TOP_SHIFT, TOP_SHIFT)
            ),
        )
        for key, label in names.RANGES.items()
    )
    *places, last = names.PLACES
    locations = tuple(
        (names.PLACES[key], _cell(f"locations.{key}", names.PLACES[key], rules.locations[key], (0, 99)))
        for key in places
    )
    difficulty, distance = phrase("Difficulty"), phrase("Range")
    return (
        Rows("difficulties", difficulty, difficulties, (difficulty, names.CHANCE), origin=SECONDARY),
        Rows("ranges", distance, ranges, (distance, names.CHANCE, phrase("Letters")), origin=SECONDARY),
        Rows(
            "locations",
            names.LOCATION,
            (*locations, (names.PLACES[last], 99)),
            (names.LOCATION, phrase("Up to")),
            origin=SECONDARY,
        ),
    )


def _riding(rules: Rules) -> Section:
    rows = tuple(
        (
            name,
            *(
                _cell(
                    f"riding.{people}.{animal}",
                    label,
                    rules.riding[people][animal],
                    _CHANGE,
                    optional=True,
                    origin=riding_origin(people, animal),
                )
                for animal, label in names.ANIMALS.items()
            ),
        )
        for people, name in names.PEOPLES.items()
    )
    title = phrase("Unfamiliar mount")
    table = Rows("riding", title, rows, (names.PEOPLE, *names.ANIMALS.values()), topic="riding")
    notes = (Paragraph(phrase("A blank means that it can't be ridden.")), *RIDING_GAPS)
    return Section(title, (table, *(note._replace(aside=True) for note in notes)))


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)
    melee = {option: names.OPTIONS[option] for option in names.MELEE}
    letters = {letter: letter for letter in names.LETTERS}
    peoples, usual, bases = (
        names.PEOPLES,
        phrase("Characteristics by people"),
        phrase("Combat skills by people"),
    )
    tables = (
        *_lists(rules),
        _matrix(rules, "options", grids.OPTION_TABLE, grids.MINE_THEIRS, (melee, melee), _CHANGE),
        _matrix(rules, "people_stats", usual, names.PEOPLE, (peoples, names.STATS), (1, TOP_STAT)),
        _matrix(rules, "people_skills", bases, names.PEOPLE, (peoples, names.OPTIONS), _AMOUNT),
        _matrix(
            rules, "damage", names.DAMAGE, grids.UNITS, (letters, dict(enumerate(grids.UNIT_DIGITS))), _AMOUNT
        ),
    )
    return (
        _options(form, rules),
        *_figures(form),
        *(Section(table.label, (table,)) for table in tables),
        _riding(rules),
    )
