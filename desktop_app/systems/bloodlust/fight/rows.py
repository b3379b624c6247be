"""A fighter's row in the encounter window: its declaration's form, its figures and its badges."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.blocks import Panel
from desktop_app.core.fields import Choice, Field, Number, Option, Toggle
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.targets import pick_target, target_options
from desktop_app.core.model_fields import options_of
from desktop_app.core.scores import Figure, Origin, Tone, total
from desktop_app.core.text import Label, phrase, signed
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.fight import declaring, figures
from desktop_app.systems.bloodlust.fight.guard import defences_left
from desktop_app.systems.bloodlust.fight.stance import OTHER_HAND, arms_of, stance_of
from desktop_app.systems.bloodlust.fight.state import ACTIONS, Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.fight.telling import cancelled_attacks
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.grids import OPTION_TABLE, option_grid
from desktop_app.systems.bloodlust.names import ATTACKS, MELEE, NOTHING, OPTIONS
from desktop_app.systems.bloodlust.rules import TOP_FIGURE
from desktop_app.systems.bloodlust.skills import SKILLS

_NONE = Option(None, NOTHING)
_GUARDS = (
    Option("ask", phrase("Ask each time"), hint=phrase("Choose before each attack, when there is a choice.")),
    Option("share", phrase("Share them out"), hint=phrase("Evenly, the chosen opponent's attacks first.")),
    Option("stack", phrase("Stack them"), hint=phrase("All against the first attack.")),
)


def _option_fault(fight: Fight, fighter: Fighter, declared: Declaration, option: str) -> Label:
    if declaring.weapon_for(fighter, option, declared.weapon) is None:
        return declaring.weapon_fault(fighter, declaring.first_missile(fighter), option) or ""
    if option in (*ATTACKS, "shot") and not declared.targets and not fight.foes_of(fighter):
        return phrase("an attack needs an opponent")
    if option in ATTACKS and not pick_target(fight, fighter, melee=True):
        return phrase("no foe is within reach")
    return ""


def _main_fields(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Field]:
    opponents = target_options(fight, fighter, melee=declaring.strikes(declared))
    if all(option.id != declared.opponent for option in opponents):
        gone = fight.fighters.get(declared.opponent)
        why_not = phrase("{name} is out of the fight", name=gone.name) if gone else ""
        opponents = (Option(declared.opponent, gone.name if gone else NOTHING, why_not), *opponents)
    yield Choice("opponent", phrase("Opponent"), declared.opponent, opponents, topic="options")
    options = [
        Option(option, label, _option_fault(fight, fighter, declared, option), SKILLS[option].hint)
        for option, label in OPTIONS.items()
    ]
    options.append(Option("none", names.NO_OPTION))
    yield Choice("option", phrase("Option"), declared.option, tuple(options), topic="options")
    weapons = tuple(
        Option(
            held,
            arm.label,
            declaring.weapon_fault(fighter, held, "shot" if is_missile(arm) else "none") or "",
        )
        for held, arm in arms_of(fighter.sheet).items()
    )
    yield Choice("weapon", phrase("Weapon"), declared.weapon, weapons, topic="weapons")


def _second_hand_fields(fight: Fight, fighter: Fighter, declared: Declaration) -> Iterator[Field]:
    weapons = tuple(
        Option(held, arm.label, declaring.second_weapon_fault(fight, fighter, declared, held) or "")
        for held, arm in arms_of(fighter.sheet).items()
    )
    yield Choice(
        "second_weapon",
        OTHER_HAND.label,
        declared.second_weapon,
        (_NONE, *weapons),
        hint=phrase("An option for each weapon, at −25% for the main hand and −50% for the other."),
        topic="two_weapons",
    )
    options = tuple(
        Option(option, OPTIONS[option], declaring.second_option_fault(declared, option) or "")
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
        Option("charge", figures.CHARGE, declaring.charge_fault(fighter, declared) or ""),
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
            why_not=declaring.combination_fault(fighter, declared) or "",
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


def row_figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    """Initiative, and the chances of its first attack and best defence against its opponent."""
    if fighter.id not in fight.declarations:
        return ()
    stance = stance_of(fight, fighter)
    opponent = fight.fighters.get(fight.declarations[fighter.id].opponent)
    attack = Figure(names.ATT, total(), Tone.ATT, text=NOTHING)
    defence = Figure(names.DEF, total(), Tone.DEF, text=NOTHING)
    if stance.attacks and opponent:
        chance = figures.attack_chance(fight, fighter, opponent, stance.attacks[0], "1")
        attack = names.chance_figure(names.ATT, chance, Tone.ATT)
    if chances := [
        figures.defence_chance(fight, fighter, opponent, use) for use in defences_left(fight, fighter)
    ]:
        defence = names.chance_figure(names.DEF, max(chances, key=lambda each: each.value), Tone.DEF)
    return Figure(names.INIT, figures.initiative(fight, fighter, stance), Tone.INIT), attack, defence


def caption(fight: Fight, fighter: Fighter) -> Label:
    declared = fight.declarations.get(fighter.id) or fight.previous.get(fighter.id) or Declaration()
    arms = arms_of(fighter.sheet)
    held = [arms.get(declared.weapon, arms["fist"])]
    held += [arms[declared.second_weapon]] if declared.second_weapon in arms else []
    held += [
        use.arm
        for use in stance_of(fight, fighter).defences
        if use.die[0] == "shield" and use.arm not in held
    ]
    return phrase("{options}", options=tuple(arm.label for arm in held))


def badges(fight: Fight, fighter: Fighter) -> Iterator[Badge]:
    status = fighter.status
    if not fighter.present or fighter.id not in fight.declarations:
        return
    ladder = figures.ladder_of(fight, fighter, stance_of(fight, fighter))
    if len(ladder.at) > 1:
        hint = phrase("Attacks at {ladder}.", ladder=ladder.at)
        yield Badge(phrase("%n attack(s)", "", len(ladder.at)), hint, Tone.ATT, "initiative")
    if ladder.lost_chance:
        hint = phrase(
            "{chance} chance that the attack does not happen.", chance=names.per_cent(ladder.lost_chance)
        )
        yield Badge(phrase("slow"), hint, Tone.ALERT, "initiative")
    elif ladder.cancelled:
        yield Badge(phrase("slow"), cancelled_attacks(ladder.cancelled), Tone.ALERT, "initiative")
    if status.carried:
        yield Badge(
            phrase("INIT {bonus}", bonus=signed(status.carried)), figures.CARRIED, Tone.INIT, "initiative"
        )
    if status.reloading:
        yield Badge(phrase("reloading"), phrase("for %n round(s)", "", status.reloading), topic="shots")
    if status.mounted:
        yield Badge(phrase("mounted"), phrase("A lance takes only one hand."), topic="riding")
    if fighter.sheet.recovery.convalescent:
        yield Badge(phrase("convalescent"), tone=Tone.ALERT, topic="coma")
    if fight.declarations[fighter.id].move == "break_off":
        yield Badge(phrase("breaking off"), phrase("Leaves the fight at the end of the turn."), topic="turn")


def status_form(_fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    status = fighter.status
    return (
        Toggle("mounted", phrase("In the saddle"), status.mounted, topic="riding"),
        Number(
            "carried", phrase("Initiative carried over"), status.carried, 0, TOP_FIGURE, topic="initiative"
        ),
        Number("reloading", phrase("Turns to reload"), status.reloading, 0, TOP_FIGURE, topic="shots"),
    )


def exhibit(fight: Fight) -> Panel:
    """The table of options, with the cell of the next melee attack, or else of the last."""
    slots = (slot for slot in (*fight.agenda, *reversed(fight.played)) if slot.stage == ACTIONS)
    slot = next((slot for slot in slots if fight.fighters[slot.fighter].present), None)
    cell = None
    if slot:
        attacker = fight.fighters[slot.fighter]
        attacks = stance_of(fight, attacker).attacks
        target = fight.fighters.get(fight.declarations[attacker.id].opponent)
        if attacks and target and attacks[0].option in MELEE:
            cell = attacks[0].option, figures.options_against(fight, target, attacker)
    return Panel(OPTION_TABLE, (option_grid(fight.rules, cell),))


def report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    turn = fight.turns[fighter.id]
    return {"init": turn.initiative, "at": list(turn.ladder.at), "lost_chance": turn.ladder.lost_chance}
