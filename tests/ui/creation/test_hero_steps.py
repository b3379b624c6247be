import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.builds import fitted
from desktop_app.core.creation.limits import with_usual_limits
from desktop_app.core.forms.fields import Field
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.ui.creation.fold import Fold
from desktop_app.ui.creation.hero_steps import HeroSteps
from desktop_app.ui.creation.steps import STEPS
from desktop_app.ui.forms.cell_table import CellTable
from desktop_app.ui.forms.cells import Press, content_text
from desktop_app.ui.game_widgets.undoing import travel
from desktop_app.ui.widgets.columns import jump


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "road.campaign", "Road") as campaign:
        yield campaign


@pytest.fixture
def open_steps(qtbot, campaign):
    pages = []

    def open_steps(system="3d10", step="concept", hero_id=None, **figures):
        game = load_game(system)
        if hero_id is None:
            campaign.rules.replace(system, rules := with_usual_limits(game, game.rules()))
            sheet = fitted(game, next(iter(archetypes(game).values())).sheet, rules)
            hero_id = campaign.characters.add(replaced(sheet, **figures))
        pages.append(page := HeroSteps(campaign))
        qtbot.addWidget(page)
        page.resize(1340, 700)
        page.show()
        page.show_character(hero_id)
        if step:
            page.show_step(step)
        return page

    yield open_steps
    for page in pages:
        page.hide()


def cells(page):
    for table in page.step.findChildren(CellTable):
        for row, line in enumerate(table.cells.lines if table.isVisible() else ()):
            yield from ((table, table.cells.index(row, at), content) for at, content in enumerate(line))


def figure(page, path):
    return next(
        ((table, at) for table, at, one in cells(page) if isinstance(one, Field) and one.key == path), None
    )


def press(page, hint):
    table, index = next(
        one[:2] for one in cells(page) if isinstance(one[2], Press) and hint in str(one[2].hint)
    )
    table.activate(index)


def type_on(qtbot, page, path, key):
    table, index = figure(page, path)
    table.setCurrentIndex(index)
    qtbot.keyClick(table, key)


@pytest.mark.parametrize("system", SHORT_TITLES)
def test_every_step_shows_and_none_shows_a_secret(open_steps, system):
    page = open_steps(system, gm_notes="SECRET", tags=("SECRET",))
    for kind in STEPS:
        page.show_step(kind.key)
        for fold in page.step.findChildren(Fold):
            fold.click()
        widgets = (*page.findChildren(QLabel), *page.findChildren(QAbstractButton))
        words = [*(one.text() for one in widgets), *(content_text(one) for *_, one in cells(page))]
        assert page.step.isVisible() and "SECRET" not in " ".join(words)


def test_a_figure_moves_by_keyboard_within_its_limits_and_is_undone(qtbot, campaign, open_steps):
    page = open_steps(step="fighting", stats={"health": 29}, gm_notes="Kept")
    before = campaign.characters.get(page.character_id)
    for _ in range(2):
        type_on(qtbot, page, "stats.health", Qt.Key.Key_Right)
    sheet = campaign.characters.get(page.character_id)
    assert (sheet.stats.health, sheet.gm_notes) == (30, "Kept")
    travel(page, campaign, [page.character_id], forward=False)
    assert campaign.characters.get(page.character_id) == before and page.hero.sheet.stats.health == 29


def test_a_folded_figure_stays_where_it_was_raised(qtbot, open_steps):
    page = open_steps(step="fighting")
    assert figure(page, "skills.whips") is None
    next(one for one in page.step.findChildren(Fold) if "Whips" in one.text()).click()
    place = figure(page, "skills.whips")
    type_on(qtbot, page, "skills.whips", Qt.Key.Key_2)
    assert figure(page, "skills.whips") == place
    page.show_step("gear")
    page.show_step("fighting")
    assert figure(page, "skills.whips")[0] is figure(page, "skills.blades")[0]


def test_gear_is_paid_for_and_refunded(open_steps):
    page = open_steps(step="gear", weapons=["dagger"], armour=None)
    assert page.coins.accessibleName() == "Coins left 95"
    press(page, "Take Sword in place of Dagger")
    assert page.coins.accessibleName() == "Coins left 60"
    press(page, "Give back Sword")
    assert page.coins.accessibleName() == "Coins left 100"


