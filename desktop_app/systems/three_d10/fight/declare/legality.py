"""Which declarations the rules allow, why not, and the nearest one that they do."""

from collections.abc import Iterable, Iterator

from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING, WOUNDED
from desktop_app.core.fight import using
from desktop_app.core.fight.common_actions import common_fault, detail_faults, with_legal_details
from desktop_app.core.fight.conditions import DISTANT, SURPRISED
from desktop_app.core.fight.targets import pick_target, target_fault
from desktop_app.systems.three_d10.fight.effects import EFFECTS, with_turn
from desktop_app.systems.three_d10.fight.plan import plan_turn
from desktop_app.systems.three_d10.fight.state import (
    Declaration,
    Fight,
    Fighter,
    declared_weapon,
    defence_of,
    is_common,
    shield_with,
)
from desktop_app.systems.three_d10.gear import Weapon
from desktop_app.systems.three_d10.names import (
    BOUND,
    CONDITIONS,
    DARKNESS,
    DISARMED,
    DODGE,
    DODGING,
    PARRY,
    PARRYING,
    PRONE,
    SCORE_NAMES,
    SKILL_NAMES,
    Defence,
)
from desktop_app.systems.three_d10.sheet import Sheet
from desktop_app.systems.three_d10.specials import SPECIALS

_CONDITION_NEEDED = {"stand_up": PRONE, "pick_up": DISARMED, "break_free": BOUND}
_NEEDS = {
    WOUNDED: phrase("needs half its health or less"),
    MELEE: phrase("needs a melee weapon in hand"),
    SHOOTING: phrase("needs a shooting weapon in hand"),
    PARRYING: phrase("needs a parry"),
    DODGING: phrase("needs a dodge"),
    DARKNESS: phrase("needs darkness"),
}
_SURPRISED = phrase("a surprised fighter has no action and no special")


def faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    if sorted(declaration.priority) != sorted(SCORE_NAMES):
        yield phrase("the priority must be init, att and def, once each")
    if fault := action_fault(fight, fighter, declaration):
        yield fault
    yield from detail_faults(fight, declaration)
    yield from _target_faults(fight, fighter, declaration)
    if declaration.special is not None and declaration.special not in fighter.sheet.all_specials:
        yield unknown(declaration.special, fighter.sheet.all_specials)
    elif declaration.special and (fault := special_fault(fight, fighter, declaration)):
        yield phrase("{special}: {fault}", special=declaration.special, fault=fault)
    if declaration.change_distance and declaration.special != "leap":
        yield phrase("only a leap changes distance beside another action")
    if declaration.resist and not can_resist(fighter):
        yield phrase("there is no mutilation left to try to ignore")


def can_resist(fighter: Fighter) -> bool:
    return fighter.status.mutilations > fighter.status.resisted


def action_fault(fight: Fight, fighter: Fighter, declaration: Declaration) -> Phrase | None:
    action, distant = declaration.action, DISTANT in fighter.conditions
    if action != "wait" and SURPRISED in fighter.conditions:
        return _SURPRISED
    if is_common(declaration):
        return common_fault(fight, fighter, declaration)
    if (needed := _CONDITION_NEEDED.get(action)) and needed not in fighter.conditions:
        return phrase("only for a fighter who is {condition}", condition=CONDITIONS[needed].label)
    if action == "draw":
        position = declaration.weapon
        if position is None or not 0 <= position < len(fighter.sheet.weapons):
            return phrase("drawing needs the place of a carried weapon, from 0")
        if position == fighter.status.weapon:
            return phrase("drawing needs another weapon than the one in use")
    if action == "draw_off" and distant:
        return phrase("{name} is already at a distance", name=fighter.name)
    return (
        _closing_fault(fight, fighter, declaration.towards) if action == "close_in" and not distant else None
    )


def _closing_fault(fight: Fight, fighter: Fighter, towards: str | None) -> Phrase | None:
    """Why a fighter who is in the melee can't close in, if it can't."""
    if towards is None:
        if any(DISTANT in other.conditions for other in fight.present()):
            return phrase("closing in needs “towards”: the fighter to close in on")
        return phrase("{name} is already in the melee, and so is every foe", name=fighter.name)
    if fault := target_fault(fight, fighter, towards, melee=False):
        return fault
    other = fight.fighters[towards]
    return None if DISTANT in other.conditions else phrase("{name} is already within reach", name=other.name)


def _target_faults(fight: Fight, fighter: Fighter, declaration: Declaration) -> Iterator[Phrase]:
    targets = declaration.targets
    if declaration.action != "attack":
        if targets:
            yield phrase("only an attack has targets")
        return
    if not targets:
        yield phrase("an attack needs a target")
    if len(set(targets)) < len(targets):
        yield phrase("a target is named twice")
    elif len(targets) > 1 and declaration.special != "multiple_attack":
        yield phrase("only a multiple attack has several targets")
    melee = not declared_weapon(fight, fighter).shoots
    for target in dict.fromkeys(targets):
        if fault := target_fault(fight, fighter, target, melee=melee):
            yield fault


