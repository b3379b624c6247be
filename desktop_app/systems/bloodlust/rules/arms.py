"""What a character can fight with, and the terms of one use of a weapon."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias, cast

from desktop_app.core.base.scores import Term
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.bloodlust.gear import Arm, Weapon
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import OPTIONS, SHOOTING_POWER, SKILLS, STATS, Letter, Melee, Power
from desktop_app.systems.bloodlust.rules import damage
from desktop_app.systems.bloodlust.rules.ladder import OPTION_INITIATIVE
from desktop_app.systems.bloodlust.rules.skills import skill_terms
from desktop_app.systems.bloodlust.sheet import Sheet

# A place in the sheet's weapons; else "shield", "fist", or "power" for the god-weapon's shooting power.
Held: TypeAlias = int | str

UNOPPOSED = Term(phrase("Target has no option"), 20, topic="options")


class _ShootingPower(Weapon):
    @property
    def label(self) -> Label:
        return SHOOTING_POWER


@cache
def _shooting_power(letter: Letter) -> Weapon:
    return _ShootingPower(name=SHOOTING_POWER.source, damage=letter, missile=True)


def arms_of(sheet: Sheet, rules: Rules) -> dict[Held, Arm]:
    arms: dict[Held, Arm] = dict(enumerate(sheet.weapons))
    if sheet.god_weapon.shot and sheet.god_place is not None:
        arms["power"] = _shooting_power(sheet.god_weapon.shot)
    if sheet.shield:
        arms["shield"] = sheet.shield
    arms["fist"] = rules.fist
    return arms


def takes_both_hands(arm: Arm, sheet: Sheet, rules: Rules, *, mounted: bool) -> bool:
    if not isinstance(arm, Weapon) or arm.hands == 1:
        return False
    return not (arm.lance and (mounted or sheet.stats.strength >= rules.exceptional_strength))


def has_power(sheet: Sheet, held: Held | None, power: Power) -> bool:
    return power in sheet.god_weapon.powers and held is not None and held == sheet.god_place


def chance_terms(sheet: Sheet, arm: Arm, option: str, rules: Rules) -> list[Term]:
    """The terms of an option's chance, before the opponent is known."""
    terms = skill_terms(sheet, option, rules)
    if bonus := getattr(arm, option, 0):
        terms.append(Term(arm.label, bonus, arm.origins[option], "weapons"))
    return terms


def letter_terms(sheet: Sheet, arm: Arm, option: str, rules: Rules) -> list[Term]:
    return [damage.arm_letter(arm), *damage.usual_shifts(option, sheet.stats.strength, rules)]


def initiative_terms(sheet: Sheet, arms: Sequence[Arm], attack: str) -> list[Term]:
    """Speed, the slowest of these arms and the attack's option, if any. A shot goes by Speed alone."""
    terms = [Term(STATS["speed"], sheet.stats.speed, topic="initiative")]
    if arms and attack != "shot":
        slowest = min(arms, key=lambda arm: arm.init)
        terms.append(Term(slowest.label, slowest.init, slowest.origins["init"], "initiative"))
    if attack in OPTION_INITIATIVE:
        terms.append(Term(SKILLS[attack].label, OPTION_INITIATIVE[attack], topic="initiative"))
    return terms


def worst_option(mine: Melee, theirs: Sequence[Melee], rules: Rules) -> Melee:
    return min(theirs, key=rules.options[mine].__getitem__)


def option_term(rules: Rules, mine: str, theirs: Sequence[Melee]) -> Term:
    """The figure from the table of options."""
    if not theirs:
        return UNOPPOSED
    worst = worst_option(cast(Melee, mine), theirs, rules)
    label = phrase("{mine} against {theirs}", mine=OPTIONS[mine], theirs=OPTIONS[worst])
    return term_at(rules, f"options.{mine}.{worst}", label=label)
