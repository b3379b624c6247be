"""Nothing in the encounter window is cut, in any game, language, text size or width."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from desktop_app.core.fight.rulings import Rename, SetCondition
from desktop_app.core.play import flow
from desktop_app.systems import SYSTEMS
from desktop_app.translation import set_language
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.theme import Appearance, apply_theme
from desktop_app.ui.widgets.notices import shown_toast
from desktop_app.ui.widgets.painting import badge_width
from tests.samples import add_samples
from tests.ui.fitting import misfits

LAPTOP, SCALED, NARROW = (1366, 730), (1093, 584), (800, 730)


@pytest.fixture
def look(campaign):
    def set_look(language, text_size):
        set_language(language)
        apply_theme(Appearance.DARK, text_size)

    yield set_look
    set_look("en", 100)


def play_a_round(table):
    while table.fight.round < 2:
        flow.roll_rest(table.session) if table.session.waiting() else flow.go_on(table.session)
    if toast := shown_toast(table.window):
        toast.dismiss()


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("language", "text_size"), [("en", 125), ("fr", 100), ("fr", 150)])
def test_the_window_fits(campaign, open_table, look, system, language, text_size):
    look(language, text_size)
    add_samples(campaign, system)
    table = open_table(campaign.encounters.listing()[-1].id)
    play_a_round(table)
    names = {f"elided: {one.name}" for one in table.fight.fighters.values()}  # They give way first.
    for size in (LAPTOP, SCALED, NARROW):
        assert set(misfits(table.window, *size)) <= names, size
    if (language, text_size) == ("fr", 150):
        log = table.window.panel.log
        log.view.toggle(next(at for at, entry in enumerate(log.entries) if entry.rolls))
        for page in range(table.window.panel.tabs.count()):
            table.window.split.show_page(page)
            wait_for_jobs()
            assert misfits(table.window, *NARROW) == [], page


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("keys", ["106", "000r5r5", "111222"])
def test_no_die_is_pushed_out_of_sight(look, table, text_size, keys):
    look("fr", text_size)
    table.press(keys)
    table.board.focus_row(table.fighter("Ann").id)
    strip = table.row("Ann").dice
    parts = strip.parts()
    assert len(parts.boxes) == 3
    assert all(strip.rect().contains(area) for area in (*parts.boxes, *(one.area for one in parts.buttons)))
    assert bool(parts.buttons) == any(question.options for question in table.session.waiting())


def test_four_against_six_stay_on_one_line_each_in_french(campaign, open_table, look):
    look("fr", 100)
    add_samples(campaign, "3d10")
    table = open_table(campaign.encounters.listing()[-1].id)
    assert (len(table.fight.fighters), table.board.verticalScrollBar().maximum()) == (10, 0)


def test_the_panel_folds_in_a_narrow_window_and_a_key_brings_it_back(table):
    window = table.window
    window.resize(700, 730)
    table.settle()
    assert (window.panel.isVisible(), table.board.isVisible()) == (False, True)
    window.menus.panel.trigger()
    assert (window.panel.isVisible(), table.board.isVisible()) == (True, False)
    table.qtbot.keyClick(window, "8")
    assert (table.dice("Ann"), table.board.isVisible()) == ([8], True)
    window.resize(1366, 730)
    table.settle()
    assert window.panel.isVisible()


def test_badges_with_no_room_beside_the_name_are_whole_at_the_foot_of_the_row(look, table):
    look("fr", 100)
    table.session.rule(Rename(fighter="f1", name="Ann la Rousse du Nord"))
    table.session.rule(*(SetCondition(fighter="f1", condition=key) for key in ("prone", "blinded")))
    table.press("1551")
    row = table.board.rows["f1"]
    placed = [*row.identity.placed, *row.foot.placed]
    assert len(placed) == len(row.identity.badges) >= 3
    assert all(area.width() == badge_width(str(badge.label)) for area, badge in placed)
    assert row.foot.placed
    assert row.rect().contains(row.foot.geometry())
    assert row.geometry().bottom() < table.row("Bob").y()


def test_one_long_declaration_does_not_reflow_the_other_rows(table):
    potion = {"name": "Great draught of healing", "use": {"heals": "1d6"}}
    table.campaign.characters.edit(table.fighter("Ann").character, "inventory", [potion])
    table.settle()
    ann, places = table.row("Ann"), lambda: [row.dice.geometry() for row in table.board.rows.values()]
    table.session.amend(ann.id, "aim", f"use:{potion['name']}")
    table.settle()
    assert ann.editors["on"].currentText() == "on Ann"
    assert [(row.height() < 60) for row in table.board.rows.values()] == [True] * 10
    table.control("z")
    assert max(row.height() for row in table.board.rows.values()) < 60
    assert len({area.left() for area in places()}) == 1
    table.control("y")
    play_a_round(table)
    assert potion["name"] in str(table.session.recap(ann.id).did[0])


def test_large_text_keeps_a_foe_and_the_log_in_view(look, table):
    look("fr", 150)
    table.settle()
    for name in ("Ann", "Dan"):
        table.board.focus_row(table.fighter(name).id)
        table.settle()
        assert table.window.panel.log.isVisible()
        assert table.row("Orc 1").geometry().bottom() < table.board.viewport().height()
        assert all(editor.isVisible() for editor in table.row(name).editors.values())


def test_the_log_takes_the_spare_room_of_a_large_screen(table):
    table.window.resize(1920, 1040)
    table.settle()
    log = table.window.panel.log
    assert log.width() > 550
    assert log.height() > 480


def test_a_click_puts_a_chip_first_and_a_screen_reader_hears_its_place(table):
    chips = table.row("Ann").editors["priority"]
    *others, last = chips.order
    table.qtbot.mouseClick(chips, Qt.MouseButton.LeftButton, pos=chips.chip_area(last).center().toPoint())
    assert tuple(table.declaration("Ann").priority) == (last, *others)
    assert f"1. {chips.field.chips[last].label}" in chips.accessibleName()


def test_a_list_is_named_by_its_label(table):
    field = table.row("Ann").lists()[0]
    editor = table.row("Ann").editors[field.key]
    editor.setFocus()
    labels = QAccessible.queryAccessibleInterface(editor).relations(QAccessible.RelationFlag.Label)
    assert [label.text(QAccessible.Text.Name) for label, _ in labels] == [str(field.label)]
