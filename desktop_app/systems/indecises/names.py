"""The game's vocabulary. It is comic, so grades and difficulties keep their French names in any language."""

from typing import Literal

from desktop_app.core.base.text import Label, Phrase, phrase

SYSTEM = "indecises"

Difficulty = Literal["easy", "normal", "hard", "pray"]
Power = Literal["none", "choose_place", "extra_action", "extra_wound", "other"]
Place = Literal["head", "chest", "belly", "arm", "hand", "leg", "foot"]

STATS = {
    "power": phrase("Might"),
    "vitality": phrase("Vitality"),
    "deftness": phrase("Deftness"),
    "perception": phrase("Perception"),
    "mind": phrase("Mind"),
    "patter": phrase("Patter"),
}
SKILLS = {"duellist": phrase("Duellist"), "roguery": phrase("Rogue's Art")}
GRADES: tuple[Label, ...] = (
    phrase("Natural 1"),
    "T’as fait un truc là\u00a0?",
    "Si ça se trouve, ça passe",
    "Correct, mais sans plus",
    "La classe\u00a0!",
    "Juste trop parfait",
    phrase("Natural 100"),
)
DIFFICULTIES: dict[Difficulty, str] = {
    "easy": "Les doigts dans l’nez",
    "normal": "Tout en souplesse",
    "hard": "C’est coton, mais possible",
    "pray": "Pries\u00a0!",
}
POWERS: dict[Power, Phrase] = {
    "none": phrase("No power"),
    "choose_place": phrase("Hits the chosen place"),
    "extra_action": phrase("One more action for a minute"),
    "extra_wound": phrase("One more wound step"),
    "other": phrase("As the GM says"),
}
PLACES: dict[Place, Phrase] = {
    "head": phrase("Head"),
    "chest": phrase("Chest"),
    "belly": phrase("Belly"),
    "arm": phrase("Arm"),
    "hand": phrase("Hand"),
    "leg": phrase("Leg"),
    "foot": phrase("Foot"),
}
PRONE, MOVING, COMA, KNOCKED_OUT = "prone", "moving", "coma", "knocked_out"


Manner = Literal["plain", "aimed", "knock_out"]

MANNERS: dict[Manner, Phrase] = {
    "plain": phrase("Strike"),
    "aimed": phrase("Aimed shot"),
    "knock_out": phrase("Knock out"),
}


WOUND_STEPS = phrase("Wound steps")
PRONE_RULE = phrase("−10 to tests until up, and attackers get +2 to location.")