def test_a_talent_that_nobody_has_is_taken_in_one_click(open_steps):
    page = open_steps(step="talents", other_skills=[])
    assert content_text(page.step.needs.cells.lines[0][1]) == "Nobody yet"
    press(page, "Medicine")
    assert content_text(page.step.needs.cells.lines[0][1]) == "You"
    assert "in 10 at an ordinary task" in content_text(page.step.own.cells.lines[0][2])


def test_ticks_and_the_step_on_show_outlast_the_page(open_steps):
    page = open_steps(concept="")
    page.next.click()
    page.show_step("talents")
    again = open_steps(hero_id=page.character_id, step=None)
    assert [line.title for line in again.list.lines if line.is_done] == ["Concept"]
    assert again.list.lines[again.list.currentRow()].title == "Talents"


def test_real_dice_give_the_pool_and_the_step_waits_for_them(qtbot, open_steps):
    page = open_steps("escapades")
    page.tick("concept")
    assert not page.list.lines[0].is_done
    [roll] = page.step.rolls.values()
    for box in roll.dice.boxes:
        qtbot.keyClick(box, Qt.Key.Key_2)
    assert set(page.hero.sheet.pool_roll) == {2} and page.hero.sheet.stats.points == page.hero.sheet.pool
    assert page.list.lines[0].is_done and roll.button.isHidden()


def test_the_rest_is_spent_in_one_step(campaign, open_steps):
    page = open_steps(other_skills=[])
    before = campaign.characters.get(page.character_id)
    page.spend.click()
    assert page.points.accessibleName() == "Points left 0" and page.spend.isHidden()
    travel(page, campaign, [page.character_id], forward=False)
    assert campaign.characters.get(page.character_id) == before


def test_the_whole_sheet_is_the_same_sheet(open_steps):
    page = open_steps(step="fighting")
    page.whole_sheet.click()
    page.sheet_view.columns.edited.emit("skills.parry", 1)
    page.whole_sheet.click()
    table, index = figure(page, "skills.parry")
    assert table.cells.content(index).value == 1


def test_one_key_goes_round_the_columns(open_steps):
    page = open_steps(step="fighting")
    page.whole_sheet.click()
    page.list.setFocus()
    view, reached = page.sheet_view, []
    parts = [view.header, *view.columns.forms]
    for _ in parts:
        jump(page)
        reached += [part for part in parts if part.isAncestorOf(page.focusWidget())]
    assert reached == parts
    jump(page, forward=False)
    assert parts[-2].isAncestorOf(page.focusWidget())


def test_enter_walks_through_the_steps_and_buys_nothing(qtbot, campaign, open_steps):
    page = open_steps(emblem="cat:green")
    before = campaign.characters.get(page.character_id)
    page.next.setFocus()
    for _ in STEPS[1:]:
        qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Return)
    assert page.focusWidget() is page.step.start and campaign.characters.get(page.character_id) == before
    assert page._token.token.ink == "good"


def test_a_step_is_ticked_wherever_its_choice_was_made(campaign, open_steps):
    page = open_steps(step="fighting")
    campaign.characters.edit(page.character_id, "shield", "targe")
    assert [line.title for line in page.list.lines if line.is_done] == ["Concept", "Gear"]


def test_the_next_hero_has_its_own_skills_first(campaign, open_steps):
    page = open_steps(step="fighting")
    page.show_character(campaign.characters.add(archetypes(load_game("3d10"))["squire"].sheet))
    page.show_step("gear")
    page._built["fighting"].show_gains({"skills.dodge": "+1"})
    page.show_step("fighting")
    keys = [one.key for *_, one in cells(page) if isinstance(one, Field)]
    assert keys[:2] == ["skills.blades", "skills.parry"]


def test_a_line_of_gear_shows_what_it_adds_to_the_rating(open_steps):
    page = open_steps(step="gear")
    page.step.show_gains({"Sword": "+6"})
    lines = [list(map(content_text, line)) for line in page.step.racks["weapons"].table.cells.lines]
    assert [line[0] for line in lines if "+6" in line] == ["Sword"]
