"""After the fight: coma, convalescence and care, scars and prestige."""

from typing import Literal, NamedTuple

from desktop_app.core.base.scores import Score, Term, divide_up, total
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.systems.bloodlust.names import KINS, PLACES, ZONE_OF, Difficulty, Kin, People, Place
from desktop_app.systems.bloodlust.rules.d100 import Result
from desktop_app.systems.bloodlust.sheet import Comfort

CareId = Literal["revive", "avoid_after_effect", "hasten", "ease"]

HOURS_A_DAY = 24


class Care(NamedTuple):
    label: Phrase
    difficulty: Difficulty
    takes: Phrase
    effects: Phrase
    craft: tuple[People, Difficulty] | None = None  # whose Craft may stand in for Medicine


_DAILY = phrase("An hour a day")
_SHORTENS = phrase("Success −50%, critical −90%, fumble +50%.")
CARES: dict[CareId, Care] = {
    "revive": Care(
        phrase("Shorten the coma"), "medium", phrase("A minute"), _SHORTENS, ("batranoban", "easy")
    ),
    "avoid_after_effect": Care(
        phrase("Avoid the after-effect"),
        "very_hard",
        phrase("An hour"),
        phrase("Success: none is kept. Fumble: a new one."),
        ("sekeker", "hard"),
    ),
    "hasten": Care(phrase("Shorten the convalescence"), "hard", _DAILY, _SHORTENS),
    "ease": Care(
        phrase("Ease the convalescence"),
        "medium",
        _DAILY,
        phrase("Success: −10% and 5 health. Critical: no penalty and 10 health."),
    ),
}
TENTHS_LEFT: dict[Result, int] = {"critical": 1, "success": 5, "failure": 10, "fumble": 15}
COMFORT_GIVEN: dict[Result, Comfort] = {
    "critical": "painless",
    "success": "eased",
    "failure": "none",
    "fumble": "none",
}
SCAR_PRESTIGE = {"head": 4, "torso": 3, "abdomen": 1, "arms": 2, "legs": 1}
# How much a people makes of a scar, in halves.
_SCAR_HALVES = {"derigion": 1, "vorozion": 1, "piorad": 3, "gadhar": 3, "thunk": 4, "sekeker": 4}


def coma_hours(convalescence: int) -> int:
    return divide_up(convalescence * HOURS_A_DAY, 10)


def scar_prestige(people: Kin, place: Place) -> Score:
    usual, halves = SCAR_PRESTIGE[ZONE_OF[place]], _SCAR_HALVES.get(people, 2)
    scaled = phrase("{people}: × {times}, rounded down", people=KINS[people], times=halves / 2)
    return total(
        Term(PLACES[place], usual, topic="prestige"),
        Term(scaled, usual * halves // 2 - usual, topic="prestige"),
    )


def shared_prestige(alone: int, wounders: int) -> Score:
    shared = phrase("Divided by {wounders}, then by 2", wounders=wounders)
    return total(
        Term(phrase("If fought alone"), alone, topic="prestige"),
        Term(shared, alone // (2 * wounders) - alone, topic="prestige"),
    )
