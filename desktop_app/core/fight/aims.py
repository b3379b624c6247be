"""Who has named whom as a target. It is indexed so that a fighter in a crowd costs no more than in a duel."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from desktop_app.core.fight.conditions import ABSENT

ByTarget: TypeAlias = dict[str, list[str]]
Load: TypeAlias = tuple[int, int, str]  # how many of a side have named a foe, its place in the roster, its id


@dataclass(slots=True)
class Aims:
    """A fight's declarations, by target. Once it is read, the fight may change only through `declare`."""

    fighters: Mapping[str, Any]
    declarations: dict[str, Any]
    previous: Mapping[str, Any]
    _now: ByTarget | None = None
    _before: ByTarget | None = None
    _side: str | None = None
    _loads: tuple[dict[str, Load], list[Load]] = ({}, [])

    def at(self, target: str) -> Sequence[str]:
        """The ids of those who have named this target in this round."""
        if self._now is None:
            self._now = _by_target(self.declarations)
        return self._now.get(target, ())

    def last_at(self, target: str) -> Sequence[str]:
        """The ids of those who named this target in the last round."""
        if self._before is None:
            self._before = _by_target(self.previous)
        return self._before.get(target, ())

    def loads(self, side: str) -> tuple[dict[str, Load], list[Load]]:
        """The load on each of a side's foes on the scene: by id, and in order with the lightest first."""
        if side != self._side:
            fighters = self.fighters
            by_id = {
                foe.id: (0, place, foe.id)
                for place, foe in enumerate(fighters.values())
                if foe.side != side and ABSENT.isdisjoint(foe.conditions)
            }
            for key, declaration in self.declarations.items():
                if fighters[key].side == side:
                    for target in declaration.targets:
                        if load := by_id.get(target):
                            by_id[target] = load[0] + 1, load[1], target
            self._side, self._loads = side, (by_id, sorted(by_id.values()))
        return self._loads

    def declare(self, fighter_id: str, declaration: Any) -> None:
        """Add the declaration of a fighter who had none."""
        self.declarations[fighter_id] = declaration
        by_id, in_order = self._loads
        for target in declaration.targets:
            if self._now is not None:
                self._now.setdefault(target, []).append(fighter_id)
            if target in by_id and self.fighters[fighter_id].side == self._side:
                load = by_id[target]
                del in_order[bisect_left(in_order, load)]
                by_id[target] = load = load[0] + 1, load[1], target
                insort(in_order, load)


def _by_target(declarations: Mapping[str, Any]) -> ByTarget:
    found: ByTarget = {}
    for key, declaration in declarations.items():
        for target in declaration.targets:
            if target in found:
                found[target].append(key)
            else:
                found[target] = [key]
    return found
