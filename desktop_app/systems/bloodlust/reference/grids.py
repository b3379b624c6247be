"""The game's tables, as the reference, the printed pages and the tools show them."""

from collections.abc import Iterable, Sequence

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.forms.blocks import Cell, Grid
from desktop_app.core.sheets.model_fields import origin_at
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import (
    DIFFICULTIES,
    MELEE,
    MINE_THEIRS,
    OPTIONS,
    PEOPLES,
    SKILLS,
    UNIT_DIGITS,
    UNITS,
    Letter,
    Melee,
)
from desktop_app.systems.bloodlust.rules.arms import worst_option
from desktop_app.systems.bloodlust.rules.care import CARES, Care

_Rows = tuple[tuple[Cell, ...], ...]


def option_grid(rules: Rules, in_play: tuple[Melee, Sequence[Melee]] | None = None) -> Grid:
    highlight = None
    if in_play and in_play[1]:
        highlight = MELEE.index(in_play[0]), 1 + MELEE.index(worst_option(*in_play, rules))
    return Grid(
        (MINE_THEIRS, *(OPTIONS[option] for option in MELEE)),
        tuple((OPTIONS[mine], *(signed(rules.options[mine][theirs]) for theirs in MELEE)) for mine in MELEE),
        highlight,
        origin=origin_at(rules, "options"),
    )


def damage_grid(rules: Rules, letters: Iterable[Letter]) -> Grid:
    rows = tuple((letter, *rules.damage[letter]) for letter in letters)
    return Grid((UNITS, *UNIT_DIGITS), rows, origin=origin_at(rules, "damage"))


def location_spans(rules: Rules) -> dict[names.Place, str]:
    spans, start = {}, 0
    for place in names.PLACES:
        end = 99 if place == "left_leg" else rules.locations[place]
        spans[place] = f"{start:02}–{end:02}" if start <= end else names.NOTHING
        start = max(start, end + 1)
    return spans


def location_grid(rules: Rules) -> Grid:
    if rules.location != "d10":
        rows = tuple((names.PLACES[place], span) for place, span in location_spans(rules).items())
        return Grid((names.LOCATION, "d100"), rows, origin=origin_at(rules, "locations"))
    sides = phrase("1–5 right, 6–10 left")
    return Grid(
        ("d10", names.LOCATION, phrase("Second d10")),
        (
            ("1", names.ZONES["head"], names.NOTHING),
            ("2–4", names.ZONES["arms"], sides),
            ("5–8", phrase("Body"), phrase("1–6 torso, 7–10 abdomen")),
            ("9–10", names.ZONES["legs"], sides),
        ),
    )


def difficulty_grid(rules: Rules) -> Grid:
    row = tuple(signed(rules.difficulties[difficulty]) for difficulty in DIFFICULTIES)
    return Grid(tuple(DIFFICULTIES.values()), (row,), origin=origin_at(rules, "difficulties"))


def range_grid(rules: Rules) -> Grid:
    rows = tuple(
        (label, signed(rules.ranges[key]), signed(rules.range_letters[key]))
        for key, label in names.RANGES.items()
    )
    origin = origin_at(rules, "ranges")
    origin = origin if origin is Origin.GM else origin_at(rules, "range_letters")
    return Grid((phrase("Range"), names.CHANCE, phrase("Letters")), rows, origin=origin)


def people_grids(rules: Rules) -> tuple[Grid, Grid]:
    stats: _Rows = tuple((name, *rules.people_stats[people].values()) for people, name in PEOPLES.items())
    skills: _Rows = tuple((name, *rules.people_skills[people].values()) for people, name in PEOPLES.items())
    return (
        Grid((names.PEOPLE, *names.STATS.values()), stats, origin=origin_at(rules, "people_stats")),
        Grid((names.PEOPLE, *OPTIONS.values()), skills, origin=origin_at(rules, "people_skills")),
    )


def riding_grid(rules: Rules) -> Grid:
    rows = tuple(
        (name, *(phrase("no") if cell is None else signed(cell) for cell in rules.riding[people].values()))
        for people, name in PEOPLES.items()
    )
    origin = origin_at(rules, "riding")
    return Grid((names.PEOPLE, *names.ANIMALS.values()), rows, origin=origin)


def _care_roll(care: Care) -> Label:
    roll = phrase("{name} ({detail})", name=SKILLS["medicine"].label, detail=DIFFICULTIES[care.difficulty])
    if not care.craft:
        return roll
    people, difficulty = care.craft
    text = phrase("{roll}, or {people} Craft ({difficulty})")
    return text.fill(roll=roll, people=PEOPLES[people], difficulty=DIFFICULTIES[difficulty])


def care_grid() -> Grid:
    rows = tuple((care.label, _care_roll(care), care.effects, care.takes) for care in CARES.values())
    return Grid((phrase("Care", "medical"), phrase("Roll", "noun"), phrase("Effect"), phrase("Takes")), rows)
