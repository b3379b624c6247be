"""What the GM's effects need to know of a Bloodlust fight."""

from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING
from desktop_app.core.fight.effects import EffectRules
from desktop_app.systems.bloodlust import gear
from desktop_app.systems.bloodlust.fight.kit import Use, kit_of, last_declared
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.gear import is_missile


def _in_use(fight: Fight, fighter: Fighter) -> list[Equipment | None]:
    """The weapons in hand, the shield if a hand is free for it, the armour and the helmet."""
    kit, declared, sheet = kit_of(fight, fighter), last_declared(fight, fighter), fighter.sheet
    main = sheet.god_place if declared.weapon == "power" else declared.weapon
    weapons = [
        kit.arm(held) for held in (main, declared.second_weapon) if held is not None and held != "shield"
    ]
    return [*weapons, kit.shield_in_hand(declared, fighter.status.mounted), sheet.armour, sheet.helmet]


def _assailants(fight: Fight, target: str) -> list[Fighter]:
    """Those still in the fight who declared a melee attack on it."""
    strikers = (key for key, one in fight.declarations.items() if one.opponent == target and one.strikes)
    return [fight.fighters[key] for key in strikers if fight.fighters[key].present]


def _holds(fight: Fight, fighter: Fighter, word: str) -> bool:
    declared = last_declared(fight, fighter)
    if word in (MELEE, SHOOTING):
        return is_missile(kit_of(fight, fighter).arm(declared.weapon)) == (word == SHOOTING)
    if word == "outnumbered":
        return len(_assailants(fight, fighter.id)) > 1
    if word == "ganging_up":
        others = _assailants(fight, declared.opponent)
        return any(other.id != fighter.id and other.side == fighter.side for other in others)
    return fighter.status.mounted if word == "mounted" else declared.move == "charge"


EFFECTS: EffectRules[Fight, Fighter] = EffectRules(
    model=gear.Effect, gear=_in_use, holds=_holds, full=lambda fight, fighter: kit_of(fight, fighter).health
)


def striking_effects(fight: Fight, attacker: Fighter, target: Fighter, use: Use) -> tuple[Effect, ...]:
    """The attacker's effects in one blow. With two weapons, the other one's do not count."""
    if not (attacker.effects or attacker.sheet.has_effects):
        return ()
    active = EFFECTS.active(fight, attacker, target)
    declared, kit = last_declared(fight, attacker), kit_of(fight, attacker)
    if declared.second_weapon is None:
        return active
    hands = (kit.arm(declared.weapon), kit.arm(declared.second_weapon))
    other = hands[use.arm is hands[0]]
    left = list(active)
    for effect in other.effects if isinstance(other, gear.Weapon) else ():
        if effect in left:
            left.remove(effect)
    return tuple(left)
