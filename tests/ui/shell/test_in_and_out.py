from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.exchange.character_files import read_character
from desktop_app.exchange.importing import read_files
from desktop_app.systems import load_game
from desktop_app.ui.jobs import wait_for_jobs
from tests.exchange.workbooks import picture, save_workbook


def drop(window, *paths):
    """Tells whether the window took them."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(9, 9), Qt.MoveAction | Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(window, event)
        if not event.isAccepted():
            return False
        assert event.dropAction() == Qt.CopyAction
    return True


def export(*choices):
    def fill(dialog):
        for box, text in zip((dialog.what, dialog.form), choices, strict=False):
            box.setCurrentText(text)
            box.activated.emit(box.currentIndex())
        dialog.go.click()

    return fill


def chosen(window):
    return [entry.name for entry in window.roster.chosen]


def after_reading(*steps):
    """An answer to the preview: each step once the files are read, then Import."""

    def fill(dialog):
        for step in steps:
            wait_for_jobs()
            step(dialog)
        wait_for_jobs()
        dialog.go.click()

    return fill


def pick(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def outcomes(dialog):
    model = dialog.page.table.preview
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def readings(dialog):
    model = dialog.page.table.preview
    return [str(model.reading(section)[0]) for section in range(1, model.columnCount())]


def read_as(index, text):
    def choose(dialog):
        menu = dialog.page.table.readings_menu(index)
        next(action for action in menu.findChildren(QAction) if action.text() == text).trigger()

    return choose


def test_dropped_files_are_previewed_then_imported(window, answer, tmp_path, qtbot, qtmodeltester):
    (tmp_path / "foes.csv").write_text("name;strength;Lair\nWolf;6;Woods\nOgre;9;\n", encoding="utf-8")
    before = len(window.roster.model.entries)

    def look(dialog):
        assert outcomes(dialog) == ["Second of its name", "New foe"]
        assert readings(dialog) == ["Name", "Strength", "Kept as text"]
        assert dialog.messages.item(0).text() == "column C (Lair): kept as text, in the notes"
        assert len(window.roster.model.entries) == before
        qtmodeltester.check(dialog.page.table.preview)

    answer(after_reading(look))
    assert drop(window, tmp_path / "foes.csv")
    qtbot.waitUntil(lambda: chosen(window) == ["Wolf", "Ogre"])


def test_a_fault_blocks_the_import_until_the_file_is_mended(window, answer, tmp_path):
    file = tmp_path / "foes.csv"
    file.write_text("name,weapon\nImp,dagger\nOgre,claymor\n", encoding="utf-8")

    def mend(dialog):
        assert "did you mean" in dialog.messages.item(0).text()
        assert not dialog.go.isEnabled()
        dialog.messages.setCurrentRow(0)
        assert dialog.page.table.currentIndex().data() == "claymor"
        file.write_text("name,weapon\nOgre,claymore\nImp,dagger\n", encoding="utf-8")
        pick(dialog.page.role, "as foes")
        dialog.again.click()

    answer(file, after_reading(mend))
    window.menus.import_files.trigger()
    assert [(entry.name, entry.role) for entry in window.roster.chosen] == [("Ogre", "foe"), ("Imp", "foe")]


def test_copied_rows_come_in_without_those_left_out(window, answer, qtbot):
    QApplication.clipboard().setText("Monster\tHP\nImp\t6\nOgre\t4d8\nRat\t2\n")

    def leave_out(dialog):
        dialog.skip_faulty.click()
        dialog.page.table.setCurrentIndex(dialog.page.table.preview.index(2, 1))
        qtbot.keyClick(dialog.page.table, Qt.Key_Space)

    answer(after_reading(leave_out))
    window.menus.import_pasted.trigger()
    assert chosen(window) == ["Imp"]


def test_choices_are_remembered_for_those_headings(window, answer):
    QApplication.clipboard().setText("Who\tBrawn\tPage\nImp\t12\t40\n")
    steps = (
        read_as(0, "Name"),
        lambda dialog: pick(dialog.page.game, "Escapades"),
        read_as(1, "Strength"),
        read_as(2, "Left out"),
        lambda dialog: pick(dialog.page.role, "as foes"),
    )
    answer(after_reading(*steps))
    window.menus.import_pasted.trigger()
    QApplication.clipboard().setText("Page\tWho\tBrawn\tLair\n41\tOrc\t14\tHills\n")
    answer(after_reading())
    window.menus.import_pasted.trigger()
    orc = window.campaign.characters.get(window.roster.chosen[0].id)
    assert (orc.system, orc.role, orc.stats.strength, orc.notes) == ("escapades", "foe", 14, "Lair: Hills")


def test_an_import_that_updates_is_one_step(window, named, answer, tmp_path):
    campaign, weapon = window.campaign, load_game("3d10").items[0].model
    before = campaign.characters.read_all()[0], campaign.library.items(weapon)
    sheets = {
        "Foes": [["Name", "HP"], ["Wolf", 33], ["Geof", 34], ["Imp", 6]],
        "Gear": [["Weapon", "Dmg"], ["Fang", 2]],
    }
    answer(after_reading(lambda dialog: dialog.update_namesakes.click()))
    window.commands.import_files([save_workbook(tmp_path / "a.xlsx", sheets)])
    assert [campaign.characters.get(named(name)).stats.health for name in ("Wolf", "Geof", "Imp")] == [
        33,
        34,
        6,
    ]
    assert len(campaign.characters.listing()) == len(before[0]) + 1
    window.menus.undo.trigger()
    assert (campaign.characters.read_all()[0], campaign.library.items(weapon)) == before


def test_an_export_offers_to_leave_out_what_excel_would_cut(window, named, answer, tmp_path):
    window.campaign.characters.edit(named("Wolf"), "portrait", picture(250))
    answer(export("Foes", "One workbook (Excel)"), "Leave out", tmp_path / "foes")
    window.menus.export.trigger()
    portraits = {sheet.name: sheet.portrait for sheet in read_files([tmp_path / "foes.xlsx"]).characters}
    assert portraits["Wolf"] == ""


def test_a_dropped_campaign_opens(workspace, tmp_path, qtbot):
    Campaign.create(tmp_path / "other.campaign", "Other").close()
    assert drop(workspace.window, tmp_path / "other.campaign")
    qtbot.waitUntil(lambda: workspace.window.bar.title.text() == "Other")


def test_creation_mode_takes_no_drop(window, path):
    window.menus.creation_mode.trigger()
    assert not drop(window, path)


def test_one_character_exports_to_a_file(window, named, answer, tmp_path):
    answer(export(), tmp_path / "hers")
    window.menus.export_chosen.trigger()
    assert read_character(tmp_path / "hers.json") == window.campaign.characters.get(named("Aélis"))


def test_the_players_export_to_a_folder(window, answer, tmp_path):
    (tmp_path / "out").mkdir()
    answer(export("Players"), tmp_path / "out")
    window.menus.export.trigger()
    assert sorted(file.stem for file in (tmp_path / "out").iterdir()) == ["Aélis", "Brann", "Geof", "Isaure"]


def test_foes_and_weapons_go_out_and_back_as_spreadsheets(window, named, answer, tmp_path):
    library, weapon = window.campaign.library, load_game("3d10").items[0].model
    wolf = window.campaign.characters.get(named("Wolf"))
    answer(export("Foes", "One spreadsheet (CSV)"), tmp_path / "foes.csv")
    window.menus.export.trigger()
    answer(export("Weapons"), tmp_path / "weapons.xlsx")
    window.menus.export.trigger()
    library.edit(weapon, "dagger", "damage", 7)

    answer(after_reading())
    window.commands.import_files([tmp_path / "foes.csv", tmp_path / "weapons.xlsx"])
    assert window.campaign.characters.get(window.roster.chosen[-1].id) == wolf
    assert library.items(weapon)["dagger"] == weapon.builtins()["dagger"]
