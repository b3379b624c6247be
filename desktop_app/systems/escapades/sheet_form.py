"""The sheet as the editor shows it."""

from desktop_app.core.blocks import Cell, Paragraph
from desktop_app.core.dice import as_percent
from desktop_app.core.fields import Entry, Gear, Number, Rows, Section, SheetForm, Text, Toggle
from desktop_app.core.model_fields import number_field
from desktop_app.core.scores import Figure, Origin, Tone, total
from desktop_app.core.text import phrase
from desktop_app.systems.escapades.creation import POOLS_NOTE, pools_grid
from desktop_app.systems.escapades.gear import Armour, Shield, Spell, Weapon
from desktop_app.systems.escapades.house_rules import LEAST_AT_CREATION, MOST_AT_CREATION, Rules
from desktop_app.systems.escapades.names import (
    EXTRAS,
    FOE_PEOPLES,
    NAMES,
    PEOPLES,
    PROFESSIONS,
    SKILLS,
    STATS,
)
from desktop_app.systems.escapades.rules import attack_base, damage_bonus, spell_percent
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet, Stats, capacities

_HINTS = {
    "strength": phrase("Muscle and stamina. Raises Combat, Defence, Health and Mana."),
    "dexterity": phrase(
        "Skill and speed. Raises Combat, Defence, Initiative, Health and Mana, and dodges missiles."
    ),
    "will": phrase("Strength of mind. Raises Magic, Health and Mana."),
    "intelligence": phrase("Judgement and reasoning. Raises Magic, Initiative, Health and Mana."),
}
_TONES = {"combat": Tone.ATT, "defence": Tone.DEF, "initiative": Tone.INIT}
BASE_NOTE = phrase(
    "Base: take the defender's figure and protection from it, then roll 4d6 under what is left."
)


def figure(sheet: Sheet, key: str) -> Figure:
    return Figure(NAMES[key], sheet.scores[key], _TONES.get(key, Tone.PLAIN))


def totals(sheet: Sheet, _rules: Rules) -> tuple[Figure, ...]:
    return tuple(figure(sheet, key) for key in ("combat", "defence", "magic", "health"))


def attack_cells(sheet: Sheet, means: Weapon | Spell) -> tuple[Cell, Cell]:
    """Its base and its damage; or its percentage, for a spell that is not an attack."""
    if isinstance(means, Spell) and not means.offensive:
        percent = spell_percent(sheet, means)
        return Figure(phrase("Percentage"), percent, text=as_percent(percent.value)), "—"
    base = Figure(phrase("Base"), attack_base(sheet, means), Tone.ATT)
    return base, Figure(phrase("Damage"), total(damage_bonus(means)), signed=True)


def _stat(sheet: Sheet, key: str) -> Number:
    field = number_field(sheet, f"stats.{key}", STATS[key], hint=_HINTS[key], topic="capacities")
    if sheet.pool is not None:
        field.low, field.high = min(LEAST_AT_CREATION, field.value), max(MOST_AT_CREATION, field.value)
    return field


