"""All that playing tells of one sheet: its rating, its best plan, and what each choice would add."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop_app.core.base.paths import replaced
from desktop_app.core.base.text import Phrase, phrase
from desktop_app.core.effects.model import Equipment
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.core.rating.bouts import MARGIN, Entrant, Gain, Ring, Standing
from desktop_app.core.rating.choices import Change, Shop
from desktop_app.core.rating.plans import USUAL_RACE, best_plan, nearest_plan, with_plan
from desktop_app.core.sheets.character import Character, Plan

RATING_FIGHTS = 1000  # against each foe
_FIRST_LOOK = 60
_STAGES = (20, 70, 150, 300, 450, 700, RATING_FIGHTS, 1300, 1700)  # By the last, any gain is known.
_LEAST_GAIN = 0.01
_PATIENCE = 450  # fights, after which a small gap that is still not clear is none
_MOST_ROUNDS = 1_200_000  # for all the choices. Only endless bouts use them up.
_OFTEN = 0.1


class Worth(NamedTuple):
    change: Change
    gain: float
    is_one_more: bool  # whether it is a figure's smallest step

    @property
    def text(self) -> str:
        return f"+{in_hundred(self.gain)}"

    @property
    def sentence(self) -> Phrase:
        return phrase(
            "{change} adds {gain} to the rating.", change=self.change.label, gain=in_hundred(self.gain)
        )


class Appraisal(NamedTuple):
    standing: Standing
    plan: Plan | None = None  # the best; None while the standing is only a first look
    worths: tuple[Worth, ...] = ()  # of the changes that clearly add something

    @property
    def best_next(self) -> list[Worth]:
        """What it can afford: points, by what each adds; then gear."""

        def order(worth: Worth) -> tuple[bool, float]:
            return worth.change.points <= 0, -worth.gain / max(1, worth.change.points)

        return sorted((one for one in self.worths if one.change.is_affordable), key=order)

    def troubles(self, foes: Sequence[Character]) -> Iterator[Phrase]:
        """Why the rating says little, if it does."""
        if self.plan is None:
            return
        if not self.standing.rating:
            yield phrase("This character can’t win a single bout as it stands, whatever its plan.")
        for foe, endless in zip(foes, self.standing.endless, strict=True):
            if endless.value >= _OFTEN:
                sentence = phrase("Against {foe}, {share} of the bouts never end, and those are not wins.")
                yield sentence.fill(foe=foe.name, share=str(endless))


@dataclass(frozen=True)
class Guess:
    """A plan for the first look. All guesses are equal, since none changes the final figures."""

    plan: Plan | None = field(default=None, compare=False)


def in_hundred(share: float) -> str:
    """A rating or a gain, as it is shown."""
    return str(round(100 * share))


def fighting_part(sheet: Character) -> Character:
    """The sheet without what changes no appraisal, so that editing those starts no new one."""
    texts = dict.fromkeys(("player", "concept", "portrait", "emblem", "items", "notes", "gm_notes"), "")
    return replaced(sheet, name="?", plan=None, review=None, wounds=0, dead=False, conditions=(), **texts)


def rate(player: Player, entrant: Entrant, foes: Sequence[Character]) -> Iterator[Appraisal]:
    """The rating alone."""
    best = best_plan(player, entrant, foes)
    yield Appraisal(Ring(player, foes).play([best], RATING_FIGHTS)[0], best.sheet.plan)


def appraise(
    player: Player,
    entrant: Entrant,
    foes: Sequence[Character],
    stock: Sequence[Equipment],
    guess: Guess | None = None,
    fights: int = RATING_FIGHTS,
) -> Iterator[Appraisal]:
    """Ever fuller appraisals. With a guess, the first comes at once."""
    ring = Ring(player, foes)
    if guess:
        yield Appraisal(Ring(player, foes).play([with_plan(entrant, guess.plan)], _FIRST_LOOK)[0])
    best = best_plan(player, entrant, foes, USUAL_RACE * min(4, fights // RATING_FIGHTS or 1))
    appraisal = Appraisal(ring.play([best], min(fights, _FIRST_LOOK))[0], best.sheet.plan)
    for base, worths in _race_choices(ring, best, _trials(player.game, best, stock)):
        standing = base if base.fights <= fights else appraisal.standing
        yield (appraisal := appraisal._replace(standing=standing, worths=worths))
    if appraisal.standing.fights < fights:
        is_past = ring.play([best], 0)[0].fights > fights
        yield appraisal._replace(standing=(Ring(player, foes) if is_past else ring).play([best], fights)[0])


@dataclass
class _Trial:
    """A change on trial, and the larger ones that come next if it adds nothing."""

    change: Change
    entrant: Entrant
    larger: Iterator[tuple[Change, Entrant]]
    is_one_more: bool


def _trials(game: Game, best: Entrant, stock: Sequence[Equipment]) -> list[_Trial]:
    def planned(offers: Iterator[tuple[Change, Character]]) -> Iterator[tuple[Change, Entrant]]:
        for change, sheet in offers:
            entrant = best._replace(sheet=sheet)
            if plan := nearest_plan(game, entrant, change.plan):
                yield change, with_plan(entrant, plan)

    shop = Shop(game, *best)
    ladders = (planned(shop.raises(figure)) for figure in game.advice.buyable(*best))
    raises = [_Trial(*first, ladder, True) for ladder in ladders if (first := next(ladder, None))]
    return raises + [_Trial(*offer, iter(()), False) for offer in planned(shop.gear(stock))]


def _race_choices(
    ring: Ring, best: Entrant, trials: list[_Trial]
) -> Iterator[tuple[Standing, tuple[Worth, ...]]]:
    """Play every change a little, and go on with those whose gain is still in doubt."""
    found: list[Worth] = []
    most_rounds = ring.rounds + _MOST_ROUNDS
    while trials:
        failed = []
        for fights in _STAGES:
            base, *standings = ring.play([best, *(trial.entrant for trial in trials)], fights)
            gains = [standing.gain_over(base) for standing in standings]
            playing, likely = [], []
            for trial, gain in zip(trials, gains, strict=True):
                pays = gain.is_clear and gain.value >= _LEAST_GAIN
                worths = [Worth(trial.change, gain.value, trial.is_one_more)] * pays
                if not _is_settled(gain, fights):
                    playing.append(trial)
                    likely += worths
                elif pays:
                    found += worths
                else:
                    failed.append(trial)
            if fights > _STAGES[1]:  # Before that, one of many would often look good by luck.
                yield base, (*found, *likely)
            if ring.rounds > most_rounds:
                return
            if not (trials := playing):
                break
        yield base, tuple(found)
        trials = [_Trial(*offer, one.larger, False) for one in failed if (offer := next(one.larger, None))]


def _is_settled(gain: Gain, fights: int) -> bool:
    if gain.value + gain.margin < _LEAST_GAIN or fights == _STAGES[-1]:
        return True
    return gain.margin <= MARGIN and fights >= (_STAGES[3] if gain.is_clear else _PATIENCE)
