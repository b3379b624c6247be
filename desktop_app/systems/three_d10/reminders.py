"""The rules that one hero needs at the table, short enough for its sheet."""

from collections.abc import Iterator

from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.systems.three_d10.fight.brawl import MAIMING
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import MELEE_FAMILIES, SHOOTING_FAMILIES
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.specials import SPECIALS

_ORDER = phrase(
    "The highest INIT acts first; at 0 or less you lose your special. Each melee attacker beyond the first "
    "takes 1 from your DEF, which is never below 0."
)
_SPEAR = phrase(
    "A foe whose reach is 2 or more shorter has −5 ATT. Instead, one with a shorter weapon and a higher INIT "
    "closes in: use the spear's second line, for ATT and DEF at once and for INIT in the next pass."
)


def lives_by_melee(sheet: Sheet) -> bool:
    """Whether no bow and no talent outdoes its best melee skill."""
    melee, shots = (
        max(getattr(sheet.skills, family) for family in group)
        for group in (MELEE_FAMILIES, SHOOTING_FAMILIES)
    )
    in_hand_shoots = bool(sheet.weapons) and sheet.weapons[0].shoots
    return not in_hand_shoots and melee >= max((shots, *(skill.rank for skill in sheet.other_skills)))


def reminders(sheet: Sheet | None, rules: Rules) -> Iterator[Paragraph]:
    """With no sheet, those that any hero needs."""
    for title, text in _reminders(sheet, rules):
        yield Paragraph(text, title, aside=True)


def _reminders(sheet: Sheet | None, rules: Rules) -> Iterator[tuple[Label, Label]]:
    weapons = sheet.weapons if sheet else ()
    yield phrase("In a fight"), _ORDER
    if any(weapon.shoots for weapon in weapons):
        shooting = phrase("Shoot with ATT, from any distance. Attacked in melee, you lose {penalty} ATT.")
        yield phrase("Your shots"), shooting.fill(penalty=rules.pressed_shooter_penalty)
    yield phrase("Against shots"), _against_shots(sheet)
    if any(map(rules.is_spear, weapons)):
        yield phrase("Your spear"), _SPEAR
    if sheet and rules.specials and not lives_by_melee(sheet):
        plain = tuple(one.label for key, one in SPECIALS.items() if one.move and key not in MAIMING)
        tried = phrase("Untrained, try one in melee at −2 ATT. It takes a margin of 5: {moves}.", moves=plain)
        yield phrase("Special moves"), tried
    tests = phrase(
        "Order Secure, Feat and Speed, roll as in a fight, and add the skill to each die. You succeed if "
        "Secure reaches the difficulty, usually {difficulty}. The others are poor {band} below it, and "
        "remarkable {band} above.",
        difficulty=rules.test_difficulty,
        band=rules.test_band,
    )
    yield phrase("Tests"), tests
    yield phrase("Wounds"), _wounds(sheet, rules)


def _against_shots(sheet: Sheet | None) -> Label:
    if not sheet:
        return phrase("Dodge, or parry with a shield's figure against shots.")
    if not sheet.shield:
        return phrase("With no shield, use your Dodge.")
    total = signed(sheet.skills.parry + sheet.shield.parry_shots)
    return phrase("Dodge, or parry at {total} with your shield.", total=total)


def _wounds(sheet: Sheet | None, rules: Rules) -> Label:
    if sheet:
        level = rules.wound_level(sheet.stats.health)
        text = phrase(
            "With every box ticked you are out. A wound level is {level} health, and a day's rest heals "
            "{healed}.",
            level=level,
            healed=level * rules.levels_healed,
        )
    else:
        text = phrase(
            "At 0 health you are out. A wound level is Health / {levels}, rounded up, and a day's rest heals "
            "%n level(s).",
            "",
            rules.levels_healed,
            levels=rules.wound_levels,
        )
    if not rules.levels_per_penalty:
        return text
    return phrase("{first} {second}", first=text, second=wound_penalty_rule(rules))


def wound_penalty_rule(rules: Rules) -> Label:
    return phrase("All three scores lose 1 for every %n level(s) lost.", "", rules.levels_per_penalty)
