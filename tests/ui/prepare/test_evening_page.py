import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from desktop_app.core.forecast.squads import squads
from desktop_app.exchange import exporting
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import evening_parts, lay_out
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.roster.model import Group
from tests.ui.fitting import misfits

pytestmark = pytest.mark.no_sheet

BRAWL, FORD = "Brawl at the Black Boar", "The ford"


@pytest.fixture
def page(window, named):
    window.roster.choose([named(BRAWL), named(FORD)])
    window.menus.new_evening.trigger()
    return window.pages.of("evening")


def listed(window):
    """The names under the evening's heading."""
    rows = window.roster.model.rows
    at = next(n for n, row in enumerate(rows) if isinstance(row, Group) and row.name.endswith("New evening"))
    return [row.name for row in rows[at + 1 : at + 1 + rows[at].size]]


def test_an_evening_is_ordered_by_mouse_and_keyboard_and_undone(window, page, qtbot):
    assert listed(window) == [BRAWL, FORD]
    qtbot.mouseClick(page.rows[0].down, Qt.MouseButton.LeftButton)
    assert listed(window) == [FORD, BRAWL]
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    assert listed(window) == [BRAWL, FORD]
    page.rows[0].rest_chosen.emit(3)
    assert page.rows[0].rest.accessibleName().startswith("Rest for 3 day")
    page.rows[0].remove.click()
    assert listed(window) == [FORD]
    window.menus.undo.trigger()
    assert listed(window) == [BRAWL, FORD]
    assert misfits(window, 1366, 730, page) == []
    window.menus.new_encounter.trigger()
    assert listed(window) == [BRAWL, FORD, "New encounter"]


def test_the_odds_show_on_the_page_and_on_each_encounter(window, page, named, monkeypatch):
    monkeypatch.setattr("desktop_app.core.forecast.stopping.STAGES", (4, 8))
    page.odds.start()
    wait_for_jobs()
    through = str(page.odds.odds.through)
    assert page.figure.text() == through
    assert page.rows[1].risk.text().startswith("the evening ends here")
    page.rows[1].open.click()
    window.pages.of("encounter").evening.start()
    assert through in window.pages.of("encounter").verdict.aside.text()


def test_the_pack_has_the_plan_then_each_encounter(window, page, named):
    campaign = window.campaign
    campaign.preparing.set_read_aloud(named(FORD), "Knee deep.")
    with campaign.preparing.squads(named(FORD), "Edit") as editor:
        editor.update(squads(editor.fight())[-1], tactic="careful", flees_below=7)
    parts = evening_parts(campaign, named("New evening"))
    plan, _, ford = (
        " ".join(text for sheet in lay_out([part], PAPERS["a4"]) for text in sheet.content.texts())
        for part in parts
    )
    assert f"2. {FORD}" in plan
    assert "Knee deep." in ford
    assert "Careful · flees below 7" in ford


def test_creation_mode_hides_evenings(window, page):
    window.menus.creation_mode.trigger()
    assert "New evening" not in [row.name for row in window.roster.model.rows]
    assert not page.isVisible()
    assert not window.menus.new_evening.isEnabled()


def test_an_encounter_is_exported_from_its_page_and_comes_back_by_a_drop(
    window, named, answer, tmp_path, qtbot
):
    script, encounters = tmp_path / "ford.json", window.campaign.encounters
    window.roster.choose([named(FORD)])
    answer(lambda dialog: dialog.go.click(), script)
    window.pages.of("encounter").export.click()

    data, plain = QMimeData(), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    data.setUrls([QUrl.fromLocalFile(script)])
    answer(lambda dialog: (qtbot.waitUntil(dialog.go.isEnabled), dialog.go.click()))
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *plain))
    qtbot.waitUntil(lambda: len(encounters.listing()) == 3)
    first, copy = (encounters.get(entry.id).play.fight for entry in encounters.listing()[1:])
    assert [one.name for one in copy.everyone()] == [one.name for one in first.everyone()]


def test_an_evening_is_exported_off_the_thread_of_the_window(window, page, answer, tmp_path, monkeypatch):
    threads, script_bytes, folder = set(), exporting.script_bytes, tmp_path / "scripts"

    def watched(encounter):
        threads.add(threading.get_ident())
        return script_bytes(encounter)

    monkeypatch.setattr(exporting, "script_bytes", watched)
    folder.mkdir()
    answer(lambda dialog: dialog.go.click(), folder)
    window.menus.export_chosen.trigger()
    assert sorted(path.stem for path in folder.iterdir()) == [BRAWL, FORD]
    assert threading.get_ident() not in threads and threads


def test_a_new_encounter_joins_the_evening_of_the_one_on_show(window, named):
    window.roster.choose([named("The ford")])
    window.menus.new_evening.trigger()
    window.roster.choose([named("The ford")])
    window.menus.new_encounter.trigger()
    evening = window.campaign.evenings.holding(named("The ford"))
    assert evening.stops[-1] == named("New encounter")
