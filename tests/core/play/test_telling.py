import pytest

from desktop_app.core.fight.log import LogKind
from desktop_app.core.play import moves
from desktop_app.core.play.audience import audience
from desktop_app.core.play.telling import Telling
from desktop_app.systems import SYSTEMS, load_game
from tests.playing import Evening, is_over


class Told(Evening):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.telling = Telling(self.play)

    def save(self, change):
        super().save(change)
        self.telling.follow(self.play, change)

    def view(self):
        fight, told = self.telling.moment(self.fight)
        return audience(self.combat, fight, self.log[:told], started=True, now=self.fight)


def looks(view):
    return {one.id: (one.health, one.state, one.standing) for one in view.melee.members}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(3))
def test_gauges_states_and_foes_arrows_move_only_with_their_own_line(system, seed):
    evening, lines = Told(load_game(system), seed=seed), 0
    while not is_over(evening.play, 6):
        shown, number = looks(evening.view()), evening.fight.round
        evening.resolve()
        assert looks(evening.view()).items() <= shown.items()
        while evening.telling.waiting:
            before = evening.telling.moment(evening.fight).logged
            evening.telling.tell_next()
            view, told = evening.view(), evening.telling.moment(evening.fight).logged
            concerned = {key for entry in evening.log[before:told] if entry.public for key in entry.actors}
            assert {key for key, look in looks(view).items() if look != shown[key]} <= concerned
            struck = {
                one.actors[:2]
                for one in evening.log[:told]
                if one.kind == LogKind.BLOW and one.round == number
            }
            foes = {one.id for one in view.melee.members if not one.hero}
            assert {arrow[:2] for arrow in view.melee.arrows if arrow.source in foes} <= struck
            assert not any(one.health or one.lost for one in view.melee.members if not one.hero)
            assert str(number) in str(view.heading)
            shown, lines = shown | looks(view), lines + 1
        evening.telling.tell_next()
        assert not evening.telling.is_behind
        assert looks(evening.view()).items() <= shown.items()
    assert lines > 3


def test_a_pass_left_untold_gives_way_to_the_next(evening):
    told = Told(load_game("3d10"), evening.fight)
    told.resolve()
    told.resolve()
    assert {moment.fight.round for moment in told.telling.waiting} == {2}


def test_an_undo_drops_what_it_took_back_and_a_correction_is_not_told_again(evening):
    told = Told(load_game("3d10"), evening.fight)
    start = told.play
    told.resolve()
    undone = Telling(told.play)
    undone.waiting = list(told.telling.waiting)
    undone.follow(start, None)
    assert (undone.waiting, undone.is_behind) == ([], False)

    told.telling.catch_up()
    (number, key), answer = next(iter(told.play.answers.items()))
    told.do(moves.correct, number, key, 5 if answer.value != 5 else 6)
    assert not told.telling.is_behind
