"""The sheet as the editor lays it out."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure, Origin, Tone, total
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.forms.blocks import Grid, Paragraph
from desktop_app.core.forms.fields import Entry, Field, Gear, Rows, Section, SheetForm, weapons_field
from desktop_app.core.sheets.model_fields import form_field, form_fields, term_at
from desktop_app.systems.three_d10.gear import Armour, Shield, Weapon, absorbed
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import SKILL_HINTS, SKILL_NAMES
from desktop_app.systems.three_d10.own_specials import OwnSpecial
from desktop_app.systems.three_d10.sheet import Sheet, cap, linked_skill, needs
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS, TOP_SPECIAL, Special, move_hint
from desktop_app.systems.three_d10.totals import totals_with

_SPECIAL_GROUPS = {
    ATTACK: phrase("Attack: up to {cap} (half of {skill} {level})"),
    "points": phrase("Spear: up to {cap} (half of {skill} {level})"),
    "parry": phrase("Parry: up to {cap} (half of {skill} {level})"),
    "dodge": phrase("Dodge: up to {cap} (half of {skill} {level})"),
}
_WEAPON_HEADINGS = (phrase("INIT"), phrase("ATT"), phrase("Parry"), phrase("Damage"), phrase("Reach"))


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    skills = tuple(
        form_field(sheet, f"skills.{key}", label=label, hint=SKILL_HINTS[key], topic=key)
        for key, label in SKILL_NAMES.items()
    )
    other_column = 0 if rules.specials else 1
    sections = (
        Section(phrase("Simple skills"), skills),
        Section(phrase("Other skills"), (_other_skills(sheet),), other_column),
        *([Section(phrase("Special skills"), tuple(_specials(sheet, rules)), 1)] if rules.specials else []),
        Section(phrase("Weapons"), tuple(_weapons(sheet, rules)), 2),
        Section(phrase("Protection"), tuple(_protection(sheet)), 2),
    )
    return SheetForm(form_fields(sheet, "stats"), sections)


def _other_skills(sheet: Sheet) -> Rows:
    rows = tuple(form_fields(sheet, f"other_skills.{index}") for index in range(len(sheet.other_skills)))
    return Rows(
        "other_skills",
        phrase("Other skills"),
        rows,
        blank={"name": str(phrase("New skill")), "rank": 1},
        add_label=phrase("Add a skill"),
        hint=phrase("For tests outside combat."),
        origin=Origin.HOUSE,
        topic="tests",
    )


def _specials(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    skills = dict(sheet.skills)
    for link, heading in _SPECIAL_GROUPS.items():
        if link == "points" and not rules.spears:
            continue
        skill = linked_skill(skills, link)
        caption = heading.fill(cap=skills[skill] // 2, skill=SKILL_NAMES[skill], level=skills[skill])
        yield Paragraph(caption, aside=True)
        for key, special in SPECIALS.items():
            if special.link == link:
                hint = move_hint(special, sheet.rank(key), bonus_adds_to_att=rules.move_bonus_to_att)
                yield _rank(sheet, f"specials.{key}", special, hint=hint, topic=key)
    if sheet.own_specials:
        yield Paragraph(phrase("Of its own: up to half the linked skill"), aside=True)
    for index, own in enumerate(sheet.own_specials):
        yield _rank(
            sheet,
            f"own_specials.{index}.rank",
            own.special,
            hint=own.sentence(),
            topic="own_specials",
            origin=Origin.GM,
        )
    yield Gear(
        "own_specials",
        phrase("Specials of its own"),
        sheet.own_specials,
        OwnSpecial,
        many=True,
        add_label=phrase("Invent a special skill…"),
        topic="own_specials",
    )


def _rank(sheet: Sheet, path: str, special: Special, **changes: object) -> Field:
    top = cap(dict(sheet.skills), special.link)
    reason = phrase("{need}.", need=needs(special.link, top + 1)) if top < TOP_SPECIAL else ""
    return form_field(sheet, path, label=special.label, cap=top, cap_reason=reason, **changes)


def _weapons(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    totals = []
    for position, weapon in enumerate(sheet.weapons):
        init, att, parry, _, damage = totals_with(sheet, rules, position)
        totals.append((init, att, parry, damage, weapon.reach))
    hint = phrase(
        "Damage is added to each hit. Reach lets a spear hold off shorter weapons, but hinders in a narrow "
        "place."
    )
    yield weapons_field(
        sheet.weapons, Weapon, _WEAPON_HEADINGS, totals, label=phrase("Weapons"), hint=hint, topic="weapons"
    )
    two_handed = tuple(weapon.label for weapon in sheet.weapons if "two_handed" in weapon.traits)
    if sheet.shield and two_handed:
        note = phrase(
            "Totals with skills and shield. Both hands, so no shield: {weapons}.", weapons=two_handed
        )
        yield Paragraph(note, aside=True)
    elif sheet.weapons:
        yield Paragraph(phrase("Totals with skills and shield."), aside=True)


def _item_figure(item: Shield | Armour, key: str, label: Label) -> Figure:
    return Figure(label, total(term_at(item, key, label=item.label)), Tone.DEF, signed=True)


def _protection(sheet: Sheet) -> Iterator[Entry]:
    shield, armour = sheet.shield, sheet.armour
    parry, shots, dodge = phrase("Parry"), phrase("Shots"), phrase("Dodge")
    yield Gear(
        "shield",
        phrase("Shield"),
        shield,
        Shield,
        headings=(parry, shots),
        totals=((_item_figure(shield, "parry", parry), _item_figure(shield, "parry_shots", shots)),)
        if shield
        else (),
        add_label=phrase("Choose a shield"),
        topic="defence",
    )
    yield Gear(
        "armour",
        phrase("Armour"),
        armour,
        Armour,
        headings=(phrase("Protection"), dodge),
        totals=((armour.protection, _item_figure(armour, "dodge", dodge)),) if armour else (),
        add_label=phrase("Choose an armour"),
        topic="armour",
    )
    if armour:
        yield damage_taken(armour, range(2, 21, 2))


def damage_taken(armour: Armour, damages: range) -> Grid:
    taken = (damage - absorbed(damage, armour.protection) for damage in damages)
    return Grid((phrase("Damage"), *map(str, damages)), ((phrase("Taken"), *taken),))


def warnings(sheet: Sheet, rules: Rules) -> Iterator[Phrase]:
    for weapon in sheet.weapons:
        if (missing := weapon.min_strength - sheet.stats.strength) > 0:
            yield phrase(
                "{weapon} needs Strength {strength}: ATT loses {penalty}.",
                weapon=weapon.label,
                strength=weapon.min_strength,
                penalty=missing * rules.weakness_penalty,
            )
