"""Saving a fight that has gone on for 200 rounds, with 60 fighters and with 6."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from desktop_app.campaign import Campaign
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import Control
from desktop_app.core.play import moves
from tests.benchmarks.measure import Measure, milliseconds
from tests.campaign.playing import Seat, sheet

ROUNDS, TIMED_ROUNDS = 200, 8
TARGETS = {"Save a typed die": 8, "Save a resolved round": 50, "Undo, and read the fight": 50}


def long_fight(campaign, fighters):
    tough = sheet(role="foe", stats={"health": 9999}, skills={"blades": 5}, weapons=["sword"])
    character = campaign.characters.add(tough)
    sides = [Recruit(character, side, fighters // 2) for side in ("North", "South")]
    seat = Seat(campaign, campaign.encounters.create("Siege", tough.system, sides), Random(1))
    while seat.play.fight.round <= ROUNDS:
        campaign.encounters.apply(seat.id, moves.advance(seat.combat, seat.play, seat.random, whole=True))
    seat.rule(Control(fighters=list(seat.play.fight.fighters)[:4], typed=True))
    return seat


def timings(path, fighters):
    with Campaign.create(path) as campaign:
        seat, dice, rounds = long_fight(campaign, fighters), [], []
        while len(rounds) < TIMED_ROUNDS:
            change, start = seat.next_change(), time.perf_counter()
            campaign.encounters.apply(seat.id, change)
            (dice if change.merge else rounds).append(1000 * (time.perf_counter() - start))
        return median(dice), median(rounds), milliseconds(lambda: (campaign.undo(seat.id), seat.play))


def measure():
    with tempfile.TemporaryDirectory() as folder:
        crowd, few = (timings(Path(folder, f"{fighters}.campaign"), fighters) for fighters in (60, 6))
    for (what, target), value, baseline in zip(TARGETS.items(), crowd, few, strict=True):
        yield Measure(
            f"{what}, 60 fighters", value, "ms", target, baseline=baseline, baseline_is="6 fighters"
        )
