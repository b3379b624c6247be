import pytest
from PySide6.QtWidgets import QPushButton

from desktop_app import home as places
from desktop_app.campaign import Campaign
from desktop_app.ui import settings
from desktop_app.ui.shell.welcome import Welcome


def test_the_first_start_makes_no_campaign_and_neither_does_its_bout(start, answer):
    def play(bout):
        bout.view.session.random.seed(0)
        bout.view.flow.roll_rest.trigger()
        bout.view.flow.go_on.trigger()
        assert bout.view.session.fight.round == 2

    workspace = start()
    answer(play)
    workspace.window.doors.bout.click()
    assert isinstance(workspace.window, Welcome)
    assert settings.recent_campaigns() == []
    assert not list(places.campaigns_folder().glob("*"))


def test_the_language_can_be_changed_before_any_campaign(start, qtbot):
    workspace = start()
    with qtbot.assertNotEmitted(workspace.finished):
        workspace.set_language("fr")
    assert workspace.window.windowTitle() == "Bienvenue"


@pytest.mark.parametrize("specials", [True, False])
def test_a_new_campaign_asks_for_the_level_of_detail_of_3d10_alone(start, answer, specials):
    def fill(dialog):
        dialog.name.setText("Mist")
        dialog.choice.game.setCurrentIndex(1)
        assert not dialog.choice.details
        dialog.choice.game.setCurrentIndex(0)
        dialog.choice.details["specials"].setChecked(specials)
        dialog.accept()

    workspace = start()
    answer(fill)
    workspace.window.doors.new.click()
    assert workspace.window.campaign.rules.get("3d10").specials == specials


def test_the_doors_are_in_the_help_menu(workspace, answer):
    answer(lambda dialog: dialog.doors.sample.click())
    workspace.window.menus.getting_started.trigger()
    assert workspace.window.campaign.path == places.default_campaign()


def test_an_empty_campaign_leads_to_creation_mode(start, tmp_path):
    Campaign.create(tmp_path / "empty.campaign").close()
    window = start(tmp_path / "empty.campaign").window
    window.pages.currentWidget().findChild(QPushButton).click()
    assert window.campaign.creation_mode
