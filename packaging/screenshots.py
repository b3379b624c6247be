"""Remake the manual's pictures from the real app, in English and French.

`python packaging/screenshots.py party effect` remakes those two; with no name, it remakes them all.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from unittest.mock import Mock

from PIL import Image, ImageQt
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from desktop_app.campaign import EncounterEntry, EveningEntry
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.text import tr
from desktop_app.printing.output import paint_page
from desktop_app.systems import MAIN_SYSTEM, load_game
from desktop_app.ui.creation.cards import NewHeroDialog
from desktop_app.ui.creation.hero_steps import HeroSteps
from desktop_app.ui.creation.review import ReviewDialog
from desktop_app.ui.effects.effect_dialog import EffectDialog
from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.house_rules import HouseRulesWindow
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.library.ranking import RankingDialog
from desktop_app.ui.library.window import LibraryWindow
from desktop_app.ui.party.ending import EndingDialog
from desktop_app.ui.printing import print_characters, print_documents
from desktop_app.ui.printing.choices import EVENINGS, KIT
from desktop_app.ui.shell.dialogs.backups import BackupsDialog
from desktop_app.ui.shell.dialogs.new_campaign import NewCampaignDialog
from desktop_app.ui.shell.welcome import Welcome
from desktop_app.ui.shell.window import MainWindow
from desktop_app.ui.shell.workspace import Workspace
from desktop_app.ui.theme import Appearance
from desktop_app.ui.widgets.notices import shown_toast

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
FOLDERS = {"en": IMAGES, "fr": IMAGES / "fr"}
SEED = 4
CHAINED_JOBS = 4  # the verdicts, the odds and the rest each start after a pause

Scene = Callable[[MainWindow], QWidget]
PICTURES: dict[str, tuple[Scene, Appearance]] = {}


def picture(appearance: Appearance = Appearance.LIGHT) -> Callable[[Scene], Scene]:
    """A function that gets a fresh sample campaign and gives the widget to shoot. It names the file."""

    def register(scene: Scene) -> Scene:
        PICTURES[scene.__name__.replace("_", "-")] = scene, appearance
        return scene

    return register


def sized(window: QWidget, width: int = 1366, height: int = 768) -> QWidget:
    QApplication.processEvents()  # The main window first maximises on the small offscreen display.
    window.showNormal()
    window.resize(width, height)
    window.activateWindow()
    QApplication.processEvents()
    if (window.width(), window.height()) != (width, height):
        raise SystemExit(f"“{window.windowTitle()}” would be {window.width()} × {window.height()}")
    return window


def hero_id(main: MainWindow, name: str) -> str:
    return next(entry.id for entry in main.campaign.characters.listing(MAIN_SYSTEM) if entry.name == name)


def first_encounter(main: MainWindow) -> str:
    return next(row.id for row in main.roster.model.rows if isinstance(row, EncounterEntry))


def open_fight(main: MainWindow) -> EncounterWindow:
    fight = EncounterWindow(main.campaign, first_encounter(main))
    sized(fight)
    fight.session.random.seed(SEED)
    return fight


def resolve(fight: EncounterWindow) -> None:
    """Play a round on the app's dice."""
    while fight.session.waiting():
        fight.flow.roll_rest.trigger()
    fight.flow.press_enter()


@picture()
def sheet(main: MainWindow) -> QWidget:
    main.roster.choose([hero_id(main, "Geof")])
    return sized(main)


@picture()
def library(main: MainWindow) -> QWidget:
    """The courtaud, made heavier than the one that Geof holds."""
    main.campaign.library.edit(load_game(MAIN_SYSTEM).items[0].model, "courtaud", "damage", 7)
    window = LibraryWindow(main.campaign)
    window.show_game(MAIN_SYSTEM)
    window.table.selectRow([item.id for item in window.table.items].index("courtaud"))
    return sized(window, 1280, 680)


@picture()
def rating(main: MainWindow) -> QWidget:
    """Geof, once he has taken back his idle points."""
    geof = hero_id(main, "Geof")
    for skill in ("blunt", "bow"):
        main.campaign.characters.edit(geof, f"skills.{skill}", 0)
    return sheet(main)


@picture()
def house_rules(main: MainWindow) -> QWidget:
    window = HouseRulesWindow(main.campaign)
    window.show_game(MAIN_SYSTEM)
    sized(window, 1280, 720)
    main.campaign.rules.edit(MAIN_SYSTEM, "specials", False)
    return window


