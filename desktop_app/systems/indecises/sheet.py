"""A character of Les Terres Indécises, and the tests that its sheet gives."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import fold, phrase
from desktop_app.core.base.validation import Model, Several, Title, Whole
from desktop_app.core.effects.model import Effects
from desktop_app.core.forms.open_lists import Trait, traits
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.model_fields import Shown, term_at
from desktop_app.core.tools import ToolContext
from desktop_app.systems.indecises.gear import USES_A_DAY, Effect, Weapon
from desktop_app.systems.indecises.house_rules import Points, Rules, Steps
from desktop_app.systems.indecises.names import SKILLS, STATS, SYSTEM
from desktop_app.systems.indecises.rules import TOP_LEVEL

Level = Annotated[Whole, Field(ge=1, le=TOP_LEVEL)]
SkillBonus = Annotated[Whole, Field(ge=-100, le=100)]
_HOUSE_FIGURE = phrase("Leave it blank for the house figure.")

# A weapon may name a characteristic or skill in either language.
_BY_NAME = {
    "might": "power",
    "puissance": "power",
    "vitalite": "vitality",
    "adresse": "deftness",
    "esprit": "mind",
    "bagout": "patter",
    "duelliste": "duellist",
    "art du filou": "roguery",
    "rogue's art": "roguery",
}


class Stats(Model):
    power: Annotated[
        Level, Shown(STATS["power"], hint=phrase("Brute force. Attacks with heavy weapons."), pips=True)
    ] = 2
    vitality: Annotated[
        Level, Shown(STATS["vitality"], hint=phrase("Toughness. Resists being knocked out."), pips=True)
    ] = 2
    deftness: Annotated[
        Level,
        Shown(
            STATS["deftness"],
            hint=phrase("Speed and skill. Gives initiative, defence, and attacks with most weapons."),
            origin=Origin.HOUSE,
            pips=True,
        ),
    ] = 2
    perception: Annotated[
        Level,
        Shown(
            STATS["perception"],
            hint=phrase("Noticing things before they hit you."),
            origin=Origin.HOUSE,
            pips=True,
        ),
    ] = 2
    mind: Annotated[
        Level,
        Shown(
            STATS["mind"],
            hint=phrase("Knowing, reasoning and keeping your nerve."),
            origin=Origin.HOUSE,
            pips=True,
        ),
    ] = 2
    patter: Annotated[
        Level,
        Shown(
            STATS["patter"],
            hint=phrase("Haggling, lying and talking your way out."),
            origin=Origin.HOUSE,
            pips=True,
        ),
    ] = 2


class Skills(Model):
    duellist: Annotated[
        SkillBonus, Shown(SKILLS["duellist"], hint=phrase("Added to the d100 of an attack."))
    ] = 0
    roguery: Annotated[
        SkillBonus,
        Shown(
            SKILLS["roguery"],
            hint=phrase("Added to dirty tricks. With any of it, knocking out gets +10, and is better aimed."),
        ),
    ] = 0


class AddedStat(Model):
    name: Title
    value: Annotated[Level, Shown("", pips=True)] = 2


class AddedSkill(Model):
    name: Title
    value: SkillBonus = 0


class PowerUse(Model):
    weapon: Title
    used: Annotated[Whole, Field(ge=0, le=USES_A_DAY), Shown("", pips=True, topic="legendary")] = 0


class Sheet(Character):
    system = SYSTEM
    passing_state = ("powers",)

    stats: Annotated[Stats, Shown(phrase("Characteristics"), topic="traits")] = Stats()
    other_stats: Annotated[Several[AddedStat], Shown(phrase("Characteristics"), topic="traits")] = ()
    skills: Annotated[Skills, Shown(phrase("Skills"), topic="traits")] = Skills()
    other_skills: Annotated[Several[AddedSkill], Shown(phrase("Skills"), topic="traits")] = ()
    action_points: Annotated[
        Points | None, Shown(phrase("Action points"), hint=_HOUSE_FIGURE, origin=Origin.HOUSE, topic="turn")
    ] = None
    coma_steps: Annotated[
        Steps | None, Shown(phrase("Coma at"), hint=_HOUSE_FIGURE, origin=Origin.HOUSE, topic="coma")
    ] = None
    abilities: Effects[Effect] = ()
    weapons: Several[Weapon] = ()
    powers: Several[PowerUse] = Field(default=(), validate_default=True)

    @field_validator("powers")
    @classmethod
    def _one_for_each_legendary_weapon(
        cls, given: tuple[PowerUse, ...], info: ValidationInfo
    ) -> tuple[PowerUse, ...]:
        """Uses are kept by name and not on the weapon, so that updating it from the library keeps them."""
        counted = {use.weapon: use for use in given}
        names = dict.fromkeys(
            weapon.name for weapon in info.data.get("weapons", ()) if weapon.power != "none"
        )
        return tuple(counted.get(name) or PowerUse(weapon=name) for name in names)

    @cached_property
    def characteristics(self) -> dict[str, Trait]:
        return traits(self, "stats", STATS)

    @cached_property
    def learned(self) -> dict[str, Trait]:
        return traits(self, "skills", SKILLS)

    def uses_left(self, weapon: Weapon) -> int:
        return next((USES_A_DAY - use.used for use in self.powers if use.weapon == weapon.name), 0)


def find(known: Mapping[str, Trait], name: str) -> str | None:
    """The key of the characteristic or skill that a weapon names."""
    if name in known:
        return name
    wanted = fold(name)
    return next((key for key in known if fold(key) in (wanted, _BY_NAME.get(wanted))), None)


def arsenal(sheet: Sheet, rules: Rules) -> tuple[Weapon, ...]:
    """A character's weapons, and then its bare hands."""
    return (*sheet.weapons, rules.hands)


