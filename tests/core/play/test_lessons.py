import re
from random import Random

import pytest

from desktop_app.core.base.text import render
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.play import flow, moves
from desktop_app.core.play.lessons import coming_step, lessons, worked_round
from desktop_app.core.play.practice import HERO, next_step, practice_play
from desktop_app.core.play.session import PlaySession
from desktop_app.systems import SYSTEMS, load_game


class Bout(PlaySession):
    def __init__(self, game, hero, foe, seed=0):
        self.steps = []
        super().__init__(game.combat, practice_play(game, hero, game.rules(), foe), Random(seed))

    def save(self, change):
        self.steps += change.steps
        self.set_play(change.play)

    def tell(self, notice):
        raise AssertionError(notice)

    def focus(self, fighter_id):
        pass


def text_of(told):
    return "\n".join(render(line) for lesson in told for line in (lesson.title, *lesson.lines))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_archetype_is_guided_to_the_end_of_a_bout(system):
    game = load_game(system)
    for seed, archetype in enumerate(archetypes(game).values()):
        bout = Bout(game, archetype.sheet, sparring_foes(game)[seed % 3], seed)
        while not bout.is_over:
            assert bout.fight.round < 60
            assert "{" not in render(next_step(game, bout))
            assert all(one.key[1].partition(":")[0] in game.teaching.asked for one in bout.waiting())
            lessons(game, coming_step(game, bout.play))
            (flow.roll_rest if bout.waiting() else flow.go_on)(bout)
        told = lessons(game, bout.steps)
        blows = [entry.text for step in bout.steps for entry in step.entries if entry.kind == "blow"]
        assert blows == [lesson.title for lesson in told if lesson.title in blows and lesson.lines]


def test_a_pass_is_explained_with_the_very_dice_that_were_typed():
    game = load_game("3d10")
    bout = Bout(game, archetypes(game)["knife"].sheet, sparring_foes(game)[0])
    assert "Your best die will go to ATT +10" in render(next_step(game, bout))
    for face in (4, 9, 6):
        bout.do(moves.answer, bout.waiting(HERO)[0], face)
    assert "ATT 19 = Highest die 9 + Blades 7 + Dagger 3" in text_of(
        lessons(game, coming_step(game, bout.play))
    )


def test_each_pushed_ten_is_explained():
    game = load_game("3d10")
    bout = Bout(game, archetypes(game)["knife"].sheet, sparring_foes(game)[0])
    faces = iter((10, 10, 6, 2, 4))
    while asked := bout.waiting(HERO):
        bout.do(moves.answer, asked[0], "push" if asked[0].key[1].startswith("push") else next(faces))
    text = text_of(lessons(game, coming_step(game, bout.play)))
    assert "it made 12." in text
    assert "it made 14." in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_worked_round_is_always_the_same_and_has_a_hit(system):
    game = load_game(system)
    text = text_of(worked_round(game, game.rules()))
    assert text == text_of(worked_round(game, game.rules()))
    assert " hits Quick cutthroat" in text


def test_bloodlust_points_to_the_option_that_the_hero_is_good_at():
    game = load_game("bloodlust")
    bout = Bout(game, archetypes(game)["piorad"].sheet, sparring_foes(game)[0])
    bout.amend(HERO, "option", "normal")
    assert "is 75%, with: Brutal attack" in render(next_step(game, bout))
    bout.amend(HERO, "option", "brutal")
    assert "best chance" not in render(next_step(game, bout))


def test_bloodlust_says_why_a_hero_who_only_attacks_has_no_defence():
    game = load_game("bloodlust")
    bout = Bout(game, game.sheets.blank("Ann", game.rules()), sparring_foes(game)[0])
    assert "you have no DEF" in render(next_step(game, bout))
    bout.amend(HERO, "option", "dodge")
    assert "you have no DEF" not in render(next_step(game, bout))


def test_a_bloodlust_blow_explains_its_chance_its_critical_and_its_damage():
    game = load_game("bloodlust")
    told = ""
    for seed in range(8):
        bout = Bout(game, archetypes(game)["piorad"].sheet, sparring_foes(game)[0], seed)
        while not bout.is_over:
            (flow.roll_rest if bout.waiting() else flow.go_on)(bout)
        told += text_of(lessons(game, bout.steps))
    assert "Brutal attack 75% = Piorad 20 + Points gained 30 + Strength 10 + Two-handed axe 15" in told
    assert "A success that ends in 0 is a critical" in told
    assert "Damage 0 = From the table 2 − Studded leather 5, but never less than 0" in told
    assert "Minimum" not in told


def test_an_archer_is_told_what_melee_costs():
    game = load_game("3d10")
    bout = Bout(game, archetypes(game)["archer"].sheet, sparring_foes(game)[0])
    assert "Attacked in melee, you lose 2 ATT." in render(next_step(game, bout))


def test_a_test_of_wisdom_is_added_up():
    game, told = load_game("3d10"), ""
    for seed in range(5):
        bout = Bout(game, archetypes(game)["knife"].sheet, sparring_foes(game)[0], seed)
        while not bout.is_over:
            (flow.roll_rest if bout.waiting() else flow.go_on)(bout)
        told += text_of(lessons(game, bout.steps))
    score, die, wisdom = map(int, re.search(r"Wisdom (\d+) = Die (\d+) \+ Wisdom (\d+)", told).groups())
    assert score == die + wisdom
