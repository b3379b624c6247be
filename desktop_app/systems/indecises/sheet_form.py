"""The sheet as the editor shows it."""

from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.forms.blocks import Cell, Paragraph
from desktop_app.core.forms.fields import Entry, Field, Section, SheetForm, weapons_field
from desktop_app.core.forms.open_lists import added_rows
from desktop_app.core.sheets.model_fields import form_field, form_fields
from desktop_app.systems.indecises.gear import Weapon
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import POWERS, WOUND_STEPS
from desktop_app.systems.indecises.rules import LEVELS_NOTE, levels_grid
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


def totals(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    weapon = arsenal(sheet, rules)[0]
    return (
        Figure(phrase("Attack level"), attack_level(sheet, weapon), Tone.ATT),
        Figure(
            phrase("Bonus"), attack_bonus(sheet, weapon).plus(wound_term(rules, sheet.wounds)), Tone.ATT, True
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


def _state(sheet: Sheet, rules: Rules) -> tuple[Entry, ...]:
    full, penalty = coma_steps(sheet, rules), total(wound_term(rules, sheet.wounds))
    note: Label | Figure = Figure(phrase("Tests"), penalty, signed=True) if penalty.value else ""
    return (
        form_field(
            sheet,
            "wounds",
            label=WOUND_STEPS,
            note=phrase("Coma") if sheet.wounds >= full else note,
            topic="wounds",
        ),
        form_field(sheet, "coma_steps", note=str(full)),
        form_field(sheet, "action_points", note=str(action_points(sheet, rules).value)),
        form_field(sheet, "dead", label=phrase("Dead")),
    )


def _powers(sheet: Sheet) -> tuple[Entry, ...]:
    weapons = {weapon.name: weapon for weapon in sheet.weapons if weapon.power != "none"}
    entries: list[Entry] = []
    for index, use in enumerate(sheet.powers):
        weapon = weapons[use.weapon]
        entries.append(form_field(sheet, f"powers.{index}.used", label=weapon.label))
        entries.append(Paragraph(POWERS[weapon.power], aside=True))
    return tuple(entries) or (
        Paragraph(phrase("A legendary weapon has a power, with three uses a day."), aside=True),
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    def added(path: str, label: Label) -> Field:
        return form_field(sheet, path, label=label)

    stats = (*form_fields(sheet, "stats"), added_rows(sheet, "stats", added, 2))
    skills = (*form_fields(sheet, "skills"), added_rows(sheet, "skills", added, 5))
    cells = (weapon_cells(sheet, weapon) for weapon in sheet.weapons)
    hint = phrase("Level and bonus make a blow better. A weapon may add to its wound, and to where it lands.")
    weapons = weapons_field(sheet.weapons, Weapon, WEAPON_HEADINGS, cells, hint=hint, topic="matrix")
    sections = (
        Section(phrase("Characteristics"), stats),
        Section(phrase("State"), _state(sheet, rules)),
        Section(phrase("Skills"), skills, 1),
        Section(phrase("Grades"), (levels_grid(rules), Paragraph(LEVELS_NOTE, aside=True)), 1),
        Section(phrase("Weapons"), (weapons,), 2),
        Section(phrase("Powers used today"), _powers(sheet), 2),
    )
    return SheetForm((), sections)
