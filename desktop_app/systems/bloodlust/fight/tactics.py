"""How automatic fighters choose. Each expects its opponent to repeat last turn's option."""

from typing import NamedTuple

from desktop_app.core.base.text import phrase
from desktop_app.core.effects.vocabulary import TAKEN
from desktop_app.core.fight.brawl import weapon_kept
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.targets import aimed, pick_target
from desktop_app.systems.bloodlust.fight import declare
from desktop_app.systems.bloodlust.fight.effects import EFFECTS
from desktop_app.systems.bloodlust.fight.kit import Kit, Use, kit_of
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter, Guard
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, MELEE, Attack, Defence, Melee
from desktop_app.systems.bloodlust.rules import d100
from desktop_app.systems.bloodlust.rules.arms import Held, has_power
from desktop_app.systems.bloodlust.rules.damage import letter_of

_Tastes = tuple[tuple[Attack, int], ...]  # the options that a tactic uses, and how much it likes each


class _Seen(NamedTuple):
    """All that the choice of an option depends on, beside the fighter's kit."""

    theirs: tuple[Melee]  # the option to expect
    cover: int  # the opponent's armour
    mounted: bool
    attack: int = 0  # these three are what effects add
    damage: int = 0
    taken: int = 0


def _look_at(fight: Fight, fighter: Fighter, foe: Fighter) -> _Seen:
    last = fight.previous.get(foe.id)
    expected = last.option if last and last.option in MELEE else "normal"
    seen = _Seen((expected,), -kit_of(fight, foe).covers["torso"].amount, fighter.status.mounted)
    mine, theirs = EFFECTS.active(fight, fighter, foe), EFFECTS.active(fight, foe, fighter)
    if not (mine or theirs):
        return seen
    attack, damage = (sum(effect.adds.get(score, 0) for effect in mine) for score in ("attack", "damage"))
    return seen._replace(attack=attack, damage=damage, taken=sum(one.adds.get(TAKEN, 0) for one in theirs))


def _chance(kit: Kit, use: Use, seen: _Seen, bonus: int = 0) -> int:
    chance = use.chance.value + kit.option_term(use.option, seen.theirs).amount + bonus
    return min(max(chance, kit.rules.least_chance), d100.SIDES - 1)


def _best_attack(
    kit: Kit, plain: Declaration, second: int | None, tastes: _Tastes, seen: _Seen
) -> Declaration:
    """The attack that promises most damage, by a rough measure, with one weapon or with two."""

    def promise(declared: Declaration) -> int:
        hoped = 0
        for use in kit.stance(declared, seen.mounted).attacks:
            row = kit.rules.damage[letter_of(use.letters[0])]
            harm = sum(max(0, max(0, points + seen.damage - seen.cover) + seen.taken) for points in row)
            hoped += _chance(kit, use, seen, seen.attack) * (1 + harm)
        return hoped * next(taste for option, taste in tastes if option == declared.option)

    ways = [plain._replace(option=option) for option, _ in tastes]
    if second is not None:
        ways += [plain._replace(option=each, second_option=each, second_weapon=second) for each, _ in tastes]
    return max(ways, key=promise)


def _best_defence(kit: Kit, plain: Declaration, seen: _Seen) -> Defence:
    def chance(option: Defence) -> int:
        return _chance(kit, kit.stance(plain._replace(option=option), seen.mounted).defences[0], seen)

    return max(DEFENCES, key=chance)


def _second_weapon(fight: Fight, fighter: Fighter, plain: Declaration) -> int | None:
    """A weapon for the other hand, if the fighter has no shield."""
    places = range(0 if fighter.sheet.shield else len(fighter.sheet.weapons))
    return next(
        (held for held in places if not declare.second_weapon_fault(fight, fighter, plain, held)), None
    )


