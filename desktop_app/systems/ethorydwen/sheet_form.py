"""The sheet as the editor shows it."""

from functools import partial

from desktop_app.core.blocks import Grid, Paragraph
from desktop_app.core.dice import as_percent
from desktop_app.core.fields import (
    Choices,
    Entry,
    Gear,
    Number,
    Option,
    Rows,
    Section,
    SheetForm,
    Text,
    Toggle,
)
from desktop_app.core.model_fields import number_field
from desktop_app.core.open_lists import added_rows, free_name
from desktop_app.core.scores import Figure, Origin, Tone
from desktop_app.core.text import Label, phrase
from desktop_app.systems.ethorydwen.gear import Armour, Weapon
from desktop_app.systems.ethorydwen.house_rules import GROUP_NAMES, Rules
from desktop_app.systems.ethorydwen.names import FROM_THE_SOURCE, RANKS, SKILLS, STATS, Result
from desktop_app.systems.ethorydwen.rules import damage, rank
from desktop_app.systems.ethorydwen.sheet import Sheet, arsenal, combat_group, health

_HINTS = {
    "strength": phrase("Lifting, forcing and striking. Half of a melee attack."),
    "constitution": phrase("Lasting and resisting. Gives health."),
    "agility": phrase("Balance and speed. Half of Defence and of Initiative."),
    "perception": phrase("Seeing and hearing. Half of a shot and of Initiative."),
    "mind": phrase("Knowing, reasoning and keeping your nerve."),
    "charisma": phrase("Convincing, charming and leading."),
    "athletics": phrase("Running, climbing and swimming."),
    "melee": phrase("Fighting hand to hand. Half of a melee attack."),
    "shooting": phrase("Bows and thrown weapons. Half of a shot."),
    "dodge": phrase("Getting out of the way. Half of Defence."),
}
_TONES = {"initiative": Tone.INIT, "defence": Tone.DEF}
_HITS: tuple[Result, ...] = ("success", "intermediate", "critical")
DAMAGE_NOTE = phrase("Damage on a success, an intermediate and a critical, before armour.")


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


def _trait(sheet: Sheet, path: str, label: Label) -> Number:
    key = path.rpartition(".")[2]
    origin = Origin.HOUSE if key in _HINTS and key not in FROM_THE_SOURCE else Origin.SOURCE
    field = number_field(sheet, path, label, hint=_HINTS.get(key, ""), origin=origin, topic="traits")
    field.note = RANKS[rank(field.value)]
    return field


def _open_list(sheet: Sheet, key: str, start: int) -> tuple[Entry, ...]:
    own = (
        _trait(sheet, f"{key}.{name}", label) for name, label in (STATS if key == "stats" else SKILLS).items()
    )
    return (*own, added_rows(sheet, key, partial(_trait, sheet), start))


def _groups(sheet: Sheet) -> Rows:
    rows = tuple(
        (
            Text(f"groups.{index}.name", phrase("Name"), group.name),
            Choices(f"groups.{index}.members", phrase("Made of"), group.members, trait_options(sheet)),
            Figure(group.name, sheet.mean_of(group.members)),
        )
        for index, group in enumerate(sheet.groups)
    )
    blank = {"name": free_name(phrase("New group"), (group.name for group in sheet.groups)), "members": []}
    hint = phrase("Characteristics and skills that are often tested together.")
    return Rows(
        "groups",
        "",
        rows,
        (phrase("Name"), phrase("Made of"), phrase("Mean")),
        blank,
        phrase("Add a group"),
        hint=hint,
        topic="test",
    )


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    weapons = Gear(
        "weapons",
        "",
        sheet.weapons,
        Weapon,
        True,
        (phrase("Attack"), phrase("Damage")),
        tuple(weapon_cells(sheet, rules, weapon) for weapon in sheet.weapons),
        phrase("in hand"),
        phrase("Add a weapon"),
        topic="attack",
    )
    protection = ((-sheet.armour.protection,),) if sheet.armour else ()
    armour = Gear(
        "armour", "", sheet.armour, Armour, totals=protection, add_label=phrase("Add armour"), topic="damage"
    )
    full = health(sheet, rules).value
    state = (
        number_field(
            sheet,
            "wounds",
            phrase("Health lost"),
            note=f"{max(0, full - sheet.wounds)} / {full}",
            topic="health",
        ),
        Toggle("dead", phrase("Dead"), sheet.dead),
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
