from PySide6.QtCore import Qt

from desktop_app.ui.players import players_screen


def test_f5_shows_the_party_until_the_campaign_closes(window, qtbot):
    campaign = window.campaign
    screen = players_screen(campaign)
    qtbot.keyClick(window, Qt.Key.Key_F5)
    players = [one for one in campaign.characters.listing() if one.role == "player"]
    page = screen.window.fight
    assert [one.name for one in page.view.melee.members] == [one.name for one in players]
    campaign.characters.edit(players[0].id, "wounds", 3)
    qtbot.waitUntil(lambda: page.view.melee.members[0].health[0] == 3)
    window.close()
    assert not screen.is_open


def test_a_change_of_language_leaves_it_open(workspace, window, qtbot):
    players_screen(window.campaign).show_party()
    workspace.set_language("fr")
    qtbot.waitUntil(lambda: workspace.window is not window)
    assert players_screen(workspace.window.campaign).is_open
