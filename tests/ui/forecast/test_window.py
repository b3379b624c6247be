import pytest
from PySide6.QtCore import Qt

from desktop_app.core.fight.conditions import OUT
from desktop_app.systems import load_game
from desktop_app.ui.forecast.window import ForecastWindow
from desktop_app.ui.jobs import wait_for_jobs
from tests.samples import sample_fight

GAME = load_game("3d10")
PATIENCE = 30_000


@pytest.fixture
def opened(qtbot):
    def open_window(fight, fights):
        window = ForecastWindow(fights=fights)
        qtbot.addWidget(window)
        window.set_fight(GAME, fight)
        window.show()
        return window

    return open_window


def test_it_shows_each_side_and_hero_and_follows_the_fight(qtbot, opened):
    fight = sample_fight(GAME)
    window = opened(fight, 10)
    qtbot.waitUntil(lambda: not window.request.busy, timeout=PATIENCE)
    heroes = [fighter for fighter in fight.fighters.values() if fighter.hero]
    assert [bar.label for bar in window.view.falls.bars] == [hero.name for hero in heroes]
    assert sum(bar.chance.times for bar in window.view.outcomes.bars) == 10
    assert window.view.scale.accessibleDescription() == str(window.request.result.verdict.label)
    assert window.count.text() == "10 fights played"
    assert window.stop_button.isHidden()

    dragged = fight.fork()
    dragged.declarations[heroes[0].id] = fight.declarations[heroes[1].id]
    window.set_fight(GAME, dragged)
    assert not window.request.busy

    foe = list(fight.fighters.values())[-1]
    fight.fighters |= {f"x{n}": foe._replace(id=f"x{n}") for n in range(12)}
    window.set_fight(GAME, fight)
    qtbot.waitUntil(lambda: not window.request.busy, timeout=PATIENCE)
    assert window.view.scale.accessibleDescription() == "Deadly"


def test_it_can_be_stopped_and_stops_when_closed(qtbot, opened):
    window = opened(sample_fight(GAME), 10**7)
    qtbot.waitUntil(lambda: window.request.result is not None, timeout=PATIENCE)
    qtbot.mouseClick(window.stop_button, Qt.MouseButton.LeftButton)
    assert (window.request.busy, window.stop_button.text()) == (False, "Start again")
    assert window.view.isVisible()
    qtbot.mouseClick(window.stop_button, Qt.MouseButton.LeftButton)
    assert window.request.busy
    window.close()
    wait_for_jobs()
    assert not window.request.is_current


def test_it_says_why_there_is_nothing_to_forecast(opened):
    fight = sample_fight(GAME)
    for fighter in list(fight.fighters.values()):
        if not fighter.hero:
            fight.give(fighter.id, OUT)
    window = opened(fight, 10)
    assert "Victory for" in window.empty.title.text()
    fight.fighters = {key: fighter for key, fighter in fight.fighters.items() if fighter.hero}
    window.set_fight(GAME, fight)
    assert "two sides" in window.empty.text.text()
    assert window.empty.isVisible()
    assert not window.request.busy
