"""Several encounters played one after another, by a party that keeps its wounds."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight.aftermath import sheet_after
from desktop_app.core.fight.conditions import FALLEN
from desktop_app.core.fight.sides import party_side
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.simulation import Tally, play_out, simulate, tally_of, unattended, winner
from desktop_app.core.forms.fields import values_of
from desktop_app.core.game import Game


class Evening(NamedTuple):
    """A single fight is an evening of one."""

    fights: tuple[Fight, ...]
    rests: tuple[int, ...] = ()  # in days, after each fight but the last; or none at all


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


def cast(evening: Evening) -> Evening:
    """The evening with the first fight's party in all the others, as it is before any blow."""
    party = _party(evening.fights[0])
    later = (with_party(fight, party) for fight in evening.fights[1:])
    return evening._replace(fights=(evening.fights[0], *later))


def simulate_evening(game: Game, evening: Evening, seed: int, numbers: Iterable[int]) -> tuple[Tally, ...]:
    """A tally for each fight of a `cast` evening, among the evenings that reach it."""
    combat = game.combat
    first = unattended(combat, evening.fights[0])
    if len(evening.fights) == 1:
        return (simulate(combat, first, seed, numbers),)
    ends: list[list[Fight]] = [[] for _ in evening.fights]
    sides = [party_side(fight) for fight in evening.fights]
    rests = evening.rests or (0,) * len(ends)
    for number in numbers:
        table, party = SeededTable(Random(f"{seed}/{number}")), _party(evening.fights[0])
        for place, fight in enumerate(evening.fights):
            start = unattended(combat, with_party(fight, party)) if place else first
            ends[place].append(end := play_out(combat, start, table))
            if place == len(ends) - 1 or winner(end) != sides[place]:
                break
            for fighter in end.fighters.values():
                if _who(fighter) in party or (fighter.hero and fighter.character):
                    party[_who(fighter)] = _rested(game, end, fighter, rests[place])
    return tuple(tally_of(fight.round, played) for fight, played in zip(evening.fights, ends, strict=True))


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
