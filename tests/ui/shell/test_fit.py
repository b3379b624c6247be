"""Nothing is cut and nothing scrolls sideways, in any game, language or text size."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import language
from desktop_app.systems import SYSTEMS
from desktop_app.ui import settings
from desktop_app.ui.creation.cards import FROM_NOTHING, NewHeroDialog
from desktop_app.ui.shell.dialogs.new_campaign import NewCampaignDialog
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, holding, scrolling
from tests.campaign.preparing import START, THIRD, Prepared
from tests.ui.editing import add_samples
from tests.ui.fitting import misfits

LAPTOP = (1366, 730)  # what a title bar leaves
SCALED = (1093, 584)  # the same, with the system's scale at 1.25
NARROW = (800, 730)


# French is the longer language, and the sizes between these fold in the same ways.
@pytest.fixture(params=[("en", 125), ("fr", 100), ("fr", 150)], ids=str)
def window(request, start, tmp_path):
    language, text_size = request.param
    Campaign.create(tmp_path / "all.campaign").close()
    settings.write("text_size", text_size)
    return start(tmp_path / "all.campaign", language).window


def test_the_sheet_fits(window):
    for system in SYSTEMS:
        window.roster.view.choose(add_samples(window.campaign, system)[:1])
        for size in (LAPTOP, SCALED, NARROW):
            assert misfits(window, *size, inside=window.pages.parent().parent()) == [], (system, size)


def test_the_table_and_the_face_fit(window):
    window.campaign.add_game("3d10")
    add_samples(window.campaign, "3d10")
    window.menus.creation_mode.trigger()
    cards = NewHeroDialog(window, window.campaign, "3d10")
    cards.show()
    assert misfits(cards, *NARROW) == []
    cards.cards.chosen.emit(FROM_NOTHING)
    for chosen in ([], [cards.hero_id]):
        window.roster.view.choose(chosen)
        if chosen:
            window.pages.currentWidget().show_step("face")
        for size in (LAPTOP, SCALED):
            assert misfits(window, *size, inside=window.pages.parent().parent()) == [], (chosen, size)


def test_the_steps_of_a_hero_fit(window):
    for system in SYSTEMS:
        window.roster.view.choose(add_samples(window.campaign, system)[:1])
        window.menus.in_steps.trigger()
        page = window.pages.currentWidget()
        for step in ("concept", "fighting", "gear", "talents"):
            page.show_step(step)
            found = set(misfits(window, *LAPTOP, inside=window.pages.parent().parent()))
            # The words beside a step's title are whole in its tip.
            assert found - {f"elided: {line.summary}" for line in page.list.lines} == set(), (system, step)


def test_the_encounter_page_fits(window):
    for system in SYSTEMS:
        ambush = Prepared(window.campaign, system)
        ambush.add(START, THIRD)
        window.roster.view.choose([ambush.id])
        for size in (LAPTOP, SCALED):
            is_roomy = size == LAPTOP and px(100) == 100  # Elsewhere, long lines leave words to their tip.
            window.pages.of("encounter").bestiary.search.setText("" if is_roomy else "Wolf")
            assert misfits(window, *size, inside=window.pages.parent().parent()) == [], (system, size)


def test_the_windows_of_a_game_fit(window):
    # Every page is turned only where it is hardest to fit.
    is_hardest = (px(100), language()) == (150, "fr")
    for kind in ("library", "house_rules", "tools", "reference"):
        for system in SYSTEMS:
            window.other_windows.show(kind, system)
            shown = window.other_windows.windows[kind, ""]
            for page in pages(shown, kind) if is_hardest else [0]:
                assert misfits(shown, *SCALED) == [], (kind, system, page)
        shown.close()


def pages(window, kind):
    if kind == "library":
        turn_to, choices = window.kinds.setCurrentIndex, range(window.kinds.count())
    elif kind == "tools":
        turn_to, choices = window.tools.setCurrentRow, range(window.tools.count())
    elif kind == "reference":
        turn_to, choices = window.show_topic, {str(each.chapter): each.id for each in window.found}.values()
    else:
        turn_to, choices = window.show_game, [window.system]
    for choice in choices:
        turn_to(choice)
        yield choice


def test_the_search_for_misfits_finds_them(qtbot):
    window = holding(column(TextLabel("A long heading " * 9), scrolling(QLabel("A long line " * 20))))
    qtbot.addWidget(window)
    window.show()
    assert [fault.partition(":")[0] for fault in misfits(window, 300, 200)] == [
        "QScrollArea scrolls sideways",
        "elided",
    ]


def test_a_new_campaigns_questions_and_the_rosters_game_are_whole(window):
    dialog = NewCampaignDialog(window)
    dialog.show()
    QApplication.processEvents()
    for label in dialog.findChildren(RichLabel):
        assert not label.isVisible() or label.height() >= label.heightForWidth(label.width()), label.text()
    dialog.close()
    for system in ("3d10", "indecises"):
        add_samples(window.campaign, system)
    window.roster.show_game("indecises")
    QApplication.processEvents()
    box = window.roster.game
    assert box.width() > box.fontMetrics().horizontalAdvance(box.currentText()) + px(30)
