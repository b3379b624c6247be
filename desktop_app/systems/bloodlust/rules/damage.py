"""What a blow does: where it lands, its damage by letter, and what armour takes from it."""

from collections.abc import Mapping, Sequence

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import Table
from desktop_app.core.sheets.model_fields import origin_at, term_at
from desktop_app.systems.bloodlust.gear import Arm
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import LETTERS, PLACES, STATS, ZONE_OF, Letter, Place
from desktop_app.systems.bloodlust.rules import d100
from desktop_app.systems.bloodlust.sheet import Sheet

QUICK_LEEWAY = 2


def place_at(roll: int, rules: Rules) -> Place:
    """The table runs from 00, which is how a 100 reads, to 99."""
    roll, highest = roll % d100.SIDES, rules.locations
    for place in PLACES:
        if roll <= highest[place]:
            return place
    return "left_leg"


def swapped(roll: int) -> int:
    return roll % 10 * 10 + roll // 10 % 10


def place_by_d10(first: int, second: int) -> Place:
    if first == 1:
        return "head"
    if first <= 4:
        return "right_arm" if second <= 5 else "left_arm"
    if first <= 8:
        return "torso" if second <= 6 else "abdomen"
    return "right_leg" if second <= 5 else "left_leg"


def within_leeway(first: int, second: int) -> set[Place]:
    """The places to which a quick attacker can move two d10."""

    def near(face: int) -> range:
        return range(max(1, face - QUICK_LEEWAY), min(10, face + QUICK_LEEWAY) + 1)

    return {place_by_d10(one, other) for one in near(first) for other in near(second)}


def locate(
    table: Table, fighter: str, purpose: str, roll: int, wishes: Sequence[Place], rules: Rules
) -> Place:
    """Where a blow lands. For a quick attack, `wishes` is every place, best first."""
    if rules.location == "d10":
        if wishes:
            reachable = within_leeway(*table.faces(fighter, purpose, 10, 2))
            return next(place for place in wishes if place in reachable)
        first = table.face(fighter, purpose, 10)
        return place_by_d10(first, 1 if first == 1 else table.face(fighter, purpose, 10, 1))
    if wishes:
        return wishes[0]
    if rules.location == "d100":
        return place_at(table.face(fighter, purpose, d100.SIDES), rules)
    return place_at(swapped(roll), rules)


def chances(
    rules: Rules, covers: Mapping[Place, int], wishes: Sequence[Place], roll: int
) -> dict[Place, float]:
    """The chance of each place. One place stands for all that are as well protected."""
    if not rules.located_armour:
        return {"torso": 1.0}
    like = {cover: place for place, cover in covers.items()}
    return distribution(lambda table: like[covers[locate(table, "", "", roll, wishes, rules)]])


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
