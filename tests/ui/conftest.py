from collections import deque

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from desktop_app import translation
from desktop_app.campaign import Campaign
from desktop_app.systems import MAIN_SYSTEM
from desktop_app.ui.forms.saving import drop_typing
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.theme import apply_theme
from tests.samples import add_samples


@pytest.fixture(autouse=True)
def no_forecast_unasked(monkeypatch):
    """A test that wants a live forecast, or the risks, calls its `start`."""
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler.PAUSE", 10**8)
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler._finished", deque())
    monkeypatch.setattr("desktop_app.ui.sheet.rating_pane.LOAD_AFTER", 10**8)
    monkeypatch.setattr("desktop_app.ui.encounter.panel.risk.PAUSE", 10**8)


@pytest.fixture(scope="session")
def sample_bytes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PASSE_DARMES_HOME", str(folder))
        Campaign.create(folder / "file", "The Salt Road", lambda new: add_samples(new, MAIN_SYSTEM)).close()
    return (folder / "file").read_bytes()


@pytest.fixture
def path(tmp_path, sample_bytes):
    """A campaign with the main game's samples, and a backup."""
    path = tmp_path / "road.campaign"
    path.write_bytes(sample_bytes)
    Campaign.open(path).close()
    return path


@pytest.fixture
def start(qapp):
    """Start the app, after quitting it if it is running."""
    desks = []

    def quit_app():
        while desks:
            window = desks.pop().window
            for each in QApplication.topLevelWidgets():
                drop_typing(each)  # or closing would ask about it
            window.close()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(path=None, language=None):
        quit_app()
        desks.append(Workspace(path, language))
        return desks[0]

    yield start
    quit_app()
    translation.set_language("en")
    apply_theme()


@pytest.fixture
def start_sample(start):
    """Start in an empty home, and go through the door to the sample campaign."""

    def start_sample(language=None):
        workspace = start(language=language)
        workspace.window.doors.sample.click()
        return workspace

    return start_sample


@pytest.fixture
def workspace(request, start, path):
    """Turned to the first sheet, unless the test is marked `no_sheet`."""
    workspace = start(path)
    if not request.node.get_closest_marker("no_sheet"):
        workspace.window.roster.view.choose([workspace.window.roster.model.group("player")[0].id])
    return workspace


@pytest.fixture
def window(workspace, qtbot):
    with qtbot.waitActive(workspace.window):
        workspace.window.activateWindow()
    return workspace.window


@pytest.fixture
def named(window):
    """The id of the roster's entry that has this name."""
    return lambda name: next(key for key, one in window.roster.model.entries.items() if one.name == name)


@pytest.fixture
def answer(qapp):
    """Queue answers for the next modal dialogs: a function of the dialog, a button's text, or a path."""
    waiting, busy = [], []

    def give(reply, dialog):
        if isinstance(dialog, QMessageBox) and isinstance(reply, str):
            next(one for one in dialog.buttons() if one.text().replace("&", "") == reply).click()
        elif isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
            dialog.accept()
        else:
            reply(dialog)

    def look():
        dialog = QApplication.activeModalWidget()
        if not dialog or dialog in busy:
            QTimer.singleShot(0, keeper, look)
            return
        busy.append(dialog)
        reply = waiting.pop(0)
        if waiting:
            QTimer.singleShot(0, keeper, look)
        try:
            give(reply, dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()
            busy.remove(dialog)

    def queue(*replies):
        waiting.extend(replies)
        QTimer.singleShot(0, keeper, look)

    keeper = QTimer()  # With it goes any look that is still due.
    yield queue
    keeper.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not waiting, "a dialog that was expected never opened"
