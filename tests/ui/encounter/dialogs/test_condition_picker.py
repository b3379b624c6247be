"""Conditions made of effects: giving, reading and lifting them."""

import pytest
from PySide6.QtCore import Qt

from desktop_app.core.fight.log import LogKind
from desktop_app.ui.encounter.board.identity import badges_of
from desktop_app.ui.encounter.panel.log import RoundLog
from tests.ui.editing import press


def chips(table, name):
    badges = badges_of(table.session.combat, table.fight, table.fighter(name))
    return {str(badge.label): str(badge.hint) for badge in badges}


def test_three_keys_give_a_condition_whose_chip_says_what_it_does(table):
    press(table.qtbot, "gp", Qt.Key.Key_Return)
    assert chips(table, "Ann") == {"Poisoned · 3": "−1 ATT, −1 DEF and 2 wounds a pass. 3 passes left."}


def test_a_whole_side_gets_and_loses_a_condition_in_one_step_each(table):
    heroes = ("Ann", "Bob", "Cat", "Dan")
    table.control("a")
    press(table.qtbot, "g0bles", Qt.Key.Key_Return)
    assert [list(chips(table, name)) for name in heroes] == [["Blessed"]] * 4
    table.activate()
    table.press("c")
    table.choose("Lift: Blessed")
    assert not any(chips(table, name) for name in heroes)
    table.control("z")
    assert all(chips(table, name) for name in heroes)


def test_a_condition_is_invented_on_the_spot(table):
    table.window.menus._gm.dialogs.condition(table.fighter("Bob").id).invent.click()
    dialog = table.dialog()
    dialog.edit("name", "Webbed")
    dialog.edit("no_action", True)
    dialog.accept()
    assert list(chips(table, "Bob")) == ["no action", "Webbed · 3"]


def test_two_unnamed_modifiers_add_up(table):
    for _ in range(2):
        table.press("m")
        table.dialog().accept()
        table.activate()
    assert list(chips(table, "Ann")) == ["Modifier · 1", "Modifier (2) · 1"]


@pytest.mark.parametrize(("key", "value"), [("abilities", ["regeneration"]), ("tags", ["undead"])])
def test_a_new_ability_or_tag_makes_a_fights_sheet_stale(table, key, value):
    table.control("r")
    table.press("↵")
    ann = table.fighter("Ann")
    table.campaign.characters.edit(ann.character, key, value)
    assert list(table.campaign.encounters.stale_sheets(table.id)) == [ann.id]


def test_a_round_of_hundreds_of_lines_keeps_its_blows_in_view(table):
    gifts = [
        {"name": f"Gift {number}", "on_hit": {"gives": {"name": f"Mark {number}"}}} for number in range(99)
    ]
    for name in ("Ann", "Orc 1"):
        table.campaign.characters.edit(table.fighter(name).character, "abilities", gifts)
    table.control("r")
    table.press("↵")
    log = table.window.findChild(RoundLog)
    log.refresh()
    blows = [entry for entry in table.session.round_log(1) if entry.kind == LogKind.BLOW]
    assert [entry for entry in log.entries if entry.kind == LogKind.BLOW] == blows
    assert len(log.entries) == 201
    assert str(log.entries[-1].text).endswith("more lines in the whole log.")
