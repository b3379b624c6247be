"""Weapons and armour, which are all ours: the source has no combat."""

from typing import Annotated

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Count
from desktop_app.core.catalogue.items import softened
from desktop_app.core.effects import model
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets import inventory
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.core.skirmish.blows import DAMAGE, SKIRMISH_WORDS
from desktop_app.systems.ethorydwen.names import SYSTEM


class Effect(model.Effect):
    system = SYSTEM
    vocabulary = Vocabulary(
        rounds=TURNS,
        own_scores={
            "init": phrase("INIT"),
            "attack": phrase("ATT"),
            "defence": phrase("DEF"),
            "damage": phrase("damage"),
        },
        margin=phrase("How far the attacker's d100 falls under its target. A hit has at least 1."),
        own_words=SKIRMISH_WORDS,
        step={"init": 10, "attack": 10, "defence": 10},
    )


class Equipment(model.Equipment):
    system = SYSTEM

    effects: model.Effects[Effect] = ()


class Weapon(Equipment):
    kind = "weapons"

    damage: Annotated[Count, Shown(DAMAGE, topic="damage")] = 4
    missile: Annotated[bool, Shown(phrase("Missile"))] = False

    @property
    def group(self) -> str:
        """Which of the house groups attacks with it."""
        return "shot" if self.missile else "melee"


class Armour(Equipment):
    kind = "armours"

    protection: Annotated[
        Count, Shown(phrase("Protection"), hint=phrase("Taken from the damage of each blow."), topic="damage")
    ] = 1

    @property
    def example(self) -> Label:
        return softened(lambda _damage: self.protection)


class Thing(inventory.Thing):
    system = SYSTEM
    effects = Effect


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", bare_hands="fists"),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour"),
    ItemKind(Effect, phrase("Effect"), phrase("Effects"), "abilities"),
)
