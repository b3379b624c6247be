import pytest
from PySide6.QtCore import Qt

from desktop_app.campaign import Campaign
from desktop_app.core.base.validation import parse
from desktop_app.core.fight.recruits import Recruit
from desktop_app.systems import load_game
from desktop_app.ui.kinds import places
from desktop_app.ui.roster.model import Filter, Group
from desktop_app.ui.roster.panel import RosterPanel


def sheet(name, system="3d10", **more):
    return parse(load_game(system).sheets.model, {"name": name, **more})


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "road.campaign") as campaign:
        ids = campaign.characters.add_all(
            [
                sheet("Zoé"),
                sheet("Élise", tags=["Forêt"]),
                sheet("<b>Brann", dead=True),
                sheet("Loup", role="foe", tags=["Forêt", "beast"]),
                sheet("Cœur", "escapades", role="foe"),
            ]
        )
        campaign.encounters.create("Le gué", "3d10", [Recruit(ids[0], "us"), Recruit(ids[3], "them")])
        yield campaign


@pytest.fixture
def roster(campaign, qtbot):
    roster = RosterPanel(campaign, places())
    campaign.listen(roster.model.follow)
    qtbot.addWidget(roster)
    roster.resize(240, 600)
    with qtbot.waitActive(roster):
        roster.show()
    return roster


def shown(roster):
    return [row.name for row in roster.model.rows]


def chosen(roster):
    return [entry.name for entry in roster.chosen]


def click(qtbot, roster, name, modifier=Qt.NoModifier):
    area = roster.view.visualRect(roster.model.index(shown(roster).index(name)))
    qtbot.mouseClick(roster.view.viewport(), Qt.LeftButton, modifier, area.center())


def test_the_model_is_sound(roster, qtmodeltester):
    qtmodeltester.check(roster.model)
    roster.model.set_filter(Filter("nobody"))
    qtmodeltester.check(roster.model)


def test_groups_are_sorted_without_regard_to_accents(roster):
    assert shown(roster) == ["Party", "Overview", "<b>Brann", "Élise", "Zoé", "Encounters", "Le gué", "Foes"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ELISE", ["Élise"]),
        ("coeur", ["Cœur"]),
        ("foret", ["Élise", "Loup"]),
        ("  beast  lou", ["Loup"]),
        ("GUÉ", ["Le gué"]),
        ("%", []),
    ],
)
def test_search(roster, typed, found):
    roster.search.setText(typed)
    assert [row.name for row in roster.model.rows if not isinstance(row, Group)] == found


def test_typing_keeps_the_choice_and_enter_takes_the_first_match(roster, qtbot):
    click(qtbot, roster, "Zoé")
    roster.start_search()
    qtbot.keyClicks(roster.search, "lou")
    assert chosen(roster) == ["Zoé"]
    qtbot.keyClick(roster.search, Qt.Key_Return)
    assert chosen(roster) == ["Loup"]
    assert roster.view.hasFocus()


def test_game_and_tag_narrow_the_list(roster, qtbot):
    qtbot.keyClicks(roster.tag, "F")
    assert shown(roster) == ["Party", "Élise", "Foes", "Loup"]
    qtbot.keyClicks(roster.game, "E")
    assert shown(roster) == ["Foes", "Cœur"]
    assert chosen(roster) == ["Cœur"]
    assert not roster.tag.isVisible()


def test_choosing_lifts_what_hides_it(roster, campaign):
    roster.show_game("escapades")
    roster.search.setText("coeur")
    roster.choose([campaign.characters.add(sheet("Geof"))])
    assert (roster.game.currentText(), roster.search.text(), chosen(roster)) == ("3d10", "", ["Geof"])


def test_arrows_and_ranges_pass_over_headings(roster, qtbot):
    click(qtbot, roster, "Zoé")
    qtbot.keyClick(roster.view, Qt.Key_Down)
    assert chosen(roster) == ["Le gué"]
    click(qtbot, roster, "Élise", Qt.ShiftModifier)
    assert chosen(roster) == ["Élise", "Zoé", "Le gué"]


def test_a_heading_opens_and_folds_by_mouse_and_keyboard(roster, qtbot):
    click(qtbot, roster, "Foes")
    assert shown(roster)[-3:] == ["Foes", "Cœur", "Loup"]
    click(qtbot, roster, "Foes")
    click(qtbot, roster, "Le gué")
    qtbot.keyClick(roster.view, Qt.Key_Down)
    assert (roster.view.currentIndex().data(), chosen(roster)) == ("Foes", ["Le gué"])
    qtbot.keyClick(roster.view, Qt.Key_Right)
    assert chosen(roster) == ["Cœur"]
    qtbot.keyClick(roster.view, Qt.Key_Left)
    assert (shown(roster)[-1], chosen(roster)) == ("Foes", ["Cœur"])


def test_the_choice_follows_a_character_that_moves(roster, campaign, qtbot):
    click(qtbot, roster, "Zoé")
    campaign.characters.edit(roster.chosen[0].id, "name", "Aude")
    campaign.characters.edit(roster.chosen[0].id, "role", "foe")
    assert shown(roster)[shown(roster).index("Foes") :][:2] == ["Foes", "Aude"]
    assert roster.view.currentIndex().data() == "Aude"


def test_an_edit_that_the_list_does_not_show_leaves_it_alone(roster, campaign, qtbot):
    with qtbot.assertNotEmitted(roster.model.modelReset):
        campaign.characters.edit(campaign.characters.listing()[0].id, "notes", "Tall")


def test_a_tool_tip_gives_the_game_and_state_and_keeps_markup_as_text(roster):
    tip = roster.model.index(shown(roster).index("<b>Brann")).data(Qt.ToolTipRole)
    assert "&lt;b&gt;Brann" in tip
    assert "3d10 · dead" in tip


def test_numbers_in_names_sort_by_their_value(roster, campaign, qtbot):
    click(qtbot, roster, "Foes")
    campaign.characters.add_all(
        sheet(name, role="foe") for name in ("Garde 10", "garde 2", "Garde", "9 lames")
    )
    assert shown(roster)[shown(roster).index("Foes") + 1 :][:6] == [
        "9 lames",
        "Cœur",
        "Garde",
        "garde 2",
        "Garde 10",
        "Loup",
    ]
