"""An Escapades character, and the figures that follow from its four capacities."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from desktop_app.core import limits
from desktop_app.core.character import Character
from desktop_app.core.dice import Percent
from desktop_app.core.scores import Origin, Score, Term, divide_up, total
from desktop_app.core.text import fold, phrase
from desktop_app.core.validation import Bonus, Count, Line, Model, Several, Title, Whole
from desktop_app.systems.escapades.gear import Armour, Shield, Spell, Weapon, bare_hands
from desktop_app.systems.escapades.house_rules import Pool, Rules
from desktop_app.systems.escapades.names import EXTRAS, NAMES, STATS, SYSTEM

Capacity = Annotated[Whole, Field(ge=1, le=24)]
ExtraRoll = Annotated[Whole, Field(ge=3, le=8)]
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
    strength: Capacity = 9
    dexterity: Capacity = 9
    will: Capacity = 9
    intelligence: Capacity = 9

    @property
    def points(self) -> int:
        return self.strength + self.dexterity + self.will + self.intelligence


class Figures(Model):
    """Set directly, in place of what the capacities give."""

    combat: Capacity | None = None
    defence: Capacity | None = None
    magic: Capacity | None = None
    health: Annotated[Whole, Field(ge=1, le=limits.FIGURE)] | None = None
    mana: Count | None = None


class Modifiers(Model):
    """What training adds to the target number of each kind of attack, and to Defence."""

    melee: Bonus = 0
    missile: Bonus = 0
    spell: Bonus = 0
    defence: Bonus = 0


class Rolls(Model):
    endurance: ExtraRoll | None = None
    initiative: ExtraRoll | None = None


class Tallies(Model):
    strength: Count = 0
    dexterity: Count = 0
    will: Count = 0
    intelligence: Count = 0
    combat: Count = 0
    magic: Count = 0
    endurance: Count = 0
    initiative: Count = 0


class Skill(Model):
    name: Title
    percent: Percent | None = None  # None to fall back on `general`
    general: Line = ""  # the name of another skill
    tally: Count = 0


class Sheet(Character):
    system = SYSTEM

    people: Line = ""
    profession: Line = ""
    pool: Pool | None = None  # the points to share out, while the character is being made
    stats: Stats = Stats()
    figures: Figures = Figures()
    modifiers: Modifiers = Modifiers()
    rolls: Rolls = Rolls()
    tallies: Tallies = Tallies()
    mana_spent: Count = 0
    skills: Several[Skill] = ()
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
    return (*sheet.weapons, bare_hands(rules.bare_hands))
