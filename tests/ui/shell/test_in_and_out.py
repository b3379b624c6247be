from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.exchange.character_files import read_character
from desktop_app.systems import load_game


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


def test_dropped_files_are_previewed_then_imported(window, answer, tmp_path, qtbot):
    (tmp_path / "foes.csv").write_text("name;strength\nWolf;6\nOgre;9\n")
    before = len(window.roster.model.entries)

    def look(dialog):
        assert [(row[0], row[-1]) for row in dialog.table.table.rows] == [
            ("Wolf", "joins one of the same name"),
            ("Ogre", ""),
        ]
        assert len(window.roster.model.entries) == before
        dialog.go.click()

    answer(look)
    assert drop(window, tmp_path / "foes.csv")
    qtbot.waitUntil(lambda: chosen(window) == ["Wolf", "Ogre"])


def test_a_fault_blocks_the_import_until_the_file_is_mended(window, answer, tmp_path):
    file = tmp_path / "foes.csv"
    file.write_text("name,weapon\nOgre,claymor\nImp,dagger\n")

    def make_legal(dialog):
        assert "did you mean" in dialog.faults.toPlainText()
        assert not dialog.go.isEnabled()
        file.write_text("name,weapon\nOgre,claymore\nImp,dagger\n")
        dialog.role.setCurrentText("as foes")
        dialog.again.click()
        dialog.go.click()

    answer(file, make_legal)
    window.menus.import_files.trigger()
    assert [(entry.name, entry.role) for entry in window.roster.chosen] == [("Ogre", "foe"), ("Imp", "foe")]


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
    answer(export("Weapons"), tmp_path / "weapons.csv")
    window.menus.export.trigger()
    library.edit(weapon, "dagger", "damage", 7)

    answer(lambda dialog: dialog.go.click())
    window.commands.import_files([tmp_path / "foes.csv", tmp_path / "weapons.csv"])
    assert window.campaign.characters.get(window.roster.chosen[-1].id) == wolf
    assert library.items(weapon)["dagger"] == weapon.builtins()["dagger"]
