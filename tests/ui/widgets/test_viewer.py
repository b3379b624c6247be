import os
import sys

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from desktop_app.ui.widgets.notices import shown_toast
from desktop_app.ui.widgets.viewer import open_in_viewer


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.mark.parametrize("users", [None, "own-libraries"])
def test_a_viewer_does_not_get_an_installed_builds_libraries(window, tmp_path, monkeypatch, users):
    seen = {}
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(filter(None, [str(tmp_path), users])))
    monkeypatch.setenv("QT_PLUGIN_PATH", str(tmp_path / "PySide6" / "plugins"))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _url: seen.update(os.environ) or True)
    before = dict(os.environ)
    open_in_viewer(window, tmp_path / "party.pdf")
    assert seen.get("LD_LIBRARY_PATH") == users
    assert "QT_PLUGIN_PATH" not in seen
    assert seen["PASSE_DARMES_HOME"] == before["PASSE_DARMES_HOME"]
    assert dict(os.environ) == before


def test_it_says_when_nothing_can_open_the_file(window, tmp_path, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _url: False)
    open_in_viewer(window, tmp_path / "party.pdf")
    assert "No program on this computer" in shown_toast(window).text
