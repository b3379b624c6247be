"""What a declaration amounts to: so many attacks and defences, each with a weapon and a penalty."""

from functools import cache
from typing import NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.model_fields import house_term
from desktop_app.core.scores import Term
from desktop_app.core.text import Label, phrase
from desktop_app.systems.bloodlust.fight.memo import remembered
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter, Held
from desktop_app.systems.bloodlust.gear import Arm, Shield, Weapon, fist
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, Letter, Melee, Power
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet

MAIN_HAND = Term(phrase("Main hand"), -25, topic="two_weapons")
OTHER_HAND = Term(phrase("Other hand"), -50, topic="two_weapons")
SHOOTING_POWER = phrase("Shooting power")
SHIELD_PARRY = phrase("Shield's parry")
_NO_PENALTY = Term("", 0)


class Use(NamedTuple):
    """One attack or one defence."""

    option: str
    arm: Arm
    penalty: Term = _NO_PENALTY
    die: tuple[str, int] = ("", 0)  # a defence's purpose and die


class Stance(NamedTuple):
    options: tuple[Melee, ...] = ()  # what its opponent reads in the table
    attacks: tuple[Use, ...] = ()
    weapons: tuple[Use, ...] = ()  # the attacks that a very high initiative adds
    defences: tuple[Use, ...] = ()
    paced_by: tuple[Arm, ...] = ()  # whose initiative counts

    @property
    def shoots(self) -> bool:
        return bool(self.attacks) and self.attacks[0].option == "shot"


class _ShootingPower(Weapon):
    @property
    def label(self) -> Label:
        return SHOOTING_POWER


@cache
def _shooting_power(letter: Letter) -> Weapon:
    return _ShootingPower(name=SHOOTING_POWER.source, damage=letter, missile=True)


def arms_of(sheet: Sheet) -> dict[Held, Arm]:
    arms: dict[Held, Arm] = dict(enumerate(sheet.weapons))
    if sheet.god_weapon.shot and sheet.god_place is not None:
        arms["power"] = _shooting_power(sheet.god_weapon.shot)
    if sheet.shield:
        arms["shield"] = sheet.shield
    arms["fist"] = fist()
    return arms


def takes_both_hands(arm: Arm, sheet: Sheet, rules: Rules, *, mounted: bool) -> bool:
    if not isinstance(arm, Weapon) or arm.hands == 1:
        return False
    return not (arm.lance and (mounted or sheet.stats.strength >= rules.exceptional_strength))


def has_power(sheet: Sheet, held: Held | None, power: Power) -> bool:
    return power in sheet.god_weapon.powers and held is not None and held == sheet.god_place


def shield_parry(shield: Shield, rules: Rules) -> Use:
    penalty = house_term(rules, "shield_parry", SHIELD_PARRY, topic="shields")
    return Use("parry", shield, penalty, ("shield", 0))


def _shield_in_hand(
    sheet: Sheet, declared: Declaration, main: Arm, rules: Rules, mounted: bool
) -> Shield | None:
    if "shield" in (declared.weapon, declared.second_weapon):
        return sheet.shield
    if declared.second_option or takes_both_hands(main, sheet, rules, mounted=mounted):
        return None
    return sheet.shield


@remembered
def stance_for(sheet: Sheet, rules: Rules, declared: Declaration, mounted: bool) -> Stance:
    arms = arms_of(sheet)
    main = arms.get(declared.weapon, arms["fist"])
    if declared.option == "shot":
        return Stance(attacks=(Use("shot", main),), paced_by=(main,))
    shield = _shield_in_hand(sheet, declared, main, rules, mounted)
    hands: list[tuple[Held | None, Melee, Arm, Term]] = []
    if declared.option != "none":
        penalty = MAIN_HAND if declared.second_option else _NO_PENALTY
        hands.append((declared.weapon, declared.option, main, penalty))
    if declared.second_option and declared.second_weapon in arms:
        second = arms[declared.second_weapon]
        hands.append((declared.second_weapon, declared.second_option, second, OTHER_HAND))

    options, attacks, weapons, defences = [], [], [], []
    for held, option, arm, penalty in hands:
        options.append(option)
        if option in DEFENCES:
            with_shield = shield and option == "parry" and len(hands) == 1 and shield.parry >= arm.parry
            defences.append(Use(option, shield if shield and with_shield else arm, penalty))
            continue
        twice = option == "quick" and has_power(sheet, held, "multiple_quick_attack")
        weapons.append(Use(option, arm, penalty))
        attacks += weapons[-1:] * (1 + twice)
        if declared.combination and has_power(sheet, held, "offensive_combination"):
            options.append(declared.combination)
            defences.append(Use(declared.combination, arm, penalty))
    defences = [
        use._replace(die=(use.option, sum(earlier.option == use.option for earlier in defences[:place])))
        for place, use in enumerate(defences)
    ]
    if shield:
        defences.append(shield_parry(shield, rules))
    paced_by = tuple(arm for _, option, arm, _ in hands if arm is not shield or option in ATTACKS)
    return Stance(tuple(options), tuple(attacks), tuple(weapons), tuple(defences), paced_by)


def stance_of(fight: Fight, fighter: Fighter) -> Stance:
    declared = fight.declarations.get(fighter.id)
    if declared is None or SURPRISED in fighter.conditions:
        return Stance()
    return stance_for(fighter.sheet, fight.rules, declared, fighter.status.mounted)
