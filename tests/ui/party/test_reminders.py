from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from desktop_app.campaign import Campaign
from desktop_app.core.fight import rulings
from desktop_app.core.fight.recruits import Recruit
from desktop_app.ui.party.reminders import EarlierFights
from desktop_app.ui.widgets.notices import shown_toast
from tests.campaign.encounters.test_endings import BRANN, GEOF, begun, pair, won_fight
from tests.campaign.party.test_heroes import held
from tests.campaign.playing import Seat


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.campaign") as campaign:
        yield campaign


@pytest.fixture
def banner(qtbot, campaign):
    def banner(encounter_id):
        qtbot.addWidget(widget := EarlierFights(campaign, encounter_id))
        return widget

    return banner


def test_a_first_die_offers_to_carry_back_a_paused_fight_and_then_starts_from_the_sheets(campaign, banner):
    ann, bob = pair(campaign, "3d10")
    begun(campaign, "3d10", ann).rule(rulings.SetWounds(fighter="f1", wounds=9))
    second = campaign.encounters.create("Next", "3d10", [Recruit(ann, "Us"), Recruit(bob, "Them")])
    seat, shown = Seat(campaign, second, Random(0)), banner(second)
    assert "is paused" in shown.texts[0].text()
    seat.step()
    shown_toast(shown).accept()
    QApplication.activeModalWidget().accept()
    assert (seat.encounter.state, seat.play.fight.fighters["f1"].wounds, shown.texts) == ("prepared", 9, [])


def test_a_correction_after_confirming_gives_only_the_difference(campaign, banner):
    seat, geof, brann, *_ = won_fight(campaign)
    campaign.preparing.set_reward(seat.id, "points", 3)
    shown, get = banner(seat.id), campaign.characters.get
    shown.carry_back(seat.id)
    QApplication.activeModalWidget().accept()
    assert shown.texts == []
    for ruling in (rulings.Revive(fighter=BRANN), rulings.SetWounds(fighter=GEOF, wounds=4)):
        seat.rule(ruling)
    assert "more to confirm" in shown.texts[0].text()
    shown.buttons[0].click()
    QApplication.activeModalWidget().accept()
    assert [[award.points for award in get(key).awards] for key in (geof, brann)] == [[3], [3]]
    assert (get(geof).wounds, get(brann).dead, held(campaign, geof, brann)) == (4, False, {"silver": 8})
    assert shown.texts == []
