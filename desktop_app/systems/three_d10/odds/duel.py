"""Two fighters taken out of a fight: all that their odds depend on, and nothing else, so that it is a key."""

from typing import NamedTuple

from desktop_app.core.fight.state import Modifier
from desktop_app.systems.three_d10.kit import Kit, kit_of
from desktop_app.systems.three_d10.state import (
    DODGE,
    SCORES,
    Declaration,
    Defence,
    Fight,
    Fighter,
    Opening,
    Status,
    Turn,
)

ONE, OTHER = "one", "other"
BYSTANDER = "bystander"  # stands for everyone else, and neither strikes nor is struck


class Duellist(NamedTuple):
    kit: Kit
    declaration: Declaration  # but for its priority
    status: Status
    attackers: int = 1
    wounds: int = 0
    conditions: frozenset[str] = frozenset()
    modifiers: tuple[Modifier, ...] = ()
    entered: tuple[Opening, int] | None = None  # how it began this pass, and the weapon now in hand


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
        kit = self.one.kit
        fight = Fight(kit.rules, kit.scene, {}, overruled=self.overruled, redirected=self.redirected)
        for key, each in ((ONE, self.one), (OTHER, self.other)):
            fight.fighters[key] = Fighter(
                key, key, key, each.kit.sheet, each.status, each.wounds, each.conditions, each.modifiers
            )
            fight.declarations[key] = each.declaration
            if each.entered:
                fight.turns[key] = Turn(*each.entered, SCORES, (), DODGE)
        fight.fighters[BYSTANDER] = Fighter(BYSTANDER, BYSTANDER, BYSTANDER, kit.sheet, Status())
        return fight


def duel_between(fight: Fight, one: Fighter, other: Fighter, attackers: dict[str, list[str]]) -> Duel:
    """With the declarations that `fight` holds. No die is taken from it."""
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
            kit_of(fight, fighter),
            declaration._replace(
                priority=SCORES,
                targets=tuple(map(role, declaration.targets)),
                towards=declaration.towards and role(declaration.towards),
            ),
            status._replace(close=tuple(map(role, close)), binder=status.binder and role(status.binder)),
            len(pressing),
            fighter.wounds,
            fighter.conditions,
            fighter.modifiers,
            turn and (turn.opening._replace(close=tuple(map(role, turn.opening.close))), turn.weapon),
        )

    return Duel(
        duellist(one),
        duellist(other),
        tuple(
            (roles[who], score, blow, value) for who, score, blow, value in fight.overruled if who in roles
        ),
        tuple((roles[who], blow, role(target)) for who, blow, target in fight.redirected if who in roles),
    )
