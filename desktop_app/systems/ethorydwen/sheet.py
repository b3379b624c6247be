"""An Ethorydwen character: characteristics and skills in per cent, and groups of them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.interning import per_sheet
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Model, Several, Title, unknown
from desktop_app.core.dice.typed import Percent
from desktop_app.core.effects.model import Effects
from desktop_app.core.forms.open_lists import Trait, traits
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import Shown, origin_at, term_at
from desktop_app.core.tools import ToolContext
from desktop_app.systems.ethorydwen.gear import Armour, Effect, Weapon
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import SKILLS, STATS, SYSTEM
from desktop_app.systems.ethorydwen.rules import mean


class Stats(Model):
    strength: Annotated[
        Percent,
        Shown(STATS["strength"], hint=phrase("Lifting, forcing and striking. Half of a melee attack.")),
    ] = 40
    constitution: Annotated[
        Percent, Shown(STATS["constitution"], hint=phrase("Lasting and resisting. Gives health."))
    ] = 40
    agility: Annotated[
        Percent,
        Shown(
            STATS["agility"],
            hint=phrase("Balance and speed. Half of Defence and of Initiative."),
            origin=Origin.HOUSE,
        ),
    ] = 40
    perception: Annotated[
        Percent,
        Shown(
            STATS["perception"],
            hint=phrase("Seeing and hearing. Half of a shot and of Initiative."),
            origin=Origin.HOUSE,
        ),
    ] = 40
    mind: Annotated[
        Percent,
        Shown(STATS["mind"], hint=phrase("Knowing, reasoning and keeping your nerve."), origin=Origin.HOUSE),
    ] = 40
    charisma: Annotated[
        Percent,
        Shown(STATS["charisma"], hint=phrase("Convincing, charming and leading."), origin=Origin.HOUSE),
    ] = 40


class Skills(Model):
    athletics: Annotated[
        Percent, Shown(SKILLS["athletics"], hint=phrase("Running, climbing and swimming."))
    ] = 20
    melee: Annotated[
        Percent,
        Shown(
            SKILLS["melee"],
            hint=phrase("Fighting hand to hand. Half of a melee attack."),
            origin=Origin.HOUSE,
        ),
    ] = 20
    shooting: Annotated[
        Percent,
        Shown(
            SKILLS["shooting"], hint=phrase("Bows and thrown weapons. Half of a shot."), origin=Origin.HOUSE
        ),
    ] = 20
    dodge: Annotated[
        Percent,
        Shown(SKILLS["dodge"], hint=phrase("Getting out of the way. Half of Defence."), origin=Origin.HOUSE),
    ] = 20


class Added(Model):
    name: Title
    value: Percent = 0


class Group(Model):
    name: Annotated[Title, Shown(phrase("Name"))]
    members: Annotated[Several[Title], Shown(phrase("Made of"))] = ()  # ids, or added names


class Sheet(Character):
    system = SYSTEM

    stats: Annotated[Stats, Shown(phrase("Characteristics"), topic="traits")] = Stats()
    other_stats: Annotated[Several[Added], Shown(phrase("Characteristics"), topic="traits")] = ()
    skills: Annotated[Skills, Shown(phrase("Skills"), topic="traits")] = Skills()
    other_skills: Annotated[Several[Added], Shown(phrase("Skills"), topic="traits")] = ()
    groups: Several[Group] = ()
    abilities: Effects[Effect] = ()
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


@per_sheet
def combat_group(sheet: Sheet, rules: Rules, key: str) -> Score:
    """The mean of one of the house groups, such as "defence"."""
    group, origin = sheet.mean_of(getattr(rules.groups, key)), rules.group_origins[key]
    return total(*(term._replace(origin=origin, topic="attack") for term in group.terms))


@per_sheet
def health(sheet: Sheet, rules: Rules) -> Score:
    divisor = rules.constitution_per_health
    label = phrase("Constitution ({value} / {divisor})", value=sheet.stats.constitution, divisor=divisor)
    return total(
        term_at(rules, "base_health"),
        Term(
            label, sheet.stats.constitution // divisor, origin_at(rules, "constitution_per_health"), "health"
        ),
    )


def arsenal(sheet: Sheet, rules: Rules) -> tuple[Weapon, ...]:
    """A character's weapons, and then its bare hands."""
    return (*sheet.weapons, rules.hands)


Context = ToolContext[Sheet, Rules]  # what a table tool has to hand
