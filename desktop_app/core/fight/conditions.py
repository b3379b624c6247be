"""The conditions that every game has. A game adds its own."""

from typing import NamedTuple

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase

OUT = "out"
DEAD = "dead"
FLED = "fled"
SURRENDERED = "surrendered"
REMOVED = "removed"
HIDDEN = "hidden"
ARRIVING = "arriving"
SURPRISED = "surprised"
DISTANT = "distant"

FALLEN = frozenset({OUT, DEAD})
GONE = FALLEN | {FLED, SURRENDERED, REMOVED}
UNSEEN = frozenset({HIDDEN, ARRIVING})  # by the players
ABSENT = GONE | UNSEEN


class Condition(NamedTuple):
    label: Label
    hint: Label
    origin: Origin = Origin.SOURCE
    by_hand: bool = True  # the GM can give and lift it


SHARED_CONDITIONS = {
    OUT: Condition(phrase("out"), phrase("No longer able to fight.")),
    DEAD: Condition(phrase("dead"), phrase("Killed.")),
    FLED: Condition(phrase("fled"), phrase("Has run from the fight."), Origin.HOUSE),
    SURRENDERED: Condition(phrase("surrendered"), phrase("Has given up the fight."), Origin.HOUSE),
    REMOVED: Condition(phrase("removed"), phrase("Taken out of the fight by the GM."), Origin.GM, False),
    HIDDEN: Condition(
        phrase("hidden"), phrase("Takes no part and can't be targeted until revealed."), Origin.HOUSE
    ),
    ARRIVING: Condition(
        phrase("arriving"), phrase("Joins the fight at the next declarations."), Origin.HOUSE, False
    ),
    SURPRISED: Condition(
        phrase("surprised"), phrase("Caught off guard, until the next declarations."), Origin.HOUSE
    ),
    DISTANT: Condition(
        phrase("at a distance"), phrase("Out of the melee: only shots come or go."), Origin.HOUSE
    ),
}
