"""The encounter window with 60 fighters and a log of 200 passes, beside the same with 6 fighters.

The side panel and the players' screen are open.
"""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import changed
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.players import close_players_screen
from desktop_app.ui.theme import apply_theme
from tests.benchmarks.measure import Measure

PASSES = 200
HEROES = 4
KEY_GAP = 200  # ms, a quick typist's
TARGETS = {
    "A step of a drag, repainted": 16,
    "A typed face, saved and repainted": 8,
    "The face that locks a pass and rolls every foe": 16,
    "The face that completes the roll": 16,
    "A new target, saved and repainted": 16,
    "A pass resolved, saved and repainted": 100,
    "The same, until every row in view and the log have caught up": None,
}


def long_fight(campaign, fighters):
    """Four players on real dice, and two automatic sides that are too hardy to fall."""
    game = load_game("3d10")
    samples = sample_characters(game)
    hero, ally, foe = campaign.characters.add_all(
        changed(samples[key], "stats.health", 9999) for key in ("geof", "guard", "bandit")
    )
    foes = max(2, fighters // 2)
    recruits = [
        Recruit(hero, "Heroes", HEROES),
        Recruit(ally, "Heroes", fighters - HEROES - foes),
        Recruit(foe, "Foes", foes),
    ]
    encounter_id, random = campaign.encounters.create("Siege", game.id, recruits), Random(0)
    with campaign.transaction():
        while (play := campaign.encounters.get(encounter_id).play).fight.round <= PASSES:
            if preview_of(game.combat, play).open:
                change = moves.roll_rest(game.combat, play, random)
            else:
                change = moves.advance(game.combat, play, random, whole=True)
            campaign.encounters.apply(encounter_id, change)
    return encounter_id


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timings(fighters):
    times = {what: [] for what in TARGETS}
    drag, face, first_face, last_face, target, resolve, caught_up = times.values()
    with tempfile.TemporaryDirectory() as folder, Campaign.create(Path(folder) / "long.campaign") as campaign:
        window = EncounterWindow(campaign, long_fight(campaign, fighters))
        window.show()
        window.menus.players.toggle.trigger()
        window.activateWindow()
        pause(1000)

        def timed(into, action):
            """From the input to the end of the repaint that answers it."""
            pause(KEY_GAP)
            start = time.perf_counter()
            action()
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
            into.append(1000 * (time.perf_counter() - start))
            return start

        def press(key):
            return lambda: QTest.keyClick(window.board.rows[window.board.current], key)

        for _ in range(9):
            chips = window.board.rows[window.board.current].editors["priority"]
            grip = chips.chip_area(chips.order[0]).center().toPoint()
            QTest.mousePress(chips, Qt.MouseButton.LeftButton, pos=grip)
            for step in (50, 100, 150):
                timed(drag, partial(QTest.mouseMove, chips, grip + QPoint(step, 0)))
            QTest.mouseRelease(chips, Qt.MouseButton.LeftButton)
            timed(target, press(Qt.Key.Key_Right))
            for into in (first_face, *[face] * (3 * HEROES - 2), last_face):
                timed(into, press("5"))
            start = timed(resolve, press(Qt.Key.Key_Return))
            window.board.settle()
            for _ in range(3):
                QApplication.processEvents()
            caught_up.append(1000 * (time.perf_counter() - start))
        assert window.session.fight.round == PASSES + 10
        window.close()
        close_players_screen(campaign)
    return {what: statistics.median(values) for what, values in times.items()}


def measure():
    application = QApplication.instance() or QApplication([])
    apply_theme()
    few, crowd = timings(6), timings(60)
    application.processEvents()
    return [
        Measure(what, crowd[what], "ms", at_most=target, baseline=few[what], baseline_is="6 fighters")
        for what, target in TARGETS.items()
    ]
