import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import replaced
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.play.practice import HERO
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.practice import try_bout
from desktop_app.ui.practice.dialog import HeroBout, ReadyMadeBout


def hero_of(system):
    return next(iter(archetypes(load_game(system)).values())).sheet


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


@pytest.fixture
def fresh(tmp_path):
    with Campaign.create(tmp_path / "bout.campaign") as campaign:
        yield campaign


def play_to_the_end(bout):
    session, flow = bout.view.session, bout.view.flow
    session.random.seed(1)
    for _ in range(200):
        if not session.is_over:
            (flow.roll_rest if session.waiting() else flow.go_on).trigger()
    assert session.is_over


def test_a_bout_that_is_left_changes_nothing(parent, fresh, answer):
    key, reports = fresh.characters.add(replaced(hero_of("3d10"), wounds=5)), []
    fresh.listen(reports.append)

    def play(bout):
        assert bout.view.session.fight.fighters[HERO].wounds == 0
        bout.view.session.amend(HERO, "priority", ("init", "def", "att"))
        play_to_the_end(bout)

    answer(play)
    try_bout(parent, fresh, key)
    assert reports == []


def test_the_kept_plan_is_one_step(parent, fresh, answer):
    key = fresh.characters.add(hero_of("3d10"))
    before = fresh.characters.get(key)

    def play(bout):
        assert bout.keep.isHidden()
        bout.view.session.amend(HERO, "priority", ("init", "def", "att"))
        play_to_the_end(bout)
        bout.keep.click()

    answer(play)
    try_bout(parent, fresh, key)
    kept = fresh.characters.get(key)
    assert kept.plan.priority == ("init", "def", "att")
    assert replaced(kept, plan=before.plan).model_dump() == before.model_dump()
    assert str(fresh.steps(key).undo) == "Keep the plan of a bout"


def test_a_game_whose_plans_are_tactics_keeps_the_one_that_was_followed(parent):
    bout = HeroBout(parent, hero_of("bloodlust"), load_game("bloodlust").rules())
    bout.view.session.amend(HERO, "option", "quick")
    assert bout.plan.tactic == "quick"


def test_a_pass_by_the_keyboard_is_explained_and_can_be_taken_back(parent, qtbot):
    bout = ReadyMadeBout(parent, "3d10", None)
    bout.show()
    view = bout.view
    view.session.random.seed(0)
    qtbot.keyClicks(view.board.rows[HERO], "i854")
    assert "Highest die 8 + Dagger 9" in view.story.text()
    assert "Resolve pass 1" in view.advice.text()
    qtbot.keyClick(view.board.rows[HERO], Qt.Key.Key_Return)
    assert view.session.fight.round == 2
    for _ in range(2):
        bout.undo.trigger()
    assert not view.session.fight.begun
    assert "Highest die" not in view.story.text()
    qtbot.keyClick(view.board.rows[HERO], Qt.Key.Key_Escape)
    assert not bout.isVisible()


def test_each_game_can_be_chosen_played_and_played_again(parent):
    bout = ReadyMadeBout(parent, "3d10", None)
    for index, system in enumerate(SYSTEMS):
        bout.games.setCurrentIndex(index)
        bout.games.activated.emit(index)
        assert bout.view.session.game.id == system
        play_to_the_end(bout)
        bout.view.flow.go_on.trigger()
        assert bout.view.session.fight.round == 1