def _from_afar(fight: Fight, fighter: Fighter, kept: Held | None, *, in_reach: bool) -> Declaration | None:
    """Shoot if no foe is in reach, or if it prefers its bow and is left in peace; else close in."""
    weapons = fighter.sheet.weapons
    first = (0 if weapons else "fist") if kept is None else kept
    prefers_to_shoot = is_missile(kit_of(fight, fighter).arm(first))
    if in_reach and (not prefers_to_shoot or _is_pressed(fight, fighter)):
        return None
    foe = pick_target(fight, fighter, melee=False)
    targets = (foe.id,) if foe else ()
    held = declare.weapon_for(fight, fighter, "shot", first) if kept is None or prefers_to_shoot else None
    if foe and held is not None:
        far = DISTANT in fighter.conditions | foe.conditions
        return Declaration("shot", targets, held, guard=_guard(fighter), range="medium" if far else "short")
    if in_reach:
        return None
    move = foe and not prefers_to_shoot
    return Declaration("dodge", targets, first, guard=_guard(fighter), move="move" if move else "stay")


def _is_pressed(fight: Fight, fighter: Fighter) -> bool:
    return any(foe.status.engaged == fighter.id for foe in fight.foes_of(fighter))


def _guard(fighter: Fighter) -> Guard:
    """A player for whom a tactic only makes a suggestion is still asked about defences."""
    return "share" if fighter.tactic else "ask"


def _in_melee(
    fight: Fight, fighter: Fighter, foe: Fighter, tastes: _Tastes, seen: _Seen, kept: Held | None
) -> Declaration:
    """The best of these attacks on this foe, or the best defence if there are none."""
    kit, held = kit_of(fight, fighter), declare.weapon_for(fight, fighter, "normal", kept or 0)
    assert held is not None  # everyone has a fist
    plain = Declaration(targets=(foe.id,), weapon=held, guard=_guard(fighter))
    if not tastes:
        return plain._replace(option=_best_defence(kit, plain, seen))
    if not (fighter.tactic or fighter.sheet.plan):  # Nobody picks an option for a player with no plan.
        return plain
    best = _best_attack(
        kit, plain, _second_weapon(fight, fighter, plain) if kept is None else None, tastes, seen
    )
    if any(has_power(fighter.sheet, hand, "offensive_combination") for hand in (held, best.second_weapon)):
        best = best._replace(combination=_best_defence(kit, plain, seen))
    return best if declare.charge_fault(fight, fighter, best) else best._replace(move="charge")


def _fist(_fighter: Fighter) -> Held:
    return "fist"


def _declare(fight: Fight, fighter: Fighter, tastes: _Tastes) -> Declaration:
    foe = pick_target(fight, fighter, melee=True)
    kept = weapon_kept(fight, fighter, _fist)
    if kept is not None and kept not in kit_of(fight, fighter).arms:
        kept = None
    if afar := _from_afar(fight, fighter, kept, in_reach=foe is not None):
        return afar
    assert foe is not None
    plans, seen = kit_of(fight, fighter).plans, _look_at(fight, fighter, foe)
    key = seen, tastes, fighter.status.engaged == foe.id, fighter.tactic, kept
    if (plan := plans.get(key)) is None:
        plan = plans[key] = _in_melee(fight, fighter, foe, tastes, seen, kept)
    return aimed(plan, foe.id)


def _aggressive(fight: Fight, fighter: Fighter) -> Declaration:
    return _declare(fight, fighter, (("brutal", 1), ("normal", 1), ("quick", 1), ("feint", 1)))


def _careful(fight: Fight, fighter: Fighter) -> Declaration:
    """Never brutal. Once half its health is gone, it defends every other turn while it is pressed."""
    last = fight.previous.get(fighter.id)
    hurt = 2 * fighter.wounds >= kit_of(fight, fighter).health
    wary = hurt and last is not None and last.option in ATTACKS and _is_pressed(fight, fighter)
    return _declare(fight, fighter, () if wary else (("normal", 1), ("feint", 1), ("quick", 1)))


def _quick(fight: Fight, fighter: Fighter) -> Declaration:
    """A quick attack, unless skill or armour leaves it next to useless."""
    return _declare(fight, fighter, (("quick", 3), ("normal", 1), ("feint", 1)))


TACTICS = {
    key: Tactic(TACTIC_NAMES[key], declare, hint)
    for key, declare, hint in (
        (AGGRESSIVE, _aggressive, phrase("Always takes the attack that promises most damage.")),
        (CAREFUL, _careful, phrase("Never brutal. Once badly hurt, defends every other turn.")),
        (QUICK, _quick, phrase("Takes the quick attack, unless that is next to useless.")),
    )
}
