"""The ids and names of the game's scores, skills and conditions."""

from itertools import permutations
from typing import Literal

from desktop_app.core.base.scores import Origin, Tone
from desktop_app.core.base.text import phrase
from desktop_app.core.fight.conditions import Condition

SYSTEM = "3d10"

INIT, ATT, DEF = "init", "att", "def"
DAMAGE = "damage"
SCORE_NAMES = {INIT: phrase("INIT"), ATT: phrase("ATT"), DEF: phrase("DEF", "of three scores")}
SCORES = tuple(SCORE_NAMES)
ORDERS = tuple(permutations((ATT, INIT, DEF)))
TONES = {INIT: Tone.INIT, ATT: Tone.ATT, DEF: Tone.DEF}
Defence = Literal["parry", "dodge"]
PARRY: Defence = "parry"
DODGE: Defence = "dodge"

Family = Literal["blades", "blunt", "points", "whips", "bow", "thrown"]
MELEE_FAMILIES = ("blades", "blunt", "points", "whips")
SHOOTING_FAMILIES = ("bow", "thrown")
SKILL_NAMES = {
    "blades": phrase("Blades"),
    "blunt": phrase("Blunt"),
    "points": phrase("Piercing"),
    "whips": phrase("Whips"),
    "parry": phrase("Parry"),
    "dodge": phrase("Dodge"),
    "bow": phrase("Bow"),
    "thrown": phrase("Thrown"),
}
SKILL_HINTS = {
    "blades": phrase("Adds to ATT with daggers, axes and swords."),
    "blunt": phrase("Adds to ATT with clubs, maces and bare hands."),
    "points": phrase("Adds to ATT with spears and other piercing weapons."),
    "whips": phrase("Adds to ATT with whips."),
    "parry": phrase("Adds to DEF when parrying, with the better of weapon and shield."),
    "dodge": phrase("Adds to DEF when dodging, which heavy armour hinders."),
    "bow": phrase("Adds to PREC, the ATT of a shot, with a bow."),
    "thrown": phrase("Adds to PREC, the ATT of a shot, with a thrown weapon."),
}

BLINDED, BOUND, CLOSED_IN, DISARMED = "blinded", "bound", "closed_in", "disarmed"
MUTILATED, PRONE, STUNNED = "mutilated", "prone", "stunned"
CONDITIONS = {
    BLINDED: Condition(phrase("blinded"), phrase("−1 to −3 on all three scores, until the GM lifts it.")),
    BOUND: Condition(
        phrase("bound"), phrase("Its weapon is locked: it fights bare-handed until it is free.")
    ),
    CLOSED_IN: Condition(
        phrase("closed in"), phrase("A foe is inside its spear, whose INIT, ATT and parry drop to −2.")
    ),
    DISARMED: Condition(
        phrase("disarmed"), phrase("Fights bare-handed until it picks up or draws a weapon.")
    ),
    MUTILATED: Condition(
        phrase("mutilated"), phrase("−1 on all three scores for each mutilation."), Origin.RULING
    ),
    PRONE: Condition(phrase("prone"), phrase("−3 on all three scores until it stands up.")),
    STUNNED: Condition(phrase("stunned"), phrase("−1 on all three scores, until the end of the next pass.")),
}

# The words of an effect's `when` that only this game has.
PARRYING, DODGING, OUTNUMBERED, DARKNESS = "parrying", "dodging", "outnumbered", "darkness"
GANGING_UP = "ganging_up"
