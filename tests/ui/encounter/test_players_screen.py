import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from desktop_app.core.fight.rulings import SetCondition
from desktop_app.ui.players.screen import TextDialog


@pytest.fixture
def screen(table):
    players = table.window.menus.players
    players.screen.set_by_itself(False)
    players.toggle.trigger()
    table.activate()
    return players.screen


def resolve(table):
    number = table.fight.round
    while table.fight.round == number:
        table.window.flow.roll_rest.trigger() if table.session.waiting() else table.window.flow.press_enter()


def view(screen):
    screen.refresh()
    return screen.window.fight.view


def names(screen):
    return [one.name for one in view(screen).melee.members]


def test_blows_are_told_at_the_gms_pace(table, screen):
    table.session.rule(SetCondition(fighter=table.fighter("Orc 6").id, condition="hidden"))
    resolve(table)
    assert (str(view(screen).heading), view(screen).story) == ("Pass 1", ())
    assert "Orc 6" not in names(screen)
    assert all(one.health[0] == 0 for one in view(screen).melee.members if one.hero)
    tell = table.window.menus.players.tell
    assert tell.text() == f"Tell ({screen.untold})"
    table.qtbot.keyClick(table.window, Qt.Key.Key_F7)
    table.qtbot.keyClick(screen.window, Qt.Key.Key_Space)
    assert len(view(screen).story) == 2
    screen.tell_all()
    assert str(view(screen).heading) == "Pass 2"
    assert not tell.isEnabled()


def test_blows_tell_themselves_but_not_to_a_blank_screen(table, screen):
    screen.set_by_itself(True)
    table.press("b")
    resolve(table)
    assert not view(screen).story
    image = screen.window.grab().toImage()
    dots = {image.pixel(x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9)}
    assert dots == {QColor("black").rgb()}
    screen._pace.setInterval(0)
    table.press("b")
    table.qtbot.waitUntil(lambda: not screen.untold)
    assert len(view(screen).story) >= 10


def test_it_outlives_its_encounter_and_keeps_a_prepared_one_secret(table, screen, campaign, open_table):
    following = campaign.encounters.duplicate(table.id)
    table.window.close()
    assert (screen.is_open, names(screen)) == (True, ["Ann", "Bob", "Cat", "Dan"])
    second = open_table(following)
    second.session.rule(SetCondition(fighter=second.fighter("Orc 1").id, condition="prone"))
    assert "Orc 1" not in names(screen)
    second.press("5")
    assert "Orc 1" in names(screen)


def test_a_text_or_a_portrait_stays_until_the_fight_moves(table, screen):
    dialog = TextDialog(table.window, screen)
    words = "The <b>reeds</b> part, and something looks back at you. " * 60
    dialog.text.setPlainText(words)
    dialog.accept()
    page = screen.window.pages.currentWidget()
    assert len(page.leaves) > 1
    assert " ".join(page.leaves) == words.strip()
    first = screen.window.grab().toImage()
    screen.tell_next()
    assert page.leaf == 1
    assert (second := screen.window.grab().toImage()) != first
    table.window.menus.players.portrait.trigger()
    assert screen.window.pages.currentWidget().name == "Ann"
    assert screen.window.grab().toImage() != second
    resolve(table)
    screen.refresh()
    assert screen.window.pages.currentWidget() is screen.window.fight


def test_it_fills_a_chosen_display_and_closes_if_that_is_unplugged(table, screen):
    menu, display = table.window.menus.players.shared.displays, QApplication.screens()[0]
    menu.aboutToShow.emit()
    in_a_window, first_display = menu.actions()[:2]
    in_a_window.trigger()
    assert not screen.window.isFullScreen()
    first_display.trigger()
    assert screen.window.isFullScreen()
    QApplication.instance().screenRemoved.emit(display)
    assert not screen.is_open
    assert "unplugged" in str(table.notice)
