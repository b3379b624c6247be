import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from desktop_app.campaign import Campaign
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import load_game
from desktop_app.ui.encounter.dialogs.whole_log import LogText
from desktop_app.ui.encounter.window import EncounterWindow
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.players import close_players_screen
from desktop_app.ui.theme import Appearance, apply_theme
from desktop_app.ui.widgets.notices import shown_toast

HEROES = ("Ann", "Bob", "Cat", "Dan")
NAMED_KEYS = {
    "↵": Qt.Key.Key_Return,
    "⌫": Qt.Key.Key_Backspace,
    "↑": Qt.Key.Key_Up,
    "↓": Qt.Key.Key_Down,
    "←": Qt.Key.Key_Left,
    "→": Qt.Key.Key_Right,
    "⇱": Qt.Key.Key_Home,
    "⇥": Qt.Key.Key_Tab,
}


class Table:
    """An encounter window, used as a GM would."""

    def __init__(self, qtbot, campaign, encounter_id):
        self.qtbot, self.campaign, self.id = qtbot, campaign, encounter_id
        self.window = EncounterWindow(campaign, encounter_id)
        self.session, self.board = self.window.session, self.window.board
        self.session.random.seed(1)
        qtbot.addWidget(self.window)
        self.window.resize(1366, 730)  # what a title bar leaves of 768
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()

    def settle(self):
        QApplication.processEvents()
        self.board.settle()

    @property
    def fight(self):
        return self.session.fight

    def fighter(self, name):
        return next(fighter for fighter in self.fight.fighters.values() if fighter.name == name)

    def row(self, name):
        return self.board.rows[self.fighter(name).id]

    def declaration(self, name):
        return self.fight.declarations[self.fighter(name).id]

    def dice(self, name, number=None):
        given = self.session.play.answers_in(number or self.fight.round)
        return [answer.value for key, answer in given.items() if key[0] == self.fighter(name).id]

    @property
    def current(self):
        return self.fight.fighters[self.board.current].name

    @property
    def notice(self):
        toast = shown_toast(self.window)
        return toast.text if toast else ""

    @property
    def log(self):
        self.settle()
        text = LogText(self.session)
        self.qtbot.addWidget(text)
        return text.toPlainText()

    def odds(self):
        """Turn to the odds, and wait for them."""
        panel = self.window.panel
        panel.show_page(1)
        panel.refresh()
        wait_for_jobs()
        self.settle()
        return panel.odds.odds

    def press(self, keys):
        """Each character is one key, sent to whatever has the focus. A bar only groups them."""
        for key in keys.replace("|", ""):
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            assert target, "Nothing has the focus"
            if key in NAMED_KEYS or key.isascii():
                self.qtbot.keyClick(target, NAMED_KEYS.get(key, key))
            else:
                send_text(target, key)
            self.settle()

    def control(self, letter):
        self.qtbot.keyClick(QApplication.focusWidget(), letter, Qt.KeyboardModifier.ControlModifier)
        self.settle()

    def choose(self, *path):
        """Trigger an item of the open menu, by the start of its text and of each submenu's."""
        top = menu = QApplication.activePopupWidget()
        for text in path:
            assert isinstance(menu, QMenu)
            action = next(action for action in menu.actions() if action.text().startswith(text))
            menu = action.menu()
        top.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        top.close()
        self.activate()
        action.trigger()
        self.settle()

    def dialog(self):
        dialog = QApplication.activeModalWidget()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog


def send_text(target, letter):
    QApplication.sendEvent(
        target, QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
    )


@pytest.fixture
def campaign(tmp_path, qapp):
    apply_theme(Appearance.DARK, 100)
    with Campaign.create(tmp_path / "table.campaign") as campaign:
        yield campaign
        close_players_screen(campaign)


@pytest.fixture
def open_table(qtbot, campaign):
    return lambda encounter_id: Table(qtbot, campaign, encounter_id)


@pytest.fixture
def table(campaign, open_table):
    """Four players on real dice against six automatic foes, all too hardy to fall by chance."""
    model = load_game("3d10").sheets.model
    figures = {"stats": {"health": 200}, "skills": {"blades": 6, "dodge": 4}, "weapons": ["courtaud"]}
    heroes = campaign.characters.add_all(parse(model, {"name": name, **figures}) for name in HEROES)
    foe = campaign.characters.add(parse(model, {"name": "Orc", "role": "foe", **figures}))
    recruits = [*(Recruit(hero, "Heroes") for hero in heroes), Recruit(foe, "Orcs", 6)]
    return open_table(campaign.encounters.create("Pass & <b>", "3d10", recruits))
