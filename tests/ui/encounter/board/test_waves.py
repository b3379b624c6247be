import pytest

from desktop_app.core.fight.conditions import FLED
from desktop_app.core.fight.rulings import Withdraw
from desktop_app.core.forecast.squads import Entrance
from desktop_app.core.play import moves
from desktop_app.systems import SYSTEMS
from desktop_app.ui.encounter.board.identity import badges_of
from tests.campaign.preparing import START, Prepared


@pytest.fixture
def ambush(campaign):
    ambush = Prepared(campaign)
    campaign.characters.edit(ambush.foe, "stats.health", 500)
    ambush.add(START, Entrance("Foes", 2), Entrance("Foes", 2))
    with ambush.editing() as editor:
        editor.set_note(ambush.foes[1].entrance, "Out of the <b>reeds")
    return ambush


def play_a_round(table):
    number = table.fight.round
    while table.fight.round == number:
        if table.session.preview.open:
            table.session.do(moves.roll_rest)
        else:
            table.session.do(moves.advance, whole=True)
    table.settle()


def test_a_wave_is_offered_in_its_round_and_can_be_put_off(ambush, open_table):
    table = open_table(ambush.id)
    waves = table.board.waves
    assert [(row.title.text(), row.due) for row in waves.rows] == [("Wolf × 2 · Pass 2", False)]
    play_a_round(table)
    (row,) = waves.rows
    assert (row.title.text(), row.note.text()) == ("Wolf × 2: due this pass", "Out of the <b>reeds")
    assert row.y() >= table.row("Wolf 1").geometry().bottom()
    row.next.click()
    assert not waves.rows[0].due
    play_a_round(table)
    table.control("b")
    table.press("↵")
    assert (waves.rows, table.fight.round) == ([], 3)
    assert table.row("Wolf 3").isVisible()
    table.control("z")
    waves.rows[0].never.click()
    assert not table.fight.waves
    assert "Not coming: Wolf × 2." in table.log


@pytest.mark.parametrize("system", SYSTEMS)
def test_enter_brings_in_a_wave_when_nobody_is_left_to_fight(campaign, open_table, system):
    ambush = Prepared(campaign, system)
    ambush.add(START, Entrance("Foes", None))
    table = open_table(ambush.id)
    heroes = [one.name for one in table.fight.fighters.values() if one.hero]
    assert all(table.declaration(name).targets for name in heroes)
    play_a_round(table)
    table.session.rule(Withdraw(side="Foes"))
    table.settle()
    assert table.window.hidden.isHidden()
    table.press("↵")
    standing = [name for name in heroes if table.fighter(name).present]
    assert {table.declaration(name).targets[:1] for name in standing} == {(table.fighter("Wolf 2").id,)}


def test_a_foe_is_marked_before_it_flees(ambush, open_table):
    with ambush.editing() as editor:
        editor.update(ambush.foes[0], flees_below=501)
    table = open_table(ambush.id)
    badge = badges_of(table.session.combat, table.fight, table.fighter("Wolf 1"))[0]
    assert (str(badge.label), "flees below 501" in str(badge.hint)) == ("will flee", True)
    play_a_round(table)
    assert FLED in table.fighter("Wolf 1").conditions
