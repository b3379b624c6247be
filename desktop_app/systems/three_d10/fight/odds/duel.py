"""Two fighters taken out of a fight, with only what their odds depend on, so that it is a cache key."""

from typing import NamedTuple

from desktop_app.core.fight.state import Held, Recurring
from desktop_app.systems.three_d10.fight.effects import EFFECTS, is_ganging_up
from desktop_app.systems.three_d10.fight.kit import Kit, kit_of
from desktop_app.systems.three_d10.fight.state import (
    UNARMED,
    Declaration,
    Fight,
    Fighter,
    Opening,
    Status,
    Turn,
)
from desktop_app.systems.three_d10.names import DODGE, SCORES, Defence

ONE, OTHER = "one", "other"
BYSTANDER = "bystander"  # stands for everyone else, and neither strikes nor is struck


class Duellist(NamedTuple):
    kit: Kit  # bare-handed: the status tells the weapon
    declaration: Declaration  # but for its priority
    status: Status
    attackers: int = 1
    wounds: int = 0
    conditions: frozenset[str] = frozenset()
    entered: tuple[Opening, int] | None = None  # how it began this pass, and the weapon now in hand
    effects: tuple[Held, ...] = ()
    recurring: tuple[Recurring, ...] | None = None  # None until the pass has begun
    ganging_up: bool = False


class Duel(NamedTuple):
    one: Duellist
    other: Duellist
    overruled: tuple[tuple[str, str, str, int], ...] = ()
    redirected: tuple[tuple[str, str, str], ...] = ()
    spears_settled: bool = False  # it is too late in the pass for anyone to get inside one

    def declaring(self, defence: Defence | None, special: str | None) -> "Duel":
        """The same duel, with another choice by its first fighter."""
        declaration = self.one.declaration._replace(defence=defence, special=special)
        return self._replace(one=self.one._replace(declaration=declaration))

    def fight(self) -> Fight:
        """The two as a fight of their own."""
        kit = self.one.kit
        fight = Fight(kit.rules, kit.scene, {}, overruled=self.overruled, redirected=self.redirected)
        for key, each in ((ONE, self.one), (OTHER, self.other)):
            fight.fighters[key] = Fighter(
                key,
                key,
                key,
                each.kit.sheet,
                each.status,
                each.wounds,
                each.conditions,
                effects=each.effects,
            )
            if each.recurring is None:
                EFFECTS.begin(fight, [fight.fighters[key]])
            else:
                fight.recurring += each.recurring
            fight.declarations[key] = each.declaration
            if each.ganging_up:  # with an ally who only declares
                ally = f"{key}'s ally"
                fight.fighters[ally] = Fighter(ally, ally, key, each.kit.sheet, Status(UNARMED))
                fight.declarations[ally] = Declaration(SCORES, targets=each.declaration.targets[:1])
            if each.entered:
                fight.turns[key] = Turn(*each.entered, SCORES, (), DODGE)
        fight.fighters[BYSTANDER] = Fighter(BYSTANDER, BYSTANDER, BYSTANDER, kit.sheet, Status())
        return fight


def duel_between(fight: Fight, one: Fighter, other: Fighter, attackers: dict[str, list[str]]) -> Duel:
    """Two of a fight's fighters as a duel, with their declarations but not their dice."""
    roles = {one.id: ONE, other.id: OTHER}

    def role(fighter_id: str) -> str:
        return roles.get(fighter_id, BYSTANDER)

    def duellist(fighter: Fighter) -> Duellist:
        declaration, status, turn = (
            fight.declarations[fighter.id],
            fighter.status,
            fight.turns.get(fighter.id),
        )
        pressing = attackers.get(fighter.id, [])
        close = [key for key in status.close if key in roles or key in pressing]
        return Duellist(
            kit_of(fight, fighter, UNARMED),
            declaration._replace(
                priority=SCORES,
                targets=tuple(map(role, declaration.targets)),
                towards=declaration.towards and role(declaration.towards),
            ),
            status._replace(close=tuple(map(role, close)), binder=status.binder and role(status.binder)),
            len(pressing),
            fighter.wounds,
            fighter.conditions,
            turn and (turn.opening._replace(close=tuple(map(role, turn.opening.close))), turn.weapon),
            fighter.effects,
            tuple(
                one._replace(fighter=role(fighter.id)) for one in fight.recurring if one.fighter == fighter.id
            )
            if fight.begun
            else None,
            bool(fighter.effects or fighter.sheet.has_effects) and is_ganging_up(fight, fighter),
        )

    return Duel(
        duellist(one),
        duellist(other),
        tuple(
            (roles[who], score, blow, value) for who, score, blow, value in fight.overruled if who in roles
        ),
        tuple((roles[who], blow, role(target)) for who, blow, target in fight.redirected if who in roles),
    )
