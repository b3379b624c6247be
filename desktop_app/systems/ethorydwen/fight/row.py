"""A fighter's row in the encounter window."""

from desktop_app.core.fields import Choice, Field
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.actions import ATTACK, action_field, intent_with
from desktop_app.core.kit.blows import equipment
from desktop_app.core.model_fields import options_of
from desktop_app.core.scores import Figure, Tone
from desktop_app.core.text import Label, phrase
from desktop_app.systems.ethorydwen.fight.declare import AIMING
from desktop_app.systems.ethorydwen.fight.scores import attack_of, defence_of, initiative
from desktop_app.systems.ethorydwen.fight.state import declared_by, weapon_of
from desktop_app.systems.ethorydwen.rules import difficulty_names
from desktop_app.systems.ethorydwen.sheet import arsenal


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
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


def figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    return (
        Figure(phrase("INIT"), fight.modified(fighter, "init", initiative(fight, fighter)), Tone.INIT),
        attack_of(fight, fighter, declared_by(fight, fighter)).figure._replace(label=phrase("ATT")),
        defence_of(fight, fighter).figure._replace(label=phrase("DEF")),
    )


def caption(fight: Fight, fighter: Fighter) -> Label:
    return equipment(weapon_of(fight, fighter, declared_by(fight, fighter)), fighter.sheet.armour)


def intent(fight: Fight, fighter: Fighter) -> Label:
    fight = AIMING.foreseen(fight, fighter)
    return intent_with(fight, fighter, weapon_of(fight, fighter, declared_by(fight, fighter)).label)
