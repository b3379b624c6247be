from tests.ui.editing import press


def test_a_page_opens_its_test_which_undo_reaches_and_creation_mode_hides(window, qtbot):
    campaign = window.campaign
    window.context.links.test_wanted.emit("Climbing", 12)
    panel = window.test.panel
    assert (panel.isVisible(), panel.now.test.call[:3]) == (True, ("Climbing", (), 12))
    press(qtbot, "987")
    hero = panel.now.test.rollers[0].id
    before = campaign.characters.get(hero).wounds
    panel.row(hero).wound(3)
    window.menus.undo.trigger()
    assert (campaign.characters.get(hero).wounds, panel.now.test.has_results) == (before, True)
    window.menus.creation_mode.trigger()
    assert (panel.isVisible(), window.menus.test.isEnabled()) == (False, False)


def test_a_fight_opens_the_test_of_its_own_game_and_gets_the_keyboard_back(start_sample, qtbot):
    window = start_sample("en").window
    key = window.campaign.encounters.listing("bloodlust")[0].id
    window.other_windows.show_encounter(key)
    fight = window.other_windows.windows["encounter", key]
    qtbot.waitUntil(fight.isActiveWindow)
    fight.menus.test.trigger()
    qtbot.waitUntil(window.isActiveWindow)
    assert (window.test.panel.isVisible(), window.test.panel.system) == (True, "bloodlust")
    window.test.panel.close_wanted.emit()
    qtbot.waitUntil(fight.isActiveWindow)
