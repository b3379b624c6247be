"""How automatic fighters choose. Each expects its opponent to repeat last turn's option."""

from collections.abc import Iterator, Sequence

from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK, TACTIC_NAMES, Tactic
from desktop_app.core.fight.conditions import DISTANT
from desktop_app.core.fight.targets import pick_target
from desktop_app.systems.bloodlust import d100, damage
from desktop_app.systems.bloodlust.fight import declaring, figures
from desktop_app.systems.bloodlust.fight.stance import Use, has_power, stance_for
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.gear import is_missile
from desktop_app.systems.bloodlust.names import ATTACKS, DEFENCES, MELEE, Attack, Defence, Melee
from desktop_app.systems.bloodlust.skills import health


def _expected_option(fight: Fight, foe: Fighter) -> tuple[Melee]:
    last = fight.previous.get(foe.id)
    return (last.option if last and last.option in MELEE else "normal",)


def _chance(fight: Fight, fighter: Fighter, use: Use, theirs: Sequence[Melee]) -> int:
    terms = figures.use_terms(fighter.sheet, use, fight.rules)
    chance = sum(term.amount for term in terms) + figures.table_figure(use.option, theirs, fight.rules).amount
    return min(max(chance, fight.rules.least_chance), d100.SIDES - 1)


def _promise(fight: Fight, fighter: Fighter, foe: Fighter, declared: Declaration) -> int:
    """A rough measure of the damage to hope for."""
    rules, theirs = fight.rules, _expected_option(fight, foe)
    cover = damage.protection(foe.sheet, "torso", rules).amount
    promise = 0
    for use in stance_for(fighter.sheet, declared, rules, mounted=fighter.status.mounted).attacks:
        letter = damage.letter_of(damage.letter_rank(rules, *figures.letter_terms(fighter.sheet, use, rules)))
        harm = sum(points - cover for points in rules.damage[letter] if points > cover)
        promise += _chance(fight, fighter, use, theirs) * (1 + harm)
    return promise


def _attacks(
    fight: Fight, fighter: Fighter, plain: Declaration, options: Sequence[Attack]
) -> Iterator[Declaration]:
    """With the first melee weapon, and with a second one too for a fighter who has no shield."""
    seconds = range(0 if fighter.sheet.shield else len(fighter.sheet.weapons))
    free = (held for held in seconds if not declaring.second_weapon_fault(fight, fighter, plain, held))
    second = next(free, None)
    for option in options:
        yield plain._replace(option=option)
        if second is not None:
            yield plain._replace(option=option, second_option=option, second_weapon=second)


def _best_defence(fight: Fight, fighter: Fighter, foe: Fighter, plain: Declaration) -> Defence:
    def chance(option: Defence) -> int:
        declared = plain._replace(option=option)
        use = stance_for(fighter.sheet, declared, fight.rules, mounted=fighter.status.mounted).defences[0]
        return _chance(fight, fighter, use, _expected_option(fight, foe))

    return max(DEFENCES, key=chance)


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
        return Declaration("shot", targets, held, guard="share", range="medium" if far else "short")
    if in_reach:
        return None
    move = foe and not prefers_to_shoot
    return Declaration(
        "dodge", targets, 0 if weapons else "fist", guard="share", move="move" if move else "stay"
    )


def _is_pressed(fight: Fight, fighter: Fighter) -> bool:
    return any(foe.status.engaged == fighter.id for foe in fight.foes_of(fighter))


def _declare(fight: Fight, fighter: Fighter, options: Sequence[Attack], *, wary: bool = False) -> Declaration:
    foe = pick_target(fight, fighter, melee=True)
    if afar := _from_afar(fight, fighter, in_reach=foe is not None):
        return afar
    assert foe is not None
    held = declaring.weapon_for(fighter, "normal", 0)
    assert held is not None  # everyone has a fist
    plain = Declaration("normal", (foe.id,), held, guard="share")
    if wary:
        return plain._replace(option=_best_defence(fight, fighter, foe, plain))
    best = max(_attacks(fight, fighter, plain, options), key=lambda each: _promise(fight, fighter, foe, each))
    if any(has_power(fighter.sheet, hand, "offensive_combination") for hand in (held, best.second_weapon)):
        best = best._replace(combination=_best_defence(fight, fighter, foe, plain))
    return best if declaring.charge_fault(fighter, best) else best._replace(move="charge")


def _aggressive(fight: Fight, fighter: Fighter) -> Declaration:
    return _declare(fight, fighter, ATTACKS)


def _careful(fight: Fight, fighter: Fighter) -> Declaration:
    """Never brutal. Once half its health is gone, it defends every other turn while it is pressed."""
    last = fight.previous.get(fighter.id)
    hurt = 2 * fighter.wounds >= health(fighter.sheet, fight.rules).value
    wary = hurt and last is not None and last.option in ATTACKS and _is_pressed(fight, fighter)
    return _declare(fight, fighter, ("normal", "feint", "quick"), wary=wary)


def _quick(fight: Fight, fighter: Fighter) -> Declaration:
    return _declare(fight, fighter, ("quick",))


TACTICS = {
    key: Tactic(TACTIC_NAMES[key], declare)
    for key, declare in ((AGGRESSIVE, _aggressive), (CAREFUL, _careful), (QUICK, _quick))
}
