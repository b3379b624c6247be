"""Weapons: ordinary, heavy or legendary."""

from typing import Annotated

from pydantic import Field

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Whole
from desktop_app.core.effects import model
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.forms import fields
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets import inventory
from desktop_app.core.sheets.model_fields import Shown, form_field, labels_of
from desktop_app.core.skirmish.blows import SKIRMISH_WORDS
from desktop_app.systems.indecises.names import POWERS, SKILLS, STATS, SYSTEM, Power

USES_A_DAY = 3


class Effect(model.Effect):
    system = SYSTEM
    vocabulary = Vocabulary(
        rounds=TURNS,
        own_scores={
            "init": phrase("INIT"),
            "attack": phrase("ATT"),
            "defence": phrase("DEF"),
            "damage": phrase("to wounds dealt"),
            "location": phrase("to location"),
            "resist": phrase("to resist a knock-out"),
            "actions": phrase("to action points"),
        },
        margin=phrase("The attack's grade less the defence's."),
        own_words=SKIRMISH_WORDS,
        step={"attack": 10, "defence": 10, "resist": 10},
    )


class Equipment(model.Equipment):
    system = SYSTEM

    effects: model.Effects[Effect] = ()


class Weapon(Equipment):
    kind = "weapons"

    missile: Annotated[bool, Shown(phrase("Missile"))] = False
    heavy: Annotated[bool, Shown(phrase("Heavy"), hint=phrase("Adds one step to a wound."))] = False
    shots: Annotated[
        Count, Shown(phrase("Shots"), hint=phrase("Before it must be reloaded; 0 if that takes no time."))
    ] = 0
    characteristic: Annotated[
        Line,
        Shown(phrase("Characteristic"), hint=phrase("If blank: Might for a heavy weapon, else Deftness.")),
    ] = ""
    skill: Annotated[Line, Shown(phrase("Skill"), hint=phrase("If blank: Duellist."))] = ""
    skill_bonus: Annotated[Bonus, Shown(phrase("Skill bonus"))] = 0
    location_bonus: Annotated[Bonus, Shown(phrase("Location bonus"))] = 0
    least_might: Annotated[Whole, Field(ge=0, le=6), Shown(phrase("Raises Might to"))] = 0
    power: Annotated[
        Power, Shown(phrase("Legendary power"), hint=phrase("Three uses a day."), options=POWERS)
    ] = "none"


def _weapon_form(weapon: Weapon) -> tuple[fields.Field, ...]:
    suggested = {"characteristic": STATS, "skill": SKILLS}
    return tuple(
        form_field(weapon, key, suggestions=tuple(suggested[key].values()))
        if key in suggested
        else form_field(weapon, key)
        for key in labels_of(Weapon)
    )


class Thing(inventory.Thing):
    system = SYSTEM
    effects = Effect


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", _weapon_form, bare_hands="fists"),
    ItemKind(Effect, phrase("Effect"), phrase("Effects"), "abilities"),
)
