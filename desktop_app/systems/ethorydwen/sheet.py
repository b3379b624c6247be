"""An Ethorydwen character: characteristics and skills in per cent, and groups of them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Self

from pydantic import model_validator

from desktop_app.core.character import Character
from desktop_app.core.dice import Percent
from desktop_app.core.errors import Refusal
from desktop_app.core.model_fields import house_origin, house_term
from desktop_app.core.open_lists import Trait, traits
from desktop_app.core.scores import Origin, Score, Term, total
from desktop_app.core.text import phrase
from desktop_app.core.validation import Model, Several, Title, unknown
from desktop_app.systems.ethorydwen.gear import Armour, Weapon, fists
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import SKILLS, STATS, SYSTEM
from desktop_app.systems.ethorydwen.rules import mean


class Stats(Model):
    strength: Percent = 40
    constitution: Percent = 40
    agility: Percent = 40
    perception: Percent = 40
    mind: Percent = 40
    charisma: Percent = 40


class Skills(Model):
    athletics: Percent = 20
    melee: Percent = 20
    shooting: Percent = 20
    dodge: Percent = 20


class Added(Model):
    name: Title
    value: Percent = 0


class Group(Model):
    name: Title
    members: Several[Title] = ()  # ids, or the names of added characteristics and skills


class Sheet(Character):
    system = SYSTEM

    stats: Stats = Stats()
    other_stats: Several[Added] = ()
    skills: Skills = Skills()
    other_skills: Several[Added] = ()
    groups: Several[Group] = ()
    weapons: Several[Weapon] = ()
    armour: Armour | None = None

    @model_validator(mode="after")
    def _groups_are_on_the_sheet(self) -> Self:
        for index, group in enumerate(self.groups):
            for member in group.members:
                if member not in self.traits:
                    raise Refusal(unknown(member, self.traits), f"groups.{index}.members")
        return self

    @cached_property
    def characteristics(self) -> dict[str, Trait]:
        return traits(self, "stats", STATS)

    @cached_property
    def learned(self) -> dict[str, Trait]:
        return traits(self, "skills", SKILLS)

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return self.characteristics | self.learned

    def mean_of(self, members: Iterable[str]) -> Score:
        chosen = [self.traits[member] for member in dict.fromkeys(members)]
        return mean((trait.label, trait.value) for trait in chosen) if chosen else total()


def combat_group(sheet: Sheet, rules: Rules, key: str) -> Score:
    """The mean of one of the house groups, such as "defence"."""
    members = tuple(sheet.traits[member] for member in dict.fromkeys(getattr(rules.groups, key)))
    return _house_mean(members, house_origin(rules, f"groups.{key}"))


@lru_cache(maxsize=1024)  # A forecast asks for the same few means at every blow.
def _house_mean(members: tuple[Trait, ...], origin: Origin) -> Score:
    group = mean((trait.label, trait.value) for trait in members)
    return total(*(term._replace(origin=origin, topic="attack") for term in group.terms))


def health(sheet: Sheet, rules: Rules) -> Score:
    divisor = rules.constitution_per_health
    label = phrase("Constitution ({value} / {divisor})", value=sheet.stats.constitution, divisor=divisor)
    return total(
        house_term(rules, "base_health", phrase("Base health"), topic="health"),
        Term(
            label,
            sheet.stats.constitution // divisor,
            house_origin(rules, "constitution_per_health"),
            "health",
        ),
    )


def arsenal(sheet: Sheet, rules: Rules) -> tuple[Weapon, ...]:
    return (*sheet.weapons, fists(rules.fists))
