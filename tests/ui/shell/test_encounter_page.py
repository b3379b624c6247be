"""The page on which an encounter is prepared."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_app.core.forecast.estimate import HARD
from desktop_app.core.forecast.squads import Entrance, squads
from desktop_app.core.play import moves
from desktop_app.systems import load_game
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.party.entry_dialogs import BelongingDialog
from desktop_app.ui.players import players_screen
from desktop_app.ui.prepare.cast_lines import controls
from desktop_app.ui.widgets.notices import shown_toast

pytestmark = pytest.mark.no_sheet

LONG = 60_000


class Page:
    def __init__(self, window, qtbot):
        window.menus.new_encounter.trigger()
        self.window, self.qtbot, self.view = window, qtbot, window.pages.of("encounter")
        self.id = window.roster.chosen[0].id

    @property
    def encounter(self):
        return self.window.campaign.encounters.get(self.id)

    def type(self, text):
        for key in text:
            self.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if key == "↵" else key)

    def lines(self, kind):
        return [line for line in self.view.cast.model.lines if line.kind == kind]

    def click(self, line, control):
        cast = self.view.cast
        cast.list.scrollTo(index := cast.model.index(cast.model.lines.index(line)))
        area = cast.list.visualRect(index)
        point = controls(line, area)[control].center()
        self.qtbot.mouseClick(cast.list.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def foes(self):
        foes = (one for one in squads(self.encounter.play.fight) if not one.first.hero)
        return [(one.name, len(one.fighters), one.entrance.round) for one in foes]

    def choose(self, line, *path):
        menu = self.view.cast.menu_for(line)
        for text in path:
            action = next(action for action in menu.actions() if action.text().startswith(text))
            menu = action.menu()
        action.trigger()

    def forecast(self):
        wait_for_jobs(LONG / 1000)
        return self.view.forecast.result


@pytest.fixture
def page(window, qtbot):
    page = Page(window, qtbot)
    page.type("Ambush↵bandit↵↵↵")
    return page


def test_an_encounter_is_prepared_from_the_keyboard(page, window, qtbot):
    page.view.cast.add_wave.click()
    page.type("wolf↵↵")
    assert page.encounter.name == "Ambush"
    assert page.foes() == [("Bandit", 3, 1), ("Wolf", 2, 3)]
    for path in (["Weak"], ["Quick"], ["Flees without", "Bandit 1"]):
        page.choose(page.lines("squad")[1], *path)
    assert page.lines("squad")[1].details == "quick · weak · flees without Bandit 1"
    page.choose(page.lines("heading")[2], "At the GM")
    page.type("↵")
    assert page.foes() == [("Bandit", 3, 1), ("Wolf", 3, None)]
    window.menus.undo.trigger()
    assert len(page.lines("squad")[1].squad.fighters) == 2
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert window.other_windows.encounters() == [page.id]


def test_the_cast_is_changed_by_mouse_and_by_keyboard(page, window, qtbot, qtmodeltester):
    cast = page.view.cast
    qtmodeltester.check(cast.model)
    cast.add_wave.click()
    page.type("wolf↵")
    page.click(page.lines("squad")[0], "more")
    assert page.foes() == [("Bandit", 4, 1), ("Wolf", 1, 3)]
    page.type("--")
    for _ in ("heading", "wolf", "note"):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    page.type("a + b↵")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Up)
    page.type("+")
    assert page.foes() == [("Bandit", 2, 1), ("Wolf", 2, 3)]
    assert page.encounter.play.fight.waves[0].note == "a + b"
    page.type("--")
    assert (page.foes(), page.lines("note")) == ([("Bandit", 2, 1)], [])
    window.menus.undo.trigger()
    assert page.lines("note")[0].text == "a + b"
    cast.list.setCurrentIndex(cast.model.index(1))
    page.type(" ")
    assert [hero.is_on for hero in page.lines("hero")][:2] == [False, True]
    page.click(page.lines("heading")[0], "add")
    assert (cast.target, page.view.bestiary.search.hasFocus()) == (Entrance("Heroes"), True)


def test_typing_is_saved_with_its_own_encounter(page, window, qtbot, named):
    page.view.cast.add_wave.click()
    page.type("wolf↵")
    page.view.cast.list.findChild(TextEditor).setFocus()
    page.type("From the reeds")
    window.roster.choose([named("The ford")])
    window.roster.choose([page.id])
    page.view.texts.read_aloud.setFocus()
    page.type("Loud water")
    window.roster.choose([named("The ford")])
    assert (page.encounter.read_aloud, page.encounter.play.fight.waves[0].note) == (
        "Loud water",
        "From the reeds",
    )
    assert not window.campaign.encounters.get(named("The ford")).read_aloud.startswith("Loud")


def test_rewards_are_jotted_like_any_goods(page, window):
    adder = page.view.texts.rewards.loot.adder
    for text in ("30po 5pa", "2 torches", "-10 po", "30"):
        adder.box.setText(text)
        adder.submit()
    assert list(map(str, page.encounter.rewards.parts())) == ["20 po", "5 pa", "Torch × 2"]
    assert "30 of what?" in shown_toast(window).text


def test_a_reward_is_an_item_with_a_use(page, window):
    rewards = page.view.texts.rewards
    rewards.loot.new_thing.trigger()
    dialog = window.findChild(BelongingDialog)
    for key, value in (("name", "Salve"), ("usable", True), ("use.heals", "1d6")):
        dialog.set_value(key, value)
    dialog.accept()
    rewards.loot.more.trigger()
    (salve,) = page.encounter.rewards.items
    assert (salve.name, salve.count, salve.use.heals) == ("Salve", 2, "1d6")
    rewards.loot.remove.trigger()
    assert not page.encounter.rewards.items


def test_a_new_foe_joins_the_campaign_and_the_wave(page, window, answer):
    page.view.cast.add_wave.click()
    before = len(window.campaign.characters.listing("3d10"))
    answer(lambda dialog: dialog.accept())
    page.view.bestiary.new_foe.click()
    assert [foe[1:] for foe in page.foes()] == [(3, 1), (1, 3)]
    assert len(window.campaign.characters.listing("3d10")) == before + 1
    assert window.roster.chosen[0].id == page.id


def test_its_line_stays_in_view_as_foes_join_the_roster(page, window):
    window.resize(1366, 600)
    view = window.roster.view
    view.choose([page.id])
    for name in ("troll", "ghoul", "skeleton"):
        page.view.bestiary.start_search()
        page.type(f"{name}↵")
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()).center())


def test_the_players_are_shown_what_was_just_typed(page, window):
    texts = page.view.texts
    texts.read_aloud.setFocus()
    page.type("Loud water")
    texts.show_players.click()
    shown = players_screen(window.campaign).window.text
    assert (shown.title, shown.leaves[0]) == ("", "Loud water")


def test_a_group_is_given_its_weapon(page):
    page.choose(page.lines("squad")[0], "Weapon in hand", "Bare hands")
    assert page.lines("squad")[0].details == "aggressive · ordinary · Bare hands"


def test_a_roster_of_several_games_asks_for_which(window):
    window.campaign.characters.add(load_game("escapades").sheets.model(name="Lou"))
    window.roster.show_game("")
    window.menus.new_encounter.trigger()
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Escapades").trigger()
    menu.close()
    fight = window.campaign.encounters.get(window.roster.chosen[0].id).play.fight
    assert {one.sheet.system for one in fight.everyone()} == {"escapades"}


def test_the_verdict_follows_the_heroes_and_their_sheets_then_rests(page, window, named):
    window.settle()
    easy = page.forecast()
    assert (page.view.verdict.word.text(), page.view.forecast.busy, easy.verdict_is_clear) == (
        "Easy",
        False,
        True,
    )
    assert window.roster.model.status(window.roster.chosen[0]).label == "easy"
    for hero in page.lines("hero")[1:]:
        page.click(hero, "comes")
    (hero,) = page.forecast().heroes
    alone = page.forecast().party_wins.value
    window.campaign.characters.edit(hero.character, "wounds", hero.sheet.stats.health - 1)
    assert page.forecast().party_wins.value < alone < easy.party_wins.value
    assert page.view.verdict.word.text() == "Deadly"
    page.click(page.lines("hero")[0], "comes")
    assert page.forecast() is None
    assert not page.view.make_it.isEnabled()


def test_badges_are_worked_out_for_encounters_that_are_not_on_show(window, named, monkeypatch, qtbot):
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler.PAUSE", 0)
    monkeypatch.setattr("desktop_app.core.forecast.stopping.STAGES", (30,))
    verdicts, ford = window.context.verdicts, named("The ford")
    qtbot.waitUntil(lambda: bool(verdicts.status(ford)) and not verdicts.busy, timeout=LONG)
    assert verdicts.status(ford).label != "deadly"
    with window.campaign.preparing.squads(ford, "More") as editor:
        editor.resize(squads(editor.fight())[-1], 20)
    qtbot.waitUntil(lambda: getattr(verdicts.status(ford), "label", "") == "deadly", timeout=LONG)


def test_an_offer_gives_its_verdict_in_one_step(page, window):
    before = page.foes()
    page.view.search_offers(HARD)
    page.forecast()
    page.view.offers.rows[0].use.click()
    assert page.forecast().verdict == HARD
    assert page.view.offers.isHidden()
    window.menus.undo.trigger()
    assert page.foes() == before


def test_the_keyboard_stays_in_the_page_when_its_button_goes(page, window, qtbot):
    with qtbot.waitActive(window):
        window.activateWindow()
    page.view.search_offers(HARD)
    page.forecast()
    use = page.view.offers.rows[0].use
    use.setFocus()
    use.click()
    assert page.view.isAncestorOf(window.focusWidget())


def test_the_bestiary_counts_a_fair_fight_for_the_foes_in_view(page, monkeypatch, qtbot):
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler.PAUSE", 0)
    bestiary = page.view.bestiary
    bestiary.search.setText("chief")
    model = bestiary.model
    qtbot.waitUntil(lambda: model.fair_count(model.foes[0]).isdigit(), timeout=LONG)
    assert 1 < int(model.fair_count(model.foes[0])) < 5


def test_a_fight_that_has_begun_keeps_only_its_texts_open(page, window):
    change = moves.roll_rest(load_game("3d10").combat, page.encounter.play, Random(1))
    window.campaign.encounters.apply(page.id, change)
    view = page.view
    assert [part.isVisible() for part in (view.cast, view.bestiary, view.progress, view.texts)] == [
        0,
        0,
        1,
        1,
    ]
    window.menus.creation_mode.trigger()
    assert not view.isVisible()
