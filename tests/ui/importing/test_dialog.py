import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from desktop_app.campaign import Campaign, importing
from desktop_app.ui.importing.dialog import ImportDialog
from desktop_app.ui.jobs import wait_for_jobs


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.campaign") as campaign:
        yield campaign


@pytest.fixture
def preview(qtbot, campaign, tmp_path):
    def preview(content):
        (path := tmp_path / "foes.csv").write_bytes(content)
        qtbot.addWidget(dialog := ImportDialog(None, campaign, "3d10", [path]))
        dialog.show()
        wait_for_jobs()
        return dialog

    return preview


def names(campaign):
    return [entry.name for entry in campaign.characters.listing()]


def test_the_list_names_another_encoding(preview, campaign):
    dialog = preview("Nom;Force\nGéant;7".encode("mac-roman"))
    assert (dialog.go.isEnabled(), dialog.encoding.isVisible()) == (False, True)
    assert "“GŽant”" in dialog.messages.item(0).text()
    dialog.encoding.setCurrentText("Mac Roman")
    dialog.encoding.activated.emit(dialog.encoding.currentIndex())
    wait_for_jobs()
    dialog.go.click()
    assert names(campaign) == ["Géant"]


@pytest.mark.parametrize("cancels", [False, True])
def test_the_window_lives_while_an_import_is_saved(preview, campaign, monkeypatch, cancels):
    dialog = preview(b"Nom;Force\nLoup;7\nOurs;9")
    halfway, looked, seen, reports = threading.Event(), threading.Event(), [], []
    campaign.listen(reports.append)

    add_all = type(campaign.characters).add_all

    def add_slowly(self, sheets):
        ids = add_all(self, sheets)
        halfway.set()
        assert looked.wait(10)
        return ids

    def look():
        assert halfway.wait(10)
        campaign.poll()
        seen.extend((names(campaign), dialog.go.isEnabled(), dialog.progress.isVisible()))
        if cancels:
            dialog.close()
        looked.set()

    monkeypatch.setattr(importing, "_BATCH", 1)
    monkeypatch.setattr(type(campaign.characters), "add_all", add_slowly)
    QTimer.singleShot(0, look)
    dialog.go.click()
    assert seen == [[], False, True]
    assert sorted(names(campaign)) == ([] if cancels else ["Loup", "Ours"])
    assert (bool(reports), dialog.isVisible(), dialog.go.isEnabled()) == (not cancels, cancels, True)


def test_a_filled_form_is_previewed_and_waits_for_the_gm(qtbot, campaign):
    form = Path(__file__).parents[2] / "exchange" / "pdf" / "saved" / "chromium.pdf"
    qtbot.addWidget(dialog := ImportDialog(None, campaign, "escapades", [form]))
    dialog.show()
    wait_for_jobs()
    assert (dialog.files.isVisible(), dialog.encoding.isVisible()) == (True, False)
    dialog.go.click()
    hero = campaign.characters.get(dialog.imported.ids[0])
    assert (hero.system, hero.player, bool(hero.review.finished_as)) == ("3d10", "Zoé", True)
