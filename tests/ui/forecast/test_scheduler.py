from threading import Event

import pytest
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from desktop_app.core.forecast.stopping import MARGIN, STAGES, forecast_until_sure
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.jobs import wait_for_jobs
from tests.samples import sample_fight

FIGHT = sample_fight(load_game("3d10"))


@pytest.fixture
def view(qtbot):
    qtbot.addWidget(view := QWidget())
    view.show()
    return view


def one_fight(player, log, name):
    player.extend([(player.unplayed(FIGHT), 1)])
    log.append(name)
    yield name


def until(player, enough):
    forecast = player.unplayed(FIGHT)
    while not enough.is_set():
        (forecast,) = player.extend([(forecast, forecast.fights + 1)])
        yield forecast.fights


def test_it_rests_once_sure_and_wakes_only_for_a_real_change(view):
    request, fight = Request(view, Priority.SHOWN), FIGHT.fork()
    fight.fighters = {
        key: one for key, one in fight.fighters.items() if one.hero or key == [*FIGHT.fighters][-1]
    }
    request.ask("3d10", forecast_until_sure, fight)
    assert (request.busy, request.result) == (True, None)
    wait_for_jobs()
    sure = request.result
    assert sure.party_wins.margin <= MARGIN
    assert sure.fights < STAGES[-1]

    request.ask("3d10", forecast_until_sure, fight.fork())
    assert (request.busy, request.is_current) == (False, True)
    request.ask("3d10", forecast_until_sure, FIGHT, pause=True)
    assert (request.busy, request.is_current, request.result) == (True, False, sure)
    request.ask("3d10", forecast_until_sure, fight)  # as after an undo
    assert (request.busy, request.is_current, request.result) == (False, True, sure)


def test_what_is_on_show_goes_first_and_the_rest_goes_on_afterwards(view, qtbot):
    log, enough = [], Event()
    asked, listed, beside, shown = (
        Request(view, Priority[name]) for name in ("ASKED", "LISTED", "BESIDE", "SHOWN")
    )
    asked.ask("3d10", until, enough)
    qtbot.waitUntil(lambda: bool(asked.result))
    for request, name in ((beside, "beside"), (listed, "listed"), (shown, "first figure")):
        request.ask("3d10", one_fight, log, name)
    qtbot.waitUntil(lambda: not shown.busy)
    played = asked.result
    qtbot.waitUntil(lambda: asked.result > played + 2)
    assert log == ["first figure"]
    enough.set()
    wait_for_jobs()
    assert log == ["first figure", "beside", "listed"]


def test_a_hidden_view_plays_nothing_until_it_is_shown(view):
    request = Request(view, Priority.SHOWN)
    view.hide()
    request.ask("3d10", one_fight, [], "done")
    wait_for_jobs()
    assert (request.busy, request.result) == (True, None)
    view.show()
    wait_for_jobs()
    assert (request.busy, request.result) == (False, "done")


@pytest.mark.parametrize("leave", [QWidget.close, delete])
def test_a_view_that_goes_gives_up_its_turn(view, qtbot, leave):
    (other := QWidget()).show()
    Request(other, Priority.ASKED).ask("3d10", until, Event())
    waiting = Request(view, Priority.LISTED)
    waiting.ask("3d10", one_fight, [], "done")
    leave(other)
    qtbot.waitUntil(lambda: waiting.result == "done")


def test_work_that_fails_is_reported_and_holds_nothing_up(view, qtbot):
    failing, waiting = Request(view, Priority.ASKED), Request(view, Priority.LISTED)
    with qtbot.captureExceptions() as errors:
        failing.ask("3d10", one_fight, None, "no log")
        waiting.ask("3d10", one_fight, [], "done")
        qtbot.waitUntil(lambda: waiting.result == "done")
    assert ([kind for kind, *_ in errors], failing.busy) == ([AttributeError], False)
