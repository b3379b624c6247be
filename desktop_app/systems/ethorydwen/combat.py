"""Ethorydwen as the shared fight sees it."""

from functools import partial
from typing import Any

from desktop_app.core.fields import Choice, Field
from desktop_app.core.fight.combat import Combat, Vitality
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK, action_field, amend, intent_with
from desktop_app.core.kit.aiming import simple_tactics
from desktop_app.core.kit.blows import DAMAGE, INITIATIVE, BareScene, Turn, equipment, one_action_each
from desktop_app.core.kit.damage_odds import duel_odds
from desktop_app.core.model_fields import options_of
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.text import Label, phrase
from desktop_app.systems.ethorydwen import odds, turn
from desktop_app.systems.ethorydwen.rules import difficulty_names
from desktop_app.systems.ethorydwen.sheet import arsenal, combat_group, health
from desktop_app.systems.ethorydwen.turn import AIMING, Declaration, Status


def _declare(fight: Fight, fighter: Fighter, tactic: str) -> Any:
    """The weapon whose chance and damage together promise most, among those that reach a foe."""
    weapons = arsenal(fighter.sheet, fight.rules)
    promise = [
        weapon.damage * combat_group(fighter.sheet, fight.rules, weapon.group).value for weapon in weapons
    ]
    order = sorted(range(len(weapons)), key=lambda index: -promise[index])
    return AIMING.first_to_reach(fight, fighter, (Declaration(weapon=index) for index in order), tactic)


def _declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared, difficulties = fight.declarations[fighter.id], options_of(difficulty_names())
    ways = (
        (
            weapon.label,
            way := declared._replace(action=ATTACK, weapon=index),
            AIMING.why_not(fight, fighter, way),
        )
        for index, weapon in enumerate(arsenal(fighter.sheet, fight.rules))
    )
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Choice("difficulty", phrase("Difficulty"), declared.difficulty, difficulties, topic="difficulty"),
        Choice(
            "defence_difficulty",
            phrase("Difficulty of its defence"),
            declared.defence_difficulty,
            difficulties,
            topic="difficulty",
        ),
    )


def _declared(fight: Fight, fighter: Fighter) -> Declaration:
    declared: Declaration = fight.declarations.get(fighter.id, Declaration())
    return declared


def _figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    return (
        Figure(phrase("INIT"), fight.modified(fighter, "init", turn.initiative(fight, fighter)), Tone.INIT),
        turn.attack_of(fight, fighter, _declared(fight, fighter)).figure._replace(label=phrase("ATT")),
        turn.defence_of(fight, fighter).figure._replace(label=phrase("DEF")),
    )


def _caption(fight: Fight, fighter: Fighter) -> Label:
    return equipment(turn.weapon_of(fight, fighter, _declared(fight, fighter)), fighter.sheet.armour)


def _intent(fight: Fight, fighter: Fighter) -> Label:
    fight = AIMING.foreseen(fight, fighter)
    return intent_with(fight, fighter, turn.weapon_of(fight, fighter, _declared(fight, fighter)).label)


def _report(fight: Fight, fighter: Fighter) -> dict[str, Any]:
    return dict(
        zip(
            ("init", "attack", "defence"),
            (figure.score.value for figure in _figures(fight, fighter)),
            strict=True,
        )
    )


COMBAT = Combat(
    round_name=phrase("Turn {number}"),
    scene=BareScene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions={},
    scores={"init": INITIATIVE, "attack": phrase("Attack"), "defence": phrase("Defence"), "damage": DAMAGE},
    purposes={"attack": phrase("Attack"), "defence": phrase("Defence")},
    tactics=simple_tactics(_declare),
    fresh_status=lambda _sheet, _rules: Status(),
    vitality=lambda sheet, rules: Vitality(health(sheet, rules).value),
    faults=AIMING.faults,
    make_legal=AIMING.make_legal,
    amend=amend,
    enter=partial(one_action_each, initiative=turn.initiative),
    act=turn.act,
    declaration_form=_declaration_form,
    row_fields=3,
    figures=_figures,
    caption=_caption,
    intent=_intent,
    odds=odds.odds,
    duel_odds=partial(duel_odds, initiative=turn.initiative, declared=odds.declared_odds),
    report=_report,
)
