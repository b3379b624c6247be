"""Damage by letter, and what armour takes from it."""

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets.model_fields import origin_at, term_at
from desktop_app.systems.bloodlust.gear import Arm
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import LETTERS, STATS, ZONE_OF, Letter, Place
from desktop_app.systems.bloodlust.sheet import Sheet

LETTER = phrase("Damage letter")
_STRENGTH_BOUNDS = ("weak_up_to", "strong_from", "mighty_from")


def letter_term(label: Label, letter: Letter, origin: Origin = Origin.SOURCE) -> Term:
    """A letter counts as its place in the alphabet."""
    return Term(label, LETTERS.index(letter) + 1, origin, "damage")


def arm_letter(arm: Arm) -> Term:
    label = phrase("{name} ({detail})", name=arm.label, detail=arm.damage)
    return letter_term(label, arm.damage, arm.origins["damage"])


def usual_shifts(option: str, strength: int, rules: Rules) -> list[Term]:
    terms = []
    if option in ("brutal", "quick"):
        terms.append(term_at(rules, f"{option}_letters"))
    if option != "shot" or rules.strength_in_shots:
        letters = (strength >= rules.strong_from) + (strength >= rules.mighty_from)
        edited = any(origin_at(rules, key) is Origin.GM for key in _STRENGTH_BOUNDS)
        origin = Origin.GM if edited else Origin.SECONDARY
        terms.append(Term(STATS["strength"], letters - (strength <= rules.weak_up_to), origin, "damage"))
    return terms


def letter_rank(rules: Rules, *terms: Term, critical: bool = False) -> Score:
    rank = total(*terms, term_at(rules, "critical_letters", critical))
    return rank.at_least(1, Origin.SECONDARY).at_most(len(LETTERS), Origin.SECONDARY)


def letter_of(rank: Score) -> Letter:
    return LETTERS[rank.value - 1]


def letter_figure(rank: Score) -> Figure:
    return Figure(LETTER, rank, text=letter_of(rank))


def units(roll: int) -> int:
    return roll % 10 or 10


def rolled_damage(letter: Letter, roll: int, rules: Rules) -> Term:
    label = phrase("Letter {letter}, units {units}:", letter=letter, units=units(roll))
    return Term(label, rules.damage[letter][units(roll) - 1], origin_at(rules, f"damage.{letter}"), "damage")


def protection(sheet: Sheet, place: Place, rules: Rules) -> Term:
    """What covers this place. On the head, armour and helmet do not add up: the better one counts."""
    cover = Term("", 0)
    if armour := sheet.armour:
        key = ZONE_OF[place]
        if not rules.located_armour or getattr(armour, key) is None:
            key = "protection"
        cover = Term(armour.label, getattr(armour, key), armour.origins[key], "armour")
    helmet = sheet.helmet
    if rules.located_armour and place == "head" and helmet and helmet.protection > cover.amount:
        return Term(helmet.label, helmet.protection, helmet.origins["protection"], "armour")
    return cover
