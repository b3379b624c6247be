"""The rules of Les Terres Indécises, for looking up."""

from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Phrase, phrase, signed
from desktop_app.core.forms.blocks import Block, Cell, Grid, Paragraph, Topic, house, topics
from desktop_app.core.skirmish.actions import DISTANCE_RULE
from desktop_app.systems.indecises.house_rules import Rules
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, PRONE_RULE
from desktop_app.systems.indecises.rules import (
    LEGEND,
    LEVELS_NOTE,
    MODIFIERS,
    grade_needed,
    levels_grid,
    matrix_grid,
    meetings_grid,
    reactions_grid,
)

TEST_RULE = phrase(
    "Add your modifiers to a d100, and look the total up on your level's row: the higher, the better. "
    "The die alone decides on a 1 (grade 0) or a 100 (grade 6)."
)
GRADE_NAMES = Grid((), tuple((grade, GRADES[grade]) for grade in range(1, 6)))
_TITLES = {
    "traits": phrase("Characteristics and skills"),
    "test": phrase("Tests"),
    "difficulty": phrase("Difficulty"),
    "turn": phrase("The turn"),
    "matrix": phrase("Attack and defence"),
    "wounds": phrase("Wounds"),
    "coma": phrase("Coma"),
    "location": phrase("Location"),
    "surprised": phrase("Surprise"),
    "prone": phrase("On the ground"),
    "crowd": phrase("Several foes"),
    "moving": phrase("Moving target"),
    "shots": phrase("Shots"),
    "knocked_out": phrase("Knocking out"),
    "legendary": phrase("Legendary weapons"),
    "reaction": phrase("Reactions"),
    "meetings": phrase("Random meetings"),
}


def difficulty_grid(rules: Rules) -> Grid:
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (name, signed(MODIFIERS[key]), grade_needed(rules, key)) for key, name in DIFFICULTIES.items()
    )
    return Grid((phrase("Difficulty"), phrase("Modifier"), phrase("Grade")), rows)


def turn_rule(rules: Rules) -> Phrase:
    return phrase(
        "Fighters act by d10 + Deftness, rolled each turn, and then spend their action points. An attack "
        "costs {attack}, standing up {stand}, and a defence nothing.",
        attack=rules.attack_cost,
        stand=rules.stand_cost,
    )


def wound_rule(rules: Rules) -> Phrase:
    return phrase(
        "Wound steps add up. Each beyond the first {free} gives {modifier} to every test.",
        free=rules.free_steps,
        modifier=signed(rules.wound_modifier),
    )


def rest_rule(rules: Rules) -> Phrase:
    return phrase("A day of rest heals %n wound step(s).", "", rules.recovery)


def location_rule(rules: Rules) -> Phrase:
    return phrase(
        "Name a place and roll d10 + bonuses: 10 is that very place, {same} or more the same part of the "
        "body, {near} or more a neighbouring part.",
        same=rules.same_part_from,
        near=rules.neighbouring_from,
    )


def _tests(rules: Rules) -> dict[str, tuple[Block, ...]]:
    return {
        "traits": (
            Paragraph(
                phrase(
                    "Characteristics go from level 1 to level 6. The higher the level, the less you "
                    "need to roll for each grade."
                )
            ),
            Paragraph(phrase("A skill is a bonus to the d100."), origin=Origin.RULING),
            house(
                phrase(
                    "The source names Might, Vitality, Duellist and Rogue's Art. The rest are ours, and you "
                    "may add more."
                )
            ),
        ),
        "test": (
            Paragraph(TEST_RULE),
            levels_grid(rules),
            Paragraph(LEVELS_NOTE, aside=True),
            GRADE_NAMES,
            Paragraph(
                phrase(
                    "A total is kept within 2 to 99. The column headings, and the 4 of level 5, are "
                    "inferred from a damaged source."
                ),
                origin=Origin.RULING,
            ),
        ),
        "difficulty": (
            difficulty_grid(rules),
            Paragraph(
                phrase(
                    "The GM may give more than +20 for an easy test. Anything easier succeeds without a roll."
                )
            ),
            Paragraph(
                phrase("The grades needed by the last three come from the game's own site."),
                origin=Origin.SECONDARY,
            ),
        ),
    }


