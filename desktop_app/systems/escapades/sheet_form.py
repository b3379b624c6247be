"""The sheet as the editor shows it."""

from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import Cell, Paragraph
from desktop_app.core.forms.fields import Entry, Field, Gear, Rows, Section, SheetForm, weapons_field
from desktop_app.core.sheets.model_fields import form_field, form_fields, labels_of
from desktop_app.systems.escapades.creation import POOLS_NOTE, pools_grid
from desktop_app.systems.escapades.gear import Armour, Shield, Spell, Weapon
from desktop_app.systems.escapades.house_rules import LEAST_AT_CREATION, MOST_AT_CREATION, Rules
from desktop_app.systems.escapades.names import FOE_PEOPLES, NAMES, PEOPLES, PROFESSIONS, SKILLS, STATS
from desktop_app.systems.escapades.rules import attack_base, damage_bonus, spell_percent
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet, Skill, Stats, capacities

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


def _stat(sheet: Sheet, key: str) -> Field:
    if sheet.pool is None:
        return form_field(sheet, f"stats.{key}")
    value = getattr(sheet.stats, key)
    return form_field(
        sheet, f"stats.{key}", low=min(LEAST_AT_CREATION, value), high=max(MOST_AT_CREATION, value)
    )


def _identity(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    being_made = sheet.role == "player" and (sheet.pool is not None or sheet.stats == Stats())
    left = "" if sheet.pool is None else phrase("%n left", "points", sheet.pool - sheet.stats.points)
    return (
        form_field(sheet, "people", suggestions=PEOPLES + (FOE_PEOPLES if sheet.role == "foe" else ())),
        form_field(sheet, "profession", suggestions=PROFESSIONS),
        form_field(sheet, "pool", note=left),
        *((pools_grid(rules), POOLS_NOTE) if being_made else ()),
    )


def _capacities(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    rows = tuple(
        (
            NAMES[key],
            Figure(NAMES[key], score, _TONES.get(key, Tone.PLAIN)),
            as_percent(score.value * PERCENT_PER_POINT),
            form_field(sheet, f"tallies.{key}"),
        )
        for key, score in capacities(sheet, rules).items()
    )
    rolls = form_fields(sheet, "rolls") if rules.extras in ("rolled", "mixed") else ()
    return (Rows("tallies", "", rows, ("", phrase("Value"), phrase("Test"), phrase("Tally"))), *rolls)


def _skills(sheet: Sheet) -> Rows:
    names = tuple(skill.name for skill in sheet.skills)
    rows = tuple(
        (
            form_field(sheet, f"skills.{index}.name", suggestions=SKILLS),
            form_field(sheet, f"skills.{index}.percent"),
            form_field(sheet, f"skills.{index}.general", suggestions=names),
            form_field(sheet, f"skills.{index}.tally"),
        )
        for index in range(len(names))
    )
    unused = next((str(skill) for skill in SKILLS if str(skill) not in names), str(phrase("New skill")))
    headings, blank = tuple(labels_of(Skill).values()), {"name": unused, "percent": 0}
    return Rows("skills", "", rows, headings, blank, phrase("Add a skill"), topic="tests")


def _set_directly(sheet: Sheet) -> tuple[Entry, ...]:
    return tuple(
        form_field(sheet, f"figures.{key}")
        for key, value in sheet.figures
        if sheet.role == "foe" or key == "defence" or value is not None
    )


def _state(sheet: Sheet) -> tuple[Entry, ...]:
    def left(key: str, lost: int) -> str:
        return f"{max(0, sheet.scores[key].value - lost)} / {sheet.scores[key].value}"

    return (
        form_field(
            sheet, "wounds", label=phrase("Health lost"), note=left("health", sheet.wounds), topic="damage"
        ),
        form_field(sheet, "mana_spent", note=left("mana", sheet.mana_spent)),
        form_field(sheet, "dead", label=phrase("Dead")),
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    headings = (phrase("Base"), phrase("Damage"))
    cells = (attack_cells(sheet, weapon) for weapon in sheet.weapons)
    weapons = weapons_field(sheet.weapons, Weapon, headings, cells, topic="gear")
    spells = Gear(
        "spells",
        "",
        sheet.spells,
        Spell,
        True,
        (*headings, phrase("Mana")),
        tuple((*attack_cells(sheet, spell), spell.cost) for spell in sheet.spells),
        add_label=phrase("Add a spell"),
        hint=phrase("Base is for a duel with a magician. Against anyone else, roll under Magic + 4."),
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
        Section(phrase("Training"), form_fields(sheet, "modifiers"), 1),
        Section(phrase("Set directly"), _set_directly(sheet), 1 if sheet.role == "player" else 0),
        Section(phrase("State"), _state(sheet), 2),
        Section(phrase("Weapons"), (weapons, Paragraph(BASE_NOTE, aside=True)), 2),
        Section(phrase("Spells"), (spells,), 2),
        Section(phrase("Protection"), tuple(worn), 2),
    )
    return SheetForm(tuple(_stat(sheet, key) for key in STATS), sections)
