import pytest

from desktop_app.campaign import Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.sheets.inventory import packed
from desktop_app.systems import load_game
from tests.campaign.playing import sheet

WEAPON, SHIELD, *_ = (kind.model for kind in load_game("3d10").items)


def test_homebrew_is_kept_and_undone(campaign, reports, reopen):
    whip = campaign.library.add(WEAPON(name="Fouet", init=4))
    assert whip.id.startswith("custom-")
    assert reports == [Report({"library": {"3d10"}})]
    assert reports[0].rules == {"3d10"}
    assert reopen().library.items(WEAPON)[whip.id] == whip
    assert str(campaign.undo(campaign.library.id("3d10"))) == "Add Fouet"
    assert campaign.library.items(WEAPON) == WEAPON.builtins()


def test_built_in_items_can_be_edited_deleted_and_reset(campaign):
    library = campaign.library
    library.edit(WEAPON, "dagger", "damage", 3)
    library.delete(WEAPON, "club")
    assert (library.items(WEAPON)["dagger"].damage, list(library.deleted(WEAPON))) == (3, ["club"])
    with pytest.raises(Refusal, match="no longer in the library"):
        library.edit(WEAPON, "club", "damage", 1)
    library.reset(WEAPON, "dagger")
    library.reset(WEAPON, "club")
    assert library.items(WEAPON) == WEAPON.builtins()


def test_sheets_keep_their_copies_until_they_are_updated(campaign, reports):
    armed = sheet(weapons=["dagger", "sword", "dagger"], shield="targe")
    geof, _ = campaign.characters.add_all([armed, sheet(name="Unarmed")])
    library = campaign.library
    assert (library.holders(WEAPON, "dagger"), library.holders(WEAPON, "dagger", outdated=True)) == (
        [geof],
        [],
    )
    library.edit(WEAPON, "dagger", "damage", 3)
    library.delete(SHIELD, "targe")
    assert campaign.characters.get(geof) == armed
    library.update_sheets(WEAPON, "dagger", library.holders(WEAPON, "dagger", outdated=True))
    assert [weapon.damage for weapon in campaign.characters.get(geof).weapons] == [3, 5, 3]
    assert library.holders(SHIELD, "targe") == [geof]
    campaign.undo(geof)
    assert campaign.characters.get(geof) == armed


def test_the_stash_follows_an_update_as_a_hero_does(campaign):
    library, stash = campaign.library, campaign.party.stash_id("3d10")
    geof = campaign.characters.add(sheet(weapons=["dagger"]))
    campaign.party.find("3d10", Goods.of([packed(WEAPON.builtins()["dagger"]).times(2)]))
    assert library.holders(WEAPON, "dagger", outdated=True) == []
    dagger = library.edit(WEAPON, "dagger", "damage", 3)
    assert library.holders(WEAPON, "dagger", outdated=True) == [geof, stash]
    library.update_sheets(WEAPON, "dagger", [geof, stash])
    assert campaign.party.stash("3d10").inventory == (packed(dagger).times(2),)
    campaign.undo(geof)
    assert library.holders(WEAPON, "dagger", outdated=True) == [geof, stash]


def test_house_rules_belong_to_the_campaign(campaign, reopen):
    assert campaign.steps(campaign.rules.id("3d10")) == (None, None)
    campaign.rules.edit("3d10", "budget", 40)
    assert reopen().rules.get("3d10").budget == 40
    campaign.rules.reset("3d10")
    assert campaign.rules.get("3d10") == load_game("3d10").rules()
    campaign.undo(campaign.rules.id("3d10"))
    assert campaign.rules.get("3d10").budget == 40
