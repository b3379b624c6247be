"""The encounter window's commands, each reached as the GM reaches it."""

from desktop_app.core.fight.rulings import SetWounds
from desktop_app.ui.jobs import wait_for_jobs

A_PASS = "854" * 4 + "↵"


def test_the_advice_is_followed_with_one_key(table):
    advised = table.odds().table.odds.advised
    table.session.amend(table.fighter("Ann").id, "priority", advised.priority[::-1])
    assert table.declaration("Ann") != advised
    table.window.panel.show_page(0)
    table.press("v")
    wait_for_jobs()
    assert table.declaration("Ann") == advised


def test_a_ten_shows_what_pushing_would_change(table):
    panel = table.window.panel
    table.press("063")
    panel.refresh()
    wait_for_jobs()
    assert panel.choice.isVisible()
    assert "Push" in panel.choice.text()
    table.press("k")
    panel.refresh()
    assert not panel.choice.isVisible()


def test_the_gm_ends_the_fight_and_takes_it_up_again(table):
    table.press(A_PASS)
    assert table.window.round.text() == "Pass 2"
    table.window.menus.end.trigger()
    table.settle()
    assert table.window.verdict.isVisible()
    assert table.window.round.text() == "Pass 1"
    assert table.campaign.encounters.entry(table.id).round == 1
    table.window.menus.end.trigger()
    table.settle()
    assert not table.window.verdict.isVisible()
    assert table.window.round.text() == "Pass 2"


def test_a_copy_starts_afresh_and_leaves_the_fight_alone(table, qtbot):
    table.press(A_PASS)
    with qtbot.waitSignal(table.window.encounter_wanted) as wanted:
        table.window.menus.copy.trigger()
    copy = table.campaign.encounters.entry(*wanted.args)
    assert (copy.name, copy.state, copy.fighters) == ("Pass & <b> (2)", "prepared", 10)
    assert table.fight.round == 2


def test_playing_again_can_be_undone(table):
    table.press(A_PASS)
    played = table.fight
    table.window.menus.restart.trigger()
    assert (table.fight.round, table.session.play.logged) == (1, 0)
    table.settle()
    table.control("z")
    assert table.fight == played


def test_the_tools_are_asked_for_the_current_fighter(table, qtbot):
    table.press("↓")
    with qtbot.waitSignal(table.window.tools_wanted) as wanted:
        table.control("t")
    assert wanted.args == ["3d10", table.fighter("Bob").character]


def test_the_forecast_opens_and_follows_the_fight(table, monkeypatch):
    fights = []
    monkeypatch.setattr(
        "desktop_app.ui.forecast.window.ForecastWindow.set_fight",
        lambda _self, _game, fight: fights.append(fight),
    )
    table.window.menus.forecast.trigger()
    assert table.window.commands.forecast.isVisible()
    ann = table.fighter("Ann").id
    table.session.rule(SetWounds(fighter=ann, wounds=7))
    assert [fight.fighters[ann].wounds for fight in fights] == [0, 7]
