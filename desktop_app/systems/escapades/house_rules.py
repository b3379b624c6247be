"""The options and house figures of Escapades, and their page."""

from functools import cached_property, partial
from typing import Annotated, Literal

from pydantic import Field

from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Count, Whole
from desktop_app.core.catalogue.bare_hands import bare_hands
from desktop_app.core.forms.fields import Section
from desktop_app.core.sheets.model_fields import Shown, form_field, form_fields, options_of
from desktop_app.core.skirmish.blows import SkirmishRules
from desktop_app.systems.escapades.gear import Weapon

LEAST_AT_CREATION, MOST_AT_CREATION = 2, 15

PoolKind = Literal["source", "secondary", "fixed"]
Extras = Literal["off", "derived", "rolled", "mixed"]
Pool = Annotated[Whole, Field(ge=4 * LEAST_AT_CREATION, le=4 * MOST_AT_CREATION)]
_EXTRAS = {
    "off": phrase("Not used"),
    "derived": phrase("Derived"),
    "rolled": phrase("Rolled: 1d6 + 2"),
    "mixed": phrase("Mean of both"),
}


class Rules(SkirmishRules):
    pool: Annotated[
        PoolKind,
        Shown(
            phrase("Pool for new characters"),
            origin=Origin.SECONDARY,
            hint=phrase("The original's 4d6 + 7 makes heroes who almost never hit."),
            topic="creation",
        ),
    ] = "secondary"
    secondary_base: Annotated[
        Whole, Field(ge=6, le=48), Shown(phrase("Added to 2d6"), origin=Origin.SECONDARY, topic="creation")
    ] = 30
    fixed_pool: Annotated[Pool, Shown(phrase("Pool set by the GM"), topic="creation")] = 44
    extras: Annotated[
        Extras,
        Shown(
            phrase("Endurance and Initiative"),
            options=_EXTRAS,
            origin=Origin.RULING,
            hint=phrase("The order of a fight always uses the derived Initiative."),
            topic="extras",
        ),
    ] = "derived"
    bare_hands: Annotated[Bonus, Shown(phrase("Damage of bare hands"), topic="gear")] = -2
    armour_stops_spells: Annotated[
        bool, Shown(phrase("Armour and shields count against spells"), topic="gear")
    ] = True
    surprised_defend: Annotated[bool, Shown(phrase("The surprised still defend"), topic="undefended")] = False
    recovery: Annotated[Count, Shown(phrase("Health regained a day"), topic="rest")] = 4
    mana_recovery: Annotated[Count, Shown(phrase("Mana regained a day"), topic="rest")] = 10
    capacity_cost: Annotated[Count, Shown(phrase("A point of capacity above 2"))] = 1
    skill_cost: Annotated[Count, Shown(phrase("10% in a skill"))] = 1
    spell_cost: Annotated[Count, Shown(phrase("A spell"))] = 2
    library_hands: Weapon | None = None

    @cached_property
    def hands(self) -> Weapon:
        return bare_hands(
            changed(Weapon.builtins()["unarmed"], "damage", self.bare_hands), self.library_hands
        )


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
    fields = partial(form_fields, rules)
    pool = form_field(rules, "pool", options=options_of(pool_names(rules)))
    return (
        Section(phrase("Creation"), (pool, *fields("secondary_base", "fixed_pool", "extras"))),
        Section(
            phrase("Combat"), fields("bare_hands", "armour_stops_spells", "surprised_defend", "retarget"), 1
        ),
        Section(phrase("Rest"), fields("recovery", "mana_recovery"), 1),
        Section(phrase("Point costs"), fields("capacity_cost", "skill_cost", "spell_cost"), 2),
    )
