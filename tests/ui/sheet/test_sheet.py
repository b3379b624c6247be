import base64
import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QScrollArea

from desktop_app import translation
from desktop_app.core.forms.fields import Number, scalar_fields
from desktop_app.core.shipped.samples import bestiary
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.sheet.portrait import LONGEST_SIDE
from desktop_app.ui.sheet.view import SheetView
from tests.ui.editing import LEFT, add_samples, choose_in_menu, go_to, notice, press
from tests.ui.fitting import misfits

Key = Qt.Key
BESIDE_THE_ROSTER = (1096, 660)  # what a 1366 × 768 screen leaves


@pytest.fixture
def view(campaign, show):
    return show(SheetView(campaign), *BESIDE_THE_ROSTER)


@pytest.fixture
def geof(campaign, view):
    data = {
        "skills": {"blades": 6, "parry": 4},
        "specials": {"lightning_attack": 3},
        "weapons": ["courtaud", "dagger"],
        "gm_notes": "The heir",
    }
    character = campaign.characters.add(load_game("3d10").sheets.model(name="Geof", **data))
    view.show_character(character)
    return character


def editors(view):
    return {key: row.editor for form in view.columns.forms for key, row in form.rows().items()}


def words(label):
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText()


def test_a_paper_sheet_is_typed_in_by_keyboard_alone(campaign, view, qtbot):
    game, tab = load_game("3d10"), Key.Key_Tab
    character = campaign.characters.add(game.sheets.blank("New", game.rules()))
    view.show_character(character)

    def tab_to(name):
        for _ in range(60):
            press(qtbot, tab)
            focused = QApplication.focusWidget()
            if focused.accessibleName().startswith(name) or getattr(focused, "text", str)() == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    view.header.name.setFocus(Qt.FocusReason.TabFocusReason)
    press(qtbot, "Brann")
    tab_to("Strength")
    press(qtbot, "8", tab, "3", tab, "24")
    tab_to("Blades")
    press(qtbot, "10", tab, "4", tab, tab, tab, "1", tab, "2")
    tab_to("Add a skill")
    press(qtbot, Key.Key_Space, "Riding", tab, "3")
    tab_to("Careful attack")
    press(qtbot, tab, "5")
    tab_to("Add a weapon")
    press(qtbot, Key.Key_Space)
    press(qtbot, "clay", Key.Key_Return)
    sheet = campaign.characters.get(character)
    assert (sheet.name, sheet.stats.strength, sheet.stats.wisdom, sheet.stats.health) == ("Brann", 8, 3, 24)
    assert [level for _, level in sheet.skills][:6] == [10, 4, 0, 0, 1, 2]
    assert [(skill.name, skill.rank) for skill in sheet.other_skills] == [("Riding", 3)]
    assert (sheet.specials.lightning_attack, sheet.weapons[0].id) == (5, "claymore")
    assert str(view.header.totals[1].figure) == "+14"


def test_a_special_stops_at_its_cap_and_says_what_would_lift_it(campaign, view, geof, qtbot):
    go_to(view, "specials.lightning_attack")
    press(qtbot, "4")
    assert campaign.characters.get(geof).specials.lightning_attack == 3
    assert "stops at 3" in notice(view)
    assert "8" in notice(view)
    assert "8" in words(view.footer.advice)


def test_lowering_a_skill_lowers_its_specials_in_one_step(campaign, view, geof, qtbot):
    before = campaign.characters.get(geof)
    go_to(view, "skills.blades")
    press(qtbot, "2")
    assert campaign.characters.get(geof).specials.lightning_attack == 1
    assert "Lightning attack" in notice(view)
    assert str(campaign.undo(geof)) == "Change Blades"
    assert campaign.characters.get(geof) == before
    assert str(view.header.totals[1].figure) == "+9"


def test_the_foot_says_what_one_more_rank_changes(view, geof):
    go_to(view, "skills.blades")
    assert "At 7: ATT +9 → +10, costs 2 points." in words(view.footer.advice)


