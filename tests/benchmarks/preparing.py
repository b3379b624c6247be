"""The page on which an encounter is prepared, for 4 heroes against 6 foes."""

import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.forecast.estimate import SCALE
from desktop_app.ui.shell.workspace import Workspace
from tests.benchmarks.measure import Measure
from tests.samples import add_samples

CLICKS = 6
IDLE_SECONDS = 2


def pause(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def seconds_until(action, is_done):
    start = time.perf_counter()
    action()
    while not is_done():
        pause(0.005)
    return time.perf_counter() - start


def four_against_six(campaign, system):
    add_samples(campaign, system)
    entries = campaign.characters.listing(system)
    heroes, foes = ([one.id for one in entries if one.role == role] for role in ("player", "foe"))
    recruits = [*(Recruit(key, "Heroes") for key in (heroes * 4)[:4]), Recruit(foes[0], "Foes", 6)]
    return campaign.encounters.create("Ambush", system, recruits)


def first_verdict(window, key):
    """The median time from a click on + to a verdict."""
    window.roster.choose([key])
    request = window.pages.of("encounter").forecast
    seconds_until(lambda: None, lambda: request.result)
    cast = window.pages.of("encounter").cast
    foes = cast.model.index(cast.model.rowCount() - 1)
    clicks = [lambda: cast.list.press(foes, "more")] * CLICKS  # A fight that was seen before costs nothing.
    return statistics.median(seconds_until(click, lambda: request.is_current) for click in clicks)


def first_offer(window):
    """The longest wait, among the verdicts that the encounter does not have."""
    page = window.pages.of("encounter")
    seconds_until(lambda: None, lambda: not page.forecast.busy)
    return max(
        seconds_until(
            lambda wanted=wanted: page.search_offers(wanted), lambda: page.offers.rows or not page.offers.busy
        )
        for wanted in SCALE
    )


def idle_share(window):
    page = window.pages.of("encounter")
    page.offers.dismiss()
    pause(1.5)
    seconds_until(lambda: None, lambda: not (window.context.verdicts.busy or page.bestiary.counts.busy))
    start = time.process_time()
    pause(IDLE_SECONDS)
    return 100 * (time.process_time() - start) / IDLE_SECONDS


def measure():
    _application = QApplication.instance() or QApplication([])
    measures = []
    for system, most in (("3d10", 300), ("bloodlust", 1000)):
        with tempfile.TemporaryDirectory() as folder:
            with Campaign.create(path := Path(folder) / "road.campaign") as campaign:
                key = four_against_six(campaign, system)
            workspace = Workspace(path)
            window = workspace.window
            measures.append(
                Measure(f"First verdict, {system}", 1000 * first_verdict(window, key), "ms", most)
            )
            if system == "3d10":
                measures.append(Measure("First offer", first_offer(window), "s", at_most=3))
                measures.append(Measure("Processor used once it rests", idle_share(window), "%", at_most=1))
            window.close()
    return measures
