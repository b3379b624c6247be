"""How automatic fighters choose. Each expects its opponent to repeat last turn's option."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.targets import pick_target
from desktop_app.systems.bloodlust import d100, damage
from desktop_app.systems.bloodlust.fight import declaring, figures
from desktop_app.systems.bloodlust.fight.memo import remembered
from desktop_app.systems.bloodlust.fight.stance import Use, has_power, stance_for
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, MELEE, Attack, Defence, Melee
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet
from desktop_app.systems.bloodlust.skills import chance_of, health

_Tastes = tuple[tuple[Attack, int], ...]  # the options that a tactic uses, and how much it likes each


class _Seen(NamedTuple):
    theirs: tuple[Melee]  # the option to expect
    cover: int  # the opponent's armour
    mounted: bool


def _look_at(fight: Fight, fighter: Fighter, foe: Fighter) -> _Seen:
    last = fight.previous.get(foe.id)
    expected = last.option if last and last.option in MELEE else "normal"
    return _Seen(
        (expected,), damage.protection(foe.sheet, "torso", fight.rules).amount, fighter.status.mounted
    )


def _chance(sheet: Sheet, rules: Rules, use: Use, theirs: Sequence[Melee]) -> int:
    terms = (*figures.use_terms(sheet, use, rules), figures.table_figure(use.option, theirs, rules))
    return min(chance_of(rules, *terms).value, d100.SIDES - 1)


@remembered
def _best_attack(
    sheet: Sheet,
    rules: Rules,
    plain: Declaration,
    second: int | None,
    tastes: _Tastes,
    seen: _Seen,
) -> Declaration:
    """By a rough measure of the damage to hope for, with one weapon or with two."""

    def promise(declared: Declaration) -> int:
        hoped = 0
        for use in stance_for(sheet, rules, declared, seen.mounted).attacks:
            letter = damage.letter_of(damage.letter_rank(rules, *figures.letter_terms(sheet, use, rules)))
            harm = sum(points - seen.cover for points in rules.damage[letter] if points > seen.cover)
            hoped += _chance(sheet, rules, use, seen.theirs) * (1 + harm)
        return hoped * next(taste for option, taste in tastes if option == declared.option)

    ways = [plain._replace(option=option) for option, _ in tastes]
    if second is not None:
        ways += [plain._replace(option=each, second_option=each, second_weapon=second) for each, _ in tastes]
    return max(ways, key=promise)


@remembered
def _best_defence(sheet: Sheet, rules: Rules, plain: Declaration, seen: _Seen) -> Defence:
    def chance(option: Defence) -> int:
        stance = stance_for(sheet, rules, plain._replace(option=option), seen.mounted)
        return _chance(sheet, rules, stance.defences[0], seen.theirs)

    return max(DEFENCES, key=chance)


def _second_weapon(fight: Fight, fighter: Fighter, plain: Declaration) -> int | None:
    """For a fighter who has no shield."""
    places = range(0 if fighter.sheet.shield else len(fighter.sheet.weapons))
    others = (held for held in places if held != plain.weapon)
    return next(
        (held for held in others if not declaring.second_weapon_fault(fight, fighter, plain, held)), None
    )


def _from_afar(fight: Fight, fighter: Fighter, *, in_reach: bool) -> Declaration | None:
    """Shoot if no foe is in reach, or if it prefers its bow and is left in peace; else close in."""
    weapons = fighter.sheet.weapons
    prefers_to_shoot = bool(weapons) and is_missile(weapons[0])
    if in_reach and (not prefers_to_shoot or _is_pressed(fight, fighter)):
        return None
    foe = pick_target(fight, fighter, melee=False)
    targets = (foe.id,) if foe else ()
    held = declaring.weapon_for(fighter, "shot", 0)
    if foe and held is not None:
        far = DISTANT in fighter.conditions | foe.conditions
        return Declaration("shot", targets, held, range="medium" if far else "short")
    if in_reach:
        return None
    move = foe and not prefers_to_shoot
    return Declaration("dodge", targets, 0 if weapons else "fist", move="move" if move else "stay")


def _is_pressed(fight: Fight, fighter: Fighter) -> bool:
    return any(foe.status.engaged == fighter.id for foe in fight.foes_of(fighter))


def _declare(fight: Fight, fighter: Fighter, tastes: _Tastes, *, wary: bool = False) -> Declaration:
    foe = pick_target(fight, fighter, melee=True)
    if afar := _from_afar(fight, fighter, in_reach=foe is not None):
        return afar
    assert foe is not None
    held = declaring.weapon_for(fighter, "normal", 0)
    assert held is not None  # everyone has a fist
    sheet, rules, plain = fighter.sheet, fight.rules, Declaration(weapon=held)
    seen = _look_at(fight, fighter, foe)
    if wary:
        return plain._replace(option=_best_defence(sheet, rules, plain, seen), targets=(foe.id,))
    best = _best_attack(sheet, rules, plain, _second_weapon(fight, fighter, plain), tastes, seen)
    combines = any(has_power(sheet, hand, "offensive_combination") for hand in (held, best.second_weapon))
    combination = _best_defence(sheet, rules, plain, seen) if combines else None
    best = best._replace(targets=(foe.id,), combination=combination)
    return best if declaring.charge_fault(fighter, best) else best._replace(move="charge")


def _aggressive(fight: Fight, fighter: Fighter) -> Declaration:
    return _declare(fight, fighter, (("brutal", 1), ("normal", 1), ("quick", 1), ("feint", 1)))


def _careful(fight: Fight, fighter: Fighter) -> Declaration:
    """Never brutal. Once half its health is gone, it defends every other turn while it is pressed."""
    last = fight.previous.get(fighter.id)
    hurt = 2 * fighter.wounds >= health(fighter.sheet, fight.rules).value
    wary = hurt and last is not None and last.option in ATTACKS and _is_pressed(fight, fighter)
    return _declare(fight, fighter, (("normal", 1), ("feint", 1), ("quick", 1)), wary=wary)


def _quick(fight: Fight, fighter: Fighter) -> Declaration:
    """A quick attack, unless skill or armour leaves it next to useless."""
    return _declare(fight, fighter, (("quick", 3), ("normal", 1), ("feint", 1)))


def _tactic(key: str, declare: Callable[[Fight, Fighter], Declaration]) -> Tactic:
    """A player for whom a tactic only makes a suggestion is still asked about defences."""
    return Tactic(
        TACTIC_NAMES[key],
        lambda fight, fighter: declare(fight, fighter)._replace(guard="share" if fighter.tactic else "ask"),
    )


TACTICS = {
    key: _tactic(key, declare)
    for key, declare in ((AGGRESSIVE, _aggressive), (CAREFUL, _careful), (QUICK, _quick))
}
