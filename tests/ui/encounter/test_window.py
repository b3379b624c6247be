import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton

from desktop_app.core.fight import rulings
from desktop_app.core.fight.combat import Badge
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.fight.rulings import Note, SetCondition, SetWounds
from desktop_app.core.play import moves
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.encounter.dialogs.add_fighters import AMOUNT
from desktop_app.ui.sheet.view import SheetView
from tests.samples import add_samples

LEFT = Qt.MouseButton.LeftButton
A_PASS = "854" * 4 + "↵"


def drag(qtbot, chips, chip, onto, *, release=True):
    start, end = (chips.chip_area(key).center().toPoint() for key in (chip, onto))
    qtbot.mousePress(chips, LEFT, pos=start)
    for step in range(1, 5):
        qtbot.mouseMove(chips, start + (end - start) * step / 4)
    if release:
        qtbot.mouseRelease(chips, LEFT, pos=end)


def fight_to_the_end(table):
    for _ in range(600):
        if table.session.is_over:
            return
        table.control("r") if table.session.waiting() else table.press("↵")
    pytest.fail("The fight never ends")


def test_a_new_character_is_dragged_into_order_and_fights_to_the_end(qtbot, campaign, open_table):
    add_samples(campaign, "3d10")
    hero = campaign.characters.add(load_game("3d10").sheets.blank("Nameless", campaign.rules.get("3d10")))
    sheet = SheetView(campaign)
    qtbot.addWidget(sheet)
    sheet.show_character(hero)
    for path, value in (
        ("name", "Zoé"),
        ("skills.blades", 10),
        ("weapons", ["claymore"]),
        ("stats.health", 300),
    ):
        campaign.characters.edit(hero, path, value)

    bandit = next(entry.id for entry in campaign.characters.listing("3d10") if entry.name == "Bandit")
    recruits = [Recruit(hero, "Heroes"), Recruit(bandit, "Foes", 4)]
    table = open_table(campaign.encounters.create("Road", "3d10", recruits))
    assert [row.identity.name for row in table.board.rows.values()] == [
        "Zoé",
        "Bandit 1",
        "Bandit 2",
        "Bandit 3",
        "Bandit 4",
    ]

    drag(qtbot, table.row("Zoé").editors["priority"], "def", "att")
    assert table.declaration("Zoé").priority == ("def", "att", "init")
    fight_to_the_end(table)
    assert "Victory for Heroes." in table.window.verdict.text.text().replace("<b>", "").replace("</b>", "")
    assert "Zoé hits Bandit" in table.log

    table.press("↵")
    summary = table.dialog()
    assert [tick.isChecked() for tick in summary.casualties.ticks.values()] == [
        True,
        False,
        False,
        False,
        False,
    ]
    table.press("↵ ↵")
    assert summary.isVisible()
    assert campaign.characters.get(hero).wounds == 0
    table.control(Qt.Key.Key_Return)
    assert campaign.characters.get(hero).wounds == table.fighter("Zoé").wounds > 0
    table.window.commands.show_summary()
    carried = campaign.characters.get(hero)
    table.dialog().accept()
    assert campaign.characters.get(hero) == carried


@pytest.mark.parametrize("system", SYSTEMS[1:])
def test_every_other_games_sample_is_fought_to_the_end(campaign, open_table, system):
    add_samples(campaign, system)
    table = open_table(campaign.encounters.listing()[0].id)
    table.press("→")
    assert table.odds().table.isVisible()
    fight_to_the_end(table)
    table.press("↵")
    table.dialog().accept()
    assert "brought up to date" in table.notice


def test_the_recruit_model_passes_the_model_tester(table, qtmodeltester):
    table.control("n")
    qtmodeltester.check(table.dialog().table.recruits)
    table.dialog().reject()


def test_ten_fighters_fit_without_scrolling(table):
    assert not table.board.verticalScrollBar().maximum()
    assert not table.board.horizontalScrollBar().maximum()
    assert table.row("Orc 1").height() < table.row("Ann").height()


def test_a_chip_shows_its_modifier_and_then_its_score(table):
    def att():
        return str(table.row("Ann").editors["priority"].field.chips["att"])

    assert att() == "+9"
    table.press("854")
    assert att() == "17"


