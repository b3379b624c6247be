"""The state of a fight. Its parts are immutable, and a step changes only a fork of the whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, Self

from typing_extensions import TypeVar

from desktop_app.core.base.scores import Origin, Score, Term
from desktop_app.core.base.text import Label, Name, phrase
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.aims import Aims
from desktop_app.core.fight.conditions import ABSENT, HIDDEN, OUT
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.sheets.inventory import Belonging

# A game's own types. All but the sheet, the scene and the rules are NamedTuples of plain values.
Sheet = TypeVar("Sheet", default=Any)
Status = TypeVar("Status", default=Any)  # what lasts from round to round
Declaration = TypeVar("Declaration", default=Any)  # has `targets`, a tuple of fighter ids
Turn = TypeVar("Turn", default=Any)  # what lasts one round, such as dice and initiative
Scene = TypeVar("Scene", default=Any)
Rules = TypeVar("Rules", default=Any)
Record = TypeVar("Record")

BY_HAND = ""
_OVERRULED = phrase("Overruled")


def quick_replace(record: Record, /, **changes: object) -> Record:
    """The same as a NamedTuple's `_replace`, but quicker for a long one, since it skips the other fields."""
    kind: Any = type(record)
    values, names = list(record), kind._fields  # type: ignore[call-overload]
    for name in changes:
        values[names.index(name)] = changes[name]
    return tuple.__new__(kind, values)  # type: ignore[no-any-return]


class Declared(Protocol):
    """What every game's declaration has."""

    @property
    def targets(self) -> tuple[str, ...]: ...

    @property
    def action(self) -> str | None: ...

    @property
    def item(self) -> str: ...  # the name of what it uses or picks up, if anything

    @property
    def on(self) -> str: ...  # whom it uses that on, if not itself; or whose it was

    @property
    def text(self) -> str: ...  # something else that it does, in the table's words

    def _replace(self, *args: Any, **kwargs: Any) -> Self: ...


class Held(NamedTuple):
    """An effect that a fighter has been given, as a condition."""

    effect: Effect
    rounds: int | None = None  # left, this one included; None for the whole fight
    on_top: bool = False  # from a script's `modifier`: it stacks, and counts last, so for damage after armour

    def gives_way_to(self, effect: Effect) -> bool:
        """Whether a fighter can't hold both."""
        return self.effect.key == effect.key and not self.on_top


class Recurring(NamedTuple):
    """An effect that a fighter began the round with, and that wounds or heals when it closes."""

    fighter: str
    effect: Effect
    given: bool = False  # a condition, which can be lifted


class Moved(NamedTuple):
    """A thing that a fighter has picked up, or has lost."""

    thing: Belonging
    gained: bool
    in_use: bool = False  # in the hands, where the fighter's sheet already shows it; or else in the pack


def effect_terms(effects: Iterable[Effect], score: str) -> list[Term]:
    return [Term(one.label, amount, Origin.GM) for one in effects if (amount := one.adds.get(score))]


class Fighter(NamedTuple, Generic[Sheet, Status]):
    id: str
    name: str
    side: str
    sheet: Sheet
    status: Status
    wounds: int = 0  # as on the sheet: health lost, or wound steps
    conditions: frozenset[str] = frozenset()
    hero: bool = False
    tactic: str = BY_HAND
    typed: bool = False  # rolls real dice
    character: str = ""  # the sheet's id in the campaign
    effects: tuple[Held, ...] = ()
    flees_below: int = 0  # on a tactic, it flees with less health than this
    flees_after: str = ""  # or once the fighter with this id is gone
    strength: int = 0  # its sheet is the character's, made weaker (−1) or stronger (+1)
    used: tuple[str, ...] = ()  # an item's name for each time that it was used
    moved: tuple[Moved, ...] = ()  # oldest first
    dropped: tuple[Belonging, ...] = ()  # lost, and still on the ground
    kept: bool = False  # its character was made from it, in this fight

    @property
    def present(self) -> bool:
        return ABSENT.isdisjoint(self.conditions)

    @property
    def named(self) -> Name:
        return Name(self.name)


