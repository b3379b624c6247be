"""A fighter's row in words and badges, and the forms of its status and of the scene."""

from collections.abc import Iterator

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.common_actions import common_intent
from desktop_app.core.forms.fields import Choice, Field, Number, Option
from desktop_app.core.sheets.model_fields import form_fields
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.declare.form import ACTION_NAMES, draw_label
from desktop_app.systems.three_d10.fight.effects import EFFECTS
from desktop_app.systems.three_d10.fight.kit import kit_of
from desktop_app.systems.three_d10.fight.plan import order_of
from desktop_app.systems.three_d10.fight.resolve.blows import holds_at_bay
from desktop_app.systems.three_d10.fight.state import (
    UNARMED,
    Fight,
    Fighter,
    Scene,
    declared_weapon,
    defence_of,
    held_weapon,
    is_common,
    is_too_slow,
    melee_attackers,
    shield_with,
)
from desktop_app.systems.three_d10.names import BLINDED, MUTILATED, PARRY, SCORE_NAMES, SKILL_NAMES


def caption(fight: Fight, fighter: Fighter) -> Label:
    weapon = held_weapon(fight, fighter)
    if shield := shield_with(fight, fighter, weapon):
        return phrase("{items}", items=(weapon.label, shield.label))
    return weapon.label


def intent(fight: Fight, fighter: Fighter) -> Label:
    declaration = fight.declarations[fighter.id]
    action: Label
    if declaration.action == "attack":
        action = phrase(
            "Attacks {targets}", targets=tuple(fight.fighters[key].name for key in declaration.targets)
        )
    elif is_common(declaration):
        action = common_intent(fight, fighter, declaration)
    elif declaration.action == "draw":
        action = draw_label(fight, fighter, declaration.weapon or 0)
    elif declaration.action == "close_in" and declaration.towards in fight.fighters:
        action = phrase("Close in on {name}", name=fight.fighters[declaration.towards].name)
    else:
        action = ACTION_NAMES[declaration.action]
    first, second, third = (SCORE_NAMES[key] for key in order_of(fighter.conditions, declaration.priority))
    order = phrase("{first} › {second} › {third}", first=first, second=second, third=third)
    known = fighter.sheet.all_specials
    special = (known[declaration.special].label,) if declaration.special in known else ()
    return phrase(
        "{items}", items=(action, *special, SKILL_NAMES[defence_of(fighter.sheet, declaration)], order)
    )


def badges(fight: Fight, fighter: Fighter) -> Iterator[Badge]:
    declaration, turn = fight.declarations.get(fighter.id), fight.turns.get(fighter.id)
    if declaration and defence_of(fighter.sheet, declaration) == PARRY:
        for attacker in melee_attackers(fight).get(fighter.id, ()):
            other = fight.fighters[attacker]
            if "unparryable" in declared_weapon(fight, other).traits:
                hint = phrase("A parry against {name} has DEF 0: dodge instead.", name=other.name)
                yield Badge(phrase("can't parry"), hint, Tone.ALERT, "defence")
    if declaration and (effect := EFFECTS.stopping(fight, fighter)):
        hint = phrase("{name} can't act: {effect}.", name=fighter.name, effect=effect.label)
        yield Badge(phrase("no action"), hint, Tone.ALERT)
    if not (declaration and turn):
        return
    if turn.critical:
        hint = phrase("A 1 on a 1. The GM decides what it does.")
        yield Badge(phrase("critical failure"), hint, Tone.ALERT, "dice")
    if is_too_slow(turn.init):
        hint = phrase("At INIT 0 or less its special is cancelled, and any action but an attack fails.")
        yield Badge(phrase("too slow"), hint, Tone.ALERT, "initiative")
    if scores.guard(fight, fighter, turn).value <= 0:
        yield Badge(phrase("vulnerable"), phrase("Its DEF is 0."), Tone.ALERT, "defence")
    targets = [fight.fighters[key] for key in declaration.targets if key in fight.turns]
    kit = kit_of(fight, fighter, turn.weapon)
    if not fight.entering and any(
        holds_at_bay(
            kit_of(fight, one, fight.turns[one.id].weapon), kit, close=fighter.id in one.status.close
        )
        for one in targets
    ):
        yield Badge(phrase("at bay"), phrase("A longer spear takes 5 from its ATT."), topic="spears")


def status_form(fight: Fight, fighter: Fighter) -> tuple[Field, ...]:
    status = fighter.status
    fields: list[Field] = []
    if fighter.sheet.weapons:
        weapons = tuple(
            Option(position, weapon.label) for position, weapon in enumerate(fighter.sheet.weapons)
        )
        hint = phrase("Once the dice have fallen, it counts from the next pass.")
        fields.append(
            Choice(
                "weapon",
                phrase("Weapon in hand"),
                status.weapon,
                (*weapons, Option(UNARMED, fight.rules.hands.label)),
                hint=hint,
            )
        )
    if BLINDED in fighter.conditions:
        fields.append(
            Number("blindness", phrase("Penalty when blinded"), status.blindness, 1, 3, topic=BLINDED)
        )
    if MUTILATED in fighter.conditions:
        fields.append(
            Number("mutilations", phrase("Mutilations"), status.mutilations, 1, 99, topic=MUTILATED)
        )
        fields.append(Number("ignored", phrase("Mutilations ignored"), status.ignored, 0, status.mutilations))
    return tuple(fields)


def scene_form(scene: Scene) -> tuple[Field, ...]:
    light, *others = form_fields(scene)
    if scene.darkness != 1 and isinstance(light, Choice):  # Dim light starts at 2, though a script may say 1.
        light.options = tuple(option for option in light.options if option.id != 1)
    return light, *others
