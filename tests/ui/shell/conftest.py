import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from desktop_app import translation
from desktop_app.campaign import Campaign
from desktop_app.campaign.sample import add_samples
from desktop_app.systems import MAIN_SYSTEM
from desktop_app.ui.desk import Desk
from desktop_app.ui.theme import apply_theme


@pytest.fixture
def path(tmp_path):
    """A campaign with the main game's samples."""
    path = tmp_path / "road.campaign"
    Campaign.create(path, "The Salt Road", lambda campaign: add_samples(campaign, MAIN_SYSTEM)).close()
    return path


@pytest.fixture
def start(qapp):
    """Start the app, after quitting it if it is running."""
    desks = []

    def quit_app():
        while desks:
            window = desks.pop().window
            window.close()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(path=None, language=None):
        quit_app()
        desks.append(Desk(path, language))
        return desks[0]

    yield start
    quit_app()
    translation.set_language("en")
    apply_theme()


@pytest.fixture
def desk(start, path):
    return start(path)


@pytest.fixture
def window(desk, qtbot):
    with qtbot.waitActive(desk.window):
        desk.window.activateWindow()
    return desk.window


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
