"""A fighter's row in the encounter window."""

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.forms.fields import Choice, Field, Option
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.skirmish.actions import ATTACK, action_field, intent_with
from desktop_app.core.skirmish.blows import equipment, init_figure
from desktop_app.systems.ethorydwen.fight.declare import AIMING, ways_to_attack
from desktop_app.systems.ethorydwen.fight.scores import attack_of, defence_of, initiative
from desktop_app.systems.ethorydwen.fight.state import Fight, Fighter, declared_by, in_hand
from desktop_app.systems.ethorydwen.rules import difficulty_names


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared, difficulties = fight.declarations[fighter.id], options_of(difficulty_names())
    ways = (
        (weapon.label, way, AIMING.why_not(fight, fighter, way))
        for weapon, way in ways_to_attack(fight, fighter, declared)
    )
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Choice("difficulty", phrase("Difficulty"), declared.difficulty, difficulties, topic="difficulty"),
        Choice(
            "defence_difficulty",
            phrase("Difficulty of its defence"),
            declared.defence_difficulty,
            (Option(None, phrase("Normal, unless surprised")), *difficulties),
            topic="difficulty",
        ),
    )


def figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    declared = declared_by(AIMING.foreseen(fight, fighter), fighter)
    target = fight.fighters[declared.targets[0]] if declared.action == ATTACK and declared.targets else None
    return (
        init_figure(fight, fighter, initiative(fight, fighter)),
        Figure(phrase("ATT"), attack_of(fight, fighter, target).target, Tone.ATT),
        Figure(phrase("DEF"), defence_of(fight, fighter).target, Tone.DEF),
    )


def caption(fight: Fight, fighter: Fighter) -> Label:
    return equipment(in_hand(fight, fighter), fighter.sheet.armour)


def intent(fight: Fight, fighter: Fighter) -> Label:
    return intent_with(AIMING.foreseen(fight, fighter), fighter, in_hand(fight, fighter).label)