def special_fault(fight: Fight, fighter: Fighter, declaration: Declaration) -> Phrase | None:
    special_id = declaration.special
    if special_id is None:
        return None
    weapon, sheet = declared_weapon(fight, fighter), fighter.sheet
    special = sheet.all_specials.get(special_id)
    if special is None:
        return unknown(special_id, sheet.all_specials)
    if not fight.rules.specials:
        return phrase("special skills are turned off")
    if SURPRISED in fighter.conditions:
        return _SURPRISED
    if not special.move and not sheet.rank(special_id):
        return phrase("needs rank 1 or more")
    if special.needs_attack and (declaration.action != "attack" or weapon.shoots):
        return phrase("needs a melee attack")
    if not special.move and not sheet.rank(special_id, weapon):
        return phrase("needs {skill} at 2 or more, for the weapon in hand", skill=SKILL_NAMES[weapon.family])
    if own := sheet.own_special(special_id):
        return _unmet_word(fight, fighter, declaration, own.needs)
    if special.link in (PARRY, DODGE) and special.link != defence_of(sheet, declaration):
        return _NEEDS[PARRYING if special.link == PARRY else DODGING]
    return _unmet_need(fight, fighter, declaration, weapon)


def defence_needed(sheet: Sheet, special_id: str) -> Defence | None:
    """The defence without which a special can't be declared, if there is one."""
    if own := sheet.own_special(special_id):
        return PARRY if PARRYING in own.needs else DODGE if DODGING in own.needs else None
    link = SPECIALS[special_id].link
    return PARRY if link == PARRY else DODGE if link == DODGE else None


def _unmet_word(
    fight: Fight, fighter: Fighter, declaration: Declaration, words: Iterable[str]
) -> Phrase | None:
    turn = plan_turn(fight, fighter, declaration)
    declared = with_turn(fight, fighter, turn._replace(weapon=turn.opening.weapon))
    return next((_NEEDS[word] for word in words if not EFFECTS.is_true(declared, fighter, word)), None)


def _unmet_need(fight: Fight, fighter: Fighter, declaration: Declaration, weapon: Weapon) -> Phrase | None:
    match declaration.special:
        case "lightning_attack" if weapon.reach > 2 or fight.rules.is_spear(weapon):
            return phrase("needs a weapon of reach 2 or less that is no spear")
        case "backstab" if not declaration.from_behind:
            return phrase("needs an attack from behind")
        case "blind_fighting" if not fight.scene.darkness:
            return _NEEDS[DARKNESS]
        case "multiple_attack" if len(declaration.targets) < 2:
            return phrase("needs two or more targets")
        case "hold_at_bay" if not fight.rules.is_spear(weapon):
            return phrase("needs a spear")
        case "shield_bash" | "behind_shield" if not shield_with(fight, fighter, weapon):
            return phrase("needs a usable shield")
        case "blind" if not fight.scene.loose_ground:
            return phrase("needs loose ground")
    return None


def with_item(declaration: Declaration, item: str) -> Declaration:
    return using.with_item(declaration, item)._replace(stopgap=False)


def make_legal(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    if declaration.stopgap or action_fault(fight, fighter, declaration):
        declaration = declaration._replace(action="attack", stopgap=False)
    declaration = with_legal_details(fight, fighter, declaration)
    if declaration.action == "attack":
        declaration = _with_targets(fight, fighter, declaration)
    else:
        declaration = declaration._replace(targets=())
    if special_fault(fight, fighter, declaration):
        declaration = declaration._replace(special=None)
    return declaration._replace(
        targets=declaration.targets if declaration.special == "multiple_attack" else declaration.targets[:1],
        weapon=declaration.weapon if declaration.action == "draw" else None,
        towards=declaration.towards if declaration.action == "close_in" else None,
        change_distance=declaration.change_distance and declaration.special == "leap",
        resist=declaration.resist and can_resist(fighter),
    )


def _with_targets(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    if SURPRISED in fighter.conditions:
        return declaration._replace(action="wait", targets=(), stopgap=True)
    melee = not declared_weapon(fight, fighter).shoots
    kept = tuple(
        target
        for target in dict.fromkeys(declaration.targets)
        if not target_fault(fight, fighter, target, melee=melee)
    )
    if kept:
        return declaration._replace(targets=kept)
    if target := pick_target(fight, fighter, melee=melee):
        return declaration._replace(targets=(target.id,), from_behind=False)
    return approach(fight, fighter, declaration)


def approach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    """With nobody in reach: close in, or wait if there is nobody to close in on."""
    foe = pick_target(fight, fighter, melee=False)
    if foe is None:
        return declaration._replace(action="wait", targets=(), stopgap=True)
    towards = None if DISTANT in fighter.conditions else foe.id
    return declaration._replace(action="close_in", targets=(), towards=towards)
