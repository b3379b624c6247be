import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF

from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import SetWounds
from desktop_app.ui.game_widgets.melee_painting import shortened, sized_font
from desktop_app.ui.jobs import wait_for_jobs


def melee(table):
    table.control("3")
    return table.window.panel.melee.view


def test_dragging_sets_a_target_in_one_undo_step(table):
    view, ann, orc = melee(table), table.fighter("Ann").id, table.fighter("Orc 5").id
    before = table.declaration("Ann")
    start, end = (view.figurines()[key].centre.toPoint() for key in (ann, orc))
    table.qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=start)
    held = view.grab().toImage()
    table.qtbot.mouseMove(view, end)
    assert view.grab().toImage() != held
    table.qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=end)
    assert table.declaration("Ann").targets == (orc,) != before.targets
    table.settle()
    table.control("z")
    assert table.declaration("Ann") == before


@pytest.mark.parametrize("foes", [6, 16])
def test_twenty_fighters_are_drawn_without_scrolling(table, open_table, foes):
    recruits = [Recruit(one.character, "Heroes") for one in table.fight.present() if one.hero]
    recruits.append(Recruit(table.fighter("Orc 1").character, "Orcs", foes))
    table = open_table(table.campaign.encounters.create("Crowd", "3d10", recruits))
    before, view = table.window.panel.sizes(), melee(table)
    table.settle()
    assert len(view.figurines()) == 4 + foes
    assert view.height() <= view.parentWidget().height()
    table.control("1")
    assert table.window.panel.sizes() == before


def test_the_keyboard_sets_a_target_too(table):
    view, before = melee(table), table.declaration("Ann").targets
    table.press(" →↓")
    chosen = view.current
    table.press(" ")
    assert table.declaration("Ann").targets == (chosen,) != before
    assert not table.fight.begun


def test_a_hero_in_danger_is_flagged_and_the_odds_count_every_attacker(table):
    ann, panel = table.fighter("Ann").id, table.window.panel
    table.session.rule(SetWounds(fighter=ann, wounds=199))
    for number in range(1, 7):
        table.session.amend(table.fighter(f"Orc {number}").id, "aim", f"attack:{ann}")
    panel.risk.start()
    wait_for_jobs()
    table.settle()
    assert str(table.row("Ann").risk.label).startswith("falls ")
    assert table.row("Bob").risk is None
    assert "from 6 attackers" in panel.odds.risks.text()
    assert "±" in panel.odds.risks.text()
    panel.show_odds(False)
    assert table.row("Ann").risk is None


def test_the_header_has_the_chance_to_win_and_rests_while_dice_are_typed(table):
    menus = table.window.menus
    table.session.rule(
        *(SetWounds(fighter=one.id, wounds=199) for one in table.fight.present() if not one.hero)
    )
    table.settle()
    menus.win_chance.live.start()
    wait_for_jobs()
    assert menus.forecast.iconText() == "Party wins 100% · easy"
    table.press("555")
    assert not menus.win_chance.live.busy
    menus.live.trigger()
    assert menus.forecast.iconText() == "Forecast"


@pytest.mark.parametrize(
    ("name", "room", "shown"),
    [
        ("Orc 2", "Orc 2", "Orc 2"),
        ("Alweg raider 12", "Alweg r… 12", "Alweg… 12"),
        ("Wolfhound × 3", "Wolf… × 3", "Wolf… × 3"),
    ],
)
def test_a_name_that_is_cut_keeps_its_start_and_its_number(campaign, name, room, shown):
    metrics = QFontMetricsF(sized_font("small", 12))
    assert shortened(name, metrics, metrics.horizontalAdvance(room) + 1) == shown