class Wave(NamedTuple, Generic[Sheet, Status]):
    """Fighters of one side who are still to come. They are in nothing that reads `Fight.fighters`."""

    id: str
    fighters: tuple[Fighter[Sheet, Status], ...]
    round: int | None = None  # None at the GM's word
    note: str = ""
    put_off: int = 0  # the round in which the GM last said "not yet"

    @property
    def side(self) -> str:
        return self.fighters[0].side


class Slot(NamedTuple):
    """A moment at which a fighter acts. Slots with the same stage and rank are one instant."""

    fighter: str
    rank: int  # highest first
    stage: int = 0  # lowest first
    tag: str = ""  # tells apart one fighter's slots


@dataclass(slots=True)
class Fight(Generic[Sheet, Status, Declaration, Turn, Scene, Rules]):
    rules: Rules
    scene: Scene
    fighters: dict[str, Fighter[Sheet, Status]]  # in roster order
    round: int = 1
    declarations: dict[str, Declaration] = field(default_factory=dict)
    previous: dict[str, Declaration] = field(default_factory=dict)  # last round's declarations
    turns: dict[str, Turn] = field(default_factory=dict)
    begun: bool = False  # declarations are locked
    entering: tuple[str, ...] = ()  # still to be given their place in the order
    agenda: tuple[Slot, ...] = ()
    played: tuple[Slot, ...] = ()
    overruled: tuple[tuple[str, str, str, int], ...] = ()  # fighter, score, blow or "", value
    redirected: tuple[tuple[str, str, str], ...] = ()  # attacker, blow or "", new target
    ended: bool = False  # by the GM
    recurring: tuple[Recurring, ...] = ()
    waves: tuple[Wave[Sheet, Status], ...] = ()
    log: list[LogEntry] | None = field(default=None, compare=False)  # None when nobody is reading
    still: Aims | None = field(default=None, compare=False)  # kept only while it can't go stale

    def fork(self, *, logged: bool = False) -> Self:
        return type(self)(
            self.rules,
            self.scene,
            self.fighters.copy(),
            self.round,
            self.declarations.copy(),
            self.previous,
            self.turns.copy(),
            self.begun,
            self.entering,
            self.agenda,
            self.played,
            self.overruled,
            self.redirected,
            self.ended,
            self.recurring,
            self.waves,
            [] if logged else None,
        )

    def snapshot(self) -> Self:
        """A fork to read and never to change, so that it can keep its `aims`."""
        seen = self.fork()
        seen.still = Aims(seen.fighters, seen.declarations, seen.previous)
        return seen

    @property
    def aims(self) -> Aims:
        return self.still or Aims(self.fighters, self.declarations, self.previous)

    def everyone(self) -> list[Fighter[Sheet, Status]]:
        """The fighters, then those of the waves."""
        return [*self.fighters.values(), *(fighter for wave in self.waves for fighter in wave.fighters)]

    def change_everyone(self, change: Callable[[Fighter[Sheet, Status]], Fighter[Sheet, Status]]) -> None:
        self.fighters = {key: change(fighter) for key, fighter in self.fighters.items()}
        self.waves = tuple(wave._replace(fighters=tuple(map(change, wave.fighters))) for wave in self.waves)

    def present(self) -> list[Fighter[Sheet, Status]]:
        return [fighter for fighter in self.fighters.values() if ABSENT.isdisjoint(fighter.conditions)]

    def foes_of(self, fighter: Fighter[Sheet, Status]) -> list[Fighter[Sheet, Status]]:
        side = fighter.side
        return [
            other
            for other in self.fighters.values()
            if other.side != side and ABSENT.isdisjoint(other.conditions)
        ]

    def update(self, fighter_id: str, **changes: Any) -> None:
        self.fighters[fighter_id] = quick_replace(self.fighters[fighter_id], **changes)

    def update_status(self, fighter_id: str, **changes: Any) -> None:
        fighter = self.fighters[fighter_id]
        self.fighters[fighter_id] = quick_replace(fighter, status=quick_replace(fighter.status, **changes))

    def give(self, fighter_id: str, *conditions: str) -> None:
        fighter = self.fighters[fighter_id]
        if not fighter.conditions.issuperset(conditions):
            self.fighters[fighter_id] = quick_replace(
                fighter, conditions=fighter.conditions.union(conditions)
            )

    def lift(self, fighter_id: str, *conditions: str) -> None:
        fighter = self.fighters[fighter_id]
        if not fighter.conditions.isdisjoint(conditions):
            self.fighters[fighter_id] = quick_replace(
                fighter, conditions=fighter.conditions.difference(conditions)
            )

    def wound(self, fighter_id: str, amount: int, full: int, *on_falling: str) -> bool:
        """Add wounds, or heal if `amount` is below 0, within 0 and `full`. All wounds land here.

        Returns whether the fighter falls by them: it is then out, with the conditions `on_falling`.
        """
        fighter = self.fighters[fighter_id]
        wounds = max(0, min(full, fighter.wounds + amount))
        falls = wounds == full and OUT not in fighter.conditions
        if falls or wounds != fighter.wounds:
            conditions = fighter.conditions.union((OUT, *on_falling)) if falls else fighter.conditions
            self.fighters[fighter_id] = quick_replace(fighter, wounds=wounds, conditions=conditions)
        return falls

    def modified(
        self,
        fighter: Fighter[Sheet, Status],
        name: str,
        score: Score,
        blow: str = "",
        effects: Sequence[Effect] = (),
        floor: tuple[int, Origin] | None = None,
    ) -> Score:
        """A score with the terms of these effects, kept to its floor, unless the GM has overruled it.

        Every score in `Combat.scores` ends here.
        """
        if effects and (terms := effect_terms(effects, name)):
            score = score.plus(*terms)
        for held in fighter.effects:
            if held.on_top:
                score = score.plus(*effect_terms((held.effect,), name))
        if floor and score.value < floor[0]:
            score = score.at_least(*floor)
        if not self.overruled:
            return score
        for who, which, at, value in reversed(self.overruled):
            if who == fighter.id and which == name and at in ("", blow):
                return score.plus(Term(_OVERRULED, value - score.value, Origin.GM))
        return score

    def aim(self, attacker: str, target: str, blow: str = "") -> str:
        """Whom a blow goes to, once the GM has had a say."""
        for who, at, new_target in reversed(self.redirected):
            if who == attacker and at in ("", blow):
                return new_target
        return target

    def record(self, entry: LogEntry) -> None:
        """Add an entry to the log, if one is kept. Check `log` first where building the entry is slow."""
        if self.log is not None:
            secret = self._any_hidden(entry.actors)
            self.log.append(entry._replace(round=self.round, public="" if secret else entry.public))

    def tell(self, text: Label, *actors: Fighter, kind: LogKind = LogKind.EVENT, public: bool = True) -> None:
        """Log a line without details. The players may read it as it is, or else not at all."""
        if self.log is not None:
            self.record(LogEntry(kind, text, text if public else "", tuple(one.id for one in actors)))

    def tell_deed(self, text: Label, public: Label, *actors: str) -> None:
        """Log what a fighter does with its action in place of a blow, at the instant in play."""
        rank = self.played[-1].rank if self.played else None
        self.record(LogEntry(LogKind.EVENT, text, public, actors, rank=rank))

    def _any_hidden(self, fighter_ids: Iterable[str]) -> bool:
        return any(HIDDEN in self.fighters[fighter_id].conditions for fighter_id in fighter_ids)


# A game's own fight and fighter. Shared code, which works for any game, leaves them out.
FightT = TypeVar("FightT", bound=Fight, default=Fight)
FighterT = TypeVar("FighterT", bound=Fighter, default=Fighter)
