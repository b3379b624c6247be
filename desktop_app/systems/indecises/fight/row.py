"""A fighter's row in the encounter window."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.fight.combat import Badge
from desktop_app.core.forms.blocks import Panel, Paragraph
from desktop_app.core.forms.fields import Choice, Field, Number, Option, Text, Toggle
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.skirmish.actions import ATTACK, action_field, intent_with, starting_weapon_field
from desktop_app.core.skirmish.blows import init_figure
from desktop_app.systems.indecises.fight.declare import AIMING, manner_fault, power_fault, reach
from desktop_app.systems.indecises.fight.odds import coming_blow
from desktop_app.systems.indecises.fight.scores import (
    attack_test,
    defence_test,
    own_attack,
    rolled_initiative,
)
from desktop_app.systems.indecises.fight.state import (
    EFFECTS,
    Declaration,
    Fight,
    Fighter,
    declared_by,
    in_hand,
    shots_left,
    turn_of,
    uses_left,
)
from desktop_app.systems.indecises.names import GRADES, KNOCKED_OUT, MANNERS, PLACES, POWERS, PRONE
from desktop_app.systems.indecises.rules import Test, cell_label, matrix_grid
from desktop_app.systems.indecises.sheet import arsenal


def _second_target(fight: Fight, fighter: Fighter, declared: Declaration) -> Choice:
    others = AIMING.options(fight, fighter, reach(fight, fighter, declared))
    options = (
        Option("", phrase("The same")),
        *(other for other in others if other.id not in declared.targets[:1]),
    )
    chosen = next((option.id for option in options if option.id in declared.targets[1:]), "")
    why_not = "" if declared.action == ATTACK else phrase("this action is not an attack")
    return Choice(
        "second_target",
        phrase("Target after the first attack"),
        chosen,
        options,
        why_not=why_not,
        topic="turn",
    )


def declaration_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    declared, weapon = declared_by(fight, fighter), in_hand(fight, fighter)
    ways = (
        (
            other.label,
            way := declared._replace(action=ATTACK, weapon=index),
            AIMING.why_not(fight, fighter, way),
        )
        for index, other in enumerate(arsenal(fighter.sheet, fight.rules))
    )
    manners = tuple(Option(key, label, manner_fault(weapon, key) or "") for key, label in MANNERS.items())
    power = phrase("Use the power (%n left)", "", uses_left(fighter, weapon))
    standing = "" if PRONE in fighter.conditions else phrase("{name} is not on the ground", name=fighter.name)
    return (
        AIMING.field(fight, fighter),
        action_field(fight, fighter, ways),
        Choice("manner", phrase("Manner"), declared.manner, manners, topic="turn"),
        Toggle(
            "power",
            power,
            declared.power,
            hint=POWERS[weapon.power],
            why_not=power_fault(fight, fighter, weapon) or "",
            topic="legendary",
        ),
        Choice("place", phrase("Place aimed at"), declared.place, options_of(PLACES), topic="location"),
        Text(
            "spot",
            phrase("More precisely"),
            declared.spot,
            hint=phrase("An eye, a nose, a thumb…"),
            topic="location",
        ),
        _second_target(fight, fighter, declared),
        Toggle("once", phrase("Attack only once"), declared.once, topic="turn"),
        Toggle("stands_up", phrase("Stand up first"), declared.stands_up, why_not=standing, topic="prone"),
    )


def intent(fight: Fight, fighter: Fighter) -> Label:
    fight = AIMING.foreseen(fight, fighter)
    manner, means = declared_by(fight, fighter).manner, in_hand(fight, fighter).label
    return intent_with(
        fight, fighter, means if manner == "plain" else phrase("{list}", list=(means, MANNERS[manner]))
    )


def next_attack(fight: Fight, fighter: Fighter, *, with_tags: bool = True) -> Test:
    """The test of the fighter's next attack. Without tags, no effect counts that is against some."""
    active = EFFECTS.active(fight, fighter)
    if coming := coming_blow(fight, fighter):
        ready, blow = coming
        return attack_test(ready, blow if with_tags else blow._replace(mine=active))
    level, bonus = own_attack(fight, fighter, in_hand(fight, fighter))
    return Test(level, fight.modified(fighter, "attack", bonus, effects=active))


def figures(fight: Fight, fighter: Fighter) -> tuple[Figure, ...]:
    die = turn_of(fight, fighter).die
    attack, defence = next_attack(fight, fighter), defence_test(fight, fighter)
    return (
        init_figure(fight, fighter, rolled_initiative(fight, fighter, die))._replace(signed=not die),
        Figure(phrase("ATT {level}", level=attack.level), attack.bonus, Tone.ATT, signed=True),
        Figure(phrase("DEF {level}", level=defence.level), defence.bonus, Tone.DEF, signed=True),
    )


def badges(fight: Fight, fighter: Fighter) -> Iterator[Badge]:
    status, weapon = fighter.status, in_hand(fight, fighter)
    if status.bonus:
        yield Badge(
            signed(status.bonus),
            phrase("Earned by a defence, for the next attack or test."),
            Tone.ATT,
            "matrix",
        )
    if status.haste:
        yield Badge(phrase("+1 action"), phrase("for %n round(s)", "", status.haste), Tone.INIT, "legendary")
    if (manner := declared_by(fight, fighter).manner) != "plain":
        yield Badge(MANNERS[manner], topic="shots" if manner == "aimed" else KNOCKED_OUT)
    if declared_by(fight, fighter).power:
        yield Badge(phrase("power"), POWERS[weapon.power], topic="legendary")
    if weapon.shots:
        left = shots_left(fight, fighter)
        yield Badge(phrase("%n shot(s)", "", left), tone=Tone.PLAIN if left else Tone.ALERT, topic="shots")


def status_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    return (
        starting_weapon_field(fight, fighter),
        Number("bonus", phrase("Bonus to the next action"), fighter.status.bonus, 0, 100, topic="matrix"),
        Number("haste", phrase("Turns with one more action"), fighter.status.haste, 0, 60, topic="legendary"),
    )


def lookup_table(fight: Fight) -> Panel:
    clashes = [(one, one.status.clash) for one in fight.fighters.values() if one.status.clash]
    cell, caption = None, phrase("Rows are the attack's grade, and columns the defence's.")
    if clashes:
        latest, clash = max(clashes, key=lambda pair: pair[1].moment)
        cell = clash.attack, clash.defence
        caption = phrase(
            "{name}, “{attack}”, against {target}, “{defence}”: {result}",
            name=latest.named,
            attack=GRADES[clash.attack],
            target=fight.fighters[clash.target].named,
            defence=GRADES[clash.defence],
            result=cell_label(*cell),
        )
    return Panel(
        phrase("Attack and defence"), (matrix_grid(cell, brief=True), Paragraph(caption, aside=True))
    )
