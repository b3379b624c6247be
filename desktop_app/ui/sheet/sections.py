"""The parts of a sheet that no game has to describe: abilities, state, points, items, notes and tags."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from desktop_app.core.base import limits
from desktop_app.core.base.dates import DATE_FORMAT, tonight, typed_date
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.belongings.goods import BELONGINGS
from desktop_app.core.creation.limits import limits_hold
from desktop_app.core.fight.combat import PLANNED, TACTIC_NAMES
from desktop_app.core.forms.blocks import Grid
from desktop_app.core.forms.fields import (
    Choice,
    Entry,
    Gear,
    Number,
    Rows,
    Section,
    SheetForm,
    Text,
    Toggle,
    scalar_fields,
)
from desktop_app.core.game import Game
from desktop_app.core.party.purchases import purchase_lines
from desktop_app.core.sheets.character import Character, HouseRules, UsualTactic
from desktop_app.core.sheets.effect_panels import EFFECTS_TITLE, gear_paragraphs
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.systems import load_game

ROLE_NAMES = {"player": phrase("player character"), "foe": phrase("foe")}
_COLUMNS = 3


def shared_sections(
    sheet: Character, rules: HouseRules, form: SheetForm, creation_mode: bool
) -> list[Section]:
    """The sections of every game, always in the same order. Those that don't apply are empty."""

    def prose(key: str, title: Label, hint: Label) -> Section:
        return Section(title, (Text(key, title, getattr(sheet, key), True, hint=hint),))

    secret = prose("gm_notes", phrase("GM's notes"), phrase("Never shown to the players"))
    return [
        prose("items", BELONGINGS, phrase("Anything else, in your own words")),
        Section(EFFECTS_TITLE, _effects(sheet)),
        Section(phrase("Plan", "how a character fights"), _plan(sheet, rules)),
        Section(phrase("State"), tuple(_state(sheet, form))),
        prose("notes", phrase("Notes"), phrase("Looks, history, debts…")),
        secret._replace(entries=()) if creation_mode else secret,
        Section(phrase("Awards"), (*_approval(sheet, rules, creation_mode), *_awards(sheet, creation_mode))),
        Section(phrase("Bought with points"), _purchases(sheet, form)),
        Section(phrase("In the roster"), tuple(_roster(sheet, creation_mode))),
    ]


def shared_columns(game: Game, rules: HouseRules) -> list[int]:
    """A column for each shared section: the shortest so far, but notes stay together, as do points.

    Belongings go under the gear.
    Measured on a blank sheet, so that nothing moves from one character, or one edit, to the next.
    """
    blank = game.sheets.blank("?", rules)
    form = game.sheets.form(blank, rules)
    heights = [sum(_height(each) for each in form.sections if each.column == at) for at in range(_COLUMNS)]
    gear = ((each.column, one) for each in form.sections for one in each.entries if isinstance(one, Gear))
    armed = next(column for column, field in gear if field.key == "weapons")
    chosen: list[int] = []
    for section in shared_sections(blank, rules, form, creation_mode=False):
        follows = section.title in (phrase("GM's notes"), phrase("Bought with points"))
        usual = armed if section.title == BELONGINGS else heights.index(min(heights))
        chosen.append(chosen[-1] if follows else usual)
        heights[chosen[-1]] += _height(section)
    return chosen


def stored_value(key: str, value: Any) -> Any:
    """What was typed in a shared field, as the sheet keeps it."""
    if key == "tags":
        return list(dict.fromkeys(filter(None, (tag.strip() for tag in value.split(",")))))
    if key.startswith("awards.") and key.endswith(".date"):
        return typed_date(value)
    return value


def _effects(sheet: Character) -> tuple[Entry, ...]:
    model = load_game(sheet.system).combat.effects.model
    hint = phrase("What always holds for this character: a talent, a curse, a troll's regeneration.")
    abilities = Gear("abilities", phrase("Abilities"), sheet.abilities, model, many=True, hint=hint)
    return *gear_paragraphs(sheet), abilities


