"""Opening a large campaign, and what a year of weekly play weighs."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

from desktop_app.campaign import Campaign
from desktop_app.systems import MAIN_SYSTEM, load_game
from tests.benchmarks.measure import Measure, milliseconds
from tests.playing import next_change
from tests.samples import add_samples

# Touching the file makes each opening check it and back it up, as after an evening's play.
OPENING = """
import pathlib, sys
from desktop_app.campaign import Campaign
path = pathlib.Path(sys.argv[1])
path.touch()
with Campaign.open(path) as campaign:
    campaign.characters.get(campaign.characters.listing()[0].id)
"""
WEEKS, FIGHTS_A_WEEK, EDITS_A_WEEK = 52, 3, 40


def opening_time(folder, amount):
    game, random, path = load_game(MAIN_SYSTEM), Random(amount), folder / f"{amount}.campaign"
    with Campaign.create(path) as campaign:
        campaign.characters.add_all(
            game.sheets.random(f"Foe {n}", game.rules(), random) for n in range(amount)
        )
    return milliseconds(lambda: subprocess.run([sys.executable, "-c", OPENING, path], check=True), 7)


def play_an_evening(campaign, random):
    """Four players on real dice against six foes, blow by blow, and edits to their sheets."""
    combat, encounters = load_game(MAIN_SYSTEM).combat, campaign.encounters
    template = max(encounters.listing(), key=lambda entry: entry.fighters).id
    for _ in range(FIGHTS_A_WEEK):
        fight = encounters.duplicate(template)
        while encounters.get(fight).state != "finished":
            encounters.apply(fight, next_change(combat, encounters.get(fight).play, random))
    for _ in range(EDITS_A_WEEK):
        hero = random.choice(campaign.characters.listing()[:4]).id
        notes = campaign.characters.get(hero).notes
        campaign.characters.edit(hero, "notes", f"{notes} {random.randbytes(8).hex()}")


def a_year_of_play(path):
    Campaign.create(path, fill=lambda campaign: add_samples(campaign, MAIN_SYSTEM)).close()
    random, start = Random(1), time.time()
    for week in range(WEEKS):
        date = start + week * 7 * 86_400
        with (
            patch("time.time", lambda date=date: date),
            Campaign.open(path) as campaign,
            campaign.transaction(),
        ):
            play_an_evening(campaign, random)
    return path.stat().st_size / 1e6


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = (opening_time(folder, amount) for amount in (50, 5000))
        what = "A new process opens, backs up and lists 5,000 characters"
        yield Measure(what, large, "ms", at_most=1.5 * small, baseline=small, baseline_is="50 characters")
        what = f"A year of weekly play, {WEEKS * FIGHTS_A_WEEK} fights"
        yield Measure(what, a_year_of_play(folder / "year.campaign"), "MB", at_most=50)