def _identity(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    peoples = PEOPLES + (FOE_PEOPLES if sheet.role == "foe" else ())
    hint = phrase(
        "Type the pool that you rolled, and share it out: 2 to 15 in each capacity. Clear it once play "
        "begins."
    )
    being_made = sheet.role == "player" and (sheet.pool is not None or sheet.stats == Stats())
    left = "" if sheet.pool is None else phrase("%n left", "points", sheet.pool - sheet.stats.points)
    return (
        Text("people", phrase("People"), sheet.people, suggestions=peoples, topic="peoples"),
        Text("profession", phrase("Class"), sheet.profession, suggestions=PROFESSIONS, topic="peoples"),
        number_field(
            sheet, "pool", phrase("Creation pool"), optional=True, note=left, hint=hint, topic="creation"
        ),
        *((pools_grid(rules), POOLS_NOTE) if being_made else ()),
    )


def _capacities(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    hint = phrase("Successful tests, from which the GM may raise the value.")
    rows = tuple(
        (
            NAMES[key],
            Figure(NAMES[key], score, _TONES.get(key, Tone.PLAIN)),
            as_percent(score.value * PERCENT_PER_POINT),
            number_field(sheet, f"tallies.{key}", phrase("Tally"), hint=hint, topic="tallies"),
        )
        for key, score in capacities(sheet, rules).items()
    )
    rolls = (
        number_field(
            sheet, f"rolls.{key}", phrase("{name}: 1d6 + 2", name=label), optional=True, topic="extras"
        )
        for key, label in EXTRAS.items()
        if rules.extras in ("rolled", "mixed")
    )
    return (Rows("tallies", "", rows, ("", phrase("Value"), phrase("Test"), phrase("Tally"))), *rolls)


def _skills(sheet: Sheet) -> Rows:
    names = tuple(skill.name for skill in sheet.skills)
    hint = phrase("A test succeeds under this percentage. Leave it blank to fall back on a general class.")
    rows = tuple(
        (
            Text(
                f"skills.{index}.name",
                phrase("Skill"),
                skill.name,
                suggestions=SKILLS,
                topic="tests",
            ),
            number_field(sheet, f"skills.{index}.percent", "%", optional=True, hint=hint, topic="tests"),
            Text(
                f"skills.{index}.general",
                phrase("Falls back on"),
                skill.general,
                suggestions=names,
                topic="tests",
            ),
            number_field(sheet, f"skills.{index}.tally", phrase("Tally"), topic="tallies"),
        )
        for index, skill in enumerate(sheet.skills)
    )
    unused = next((str(skill) for skill in SKILLS if str(skill) not in names), str(phrase("New skill")))
    headings = (phrase("Skill"), "%", phrase("Falls back on"), phrase("Tally"))
    return Rows(
        "skills", "", rows, headings, {"name": unused, "percent": 0}, phrase("Add a skill"), topic="tests"
    )


def _training(sheet: Sheet) -> tuple[Entry, ...]:
    hint = phrase("Added to the number to roll under, for this kind of attack.")
    kinds = {"melee": phrase("Melee"), "missile": phrase("Missiles"), "spell": phrase("Spells")}
    return (
        *(
            number_field(sheet, f"modifiers.{key}", label, signed=True, hint=hint, topic="attack")
            for key, label in kinds.items()
        ),
        number_field(
            sheet,
            "modifiers.defence",
            NAMES["defence"],
            signed=True,
            hint=phrase("Added to Defence."),
            topic="derived",
        ),
    )


def _set_directly(sheet: Sheet) -> tuple[Entry, ...]:
    hint = phrase("Replaces what the capacities give. Leave it blank to derive it.")
    keys = [
        key for key, value in sheet.figures if sheet.role == "foe" or key == "defence" or value is not None
    ]
    return tuple(
        number_field(
            sheet,
            f"figures.{key}",
            NAMES[key],
            optional=True,
            hint=hint,
            origin=Origin.SOURCE if key == "defence" else Origin.HOUSE,
            topic="derived",
        )
        for key in keys
    )


def _state(sheet: Sheet) -> tuple[Entry, ...]:
    def left(key: str, lost: int) -> str:
        return f"{max(0, sheet.scores[key].value - lost)} / {sheet.scores[key].value}"

    return (
        number_field(
            sheet, "wounds", phrase("Health lost"), note=left("health", sheet.wounds), topic="damage"
        ),
        number_field(
            sheet, "mana_spent", phrase("Mana spent"), note=left("mana", sheet.mana_spent), topic="magic"
        ),
        Toggle("dead", phrase("Dead"), sheet.dead),
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    headings = (phrase("Base"), phrase("Damage"))
    weapons = Gear(
        "weapons",
        "",
        sheet.weapons,
        Weapon,
        True,
        headings,
        tuple(attack_cells(sheet, weapon) for weapon in sheet.weapons),
        phrase("in hand"),
        phrase("Add a weapon"),
        topic="gear",
    )
    spells = Gear(
        "spells",
        "",
        sheet.spells,
        Spell,
        True,
        (*headings, phrase("Mana")),
        tuple((*attack_cells(sheet, spell), spell.cost) for spell in sheet.spells),
        add_label=phrase("Add a spell"),
        topic="magic",
    )
    worn = (
        Gear(
            key,
            label,
            item,
            model,
            totals=((-item.protection,),) if item else (),
            add_label=add,
            topic="gear",
        )
        for key, label, item, model, add in (
            ("armour", phrase("Armour"), sheet.armour, Armour, phrase("Add armour")),
            ("shield", phrase("Shield"), sheet.shield, Shield, phrase("Add a shield")),
        )
    )
    sections = (
        Section(phrase("Character"), _identity(sheet, rules)),
        Section(phrase("Capacities"), _capacities(sheet, rules)),
        Section(phrase("Skills"), (_skills(sheet),), 1),
        Section(phrase("Training"), _training(sheet), 1),
        Section(phrase("Set directly"), _set_directly(sheet), 1 if sheet.role == "player" else 0),
        Section(phrase("State"), _state(sheet), 2),
        Section(phrase("Weapons"), (weapons, Paragraph(BASE_NOTE, aside=True)), 2),
        Section(phrase("Spells"), (spells,), 2),
        Section(phrase("Protection"), tuple(worn), 2),
    )
    return SheetForm(tuple(_stat(sheet, key) for key in STATS), sections)
