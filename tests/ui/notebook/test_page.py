import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMenu, QPushButton

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.core.journal.facts import Shown
from desktop_app.core.notebook.markup import asked_test
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.exporting import ExportDialog
from desktop_app.ui.kinds import exports
from desktop_app.ui.notebook import transfer
from desktop_app.ui.notebook.page import PageView
from desktop_app.ui.players import close_players_screen, players_screen

TEXT = """%%a
comment%%😀 **[[Corbin|The fence]]** bolts for [[The foundry]].

> [!read] Roofs
> A slate skids.

- [ ] Leap: `test: Climbing 12`

## Thrown
1. A pot
2. A purse
"""
Key = Qt.Key


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.campaign") as campaign:
        yield campaign


@pytest.fixture
def view(campaign, qtbot):
    campaign.pages.create("Corbin")
    view = PageView(campaign)
    view.show_page(campaign.pages.create("Roofs", TEXT, "Town"))
    view.resize(760, 600)
    with qtbot.waitActive(view):
        view.show()
    yield view
    view.close()
    close_players_screen(campaign)
    view.deleteLater()


def text(campaign, view):
    view.commit()
    return campaign.pages.get(view.page_id).text


def press(view, kind, number=0):
    view.reader.press([one for one in view.reader.laid.controls if one.kind == kind][number])


def test_boxes_tests_lists_passages_and_links_are_alive(campaign, view, qtbot):
    press(view, "box")
    assert text(campaign, view) == TEXT.replace("[ ]", "[x]")
    press(view, "box")
    assert text(campaign, view) == TEXT
    with qtbot.waitSignal(view.links.test_wanted) as asked:
        press(view, "test")
    assert asked.args == ["Climbing", 12]
    press(view, "draw")
    assert view.reader.extraSelections()[0].cursor.selectedText() in ("1.\tA pot", "2.\tA purse")
    press(view, "passage")
    assert players_screen(campaign).handout == Shown(title="Roofs", text="A slate skids.")
    with qtbot.waitSignal(view.links.followed) as followed:
        press(view, "link", 1)
    assert campaign.pages.get(followed.args[0]).path == "Town/The foundry"


@pytest.mark.parametrize("words", ["bolts for", "skids.", "purse"])
def test_a_click_turns_to_plain_text_at_that_place(campaign, view, qtbot, words):
    cursor = view.reader.document().find(words)
    cursor.setPosition(cursor.selectionStart())
    qtbot.mouseClick(
        view.reader.viewport(), Qt.MouseButton.LeftButton, pos=view.reader.cursorRect(cursor).center()
    )
    qtbot.keyClicks(view.editor, "X")
    qtbot.keyClick(view.editor, Key.Key_Escape)
    assert text(campaign, view) == TEXT.replace(words, f"X{words}")
    assert f"X{words}" in view.reader.toPlainText()


def test_two_brackets_complete_a_name_but_not_for_the_players(campaign, view, qtbot):
    view.write_at(len(TEXT))
    qtbot.keyClicks(view.editor, "[[cor")
    qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Return)
    assert text(campaign, view) == f"{TEXT}[[Corbin]]"
    campaign.set_preference(CREATION_MODE, True)
    qtbot.keyClicks(view.editor, "[[cor")
    assert QApplication.activePopupWidget() is None


def test_buttons_insert_the_marks(campaign, view, qtbot):
    view.show_page(campaign.pages.create("Empty"))
    buttons = {one.text(): one for one in view.findChildren(QPushButton)}
    for name, typed in (("For the players", "Rain.\r\r"), ("Box", "Luck")):
        buttons[name].click()
        for letter in typed:
            qtbot.keyClick(view.editor, Key.Key_Return if letter == "\r" else letter)
    qtbot.keyClick(
        view.editor, Key.Key_Left, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    )
    buttons["Test"].click()
    assert text(campaign, view) == "> [!read]\n> Rain.\n\n- [ ] `test: Luck 10`"


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_test_button_writes_a_skill_of_the_party_at_the_games_usual_difficulty(campaign, view, system):
    for sheet in sample_characters(load_game(system)).values():
        campaign.characters.add(sheet)
    view.links.game = lambda: system
    view.show_page(campaign.pages.create("Empty"))
    view.editor.add_test()
    menu, referee = view.editor.findChild(QMenu), campaign.tests.tonight(system).referee
    for action in menu.actions()[: len(referee.subjects)]:
        action.trigger()
    menu.close()
    calls = [referee.read(*asked_test(words)) for words in re.findall("`test: (.*?)`", text(campaign, view))]
    usual = referee.testing.opening(referee.rules)
    assert calls == [usual._replace(subject=key) for key in referee.subjects] != []


def test_a_picture_pasted_or_dropped_is_stored_once_and_stays_the_gms(campaign, view, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    image.save(str(tmp_path / "map.png"))
    campaign.pages.write(view.page_id, "> [!read]\n> Rain.")
    dropped, pasted = QMimeData(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "map.png")])
    pasted.setImageData(image)
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    view.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    assert [one.kind for one in view.reader.laid.controls] == ["passage", "picture"]
    view.write_at(len(text(campaign, view)))
    view.editor.insertFromMimeData(pasted)
    assert text(campaign, view) == "> [!read]\n> Rain.\n\n![[map.png]]\n![[map.png]]"


def test_windows_line_endings_outlive_an_edit(campaign, view, qtbot):
    campaign.pages.write(view.page_id, "a\r\nb\r\n")
    view.write_at(3)
    qtbot.keyClicks(view.editor, "X")
    assert text(campaign, view) == "a\r\nXb\r\n"


@pytest.mark.no_sheet
def test_a_dropped_folder_is_imported_and_a_sheet_lists_who_names_it(window, tmp_path):
    hero = window.roster.model.group("player")[0]
    (tmp_path / "vault").mkdir()
    (tmp_path / "vault" / "Oath.md").write_text(f"[[{hero.name}]] swore.", encoding="utf-8")
    window.commands.import_files([tmp_path / "vault"])
    assert [one.name for one in window.roster.chosen] == ["Oath"]
    press(window.pages.of("page"), "link")
    assert window.roster.view.chosen == [hero.id]
    named_in = window.pages.of("character").named_in
    assert "Oath" in [one.name for one in named_in.named]
    window.campaign.set_preference(CREATION_MODE, True)
    assert named_in.isHidden()


@pytest.mark.no_sheet
def test_an_import_is_exported_from_the_window_and_undone_whole(window, tmp_path, monkeypatch):
    campaign, vault = window.campaign, tmp_path / "vault"
    before = campaign.pages.listing()
    (vault / "Inn").mkdir(parents=True)
    (vault / "Inn" / "Cellar.md").write_text("Damp.")
    window.commands.import_files([vault])
    monkeypatch.setattr(transfer, "choose_folder", lambda *_: tmp_path)
    dialog = ExportDialog(window, campaign, "3d10", window.roster.view.chosen, "chosen", exports())
    dialog.accept()
    assert [one.read_text() for one in (tmp_path / "notebook").rglob("*.*")] == ["Damp."]
    campaign.undo(roster=True)
    assert campaign.pages.listing() == before


@pytest.mark.no_sheet
def test_the_pages_are_offered_for_export_whichever_game_is_chosen(window):
    window.campaign.pages.create("Cellar", "Damp.")
    dialog = ExportDialog(window, window.campaign, "3d10", [], "all", exports())
    assert dialog.game.currentData() == "3d10"
    assert dialog.what.findText("Pages of the notebook") >= 0
