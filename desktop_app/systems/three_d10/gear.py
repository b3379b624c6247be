"""Weapons, shields and armours, and the effects that they or a character may bear."""

import re
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.round_names import PASSES
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Count, Line, Several, Whole, brief
from desktop_app.core.catalogue.items import softened
from desktop_app.core.effects import model
from desktop_app.core.effects.model import Effects, Equipment
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.forms.fields import Option
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets import inventory
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.three_d10.names import (
    ATT,
    DAMAGE,
    DARKNESS,
    DODGING,
    GANGING_UP,
    INIT,
    MELEE_FAMILIES,
    OUTNUMBERED,
    PARRYING,
    SCORE_NAMES,
    SHOOTING_FAMILIES,
    SKILL_NAMES,
    SYSTEM,
    Family,
)

Trait = Literal["two_handed", "ignores_armour", "spear", "useless_up_close", "natural", "unparryable"]

TRAITS = {
    "two_handed": (phrase("two-handed"), phrase("No shield can be used with it.")),
    "ignores_armour": (phrase("ignores armour"), phrase("Armour absorbs none of its damage.")),
    "spear": (phrase("spear"), phrase("Holds shorter weapons at bay, until they close in.")),
    "useless_up_close": (phrase("useless up close"), phrase("Strikes no blow once a foe has closed in.")),
    "natural": (phrase("natural"), phrase("Can't be disarmed or bound.")),
    "unparryable": (phrase("unparryable"), phrase("A parry against it has DEF 0.")),
}

_PROTECTION = re.compile(r"(?:(\d{1,4})/(\d{1,4}))?(?:(?:^|\+)(\d{1,4}))?", re.ASCII)


@cache
def protection_figures(protection: str) -> tuple[int, int, int]:
    """n, d and k of "n/d+k"."""
    match = _PROTECTION.fullmatch(protection)
    share, out_of, flat = match.groups() if match else (None, None, None)
    if not (share or flat) or int(out_of or 1) < max(1, int(share or 0)):
        raise Refusal(
            phrase("“{value}” is not a protection such as 1/5+1, at most 1/1", value=brief(protection))
        )
    return int(share or 0), int(out_of or 1), int(flat or 0)


def _checked_protection(text: str) -> str:
    text = "".join(text.split())
    protection_figures(text)
    return text


Protection = Annotated[
    Line,
    AfterValidator(_checked_protection),
    Shown(phrase("Protection"), hint=phrase("1/5+1 absorbs 1, then a fifth of the rest."), topic="armour"),
]


def absorbed(damage: int, protection: str) -> int:
    """The damage that an armour with this protection stops."""
    share, out_of, flat = protection_figures(protection)
    flat = min(flat, damage)
    return flat + (damage - flat) * share // out_of


class Effect(model.Effect):
    system = SYSTEM
    vocabulary = Vocabulary(
        rounds=PASSES,
        own_scores={**SCORE_NAMES, DAMAGE: phrase("damage")},
        margin=phrase("ATT less DEF, without a move's bonus."),
        own_words={
            PARRYING: phrase("when parrying"),
            DODGING: phrase("when dodging"),
            OUTNUMBERED: phrase("when outnumbered"),
            GANGING_UP: phrase("when an ally attacks the same foe"),
            DARKNESS: phrase("in darkness"),
        },
    )


_FAMILY_NAMES = {key: SKILL_NAMES[key] for key in (*MELEE_FAMILIES, *SHOOTING_FAMILIES)}
_TRAIT_OPTIONS = tuple(Option(key, label, hint=hint) for key, (label, hint) in TRAITS.items())


class Weapon(Equipment):
    system = SYSTEM
    kind = "weapons"

    family: Annotated[Family, Shown(phrase("Family"), options=_FAMILY_NAMES)] = "blades"
    init: Annotated[Bonus, Shown(SCORE_NAMES[INIT])] = 0
    att: Annotated[Bonus, Shown(SCORE_NAMES[ATT])] = 0
    parry: Annotated[Bonus, Shown(phrase("Parry"))] = 0
    damage: Annotated[Bonus, Shown(phrase("Damage"))] = 0
    reach: Annotated[Count, Shown(phrase("Reach"))] = 0
    traits: Annotated[Several[Trait], Shown(phrase("Traits"), options=_TRAIT_OPTIONS)] = ()
    min_strength: Annotated[Whole, Field(ge=0, le=10), Shown(phrase("Min. Strength"))] = 0
    effects: Effects[Effect] = ()

    @cached_property
    def shoots(self) -> bool:
        return self.family in SHOOTING_FAMILIES

    @property
    def can_be_lost(self) -> bool:
        return self.id != "unarmed" and "natural" not in self.traits

    @property
    def is_body_part(self) -> bool:
        return not self.can_be_lost


class Shield(Equipment):
    system = SYSTEM
    kind = "shields"

    parry: Annotated[Bonus, Shown(phrase("Parry"), topic="defence")] = 0
    parry_shots: Annotated[Bonus, Shown(phrase("Against shots"), topic="shots")] = 0
    effects: Effects[Effect] = ()


class Armour(Equipment):
    system = SYSTEM
    kind = "armours"

    protection: Protection = "1/5"
    dodge: Annotated[Bonus, Field(le=0), Shown(phrase("Dodge"), topic="armour")] = 0
    effects: Effects[Effect] = ()

    @property
    def example(self) -> Label:
        return softened(lambda damage: absorbed(damage, self.protection))


class Thing(inventory.Thing):
    system = SYSTEM
    effects = Effect


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", bare_hands="unarmed"),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield"),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour"),
    ItemKind(Effect, phrase("Effect"), phrase("Effects"), "abilities"),
)
