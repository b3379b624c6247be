"""The form of a declaration: three fields in the row, and the rarer ones in its pop-up."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.targets import pick_target, target_options
from desktop_app.core.fight.using import USE, receiver_field, use_options
from desktop_app.core.forms.fields import Choice, Field, Option
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight.declare import legality
from desktop_app.systems.bloodlust.fight.kit import OTHER_HAND, kit_of
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.names import ATTACKS, MELEE, NOTHING, OPTIONS, SKILLS

_NONE = Option(None, NOTHING)
_GUARDS = (
    Option("ask", phrase("Ask each time"), hint=phrase("Choose before each attack, when there is a choice.")),
    Option("share", phrase("Share them out"), hint=phrase("Evenly, the chosen opponent's attacks first.")),
    Option("stack", phrase("Stack them"), hint=phrase("All against the first attack.")),
)


def _option_fault(fight: Fight, fighter: Fighter, declared: Declaration, option: str) -> Label:
    if legality.weapon_for(fight, fighter, option, declared.weapon) is None:
        return legality.weapon_fault(fight, fighter, legality.first_missile(fight, fighter), option) or ""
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
    if declared.action:
        yield receiver_field(fight, fighter, declared.on)
    else:
        yield Choice("opponent", phrase("Opponent"), declared.opponent, opponents, topic="options")
    options = [
        Option(option, label, _option_fault(fight, fighter, declared, option), SKILLS[option].hint)
        for option, label in OPTIONS.items()
    ]
    options.append(Option("none", names.NO_OPTION))
    options += use_options(fight, fighter, declared.item)
    chosen = f"{USE}:{declared.item}" if declared.action else declared.option
    yield Choice("option", phrase("Option"), chosen, tuple(options), topic="options")
    weapons = tuple(
        Option(
            held,
            arm.label,
            legality.weapon_fault(fight, fighter, held, "shot" if is_missile(arm) else "none") or "",
        )
        for held, arm in kit_of(fight, fighter).arms.items()
    )
    yield Choice("weapon", phrase("Weapon"), declared.weapon, weapons, topic="weapons")


def _second_hand_fields(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Field]:
    weapons = tuple(
        Option(held, arm.label, legality.second_weapon_fault(fight, fighter, declared, held) or "")
        for held, arm in kit_of(fight, fighter).arms.items()
    )
    yield Choice(
        "second_weapon",
        OTHER_HAND.label,
        declared.second_weapon,
        (_NONE, *weapons),
        hint=phrase("Each hand has its own option: the main one is at −25%, and the other at −50%."),
        topic="two_weapons",
    )
    options = tuple(
        Option(option, OPTIONS[option], legality.second_option_fault(declared, option) or "")
        for option in MELEE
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
        Option("charge", names.CHARGE, legality.charge_fault(fight, fighter, declared) or ""),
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
            why_not=legality.combination_fault(fighter, declared) or "",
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