def level_of(sheet: Sheet, key: str, in_hand: Weapon, origin: Origin = Origin.SOURCE) -> Score:
    trait = sheet.characteristics[key]
    level = total(Term(trait.label, trait.value, origin, "traits"))
    if key == "power" and in_hand.least_might > trait.value:
        return level.plus(
            Term(
                in_hand.label, in_hand.least_might - trait.value, in_hand.origins["least_might"], "legendary"
            )
        )
    return level


def attack_level(sheet: Sheet, weapon: Weapon) -> Score:
    named = find(sheet.characteristics, weapon.characteristic) if weapon.characteristic else None
    return level_of(sheet, named or ("power" if weapon.heavy else "deftness"), weapon, Origin.HOUSE)


def defence_level(sheet: Sheet) -> Score:
    return total(Term(STATS["deftness"], sheet.stats.deftness, Origin.HOUSE, "matrix"))


def skill_bonus(sheet: Sheet, key: str | None, in_hand: Weapon) -> Score:
    """A skill, with what the weapon in hand adds if it is the weapon's own."""
    bonus = (
        total(Term(sheet.learned[key].label, sheet.learned[key].value, Origin.RULING, "traits"))
        if key
        else total()
    )
    if key == weapon_skill(sheet, in_hand):
        return bonus.plus(
            Term(in_hand.label, in_hand.skill_bonus, in_hand.origins["skill_bonus"], "legendary")
        )
    return bonus


def weapon_skill(sheet: Sheet, weapon: Weapon) -> str | None:
    return find(sheet.learned, weapon.skill or "duellist")


def attack_bonus(sheet: Sheet, weapon: Weapon) -> Score:
    return skill_bonus(sheet, weapon_skill(sheet, weapon), weapon)


def wound_term(rules: Rules, wounds: int) -> Term:
    return term_at(rules, "wound_modifier", max(0, wounds - rules.free_steps), phrase("Wounds"))


def coma_steps(sheet: Sheet, rules: Rules) -> int:
    return sheet.coma_steps or rules.coma_steps


def action_points(sheet: Sheet, rules: Rules) -> Score:
    if sheet.action_points:
        return total(Term(phrase("Set on the sheet"), sheet.action_points, Origin.GM, "turn"))
    return rules.usual_points


def initiative(sheet: Sheet, die: int) -> Score:
    return total(
        Term("d10", die, Origin.HOUSE, "turn"),
        Term(STATS["deftness"], sheet.stats.deftness, Origin.HOUSE, "turn"),
    )


Context = ToolContext[Sheet, Rules]  # what a table tool has to hand
