"""Weapons, armour, shields and spells."""

from typing import Annotated

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Bonus, Count
from desktop_app.core.dice.typed import Percent
from desktop_app.core.effects import model
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets import inventory
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.core.skirmish.blows import DAMAGE, SKIRMISH_WORDS
from desktop_app.systems.escapades.names import CASTING, SYSTEM


class Effect(model.Effect):
    system = SYSTEM
    vocabulary = Vocabulary(
        rounds=TURNS,
        own_scores={
            "init": phrase("INIT"),
            "attack": phrase("to hit"),
            "defence": phrase("DEF"),
            "damage": phrase("damage"),
            "spell": phrase("to a spell's percentage"),
        },
        margin=phrase("How far the 4d6 fall under the number to roll under."),
        own_words={**SKIRMISH_WORDS, CASTING: phrase("when casting")},
        step={"attack": 2, "defence": 2, "spell": 10},
    )


class Equipment(model.Equipment):
    system = SYSTEM

    effects: model.Effects[Effect] = ()


class Weapon(Equipment):
    kind = "weapons"

    damage: Annotated[Bonus, Shown(DAMAGE, topic="gear")] = 0
    attack: Annotated[
        Bonus,
        Shown(
            phrase("To hit"),
            hint=phrase("Added to the number that its bearer must roll under."),
            topic="gear",
        ),
    ] = 0
    missile: Annotated[bool, Shown(phrase("Missile"))] = False


class Protection(Equipment):
    protection: Annotated[
        Count,
        Shown(
            phrase("Protection"),
            hint=phrase("Taken from the number that an attacker must roll under."),
            topic="gear",
        ),
    ] = 0

    @property
    def example(self) -> Label:
        return phrase("14 or less to hit becomes {left}", left=14 - self.protection)


class Armour(Protection):
    kind = "armours"


class Shield(Protection):
    kind = "shields"


class Spell(Equipment):
    kind = "spells"
    is_carried = False

    cost: Annotated[Count, Shown(phrase("Mana"))] = 1
    offensive: Annotated[bool, Shown(phrase("Attack"))] = True
    damage: Annotated[Bonus, Shown(DAMAGE, topic="gear")] = 0
    percent: Annotated[
        Percent | None,
        Shown(
            phrase("Percentage"),
            hint=phrase("For a spell that is not an attack. Left blank, it is the caster's Magic × 4."),
            topic="magic",
        ),
    ] = None


class Thing(inventory.Thing):
    system = SYSTEM
    effects = Effect


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", bare_hands="unarmed"),
    ItemKind(Armour, phrase("Armour"), phrase("Armours"), "armour"),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield"),
    ItemKind(Spell, phrase("Spell"), phrase("Spells"), "spells"),
    ItemKind(Effect, phrase("Effect"), phrase("Effects"), "abilities"),
)
