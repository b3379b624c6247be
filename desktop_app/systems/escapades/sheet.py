"""An Escapades character, and the figures that follow from its four capacities."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from desktop_app.core.base import limits
from desktop_app.core.base.scores import Origin, Score, Term, divide_up, total
from desktop_app.core.base.text import fold, phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Model, Several, Title, Whole
from desktop_app.core.dice.typed import D6, Percent
from desktop_app.core.effects.model import Effects
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import Shown, term_at
from desktop_app.core.tools import ToolContext
from desktop_app.systems.escapades.gear import Armour, Effect, Shield, Spell, Weapon
from desktop_app.systems.escapades.house_rules import Pool, Rules
from desktop_app.systems.escapades.names import EXTRAS, NAMES, STATS, SYSTEM

Capacity = Annotated[Whole, Field(ge=1, le=24)]
ExtraRoll = Annotated[Whole, Field(ge=3, le=8)]
Tally = Annotated[
    Count,
    Shown(
        phrase("Tally"),
        hint=phrase("Successful tests, from which the GM may raise the value."),
        topic="tallies",
    ),
]
_SET_DIRECTLY = phrase("Replaces what the capacities give. Leave it blank to derive it.")
_TRAINING = phrase("Added to the number to roll under, for this kind of attack.")
PERCENT_PER_POINT = 4

_MEANS = {
    "combat": ("strength", "dexterity", Origin.SOURCE, "derived"),
    "magic": ("will", "intelligence", Origin.SECONDARY, "derived"),
    "endurance": ("strength", "will", Origin.RULING, "extras"),
    "initiative": ("intelligence", "dexterity", Origin.RULING, "extras"),
}
# A sheet may have been written in either language.
_MAGICIANS = frozenset({"magician", "magicien", "magicienne"})


class Stats(Model):
    strength: Annotated[
        Capacity,
        Shown(
            STATS["strength"],
            hint=phrase("Muscle and stamina. Raises Combat, Defence, Health and Mana."),
            topic="capacities",
        ),
    ] = 9
    dexterity: Annotated[
        Capacity,
        Shown(
            STATS["dexterity"],
            hint=phrase(
                "Skill and speed. Raises Combat, Defence, Initiative, Health and Mana, and dodges missiles."
            ),
            topic="capacities",
        ),
    ] = 9
    will: Annotated[
        Capacity,
        Shown(
            STATS["will"], hint=phrase("Strength of mind. Raises Magic, Health and Mana."), topic="capacities"
        ),
    ] = 9
    intelligence: Annotated[
        Capacity,
        Shown(
            STATS["intelligence"],
            hint=phrase("Judgement and reasoning. Raises Magic, Initiative, Health and Mana."),
            topic="capacities",
        ),
    ] = 9

    @property
    def points(self) -> int:
        return self.strength + self.dexterity + self.will + self.intelligence


class Figures(Model):
    """Set directly, in place of what the capacities give."""

    combat: Annotated[Capacity | None, Shown(NAMES["combat"], hint=_SET_DIRECTLY)] = None
    defence: Annotated[Capacity | None, Shown(NAMES["defence"], hint=_SET_DIRECTLY, origin=Origin.SOURCE)] = (
        None
    )
    magic: Annotated[Capacity | None, Shown(NAMES["magic"], hint=_SET_DIRECTLY)] = None
    health: Annotated[
        Annotated[Whole, Field(ge=1, le=limits.FIGURE)] | None, Shown(NAMES["health"], hint=_SET_DIRECTLY)
    ] = None
    mana: Annotated[Count | None, Shown(NAMES["mana"], hint=_SET_DIRECTLY)] = None


class Modifiers(Model):
    """What training adds to the target number of each kind of attack, and to Defence."""

    melee: Annotated[Bonus, Shown(phrase("Melee"), hint=_TRAINING, topic="attack")] = 0
    missile: Annotated[Bonus, Shown(phrase("Missiles"), hint=_TRAINING, topic="attack")] = 0
    spell: Annotated[Bonus, Shown(phrase("Spells"), hint=_TRAINING, topic="attack")] = 0
    defence: Annotated[Bonus, Shown(NAMES["defence"], hint=phrase("Added to Defence."), topic="derived")] = 0


class Rolls(Model):
    endurance: Annotated[
        ExtraRoll | None, Shown(phrase("{name}: 1d6 + 2", name=EXTRAS["endurance"]), topic="extras")
    ] = None
    initiative: Annotated[
        ExtraRoll | None, Shown(phrase("{name}: 1d6 + 2", name=EXTRAS["initiative"]), topic="extras")
    ] = None


class Tallies(Model):
    strength: Tally = 0
    dexterity: Tally = 0
    will: Tally = 0
    intelligence: Tally = 0
    combat: Tally = 0
    magic: Tally = 0
    endurance: Tally = 0
    initiative: Tally = 0


class Skill(Model):
    name: Annotated[Title, Shown(phrase("Skill"), topic="tests")]
    percent: Annotated[
        Percent | None,
        Shown(
            "%",
            hint=phrase(
                "A test succeeds under this percentage. Leave it blank to fall back on a general class."
            ),
            topic="tests",
        ),
    ] = None
    general: Annotated[Line, Shown(phrase("Falls back on"), topic="tests")] = ""
    tally: Tally = 0


class Sheet(Character):
    system = SYSTEM
    passing_state = ("mana_spent",)

    people: Annotated[Line, Shown(phrase("People"), topic="peoples")] = ""
    profession: Annotated[Line, Shown(phrase("Class"), topic="peoples")] = ""
    pool: Annotated[
        Pool | None,
        Shown(
            phrase("Creation pool"),
            hint=phrase(
                "Type the pool that you rolled, and share it out: 2 to 15 in each capacity. Clear it "
                "once play begins."
            ),
            topic="creation",
        ),
    ] = None
    pool_roll: Several[D6] = ()  # the dice that gave the pool
    stats: Stats = Stats()
    figures: Annotated[Figures, Shown(phrase("Set directly"), origin=Origin.HOUSE, topic="derived")] = (
        Figures()
    )
    modifiers: Modifiers = Modifiers()
    rolls: Rolls = Rolls()
    tallies: Tallies = Tallies()
    mana_spent: Annotated[Count, Shown(phrase("Mana spent"), topic="magic")] = 0
    skills: Several[Skill] = ()
    abilities: Effects[Effect] = ()
    weapons: Several[Weapon] = ()
    armour: Armour | None = None
    shield: Shield | None = None
    spells: Several[Spell] = ()

    @property
    def is_magician(self) -> bool:
        return bool(self.spells) or fold(self.profession) in _MAGICIANS

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Every figure of `NAMES`. Endurance and Initiative are as derived."""
        stats = {
            key: Term(label, getattr(self.stats, key), topic="capacities") for key, label in STATS.items()
        }
        scores = {key: total(term) for key, term in stats.items()}
        for key, (first, second, origin, topic) in _MEANS.items():
            scores[key] = _mean(stats[first], stats[second], origin, topic)
        scores["health"] = scores["mana"] = total(*stats.values())
        for key, value in self.figures:
            if value is not None:
                scores[key] = total(Term(phrase("Set on the sheet"), value, Origin.GM, "derived"))
        defence = scores.get("defence") or total(
            Term(NAMES["combat"], scores["combat"].value, topic="derived")
        )
        scores["defence"] = defence.plus(Term(phrase("Modifier"), self.modifiers.defence, topic="derived"))
        return scores

    @cached_property
    def protection(self) -> Score:
        worn = filter(None, (self.armour, self.shield))
        return total(*(term_at(item, "protection", label=item.label) for item in worn))

    @cached_property
    def without_shield(self) -> "Sheet":
        return Sheet(**{name: getattr(self, name) for name in Sheet.model_fields if name != "shield"})

    def percent_of(self, skill: Skill) -> int:
        """Its own percentage, or that of the general class that it falls back on."""
        by_name, tried = {fold(other.name): other for other in self.skills}, set()
        while skill.percent is None:
            general = fold(skill.general)
            if general in tried or general not in by_name:
                return 0
            tried.add(general)
            skill = by_name[general]
        return skill.percent