@picture()
def ranking(main: MainWindow) -> QWidget:
    dialog = RankingDialog(main, main.campaign, load_game(MAIN_SYSTEM).items[0])
    return sized(dialog, 680, 560)


@picture()
def preparing(main: MainWindow) -> QWidget:
    main.roster.choose([first_encounter(main)])
    return sized(main)


@picture()
def effect(main: MainWindow) -> QWidget:
    venom = load_game(MAIN_SYSTEM).combat.effects.model.builtins()["venom"]
    return sized(EffectDialog(main, main.campaign, venom, lambda _effect: None), 1080, 660)


@picture(Appearance.DARK)
def encounter(main: MainWindow) -> QWidget:
    fight = open_fight(main)
    resolve(fight)
    return fight


@picture(Appearance.DARK)
def players(main: MainWindow) -> QWidget:
    """The first round, as its first wound is told."""
    fight = open_fight(main)
    screen = fight.menus.players.screen
    screen.set_by_itself(False)
    fight.menus.players.toggle.trigger()
    resolve(fight)
    while screen.untold and not any(member.lost for member in screen.window.fight.view.melee.members):
        screen.tell_next()
        screen.refresh()
    return sized(screen.window, 1024, 576)


@picture()
def odds(main: MainWindow) -> QWidget:
    fight = open_fight(main)
    fight.panel.tabs.setCurrentIndex(1)
    return fight


@picture()
def party(main: MainWindow) -> QWidget:
    return sized(main)


@picture()
def summary(main: MainWindow) -> QWidget:
    fight = open_fight(main)
    while not fight.session.is_over:
        fight.flow.press_enter()  # Bring in a wave that nobody is left to wait for.
        if not fight.session.is_over:
            resolve(fight)
    return sized(EndingDialog(fight, main.campaign, fight.session.id), 1040, 560)


def open_stop(main: MainWindow, place: int) -> EveningEntry:
    """Shows a page or an encounter of the sample's evening, and gives that evening."""
    tonight = main.campaign.evenings.agenda(MAIN_SYSTEM).tonight
    assert tonight
    sized(main)
    main.context.show(tonight.stops[place])
    return tonight


@picture()
def page(main: MainWindow) -> QWidget:
    open_stop(main, 3)
    return main


@picture()
def evening(main: MainWindow) -> QWidget:
    main.context.show(open_stop(main, 0).id)
    return main


@picture(Appearance.DARK)
def table_test(main: MainWindow) -> QWidget:
    """The chase's first test, with the last hero still to roll."""
    open_stop(main, 3)
    main.context.test_wanted.emit(str(tr("Climbing")), 10)
    for face in "742653982":
        QTest.keyClicks(main.focusWidget(), face)
    return main


@picture()
def doors(_main: MainWindow) -> QWidget:
    return sized(Welcome(Mock()), 900, 440)


@picture()
def use_heroes(main: MainWindow) -> QWidget:
    main.menus.creation_mode.trigger()
    cards = NewHeroDialog(main, main.campaign, MAIN_SYSTEM)
    return sized(cards, 1152, 648)


@picture(Appearance.DARK)
def use_table(main: MainWindow) -> QWidget:
    """The first round, half resolved."""
    fight = open_fight(main)
    while fight.session.waiting():
        fight.flow.roll_rest.trigger()
    for _ in range(4):
        fight.flow.next_blow.trigger()
    return fight


def make_heroes(main: MainWindow) -> list[str]:
    """Three players' heroes in place of the sample's. The last is still being made."""
    campaign, made = main.campaign, []
    for entry in campaign.party.heroes(MAIN_SYSTEM):
        campaign.bin.put(entry.id)
    main.menus.creation_mode.trigger()
    Seats(campaign).adopt_limits()
    for player, name, card in (
        ("Hugo", "Gauvain", "squire"),
        ("Inès", "Isaure", "healer"),
        ("Léa", "Maëlle", "knife"),
    ):
        cards = NewHeroDialog(main, campaign, MAIN_SYSTEM, player)
        cards.name.setText(name)
        cards.cards.cards[card].click()
        assert cards.hero_id
        made.append(cards.hero_id)
    for key in made[:-1]:
        campaign.characters.hand_in(key)
    return made


def at_step(main: MainWindow, key: str, step: str) -> QWidget:
    main.roster.choose([key])
    sized(main)
    page = main.pages.currentWidget()
    assert isinstance(page, HeroSteps)
    page.show_step(step)
    return main


