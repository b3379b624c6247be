"""Remake the manual's pictures from the real app: `python packaging/screenshots.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from desktop_app.campaign import EncounterEntry
from desktop_app.systems import MAIN_SYSTEM, load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog
from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.shell.window import MainWindow
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.theme import Appearance
from desktop_app.ui.widgets.notices import shown_toast

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SEED = 4
CHAINED_JOBS = 4  # the verdicts, the odds and the rest each start after a pause


def save(window: QWidget, name: str, width: int = 1366, height: int = 768) -> None:
    QApplication.processEvents()  # The main window first maximises on the small offscreen display.
    window.showNormal()
    window.resize(width, height)
    if toast := shown_toast(window):
        toast.dismiss()
    for _ in range(CHAINED_JOBS):
        QTest.qWait(600)
        wait_for_jobs(300)
    if (window.width(), window.height()) != (width, height):
        raise SystemExit(f"{name}.png would be {window.width()} × {window.height()}")
    if not window.grab().save(str(IMAGES / f"{name}.png")):
        raise SystemExit(f"Could not write {name}.png")


def resolve(fight: EncounterWindow) -> None:
    """Play a round on the app's dice."""
    while fight.session.waiting():
        fight.flow.roll_rest.trigger()
    fight.flow.press_enter()


def shoot_pages(main: MainWindow, encounter: str) -> None:
    save(main, "party")
    hero = next(entry for entry in main.campaign.characters.listing(MAIN_SYSTEM) if entry.name == "Geof")
    main.roster.choose([hero.id])
    save(main, "sheet")
    main.roster.choose([encounter])
    save(main, "preparing")
    venom = load_game(MAIN_SYSTEM).combat.effects.model.builtins()["venom"]
    editor = EffectDialog(main, main.campaign, venom, lambda _effect: None)
    save(editor, "effect", 1080, 660)
    editor.reject()


def shoot_players(fight: EncounterWindow) -> None:
    """Play the first round, and shoot as its first wound is told."""
    players = fight.menus.players
    players.screen.set_by_itself(False)
    players.toggle.trigger()
    resolve(fight)
    page = players.screen.window.fight
    while players.screen.untold and not any(member.lost for member in page.view.melee.members):
        players.screen.tell_next()
        players.screen.refresh()
    save(players.screen.window, "players", 1024, 576)
    players.screen.close()


def shoot(language: str) -> None:
    workspace = Workspace(None, language)
    workspace.open_sample()
    main = workspace.window
    assert isinstance(main, MainWindow)
    encounter = next(row.id for row in main.roster.model.rows if isinstance(row, EncounterEntry))
    if language == "en":
        workspace.set_appearance(Appearance.LIGHT)
        shoot_pages(main, encounter)
    workspace.set_appearance(Appearance.DARK)
    fight = EncounterWindow(main.campaign, encounter)
    fight.show()
    fight.activateWindow()
    fight.session.random.seed(SEED)
    if language == "en":
        shoot_players(fight)
    else:
        resolve(fight)
    fight.activateWindow()
    save(fight, "encounter" if language == "en" else f"encounter-{language}")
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
