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
from desktop_app.core.rating.plans import USUAL_RACE, best_plan, nearest_plan, plans_like, with_plan
from desktop_app.core.sheets.character import Character, Plan

_USUAL_FIGHTS = 1000  # against each foe. Whoever asks for more gets a longer race of the plans too.
# Always the same steps, so that bouts are remembered. By the last, any gain is known.
_STAGES = (20, 60, 150, 230, 320, 420, 540, 680, 850, 1050, 1300, 1700)
_FIRST_LOOK = 2  # stages
_LEAST_GAIN = 0.01
_PATIENCE = 420  # fights, after which a small gap that is still not clear is none
_SPARE_ROUNDS = 60_000  # Once the choices have taken so many, a gap that is known gets no such patience.
_OUTMATCHED = 0.05  # a rating at which one more rank seldom shows
_LEAPS = (2, 4, 7)  # what is then tried too, in times a figure's largest step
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
    as_good: tuple[Plan, ...] = ()  # the plans that play just like the best
    is_settled: bool = False  # whether the worths are final. The standing may yet be sharpened.

    @property
    def is_outmatched(self) -> bool:
        return self.standing.rating < _OUTMATCHED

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
    yield Appraisal(_standing(player, best, foes, _STAGES), best.sheet.plan)


def appraise(
    player: Player,
    entrant: Entrant,
    foes: Sequence[Character],
    stock: Sequence[Equipment],
    guess: Guess | None = None,
    fights: int = 0,
) -> Iterator[Appraisal]:
    """Ever fuller appraisals. With a guess, the first comes at once.

    The rating rests on so many fights against each foe, or by default on enough to know it.
    """
    if guess:
        yield Appraisal(_standing(player, with_plan(entrant, guess.plan), foes, _STAGES[:_FIRST_LOOK]))
    best = best_plan(player, entrant, foes, USUAL_RACE * min(4, fights // _USUAL_FIGHTS or 1))
    appraisal = Appraisal(_standing(player, best, foes, _STAGES[:_FIRST_LOOK]), best.sheet.plan)
    appraisal = appraisal._replace(as_good=plans_like(player, best, foes))
    trials = _trials(player.game, best, stock, leaps=appraisal.is_outmatched)
    for base, worths in _race_choices(Ring(player, foes), best, trials):
        sharper = appraisal.standing.margin > MARGIN and base.fights > appraisal.standing.fights
        yield (
            appraisal := appraisal._replace(standing=base if sharper else appraisal.standing, worths=worths)
        )
    yield (appraisal := appraisal._replace(is_settled=True))
    stages = [*(stage for stage in _STAGES if stage < fights), fights] if fights else _STAGES
    yield appraisal._replace(standing=_standing(player, best, foes, stages, until_known=not fights))


def _standing(
    player: Player,
    entrant: Entrant,
    foes: Sequence[Character],
    stages: Sequence[int],
    *,
    until_known: bool = True,
) -> Standing:
    ring = Ring(player, foes)
    for fights in stages:
        (standing,) = ring.play([entrant], fights)
        if until_known and standing.margin <= MARGIN:
            break
    return standing


@dataclass
class _Trial:
    """A change on trial, and the larger ones that come next if it adds nothing."""

    change: Change
    entrant: Entrant
    larger: Iterator[tuple[Change, Entrant]]
    is_one_more: bool


def _trials(game: Game, best: Entrant, stock: Sequence[Equipment], *, leaps: bool = False) -> list[_Trial]:
    def planned(offers: Iterator[tuple[Change, Character]]) -> Iterator[tuple[Change, Entrant]]:
        for change, sheet in offers:
            entrant = best._replace(sheet=sheet)
            if plan := nearest_plan(game, entrant, change.plan):
                yield change, with_plan(entrant, plan)

    shop = Shop(game, *best)
    figures = (
        one._replace(steps=(*one.steps, *(one.steps[-1] * times for times in _LEAPS))) if leaps else one
        for one in game.advice.buyable(*best)
    )
    ladders = (planned(shop.raises(figure)) for figure in figures)
    raises = [_Trial(*first, ladder, True) for ladder in ladders if (first := next(ladder, None))]
    return raises + [_Trial(*offer, iter(()), False) for offer in planned(shop.gear(stock))]


def _race_choices(
    ring: Ring, best: Entrant, trials: list[_Trial]
) -> Iterator[tuple[Standing, tuple[Worth, ...]]]:
    """Play every change a little, and go on with those whose gain is still in doubt."""
    found: list[Worth] = []
    bases: dict[int, Standing] = {}  # by stage. A change with the very same record has changed no bout.
    while trials:
        failed = []
        for fights in _STAGES:
            base, *standings = ring.play([best, *(trial.entrant for trial in trials)], fights)
            bases.setdefault(fights, base)
            playing, likely = [], []
            for trial, standing in zip(trials, standings, strict=True):
                gain = standing.gain_over(base)
                pays = gain.is_clear and gain.value >= _LEAST_GAIN
                worths = [Worth(trial.change, gain.value, trial.is_one_more)] * pays
                if standing != bases[fights] and not _is_settled(gain, fights, ring.rounds):
                    playing.append(trial)
                    likely += worths
                elif pays:
                    found += worths
                else:
                    failed.append(trial)
            if fights > _STAGES[1]:  # Before that, one of many would often look good by luck.
                yield base, (*found, *likely)
            if ring.rounds > _MOST_ROUNDS:
                return
            if not (trials := playing):
                break
        yield base, tuple(found)
        trials = [_Trial(*offer, one.larger, False) for one in failed if (offer := next(one.larger, None))]


def _is_settled(gain: Gain, fights: int, rounds: int) -> bool:
    if gain.value + gain.margin < _LEAST_GAIN or fights == _STAGES[-1]:
        return True
    if rounds > _SPARE_ROUNDS and gain.margin <= MARGIN:
        return gain.value + gain.margin <= MARGIN or fights > _STAGES[1]
    return gain.margin <= MARGIN and fights >= (_STAGES[3] if gain.is_clear else _PATIENCE)
