"""The encounter window with a hundred effects on each of 60 fighters, beside the same with none."""

import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import changed
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import GiveEffect
from desktop_app.core.fight.state import Held
from desktop_app.core.play import moves
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.theme import apply_theme
from tests.benchmarks.measure import Measure

FIGHTERS = 60
AT_MOST = 1000  # ms
KINDS = (
    {"adds": {"att": 1, "def": 1}},
    {"adds": {"init": 1}, "when": ["melee"]},
    {"adds": {"taken": -1}, "when": ["wounded"]},
    {"each_round": -1},
    {"on_hit": {"gives": {"name": "Dazed", "adds": {"att": -1}}, "rounds": 2}},
)


def effects(name, amount):
    return [{"name": f"{name} {number}", **KINDS[number % len(KINDS)]} for number in range(amount)]


def crowd(campaign, abilities, conditions):
    game = load_game("3d10")
    bandit = changed(sample_characters(game)["bandit"], "stats.health", 9999)
    key = campaign.characters.add(changed(bandit, "abilities", effects("Ability", abilities)))
    encounter_id = campaign.encounters.create(
        "Siege", game.id, [Recruit(key, side, FIGHTERS // 2) for side in "AB"]
    )
    encounter = campaign.encounters.get(encounter_id)
    fight, given = encounter.play.fight.fork(), effects("Condition", conditions)
    for one in fight.fighters:
        fight.update(one, effects=tuple(Held(Effect(**data), 9) for data in given))
    return campaign.encounters.add(encounter._replace(play=encounter.play._replace(fight=fight)))


def timings(abilities, conditions):
    times = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Campaign.create(Path(folder) / "siege.campaign") as campaign,
    ):
        encounter_id, start = crowd(campaign, abilities, conditions), time.thread_time()

        def lap(what):
            nonlocal start
            window.board.settle()
            QApplication.processEvents()
            times[what], start = 1000 * (time.thread_time() - start), time.thread_time()

        window = EncounterWindow(campaign, encounter_id)
        window.show()
        lap("The window opened")
        session = window.session
        effect = Effect(name="Condition 0", adds={"att": 2})
        session.rule(*(GiveEffect(fighter=one, effect=effect) for one in session.fight.fighters))
        lap("A condition given to all")
        session.do(moves.roll_rest)
        lap("Every die rolled")
        session.do(moves.advance, whole=True)
        lap("A pass resolved")
        assert session.fight.round == 2
        window.close()
    return times


def measure():
    application = QApplication.instance() or QApplication([])
    apply_theme()
    plain = timings(0, 0)
    loaded = {"100 abilities": timings(100, 0), "100 conditions": timings(0, 100)}
    application.processEvents()
    return [
        Measure(
            f"{what}, {load} each",
            taken,
            "ms",
            at_most=AT_MOST,
            baseline=plain[what],
            baseline_is="no effect",
        )
        for load, times in loaded.items()
        for what, taken in times.items()
    ]
