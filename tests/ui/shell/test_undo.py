"""Undo in the main window: what it asks first, and what belongs to the roster."""

import pytest

from desktop_app.campaign.documents.storage import CREATION_MODE
from tests.campaign.playing import sheet


@pytest.fixture
def heroes(window):
    ids = window.campaign.characters.add_all(sheet(name=name) for name in ("Ann", "<b>Bob"))
    window.roster.choose(ids[:1])
    return ids


def test_it_names_the_later_changes_that_must_go_and_asks(window, heroes, answer):
    campaign, asked = window.campaign, []
    campaign.party.award("3d10", heroes, 3)
    campaign.characters.edit(heroes[1], "notes", "Owes Ann", "His notes")
    answer(lambda box: asked.append(box.text()))
    window.menus.undo.trigger()
    assert "Award points" in asked[0] and "• His notes (<b>Bob)" in asked[0]
    assert campaign.characters.get(heroes[0]).awards
    answer("Undo it")
    window.menus.undo.trigger()
    assert [campaign.characters.get(key) for key in heroes] == [sheet(name="Ann"), sheet(name="<b>Bob")]
    window.menus.redo.trigger()
    assert campaign.characters.get(heroes[1]).notes == "Owes Ann"


def test_an_older_deletion_can_be_undone_redone_or_passed_over(window, heroes, answer):
    campaign, (ann, bob) = window.campaign, heroes
    campaign.characters.edit(ann, "notes", "Mine", "Her notes")
    campaign.bin.put(bob)
    campaign.rules.edit("3d10", "budget", 120)
    answer("Undo “Her notes” instead")
    window.menus.undo.trigger()
    assert (campaign.characters.get(ann).notes, campaign.characters.entry(bob)) == ("", None)
    answer("Undo it")
    window.menus.undo.trigger()
    assert [entry.id for entry in window.roster.chosen] == [bob]
    window.menus.redo.trigger()
    assert [entry.id for entry in campaign.bin.listing()] == [bob]
    assert len(window.roster.chosen) == 1


def test_creation_mode_offers_none_of_the_gm_s_changes(window, heroes):
    window.campaign.characters.edit(heroes[0], "notes", "Secret")
    window.campaign.set_preference(CREATION_MODE, True)
    assert (window.menus.undo.isEnabled(), window.menus.undo.text()) == (False, "Undo")
