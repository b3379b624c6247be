"""Remake the manual's pictures from the real app: `python packaging/screenshots.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.shell.window import MainWindow
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.theme import Appearance

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SEED = 4


def save(window: QWidget, name: str, width: int = 1366, height: int = 768) -> None:
    QApplication.processEvents()  # The main window first maximises on the small offscreen display.
    window.showNormal()
    window.resize(width, height)
    QTest.qWait(600)
    if (window.width(), window.height()) != (width, height):
        raise SystemExit(f"{name}.png would be {window.width()} × {window.height()}")
    if not window.grab().save(str(IMAGES / f"{name}.png")):
        raise SystemExit(f"Could not write {name}.png")


def play(window: EncounterWindow, *passes: str) -> None:
    """Type the heroes' dice, and resolve every pass but the last."""
    window.session.random.seed(SEED)
    for number, keys in enumerate(passes, 1):
        for key in keys:
            QTest.keyClicks(window.board.rows[window.board.current], key)
        if number < len(passes):
            QTest.keyClick(window, Qt.Key.Key_Return)


def shoot(language: str) -> None:
    suffix = "" if language == "en" else f"-{language}"
    workspace = Workspace(None, language)
    main = workspace.window
    assert isinstance(main, MainWindow)
    workspace.set_appearance(Appearance.LIGHT)
    if not suffix:
        save(main, "sheet")
    workspace.set_appearance(Appearance.DARK)
    fight = EncounterWindow(main.campaign, main.campaign.encounters.listing()[0].id)
    fight.show()
    fight.activateWindow()
    play(fight, "854762973", "")
    save(fight, f"encounter{suffix}")
    if not suffix:
        play(fight, "944763")
        players = fight.menus.players
        players.screen.set_by_itself(False)
        players.toggle.trigger()
        while fight.session.waiting():
            fight.flow.roll_rest.trigger()
        fight.flow.press_enter()
        page = players.screen.window.fight
        while players.screen.untold and not any(member.lost for member in page.view.melee.members):
            players.screen.tell_next()
            players.screen.refresh()
        save(players.screen.window, "players", 1024, 576)
    fight.close()
    main.close()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    for language in ("en", "fr"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["PASSE_DARMES_HOME"] = home
            shoot(language)
            application.processEvents()


if __name__ == "__main__":
    main()
