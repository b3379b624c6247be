import datetime

import pytest

from desktop_app.campaign import Report
from desktop_app.campaign.sample import create_sample
from desktop_app.core.base.errors import Refusal
from desktop_app.systems import SYSTEMS
from desktop_app.systems.three_d10.fight.state import UNARMED
from tests.campaign.playing import sheet


@pytest.fixture
def geof(campaign):
    return campaign.characters.add(sheet(skills={"blades": 6}, specials={"lightning_attack": 3}, wounds=9))


def test_undo_and_redo_survive_a_restart(campaign, geof, reopen):
    campaign.characters.edit(geof, "name", "Geoffroy", "Rename")
    assert reopen().undo(geof) == "Rename"
    later = reopen()
    assert (later.characters.get(geof).name, later.steps(geof)) == ("Geof", (None, "Rename"))
    assert later.undo(geof) is None
    assert later.redo(geof) == "Rename"
    assert reopen().characters.entry(geof).name == "Geoffroy"


def test_a_lowered_skill_and_its_specials_are_one_step(campaign, geof):
    (notice,) = campaign.characters.edit(geof, "skills.blades", 2)
    assert "Lightning attack" in str(notice)
    assert campaign.characters.get(geof).specials.lightning_attack == 1
    campaign.undo(geof)
    assert campaign.characters.get(geof).specials.lightning_attack == 3


def test_a_new_edit_ends_redo(campaign, geof):
    campaign.characters.edit(geof, "notes", "one")
    campaign.undo(geof)
    campaign.characters.edit(geof, "notes", "two")
    assert campaign.redo(geof) is None


def test_edits_with_one_merge_word_are_one_step_until_an_undo(campaign, geof):
    for notes, merge in (("a", "typing"), ("ab", "typing"), ("abc", "")):
        campaign.characters.edit(geof, "notes", notes, merge=merge)
    campaign.undo(geof)
    campaign.characters.edit(geof, "notes", "abd", merge="typing")
    seen = [campaign.undo(geof) and campaign.characters.get(geof).notes for _ in range(3)]
    assert seen == ["ab", "", None]


def test_a_refused_or_idle_edit_leaves_no_trace(campaign, geof, reports):
    with pytest.raises(Refusal, match=r"stats\.strength: must be at most 10"):
        campaign.characters.edit(geof, "stats.strength", 11)
    campaign.characters.edit(geof, "name", "Geof")
    assert (reports, campaign.steps(geof)) == ([], (None, None))


def test_an_operation_on_several_sheets_is_all_or_nothing(campaign, geof, reports):
    with pytest.raises(Refusal):
        campaign.party.award("3d10", [geof, "nobody"], 5)
    assert (campaign.characters.get(geof).awards, reports) == ((), [])
    other = campaign.characters.duplicate(geof)
    campaign.party.award("3d10", [geof, other], 5, "The ford", datetime.date(2026, 5, 1))
    changed = {"character": {geof, other}, "evening": {campaign.journal.tonight("3d10")}}
    assert reports[1:] == [Report(changed, listing=True)]
    campaign.undo(other)
    assert [len(campaign.characters.get(key).awards) for key in (geof, other)] == [0, 0]


def test_rest_heals(campaign, geof):
    campaign.party.rest("3d10", [geof], 30)
    assert campaign.characters.get(geof).wounds == 0
    assert str(campaign.steps(geof).undo) == "Rest for 30 days"


def test_duplicates_are_numbered(campaign, geof):
    campaign.characters.duplicate(campaign.characters.duplicate(geof))
    assert [entry.name for entry in campaign.characters.listing()] == ["Geof", "Geof (2)", "Geof (3)"]


def test_the_listing_folds_names_and_tags(campaign):
    key = campaign.characters.add(sheet(name="Garde du PÉAGE'; --", role="foe", tags=["Forêt"]))
    (entry,) = campaign.characters.listing()
    assert (entry.id, entry.role, entry.tags) == (key, "foe", ("Forêt",))
    assert entry.search == "garde du peage'; -- foret"


def test_the_bin_keeps_the_history_until_it_is_erased(campaign, geof):
    campaign.characters.edit(geof, "notes", "kept")
    with pytest.raises(Refusal, match="in the bin"):
        campaign.bin.erase(geof)
    campaign.bin.put(geof)
    assert (campaign.characters.listing(), campaign.bin.listing()[0].name) == ([], "Geof")
    campaign.bin.restore(geof)
    assert campaign.characters.get(geof).notes == "kept"
    assert campaign.undo(geof)
    campaign.bin.put(geof)
    campaign.bin.erase(geof)
    assert campaign.bin.listing() == []
    with pytest.raises(Refusal, match="no longer"):
        campaign.characters.get(geof)


def test_name_and_preferences_are_kept(campaign, reports, reopen):
    campaign.rename(" Friday ")
    campaign.set_preference("game", {"last": "3d10"})
    with pytest.raises(Refusal, match="Name: must not be empty"):
        campaign.rename(" ")
    later = reopen()
    assert (later.name, later.preference("game"), later.preference("other", 4)) == (
        "Friday",
        {"last": "3d10"},
        4,
    )
    assert reports == [Report(settings=True)] * 2


def test_the_sample_has_a_party_foes_and_a_fight_for_each_game(path):
    with create_sample(path) as campaign:
        roles = {(entry.system, entry.role) for entry in campaign.characters.listing()}
        fights = campaign.encounters.listing()
    assert roles == {(system, role) for system in SYSTEMS for role in ("player", "foe")}
    assert tuple(dict.fromkeys(entry.system for entry in fights)) == SYSTEMS
    assert {entry.state for entry in fights} == {"prepared"}


def test_the_sample_s_tavern_brawl_starts_with_bare_hands(path):
    with create_sample(path) as campaign:
        key = next(one.id for one in campaign.encounters.listing("3d10") if one.name.startswith("Brawl"))
        fight = campaign.encounters.get(key).play.fight
    assert (fight.scene.brawl, fight.scene.darkness) == (True, 2)
    assert {fighter.status.weapon for fighter in fight.fighters.values()} == {UNARMED}