def _plan(sheet: Character, rules: HouseRules) -> tuple[Entry, ...]:
    combat = load_game(sheet.system).combat
    if sheet.role == "foe" and not sheet.plan and PLANNED not in combat.tactics:
        return ()  # It would only repeat the usual tactic.
    hint = phrase("How it fights unless it has a reason not to: in its first declaration, and in forecasts.")
    return tuple(replace(choice, hint=hint) for choice in combat.plan_form(sheet, rules))


def _state(sheet: Character, form: SheetForm) -> Iterator[Entry]:
    shown = {field.key for field in scalar_fields((*form.header, *form.sections))}
    if "wounds" not in shown:
        hint = phrase("What has been lost and not healed yet. A fight starts with it.")
        yield Number("wounds", phrase("Wounds"), sheet.wounds, 0, limits.FIGURE, hint=hint)
    if "dead" not in shown:
        yield Toggle("dead", phrase("Dead"), sheet.dead)


def _approval(sheet: Character, rules: HouseRules, creation_mode: bool) -> Iterator[Entry]:
    if rules.limits and limits_hold(sheet) and not creation_mode:
        hint = phrase("Frees it of the limits for a new hero, and puts the coins left in its own purse.")
        yield Toggle("approved", phrase("Approve this hero"), False, hint=hint)


def _awards(sheet: Character, creation_mode: bool) -> tuple[Entry, ...]:
    headings = (phrase("Date"), phrase("Points", "budget"), phrase("Reason"))
    lines = [(award.date.strftime(DATE_FORMAT), award.points, award.reason) for award in sheet.awards]
    if creation_mode:
        return (Grid(headings[:2], tuple(line[:2] for line in lines)),) if lines else ()
    rows = tuple(
        (
            Text(f"awards.{index}.date", headings[0], date),
            Number(f"awards.{index}.points", headings[1], points, -limits.FIGURE, limits.FIGURE, True),
            Text(f"awards.{index}.reason", headings[2], reason),
        )
        for index, (date, points, reason) in enumerate(lines)
    )
    blank = {"date": tonight().isoformat(), "points": 1}
    hint = phrase("Points given after creation, which add to the budget.")
    add = phrase("Award points")
    return (Rows("awards", phrase("Awards"), rows, headings, blank, add, typed_first=1, hint=hint),)


def _purchases(sheet: Character, form: SheetForm) -> tuple[Entry, ...]:
    lines = [(date.strftime(DATE_FORMAT), what, points) for date, what, points in purchase_lines(sheet, form)]
    headings = (phrase("Date"), phrase("Bought"), phrase("Points", "budget"))
    return (Grid(headings, tuple(lines)),) if lines else ()


def _roster(sheet: Character, creation_mode: bool) -> Iterator[Entry]:
    if not creation_mode:
        hint = phrase("Players roll their own dice; foes follow a tactic, and their figures stay secret.")
        options = options_of(ROLE_NAMES)
        yield Choice("role", phrase("Role"), sheet.role, options, hint=hint)
        if sheet.role == "foe":
            yield from _habits(sheet)
    if sheet.role == "player":
        yield Text("player", phrase("Played by"), sheet.player)
        yield Text("concept", phrase("Concept"), sheet.concept)
    if not creation_mode:
        hint = phrase("Words to search the roster by, with commas between them.")
        yield Text("tags", phrase("Tags"), ", ".join(sheet.tags), hint=hint)


def _habits(sheet: Character) -> Iterator[Entry]:
    tactics = options_of({key: TACTIC_NAMES[key] for key in get_args(UsualTactic)})
    hint = phrase("The tactic that it starts a fight with.")
    if not sheet.plan:
        yield Choice("tactic", phrase("Usual tactic"), sheet.tactic, tactics, hint=hint)
    hint = phrase("It flees with less health left than this. At 0 it fights to the end.")
    yield Number("flees_below", phrase("Flees below"), sheet.flees_below, 0, limits.FIGURE, hint=hint)


def _height(section: Section) -> float:
    """A section's rough height, in lines."""
    height = 1.3 if section.entries else 0
    for entry in section.entries:
        if isinstance(entry, Rows):
            height += len(entry.value) + 1.5
        elif isinstance(entry, Gear):
            height += 4 if entry.many else 2
        elif isinstance(entry, Grid):
            height += len(entry.rows) + 1
        else:
            height += 2.5 if isinstance(entry, Text) and entry.multiline else 1.1
    return height
