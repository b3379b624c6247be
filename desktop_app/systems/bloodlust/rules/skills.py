"""What a sheet adds up to: its skills, health and prestige, and its penalty on an unfamiliar mount."""

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.sheets.model_fields import origin_at, term_at
from desktop_app.systems.bloodlust.gear import HAMPERED_SKILLS
from desktop_app.systems.bloodlust.house_rules import Rules, riding_origin
from desktop_app.systems.bloodlust.names import (
    ANIMALS,
    COMBAT_SKILLS,
    KINS,
    PLACES,
    SKILLS,
    STATS,
    Animal,
    Kin,
)
from desktop_app.systems.bloodlust.rules.care import scar_prestige
from desktop_app.systems.bloodlust.sheet import COMFORTS, POINTS_GAINED, OtherSkill, Sheet


def riding_penalty(people: Kin, animal: Animal, rules: Rules) -> Term | None:
    """The penalty, or None if this people can't ride this animal at all."""
    if people == "creature" or (penalty := rules.riding[people][animal]) is None:
        return None
    return Term(phrase("Unfamiliar mount"), penalty, riding_origin(rules, people, animal), "riding")


def can_ride(people: Kin, animal: Animal | None, rules: Rules) -> bool:
    return animal is not None and riding_penalty(people, animal, rules) is not None


def cannot_ride(people: Kin, animal: Animal) -> Phrase:
    return phrase("{animal}: no {people} can ride one.", animal=ANIMALS[animal], people=KINS[people])


BEARER_LORE, COMMON_LORE = 10, 5
_BASE = phrase("Base")
_CONVALESCENT = phrase("Convalescent")


def stat_steps(value: int) -> int:
    """0 from 9 to 12, then one more or less for every two points."""
    return max(0, (value - 11) // 2) - max(0, (10 - value) // 2)


def _weakness(sheet: Sheet) -> Term:
    penalty = COMFORTS[sheet.recovery.comfort].penalty if sheet.recovery.convalescent else 0
    return Term(_CONVALESCENT, penalty, topic="coma")


def _learnt(sheet: Sheet, skill: str, stat: str, points: int, rules: Rules) -> list[Term]:
    """A skill's base, points and modifier, and any weakness. A creature's skill is its points alone."""
    if sheet.people == "creature":
        return [Term(KINS["creature"], points, Origin.HOUSE, "peoples"), _weakness(sheet)]
    if skill in COMBAT_SKILLS:
        base = term_at(rules, f"people_skills.{sheet.people}.{skill}", label=KINS[sheet.people])
    elif skill == "weapon_lore":
        base = Term(_BASE, COMMON_LORE if sheet.god_place is None else BEARER_LORE, topic="skills")
    else:
        base = term_at(rules, "skill_base", label=_BASE)
    modifier = term_at(rules, "stat_step", stat_steps(getattr(sheet.stats, stat)), STATS[stat])
    return [base, Term(POINTS_GAINED, points, topic="skills"), modifier, _weakness(sheet)]


def skill_terms(sheet: Sheet, skill: str, rules: Rules) -> list[Term]:
    terms = _learnt(sheet, skill, SKILLS[skill].stat, getattr(sheet.skills, skill), rules)
    if skill in HAMPERED_SKILLS:
        worn = (item for item in (sheet.armour, sheet.helmet) if item)
        terms += [Term(item.label, getattr(item, skill), item.origins[skill], "armour") for item in worn]
    if skill == "riding" and sheet.mount.animal and not sheet.mount.familiar:
        terms += filter(None, [riding_penalty(sheet.people, sheet.mount.animal, rules)])
    return terms


def other_skill_terms(sheet: Sheet, skill: OtherSkill, rules: Rules) -> list[Term]:
    return _learnt(sheet, "", skill.stat, skill.points, rules)


def untrained_terms(sheet: Sheet, rules: Rules) -> list[Term]:
    """A skill that the sheet does not have, and whose characteristic is therefore unknown."""
    return [term_at(rules, "skill_base", label=_BASE), _weakness(sheet)]


def stat_terms(sheet: Sheet, stat: str, rules: Rules) -> list[Term]:
    return [_multiple(sheet, stat, rules, "stat_test"), _weakness(sheet)]


def _multiple(sheet: Sheet, stat: str, rules: Rules, key: str) -> Term:
    label = phrase("{stat} × {times}", stat=STATS[stat], times=getattr(rules, key))
    return term_at(rules, key, getattr(sheet.stats, stat), label)


def chance_of(rules: Rules, *terms: Term) -> Score:
    return total(*terms).at_least(rules.least_chance, origin_at(rules, "least_chance"))


def skill_chance(sheet: Sheet, skill: str, rules: Rules) -> Score:
    return total(*skill_terms(sheet, skill, rules))


def full_health(sheet: Sheet, rules: Rules) -> Score:
    return total(_multiple(sheet, "endurance", rules, "health_per_endurance"))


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