def _mean(first: Term, second: Term, origin: Origin, topic: str) -> Score:
    label = phrase(
        "Mean of {first} {one} and {second} {other}, rounded up",
        first=first.label,
        one=first.amount,
        second=second.label,
        other=second.amount,
    )
    return total(Term(label, divide_up(first.amount + second.amount, 2), origin, topic))


def capacities(sheet: Sheet, rules: Rules) -> dict[str, Score]:
    """What can be tested and tallied. An extra that is not rolled yet stays as derived."""
    scores = {key: sheet.scores[key] for key in (*STATS, "combat", "magic")}
    for key in EXTRAS if rules.extras != "off" else ():
        scores[key], roll = sheet.scores[key], getattr(sheet.rolls, key)
        if roll is not None and rules.extras != "derived":
            rolled = Term(phrase("Roll", "noun"), roll, topic="extras")
            derived = Term(phrase("Derived"), scores[key].value)
            scores[key] = (
                total(rolled) if rules.extras == "rolled" else _mean(derived, rolled, Origin.RULING, "extras")
            )
    return scores


def arsenal(sheet: Sheet, rules: Rules) -> tuple[Weapon, ...]:
    """A character's weapons, and then its bare hands."""
    return (*sheet.weapons, rules.hands)


Context = ToolContext[Sheet, Rules]  # what a table tool has to hand
