import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.core.forms.fields import Rank
from desktop_app.systems import load_game
from desktop_app.ui.forecast import scheduler
from desktop_app.ui.forms.tables import RankList
from desktop_app.ui.sheet.view import SheetView

SHEET = load_game("3d10").sheets.model


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """With short races, and no workers to start."""
    monkeypatch.setattr("desktop_app.core.rating.appraisal.USUAL_RACE", 64)
    monkeypatch.setattr("desktop_app.core.rating.appraisal._STAGES", (5, 10, 40, 60))
    monkeypatch.setattr("desktop_app.core.rating.appraisal._FIRST_LOOK", 1)
    monkeypatch.setattr(scheduler, "_forecaster", lambda: scheduler.Forecaster(load_game, 1))
    with Campaign.create(tmp_path / "road.campaign", "Road") as campaign:
        campaign.rules.edit("3d10", "specials", False)
        foe = campaign.characters.add(
            SHEET(name="The Traitor", role="foe", skills={"blades": 4}, weapons=["dagger"])
        )
        campaign.rules.edit("3d10", "sparring", [foe] * 3)
        yield campaign


@pytest.fixture
def hero(campaign):
    return campaign.characters.add(SHEET(name="Aubin", skills={"blades": 3, "whips": 2}, weapons=["dagger"]))


@pytest.fixture
def view(qtbot, campaign, hero):
    view = SheetView(campaign)
    qtbot.addWidget(view)
    view.resize(1120, 660)
    view.show()
    view.show_character(hero)
    view.rating.load()
    view.rating.panel.refresh()
    yield view
    view.hide()


def test_the_advice_is_taken_in_one_click_and_undone_in_one_step(qtbot, campaign, hero, view):
    panel, before = view.rating.panel, campaign.characters.get(hero)
    qtbot.waitUntil(lambda: "skills.blades" in panel.one_more, timeout=60_000)
    ranks = (cell for table in view.findChildren(RankList) for cell in table.cells.column(1))
    gains = {rank.key: rank.gain for rank in ranks if isinstance(rank, Rank)}
    assert (gains["skills.blades"], gains["skills.whips"]) == (panel.one_more["skills.blades"].text, "")

    panel.keep_plan.click()
    assert campaign.characters.get(hero).plan == panel.request.result.plan
    next(line for line in panel.next.lines.values() if line.what.text() == "Blades 4").button.click()
    assert campaign.characters.get(hero).skills.blades == 4
    panel.refresh()
    assert not panel.one_more
    assert not any(line.isEnabled() for line in panel.next.lines.values())
    panel.idle.lines[0].button.click()
    assert campaign.characters.get(hero).skills.whips == 0
    undone = [str(campaign.undo(hero)) for _ in range(3)]
    assert undone == ["Take back Whips 2", "Take Blades 4", "Adopt the best plan"]
    assert campaign.characters.get(hero) == before


def test_the_keyboard_stays_in_the_panel_after_the_last_idle_points(qtbot, view):
    panel = view.rating.panel
    view.activateWindow()
    take_back = panel.idle.lines[0].button
    take_back.setFocus()
    qtbot.waitUntil(take_back.hasFocus)
    take_back.click()
    panel.refresh()
    assert panel.idle.isHidden()
    assert panel.next.hasFocus()


def test_notes_and_wounds_start_no_new_fights(campaign, hero, view):
    request = view.rating.panel.request
    work = request._work
    for path, value in (("notes", "A scar."), ("wounds", 3), ("name", "Aubin the Bold")):
        campaign.characters.edit(hero, path, value)
    view.rating.panel.refresh()
    assert request._work is work


def test_creation_mode_names_no_foe_of_the_campaign(campaign, view):
    panel = view.rating.panel
    assert [bar.name for bar in panel.bars] == ["The Traitor"] * 3
    campaign.set_preference(CREATION_MODE, True)
    view.set_creation_mode(True)
    assert not any(bar.name for bar in panel.bars)
    assert panel.request.result is None
    panel.refresh()
    assert all(bar.name and "Traitor" not in bar.accessibleName() + bar.toolTip() for bar in panel.bars)


def test_a_folded_panel_plays_nothing_and_stays_folded(qtbot, campaign, view):
    view.rating.fold.click()
    assert view.rating.panel.request not in scheduler._queue
    again = SheetView(campaign)
    qtbot.addWidget(again)
    assert again.rating.is_folded


def test_a_hero_who_never_wins_is_told_where_to_start_and_gets_no_plan(qtbot, campaign, view):
    giant = SHEET(name="Giant", role="foe", skills={"blades": 10}, stats={"health": 900}, weapons=["sword"])
    campaign.rules.edit("3d10", "sparring", [campaign.characters.add(giant)] * 3)
    panel = view.rating.panel
    panel.refresh()
    qtbot.waitUntil(lambda: not panel.request.busy, timeout=60_000)
    assert "Start with a weapon" in panel.next.note.text()
    assert not panel.plan.isVisible()
