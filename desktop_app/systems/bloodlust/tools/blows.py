"""Tools for a fight played on paper: when attacks fall, their modifier, their damage and their place."""

from typing import Annotated, Any, Literal

from pydantic import Field

from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Model, Several, Whole
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine, distribution
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import D10, as_percent, given_or_rolled
from desktop_app.core.forms.blocks import Block, Paragraph, Tiles
from desktop_app.core.forms.fields import Entry, Number
from desktop_app.core.sheets.model_fields import Shown, input_fields, term_at
from desktop_app.core.tools import Outcome, Tool
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight.narrate import cancelled_attacks
from desktop_app.systems.bloodlust.gear import Arm
from desktop_app.systems.bloodlust.names import (
    CHARGE,
    HIGH_INITIATIVE_RULE,
    MELEE_OPTIONS,
    OPTIONS,
    PLACES,
    TOP_FIGURE,
    Attack,
    Change,
    Letter,
    Melee,
    StatValue,
)
from desktop_app.systems.bloodlust.reference import damage_grid, option_grid
from desktop_app.systems.bloodlust.rules import d100, damage, totals
from desktop_app.systems.bloodlust.rules.arms import option_term
from desktop_app.systems.bloodlust.rules.damage import place_by_d10, within_leeway
from desktop_app.systems.bloodlust.rules.ladder import CARRIED_BONUS, ladder
from desktop_app.systems.bloodlust.tools.testing import ROLL, Context

_MOST_ATTACKS = 20
_USUAL = 10  # a characteristic or an initiative, when no sheet gives one


def _first_weapon(context: Context) -> Arm:
    return context.sheet.weapons[0] if context.sheet and context.sheet.weapons else context.rules.fist


class ScheduleInput(Model):
    initiative: Annotated[Change, Shown(names.INITIATIVE, signed=False)]
    attacks: Annotated[Whole, Field(ge=1, le=_MOST_ATTACKS), Shown(phrase("Attacks"))] = 1
    weapons: Annotated[Whole, Field(ge=1, le=2), Shown(phrase("Weapons"))] = 1
    opponents: Several[Change] = ()


def _schedule_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    own = (
        totals.initiative_with(context.sheet, _first_weapon(context)).score.value if context.sheet else _USUAL
    )
    own = max(-TOP_FIGURE, min(TOP_FIGURE, own))
    return (
        *input_fields(ScheduleInput, values, initiative=own, attacks=None, weapons=None),
        Number("fastest", phrase("Fastest opponent"), values.get("fastest", _USUAL), -TOP_FIGURE, TOP_FIGURE),
    )


def _schedule_input(values: dict[str, Any], _context: Context) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != "fastest"} | {
        "opponents": [values["fastest"]]
    }


def _schedule(given: ScheduleInput, _context: Context, _table: Table) -> Outcome:
    at, lost_chance, cancelled = ladder(given.initiative, given.attacks, given.weapons, given.opponents)
    blocks = [Paragraph(phrase("Attacks at {ladder}.", ladder=at))]
    if len(at) + cancelled > given.attacks:
        blocks.append(Paragraph(HIGH_INITIATIVE_RULE))
    if lost_chance:
        text = phrase("{chance} chance that the attack does not happen.", chance=as_percent(lost_chance))
        blocks.append(Paragraph(text))
    if cancelled:
        blocks.append(Paragraph(cancelled_attacks(cancelled)))
    data = {"at": list(at), "lost_chance": lost_chance, "next_bonus": CARRIED_BONUS if cancelled else 0}
    return Outcome(data, tuple(blocks))


class ModifierInput(Model):
    mine: Annotated[Melee, Shown(phrase("My option"), options=MELEE_OPTIONS, topic="options")]
    theirs: Annotated[
        Several[Melee],
        Shown(
            phrase("Their options"),
            options=MELEE_OPTIONS,
            hint=phrase("Tick none for a shooter, or a fighter who chose another opponent."),
        ),
    ] = ()


def _modifier_form(values: dict[str, Any], _context: Context) -> tuple[Entry, ...]:
    return input_fields(ModifierInput, values, mine="normal", theirs=("normal",))


def _modifier(given: ModifierInput, context: Context, _table: Table) -> Outcome:
    term = option_term(context.rules, given.mine, given.theirs)
    figure = Figure(term.label, total(term), Tone.ATT, text=names.signed_percent(term.amount))
    return Outcome(
        {"modifier": term.amount},
        (Tiles((figure,)), option_grid(context.rules, (given.mine, given.theirs))),
    )