def _combat(rules: Rules) -> dict[str, tuple[Block, ...]]:
    time = phrase(
        "A fighter has {points} action points. Ties act at the same instant, and {turns} turns make a "
        "minute.",
        points=rules.action_points,
        turns=rules.turns_a_minute,
    )
    return {
        "turn": (house(turn_rule(rules)), house(time), house(DISTANCE_RULE)),
        "matrix": (
            Paragraph(
                phrase(
                    "Each side rolls for a grade, with whatever modifier the GM sees fit but no "
                    "difficulty. Cross the two grades here."
                )
            ),
            matrix_grid(),
            Paragraph(LEGEND, aside=True),
            house(
                phrase(
                    "A heavy weapon attacks with Might and any other with Deftness, plus Duellist. A "
                    "defence is Deftness. The defender's bonus goes to its next attack or test, and a "
                    "greater one replaces a lesser."
                )
            ),
        ),
        "wounds": (
            Paragraph(phrase("A heavy weapon adds one step to a wound.")),
            house(wound_rule(rules)),
            house(rest_rule(rules)),
        ),
        "coma": (
            Paragraph(phrase("A natural 100 against a natural 1 is a coma at once.")),
            house(
                phrase(
                    "So are {steps} wound steps, unless the sheet has a figure of its own.",
                    steps=rules.coma_steps,
                )
            ),
        ),
        "location": (
            house(location_rule(rules)),
            house(phrase("Below that, the GM says where. The place changes no figure.")),
        ),
    }


def _situations(rules: Rules) -> dict[str, tuple[Block, ...]]:
    return {
        "surprised": (
            Paragraph(
                phrase(
                    "Surprise counts for one attack, the first made on the surprised fighter. The attacker "
                    "gets +10, and +2 to location. The surprised have −10 to perceive or defend."
                )
            ),
            Paragraph(
                phrase("Others who attack at that same instant have it too, once each."), origin=Origin.RULING
            ),
        ),
        "prone": (Paragraph(PRONE_RULE),),
        "crowd": (
            Paragraph(
                phrase(
                    "There is room for only three attackers around a fighter, unless the GM says otherwise."
                )
            ),
            house(
                phrase(
                    "Each beyond the first gives {modifier} to defend.", modifier=signed(rules.crowd_modifier)
                )
            ),
        ),
        "moving": (
            house(
                phrase(
                    "An attack on a fast-moving target has {modifier}.",
                    modifier=signed(rules.moving_modifier),
                )
            ),
        ),
        "shots": (
            Paragraph(
                phrase(
                    "Spend an extra action point on aiming to get +20, and +4 to location. Whether a "
                    "shot can be defended against is the GM's call."
                )
            ),
            house(
                phrase(
                    "If it can't, the defence counts as grade {grade}. Reloading an empty firearm costs "
                    "{cost}.",
                    grade=rules.undefended_grade,
                    cost=rules.reload_cost,
                )
            ),
        ),
        "knocked_out": (
            Paragraph(
                phrase(
                    "To stay conscious, test Vitality at −10. An attacker with Rogue's Art has +10, and "
                    "+2 to location, as well as any bonus for surprise."
                )
            ),
            house(
                phrase(
                    "Declare it in place of a melee blow. If it lands, nobody is wounded, but the "
                    "target needs grade {grade} to stay in the fight.",
                    grade=rules.resist_grade,
                )
            ),
        ),
        "legendary": (
            Paragraph(
                phrase(
                    "Whoever wields one always has its bonus, and can call on its power three times a day."
                )
            ),
            house(
                phrase(
                    "A power that works through a blow is used up only by the turn's first hit. A day of "
                    "rest brings the uses back."
                )
            ),
        ),
    }


def reference(rules: Rules) -> tuple[Topic, ...]:
    strangers: dict[str, tuple[Block, ...]] = {
        "reaction": (reactions_grid(rules), house(phrase("The rows below 74 are ours."))),
        "meetings": (meetings_grid(rules),),
    }
    chapters = {
        phrase("Tests"): _tests(rules),
        phrase("Combat"): _combat(rules),
        phrase("Situations"): _situations(rules),
        phrase("Meetings"): strangers,
    }
    return topics(_TITLES, chapters)
