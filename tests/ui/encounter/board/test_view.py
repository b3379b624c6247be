import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop_app.core.dice.entry import option_keys, option_names
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import Control, End, Remove, Rename
from desktop_app.core.forms.fields import Option
from desktop_app.core.play import flow
from desktop_app.core.play.preview import blows_are_over
from desktop_app.systems import SYSTEMS
from desktop_app.systems.three_d10.fight.odds import best_reply
from desktop_app.translation import set_language
from desktop_app.ui.encounter.board.row_keys import LIST_KEYS, MORE_KEY
from tests.samples import add_samples


@pytest.fixture
def language(qapp):
    yield set_language
    set_language("en")


def open_sample(campaign, open_table, system):
    add_samples(campaign, system)
    return open_table(campaign.encounters.listing()[-1].id)


@pytest.mark.parametrize("system", SYSTEMS)
def test_rows_share_one_layout_whatever_the_names(campaign, open_table, language, system):
    language("fr")
    table = open_sample(campaign, open_table, system)
    for name in ("Fanatique à la torche", "Grand prêtre déchu du temple englouti de la côte des brumes"):
        targets = {key for one in table.fight.declarations.values() for key in one.targets}
        table.session.rule(*(Rename(fighter=key, name=f"{name} {key}") for key in sorted(targets)[::2]))
        table.settle()
        for row in table.board.rows.values():
            headings = table.board.headers[table.fight.fighters[row.id].side].columns
            assert row.height() < 60
            assert [(area.left(), text) for area, text in row.columns()] == [
                (area.left(), text) for area, text in headings
            ]
        assert len({row.dice.x() for row in table.board.rows.values()}) == 1


def test_no_die_is_lit_while_digits_would_go_elsewhere(table):
    dice = table.row("Ann").dice
    table.window.split.show_page(3)
    assert not dice.active
    table.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert dice.active
    table.press("8")
    assert table.dice("Ann") == [8]
    for box in (table.window.panel.sheet.notes, next(iter(table.window.scene.editors.values()))):
        table.window.split.show_page(0)
        box.setFocus()
        assert not dice.active


def test_an_order_is_a_change_of_mind_only_once_that_fighter_has_a_die(table):
    table.press("854d")
    assert (table.current, table.declaration("Bob").priority[0]) == ("Bob", "def")
    assert "change of mind" not in table.log + table.notice
    table.press("5i")
    assert "Bob has a change of mind" in table.log


def test_nothing_breaks_in_an_empty_fight(table):
    table.session.rule(*(Remove(fighter=key) for key in table.fight.fighters))
    window = table.window
    window.refresh()
    window.panel.refresh()
    assert not [one for one in window.panel.sheet.findChildren(QAbstractButton) if one.isVisible()]
    table.press(" ↵8ohcgmxvl")
    for menu in (window.menuBar().actions()[index] for index in (2, 3, 5)):
        for action in menu.menu().actions():
            action.trigger()
            window.panel.refresh()
            if opened := QApplication.activeModalWidget() or QApplication.activePopupWidget():
                opened.close()
    assert not table.fight.fighters


@pytest.mark.parametrize(("code", "choices"), [("en", ["p", "k"]), ("fr", ["r", "g"])])
def test_no_key_has_two_meanings(campaign, open_table, language, code, choices):
    language(code)
    table = open_sample(campaign, open_table, "3d10")
    table.press("055")
    row, window = table.board.rows[table.board.current], table.window
    assert option_keys(table.board.entry.question(row.id).options) == choices
    keys = [key for one in window.findChildren(QAction) for key in one.shortcuts()]
    keys += [one.key() for one in window.findChildren(QShortcut)]
    keys += [QKeySequence.mnemonic(one.text()) for one in window.menuBar().actions()]
    chips = [str(chip.label)[0].lower() for chip in row.fields[0].chips.values()]
    commands = [*(key.toString().lower() for key in keys), *LIST_KEYS, MORE_KEY]
    meant = [*commands, *chips, *choices]
    assert [key for key in meant if meant.count(key) > 1] == []
    names = [Option(letter, letter.upper()) for letter in "bcefghlmnostuvx"]
    assert set(commands).isdisjoint(option_keys(names))


def test_an_option_shows_its_key_unless_that_is_its_initial():
    assert option_names([Option(1, "Orc"), Option(2, "Push")]) == ["Orc (R)", "Push"]


def test_the_first_die_leaves_the_best_reply_to_its_own_thread(table, monkeypatch):
    threads, choose = set(), best_reply.choose

    def spy(*arguments):
        threads.add(threading.current_thread())
        return choose(*arguments)

    monkeypatch.setattr(best_reply, "choose", spy)
    table.session.rule(Control(fighters=(table.fighter("Orc 1").id,), tactic="best_reply"))
    table.press("854")
    assert table.dice("Ann") == [8, 5, 4]
    assert threads
    assert threading.main_thread() not in threads


def test_a_row_shows_the_dice_of_the_blow_that_it_tells(campaign, open_table):
    table = open_sample(campaign, open_table, "ethorydwen")
    flow.roll_rest(table.session)
    while not blows_are_over(table.fight):
        flow.roll_rest(table.session) if table.session.waiting() else flow.next_blow(table.session)
    table.settle()
    blows = [one for one in table.session.round_log(1) if one.kind == LogKind.BLOW]
    assert {one.actors[0] for one in blows} & {one.actors[1] for one in blows}
    for blow in blows:
        if table.fight.fighters[attacker := blow.actors[0]].present:
            own = [one for one in blows if one.actors[0] == attacker]
            faces = [roll.faces[0] for one in own for roll in one.rolls if roll.fighter == attacker]
            assert [int(face.text) for *_, face in table.board.rows[attacker].dice.parts().dice] == faces


def test_the_summary_is_in_the_menu_once(table):
    table.press("8")
    table.session.rule(End())
    table.window.refresh()
    actions = table.window.menuBar().actions()[2].menu().actions()
    assert sum(one.text().startswith("Summary") for one in actions if one.isVisible()) == 1