def test_a_weapon_is_taken_in_hand_and_dropped(campaign, view, geof, qtbot):
    table = editors(view)["weapons"].table
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.cells.index(1, 0)).center())
    choose_in_menu("Put first")
    assert [weapon.id for weapon in campaign.characters.get(geof).weapons] == ["dagger", "courtaud"]
    qtbot.keyClick(table, Key.Key_Delete)
    assert [weapon.id for weapon in campaign.characters.get(geof).weapons] == ["dagger"]


def test_the_budget_counts_down_and_awards_add_to_it(campaign, view, geof, qtbot):
    campaign.rules.edit("3d10", "budget", 24)
    assert words(view.footer.points) == "−2"
    assert "2 points over the budget" in words(view.footer.warnings)
    editors(view)["awards"].adder.click()
    press(qtbot, "5", Key.Key_Tab, "The ford", Key.Key_Tab)
    go_to(view, "awards.0.date")
    press(qtbot, "3/2/27", Key.Key_Tab)
    (award,) = campaign.characters.get(geof).awards
    assert (award.date, award.points, award.reason) == (datetime.date(2027, 2, 3), 5, "The ford")
    assert (words(view.footer.points), view.footer.warnings.isVisible()) == ("3", False)
    go_to(view, "awards.0.date")
    press(qtbot, "31/2/27", Key.Key_Tab)
    assert "is not a date" in notice(view)
    assert campaign.characters.get(geof).awards == (award,)


def test_creation_mode_hides_the_gms_part(view, geof):
    assert {"gm_notes", "role", "awards"} <= set(editors(view))
    view.set_creation_mode(True)
    assert not {"gm_notes", "role", "awards"} & set(editors(view))


def test_typing_is_saved_to_its_own_sheet_when_another_is_shown(campaign, view, geof, qtbot):
    other = campaign.characters.duplicate(geof)
    editors(view)["tags"].setFocus()
    press(qtbot, "guard, north,,guard")
    editors(view)["notes"].setFocus()
    press(qtbot, "Owes money")
    view.show_character(other)
    first = campaign.characters.get(geof)
    assert (first.tags, first.notes) == (("guard", "north"), "Owes money")
    assert campaign.characters.get(other).notes == editors(view)["notes"].toPlainText() == ""


def test_a_blank_name_is_put_back(view, geof, qtbot):
    view.header.name.setFocus()
    view.header.name.selectAll()
    press(qtbot, Key.Key_Delete, Key.Key_Return)
    assert (view.header.name.text(), notice(view)) == ("Geof", "Name: must not be empty")


def test_wounds_show_and_rest_heals(campaign, view, geof):
    campaign.characters.edit(geof, "wounds", 9)
    view.header.rest.menu().actions()[0].trigger()
    assert (campaign.characters.get(geof).wounds, view.header.gauge.text()) == (5, "15/20")


