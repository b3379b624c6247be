"""What happened, who this is, and several rows at once."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QTextDocument

from desktop_app.core.fight import rounds
from desktop_app.core.fight.rulings import Rename, SetCondition, SetWounds
from desktop_app.translation import set_language
from desktop_app.ui.game_widgets.dice import DieView
from desktop_app.ui.game_widgets.token import initials
from tests.ui.encounter.board.test_waves import play_a_round

LEFT, CONTROL, SHIFT = (
    Qt.MouseButton.LeftButton,
    Qt.KeyboardModifier.ControlModifier,
    Qt.KeyboardModifier.ShiftModifier,
)
A_PASS = "999" * 4 + "↵"


def document(label):
    text = QTextDocument()
    text.setHtml(label.text())
    return text


def plain(label):
    return document(label).toPlainText()


def click_row(table, name, modifier=Qt.KeyboardModifier.NoModifier):
    table.qtbot.mouseClick(table.row(name), LEFT, modifier, QPoint(3, 20))


def selected(table):
    return [table.fight.fighters[key].name for key, row in table.board.rows.items() if row.selected]


def test_after_a_pass_rows_say_what_was_done_and_taken(table):
    table.press(A_PASS)
    blow = next(
        entry for entry in table.window.panel.log.entries if entry.actors[0] == table.fighter("Ann").id
    )
    target, damage = table.fight.fighters[blow.actors[1]], blow.facts["damage"]
    assert table.row("Ann").dice.note_lines(200) == [(f"hit {target.name} for {damage}", "dim")]
    assert f"−{target.wounds}" in table.row(target.name).accessibleName()


def test_ten_blows_fit_and_stay_while_the_next_dice_are_typed(table):
    table.press(A_PASS + "85")
    log = table.window.panel.log
    assert sum(entry.kind == "blow" for entry in log.entries) == 10
    assert (log.title.text(), log.view.verticalScrollBar().maximum()) == ("Pass 1", 0)
    ranks = [entry.rank for entry in log.entries if entry.kind == "blow"]
    assert ranks == sorted(ranks, reverse=True)


def test_the_log_is_read_from_the_keyboard(table):
    table.press("099p9" + "555" * 3 + "↵" + A_PASS + "l←")
    log = table.window.panel.log
    assert log.title.text() == "Pass 1"
    at = next(at for at, entry in enumerate(log.entries) if entry.rolls and entry.actors[0] == "f1")
    table.press("↓" * at + "↵")
    assert [die.accessibleName() for die in log.view.details.findChildren(DieView)] == ["10 9", "9", "9"]
    assert table.fight.round == 3
    table.press("→8")
    assert (log.title.text(), table.dice("Ann")) == ("Pass 2", [8])


def test_the_log_is_a_sound_model_and_an_open_line_outlasts_the_next_blow(table, qtmodeltester):
    view = table.window.panel.log.view
    table.press("555" * 4 + " ")
    view.toggle(0)
    details, shown = view.details, view.lines.rowCount()
    table.press(" ")
    assert view.lines.rowCount() > shown
    assert view.details is details
    assert view.visualRect(view.lines.index(0)).height() >= details.heightForWidth(details.width())
    qtmodeltester.check(view.lines)


def test_a_right_to_left_name_does_not_turn_its_line(table):
    table.session.rule(Rename(fighter="f1", name="אברהם"))
    table.press(A_PASS)
    log = table.window.panel.log
    line = log.view.delegate.document(next(at for at, one in enumerate(log.entries) if one.actors[0] == "f1"))
    assert "אברהם" in line.toPlainText()
    assert line.firstBlock().textDirection() == Qt.LayoutDirection.LeftToRight


def test_the_usual_sides_read_in_french(table, open_table):
    set_language("fr")
    assert open_table(table.id).board.headers["Heroes"].accessibleName() == "Héros"
    set_language("en")


def test_the_fallen_fold_into_a_line_and_open_again(table, qtbot):
    orc = table.fighter("Orc 2").id
    table.session.rule(SetWounds(fighter=orc, wounds=200))
    line = table.board.fallen["Orcs"]
    assert (table.row("Orc 2").isVisible(), line.names) == (False, {orc: "Orc 2"})
    qtbot.mouseClick(line, LEFT, pos=line.name_areas()[orc].center())
    assert (table.row("Orc 2").isVisible(), table.current) == (True, "Orc 2")
    table.press("↑")
    assert (table.row("Orc 2").isVisible(), table.current) == (False, "Orc 6")
    table.press("↓o")
    table.choose("Bring back now")
    assert not line.isVisible()


def test_a_right_click_on_a_fallen_name_opens_its_menu(table, qtbot):
    orc = table.fighter("Orc 2").id
    table.session.rule(SetWounds(fighter=orc, wounds=200))
    line = table.board.fallen["Orcs"]
    point = line.name_areas()[orc].center()
    qtbot.mousePress(line, Qt.MouseButton.RightButton, pos=point)
    assert not table.row("Orc 2").isVisible()
    line.contextMenuEvent(QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, line.mapToGlobal(point)))
    table.choose("Bring back now")
    assert not line.isVisible()


def test_the_sheet_follows_the_row_and_its_notes_go_to_the_right_character(table):
    panel, characters = table.window.panel, table.campaign.characters
    click_row(table, "Orc 1")
    panel.refresh()
    assert ("Orc 1" in plain(panel.sheet.name), "Courtaud" in plain(panel.sheet.figures)) == (True, True)
    panel.sheet.notes.setFocus()
    table.press("Flees at 10")
    click_row(table, "Ann")
    panel.refresh()
    assert [characters.get(table.fighter(name).character).gm_notes for name in ("Orc 1", "Ann")] == [
        "Flees at 10",
        "",
    ]
    assert (panel.sheet.notes.toPlainText(), table.session.play.answers) == ("", {})


def test_undo_in_a_fighters_notes_leaves_the_fight_alone(table):
    table.press("8")
    notes = table.window.panel.sheet.notes
    notes.setFocus()
    table.press("Limps")
    notes.commit()
    table.control("z")
    table.window.panel.refresh()
    assert (notes.toPlainText(), table.dice("Ann")) == ("", [8])


def test_the_encounters_notes_are_saved_copied_and_outlast_a_restart(table):
    table.press("8")
    table.window.split.show_page(table.window.panel.tabs.count() - 1)
    table.press("The bridge burns")
    table.window.close()
    encounters = table.campaign.encounters
    encounters.restart(table.id)
    assert {encounters.get(key).notes for key in (table.id, encounters.duplicate(table.id))} == {
        "The bridge burns"
    }


def test_a_fighter_is_renamed_in_the_fight(table, qtbot):
    table.press("8")
    qtbot.keyClick(table.row("Ann"), Qt.Key.Key_F2)
    dialog = table.dialog()
    table.press("Bob↵")
    assert "already called Bob" in dialog.fault.text()
    dialog.form.editor("name").selectAll()
    table.press("Anna↵")
    assert table.row("Anna").identity.name == "Anna"


@pytest.mark.parametrize(
    ("name", "letters"), [("The Viper", "V"), ("Bandit 12", "B12"), ("l’Ogre", "O"), ("Léa", "L")]
)
def test_a_token_shows_an_initial(name, letters):
    assert initials(name) == letters


def test_several_rows_are_wounded_in_one_step(table):
    click_row(table, "Orc 1")
    click_row(table, "Orc 3", SHIFT)
    click_row(table, "Orc 2", CONTROL)
    assert selected(table) == ["Orc 1", "Orc 3"]
    table.press("h")
    table.dialog()
    table.press("7↵")
    table.activate()
    assert [table.fighter(f"Orc {number}").wounds for number in (1, 2, 3)] == [7, 0, 7]
    table.control("z")
    assert not any(fighter.wounds for fighter in table.fight.fighters.values())


def test_a_side_is_revealed_surprised_and_given_a_tactic_together(table, qtbot):
    orcs = [table.fighter(f"Orc {number}").id for number in range(1, 7)]
    table.session.rule(*(SetCondition(fighter=key, condition="hidden") for key in orcs[:3]))
    click_row(table, "Orc 5")
    table.control("a")
    for path in (["Reveal"], ["Conditions", "Surprised"], ["Tactic", "Careful"]):
        table.press("o")
        table.choose(*path)
    assert {(one.conditions, one.tactic) for one in map(table.fight.fighters.get, orcs)} == {
        (frozenset({"surprised"}), "careful")
    }
    qtbot.keyClick(table.row("Orc 5"), Qt.Key.Key_Escape)
    qtbot.keyClick(table.row("Orc 5"), Qt.Key.Key_Up, SHIFT)
    assert selected(table) == ["Orc 4", "Orc 5"]
    table.press("↑")
    assert selected(table) == []


def test_rows_that_fall_together_decide_the_fight_together(table):
    play_a_round(table)
    table.session.rule(*(SetWounds(fighter=key, wounds=200) for key in table.fight.fighters))
    assert table.log.strip().endswith(str(rounds.verdict(table.fight)))
