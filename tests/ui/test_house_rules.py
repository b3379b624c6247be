import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from desktop_app import translation
from desktop_app.core.base.scores import Origin
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.systems import SYSTEMS
from desktop_app.ui.house_rules import HouseRulesWindow
from tests.campaign.playing import sheet
from tests.ui.editing import campaign, go_to, press, show

__all__ = ["campaign", "show"]


@pytest.fixture
def open_rules(campaign, show):
    def opened(system):
        window = HouseRulesWindow(campaign)
        window.show_game(system)
        return show(window, 1240, 700)

    return opened


def rows(window):
    return {key: row for form in window.forms for key, row in form.rows().items()}


def test_a_changed_rule_is_the_gms_until_it_is_reset(campaign, open_rules):
    window = open_rules("3d10")
    row = rows(window)["wound_levels"]
    assert (row.editor.field.origin, row.reset.isVisible()) == (Origin.HOUSE, False)
    row.editor.stepBy(1)
    assert (campaign.rules.get("3d10").wound_levels, row.editor.field.origin) == (6, Origin.GM)
    rows(window)["budget"].editor.stepBy(40)
    row.reset.click()
    assert campaign.rules.get("3d10") == window.game.rules(budget=40)


def test_resetting_all_is_one_undo_step(campaign, open_rules, qtbot):
    window = open_rules("3d10")
    rows(window)["specials"].editor.click()
    rows(window)["spears"].editor.click()
    window.reset_all.click()
    assert campaign.rules.get("3d10") == window.game.rules()
    rows(window)["budget"].editor.setFocus()
    press(qtbot, (Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier))
    assert campaign.rules.get("3d10") == window.game.rules(specials=False, spears=False)
    assert not rows(window)["specials"].editor.isChecked()


def test_a_table_is_edited_and_reset(campaign, open_rules, qtbot):
    window = open_rules("bloodlust")
    row = rows(window)["damage"]
    go_to(window, list(scalar_fields([row.editor.field]))[-1].key)
    press(qtbot, "77", Qt.Key.Key_Tab)
    assert campaign.rules.get("bloodlust") != window.game.rules()
    row.reset.click()
    assert campaign.rules.get("bloodlust") == window.game.rules()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_page_fits_in_french_and_starts_unchanged(open_rules, qapp, system):
    translation.set_language("fr")
    window = open_rules(system)
    qapp.processEvents()
    assert window.width() == 1240
    assert window.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    assert not any(row.reset.isVisible() for row in rows(window).values())


@pytest.mark.parametrize("system", SYSTEMS)
def test_tab_starts_with_the_first_column(open_rules, qtbot, system):
    window = open_rules(system)
    window.games.setFocus()
    press(qtbot, Qt.Key.Key_Tab)
    assert rows(window)["budget"].editor.hasFocus()


def test_the_page_shows_what_a_change_does_to_the_party(campaign, open_rules, qtbot, monkeypatch):
    monkeypatch.setattr("desktop_app.core.rating.tuning.STAGES", (40,))
    campaign.characters.add(sheet(skills={"blunt": 6}))
    window = open_rules("3d10")

    def wins():
        window.impact.request.start()
        qtbot.waitUntil(lambda: not window.impact.request.busy, timeout=20_000)
        return window.impact.tiles[0].gap.text()

    campaign.rules.edit("3d10", "test_difficulty", 12)
    assert wins() == "No clear difference"
    campaign.rules.edit("3d10", "unarmed.damage", 30)
    assert wins().startswith("+")
    window.close()
    window.show()
    assert wins() == ""


def test_one_tick_adopts_the_games_limits_and_a_foe_can_be_named(campaign, open_rules):
    ogre = campaign.characters.add(sheet(name="Ogre", role="foe"))
    window = open_rules("3d10")
    rows(window)["limits"].editor.click()
    assert campaign.rules.get("3d10").budget == 50
    assert not window.reset_all.isEnabled()
    rows(window)["limits.purse"].editor.stepBy(1)
    assert rows(window)["limits.purse"].editor.field.origin == Origin.GM
    rows(window)["limits.purse"].reset.click()
    assert campaign.rules.get("3d10").limits.purse == 100
    rows(window)["limits"].editor.click()
    assert campaign.rules.get("3d10").limits is None
    assert ogre in [option.id for option in rows(window)["sparring.2"].editor.field.options]
