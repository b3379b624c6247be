"""What a sheet adds up to: its skills, its health and its prestige."""

from typing import NamedTuple, cast

from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import Phrase, phrase
from desktop_app.systems.bloodlust.care import COMFORTS, scar_prestige
from desktop_app.systems.bloodlust.gear import HAMPERED_SKILLS
from desktop_app.systems.bloodlust.names import OPTIONS, PEOPLES, PLACES, STATS, CombatSkill
from desktop_app.systems.bloodlust.riding import riding_penalty
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import OtherSkill, Sheet


class Skill(NamedTuple):
    label: Phrase
    stat: str
    hint: Phrase


COMBAT_SKILLS = {
    "brutal": Skill(
        phrase("Brutal attack"), "strength", phrase("A slow, heavy blow: less initiative, more damage.")
    ),
    "normal": Skill(phrase("Normal attack"), "agility", phrase("A plain blow, with no drawback.")),
    "quick": Skill(
        phrase("Quick attack"),
        "speed",
        phrase("An early, light blow: more initiative, less damage, and you choose where it lands."),
    ),
    "feint": Skill(
        OPTIONS["feint"], "perception", phrase("A deceptive blow, hard to stop, and best against a brute.")
    ),
    "parry": Skill(OPTIONS["parry"], "speed", phrase("Stops a blow with a weapon or a shield.")),
    "dodge": Skill(
        OPTIONS["dodge"], "speed", phrase("Avoids a blow or a shot, and makes you harder to hit.")
    ),
    "shot": Skill(OPTIONS["shot"], "perception", phrase("Bows, slings, javelins and shooting powers.")),
}
GENERAL_SKILLS = {
    "acrobatics": Skill(phrase("Acrobatics"), "agility", phrase("Climbing, leaping and landing unhurt.")),
    "stealth": Skill(phrase("Stealth"), "agility", phrase("Moving unseen and unheard.")),
    "riding": Skill(phrase("Riding"), "agility", phrase("Handling a mount. An unfamiliar one is harder.")),
    "running": Skill(phrase("Running"), "endurance", phrase("Giving chase, or getting away.")),
    "swimming": Skill(phrase("Swimming"), "endurance", phrase("Staying afloat and crossing water.")),
    "craft": Skill(
        phrase("Craft"),
        "perception",
        phrase("The trades of your people. A Batranoban's revives, and a Sekeker's prevents after-effects."),
    ),
    "spotting": Skill(phrase("Spotting"), "perception", phrase("Noticing an ambush, a track or a detail.")),
    "medicine": Skill(phrase("Medicine"), "will", phrase("Tending someone in a coma or a convalescence.")),
    "weapon_lore": Skill(
        phrase("Weapon lore"), "will", phrase("Reading a god-weapon's powers from its appearance.")
    ),
}
SKILLS = COMBAT_SKILLS | GENERAL_SKILLS

BEARER_LORE, COMMON_LORE = 10, 5
POINTS_GAINED = phrase("Points gained")
_BASE = phrase("Base")
_CONVALESCENT = phrase("Convalescent")


def stat_steps(value: int) -> int:
    """0 from 9 to 12, then one more or less for every two points."""
    return max(0, (value - 11) // 2) - max(0, (10 - value) // 2)


def stat_modifier(sheet: Sheet, stat: str, rules: Rules) -> Term:
    steps = stat_steps(getattr(sheet.stats, stat))
    return Term(STATS[stat], steps * rules.stat_step, rules.origin("stat_step"), "skills")


def _weakness(sheet: Sheet) -> Term:
    penalty = COMFORTS[sheet.recovery.comfort].penalty if sheet.recovery.convalescent else 0
    return Term(_CONVALESCENT, penalty, topic="coma")


def _base(sheet: Sheet, skill: str, rules: Rules) -> Term:
    if skill in COMBAT_SKILLS:
        base = rules.people_skills[sheet.people][cast(CombatSkill, skill)]
        return Term(
            PEOPLES[sheet.people], base, rules.origin("people_skills", sheet.people, skill), "peoples"
        )
    if skill == "weapon_lore":
        return Term(_BASE, COMMON_LORE if sheet.god_place is None else BEARER_LORE, topic="skills")
    return Term(_BASE, rules.skill_base, rules.origin("skill_base", usual=Origin.HOUSE), "skills")


def skill_terms(sheet: Sheet, skill: str, rules: Rules) -> list[Term]:
    terms = [
        _base(sheet, skill, rules),
        Term(POINTS_GAINED, getattr(sheet.skills, skill), topic="skills"),
        stat_modifier(sheet, SKILLS[skill].stat, rules),
        _weakness(sheet),
    ]
    if skill in HAMPERED_SKILLS:
        worn = (item for item in (sheet.armour, sheet.helmet) if item)
        terms += [Term(item.label, getattr(item, skill), item.origins[skill], "armour") for item in worn]
    if skill == "riding" and sheet.mount.animal and not sheet.mount.familiar:
        terms += filter(None, [riding_penalty(sheet.people, sheet.mount.animal, rules)])
    return terms


def other_skill_terms(sheet: Sheet, skill: OtherSkill, rules: Rules) -> list[Term]:
    return [
        _base(sheet, "", rules),
        Term(POINTS_GAINED, skill.points, topic="skills"),
        stat_modifier(sheet, skill.stat, rules),
        _weakness(sheet),
    ]


def stat_terms(sheet: Sheet, stat: str, rules: Rules) -> list[Term]:
    return [_multiple(sheet, stat, rules, "stat_test", "tests"), _weakness(sheet)]


def _multiple(sheet: Sheet, stat: str, rules: Rules, key: str, topic: str) -> Term:
    times = getattr(rules, key)
    label = phrase("{stat} × {times}", stat=STATS[stat], times=times)
    return Term(label, getattr(sheet.stats, stat) * times, rules.origin(key), topic)


def chance_of(rules: Rules, *terms: Term) -> Score:
    return total(*terms).at_least(rules.least_chance, rules.origin("least_chance"))


def skill_chance(sheet: Sheet, skill: str, rules: Rules) -> Score:
    return total(*skill_terms(sheet, skill, rules))


def full_health(sheet: Sheet, rules: Rules) -> Score:
    return total(_multiple(sheet, "endurance", rules, "health_per_endurance", "skills"))


def health(sheet: Sheet, rules: Rules) -> Score:
    score = full_health(sheet, rules)
    if sheet.recovery.convalescent:
        left = min(score.value, COMFORTS[sheet.recovery.comfort].health)
        return score.plus(Term(_CONVALESCENT, left - score.value, topic="coma"))
    return score


def prestige(sheet: Sheet) -> Score:
    scars = (
        Term(
            phrase("Scar: {place}", place=PLACES[scar.location]),
            scar_prestige(sheet.people, scar.location).value,
            topic="prestige",
        )
        for scar in sheet.scars
    )
    return total(Term(phrase("Won in combat"), sheet.prestige, topic="prestige"), *scars)
