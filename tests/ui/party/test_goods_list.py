from desktop_app.systems import load_game
from desktop_app.ui.party.goods_list import GoodsList, lines_of
from tests.campaign.party.test_heroes import goods


def test_the_list_keeps_its_current_line_as_others_come_and_go(qtbot, qtmodeltester):
    view, game = GoodsList(), load_game("3d10")
    qtbot.addWidget(view)
    view.show_lines(lines_of(goods("Rope", "Key")), game)
    qtmodeltester.check(view.goods)
    view.setCurrentIndex(view.goods.index(1))
    for held in (goods("Rope", "Key", gold=3), goods("Key", gold=2), goods("Key", "Lamp", "Map", gold=2)):
        view.show_lines(lines_of(held), game)
        assert (view.goods.lines, view.line.name) == (lines_of(held), "Key")
    view.show_lines([], game)
    assert view.line is None
