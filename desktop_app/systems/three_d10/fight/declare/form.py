"""The form of a declaration, and what each edit of it does."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.base.scores import Origin, Score
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.common_actions import COMMON, common_id, common_options, with_common
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.targets import target_options
from desktop_app.core.fight.using import USE, receiver_field
from desktop_app.core.forms.fields import Choice, Choices, Field, Option, Order, Toggle
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.declare.legality import action_fault, can_resist, special_fault
from desktop_app.systems.three_d10.fight.effects import active_effects, stopping, without_special
from desktop_app.systems.three_d10.fight.narrate import figure
from desktop_app.systems.three_d10.fight.plan import order_of, plan_turn
from desktop_app.systems.three_d10.fight.state import (
    Action,
    Declaration,
    Fight,
    Fighter,
    declared_weapon,
    defence_of,
    is_common,
    melee_attackers,
    weapon_at,
)
from desktop_app.systems.three_d10.fight.tactics import with_second_target
from desktop_app.systems.three_d10.names import ATT, DEF, DODGE, INIT, PARRY, SKILL_NAMES

ACTION_NAMES: dict[Action, Label] = {
    "wait": phrase("Wait"),
    "stand_up": phrase("Stand up"),
    "pick_up": phrase("Pick up own weapon"),
    "break_free": phrase("Break free"),
    "flee": phrase("Flee"),
    "close_in": phrase("Close in"),
    "draw_off": phrase("Draw off"),
}


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declaration = fight.declarations[fighter.id]
    rolled = fighter.id in fight.turns
    chips = {key: figure(key, score, signed=not rolled) for key, score in _scores(fight, fighter).items()}
    defences = tuple(Option(defence, SKILL_NAMES[defence]) for defence in (PARRY, DODGE))
    fields: list[Field] = [
        Order(
            "priority",
            phrase("Priority: best die first"),
            order_of(fighter.conditions, declaration.priority),
            chips,
            topic="dice",
        ),
        Choice(
            "aim",
            phrase("Target or action"),
            _aim_of(declaration),
            _aim_options(fight, fighter),
            topic="actions",
        ),
        Choice(
            "defence", phrase("Defence"), defence_of(fighter.sheet, declaration), defences, topic="defence"
        ),
    ]
    if declaration.action == USE:
        fields.append(receiver_field(fight, fighter, declaration.on))
    if fight.rules.specials:
        options = _special_options(fight, fighter, declaration)
        fields.append(Choice("special", phrase("Special"), declaration.special, options, topic="specials"))
    return (*fields, *_rarer_fields(fight, fighter, declaration))


def _rarer_fields(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Field]:
    if declaration.special == "multiple_attack":
        options = target_options(fight, fighter, melee=True)
        yield Choices(
            "targets", phrase("Targets, in order"), declaration.targets, options, topic="multiple_attack"
        )
    if declaration.special == "leap":
        label = (
            phrase("Leap into the melee")
            if DISTANT in fighter.conditions
            else phrase("Leap out of the melee")
        )
        yield Toggle(
            "change_distance", label, declaration.change_distance, origin=Origin.HOUSE, topic="distant"
        )
    if can_resist(fighter):
        label = phrase("Wisdom test to ignore a mutilation")
        yield Toggle("resist", label, declaration.resist, origin=Origin.HOUSE, topic="mutilated")


def _scores(fight: Fight, fighter: Fighter) -> dict[str, Score]:
    if fighter.id in fight.turns:
        return scores.rolled_scores(fight, fighter)
    attackers = len(melee_attackers(fight).get(fighter.id, ()))
    turn = plan_turn(fight, fighter, fight.declarations[fighter.id], attackers)
    init = scores.initiative(fight, fighter, turn, turn.special)
    if stopping(active_effects(fight, fighter, turn)):
        turn = without_special(turn)
    return {
        INIT: init,
        ATT: scores.attack(fight, fighter, turn),
        DEF: scores.guard(fight, fighter, turn),
    }


def _aim_of(declaration: Declaration) -> str:
    """The action, and after a colon what it is aimed at."""
    if is_common(declaration):
        return common_id(declaration)
    details = {
        "attack": "".join(declaration.targets[:1]),
        "draw": declaration.weapon,
        "close_in": declaration.towards,
    }
    detail = details.get(declaration.action)
    return declaration.action if detail is None else f"{declaration.action}:{detail}"


def _with_aim(declaration: Declaration, aim: Any) -> Declaration:
    action, colon, detail = aim.partition(":")
    first, rest = declaration.targets[:1], declaration.targets[1:]
    others = [first[0] if target == detail else target for target in rest]
    declaration = declaration._replace(
        action=action,
        targets=(detail, *others) if action == "attack" else (),
        weapon=int(detail) if action == "draw" else None,
        towards=detail if action == "close_in" and detail else None,
        stopgap=False,
        item="",
        on="",
        text="",
    )
    return with_common(declaration, aim) if colon and action in COMMON else declaration


def _aim_options(fight: Fight, fighter: Fighter) -> tuple[Option, ...]:
    declaration = fight.declarations[fighter.id]

    def option(aim: str, label: Label, why_not: Label = "") -> Option:
        return Option(aim, label, action_fault(fight, fighter, _with_aim(declaration, aim)) or why_not)

    no_attack = action_fault(fight, fighter, Declaration(declaration.priority))
    options = [
        Option(f"attack:{target.id}", _target_label(declaration, target), no_attack or target.why_not)
        for target in target_options(fight, fighter, melee=not declared_weapon(fight, fighter).shoots)
    ]
    if declaration.targets and all(known.id != _aim_of(declaration) for known in options):
        name = fight.fighters[declaration.targets[0]].name
        options.append(Option(_aim_of(declaration), name, phrase("{name} is out of the fight", name=name)))
    closings = [
        option(f"close_in:{other.id}", phrase("Close in on {name}", name=other.name))
        for other in fight.fighters.values()
        if other.id == declaration.towards
        or (DISTANT in other.conditions and other.present and DISTANT not in fighter.conditions)
    ]
    for action, label in ACTION_NAMES.items():
        named = closings if action == "close_in" else []
        options += named if named and DISTANT not in fighter.conditions else [option(action, label), *named]
    options += [
        option(f"draw:{position}", draw_label(fight, fighter, position))
        for position in range(len(fighter.sheet.weapons))
        if position != fighter.status.weapon
    ]
    common = common_options(fight, fighter, declaration)
    return (*options, *(one._replace(why_not=no_attack or one.why_not) for one in common))


def draw_label(fight: Fight, fighter: Fighter, position: int) -> Label:
    weapon = weapon_at(fight, fighter, position).label
    if position in fighter.status.dropped:
        return phrase("Pick up: {item}", item=weapon)
    return phrase("Draw: {weapon}", weapon=weapon)


def _target_label(declaration: Declaration, target: Option) -> Label:
    if len(declaration.targets) > 1 and declaration.targets[0] == target.id:
        return f"{target.label} +{len(declaration.targets) - 1}"
    return target.label


def _with_special(
    fight: Fight, fighter: Fighter, declaration: Declaration, special: str | None
) -> Declaration:
    declaration = declaration._replace(special=special, from_behind=special == "backstab")
    return with_second_target(fight, fighter, declaration) if special == "multiple_attack" else declaration


def _special_options(fight: Fight, fighter: Fighter, declaration: Declaration) -> tuple[Option, ...]:
    """Those in which the fighter has a rank first, then the moves open to all, then the rest."""
    weapon, options = declared_weapon(fight, fighter), []
    for key, special in fighter.sheet.all_specials.items():
        if key == "hold_at_bay" and not fight.rules.spears:
            continue
        rank = fighter.sheet.rank(key, weapon)
        own = fighter.sheet.own_special(key)
        label, hint = special.at_rank(rank), own.sentence(rank) if own else special.hint
        fault = special_fault(fight, fighter, _with_special(fight, fighter, declaration, key))
        options.append((not rank, not special.move, Option(key, label, fault or "", hint)))
    options.sort(key=lambda entry: (entry[0], entry[0] and entry[1]))
    return (Option(None, phrase("No special")), *(entry[2] for entry in options))


def amend(fight: Fight, fighter: Fighter, declaration: Declaration, key: str, value: Any) -> Declaration:
    if key == "aim":
        return _with_aim(declaration, value)
    if key == "special":
        return _with_special(fight, fighter, declaration, value)
    change: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value}
    return declaration._replace(**change)
