"""The sheet as the editor lays it out."""

from collections.abc import Iterator

from desktop_app.core import limits
from desktop_app.core.blocks import Grid, Paragraph
from desktop_app.core.fields import (
    Entry,
    Gear,
    Number,
    Rank,
    Rows,
    Section,
    SheetForm,
    Text,
)
from desktop_app.core.scores import Figure, Origin, Term, Tone, total
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.systems.three_d10.gear import (
    Armour,
    Shield,
    Weapon,
    absorbed,
)
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import (
    SKILL_NAMES,
    STAT_NAMES,
    TOP_SKILL,
    TOP_SPECIAL,
    Sheet,
    cap,
    linked_skill,
    needs,
)
from desktop_app.systems.three_d10.specials import ATTACK, SPECIALS
from desktop_app.systems.three_d10.totals import totals_with

SKILL_HINTS = {
    "blades": phrase("Adds to ATT with daggers, axes and swords."),
    "blunt": phrase("Adds to ATT with clubs, maces and bare hands."),
    "points": phrase("Adds to ATT with spears and other points."),
    "whips": phrase("Adds to ATT with whips."),
    "parry": phrase("Adds to DEF when parrying, with the better of weapon and shield."),
    "dodge": phrase("Adds to DEF when dodging, which heavy armour hinders."),
    "bow": phrase("Adds to PREC, the ATT of a shot, with a bow."),
    "thrown": phrase("Adds to PREC, the ATT of a shot, with a thrown weapon."),
}
_STAT_HINTS = {
    "strength": phrase("Heavy weapons need it, and it breaks a bind."),
    "wisdom": phrase("Helps to ignore a mutilation."),
    "health": phrase("At 0 a fighter is out."),
}
_SPECIAL_GROUPS = {
    ATTACK: phrase("Attack: up to {cap} (half of {skill} {level})"),
    "points": phrase("Spear: up to {cap} (half of {skill} {level})"),
    "parry": phrase("Parry: up to {cap} (half of {skill} {level})"),
    "dodge": phrase("Dodge: up to {cap} (half of {skill} {level})"),
}
WEAPON_HEADINGS = (phrase("INIT"), phrase("ATT"), phrase("Parry"), phrase("Damage"), phrase("Reach"))


def sheet_form(sheet: Sheet, rules: Rules) -> SheetForm:
    header = tuple(
        Number(
            f"stats.{key}",
            label,
            getattr(sheet.stats, key),
            1,
            limits.FIGURE if key == "health" else 10,
            hint=_STAT_HINTS[key],
            topic="character",
        )
        for key, label in STAT_NAMES.items()
    )
    skills = tuple(
        Rank(f"skills.{key}", SKILL_NAMES[key], level, TOP_SKILL, hint=SKILL_HINTS[key], topic=key)
        for key, level in sheet.skills
    )
    other_column = 0 if rules.specials else 1
    sections = (
        Section(phrase("Simple skills"), skills),
        Section(phrase("Other skills"), (_other_skills(sheet),), other_column),
        *([Section(phrase("Special skills"), tuple(_specials(sheet, rules)), 1)] if rules.specials else []),
        Section(phrase("Weapons"), tuple(_weapons(sheet, rules)), 2),
        Section(phrase("Protection"), tuple(_protection(sheet)), 2),
    )
    return SheetForm(header, sections)


def _other_skills(sheet: Sheet) -> Rows:
    rows = tuple(
        (
            Text(f"other_skills.{index}.name", phrase("Skill"), skill.name),
            Rank(f"other_skills.{index}.rank", phrase("Rank"), skill.rank, TOP_SKILL),
        )
        for index, skill in enumerate(sheet.other_skills)
    )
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
                top, hint = cap(skills, key), special.hint
                if special.move:
                    hint = phrase(
                        "Anyone may try it. On a margin of {margin}: {effect}",
                        margin=special.move.threshold,
                        effect=hint,
                    )
                reason = phrase("{need}.", need=needs(key, top + 1)) if top < TOP_SPECIAL else ""
                rank = getattr(sheet.specials, key)
                yield Rank(
                    f"specials.{key}", special.label, rank, TOP_SPECIAL, top, reason, hint=hint, topic=key
                )


def _weapons(sheet: Sheet, rules: Rules) -> Iterator[Entry]:
    totals = []
    for position, weapon in enumerate(sheet.weapons):
        init, att, parry, _, damage = totals_with(sheet, rules, position)
        totals.append((init, att, parry, damage, weapon.reach))
    yield Gear(
        "weapons",
        phrase("Weapons"),
        sheet.weapons,
        Weapon,
        many=True,
        headings=WEAPON_HEADINGS,
        totals=tuple(totals),
        first_badge=phrase("in hand"),
        add_label=phrase("Add a weapon"),
        topic="weapons",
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
    term = Term(item.label, getattr(item, key), item.origins[key], "armour" if key == "dodge" else "defence")
    return Figure(label, total(term), Tone.DEF, signed=True)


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
