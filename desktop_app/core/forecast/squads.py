"""A prepared fight as squads of alike fighters, and the changes that the GM makes to them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from desktop_app.core.base.text import with_count
from desktop_app.core.base.validation import Line, parse
from desktop_app.core.fight.brawl import with_weapon
from desktop_app.core.fight.conditions import FALLEN
from desktop_app.core.fight.recruits import refuse_crowd, renewed_status
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight, Fighter, Wave
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character


class Entrance(NamedTuple):
    """For whom, and when, a squad comes in."""

    side: str
    round: int | None = 1  # None at the GM's word
    wave: str = ""  # its id; empty at the start, or for a wave that is yet to be made


class Squad(NamedTuple):
    entrance: Entrance
    fighters: tuple[Fighter, ...]

    @property
    def first(self) -> Fighter:
        return self.fighters[0]

    @property
    def name(self) -> str:
        return str(self.first.sheet.name) if len(self.fighters) > 1 else self.first.name


def _placed(fight: Fight) -> list[tuple[Entrance, Fighter]]:
    starters = [(Entrance(fighter.side), fighter) for fighter in fight.fighters.values()]
    waves = ((Entrance(wave.side, wave.round, wave.id), wave.fighters) for wave in fight.waves)
    return starters + [(entrance, fighter) for entrance, fighters in waves for fighter in fighters]


def _has_usual_name(fighter: Fighter) -> bool:
    return bool(re.fullmatch(rf"{re.escape(fighter.sheet.name)}( \d+)?", fighter.name))


def squads(fight: Fight) -> list[Squad]:
    """In roster order, then wave by wave. A fighter whom the GM has named is a squad of its own."""
    alike: dict[tuple[Any, ...], list[Fighter]] = {}
    for entrance, one in _placed(fight):
        kind = (one.character or one.sheet.name, one.strength, "" if _has_usual_name(one) else one.id)
        orders = one.tactic, one.flees_below, one.flees_after, one.status.weapon
        alike.setdefault((entrance, kind, orders), []).append(one)
    return [Squad(key[0], tuple(fighters)) for key, fighters in alike.items()]


def at_strength(game: Game, sheet: Character, strength: int) -> Character:
    scaled: Character = game.sheets.scaled(sheet, strength) if strength else sheet
    return scaled


def opponents_label(fight: Fight) -> str:
    """Those whom the party faces, waves included, such as "Bandit × 3, Wolf"."""
    party = party_side(fight)
    counts = Counter(one.sheet.name for one in fight.everyone() if one.side != party)
    return ", ".join(str(with_count(name, count)) for name, count in counts.items())


class SquadEditor:
    """Changes to the squads of a fight before its first die. `sheets` are the campaign's, by character id."""

    def __init__(self, game: Game, fight: Fight, sheets: Mapping[str, Character]) -> None:
        self._game, self._fight, self._sheets = game, fight, sheets
        self._members = {fighter.id: (entrance, fighter) for entrance, fighter in _placed(fight)}
        self._notes = {wave.id: wave.note for wave in fight.waves}
        self._recounted: set[str] = set()  # the names whose fighters must be numbered again
        self._rearmed: set[str] = set()  # the fighters whose declarations no longer hold
        self._free_ids = (key for number in count(1) if (key := f"f{number}") not in self._members)

    def add(self, fighter: Fighter, entrance: Entrance) -> None:
        """One more of the squad that is already there from its sheet, or else a new squad."""
        entrance = self._resolved(entrance)
        for squad in squads(self.fight()):
            if squad.entrance == entrance and squad.first.character == fighter.character != "":
                return self.resize(squad, len(squad.fighters) + 1)
        refuse_crowd(len(self._members) + 1)
        key = next(self._free_ids)
        self._members[key] = entrance, fighter._replace(id=key, name=fighter.sheet.name, side=entrance.side)
        self._recounted.add(fighter.sheet.name)
        return None

    def resize(self, squad: Squad, amount: int) -> None:
        """Add or remove fighters of a squad. Its leader is the last to go."""
        more = amount - len(squad.fighters)
        refuse_crowd(len(self._members) + more)
        entrance, model = self._members[squad.first.id]
        leaders = {fighter.flees_after for _, fighter in self._members.values()}
        for fighter in sorted(squad.fighters, key=lambda one: one.id not in leaders)[amount:]:
            del self._members[fighter.id]
        if more > 0:
            members = list(self._members.items())
            after = list(self._members).index(squad.fighters[-1].id) + 1
            keys = [next(self._free_ids) for _ in range(more)]
            members[after:after] = [
                (k, (entrance, model._replace(id=k, name=model.sheet.name))) for k in keys
            ]
            self._members = dict(members)
        if more:
            self._recounted.add(model.sheet.name)

    def update(self, squad: Squad, **changes: Any) -> None:
        for member in squad.fighters:
            entrance, fighter = self._members[member.id]
            self._members[member.id] = entrance, fighter._replace(**changes)

    def set_weapon(self, squad: Squad, weapon: object) -> None:
        for member in squad.fighters:
            entrance, fighter = self._members[member.id]
            self._members[member.id] = entrance, with_weapon(self._game.combat, self._fight, fighter, weapon)
            self._rearmed.add(member.id)

    def set_strength(self, squad: Squad, strength: int) -> None:
        first = squad.first
        if strength == first.strength:
            return
        if first.character in self._sheets:
            sheet = at_strength(self._game, self._sheets[first.character], strength)
        else:  # Its sheet is gone, so only its own copy can be scaled.
            sheet = first.sheet
            for _ in range(abs(strength - first.strength)):
                sheet = at_strength(self._game, sheet, 1 if strength > first.strength else -1)
        fresh = self._game.combat.enlist(first.id, first.name, first.side, sheet, self._fight.rules)
        for one in squad.fighters:
            self.update(
                squad._replace(fighters=(one,)),
                strength=strength,
                sheet=sheet,
                status=renewed_status(self._game.combat, self._members[one.id][1], sheet, self._fight.rules),
                wounds=fresh.wounds,
                conditions=one.conditions - FALLEN | fresh.conditions,
            )

    def move(self, squad: Squad, entrance: Entrance) -> None:
        """Change when a squad comes in, or for whom. A new wave takes the note of the old one."""
        self._recounted.add(squad.first.sheet.name)
        entrance = self._resolved(entrance, self._notes.get(squad.entrance.wave, ""))
        for member in squad.fighters:
            self._members[member.id] = entrance, self._members[member.id][1]._replace(side=entrance.side)

    def set_round(self, wave: Entrance, number: int | None) -> None:
        """Set the round in which a wave comes. In the first, its fighters are simply there from the start."""
        moved = Entrance(wave.side) if number == 1 else wave._replace(round=number)
        self._members = {key: (moved if at == wave else at, one) for key, (at, one) in self._members.items()}

    def set_note(self, wave: Entrance, note: str) -> None:
        self._notes[wave.wave] = parse(Line, note)

    def rename_side(self, side: str, name: str) -> None:
        for key, (entrance, fighter) in self._members.items():
            if entrance.side == side:
                self._members[key] = entrance._replace(side=name), fighter._replace(side=name)

    def fight(self) -> Fight:
        """The fight with these changes. Nobody has declared afresh."""
        names = self._names()
        arrivals: dict[Entrance, list[Fighter]] = {}
        fight = self._fight.fork()
        fight.fighters = {}
        fight.declarations = {key: one for key, one in fight.declarations.items() if key not in self._rearmed}
        for key, (entrance, member) in self._members.items():
            leader = member.flees_after if member.flees_after in self._members else ""
            fighter = member._replace(name=names.get(key, member.name), flees_after=leader)
            if entrance.wave:
                arrivals.setdefault(entrance, []).append(fighter)
            else:
                fight.fighters[key] = fighter
        fight.waves = tuple(
            Wave(entrance.wave, tuple(fighters), entrance.round, self._notes.get(entrance.wave, ""))
            for entrance, fighters in sorted(arrivals.items(), key=lambda item: soonest_first(item[0]))
        )
        return fight

    def _resolved(self, entrance: Entrance, note: str = "") -> Entrance:
        """With its wave's id: that of the side's wave in the same round, or else a new one."""
        if entrance.round == 1 or entrance.wave:
            return entrance
        for other, _ in self._members.values():
            if entrance.round and other._replace(wave="") == entrance:
                return other
        wave = next(key for number in count(1) if (key := f"w{number}") not in self._notes)
        self._notes[wave] = note
        return entrance._replace(wave=wave)

    def _names(self) -> dict[str, str]:
        """By fighter id: "Wolf" alone, and "Wolf 1", "Wolf 2"… in the order in which several come."""
        in_order = sorted(self._members.values(), key=lambda member: soonest_first(member[0]))
        numbered = [one for _, one in in_order if one.sheet.name in self._recounted and _has_usual_name(one)]
        amounts = Counter(one.sheet.name for one in numbered)
        taken = {one.name for _, one in in_order} - {one.name for one in numbered}
        names = {}
        for one in numbered:
            stem = one.sheet.name
            choices: Iterable[str] = (f"{stem} {number}" for number in count(1))
            alone = amounts[stem] == 1 and stem not in taken
            names[one.id] = stem if alone else next(name for name in choices if name not in taken)
            taken.add(names[one.id])
        return names


def soonest_first(entrance: Entrance) -> tuple[bool, int]:
    return entrance.round is None, entrance.round or 0
