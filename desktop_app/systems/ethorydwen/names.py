"""The game's vocabulary."""

from typing import Literal

from desktop_app.core.base.text import Phrase, phrase

SYSTEM = "ethorydwen"

OwnTrait = Literal[
    "strength",
    "constitution",
    "agility",
    "perception",
    "mind",
    "charisma",
    "athletics",
    "melee",
    "shooting",
    "dodge",
]
Difficulty = Literal["very_easy", "easy", "normal", "hard", "very_hard", "near_impossible", "impossible"]
Result = Literal["critical", "intermediate", "success", "failure", "fumble"]
Winner = Literal["first", "second", "tie"]
Verdict = Literal["first", "second", "tie", "margin"]

STATS = {
    "strength": phrase("Strength"),
    "constitution": phrase("Constitution"),
    "agility": phrase("Agility"),
    "perception": phrase("Perception"),
    "mind": phrase("Mind"),
    "charisma": phrase("Charisma"),
}
SKILLS = {
    "athletics": phrase("Athletics"),
    "melee": phrase("Melee"),
    "shooting": phrase("Shooting"),
    "dodge": phrase("Dodge"),
}
RANKS = {
    "none": phrase("Untrained"),
    "novice": phrase("Novice"),
    "initiate": phrase("Initiate"),
    "master": phrase("Master"),
    "expert": phrase("Expert"),
    "legend": phrase("Legend"),
}
DIFFICULTIES: dict[Difficulty, Phrase] = {
    "very_easy": phrase("Very easy"),
    "easy": phrase("Easy"),
    "normal": phrase("Normal"),
    "hard": phrase("Hard"),
    "very_hard": phrase("Very hard"),
    "near_impossible": phrase("Nearly impossible"),
    "impossible": phrase("Impossible"),
}
RESULTS: dict[Result, Phrase] = {
    "critical": phrase("Critical"),
    "intermediate": phrase("Intermediate"),
    "success": phrase("Success"),
    "failure": phrase("Failure"),
    "fumble": phrase("Fumble"),
}
VERDICTS: dict[Verdict, Phrase] = {
    "first": phrase("First"),
    "second": phrase("Second"),
    "tie": phrase("Tie"),
    "margin": phrase("Margin"),
}
