"""A creation evening in the main window: the table, the cards, a face, handing over, and the review."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.limits import is_legal
from desktop_app.core.creation.talents import invented_talents
from desktop_app.core.sheets.emblems import EMBLEMS
from desktop_app.look.icons import icon_svg
from desktop_app.look.palette import LIGHT
from desktop_app.printing.sheets import portrait
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.creation.cards import FROM_NOTHING, NewHeroDialog
from desktop_app.ui.creation.hero_steps import HeroSteps
from desktop_app.ui.creation.review import ReviewDialog
from desktop_app.ui.creation.table import TablePage
from desktop_app.ui.game_widgets.token import Token, TokenView
from desktop_app.ui.printing.dialog import PrintDialog
from desktop_app.ui.theme import colour


@pytest.fixture
def campaign(path):
    with Campaign.open(path) as campaign:
        yield campaign


def page(window):
    return window.pages.currentWidget()


def hero(window):
    return window.campaign.characters.get(window.roster.chosen[0].id)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_card_makes_a_legal_hero_with_a_name_and_an_emblem(campaign, qtbot, system):
    campaign.add_game(system)
    qtbot.addWidget(dialog := NewHeroDialog(None, campaign, system, "Léa"))
    for key, card in dialog.cards.cards.items():
        card.click()
        sheet = campaign.characters.get(dialog.hero_id)
        assert (sheet.system, sheet.player, sheet.name) == (system, "Léa", dialog.name.placeholderText())
        assert sheet.emblem
        assert key == FROM_NOTHING or is_legal(load_game(system), sheet, campaign.rules.get(system))


def test_an_emblem_is_drawn_in_its_colour_on_screen_and_on_paper(qtbot):
    assert all(icon_svg(name, "black") for name in EMBLEMS)
    qtbot.addWidget(view := TokenView(90))
    view.show_token(Token("Maëlle", "cat:violet", "defence"))
    image = view.grab().toImage()
    assert any(image.pixelColor(x, image.height() // 2) == colour("violet") for x in range(image.width()))
    mark = portrait("cat:violet", 60)[1]
    assert (mark.name, mark.colour) == ("cat", LIGHT.violet)


def test_an_evening_from_the_table_to_the_review(window, start, path, answer, qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(QApplication.activeModalWidget().focusWidget(), key)

    window.menus.creation_mode.trigger()
    table = page(window)
    assert (type(table), window.roster.isVisible()) == (TablePage, False)
    table.adopt.click()
    assert not table.offer.isVisible()
    table.names.setFocus()
    qtbot.keyClicks(table.names, "Ada, Bo\r")
    assert table.next.text() == "Your turn, Ada"
    answer(lambda _dialog: press(Qt.Key_Right, Qt.Key_Left, Qt.Key_Return))
    table.new_hero.setFocus()
    qtbot.keyClick(table.new_hero, Qt.Key_Return)
    assert (hero(window).player, hero(window).emblem.partition(":")[0]) == ("Ada", "slice")

    page(window).show_step("face")
    face = page(window).step
    face.offers[1].click()
    qtbot.keyClick(face.icons, Qt.Key_Right)
    face.colours.chosen.emit("violet")
    for question, reply in ((0, "The docks."), (1, "Debts."), (0, " Alone.")):
        face.questions[question].click()
        qtbot.keyClicks(face.story, reply)
    name = face.offers[1].text()
    window.commit()

    window = start(path).window
    key, steps = window.roster.chosen[0].id, page(window)
    assert (type(steps), type(steps.step)) == (HeroSteps, type(face))
    assert (hero(window).name, hero(window).emblem) == (name, "axe:violet")
    assert hero(window).notes == "Where do you come from? The docks. Alone.\nWhy did you leave? Debts."
    window.campaign.characters.edit(key, "weapons.0.damage", 20)
    answer("Back to my hero")
    steps.done.click()
    assert page(window) is steps
    answer("Hand it in")
    steps.done.click()
    table = page(window)
    assert (table.next.text(), table.heroes[key].state.text()) == ("Your turn, Bo", "Ready for the GM")
    assert window.focusWidget().text() == "New hero"
    table.heroes[key].open.click()
    assert not window.menus.undo.isEnabled()
    window.campaign.characters.edit(key, "skills.dodge", 6)

    answer("Leave creation mode")
    window.menus.creation_mode.trigger()
    review = window.findChild(ReviewDialog)
    column = review.columns[key]
    assert "Damage 0 → +20" in column.notes[1].text.text()
    assert "Dodge 7 → 6" in column.notes[2].text.text()
    assert [one.approve.isEnabled() for one in review.columns.values()] == [True, False, False, False, False]
    column.approve.click()
    assert window.campaign.characters.get(key).purse == {"silver": 70}
    review.print.click()
    review.findChild(PrintDialog).reject()
    review.reject()
    assert window.roster.isVisible()


def test_the_gm_takes_a_hero_step_by_step_and_it_waits_for_no_review(window):
    window.menus.in_steps.trigger()
    assert (type(page(window)), window.roster.isVisible()) == (HeroSteps, False)
    page(window).done.click()
    assert (page(window), window.roster.isVisible()) == (window.pages.of("character"), True)
    assert hero(window).review is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_card_comes_with_an_invented_talent(system):
    game = load_game(system)
    assert not any(invented_talents(game, one.sheet) for one in archetypes(game).values())


def test_the_review_names_an_invented_talent(campaign, qtbot):
    talents = [{"name": name, "rank": 2} for name in ("Gambling", "Médecine", "Necromancy")]
    sheet = replaced(archetypes(load_game("3d10"))["knife"].sheet, other_skills=talents)
    campaign.characters.hand_in(key := campaign.characters.add(sheet))
    qtbot.addWidget(dialog := ReviewDialog(None, campaign, "3d10"))
    told = dialog.columns[key].notes[1].text.text()
    assert (told.count("Invented talent"), "Necromancy" in told) == (1, True)
