"""The sheet as the editor shows it."""

from functools import partial

from desktop_app.core.blocks import Cell, Paragraph
from desktop_app.core.fields import Entry, Gear, Number, Rank, Section, SheetForm, Toggle
from desktop_app.core.model_fields import held_at, number_field
from desktop_app.core.open_lists import added_rows
from desktop_app.core.scores import Figure, Origin, Tone, total
from desktop_app.core.text import Label, phrase, signed
from desktop_app.systems.indecises.gear import USES_A_DAY, Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import FROM_THE_SOURCE, POWERS, SKILLS, STATS
from desktop_app.systems.indecises.rules.grades import LEVELS_NOTE, TOP_LEVEL, levels_grid
from desktop_app.systems.indecises.sheet import (
    Sheet,
    action_points,
    arsenal,
    attack_bonus,
    attack_level,
    coma_steps,
    defence_level,
    wound_term,
)

_HINTS = {
    "power": phrase("Brute force. Attacks with heavy weapons."),
    "vitality": phrase("Toughness. Resists being knocked out."),
    "deftness": phrase("Speed and skill. Gives initiative, defence, and attacks with most weapons."),
    "perception": phrase("Noticing things before they hit you."),
    "mind": phrase("Knowing, reasoning and keeping your nerve."),
    "patter": phrase("Haggling, lying and talking your way out."),
    "duellist": phrase("Added to the d100 of an attack."),
    "roguery": phrase("Added to dirty tricks. With any of it, knocking out gets +10, and +2 to location."),
}


def totals(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    weapon = arsenal(sheet)[0]
    return (
        Figure(phrase("Attack level"), attack_level(sheet, weapon), Tone.ATT),
        Figure(
            phrase("Bonus"),
            attack_bonus(sheet, weapon).plus(wound_term(rules, sheet.wounds)),
            Tone.ATT,
            True,
        ),
        Figure(phrase("Defence level"), defence_level(sheet), Tone.DEF),
        Figure(phrase("Actions"), action_points(sheet, rules), Tone.INIT),
    )


def weapon_cells(sheet: Sheet, weapon: Weapon) -> tuple[Cell, ...]:
    return (
        Figure(phrase("Level"), attack_level(sheet, weapon), Tone.ATT),
        Figure(phrase("Bonus"), attack_bonus(sheet, weapon), Tone.ATT, signed=True),
        "+1" if weapon.heavy else "—",
        signed(weapon.location_bonus) if weapon.location_bonus else "—",
    )


WEAPON_HEADINGS = (phrase("Level"), phrase("Bonus"), phrase("Wound"), phrase("Loc."))


def _about(path: str) -> tuple[Label, Origin]:
    key = path.rpartition(".")[2]
    return _HINTS.get(
        key, ""
    ), Origin.HOUSE if key in _HINTS and key not in FROM_THE_SOURCE else Origin.SOURCE


def _level(sheet: Sheet, path: str, label: Label) -> Rank:
    hint, origin = _about(path)
    return Rank(path, label, held_at(sheet, path), TOP_LEVEL, low=1, hint=hint, origin=origin, topic="traits")


def _skill(sheet: Sheet, path: str, label: Label) -> Number:
    return number_field(sheet, path, label, signed=True, hint=_about(path)[0], topic="traits")


def _state(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    full, penalty = coma_steps(sheet, rules), total(wound_term(rules, sheet.wounds))
    note: Label | Figure = Figure(phrase("Tests"), penalty, signed=True) if penalty.value else ""
    hint = phrase("Leave it blank for the house figure.")
    return (
        number_field(
            sheet,
            "wounds",
            phrase("Wound steps"),
            note=phrase("Coma") if sheet.wounds >= full else note,
            topic="wounds",
        ),
        number_field(
            sheet,
            "coma_steps",
            phrase("Coma at"),
            optional=True,
            note=str(full),
            hint=hint,
            origin=Origin.HOUSE,
            topic="coma",
        ),
        number_field(
            sheet,
            "action_points",
            phrase("Action points"),
            optional=True,
            note=str(action_points(sheet, rules).value),
            hint=hint,
            origin=Origin.HOUSE,
            topic="turn",
        ),
        Toggle("dead", phrase("Dead"), sheet.dead),
    )


def _powers(sheet: Sheet) -> tuple[Entry, ...]:
    weapons = {weapon.name: weapon for weapon in sheet.weapons if weapon.power != "none"}
    entries: list[Entry] = []
    for index, use in enumerate(sheet.powers):
        weapon = weapons[use.weapon]
        entries.append(Rank(f"powers.{index}.used", weapon.label, use.used, USES_A_DAY, topic="legendary"))
        entries.append(Paragraph(POWERS[weapon.power], aside=True))
    return tuple(entries) or (
        Paragraph(phrase("A legendary weapon has a power, with three uses a day."), aside=True),
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    level, skill = partial(_level, sheet), partial(_skill, sheet)
    stats = (
        *(level(f"stats.{key}", label) for key, label in STATS.items()),
        added_rows(sheet, "stats", level, 2),
    )
    skills = (
        *(skill(f"skills.{key}", label) for key, label in SKILLS.items()),
        added_rows(sheet, "skills", skill, 5),
    )
    weapons = Gear(
        "weapons",
        "",
        sheet.weapons,
        Weapon,
        True,
        WEAPON_HEADINGS,
        tuple(weapon_cells(sheet, weapon) for weapon in sheet.weapons),
        phrase("in hand"),
        phrase("Add a weapon"),
        topic="matrix",
    )
    sections = (
        Section(phrase("Characteristics"), stats),
        Section(phrase("State"), _state(sheet, rules)),
        Section(phrase("Skills"), skills, 1),
        Section(phrase("Grades"), (levels_grid(rules), Paragraph(LEVELS_NOTE, aside=True)), 1),
        Section(phrase("Weapons"), (weapons,), 2),
        Section(phrase("Powers used today"), _powers(sheet), 2),
    )
    return SheetForm((), sections)
