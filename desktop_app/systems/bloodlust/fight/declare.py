"""What a fighter may declare, and the form in which it does so."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.common_actions import (
    common_faults,
    common_id,
    common_options,
    with_common,
    with_legal_details,
)
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.targets import pick_target, target_fault, target_options
from desktop_app.core.fight.using import USE, receiver_field
from desktop_app.core.forms.fields import Choice, Field, Option
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight.kit import OTHER_HAND, kit_of
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.gear import Weapon, is_lance, is_missile
from desktop_app.systems.bloodlust.names import (
    ATTACKS,
    DEFENCES,
    MELEE,
    NOTHING,
    OPTIONS,
    SKILLS,
    TWO_WEAPONS_RULE,
)
from desktop_app.systems.bloodlust.rules.arms import Held, has_power, takes_both_hands


def weapon_fault(fight: Fight, fighter: Fighter, held: Held, option: str) -> Phrase | None:
    arms = kit_of(fight, fighter).arms
    if held not in arms:
        return unknown(held, map(str, arms))
    arm = arms[held]
    if option != "shot":
        for_melee = option in ("dodge", "none") or not is_missile(arm)
        return None if for_melee else phrase("{weapon} can only shoot", weapon=arm.label)
    if not isinstance(arm, Weapon) or not arm.missile:
        return phrase("a shot needs a missile weapon or a shooting power")
    if arm.reload and fighter.status.reloading:
        return phrase("{weapon} is being reloaded", weapon=arm.label)
    return None


def weapon_for(fight: Fight, fighter: Fighter, option: str, wanted: Held) -> Held | None:
    """The weapon wanted if it suits the option, else the first that does."""
    if weapon_fault(fight, fighter, wanted, option) is None:
        return wanted
    suited = (
        held for held in kit_of(fight, fighter).arms if weapon_fault(fight, fighter, held, option) is None
    )
    return next(suited, None)


def first_missile(fight: Fight, fighter: Fighter) -> Held:
    """For a fighter who can't shoot, the weapon whose fault says why."""
    return next((held for held, arm in kit_of(fight, fighter).arms.items() if is_missile(arm)), "fist")


def second_weapon_fault(fight: Fight, fighter: Fighter, declared: Declaration, held: Held) -> Phrase | None:
    if declared.option == "shot":
        return phrase("a shooter has no other option")
    if declared.option == "none":
        return phrase("the main hand needs an option first")
    if fault := weapon_fault(fight, fighter, held, "parry") or weapon_fault(
        fight, fighter, declared.weapon, "parry"
    ):
        return fault
    if held == declared.weapon:
        return phrase("that weapon is in the main hand")
    arms = kit_of(fight, fighter).arms
    for arm in (arms[declared.weapon], arms[held]):
        if takes_both_hands(arm, fighter.sheet, fight.rules, mounted=fighter.status.mounted):
            return phrase("{weapon} takes both hands", weapon=arm.label)
    return None


def second_option_fault(declared: Declaration, option: str | None) -> Phrase | None:
    if option in ATTACKS and declared.option in ATTACKS and option != declared.option:
        return phrase("both hands must attack with the same option")
    return None


def combination_fault(fighter: Fighter, declared: Declaration) -> Phrase | None:
    hands = ((declared.weapon, declared.option), (declared.second_weapon, declared.second_option))
    for held, option in hands:
        if option in ATTACKS and has_power(fighter.sheet, held, "offensive_combination"):
            return None
    return phrase("it needs an attack with a god-weapon that has Offensive combination")


def charge_fault(fight: Fight, fighter: Fighter, declared: Declaration) -> Phrase | None:
    arm = kit_of(fight, fighter).arms.get(declared.weapon)
    if declared.option not in ATTACKS or not arm or not is_lance(arm):
        return phrase("a charge needs an attack with a lance")
    if declared.opponent == fighter.status.engaged:
        return phrase("a charge needs a run-up, and these two are already at blows")
    return None


def _opponent_fault(fight: Fight, fighter: Fighter, declared: Declaration) -> Phrase | None:
    if len(declared.targets) > 1:
        return phrase("a fighter chooses one opponent")
    if declared.targets:
        return target_fault(fight, fighter, declared.opponent, melee=declared.strikes)
    return phrase("an attack needs an opponent") if declared.strikes or declared.option == "shot" else None


def _second_hand_fault(fight: Fight, fighter: Fighter, declared: Declaration) -> Phrase | None:
    if declared.second_option is None and declared.second_weapon is None:
        return None
    if declared.second_option is None or declared.second_weapon is None:
        return phrase("the other hand needs both a weapon and an option")
    fault = second_weapon_fault(fight, fighter, declared, declared.second_weapon)
    return fault or second_option_fault(declared, declared.second_option)