@picture()
def creation_table(main: MainWindow) -> QWidget:
    make_heroes(main)
    Seats(main.campaign).add_players("Tom, Zoé")
    main.roster.choose([])
    return sized(main)


@picture()
def creation_fighting(main: MainWindow) -> QWidget:
    key = make_heroes(main)[-1]
    main.campaign.characters.edit(key, "skills.dodge", 6)
    return at_step(main, key, "fighting")


@picture()
def creation_gear(main: MainWindow) -> QWidget:
    return at_step(main, make_heroes(main)[0], "gear")


@picture()
def creation_review(main: MainWindow) -> QWidget:
    key, characters = make_heroes(main)[-1], main.campaign.characters
    characters.edit(key, "weapons.0.damage", 20)
    characters.hand_in(key)
    characters.edit(key, "stats.health", 30)
    main.campaign.set_preference(CREATION_MODE, False)
    return sized(ReviewDialog(main, main.campaign, MAIN_SYSTEM), 1080, 520)


@picture()
def use_paper(main: MainWindow) -> QWidget:
    """Three of the party's sheets, lying on a table."""
    dialog = print_characters(main, main.campaign)
    while len(dialog.preview.pages) < 3:
        QTest.qWait(100)
    table = QPixmap(3 * 1366, 3 * 768)  # Small, slanted letters are smoother when scaled down.
    table.fill(QColor("#4a3728"))
    with QPainter(table) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for page, (middle, angle) in zip(
            dialog.preview.pages, ((292, -3), (1074, 3), (683, 0)), strict=False
        ):
            paper = QRect(0, 0, 495, 700)
            painter.setTransform(
                QTransform.fromScale(3, 3).translate(middle, 384).rotate(angle).translate(-247, -350)
            )
            for blur in range(1, 12):
                painter.fillRect(paper.adjusted(-blur, 3 - blur, blur, 3 + blur), QColor(0, 0, 0, 9))
            painter.fillRect(paper, QColor("white"))
            paint_page(painter, page, paper.width(), paper.height())
    dialog.close()
    label = QLabel()
    label.setPixmap(table.scaledToWidth(1366, Qt.TransformationMode.SmoothTransformation))
    return sized(label)


@picture()
def kit(main: MainWindow) -> QWidget:
    return sized(print_documents(main, main.campaign, KIT, [MAIN_SYSTEM]), 1216, 684)


@picture()
def pack(main: MainWindow) -> QWidget:
    tonight = main.campaign.evenings.agenda(MAIN_SYSTEM).tonight
    assert tonight
    return sized(print_documents(main, main.campaign, EVENINGS, [tonight.id]), 1216, 684)


@picture()
def new_campaign(main: MainWindow) -> QWidget:
    dialog = NewCampaignDialog(main)
    dialog.name.setText(dialog.name.placeholderText())
    return without_paths(dialog)


@picture()
def backups(main: MainWindow) -> QWidget:
    main.campaign.backups.make("manual")
    dialog = BackupsDialog(main, main.campaign)
    dialog.resize(700, 280)
    return without_paths(dialog)


def without_paths(dialog: QWidget) -> QWidget:
    for label in dialog.findChildren(QLabel):
        if Path(os.environ["PASSE_DARMES_HOME"]).name in label.text():
            label.clear()
    dialog.show()
    return dialog


def save(widget: QWidget, path: Path) -> None:
    if toast := shown_toast(widget.window()):
        toast.dismiss()
    for _ in range(CHAINED_JOBS):
        QTest.qWait(600)
        wait_for_jobs(300)
    image = ImageQt.fromqpixmap(widget.grab()).convert("RGB")
    path.parent.mkdir(exist_ok=True)
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def shoot(name: str, language: str) -> None:
    scene, appearance = PICTURES[name]
    workspace = Workspace(None, language)
    workspace.open_sample()
    workspace.set_appearance(appearance)
    main = workspace.window
    assert isinstance(main, MainWindow)
    widget = scene(main)
    save(widget, FOLDERS[language] / f"{name}.png")
    widget.window().close()
    QApplication.closeAllWindows()
    main.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def run() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    names = parser.parse_args().names or list(PICTURES)
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    for name in names:
        for language in FOLDERS:
            with tempfile.TemporaryDirectory() as home:
                os.environ["PASSE_DARMES_HOME"] = home
                shoot(name, language)
                application.processEvents()


if __name__ == "__main__":
    run()
