from PySide6.QtWidgets import QMenu

from desktop_app import home as places
from desktop_app.campaign import Campaign
from desktop_app.campaign.evenings.ahead import fights_ahead
from desktop_app.look.palette import DARK
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.shell.welcome import Welcome
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.theme import colours, px
from desktop_app.ui.widgets.notices import shown_toast


def choose(window, text):
    actions = (action for menu in window.menuBar().findChildren(QMenu) for action in menu.actions())
    next(action for action in actions if action.text() == text).trigger()


def test_the_sample_opens_on_one_game(start_sample):
    window = start_sample().window
    assert window.campaign.path == places.default_campaign()
    assert len(window.roster.model.systems()) == 5
    assert [row.name for row in window.roster.model.rows][:3] == ["Party", "Overview", "Aélis"]


def test_the_sample_offers_a_fight_with_a_wave_and_has_nothing_to_undo(start_sample):
    window = start_sample("fr").window
    assert not window.menus.undo.isEnabled()
    assert window.campaign.party.stash("3d10").purse == {"argent": 85}
    assert window.campaign.journal.last_time("3d10")
    assert all(
        fights_ahead(window.campaign, one.id) for one in window.campaign.evenings.listing() if one.stops
    )
    shown_toast(window).accept()
    (opened,) = window.other_windows.encounters()
    fight = window.campaign.encounters.get(opened).play.fight
    assert fight.waves
    assert any(fighter.effects for fighter in fight.everyone())


def test_the_next_run_opens_the_same_campaign_on_its_party(window, named, start):
    window.roster.choose([named("Wolf")])
    window = start().window
    assert (window.campaign.name, window.roster.chosen[0].name) == ("The Salt Road", "Overview")


def test_a_new_campaign_then_back_by_the_recent_ones(workspace, answer, qtbot):
    def fill(dialog):
        dialog.name.setText("Con/Aux")
        dialog.accept()

    answer(fill)
    with qtbot.assertNotEmitted(workspace.finished):
        workspace.window.menus.new_campaign.trigger()
    assert workspace.window.campaign.path == places.campaigns_folder() / "Con_Aux.campaign"
    assert workspace.window.bar.title.text() == "Con/Aux"
    workspace.window.menus.recent.aboutToShow.emit()
    choose(workspace.window, "road")
    assert workspace.window.campaign.name == "The Salt Road"


def test_a_new_campaign_never_replaces_a_file(workspace, answer):
    Campaign.create(places.campaigns_folder() / "Old.campaign").close()

    def fill(dialog):
        dialog.name.setText("Old")
        dialog.accept()
        assert "already there" in dialog.fault.text()

    answer(fill)
    workspace.window.menus.new_campaign.trigger()
    assert workspace.window.campaign.name == "The Salt Road"


def test_a_file_that_is_no_campaign_leaves_the_open_one(workspace, answer, tmp_path):
    (tmp_path / "letter.campaign").write_text("Dear GM")
    told = []
    answer(tmp_path / "letter.campaign", lambda box: told.append(box.text()))
    workspace.window.menus.open_campaign.trigger()
    assert "is not a Passe d'armes campaign" in told[0]
    assert workspace.window.isVisible()
    assert (tmp_path / "letter.campaign").read_text() == "Dear GM"


def test_a_damaged_campaign_offers_its_last_good_backup_and_is_kept(start, path, answer):
    path.write_bytes(path.read_bytes()[:5000])
    answer("Restore", "OK")
    assert start(path).window.roster.chosen[0].name == "Overview"
    assert [kept.stat().st_size for kept in path.parent.glob("*.damaged-*")] == [5000]


def test_declining_the_backup_changes_nothing_and_offers_a_way_on(start, path, answer):
    path.write_bytes(b"ruined")
    answer("Cancel")
    workspace = start(path)
    assert isinstance(workspace.window, Welcome)
    assert "damaged" in workspace.window.text.text()
    assert path.read_bytes() == b"ruined"


def test_a_backup_is_made_and_restored_from_its_window(workspace, answer):
    answer(lambda dialog: (dialog.back_up.click(), wait_for_jobs()))
    workspace.window.menus.backups.trigger()
    workspace.window.campaign.rename("Later")

    def restore(dialog):
        assert str(dialog.table.table.rows[0][1]) == "On request"
        dialog.table.doubleClicked.emit(dialog.table.model().index(0, 0))
        assert dialog.isVisible(), "nothing is selected yet"
        dialog.table.selectRow(0)
        dialog.restore.click()

    answer(restore, "Restore")
    workspace.window.menus.backups.trigger()
    assert workspace.window.bar.title.text() == "The Salt Road"


def test_the_language_rebuilds_every_window_and_is_remembered(workspace, named, start):
    fight = named("The ford")
    workspace.window.other_windows.show_encounter(fight)
    choose(workspace.window, "Français")
    assert workspace.window.menus.library.text() == "Bibliothèque"
    assert workspace.window.other_windows.shown() == [("encounter", fight)]
    assert start().window.menus.library.text() == "Bibliothèque"
    assert start(None, "en").window.menus.library.text() == "Library"


def test_theme_and_text_size_apply_at_once_and_are_remembered(workspace, start):
    choose(workspace.window, "Dark")
    choose(workspace.window, "125%")
    assert (colours(), px(100)) == (DARK, 125)
    again = start()
    assert (again.appearance, again.text_size) == ("dark", 125)


def test_closing_the_main_window_ends_the_app(workspace, qtbot):
    with qtbot.waitSignal(workspace.finished):
        workspace.window.close()


def test_a_run_after_a_crash_is_on_the_fight_that_was_open(window, named):
    window.roster.choose([named("The ford")])
    window.menus.open.trigger()
    window.poll()
    again = Workspace().window  # the first one never closed
    assert again.other_windows.encounters() == [named("The ford")]
    assert again.pages.of("encounter").name.text() == "The ford"
    again.close()
    again.deleteLater()


def test_a_run_after_quitting_opens_no_fight(window, named, start):
    window.other_windows.show_encounter(named("The ford"))
    window.poll()
    assert start().window.other_windows.encounters() == []
