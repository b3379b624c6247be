"""Several encounters played one after another, by a party that keeps its wounds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from desktop_app.core.base.round_names import RoundNames
from desktop_app.core.fight.aftermath import sheet_after
from desktop_app.core.fight.conditions import FALLEN
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.estimate import Chance, Forecast
from desktop_app.core.forecast.simulation import Tally, dice_for, play_out, tally_of, unattended, winner
from desktop_app.core.forms.fields import values_of
from desktop_app.core.game import Game


class Evening(NamedTuple):
    """Fights to play one after another. A single fight is an evening of one."""

    fights: tuple[Fight, ...]
    rests: tuple[int, ...] = ()  # in days, after each fight but the last; or none at all


@dataclass(frozen=True)
class EveningTally:
    encounters: tuple[Tally, ...]  # each among the evenings that reached it

    def __add__(self, other: EveningTally) -> EveningTally:
        return EveningTally(tuple(map(add, self.encounters, other.encounters)))


class EveningForecast(NamedTuple):
    encounters: tuple[Forecast, ...]  # each among the evenings that reached it

    @classmethod
    def of(cls, evening: Evening, tally: EveningTally, rounds: RoundNames) -> EveningForecast:
        pairs = zip(evening.fights, tally.encounters, strict=True)
        return cls(tuple(Forecast(*pair, rounds) for pair in pairs))

    @property
    def evenings(self) -> int:
        return self.encounters[0].fights

    @property
    def through(self) -> Chance:
        """The chance that the party wins them all."""
        return Chance(self.encounters[-1].party_wins.times, self.evenings)

    def reached(self, place: int) -> Chance:
        return Chance(self.encounters[place].fights, self.evenings)

    def ends_at(self, place: int) -> Chance:
        """The chance that the evening stops at this encounter, for want of a win."""
        forecast = self.encounters[place]
        return Chance(forecast.fights - forecast.party_wins.times, self.evenings)


def _who(fighter: Fighter) -> str:
    """A campaign's foe lends its sheet to many fighters, who may be on either side."""
    if fighter.character and not fighter.hero:
        return f"{fighter.character}/{fighter.side}/{fighter.name}"
    return fighter.character or fighter.name


def _party(fight: Fight) -> dict[str, Fighter]:
    side = party_side(fight)
    return {_who(fighter): fighter for fighter in fight.everyone() if fighter.side == side}


def with_party(fight: Fight, party: Mapping[str, Fighter]) -> Fight:
    """The fight with these fighters standing in for those of the same character, or else name."""

    def standing_in(fighter: Fighter) -> Fighter:
        if (member := party.get(_who(fighter))) is None:
            return fighter
        conditions = fighter.conditions - FALLEN | member.conditions & FALLEN
        return member._replace(id=fighter.id, name=fighter.name, side=fighter.side, conditions=conditions)

    joined = fight.fork()
    joined.change_everyone(standing_in)
    return joined


def after_fight(game: Game, ended: Fight, days: int, fight: Fight) -> Fight:
    """The fight with the party as it came out of another, and then rested."""
    party = {who: one for who, one in _party(ended).items() if one.id in ended.fighters}
    return with_party(fight, {who: _rested(game, ended, one, days) for who, one in party.items()})


def with_one_party(evening: Evening) -> Evening:
    """The evening with the first fight's party in all the others, as it is before any blow."""
    party = _party(evening.fights[0])
    later = (with_party(fight, party) for fight in evening.fights[1:])
    return evening._replace(fights=(evening.fights[0], *later))


def simulate_evening(game: Game, evening: Evening, seed: int, numbers: Iterable[int]) -> EveningTally:
    """A tally for each fight of an evening `with_one_party`, among the evenings that reach it."""
    combat = game.combat
    first = unattended(combat, evening.fights[0])
    ends: list[list[Fight]] = [[] for _ in evening.fights]
    sides = [party_side(fight) for fight in evening.fights]
    rests = evening.rests or (0,) * len(ends)
    for number in numbers:
        table, party = dice_for(seed, number), _party(evening.fights[0])
        for place, fight in enumerate(evening.fights):
            start = unattended(combat, with_party(fight, party)) if place else first
            ends[place].append(end := play_out(combat, start, table))
            if place == len(ends) - 1 or winner(end) != sides[place]:
                break
            for fighter in end.fighters.values():
                if _who(fighter) in party or (fighter.hero and fighter.character):
                    party[_who(fighter)] = _rested(game, end, fighter, rests[place])
    return EveningTally(tuple(map(tally_of, (fight.round for fight in evening.fights), ends)))


def _rested(game: Game, fight: Fight, fighter: Fighter, days: int) -> Fighter:
    """The fighter as it joins the next encounter."""
    sheet = sheet_after(
        game.combat, fight, fighter, fighter.sheet, values_of(game.combat.aftermath_form(fight, fighter))
    )
    sheet = game.sheets.rest(sheet, fight.rules, days) if days else sheet
    fresh = game.combat.enlist(fighter.id, fighter.name, fighter.side, sheet, fight.rules)
    # What the rules have worked out for a sheet is kept with it, and its wounds change none of that.
    same = sheet.model_copy(update={"wounds": fighter.sheet.wounds, "dead": fighter.sheet.dead})
    return fresh._replace(
        sheet=fighter.sheet if same == fighter.sheet else sheet,
        conditions=fresh.conditions if days else fresh.conditions | fighter.conditions & FALLEN,
        tactic=fighter.tactic,
        character=fighter.character,
        flees_below=fighter.flees_below,
    )