def faults(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Phrase]:
    found = (
        weapon_fault(fight, fighter, declared.weapon, declared.option),
        _opponent_fault(fight, fighter, declared),
        _second_hand_fault(fight, fighter, declared),
        combination_fault(fighter, declared) if declared.combination else None,
        charge_fault(fight, fighter, declared) if declared.move == "charge" else None,
        *common_faults(fight, fighter, declared),
        phrase("this action leaves no option") if declared.action and declared.option != "none" else None,
    )
    return filter(None, found)


def make_legal(fight: Fight, fighter: Fighter, declared: Declaration) -> Declaration:
    if not any(faults(fight, fighter, declared)):
        return declared
    declared = with_legal_details(fight, fighter, declared)
    if declared.action:
        declared = _action_alone(declared) if declared.item or declared.text else with_item(declared, "")
    declared = _with_second_hand(fight, fighter, _with_weapon(fight, fighter, declared))
    if _opponent_fault(fight, fighter, declared):
        declared = _with_opponent(fight, fighter, declared)
    if declared.combination and combination_fault(fighter, declared):
        declared = declared._replace(combination=None)
    if declared.move == "charge" and charge_fault(fight, fighter, declared):
        declared = declared._replace(move="stay")
    return declared


def with_item(declared: Declaration, item: str) -> Declaration:
    if item:
        return _action_alone(with_common(declared, f"{USE}:{item}"))
    option = "normal" if declared.action else declared.option
    return declared._replace(action=None, item="", on="", text="", option=option)


def _action_alone(declared: Declaration) -> Declaration:
    kept = ("weapon", "guard", "action", "item", "on", "text")
    return Declaration("none", **{key: getattr(declared, key) for key in kept})


def is_idle(declared: Declaration) -> bool:
    return (declared.option, declared.move, declared.action) == ("none", "stay", None)


def _with_weapon(fight: Fight, fighter: Fighter, declared: Declaration) -> Declaration:
    held = weapon_for(fight, fighter, declared.option, declared.weapon)
    if held is None:
        return _with_weapon(fight, fighter, declared._replace(option="dodge"))
    return declared._replace(weapon=held)


def _with_second_hand(fight: Fight, fighter: Fighter, declared: Declaration) -> Declaration:
    if declared.option in ATTACKS and declared.second_option in ATTACKS:
        declared = declared._replace(second_option=declared.option)
    if declared.second_option:
        for held in (declared.second_weapon, *kit_of(fight, fighter).arms):
            if held is not None and not second_weapon_fault(fight, fighter, declared, held):
                return declared._replace(second_weapon=held)
    return declared._replace(second_option=None, second_weapon=None)


def _with_opponent(fight: Fight, fighter: Fighter, declared: Declaration) -> Declaration:
    first = declared._replace(targets=declared.targets[:1])
    if first.targets and not _opponent_fault(fight, fighter, first):
        return first
    if foe := pick_target(fight, fighter, melee=declared.strikes):
        return declared._replace(targets=(foe.id,))
    foe = pick_target(fight, fighter, melee=False)
    option = declared.option if declared.option in DEFENCES else "dodge"
    closing = foe and DISTANT in fighter.conditions | foe.conditions and declared.move != "break_off"
    return declared._replace(
        option=option,
        targets=(foe.id,) if foe else (),
        second_option=None,
        second_weapon=None,
        move="move" if closing else declared.move,
    )


def amend(fight: Fight, fighter: Fighter, declared: Declaration, key: str, value: Any) -> Declaration:
    """The field that was set prevails, and the others follow it."""
    if key == "opponent":
        return declared._replace(targets=(value,) if value else ())
    if key == "option":
        if ":" in value:
            return _action_alone(with_common(declared, value))
        declared = with_item(declared, "")
    declared = declared._replace(**{key: value})
    if key == "weapon" and value in (arms := kit_of(fight, fighter).arms):
        if is_missile(arms[value]):
            return declared._replace(option="shot")
        if declared.option == "shot":
            return declared._replace(option="normal")
    if key == "second_weapon":
        option = declared.option if declared.option in ATTACKS else "parry"
        return declared._replace(second_option=None if value is None else declared.second_option or option)
    return declared


def script_defaults(fight: Fight, fighter: Fighter, declared: Declaration) -> Declaration:
    """A script may leave out the weapons, and the opponent where there is only one foe."""
    if declared.action and declared.option == "normal":
        declared = declared._replace(option="none")
    if declared.weapon == 0:
        held = weapon_for(fight, fighter, declared.option, 0)
        declared = declared._replace(weapon=first_missile(fight, fighter) if held is None else held)
    if declared.second_option and declared.second_weapon is None:
        held = _with_second_hand(fight, fighter, declared).second_weapon
        declared = declared._replace(second_weapon="fist" if held is None else held)
    foes = fight.foes_of(fighter)
    if not (declared.targets or declared.action) and len(foes) == 1:
        return declared._replace(targets=(foes[0].id,))
    return declared


