import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QTextDocumentFragment
from PySide6.QtWidgets import QLineEdit, QMessageBox, QPushButton

from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.scores import Figure, Origin, Term, Tone, total
from desktop_app.core.base.text import Name, phrase
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.fight.combat import Vitality
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.odds import OddsView
from desktop_app.ui.widgets.breakdown import FigureTile, shown_breakdown
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.focus import digit_of
from desktop_app.ui.widgets.labels import Badge, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown, shown_toast
from desktop_app.ui.widgets.panes import Pane
from desktop_app.ui.widgets.rich import Markup, rich, tooltip
from desktop_app.ui.widgets.topics import set_game, topic_requests
from tests.ui.editing import LEFT, notice, press

ATT = Figure("ATT", total(Term("Die", 9), Term("Blades", 6, Origin.HOUSE, "blades")), Tone.ATT)
AWKWARD = "<b>R&D</b> <img src=x>"


def plain(html):
    return QTextDocumentFragment.fromHtml(html).toPlainText()


@pytest.mark.parametrize("write", [rich, tooltip])
def test_a_name_stays_text(qapp, write):
    assert plain(write(phrase("{name} falls.", name=Name(AWKWARD)))) == f"{AWKWARD} falls."


def test_names_are_bold_and_figures_can_be_found_again(qapp):
    markup = Markup()
    html = markup.html(phrase("{name} hits with {att}", name=Name("Geof"), att=ATT))
    assert "<b>Geof</b>" in html
    assert markup.figure_at(html.split('href="')[1].split('"')[0]) is ATT


def test_a_label_without_room_is_whole_in_its_tip(show):
    label = show(TextLabel(AWKWARD), 40, 20)
    assert label.is_elided()
    assert plain(label.toolTip()) == AWKWARD


def test_a_term_of_a_breakdown_opens_its_rule(show, qtbot):
    tile = show(FigureTile(ATT))
    set_game(tile, "3d10")
    qtbot.mouseClick(tile, LEFT)
    breakdown = shown_breakdown()
    with qtbot.waitSignal(topic_requests().asked) as asked:
        qtbot.mouseClick(breakdown, LEFT, pos=breakdown.term_area(1).center())
    assert asked.args == ["3d10", "blades"]
    assert shown_breakdown() is None


def test_a_breakdown_opens_and_closes_from_the_keyboard(show, qtbot):
    tile = show(FigureTile(ATT))
    qtbot.keyClick(tile, Qt.Key.Key_Space)
    assert shown_breakdown().figure is ATT
    qtbot.keyClick(tile, Qt.Key.Key_Escape)
    assert shown_breakdown() is None


def test_a_breakdown_does_not_stay_over_another_window(show, qtbot):
    tile = show(FigureTile(ATT))
    tile.activateWindow()
    qtbot.waitUntil(tile.isActiveWindow)
    qtbot.mouseClick(tile, LEFT)
    assert shown_breakdown()
    other = show(Pane())
    other.activateWindow()
    qtbot.waitUntil(other.isActiveWindow)
    assert shown_breakdown() is None


def test_a_badge_finds_its_game_through_its_parents(show, qtbot):
    pane, badge = Pane(), Badge("prone", topic="prone")
    pane.body.addWidget(badge)
    set_game(show(pane), "escapades")
    with qtbot.waitSignal(topic_requests().asked) as asked:
        qtbot.mouseClick(badge, LEFT)
    assert asked.args == ["escapades", "prone"]


def test_a_notice_replaces_the_last_and_runs_its_offer(show):
    window, done = show(Pane(), 600, 400), []
    notify(window, "First")
    notify(window, "Second", ("Undo", lambda: done.append(True)))
    assert notice(window) == "Second"
    assert window.rect().contains(shown_toast(window).geometry())
    shown_toast(window).accept()
    assert (done, notice(window)) == ([True], "")


def test_a_click_on_a_notice_leaves_the_keyboard_where_it_was(show, qtbot):
    window, done = Pane(), []
    boxes = [QLineEdit(), QLineEdit()]
    for box in boxes:
        window.body.addWidget(box)
    show(window, 600, 400)
    boxes[1].setFocus()
    notify(window, "Deleted", ("Undo", lambda: done.append(True)))
    qtbot.mouseClick(shown_toast(window).findChild(QPushButton), LEFT)
    assert (done, window.focusWidget()) == ([True], boxes[1])


def test_few_faults_pass_and_many_wait(show):
    window = show(Pane(), 600, 400)
    with refusals_shown(window):
        raise Refusal("is missing", "name")
    assert notice(window) == "name: is missing"
    with refusals_shown(window):
        raise Refusal.of(Fault(f"fault {number}") for number in range(30))
    box = window.findChild(QMessageBox)
    assert "fault 29" in box.detailedText()
    box.close()


@pytest.mark.parametrize(
    ("wounds", "vitality", "text"),
    [(4, Vitality(20), "16/20"), (25, Vitality(20), "0/20"), (2, Vitality(6, 6, True), "4/6")],
)
def test_the_gauge_counts_what_is_left_in_every_game(show, wounds, vitality, text):
    gauge = show(WoundGauge())
    gauge.show_wounds(wounds, vitality)
    assert gauge.text() == text
    wounded = gauge.grab().toImage()
    gauge.show_wounds(0, vitality)
    assert gauge.grab().toImage() != wounded


def test_a_line_of_odds_is_adopted_by_mouse_or_keyboard(show, qtbot, qtmodeltester):
    lines = (
        OddsLine("a", (0.93, 12.14), ("att", "def"), current=True),
        OddsLine("b", (0.001, 2), ("def", "att")),
    )
    view, adopted = OddsView(), []
    view.show_odds(Odds("Duel", (OddsColumn("Hits"), OddsColumn("Damage", False)), lines))
    view.adopted.connect(adopted.append)
    show(view, 330, 200)
    qtmodeltester.check(model := view.table.model())
    assert [model.index(row, at).data() for row in (0, 1) for at in (1, 2)] == ["93%", "12.1", "<1%", "2.0"]
    view.table.setFocus()
    press(qtbot, Qt.Key.Key_Down, Qt.Key.Key_Space)
    qtbot.mouseClick(view.table.viewport(), LEFT, pos=view.table.visualRect(model.index(0, 1)).center())
    assert adopted == [("def", "att"), ("att", "def")]


def test_the_azerty_row_gives_digits():
    assert [
        digit_of(QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter))
        for letter in "&é\"'(-è_çà7x"
    ] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 7, None]


def test_five_columns_of_odds_leave_room_for_whole_labels(show):
    columns = tuple(map(OddsColumn, ("Touche", "Coup", "Dég.", "Est touché", "Tombe")))
    view = OddsView()
    view.show_odds(Odds("Duel", columns, (OddsLine("ATT›INIT›DEF", (1, 1, 1, 1, 1), advised=True),)))
    show(view, 296, 200)
    assert 0.75 < view.table.label_scale <= 1  # at 0.75 they are elided


def test_a_name_is_not_parted_from_its_number():
    assert rich(Name("Old bandit 2")) == "<b>Old bandit&nbsp;2</b>"


def test_a_narrow_drop_down_lists_its_choices_whole(qtbot):
    box = DropDown("Game", {"3d10": "3d10", "indecises": "Les Terres Indécises"})
    qtbot.addWidget(box)
    box.setFixedWidth(70)
    box.show()
    box.showPopup()
    assert box.view().viewport().width() >= box.view().sizeHintForColumn(0) > 70
    box.hidePopup()
