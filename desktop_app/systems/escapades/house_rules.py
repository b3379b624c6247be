"""The options and house figures of Escapades, and their page."""

from typing import Annotated, Literal

from pydantic import Field

from desktop_app.core.fields import Section
from desktop_app.core.kit.blows import SkirmishRules, retarget_field
from desktop_app.core.model_fields import HouseForm
from desktop_app.core.scores import Origin
from desktop_app.core.text import Label, phrase
from desktop_app.core.validation import Bonus, Count, Whole

LEAST_AT_CREATION, MOST_AT_CREATION = 2, 15

PoolKind = Literal["source", "secondary", "fixed"]
Extras = Literal["off", "derived", "rolled", "mixed"]
Pool = Annotated[Whole, Field(ge=4 * LEAST_AT_CREATION, le=4 * MOST_AT_CREATION)]


class Rules(SkirmishRules):
    pool: PoolKind = "secondary"
    secondary_base: Annotated[Whole, Field(ge=6, le=48)] = 30
    fixed_pool: Pool = 44
    extras: Extras = "derived"
    bare_hands: Bonus = -2
    armour_stops_spells: bool = True
    surprised_defend: bool = False
    recovery: Count = 4
    mana_recovery: Count = 10
    capacity_cost: Count = 1
    skill_cost: Count = 1
    spell_cost: Count = 2


def pool_dice(rules: Rules, kind: PoolKind) -> tuple[int, int]:
    """How many d6 a pool rolls, and what is added to them."""
    return {"source": (4, 7), "secondary": (2, rules.secondary_base), "fixed": (0, rules.fixed_pool)}[kind]


def pool_names(rules: Rules) -> dict[PoolKind, Label]:
    return {
        "source": "4d6 + 7",
        "secondary": f"2d6 + {rules.secondary_base}",
        "fixed": phrase("%n point(s)", "", rules.fixed_pool),
    }


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)
    extras = {
        "off": phrase("Not used"),
        "derived": phrase("Derived"),
        "rolled": phrase("Rolled: 1d6 + 2"),
        "mixed": phrase("Mean of both"),
    }
    creation = (
        form.choice(
            "pool",
            phrase("Pool for new characters"),
            pool_names(rules),
            Origin.SECONDARY,
            hint=phrase("The original's 4d6 + 7 makes heroes who almost never hit."),
            topic="creation",
        ),
        form.number("secondary_base", phrase("Added to 2d6"), Origin.SECONDARY, topic="creation"),
        form.number("fixed_pool", phrase("Pool set by the GM"), topic="creation"),
        form.choice(
            "extras",
            phrase("Endurance and Initiative"),
            extras,
            Origin.RULING,
            hint=phrase("The order of a fight always uses the derived Initiative."),
            topic="extras",
        ),
    )
    combat = (
        form.number("bare_hands", phrase("Damage of bare hands"), signed=True, topic="gear"),
        form.toggle("armour_stops_spells", phrase("Armour and shields count against spells"), topic="gear"),
        form.toggle("surprised_defend", phrase("The surprised still defend"), topic="undefended"),
        retarget_field(form),
    )
    rest = (
        form.number("recovery", phrase("Health regained a day"), topic="rest"),
        form.number("mana_recovery", phrase("Mana regained a day"), topic="rest"),
    )
    costs = (
        form.number("capacity_cost", phrase("A point of capacity above 2")),
        form.number("skill_cost", phrase("10% in a skill")),
        form.number("spell_cost", phrase("A spell")),
    )
    return (
        Section(phrase("Creation"), creation),
        Section(phrase("Combat"), combat, 1),
        Section(phrase("Rest"), rest, 1),
        Section(phrase("Point costs"), costs, 2),
    )