_NONE = Option(None, NOTHING)
_GUARDS = (
    Option("ask", phrase("Ask each time"), hint=phrase("Choose before each attack, when there is a choice.")),
    Option("share", phrase("Share them out"), hint=phrase("Evenly, the chosen opponent's attacks first.")),
    Option("stack", phrase("Stack them"), hint=phrase("All against the first attack.")),
)


def _option_fault(fight: Fight, fighter: Fighter, declared: Declaration, option: str) -> Label:
    if weapon_for(fight, fighter, option, declared.weapon) is None:
        return weapon_fault(fight, fighter, first_missile(fight, fighter), option) or ""
    if option in (*ATTACKS, "shot") and not declared.targets and not fight.foes_of(fighter):
        return phrase("an attack needs an opponent")
    if option in ATTACKS and not pick_target(fight, fighter, melee=True):
        return phrase("no foe is within reach")
    return ""


def _main_fields(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Field]:
    opponents = target_options(fight, fighter, melee=declared.strikes)
    if all(option.id != declared.opponent for option in opponents):
        gone = fight.fighters.get(declared.opponent)
        why_not = phrase("{name} is out of the fight", name=gone.name) if gone else ""
        opponents = (Option(declared.opponent, gone.name if gone else NOTHING, why_not), *opponents)
    if declared.action == USE:
        yield receiver_field(fight, fighter, declared.on)
    else:
        why_not = phrase("this action takes no target") if declared.action else ""
        yield Choice(
            "opponent", phrase("Opponent"), declared.opponent, opponents, topic="options", why_not=why_not
        )
    options = [
        Option(option, label, _option_fault(fight, fighter, declared, option), SKILLS[option].hint)
        for option, label in OPTIONS.items()
    ]
    options.append(Option("none", names.NO_OPTION))
    options += common_options(fight, fighter, declared)
    chosen = common_id(declared) if declared.action else declared.option
    yield Choice("option", phrase("Option"), chosen, tuple(options), topic="options")
    weapons = tuple(
        Option(
            held,
            arm.label,
            weapon_fault(fight, fighter, held, "shot" if is_missile(arm) else "none") or "",
        )
        for held, arm in kit_of(fight, fighter).arms.items()
    )
    yield Choice("weapon", phrase("Weapon"), declared.weapon, weapons, topic="weapons")


def _second_hand_fields(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Field]:
    weapons = tuple(
        Option(held, arm.label, second_weapon_fault(fight, fighter, declared, held) or "")
        for held, arm in kit_of(fight, fighter).arms.items()
    )
    yield Choice(
        "second_weapon",
        OTHER_HAND.label,
        declared.second_weapon,
        (_NONE, *weapons),
        hint=TWO_WEAPONS_RULE,
        topic="two_weapons",
    )
    options = tuple(
        Option(option, OPTIONS[option], second_option_fault(declared, option) or "") for option in MELEE
    )
    yield Choice(
        "second_option",
        phrase("Its option"),
        declared.second_option,
        (_NONE, *options),
        why_not="" if declared.second_option else phrase("the other hand holds no weapon"),
        topic="two_weapons",
    )


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared = fight.declarations[fighter.id]
    moves = (
        Option("stay", phrase("Stay")),
        Option("move", phrase("Move", "in a fight"), hint=phrase("Closes in, if either is at a distance.")),
        Option("charge", names.CHARGE, charge_fault(fight, fighter, declared) or ""),
        Option("break_off", phrase("Break off"), hint=phrase("Leaves the fight at the end of the turn.")),
    )
    return (
        *_main_fields(fight, fighter, declared),
        Choice("move", phrase("Movement"), declared.move, moves, origin=Origin.HOUSE, topic="turn"),
        *_second_hand_fields(fight, fighter, declared),
        Choice(
            "combination",
            names.POWERS["offensive_combination"],
            declared.combination,
            (_NONE, *(Option(option, OPTIONS[option]) for option in names.DEFENCES)),
            hint=names.POWER_HINTS["offensive_combination"],
            why_not=combination_fault(fighter, declared) or "",
            topic="powers",
        ),
        Choice("guard", phrase("Defences"), declared.guard, _GUARDS, topic="defences"),
        Choice(
            "range",
            phrase("Range"),
            declared.range,
            options_of(names.RANGES),
            why_not="" if declared.option == "shot" else phrase("only for a shot"),
            origin=Origin.SECONDARY,
            topic="shots",
        ),
        Choice(
            "aim",
            phrase("Aim at"),
            declared.aim,
            (Option(None, phrase("The least armour")), *options_of(names.PLACES)),
            why_not=""
            if "quick" in (declared.option, declared.second_option)
            else phrase("only for a quick attack"),
            topic="location",
        ),
    )
