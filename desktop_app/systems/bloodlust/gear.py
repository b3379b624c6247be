"""Weapons, shields, armours and helmets, and the effects that they and characters bear."""

from typing import Annotated

from pydantic import Field

from desktop_app.core.base.round_names import TURNS
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Whole
from desktop_app.core.catalogue.items import softened
from desktop_app.core.effects import model
from desktop_app.core.effects.model import Effects, Equipment
from desktop_app.core.effects.vocabulary import Vocabulary
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets import inventory
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.names import OPTIONS, SKILLS, SYSTEM, ZONES, Amount, Change, Letter

FIST = "fist"
HAMPERED_SKILLS = ("dodge", "acrobatics", "running", "stealth", "swimming", "spotting")


class Effect(model.Effect):
    system = SYSTEM
    vocabulary = Vocabulary(
        rounds=TURNS,
        own_scores={
            "init": names.INIT,
            "attack": names.ATT,
            "defence": names.DEF,
            "damage": phrase("damage"),
        },
        margin=phrase("The attack's chance, less its roll, plus 1."),
        own_words={
            "mounted": phrase("in the saddle"),
            "charging": phrase("when charging"),
            "outnumbered": phrase("when outnumbered"),
            "ganging_up": phrase("when an ally attacks the same foe"),
        },
        step={"attack": 10, "defence": 10},
    )


def _bonus(option: str) -> Shown:
    return Shown(
        OPTIONS[option], hint=phrase("Added to the chance of this option, in per cent."), topic="weapons"
    )


def _penalty(skill: str) -> Shown:
    return Shown(SKILLS[skill].label, hint=phrase("Added to this skill, in per cent."), topic="armour")


def _zone(zone: str) -> Shown:
    hint = phrase("With located armour. Leave it blank for the armour's own protection.")
    return Shown(ZONES[zone], hint=hint, topic="armour")


class Arm(Equipment):
    """Whatever a hand can strike or parry with."""

    system = SYSTEM

    effects: Effects[Effect] = ()
    init: Annotated[Change, Shown(names.INITIATIVE, topic="weapons")] = 0
    damage: Annotated[Letter, Shown(names.DAMAGE, options=names.LETTER_OPTIONS, topic="damage")] = "D"
    brutal: Annotated[Change, _bonus("brutal")] = 0
    normal: Annotated[Change, _bonus("normal")] = 0
    quick: Annotated[Change, _bonus("quick")] = 0
    feint: Annotated[Change, _bonus("feint")] = 0
    parry: Annotated[Change, _bonus("parry")] = 0


class Weapon(Arm):
    kind = "weapons"

    hands: Annotated[Whole, Field(ge=1, le=2), Shown(phrase("Hands"), topic="weapons")] = 1
    lance: Annotated[
        bool,
        Shown(
            phrase("Lance"), hint=phrase("It can charge, and takes one hand in the saddle."), topic="weapons"
        ),
    ] = False
    missile: Annotated[bool, Shown(phrase("Missile weapon"), topic="shots")] = False
    shot: Annotated[Change, _bonus("shot")] = 0
    reload: Annotated[Amount, Shown(phrase("Turns to reload"), topic="weapons")] = 0


class Shield(Arm):
    kind = "shields"


class Worn(Equipment):
    system = SYSTEM

    effects: Effects[Effect] = ()
    protection: Annotated[
        Amount,
        Shown(
            phrase("Protection"), hint=phrase("Armour is subtracted from damage, down to 0."), topic="armour"
        ),
    ] = 0
    dodge: Annotated[Change, _penalty("dodge")] = 0
    acrobatics: Annotated[Change, _penalty("acrobatics")] = 0
    running: Annotated[Change, _penalty("running")] = 0
    stealth: Annotated[Change, _penalty("stealth")] = 0
    swimming: Annotated[Change, _penalty("swimming")] = 0
    spotting: Annotated[Change, _penalty("spotting")] = 0


class Armour(Worn):
    kind = "armours"

    head: Annotated[Amount | None, _zone("head")] = None
    torso: Annotated[Amount | None, _zone("torso")] = None
    abdomen: Annotated[Amount | None, _zone("abdomen")] = None
    arms: Annotated[Amount | None, _zone("arms")] = None
    legs: Annotated[Amount | None, _zone("legs")] = None

    @property
    def example(self) -> Label:
        return softened(lambda _damage: self.protection)


class Helmet(Worn):
    kind = "helmets"

    protection: Annotated[
        Amount,
        Shown(
            phrase("Protection"), hint=phrase("For the head, and only with located armour."), topic="armour"
        ),
    ] = 0


def is_missile(arm: Arm) -> bool:
    return isinstance(arm, Weapon) and arm.missile


def is_lance(arm: Arm) -> bool:
    return isinstance(arm, Weapon) and arm.lance


class Thing(inventory.Thing):
    system = SYSTEM
    effects = Effect


ITEM_KINDS = (
    ItemKind(Weapon, phrase("Weapon"), phrase("Weapons"), "weapons", bare_hands=FIST),
    ItemKind(Shield, phrase("Shield"), phrase("Shields"), "shield"),
    ItemKind(Armour, names.ARMOUR, phrase("Armours"), "armour"),
    ItemKind(Helmet, phrase("Helmet"), phrase("Helmets"), "helmet"),
    ItemKind(Effect, phrase("Effect"), phrase("Effects"), "abilities"),
)
