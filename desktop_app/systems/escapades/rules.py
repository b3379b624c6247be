"""Attacks and tests: 4d6 under a target number. Fights, tools and odds all call these."""

from functools import cache
from typing import NamedTuple

from desktop_app.core.base.scores import Origin, Score, Term, divide_up, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import distribution
from desktop_app.core.sheets.model_fields import term_at
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import NAMES
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet

DICE = 4
UNDEFENDED_FACTOR = 3
NO_MAGICIAN_BONUS = 4
_TRAINING = phrase("Training")
_TWICE = {key: phrase("Twice {figure}", figure=NAMES[key]) for key in ("combat", "magic")}


class Strike(NamedTuple):
    hit: bool
    damage: Score


@cache
def totals_of(dice: int = DICE) -> dict[int, float]:
    """The chance of each total of so many d6."""
    return distribution(lambda table: sum(table.faces("", "roll", 6, dice)))


def chance_under(target: int) -> float:
    return sum(chance for roll, chance in totals_of().items() if roll < target)


def _opposed(label: Label, own: int, against: int, topic: str) -> Score:
    difference = phrase("Difference ({own} against {other})", own=own, other=against)
    return total(Term(label, own, topic=topic), Term(difference, own - against, topic=topic))


def weapon_target(combat: int, defence: int | None) -> Score:
    """The target number against Defence, or Dexterity for a missile. None means that it does not defend."""
    if defence is None:
        label = phrase("Combat {combat} × 3, undefended", combat=combat)
        return total(Term(label, combat * UNDEFENDED_FACTOR, Origin.RULING, "undefended"))
    return _opposed(NAMES["combat"], combat, defence, "attack")


def spell_target(magic: int, defence: int | None, *, defends: bool = True) -> Score:
    """The target number against a magician's Magic, or None for anyone else. Not defending never helps."""
    if defence is None:
        bonus = Term(phrase("No magic to defend with"), NO_MAGICIAN_BONUS, Origin.RULING, "magic")
        target = total(Term(NAMES["magic"], magic, topic="magic"), bonus)
    else:
        target = _opposed(NAMES["magic"], magic, defence, "magic")
    if defends or target.value > magic * UNDEFENDED_FACTOR:
        return target
    label = phrase("Magic {magic} × 3, undefended", magic=magic)
    return total(Term(label, magic * UNDEFENDED_FACTOR, Origin.RULING, "undefended"))


def strike(target: int, roll: int, *bonuses: Term) -> Strike:
    if roll >= target:
        return Strike(False, total())
    margin = phrase("Half the margin ({margin})", margin=target - roll)
    return Strike(
        True, total(Term(margin, divide_up(target - roll, 2), topic="damage"), *bonuses).at_least(0)
    )


def skill_roll(dice: tuple[int, ...]) -> int:
    """Four d6 count four times their total; a d100 counts as it is."""
    return sum(dice) * PERCENT_PER_POINT if len(dice) == DICE else dice[0]


def passes(percent: int, dice: tuple[int, ...]) -> bool:
    return skill_roll(dice) < percent


def skill_chances(percent: int) -> tuple[float, float]:
    """The chance to pass with 4d6 × 4, and with a d100."""
    with_d6 = sum(chance for roll, chance in totals_of().items() if passes(percent, (roll, 0, 0, 0)))
    return with_d6, sum(passes(percent, (roll,)) for roll in range(1, 101)) / 100


def spell_percent(sheet: Sheet, spell: Spell) -> Score:
    if spell.percent is not None:
        return total(term_at(spell, "percent", label=spell.label))
    return total(
        Term(
            phrase("Four times Magic"), sheet.scores["magic"].value * PERCENT_PER_POINT, Origin.HOUSE, "magic"
        )
    )


def damage_bonus(means: Weapon | Spell) -> Term:
    return Term(means.label, means.damage, means.origins["damage"], "gear")


def own_modifiers(sheet: Sheet, means: Weapon | Spell) -> tuple[Term, ...]:
    """What the attacker's weapon and training add to the target number."""
    if isinstance(means, Spell):
        return (Term(_TRAINING, sheet.modifiers.spell, topic="attack"),)
    return (
        Term(means.label, means.attack, means.origins["attack"], "gear"),
        Term(_TRAINING, sheet.modifiers.missile if means.missile else sheet.modifiers.melee, topic="attack"),
    )


def guard(defender: Sheet, means: Weapon | Spell) -> Score | None:
    """The figure with which a defender opposes this attack, if it has one."""
    if isinstance(means, Spell):
        return defender.scores["magic"] if defender.is_magician else None
    return defender.scores["dexterity" if means.missile else "defence"]


def target_number(
    rules: Rules,
    attacker: Sheet,
    means: Weapon | Spell,
    defender: Sheet,
    defence: int | None,
    *,
    defends: bool,
) -> Score:
    if isinstance(means, Spell):
        target, armoured = (
            spell_target(attacker.scores["magic"].value, defence, defends=defends),
            rules.armour_stops_spells,
        )
    else:
        target, armoured = weapon_target(attacker.scores["combat"].value, defence if defends else None), True
    worn = (term._replace(amount=-term.amount) for term in defender.protection.terms) if armoured else ()
    return target.plus(*own_modifiers(attacker, means), *worn)


def attack_base(sheet: Sheet, means: Weapon | Spell) -> Score:
    """The target number before the defender's figure and protection are taken from it."""
    key = "magic" if isinstance(means, Spell) else "combat"
    return total(Term(_TWICE[key], 2 * sheet.scores[key].value, topic="attack"), *own_modifiers(sheet, means))