def test_the_odds_follow_a_drag_and_a_click_adopts_a_line(table, qtbot):
    panel = table.window.panel.odds

    def current_order():
        return next(line for line in table.odds().table.odds.lines if line.current).declaration.priority

    chips = table.row("Ann").editors["priority"]
    drag(qtbot, chips, "def", "att", release=False)
    assert (current_order(), table.declaration("Ann").priority[0]) == (("def", "att", "init"), "att")
    qtbot.mouseRelease(chips, LEFT)
    assert current_order()[0] == "def"
    odds = panel.odds.table
    qtbot.mouseClick(odds.viewport(), LEFT, pos=odds.visualRect(odds.model().index(2, 0)).center())
    assert table.declaration("Ann").priority == panel.odds.table.odds.lines[2].declaration.priority
    table.window.menus.odds.trigger()
    assert not panel.odds.isVisible()


def test_blows_resolve_one_at_a_time(table):
    table.press("854" * 4 + " ")
    assert 0 < len(table.fight.played) < 10
    table.window.footer.refresh()
    assert [place.played for place in table.window.footer.order.places].count(True) == len(table.fight.played)
    while table.window.flow.next_blow.isEnabled():
        table.press(" ")
    assert table.window.flow.go_on.iconText() == "On to pass 2"


def test_a_fallen_target_is_replaced_visibly(table):
    table.press(A_PASS)
    (target,) = table.declaration("Ann").targets
    table.session.rule(SetWounds(fighter=target, wounds=200))
    table.settle()
    assert table.declaration("Ann").targets != (target,)
    assert "new target" in table.row("Ann").accessibleName()
    table.window.board.show_risks({table.fighter("Ann").id: Badge("falls 53%")})
    table.settle()
    assert [line for line, _ in table.row("Ann").dice.note_lines(120)] == ["falls 53%", "new target"]


def test_the_gm_rules_from_the_keyboard(table):
    table.press("8h")
    table.dialog()
    table.press("12↵")
    table.activate()
    table.press("m")
    table.dialog()
    table.press("Mud↵")
    table.activate()
    table.press("c")
    table.choose("Prone")
    table.press("n")
    table.dialog()
    table.press("<i>Rain↵")
    ann = table.fighter("Ann")
    assert (ann.wounds, ann.effects[0].effect.name, ann.conditions) == (12, "Mud", {"prone"})
    assert "GM: <i>Rain" in table.log


def test_a_side_takes_a_tactic_and_flees_from_the_menu(table):
    table.window.gm.for_side("Orcs", QPoint())
    table.choose("Careful")
    assert {table.declaration(f"Orc {number}").priority[0] for number in range(1, 7)} == {"def"}
    table.press(A_PASS + "↓↓↓↓o")
    table.choose("Whole side", "All flee")
    assert table.session.is_over


def test_a_blow_is_overruled_from_the_log(table):
    table.press("999" * 4 + "↵")
    log = table.window.panel.log
    table.settle()
    at, blow = next((at, entry) for at, entry in enumerate(log.entries) if entry.facts.get("hit"))
    table.qtbot.mouseClick(
        log.view.viewport(), LEFT, pos=log.view.visualRect(log.view.lines.index(at)).center()
    )
    assert not log.view.hasFocus()
    log.view.details.findChild(QPushButton).click()
    table.choose("Overrule")
    table.dialog()
    table.press("77↵")
    assert "77 damage" in table.log
    assert table.fight.fighters[blow.actors[1]].wounds >= 77


def test_a_late_arrival_joins_in_mid_pass(table):
    table.press("854")
    table.control("n")
    table.dialog()
    table.press("orc↵")
    assert len(table.dice("Orc 7")) >= 3
    assert table.dice("Ann") == [8, 5, 4]


@pytest.mark.parametrize("typed", ["Odo like a guard", "Odo, like town g"])
def test_someone_unplanned_joins_from_a_name_and_a_likeness_and_is_kept(table, campaign, typed):
    table.control("n")
    table.dialog()
    table.press(f"{typed}↵")
    assert (table.fighter("Odo").sheet.name, table.fighter("Odo").side) == ("Town guard", "Orcs")
    table.window.dialogs.keep(table.fighter("Odo").id).accept()
    assert campaign.characters.get(table.fighter("Odo").character).name == "Odo"
    for _ in range(2):
        campaign.undo(table.id)
    assert {"Odo", "Town guard"}.isdisjoint(one.name for one in campaign.characters.listing())


def test_a_likeness_that_nobody_has_offers_every_foe(table):
    table.control("n")
    dialog = table.dialog()
    table.press("Odo like an innkeeper")
    assert not dialog.go.isEnabled()
    table.press("↓↵")
    assert table.fighter("Odo").side == "Orcs"


