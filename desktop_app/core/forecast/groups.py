"""The party's opponents as groups of alike foes, and the steps by which a group can change."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.fight.waves import when_label

WEAK, USUAL, STRONG = -1, 0, 1
STRENGTH_NAMES = {
    WEAK: phrase("Weak", "foe"),
    USUAL: phrase("Ordinary", "foe"),
    STRONG: phrase("Strong", "foe"),
}
_MOST_DELAY = 6  # rounds by which a search puts a wave off


class Group(NamedTuple):
    name: str
    amount: int
    strength: int = USUAL
    round: int | None = 1  # in which it comes; None at the GM's word


Lineup: TypeAlias = tuple[Group, ...]


def distance(lineup: Lineup, other: Lineup) -> int:
    """The number of steps from one to the other."""
    return sum(
        abs(one.amount - two.amount)
        + abs(one.strength - two.strength)
        + abs((one.round or 0) - (two.round or 0))
        for one, two in zip(lineup, other, strict=True)
    )


def _with(lineup: Lineup, place: int, key: str, value: Any) -> Lineup:
    return (*lineup[:place], lineup[place]._replace(**{key: value}), *lineup[place + 1 :])


def _step(lineup: Lineup, place: int, key: str, way: int, room: int, drastic: bool) -> Lineup | None:
    """One step harder (`way` 1) or easier (−1), if it is allowed.

    Only a `drastic` step removes the last foe of a kind, or makes a wave of those at the start.
    """
    group = lineup[place]
    if key == "amount":
        value, allowed = group.amount + way, group.amount + way >= (not drastic)
    elif key == "strength":
        value, allowed = group.strength + way, group.amount > 0 and WEAK <= group.strength + way <= STRONG
    else:
        value = (group.round or 0) - way
        may_wait = value <= _MOST_DELAY + 2 and (drastic or value > 2)
        allowed = group.round is not None and group.amount > 0 and value >= 1 and (way > 0 or may_wait)
    after = _with(lineup, place, key, value)
    had_starters = any(one.amount and one.round == 1 for one in lineup)
    has_starters = any(one.amount and one.round == 1 for one in after)
    fits = 0 < sum(one.amount for one in after) <= room and (has_starters or not had_starters)
    return after if allowed and fits else None


def paths_from(lineup: Lineup, way: int, room: int, longest: int, *, drastic: bool) -> Iterator[list[Lineup]]:
    """Paths of ever larger changes, each of at most `longest` steps.

    One for each kind of step, one that changes a group's strength and then its number, and last one that
    takes every kind in turn.
    """
    places = range(len(lineup))
    steps = [(place, key) for key in ("amount", "strength", "round") for place in places]
    pairs = ([(place, "strength"), (place, "amount")] for place in places)
    for kinds in (*([step] for step in steps), *pairs, steps):
        path, length = [lineup], 0
        while length < len(path) <= longest:
            length = len(path)
            for place, key in kinds:
                if after := _step(path[-1], place, key, way, room, drastic):
                    path.append(after)
        if path[1:]:
            yield path[1:]


def steps_towards(lineup: Lineup, goal: Lineup) -> Iterator[Lineup]:
    """Each line-up that is one step nearer to the goal."""
    for place, (group, wanted) in enumerate(zip(lineup, goal, strict=True)):
        for key in ("amount", "strength", "round"):
            now, then = getattr(group, key), getattr(wanted, key)
            if now != then:
                yield _with(lineup, place, key, now + (1 if then > now else -1))


def changes(before: Lineup, after: Lineup, rounds: RoundNames) -> list[Phrase]:
    """What differs, in words: "One Bandit fewer"."""
    said = []
    for old, new in zip(before, after, strict=True):
        if more := new.amount - old.amount:
            if not new.amount:
                text = phrase("No {name}")
            elif abs(more) == 1:
                text = phrase("One {name} more") if more > 0 else phrase("One {name} fewer")
            else:
                text = phrase("{name}: {amount} more") if more > 0 else phrase("{name}: {amount} fewer")
            said.append(text.fill(name=old.name, amount=abs(more)))
        if new.amount and new.strength != old.strength:
            text = phrase("{name}: stronger") if new.strength > old.strength else phrase("{name}: weaker")
            said.append(text.fill(name=old.name))
        if new.amount and new.round != old.round:
            when = when_label(rounds, new.round)
            said.append(phrase("{name} comes in: {when}", name=old.name, when=when))
    return said
