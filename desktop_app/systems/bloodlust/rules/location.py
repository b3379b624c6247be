"""Where a blow lands, by each of the three methods."""

from collections.abc import Mapping, Sequence

from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import Table
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import PLACES, Place
from desktop_app.systems.bloodlust.rules import d100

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
