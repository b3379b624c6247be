"""The scores of a fight, with all that the situation adds to them."""

from functools import lru_cache
from typing import Any, NamedTuple

from desktop_app.core.base.interning import CACHED, Interned, per_sheet
from desktop_app.core.base.scores import Score, Term, divide_up
from desktop_app.core.effects.model import Effect, OnHit
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.effects import gifts_of
from desktop_app.core.fight.state import effect_terms
from desktop_app.core.skirmish.blows import ONLY_BLOW, Hit, make_hit
from desktop_app.systems.escapades.fight.state import (
    EFFECTS,
    Fight,
    Fighter,
    declared_by,
    in_hand,
    sheet_in_use,
)
from desktop_app.systems.escapades.gear import Spell, Weapon
from desktop_app.systems.escapades.house_rules import Rules
from desktop_app.systems.escapades.names import HELPLESS
from desktop_app.systems.escapades.rules import (
    Strike,
    damage_bonus,
    guard,
    spell_percent,
    strike,
    target_number,
)
from desktop_app.systems.escapades.sheet import PERCENT_PER_POINT, Sheet

HELD_BACK = frozenset({HELPLESS, SURPRISED})  # the conditions that take a fighter's action


@lru_cache(CACHED)
def _strike(target: int, roll: int, means: Interned[Any], *bonuses: Term) -> Strike:
    return strike(target, roll, damage_bonus(means.value), *bonuses)


class Attack(NamedTuple):
    """An attack with everything known but its dice."""

    attacker: Fighter
    defender: Fighter
    means: Weapon | Spell
    target: Score
    defence: Score | None
    mine: tuple[Effect, ...]  # the active effects of each
    theirs: tuple[Effect, ...]

    def hit(self, fight: Fight, roll: int) -> Hit | None:
        bonuses = effect_terms(self.mine, "damage") if self.mine else ()
        hit, dealt = _strike(self.target.value, roll, self.means.interned, *bonuses)
        return (
            make_hit(fight, self.attacker, dealt, self.target.value - roll, self.mine, self.theirs)
            if hit
            else None
        )


class Casting(NamedTuple):
    """A spell that is no attack, with everything known but its dice."""

    caster: Fighter
    recipient: Fighter
    spell: Spell
    percent: Score
    effects: tuple[Effect, ...]  # the spell's own that are active

    @property
    def target(self) -> int:
        """The total of 4d6 to stay under."""
        return divide_up(self.percent.value, PERCENT_PER_POINT)

    def gifts(self, roll: int) -> tuple[OnHit, ...] | None:
        """What this total of 4d6 gives, or None if the spell fails."""
        margin = self.target - roll
        return (
            tuple(gift for gift in gifts_of(self.effects, margin) if not gift.wound) if margin > 0 else None
        )


def initiative(fight: Fight, fighter: Fighter) -> Score:
    return fight.modified(
        fighter, "init", fighter.sheet.scores["initiative"], effects=EFFECTS.active(fight, fighter)
    )


def own_defence(fight: Fight, fighter: Fighter) -> Score:
    """A fighter's defence against a melee attack by anyone."""
    return fight.modified(
        fighter, "defence", fighter.sheet.scores["defence"], effects=EFFECTS.active(fight, fighter)
    )


def can_act(fight: Fight, fighter: Fighter) -> bool:
    return HELD_BACK.isdisjoint(fighter.conditions) and not EFFECTS.stopping(fight, fighter)


def _defends(fight: Fight, fighter: Fighter) -> bool:
    caught = SURPRISED in fighter.conditions and not fight.rules.surprised_defend
    return not caught and HELPLESS not in fighter.conditions and declared_by(fight, fighter).defends


@per_sheet
def _guard(sheet: Sheet, _rules: Rules, means: Interned[Any]) -> Score | None:
    return guard(sheet, means.value)


@per_sheet
def _target(
    sheet: Sheet,
    rules: Rules,
    means: Interned[Any],
    defender: Interned[Sheet],
    defence: int | None,
    defends: bool,
) -> Score:
    return target_number(rules, sheet, means.value, defender.value, defence, defends=defends)


def prepare_attack(fight: Fight, attacker: Fighter, defender: Fighter) -> Attack:
    means = in_hand(fight, attacker, declared_by(fight, attacker))
    mine, theirs = EFFECTS.active(fight, attacker, defender), EFFECTS.active(fight, defender, attacker)
    defence, defends = _guard(defender.sheet, fight.rules, means.interned), _defends(fight, defender)
    if defence is not None:
        defence = fight.modified(defender, "defence", defence, effects=theirs)
    against = sheet_in_use(fight, defender).interned
    target = _target(
        attacker.sheet, fight.rules, means.interned, against, defence.value if defence else None, defends
    )
    target = fight.modified(attacker, "attack", target, ONLY_BLOW, mine)
    return Attack(attacker, defender, means, target, defence if defends else None, mine, theirs)


def prepare_casting(fight: Fight, caster: Fighter, spell: Spell, recipient: Fighter) -> Casting:
    percent = fight.modified(
        caster, "spell", spell_percent(caster.sheet, spell), effects=EFFECTS.active(fight, caster, recipient)
    )
    return Casting(
        caster, recipient, spell, percent, tuple(EFFECTS.in_force(fight, caster, spell.effects, recipient))
    )
