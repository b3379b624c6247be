"""The game's words: their ids in files, and their labels."""

from typing import Literal, get_args

from desktop_app.core.dice import as_percent
from desktop_app.core.model_fields import options_of
from desktop_app.core.scores import Figure, Score, Tone
from desktop_app.core.text import Label, Phrase, phrase, signed

SYSTEM = "bloodlust"

People = Literal[
    "alweg", "batranoban", "derigion", "gadhar", "hysnaton", "piorad", "sekeker", "thunk", "vorozion"
]
Stat = Literal["strength", "endurance", "agility", "speed", "perception", "will"]
Attack = Literal["brutal", "normal", "quick", "feint"]
Defence = Literal["parry", "dodge"]
Melee = Literal[Attack, Defence]
CombatSkill = Literal[Melee, "shot"]
Letter = Literal["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q"]
Place = Literal["head", "torso", "right_arm", "left_arm", "abdomen", "right_leg", "left_leg"]
Difficulty = Literal["very_easy", "easy", "medium", "hard", "very_hard"]
Range = Literal["short", "medium", "long", "extreme"]
Animal = Literal["pony", "horse", "chagar", "mule", "camel"]
Power = Literal["offensive_combination", "multiple_quick_attack"]

ATTACKS: tuple[Attack, ...] = get_args(Attack)
DEFENCES: tuple[Defence, ...] = get_args(Defence)
MELEE: tuple[Melee, ...] = get_args(Melee)
LETTERS: tuple[Letter, ...] = get_args(Letter)

PEOPLES: dict[People, str] = {people: people.capitalize() for people in get_args(People)}
STATS: dict[str, Phrase] = {
    "strength": phrase("Strength"),
    "endurance": phrase("Endurance"),
    "agility": phrase("Agility"),
    "speed": phrase("Speed", "characteristic"),
    "perception": phrase("Perception"),
    "will": phrase("Will"),
}
OPTIONS: dict[str, Phrase] = {
    "brutal": phrase("Brutal", "attack"),
    "normal": phrase("Normal", "attack"),
    "quick": phrase("Quick", "attack"),
    "feint": phrase("Feint"),
    "parry": phrase("Parry"),
    "dodge": phrase("Dodge"),
    "shot": phrase("Shot"),
}
PLACES: dict[Place, Phrase] = {
    "head": phrase("Head"),
    "torso": phrase("Torso"),
    "right_arm": phrase("Right arm"),
    "left_arm": phrase("Left arm"),
    "abdomen": phrase("Abdomen"),
    "right_leg": phrase("Right leg"),
    "left_leg": phrase("Left leg"),
}
# Located armour has one value for both arms, and one for both legs.
ZONES = {
    "head": PLACES["head"],
    "torso": PLACES["torso"],
    "abdomen": PLACES["abdomen"],
    "arms": phrase("Arms", "limbs"),
    "legs": phrase("Legs"),
}
ZONE_OF: dict[Place, str] = {
    "head": "head",
    "torso": "torso",
    "right_arm": "arms",
    "left_arm": "arms",
    "abdomen": "abdomen",
    "right_leg": "legs",
    "left_leg": "legs",
}
DIFFICULTIES: dict[Difficulty, Phrase] = {
    "very_easy": phrase("Very easy"),
    "easy": phrase("Easy"),
    "medium": phrase("Medium", "difficulty"),
    "hard": phrase("Hard"),
    "very_hard": phrase("Very hard"),
}
RANGES: dict[Range, Phrase] = {
    "short": phrase("Short range"),
    "medium": phrase("Medium range"),
    "long": phrase("Long range"),
    "extreme": phrase("Extreme range"),
}
ANIMALS: dict[Animal, Phrase] = {
    "pony": phrase("Pony"),
    "horse": phrase("Horse"),
    "chagar": phrase("Chagar"),
    "mule": phrase("Mule"),
    "camel": phrase("Camel"),
}
POWERS: dict[Power, Phrase] = {
    "offensive_combination": phrase("Offensive combination"),
    "multiple_quick_attack": phrase("Multiple quick attack"),
}
POWER_HINTS: dict[Power, Phrase] = {
    "offensive_combination": phrase("An attack and a defence in the same turn."),
    "multiple_quick_attack": phrase("Two attacks with this weapon on a quick attack."),
}

INIT = phrase("INIT")
ATT = phrase("ATT")
DEF = phrase("DEF")
INITIATIVE = phrase("Initiative")
DAMAGE = phrase("Damage")
HEALTH = phrase("Health")
ARMOUR = phrase("Armour")
PRESTIGE = phrase("Prestige")
CHANCE = phrase("Chance", "of success")
PEOPLE = phrase("People", "nation")
LOCATION = phrase("Location", "of a hit")
NO_OPTION = phrase("No option")
NOTHING = "—"


LETTER_OPTIONS = options_of({letter: letter for letter in LETTERS})
MELEE_OPTIONS = options_of({option: OPTIONS[option] for option in MELEE})


def signed_percent(amount: int) -> Phrase:
    return as_percent(signed(amount))


def chance_figure(label: Label, score: Score, tone: Tone = Tone.PLAIN) -> Figure:
    return Figure(label, score, tone, text=as_percent(score.value))
