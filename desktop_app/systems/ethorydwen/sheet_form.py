"""The sheet as the editor shows it."""

from functools import partial

from desktop_app.core.base.scores import Figure, Origin, Tone
from desktop_app.core.base.text import Label, free_name, phrase, tr
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.blocks import Grid, Paragraph
from desktop_app.core.forms.fields import Entry, Field, Gear, Option, Rows, Section, SheetForm, weapons_field
from desktop_app.core.forms.open_lists import added_rows
from desktop_app.core.sheets.model_fields import form_field, held_at, labels_of
from desktop_app.systems.ethorydwen.gear import Armour, Weapon
from desktop_app.systems.ethorydwen.house_rules import GROUP_NAMES, Rules
from desktop_app.systems.ethorydwen.names import RANKS, SKILLS, STATS, Result
from desktop_app.systems.ethorydwen.rules import damage, rank
from desktop_app.systems.ethorydwen.sheet import Group, Sheet, arsenal, combat_group, health

_TONES = {"initiative": Tone.INIT, "defence": Tone.DEF}
_HITS: tuple[Result, ...] = ("success", "intermediate", "critical")
DAMAGE_NOTE = phrase(
    "Damage on a success, an intermediate (a tenth of your figure or less) and a critical (1), before armour."
)


def group_figure(sheet: Sheet, rules: Rules, key: str) -> Figure:
    return Figure(GROUP_NAMES[key], combat_group(sheet, rules, key), _TONES.get(key, Tone.ATT))


def totals(sheet: Sheet, rules: Rules) -> tuple[Figure, ...]:
    attack = group_figure(sheet, rules, arsenal(sheet, rules)[0].group)._replace(label=phrase("Attack"))
    return (
        group_figure(sheet, rules, "initiative"),
        attack,
        group_figure(sheet, rules, "defence"),
        Figure(phrase("Health"), health(sheet, rules)),
    )


def weapon_cells(sheet: Sheet, rules: Rules, weapon: Weapon) -> tuple[Figure, Figure]:
    """Its attack, and its damage for each kind of hit."""
    dealt = [damage(rules, weapon, result) for result in _HITS]
    shown = " / ".join(str(score.value) for score in dealt)
    return group_figure(sheet, rules, weapon.group), Figure(phrase("Damage"), dealt[0], text=shown)


def trait_options(sheet: Sheet) -> tuple[Option, ...]:
    return tuple(
        Option(key, trait.label, hint=as_percent(trait.value)) for key, trait in sheet.traits.items()
    )


def _trait(sheet: Sheet, path: str, label: Label) -> Field:
    return form_field(sheet, path, label=label, note=RANKS[rank(held_at(sheet, path))])


def _open_list(sheet: Sheet, key: str, start: int) -> tuple[Entry, ...]:
    own = (
        _trait(sheet, f"{key}.{name}", label) for name, label in (STATS if key == "stats" else SKILLS).items()
    )
    return (*own, added_rows(sheet, key, partial(_trait, sheet), start))


def _groups(sheet: Sheet) -> Rows:
    rows = tuple(
        (
            form_field(sheet, f"groups.{index}.name"),
            form_field(sheet, f"groups.{index}.members", options=trait_options(sheet)),
            Figure(group.name, sheet.mean_of(group.members)),
        )
        for index, group in enumerate(sheet.groups)
    )
    blank = {"name": free_name(tr("New group"), {group.name for group in sheet.groups}), "members": []}
    hint = phrase("Characteristics and skills that are often tested together.")
    return Rows(
        "groups",
        "",
        rows,
        (*labels_of(Group).values(), phrase("Mean")),
        blank,
        phrase("Add a group"),
        hint=hint,
        topic="test",
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    cells = (weapon_cells(sheet, rules, weapon) for weapon in sheet.weapons)
    weapons = weapons_field(
        sheet.weapons, Weapon, (phrase("Attack"), phrase("Damage")), cells, topic="attack"
    )
    protection = ((-sheet.armour.protection,),) if sheet.armour else ()
    armour = Gear(
        "armour", "", sheet.armour, Armour, totals=protection, add_label=phrase("Add armour"), topic="damage"
    )
    full = health(sheet, rules).value
    state = (
        form_field(
            sheet,
            "wounds",
            label=phrase("Health lost"),
            note=f"{max(0, full - sheet.wounds)} / {full}",
            topic="health",
        ),
        form_field(sheet, "dead", label=phrase("Dead")),
    )
    in_combat = Grid(
        (),
        tuple((label, group_figure(sheet, rules, key)) for key, label in GROUP_NAMES.items()),
        origin=Origin.HOUSE,
    )
    sections = (
        Section(phrase("Characteristics"), _open_list(sheet, "stats", rules.starting_stat)),
        Section(phrase("State"), state),
        Section(phrase("Skills"), _open_list(sheet, "skills", rules.starting_skill), 1),
        Section(phrase("Saved groups"), (_groups(sheet),), 1),
        Section(phrase("Groups in combat"), (in_combat,), 2),
        Section(phrase("Weapons"), (weapons, Paragraph(DAMAGE_NOTE, origin=Origin.HOUSE, aside=True)), 2),
        Section(phrase("Armour"), (armour,), 2),
    )
    return SheetForm((), sections)
