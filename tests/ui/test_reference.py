import pytest
from PySide6.QtCore import Qt

from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.reference import ReferenceWindow
from tests.ui.editing import campaign, notice, press, show

__all__ = ["campaign", "show"]


@pytest.fixture
def window(campaign, show):
    window = ReferenceWindow(campaign)
    window.show_game("3d10")
    return show(window)


def test_the_search_reads_the_text_and_puts_titles_first(window, qtbot):
    window.search.setText("SPÉAR")
    assert window.current == "spears"
    assert any("spear" not in str(topic.title).lower() for topic in window.found)
    press(qtbot, Qt.Key.Key_Down)
    assert [card.topic for card in window.cards] == [window.found[1]]
    press(qtbot, " zzz")
    assert window.found == window.cards == []


def test_a_topic_is_scrolled_into_view_whatever_was_searched(window, qtbot):
    window.search.setText("armour")
    window.show_topic("shots")
    card = next(card for card in window.cards if card.topic.id == "shots")
    qtbot.waitUntil(lambda: card.y() > 500 and not card.visibleRegion().isEmpty())
    window.show_topic("nowhere")
    assert (window.current, notice(window)) == ("shots", "The reference has no entry for this.")


def test_the_text_follows_the_house_rules(campaign, window):
    window.search.setText("29")
    before = {topic.id for topic in window.found}
    campaign.rules.edit("3d10", "resist_difficulty", 29)
    assert "mutilated" in {topic.id for topic in window.found} - before


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_chapter_shows(campaign, qtbot, qtmodeltester, system):
    window = ReferenceWindow(campaign)
    qtbot.addWidget(window)
    window.show_game(system)
    for topic in {str(topic.chapter): topic for topic in window.found}.values():
        window.show_topic(topic.id)
        assert topic in [card.topic for card in window.cards]
    qtmodeltester.check(window.contents.model())


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_condition_opens_on_its_own_rule(campaign, show, qtbot, system):
    window = ReferenceWindow(campaign)
    window.show_game(system)
    show(window)
    for key in load_game(system).combat.all_conditions():
        window.show_topic(key)
        (card,) = (card for card in window.cards if card.property("pane") == "notice")
        assert card.topic.id == key
        qtbot.waitUntil(lambda card=card: card.visibleRegion().boundingRect().height() > 40)
