"""The sheet, as the editor lays it out."""

from collections.abc import Iterable

from desktop_app.core.blocks import Cell
from desktop_app.core.fields import (
    Choice,
    Choices,
    Field,
    Gear,
    Option,
    Rows,
    Section,
    SheetForm,
    Text,
    Toggle,
)
from desktop_app.core.model_fields import number_field, options_of
from desktop_app.core.scores import Figure, total
from desktop_app.core.text import phrase
from desktop_app.systems.bloodlust import damage, names, skills, totals
from desktop_app.systems.bloodlust.care import COMFORTS, scar_prestige
from desktop_app.systems.bloodlust.fight.stance import SHOOTING_POWER
from desktop_app.systems.bloodlust.gear import Armour, Helmet, Shield, Weapon, is_missile
from desktop_app.systems.bloodlust.names import NOTHING, STATS, chance_figure
from desktop_app.systems.bloodlust.riding import cannot_ride
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import OtherSkill, Scar, Sheet
from desktop_app.systems.bloodlust.skills import SKILLS

_NONE = Option(None, NOTHING)
_STAT_HINTS = {
    "strength": phrase("Brutal attacks, and the damage letter."),
    "endurance": phrase("Health, Running and Swimming."),
    "agility": phrase("Normal attacks, Acrobatics, Stealth and Riding."),
    "speed": phrase("Initiative, quick attacks, parries and dodges."),
    "perception": phrase("Feints, shots, Craft and Spotting."),
    "will": phrase("Medicine and Weapon lore."),
}


def _characteristics(sheet: Sheet, rules: Rules) -> Iterable[Field]:
    hint = phrase("Each people has its usual characteristics, and its bases in the combat skills.")
    yield Choice("people", names.PEOPLE, sheet.people, options_of(names.PEOPLES), hint=hint, topic="peoples")
    for stat, label in STATS.items():
        tested = chance_figure(label, total(*skills.stat_terms(sheet, stat, rules)))
        yield number_field(sheet, f"stats.{stat}", label, note=tested, hint=_STAT_HINTS[stat], topic="skills")


def _skill_fields(sheet: Sheet, rules: Rules, keys: Iterable[str]) -> Iterable[Field]:
    for key in keys:
        skill = SKILLS[key]
        note = chance_figure(skill.label, skills.skill_chance(sheet, key, rules))
        hint = phrase(
            "{hint} Type the points gained; {stat} adds its modifier.",
            hint=skill.hint,
            stat=STATS[skill.stat],
        )
        yield number_field(sheet, f"skills.{key}", skill.label, note=note, hint=hint, topic="skills")


def _other_skills(sheet: Sheet, rules: Rules) -> Rows:
    rows = tuple(
        (
            Text(f"other_skills.{place}.name", phrase("Skill"), skill.name),
            Choice(f"other_skills.{place}.stat", phrase("Characteristic"), skill.stat, options_of(STATS)),
            number_field(sheet, f"other_skills.{place}.points", skills.POINTS_GAINED),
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
    return Gear(
        "weapons",
        phrase("Weapons"),
        sheet.weapons,
        Weapon,
        many=True,
        headings=(names.INIT, names.ATT, names.OPTIONS["parry"], names.DAMAGE),
        totals=tuple(_weapon_totals(sheet, weapon, rules) for weapon in sheet.weapons),
        first_badge=phrase("in hand"),
        add_label=phrase("Add a weapon"),
        hint=phrase("ATT is the chance of each weapon's best attack. Hover a figure to see how it adds up."),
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
    yield Text("god_weapon.name", phrase("Its name"), god.name)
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
            cannot_ride(sheet.people, animal) if rules.riding[sheet.people][animal] is None else "",
        )
        for animal, label in names.ANIMALS.items()
    )
    yield Choice("mount.animal", phrase("Animal"), mount.animal, (_NONE, *animals), topic="riding")
    if mount.animal:
        hint = phrase("After 8 hours of travel or an hour of fighting.")
        yield Toggle("mount.familiar", phrase("Used to it"), mount.familiar, hint=hint, topic="riding")
        yield Toggle("mount.ridden", phrase("Starts fights in the saddle"), mount.ridden, topic="riding")


def _recovery(sheet: Sheet) -> Iterable[Field]:
    yield number_field(sheet, "recovery.coma_hours", phrase("Hours of coma"), topic="coma")
    hint = phrase("A convalescent is at −25% and has 1 health, unless care eases it.")
    yield number_field(sheet, "recovery.days", phrase("Days of convalescence"), hint=hint, topic="coma")
    if sheet.recovery.days:
        comforts = options_of({key: comfort.label for key, comfort in COMFORTS.items()})
        yield Choice(
            "recovery.comfort", phrase("Care", "medical"), sheet.recovery.comfort, comforts, topic="coma"
        )


def _prestige(sheet: Sheet) -> Iterable[Field]:
    with_scars = Figure(names.PRESTIGE, skills.prestige(sheet)) if sheet.scars else ""
    hint = phrase("Won in combat. Scars add to it.")
    yield number_field(sheet, "prestige", names.PRESTIGE, note=with_scars, hint=hint, topic="prestige")
    rows = tuple(
        (
            Choice(f"scars.{place}.location", names.LOCATION, scar.location, options_of(names.PLACES)),
            Text(f"scars.{place}.effect", phrase("After-effect"), scar.effect),
            Figure(names.PRESTIGE, scar_prestige(sheet.people, scar.location), signed=True),
        )
        for place, scar in enumerate(sheet.scars)
    )
    blank = Scar().model_dump()
    yield Rows("scars", phrase("Scars"), rows, blank=blank, add_label=phrase("Add a scar"), topic="prestige")


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    header = (
        number_field(sheet, "wounds", phrase("Wounds"), hint=phrase("The health now lost."), topic="coma"),
    )
    general = (*_skill_fields(sheet, rules, skills.GENERAL_SKILLS), _other_skills(sheet, rules))
    return SheetForm(
        header,
        (
            Section(phrase("Characteristics"), tuple(_characteristics(sheet, rules))),
            Section(phrase("Combat skills"), tuple(_skill_fields(sheet, rules, skills.COMBAT_SKILLS))),
            Section(phrase("Other skills"), general, 1),
            Section(phrase("Prestige and scars"), tuple(_prestige(sheet)), 1),
            Section(phrase("Convalescence"), tuple(_recovery(sheet)), 1),
            Section(phrase("Weapons"), (_weapons(sheet, rules),), 2),
            Section(phrase("Protection"), tuple(_protection(sheet, rules)), 2),
            Section(phrase("God-weapon"), tuple(_god_weapon(sheet)), 2),
            Section(phrase("Mount"), tuple(_mount(sheet, rules))),
        ),
    )
