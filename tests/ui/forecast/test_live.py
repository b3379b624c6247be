from PySide6.QtCore import QObject

from desktop_app.core.fight.conditions import OUT
from desktop_app.systems import load_game
from desktop_app.ui.forecast.live import LiveForecast
from desktop_app.ui.jobs import wait_for_jobs
from tests.samples import sample_fight


def test_it_rests_once_sure_and_wakes_only_for_a_real_change(qapp):
    owner, fight = QObject(), sample_fight(load_game("escapades"))
    live = LiveForecast(owner)
    live.follow("escapades", fight)
    assert (live.busy, live.forecast) == (True, None)
    live.start()
    wait_for_jobs()
    assert live.forecast.party_wins.margin <= 0.03

    fight.declarations.clear()
    live.follow("escapades", fight)
    assert (live.busy, live.is_current) == (False, True)

    foes = [one.id for one in fight.present() if not one.hero]
    fight.update(foes[0], wounds=1)
    live.follow("escapades", fight)
    assert (live.busy, live.is_current) == (True, False)
    for foe in foes:
        fight.give(foe, OUT)
    live.follow("escapades", fight)
    assert (live.busy, live.forecast) == (False, None)