class DamageInput(Model):
    letter: Annotated[Letter, Shown(damage.LETTER, options=names.LETTER_OPTIONS, topic="damage")]
    roll: Annotated[
        Annotated[Whole, Field(ge=1, le=d100.SIDES - 1)] | None,
        Shown(
            ROLL,
            dice=(1, d100.SIDES),
            hint=phrase("The attack's roll, which succeeded. Left blank, its units digit is rolled."),
        ),
    ] = None
    option: Annotated[
        Literal[Attack, "shot"],
        Shown(phrase("Option"), options={one: OPTIONS[one] for one in (*names.ATTACKS, "shot")}),
    ] = "normal"
    force: Annotated[StatValue, Shown(names.STATS["strength"])] = _USUAL
    charge: Annotated[bool, Shown(CHARGE)] = False


def _damage_form(values: dict[str, Any], context: Context) -> tuple[Entry, ...]:
    strength = context.sheet.stats.strength if context.sheet else _USUAL
    letter = _first_weapon(context).damage if context.sheet else "F"
    return input_fields(
        DamageInput, values, letter=letter, option=None, force=strength, charge=None, roll=None
    )


def _damage(given: DamageInput, context: Context, table: Table) -> Outcome:
    rules, roll = context.rules, given_or_rolled(given.roll, table, 10)
    rank = damage.letter_rank(
        rules,
        damage.letter_term(given.letter, given.letter),
        *damage.usual_shifts(given.option, given.force, rules),
        term_at(rules, "charge_letters", given.charge),
        critical=d100.ends_in_zero(roll),
    )
    letter = damage.letter_of(rank)
    rolled = damage.rolled_damage(letter, roll, rules)
    tiles = Tiles((damage.letter_figure(rank), Figure(names.DAMAGE, total(rolled))))
    grid = damage_grid(rules, [letter])._replace(highlight=(0, damage.units(roll)))
    return Outcome({"letter": letter, "damage": rolled.amount, "roll": roll}, (tiles, grid))


class LocationInput(Model):
    dice: Annotated[
        Annotated[tuple[D10 | None, ...], Field(min_length=2, max_length=2)] | None,
        Shown(phrase("Two d10"), dice=(2, 10), topic="location"),
    ] = None


def _two_d10(given: LocationInput, table: Table) -> list[int]:
    return [
        face or table.face("", "location", 10, die) for die, face in enumerate(given.dice or (None, None))
    ]


def _location(given: LocationInput, _context: Context, table: Table) -> Outcome:
    dice = _two_d10(given, table)
    place, reachable = place_by_d10(*dice), within_leeway(*dice)
    quick = [each for each in PLACES if each in reachable]
    blocks: tuple[Block, ...] = (
        Paragraph(phrase("({faces})", faces=tuple(dice)), PLACES[place]),
        Paragraph(
            phrase("A quick attacker can choose: {places}.", places=tuple(map(PLACES.get, quick))), aside=True
        ),
    )
    return Outcome({"location": place, "dice": dice, "quick": quick}, blocks)


def _location_odds(_given: LocationInput, _context: Context) -> Odds:
    chances = distribution(lambda table: place_by_d10(*_two_d10(LocationInput(), table)))
    lines = tuple(OddsLine(label, (chances[place],)) for place, label in PLACES.items())
    return Odds(names.LOCATION, (OddsColumn(names.CHANCE),), lines)


SCHEDULE = Tool(
    id="schedule",
    label=phrase("Order of attacks"),
    hint=phrase("When each attack falls, with a very high or a very low initiative."),
    input=ScheduleInput,
    run=_schedule,
    form=_schedule_form,
    to_input=_schedule_input,
)
MODIFIER = Tool(
    id="modifier",
    label=names.OPTION_TABLE,
    hint=phrase("What the opponent's options do to your chance."),
    input=ModifierInput,
    run=_modifier,
    form=_modifier_form,
)
DAMAGE = Tool(
    id="damage",
    label=names.DAMAGE,
    hint=phrase("From the weapon's letter and the attack's roll, before armour."),
    input=DamageInput,
    run=_damage,
    form=_damage_form,
)
LOCATION = Tool(
    id="location",
    label=names.LOCATION,
    hint=phrase("Where a blow lands, on two d10."),
    input=LocationInput,
    run=_location,
    form=lambda values, _context: input_fields(LocationInput, values, dice=None),
    odds=_location_odds,
)
