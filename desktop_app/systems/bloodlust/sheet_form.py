"""The sheet, as the editor lays it out."""

from collections.abc import Iterable

from desktop_app.core.base.scores import Figure, total
from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Cell
from desktop_app.core.forms.fields import (
    Choice,
    Choices,
    Field,
    Gear,
    Option,
    Rows,
    Section,
    SheetForm,
    Text,
    weapons_field,
)
from desktop_app.core.sheets.model_fields import form_field, form_fields, options_of
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.gear import Armour, Helmet, Shield, Weapon, is_missile
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import NOTHING, SHOOTING_POWER, SKILLS, STATS, chance_figure
from desktop_app.systems.bloodlust.rules import damage, skills, totals
from desktop_app.systems.bloodlust.rules.care import scar_prestige
from desktop_app.systems.bloodlust.rules.skills import can_ride, cannot_ride
from desktop_app.systems.bloodlust.sheet import OtherSkill, Scar, Sheet

_NONE = Option(None, NOTHING)


def _characteristics(sheet: Sheet, rules: Rules) -> Iterable[Field]:
    yield form_field(sheet, "people")
    for stat, label in STATS.items():
        tested = chance_figure(label, total(*skills.stat_terms(sheet, stat, rules)))
        yield form_field(sheet, f"stats.{stat}", note=tested)


def _skill_fields(sheet: Sheet, rules: Rules, keys: Iterable[str]) -> Iterable[Field]:
    for key in keys:
        skill = SKILLS[key]
        note = chance_figure(skill.label, skills.skill_chance(sheet, key, rules))
        hint = phrase(
            "{hint} {stat} adds its modifier to the points gained.",
            hint=skill.hint,
            stat=STATS[skill.stat],
        )
        hint = skill.hint if sheet.people == "creature" else hint
        yield form_field(sheet, f"skills.{key}", label=skill.label, note=note, hint=hint, topic="skills")


def _other_skills(sheet: Sheet, rules: Rules) -> Rows:
    rows = tuple(
        (
            *form_fields(sheet, f"other_skills.{place}"),
            chance_figure(skill.name, total(*skills.other_skill_terms(sheet, skill, rules))),
        )
        for place, skill in enumerate(sheet.other_skills)
    )
    blank = OtherSkill().model_dump()
    return Rows("other_skills", phrase("Other skills"), rows, blank=blank, add_label=phrase("Add a skill"))


def _weapon_totals(sheet: Sheet, weapon: Weapon, rules: Rules) -> tuple[Cell, ...]:
    option = totals.best_option(sheet, weapon, rules)
    return (
        totals.initiative_with(sheet, weapon),
        totals.chance_with(sheet, weapon, option, rules),
        NOTHING if is_missile(weapon) else totals.chance_with(sheet, weapon, "parry", rules),
        damage.letter_figure(totals.rank_with(sheet, weapon, totals.plain_option(weapon), rules)),
    )


def _weapons(sheet: Sheet, rules: Rules) -> Gear:
    return weapons_field(
        sheet.weapons,
        Weapon,
        (names.INIT, names.ATT, names.OPTIONS["parry"], names.DAMAGE),
        (_weapon_totals(sheet, weapon, rules) for weapon in sheet.weapons),
        label=phrase("Weapons"),
        hint=phrase("ATT is the chance of each weapon's best attack. Damage goes from A, the least, to Q."),
        topic="weapons",
    )


def _protection(sheet: Sheet, rules: Rules) -> Iterable[Field]:
    parry = ((totals.extra_parry(sheet, sheet.shield, rules),),) if sheet.shield else ()
    yield Gear("shield", phrase("Shield"), sheet.shield, Shield, totals=parry, topic="shields")
    cover = Figure(phrase("Protection"), total(damage.protection(sheet, "torso", rules)))
    yield Gear(
        "armour",
        names.ARMOUR,
        sheet.armour,
        Armour,
        totals=((cover,),) if sheet.armour else (),
        topic="armour",
    )
    yield Gear("helmet", phrase("Helmet"), sheet.helmet, Helmet, topic="armour")


def _god_weapon(sheet: Sheet) -> Iterable[Field]:
    god, place = sheet.god_weapon, sheet.god_place
    held = {weapon.name: weapon.label for weapon in sheet.weapons}
    chosen = "" if place is None else sheet.weapons[place].name
    hint = phrase("The weapon in which a god lives. Its powers work only with it.")
    options = options_of({"": NOTHING, **held})
    yield Choice("god_weapon.weapon", phrase("Weapon"), chosen, options, hint=hint, topic="powers")
    if place is None:
        return
    powers = tuple(Option(key, label, hint=names.POWER_HINTS[key]) for key, label in names.POWERS.items())
    yield form_field(sheet, "god_weapon.name")
    yield Choices("god_weapon.powers", phrase("Powers"), god.powers, powers, topic="powers")
    letters = (_NONE, *names.LETTER_OPTIONS)
    yield Choice("god_weapon.shot", SHOOTING_POWER, god.shot, letters, hint=damage.LETTER, topic="shots")
    yield Text("god_weapon.other_powers", phrase("Other powers"), god.other_powers, multiline=True)


def _mount(sheet: Sheet, rules: Rules) -> Iterable[Field]:
    mount = sheet.mount
    animals = (
        Option(
            animal,
            label,
            cannot_ride(sheet.people, animal) if not can_ride(sheet.people, animal, rules) else "",
        )
        for animal, label in names.ANIMALS.items()
    )
    yield Choice("mount.animal", phrase("Animal"), mount.animal, (_NONE, *animals), topic="riding")
    if mount.animal:
        yield from form_fields(sheet, "mount")


def _prestige(sheet: Sheet) -> Iterable[Field]:
    with_scars = Figure(names.PRESTIGE, skills.prestige(sheet)) if sheet.scars else ""
    yield form_field(sheet, "prestige", note=with_scars)
    rows = tuple(
        (
            *form_fields(sheet, f"scars.{place}"),
            Figure(names.PRESTIGE, scar_prestige(sheet.people, scar.location), signed=True),
        )
        for place, scar in enumerate(sheet.scars)
    )
    blank = Scar().model_dump()
    yield Rows("scars", phrase("Scars"), rows, blank=blank, add_label=phrase("Add a scar"), topic="prestige")


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    header = (
        form_field(
            sheet, "wounds", label=phrase("Wounds"), hint=phrase("The health now lost."), topic="coma"
        ),
    )
    general = (*_skill_fields(sheet, rules, names.GENERAL_SKILLS), _other_skills(sheet, rules))
    return SheetForm(
        header,
        (
            Section(phrase("Characteristics"), tuple(_characteristics(sheet, rules))),
            Section(phrase("Combat skills"), tuple(_skill_fields(sheet, rules, names.COMBAT_SKILLS))),
            Section(phrase("Other skills"), general, 1),
            Section(phrase("Prestige and scars"), tuple(_prestige(sheet)), 1),
            Section(
                phrase("Convalescence"), form_fields(sheet, "recovery")[: 3 if sheet.recovery.days else 2], 1
            ),
            Section(phrase("Weapons"), (_weapons(sheet, rules),), 2),
            Section(phrase("Protection"), tuple(_protection(sheet, rules)), 2),
            Section(phrase("God-weapon"), tuple(_god_weapon(sheet)), 2),
            Section(phrase("Mount"), tuple(_mount(sheet, rules))),
        ),
    )