def test_a_portrait_is_scaled_down_and_a_bad_one_refused(campaign, view, geof, tmp_path):
    picture = QImage(2000, 1000, QImage.Format.Format_ARGB32)
    picture.fill("teal")
    picture.save(str(tmp_path / "face.png"))
    (tmp_path / "text.png").write_text("not a picture")
    for name in ("face.png", "text.png"):
        view.header.portrait.take_file(str(tmp_path / name))
    kept = QImage.fromData(base64.b64decode(campaign.characters.get(geof).portrait))
    assert kept.size().toTuple() == (LONGEST_SIDE, LONGEST_SIDE // 2)
    assert notice(view).startswith("text.png: This is not a picture")
    assert view.header.portrait.grab().toImage().pixelColor(30, 30).red() < 9


def test_a_binned_character_leaves_the_sheet(campaign, view, geof):
    campaign.bin.put(geof)
    assert not view.header.isVisible()


def test_a_narrow_sheet_folds_rather_than_clips(view, geof, qtbot):
    view.rating.fold.click()
    notes = editors(view)["notes"]
    notes.setFocus()
    assert misfits(view, 740, 660) == []
    assert [pane.isVisible() for pane in view.columns.panes] == [True, False, True]
    assert notes.hasFocus()
    assert "items" in editors(view)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hero_and_a_foe_of_every_game_fit_in_french(campaign, show, qapp, qtmodeltester, system):
    translation.set_language("fr")
    view = show(SheetView(campaign), *BESIDE_THE_ROSTER)
    hero, *_, foe = add_samples(campaign, system)
    for character in (hero, foe):
        view.show_character(character)
        qapp.processEvents()
        qapp.processEvents()
        assert view.size().toTuple() == BESIDE_THE_ROSTER
        areas = [area for area in view.findChildren(QScrollArea) if area.isVisible()]
        assert not any(area.horizontalScrollBar().maximum() for area in areas)
    for table in view.findChildren(CellTable):
        qtmodeltester.check(table.model())
    key, editor = next(each for each in editors(view).items() if isinstance(each[1].field, Number))
    before = campaign.characters.get(character)
    editor.stepBy(1)
    assert campaign.characters.get(character) != before, key


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_tab_goes_from_the_name_to_a_figure(campaign, view, qtbot, system):
    view.show_character(add_samples(campaign, system)[0])
    view.header.name.setFocus()
    press(qtbot, Key.Key_Tab)
    focused = QApplication.focusWidget()
    field = focused.cells.content(focused.currentIndex()) if isinstance(focused, CellTable) else focused.field
    sheet = campaign.characters.get(campaign.characters.listing()[0].id)
    form = load_game(system).sheets.form(sheet, campaign.rules.get(system))
    assert field.key == next(iter(scalar_fields((*form.header, *form.sections)))).key


@pytest.mark.qt_log_ignore("QImageIOHandler: Rejecting", extend=True)
def test_a_portrait_that_is_too_large_is_called_so(view, geof, tmp_path):
    picture = QImage(9000, 8000, QImage.Format.Format_Mono)
    picture.fill(0)
    picture.save(str(tmp_path / "poster.bmp"))
    view.header.portrait.take_file(str(tmp_path / "poster.bmp"))
    assert "too large" in notice(view)


def test_a_weapon_is_found_without_its_accents(campaign, view, geof, qtbot):
    translation.set_language("fr")
    editors(view)["weapons"].adder.click()
    press(qtbot, "zz", Key.Key_Escape, "pal", Key.Key_Return)
    assert [weapon.id for weapon in campaign.characters.get(geof).weapons] == ["courtaud", "dagger", "pal"]
    assert QApplication.activePopupWidget() is None


def test_a_weapon_is_replaced_by_a_click_in_the_list(campaign, view, geof, qtbot):
    editors(view)["weapons"].table.opened.emit(1)
    choose_in_menu("Replace")
    table = QApplication.activePopupWidget().table
    line = [item.id for item in table.items].index("claymore")
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.cells.index(line, 0)).center())
    assert [weapon.id for weapon in campaign.characters.get(geof).weapons] == ["courtaud", "claymore"]


def test_only_a_foe_shows_a_usual_tactic_and_morale(campaign, view, geof):
    habits = {"tactic", "flees_below"}
    assert habits.isdisjoint(editors(view))
    rat = campaign.characters.add(bestiary(load_game("3d10"))["rat"])
    view.show_character(rat)
    assert habits <= editors(view).keys()
    assert (campaign.characters.get(rat).tactic, campaign.characters.get(rat).flees_below) == ("quick", 3)


def test_a_weapon_that_is_not_found_is_made(campaign, view, geof, qtbot):
    editors(view)["weapons"].adder.click()
    press(qtbot, "halberd", Key.Key_Return)
    assert len(campaign.characters.get(geof).weapons) == 2
    QApplication.activeModalWidget().accept()
    assert campaign.characters.get(geof).weapons[-1].name == "Halberd"
