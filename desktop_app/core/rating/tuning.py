"""What a house rule, an effect or an item does to heroes' bouts: wins, length and deaths."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import hypot
from statistics import fmean
from typing import NamedTuple

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.catalogue.items import Item
from desktop_app.core.forecast.stopping import STAGES
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.core.rating.bouts import MARGIN, Entrant, Gain, Ring, Standing
from desktop_app.core.rating.plans import best_plan
from desktop_app.core.sheets.character import Character

_APART = 10**6  # between the dice of one hero and the next, so that their luck is not shared
_RANKING_MARGIN = 0.03  # Items differ by far more than ranks do.
_MOST_ROUNDS = 60_000  # for the two sides of a change. Only very long bouts use them up.


class Shift(NamedTuple):
    """One figure, before and after a change."""

    before: float
    after: float
    margin: float  # of the gap

    @property
    def gap(self) -> float:
        """0 if luck could explain it."""
        gain = Gain(self.after - self.before, self.margin)
        return gain.value if gain.is_clear else 0


class Impact(NamedTuple):
    wins: Shift
    rounds: Shift
    deaths: Shift
    fights: int  # on each side of the change
    endless: float  # the share of them, after it


def impact_of(before: Standing, after: Standing) -> Impact:
    return Impact(
        Shift(before.rating, after.rating, after.gain_over(before).margin),
        Shift(before.mean_rounds, after.mean_rounds, hypot(before.rounds_margin, after.rounds_margin)),
        Shift(before.deaths.value, after.deaths.value, hypot(before.deaths.margin, after.deaths.margin)),
        before.deaths.fights,
        fmean(chance.value for chance in after.endless),
    )


def weigh(
    player: Player, changes: Sequence[tuple[Entrant, Entrant]], foes: Sequence[Character]
) -> Iterator[Impact]:
    """The impact on these heroes together, each given before and after, until their wins are known."""
    rings = [Ring(player, foes, place * _APART) for place in range(len(changes))]
    for fights in STAGES:
        played = [ring.play(pair, fights) for ring, pair in zip(rings, changes, strict=True)]
        before, after = (
            Standing(fights, tuple(record for one in side for record in one.records))
            for side in zip(*played, strict=True)
        )
        yield (impact := impact_of(before, after))
        is_known = max(before.margin, after.margin, impact.wins.margin) <= MARGIN
        if is_known or sum(ring.rounds for ring in rings) > _MOST_ROUNDS:
            return


def changes_plans(game: Game, without: Entrant, with_it: Entrant) -> bool:
    return game.combat.plans(*without) != game.combat.plans(*with_it)


def weigh_effect(
    player: Player, without: Entrant, with_it: Entrant, foes: Sequence[Character]
) -> Iterator[Impact]:
    """A special skill is idle unless the plan names it, so with one, both sides play their best plan."""
    if changes_plans(player.game, without, with_it):
        without, with_it = (best_plan(player, one, foes) for one in (without, with_it))
    yield from weigh(player, [(without, with_it)], foes)


class Ranked(NamedTuple):
    place: int  # from 1; shared by those that only luck may part
    item: Item
    impact: Impact  # against the hero as it is


def rank_items(
    player: Player, hero: Entrant, key: str, items: Sequence[Item], foes: Sequence[Character]
) -> Iterator[list[Ranked]]:
    """The best first, each in place of all that the hero has under this key, if it can go there."""
    is_a_list = isinstance(getattr(hero.sheet, key), tuple)
    holders = []
    for item in items:
        with suppress(Refusal):
            holders.append((item, replaced(hero.sheet, **{key: (item,) if is_a_list else item})))
    entrants = [hero, *(hero._replace(sheet=sheet) for _, sheet in holders)]
    ring = Ring(player, foes)
    unsure = entrants
    for fights in STAGES:
        ring.play([hero, *unsure], fights)
        now, *standings = played = ring.play(entrants, 0)
        ranking, place, leader = list[Ranked](), 0, None
        for (item, _), standing in sorted(
            zip(holders, standings, strict=True), key=lambda one: -one[1].rating
        ):
            if leader is None or leader.gain_over(standing).is_clear:
                place, leader = len(ranking) + 1, standing
            ranking.append(Ranked(place, item, impact_of(now, standing)))
        yield ranking
        unsure = [one for one, its in zip(entrants, played, strict=True) if its.margin > _RANKING_MARGIN]
        if not unsure or ring.rounds > _MOST_ROUNDS * len(entrants) // 2:
            return
