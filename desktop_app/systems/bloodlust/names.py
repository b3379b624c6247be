"""The game's words: their ids in files, their labels, and the bounds of its figures."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from desktop_app.core.base.scores import Figure, Score, Tone
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.base.validation import Whole
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.sheets.model_fields import options_of

SYSTEM = "bloodlust"

TOP_FIGURE = 999
StatValue = Annotated[Whole, Field(ge=1, le=99)]
Amount = Annotated[Whole, Field(ge=0, le=TOP_FIGURE)]
Change = Annotated[Whole, Field(ge=-TOP_FIGURE, le=TOP_FIGURE)]

People = Literal[
    "alweg", "batranoban", "derigion", "gadhar", "hysnaton", "piorad", "sekeker", "thunk", "vorozion"
]
Kin = Literal[People, "creature"]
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
KINS: dict[Kin, Label] = {kin: kin.capitalize() for kin in get_args(Kin)} | {"creature": phrase("Creature")}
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
TWO_WEAPONS_RULE = phrase("Each hand has its own option: the main one is at −25%, and the other at −50%.")
SCARS_RULE = phrase("Scars are worn with pride: how much depends on where they are, and on the people.")
HIGH_INITIATIVE_RULE = phrase("Very high initiative: one more attack for each weapon.")


class Skill(NamedTuple):
    label: Phrase
    stat: str
    hint: Phrase


COMBAT_SKILLS = {
    "brutal": Skill(
        phrase("Brutal attack"), "strength", phrase("A slow, heavy blow: less initiative, more damage.")
    ),
    "normal": Skill(phrase("Normal attack"), "agility", phrase("A plain blow, with no drawback.")),
    "quick": Skill(
        phrase("Quick attack"),
        "speed",
        phrase("An early, light blow: more initiative, less damage, and you choose where it lands."),
    ),
    "feint": Skill(
        OPTIONS["feint"], "perception", phrase("A deceptive blow, hard to stop, and best against a brute.")
    ),
    "parry": Skill(OPTIONS["parry"], "speed", phrase("Stops a blow with a weapon or a shield.")),
    "dodge": Skill(
        OPTIONS["dodge"], "speed", phrase("Avoids a blow or a shot, and makes you harder to hit.")
    ),
    "shot": Skill(OPTIONS["shot"], "perception", phrase("Bows, slings, javelins and shooting powers.")),
}
GENERAL_SKILLS = {
    "acrobatics": Skill(phrase("Acrobatics"), "agility", phrase("Climbing, leaping and landing unhurt.")),
    "stealth": Skill(phrase("Stealth"), "agility", phrase("Moving unseen and unheard.")),
    "riding": Skill(phrase("Riding"), "agility", phrase("Handling a mount. An unfamiliar one is harder.")),
    "running": Skill(phrase("Running"), "endurance", phrase("Giving chase, or getting away.")),
    "swimming": Skill(phrase("Swimming"), "endurance", phrase("Staying afloat and crossing water.")),
    "craft": Skill(
        phrase("Craft"),
        "perception",
        phrase("The trades of your people. A Batranoban's revives, and a Sekeker's prevents after-effects."),
    ),
    "spotting": Skill(phrase("Spotting"), "perception", phrase("Noticing an ambush, a track or a detail.")),
    "medicine": Skill(phrase("Medicine"), "will", phrase("Tending someone in a coma or a convalescence.")),
    "weapon_lore": Skill(
        phrase("Weapon lore"), "will", phrase("Reading a god-weapon's powers from its appearance.")
    ),
}
SKILLS = COMBAT_SKILLS | GENERAL_SKILLS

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
CHARGE = phrase("Charge")
SHIELD_PARRY = phrase("Shield's parry")
SHOOTING_POWER = phrase("Shooting power")
OPTION_TABLE = phrase("Option against option")
MINE_THEIRS = phrase("Mine \\ theirs")
UNITS = phrase("Units")
NOTHING = "—"
UNIT_DIGITS = tuple("1234567890")


LETTER_OPTIONS = options_of({letter: letter for letter in LETTERS})
MELEE_OPTIONS = options_of({option: OPTIONS[option] for option in MELEE})


def signed_percent(amount: int) -> Phrase:
    return as_percent(signed(amount))


def chance_figure(label: Label, score: Score, tone: Tone = Tone.PLAIN) -> Figure:
    return Figure(label, score, tone, text=as_percent(score.value))
