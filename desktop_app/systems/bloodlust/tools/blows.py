"""Tools for a fight played on paper: when attacks fall, their modifier, their damage and their place."""

from typing import Annotated, Any, Literal

from pydantic import Field

from desktop_app.core.blocks import Block, Paragraph, Tiles
from desktop_app.core.chances import Odds, OddsColumn, OddsLine, distribution
from desktop_app.core.dice import D10, as_percent, given_or_rolled
from desktop_app.core.fields import Choice, Choices, Dice, Entry, Number, Toggle
from desktop_app.core.model_fields import options_of
from desktop_app.core.scores import Figure, Tone, total
from desktop_app.core.table import Table
from desktop_app.core.text import phrase
from desktop_app.core.tools import Outcome, Tool, ToolContext
from desktop_app.core.validation import Model, Several, Whole
from desktop_app.systems.bloodlust import d100, damage, grids, names, totals
from desktop_app.systems.bloodlust.fight.figures import CHARGE, table_figure
from desktop_app.systems.bloodlust.fight.telling import cancelled_attacks
from desktop_app.systems.bloodlust.gear import Arm, fist
from desktop_app.systems.bloodlust.ladder import CARRIED_BONUS, ladder
from desktop_app.systems.bloodlust.location import place_by_d10, within_leeway
from desktop_app.systems.bloodlust.names import MELEE_OPTIONS, OPTIONS, PLACES, Attack, Letter, Melee
from desktop_app.systems.bloodlust.rules import TOP_FIGURE, TOP_STAT, Change, StatValue
from desktop_app.systems.bloodlust.tools.testing import ROLL

_MOST_ATTACKS = 20
_USUAL = 10  # a characteristic or an initiative, when no sheet gives one


def _first_weapon(context: ToolContext) -> Arm:
    return context.sheet.weapons[0] if context.sheet and context.sheet.weapons else fist()


class ScheduleInput(Model):
    initiative: Change
    attacks: Annotated[Whole, Field(ge=1, le=_MOST_ATTACKS)] = 1
    weapons: Annotated[Whole, Field(ge=1, le=2)] = 1
    opponents: Several[Change] = ()


def _schedule_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    own = (
        totals.initiative_with(context.sheet, _first_weapon(context)).score.value if context.sheet else _USUAL
    )
    own = max(-TOP_FIGURE, min(TOP_FIGURE, own))
    return (
        Number("initiative", names.INITIATIVE, values.get("initiative", own), -TOP_FIGURE, TOP_FIGURE),
        Number("attacks", phrase("Attacks"), values.get("attacks", 1), 1, _MOST_ATTACKS),
        Number("weapons", phrase("Weapons"), values.get("weapons", 1), 1, 2),
        Number("fastest", phrase("Fastest opponent"), values.get("fastest", _USUAL), -TOP_FIGURE, TOP_FIGURE),
    )


def _schedule_input(values: dict[str, Any], _context: ToolContext) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != "fastest"} | {
        "opponents": [values["fastest"]]
    }


def _schedule(given: ScheduleInput, _context: ToolContext, _table: Table) -> Outcome:
    at, lost_chance, cancelled = ladder(given.initiative, given.attacks, given.weapons, given.opponents)
    blocks = [Paragraph(phrase("Attacks at {ladder}.", ladder=at))]
    if len(at) + cancelled > given.attacks:
        blocks.append(Paragraph(phrase("Very high initiative: one more attack for each weapon.")))
    if lost_chance:
        text = phrase("{chance} chance that the attack does not happen.", chance=as_percent(lost_chance))
        blocks.append(Paragraph(text))
    if cancelled:
        blocks.append(Paragraph(cancelled_attacks(cancelled)))
    data = {"at": list(at), "lost_chance": lost_chance, "next_bonus": CARRIED_BONUS if cancelled else 0}
    return Outcome(data, tuple(blocks))


class ModifierInput(Model):
    mine: Melee
    theirs: Several[Melee] = ()


def _modifier_form(values: dict[str, Any], _context: ToolContext) -> tuple[Entry, ...]:
    hint = phrase("Tick none for a shooter, or a fighter who chose another opponent.")
    return (
        Choice("mine", phrase("My option"), values.get("mine", "normal"), MELEE_OPTIONS, topic="options"),
        Choices(
            "theirs",
            phrase("Their options"),
            tuple(values.get("theirs", ("normal",))),
            MELEE_OPTIONS,
            hint=hint,
        ),
    )


def _modifier(given: ModifierInput, context: ToolContext, _table: Table) -> Outcome:
    term = table_figure(given.mine, given.theirs, context.rules)
    figure = Figure(term.label, total(term), Tone.ATT, text=names.signed_percent(term.amount))
    return Outcome(
        {"modifier": term.amount},
        (Tiles((figure,)), grids.option_grid(context.rules, (given.mine, given.theirs))),
    )


class DamageInput(Model):
    letter: Letter
    roll: Annotated[Whole, Field(ge=1, le=d100.SIDES - 1)] | None = None
    option: Literal[Attack, "shot"] = "normal"
    force: StatValue = _USUAL
    charge: bool = False


def _damage_form(values: dict[str, Any], context: ToolContext) -> tuple[Entry, ...]:
    strength = context.sheet.stats.strength if context.sheet else _USUAL
    letter = _first_weapon(context).damage if context.sheet else "F"
    attacks = options_of({option: OPTIONS[option] for option in (*names.ATTACKS, "shot")})
    hint = phrase("The attack's roll, which succeeded. Left blank, its units digit is rolled.")
    return (
        Choice("letter", damage.LETTER, values.get("letter", letter), names.LETTER_OPTIONS, topic="damage"),
        Choice("option", phrase("Option"), values.get("option", "normal"), attacks),
        Number("force", names.STATS["strength"], values.get("force", strength), 1, TOP_STAT),
        Toggle("charge", CHARGE, values.get("charge", False)),
        Dice("roll", ROLL, values.get("roll"), 1, d100.SIDES, hint=hint),
    )


def _damage(given: DamageInput, context: ToolContext, table: Table) -> Outcome:
    rules, roll = context.rules, given_or_rolled(given.roll, table, 10)
    rank = damage.letter_rank(
        rules,
        damage.letter_term(given.letter, given.letter),
        *damage.usual_shifts(given.option, given.force, rules),
        damage.shift(CHARGE, rules, "charge_letters", given.charge),
        critical=d100.ends_in_zero(roll),
    )
    letter = damage.letter_of(rank)
    rolled = damage.rolled_damage(letter, roll, rules)
    tiles = Tiles((damage.letter_figure(rank), Figure(names.DAMAGE, total(rolled))))
    grid = grids.damage_grid(rules, [letter])._replace(highlight=(0, damage.units(roll)))
    return Outcome({"letter": letter, "damage": rolled.amount, "roll": roll}, (tiles, grid))


class LocationInput(Model):
    dice: Annotated[tuple[D10 | None, ...], Field(min_length=2, max_length=2)] | None = None


def _two_d10(given: LocationInput, table: Table) -> list[int]:
    return [
        face or table.face("", "location", 10, die) for die, face in enumerate(given.dice or (None, None))
    ]


def _location(given: LocationInput, _context: ToolContext, table: Table) -> Outcome:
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


def _location_odds(_given: LocationInput, _context: ToolContext) -> Odds:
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
    label=grids.OPTION_TABLE,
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
    form=lambda values, _context: (
        Dice("dice", phrase("Two d10"), values.get("dice"), 2, 10, topic="location"),
    ),
    odds=_location_odds,
)
