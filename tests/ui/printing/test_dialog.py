import threading

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import language
from desktop_app.printing import output, parts
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.printing import print_characters, print_documents, print_encounter
from desktop_app.ui.printing.choices import HANDOUTS, JOURNAL, PRINTOUTS, SHEETS
from desktop_app.ui.widgets.notices import shown_toast
from tests.printing.reading import page_texts
from tests.samples import add_samples


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(
        tmp_path / "a.campaign", "Salt/Road", lambda new: add_samples(new, "3d10")
    ) as campaign:
        yield campaign


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


@pytest.fixture
def settled(qtbot):
    def wait(dialog):
        qtbot.waitUntil(lambda: not dialog.progress.busy, timeout=30_000)
        return dialog

    return wait


def names(campaign, role):
    return sorted(entry.name for entry in campaign.characters.listing() if entry.role == role)


def test_the_party_is_saved_as_one_pdf_in_another_language(parent, campaign, settled, tmp_path):
    dialog = print_characters(parent, campaign)
    dialog.options.language.setCurrentText("Français")
    dialog.options.paper.setCurrentText("US Letter")
    settled(dialog).save_button.click()
    chooser = dialog.findChild(QFileDialog)
    assert chooser.selectedFiles()[0].endswith("Salt_Road – Character sheets.pdf")
    chooser.fileSelected.emit(str(tmp_path / "party.pdf"))
    chooser.reject()
    assert shown_toast(settled(dialog)).text == "Saved as party.pdf."
    pages = page_texts(tmp_path / "party.pdf")
    assert [text.partition(" Petites")[0] for text in pages] == names(campaign, "player")
    assert "Page 1 sur 1" in pages[0]
    assert PdfReader(tmp_path / "party.pdf").pages[0].mediabox.width == 612
    assert language() == "en"


def test_the_preview_follows_the_ticks(parent, campaign, settled):
    dialog = settled(print_characters(parent, campaign, [campaign.characters.listing()[1].id]))
    assert dialog.position.text() == "Page 1 of 1"
    dialog.options.list.item(1).setCheckState(Qt.CheckState.Checked)
    assert len(settled(dialog).preview.pages) == 2
    dialog.options.foes_button.click()
    assert len(settled(dialog).preview.pages) == len(names(campaign, "foe"))
    dialog.whole.click()
    bar = dialog.preview.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert dialog.preview.current() == len(dialog.preview.pages) - 1
    dialog.options.none_button.click()
    assert not settled(dialog).print_button.isEnabled()


def test_from_an_encounter_every_kind_of_page_is_ready(parent, campaign, settled):
    evening, encounter = campaign.evenings.create("Friday", "3d10"), campaign.encounters.listing()[0]
    for key in (encounter.id, campaign.pages.create("The inn", "> [!read]\n> It is warm.")):
        campaign.evenings.add(evening, key)
    campaign.evenings.write(evening, "text", "At the ford.")
    dialog = settled(print_encounter(parent, campaign, encounter.id))
    assert encounter.name in dialog.preview.pages[0].content.texts()
    for index in range(len(PRINTOUTS)):
        dialog.options.kind.setCurrentIndex(index)
        assert settled(dialog).print_button.isEnabled()
        assert not dialog.grab().isNull()


@pytest.mark.parametrize("kind", [HANDOUTS, JOURNAL], ids=["handouts", "journal"])
def test_a_pdf_for_the_players_is_not_named_after_a_secret(parent, campaign, settled, tmp_path, kind):
    evening = campaign.evenings.create("The traitor", "3d10")
    campaign.evenings.write(evening, "text", "At the ford.")
    page = campaign.pages.create("The forgery", "> [!read]\n> It is warm.")
    dialog = settled(print_documents(parent, campaign, kind, [evening, page]))
    dialog.save_button.click()
    chooser = dialog.findChild(QFileDialog)
    assert chooser.selectedFiles()[0].endswith(f"Salt_Road – {kind.name}.pdf")
    chooser.fileSelected.emit(str(tmp_path / "a.pdf"))
    chooser.reject()
    settled(dialog)
    assert PdfReader(tmp_path / "a.pdf").metadata.title == f"Salt/Road – {kind.name}"


def held(monkeypatch, module, name):
    """Make a function wait until the returned event is set."""
    go, function = threading.Event(), getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: go.wait(30) and function(*arguments))
    return go


def test_the_window_answers_during_a_long_layout_which_can_be_stopped(
    qtbot, parent, campaign, settled, monkeypatch
):
    go = held(monkeypatch, parts, "character_sheet")
    dialog = print_characters(parent, campaign)
    dialog.options.language.setCurrentText("Français")
    qtbot.waitUntil(dialog.progress.isVisible)
    assert language() == "en"
    dialog.progress.stop_button.click()
    go.set()
    wait_for_jobs()
    assert not dialog.save_button.isEnabled()
    dialog.retry_button.click()
    assert settled(dialog).save_button.isEnabled()


def test_a_stopped_pdf_leaves_the_old_one(qtbot, parent, campaign, settled, tmp_path, monkeypatch):
    dialog = settled(print_characters(parent, campaign))
    go = held(monkeypatch, output, "paint_page")
    (path := tmp_path / "old.pdf").write_text("old")
    dialog.save_to(path)
    assert not dialog.options.isEnabled()
    qtbot.waitUntil(dialog.progress.isVisible)
    dialog.progress.stop_button.click()
    go.set()
    wait_for_jobs()
    assert dialog.save_button.isEnabled()
    assert path.read_text() == "old"


def test_an_unwritable_path_and_a_missing_glyph_are_told(parent, campaign, settled, tmp_path):
    geof = campaign.characters.listing()[0].id
    campaign.characters.edit(geof, "name", "Geof \U0010fff0")
    dialog = settled(print_characters(parent, campaign, [geof]))
    assert dialog.warning.isVisible()
    assert "U+10FFF0" in dialog.warning.text()
    dialog.save_to(tmp_path / "nowhere" / "out.pdf")
    assert "no such folder" in shown_toast(settled(dialog)).text


def test_it_prints(parent, campaign, settled, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    dialog = settled(print_characters(parent, campaign))
    dialog.print_on(printer)
    settled(dialog)
    assert len(page_texts(tmp_path / "printer.pdf")) == len(names(campaign, "player"))


def test_characters_are_listed_in_the_order_of_the_roster(campaign):
    listed = [subject.name for subject in SHEETS.subjects(campaign)]
    assert listed[:4] == ["Aélis", "Brann", "Geof", "Isaure"]


def test_print_to_file_on_windows_asks_for_the_name(parent, campaign, settled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printer = QPrinter()
    printer.setOutputFileName("FILE:")
    printer.setFromTo(2, 3)
    dialog = settled(print_characters(parent, campaign))
    dialog.print_on(printer)
    chooser = dialog.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "two.pdf"))
    chooser.reject()
    assert shown_toast(settled(dialog)).text == "Saved as two.pdf."
    assert len(page_texts(tmp_path / "two.pdf")) == 2
    assert not list(tmp_path.glob("FILE*"))