def test_a_name_that_nobody_has_adds_nobody_until_a_likeness_is_chosen(table):
    table.control("n")
    dialog = table.dialog()
    table.press("Odo")
    assert not dialog.go.isEnabled()
    table.press("↓↵")
    assert table.fighter("Odo").sheet.name == "Orc"


def test_something_else_asks_for_its_words(table):
    table.session.amend(table.fighter("Ann").id, "aim", "other:")
    table.dialog()
    table.press("bars the door↵")
    assert (table.declaration("Ann").action, table.declaration("Ann").text) == ("other", "bars the door")


def test_the_summary_tells_what_was_picked_up(table, campaign):
    orc, ann = table.fighter("Orc 1"), table.fighter("Ann")
    campaign.characters.edit(orc.character, "inventory", [{"name": "Key"}])
    table.session.rule(rulings.SetCondition(fighter=orc.id, condition="dead"))
    table.session.rule(rulings.AddModifier(fighter=ann.id, name="Quick", amount=50, scores=["init"]))
    table.session.amend(ann.id, "aim", f"pick_up:Key\n{orc.id}")
    table.press("555|555|555|555")
    table.control("r")
    table.session.do(moves.advance, whole=True)
    table.window.commands.show_summary()
    assert any("Picked up: Key" in one.text() for one in table.dialog().findChildren(QLabel))


def test_the_scene_is_set_from_the_top_bar(table, qtbot):
    qtbot.mouseClick(table.window.scene.editors["narrow"], LEFT)
    assert table.fight.scene.narrow


def test_it_follows_sheets_until_the_first_die_and_then_offers_to(table):
    def blades():
        return table.fighter("Ann").sheet.skills.blades

    table.campaign.characters.edit(table.fighter("Ann").character, "skills.blades", 7)
    table.press("8")
    table.campaign.characters.edit(table.fighter("Ann").character, "skills.blades", 8)
    table.settle()
    assert (blades(), table.window.stale.isVisible()) == (7, True)
    table.window.commands.refresh_sheets()
    table.settle()
    assert (blades(), table.window.stale.isVisible()) == (8, False)


def test_earlier_rounds_of_the_log_load_on_demand(table):
    table.session.rule(Note(text="In the beginning"))
    table.press(A_PASS * 5)
    whole = table.window.panel.log.show_whole()
    assert "In the beginning" not in whole.text.toPlainText()
    whole.text.anchorClicked.emit(QUrl("earlier:"))
    assert "In the beginning" in whole.text.toPlainText()
    whole.details.click()
    assert "Ann rolls (typed): 3d10 [8, 5, 4]." in whole.text.toPlainText()


def test_the_log_is_exported_with_or_without_secrets(table, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "desktop_app.ui.encounter.menus.commands.choose_target", lambda *_: tmp_path / "log.md"
    )
    table.press(A_PASS)
    table.session.rule(Note(text="A secret"))
    for action, has_secret in (
        (table.window.menus.export_whole, True),
        (table.window.menus.export_public, False),
    ):
        action.trigger()
        text = (tmp_path / "log.md").read_text(encoding="utf-8")
        assert ("## Pass 1" in text, "A secret" in text) == (True, has_secret)


def test_an_empty_encounter_says_what_to_do(campaign, open_table, qtbot):
    add_samples(campaign, "3d10")
    table = open_table(campaign.encounters.create("Empty", "3d10"))
    qtbot.keyClick(table.window, Qt.Key.Key_Return)
    assert "two sides" in table.notice
    assert not table.board.isVisible()


def test_a_crowd_is_refused_in_the_dialog(table):
    table.control("n")
    dialog = table.dialog()
    dialog.table.recruits.setData(dialog.table.recruits.index(0, AMOUNT), 200)
    dialog.accept()
    assert "at most 200" in dialog.fault.text()
    dialog.reject()


def test_figures_and_keys_are_explained_from_the_keyboard(table):
    table.press("x")
    popup = QApplication.activePopupWidget()
    assert "ATT: +9" in [label.text() for label in popup.findChildren(QLabel)]
    popup.close()
    table.window.menus.shortcuts.trigger()
    assert "Target or action" in [
        label.text() for label in table.window.findChild(QDialog).findChildren(QLabel)
    ]


def test_it_says_when_only_hidden_foes_are_left(table):
    table.press(A_PASS)
    for number in range(1, 7):
        assert not table.window.hidden.isVisible()
        table.session.rule(SetCondition(fighter=table.fighter(f"Orc {number}").id, condition="hidden"))
        table.settle()
    assert table.window.hidden.isVisible()
