"""What a player may do in creation mode, and what the GM is told of it."""

from random import Random

import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.campaign.sample import create_sample
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.builds import dials, fitted
from desktop_app.core.creation.handing_in import is_being_made
from desktop_app.core.creation.limits import is_legal
from desktop_app.core.creation.newcomers import drawn_names
from desktop_app.core.creation.review import remarks
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.inventory import packed
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.exchange.character_files import character_bytes
from desktop_app.systems import SYSTEMS, load_game
from tests.samples import add_samples

GAME = load_game("3d10")


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.campaign", "", lambda new: new.add_game("3d10")) as campaign:
        campaign.set_preference(CREATION_MODE, True)
        yield campaign


@pytest.fixture
def hero(campaign):
    return campaign.characters.add(replaced(archetypes(GAME)["knife"].sheet, player="Léa"))


def told(campaign, key):
    sheet = campaign.characters.get(key)
    found = remarks(load_game(sheet.system), sheet, campaign.rules.get(sheet.system), campaign.library.items)
    return [[str(line) for line in lines] for lines in found]


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_is_held_against_an_archetype_and_a_changed_figure_is_told(campaign, system):
    game = load_game(system)
    campaign.set_preference(CREATION_MODE, False)
    campaign.add_game(system)
    campaign.set_preference(CREATION_MODE, True)
    assert len(set(drawn_names(game, (), Random(0)))) >= 30
    for one in archetypes(game).values():
        sheet = replaced(fitted(game, one.sheet, campaign.rules.get(system)), emblem=one.emblem)
        campaign.characters.hand_in(key := campaign.characters.add(sheet))
        assert told(campaign, key) == [[], [], []]
    campaign.characters.edit(key, "weapons.0.price", 13)
    _, invented, changed = told(campaign, key)
    assert "Price" in invented[0]
    assert [line.partition(":")[0] for line in changed] == ["Changed"]
    for dial in dials(game, sheet, campaign.rules.get(system)):
        if (value := held_at(sheet, dial.path)) > dial.low:
            before = len(told(campaign, key)[2])
            campaign.characters.edit(key, dial.path, value - 1)
            lines = told(campaign, key)[2]
            assert len(lines) > before
            assert not any("Something else" in line for line in lines)
            campaign.undo(key)


def test_what_a_player_invents_edits_or_pockets_is_listed(campaign, hero):
    edit, dagger = campaign.characters.edit, campaign.characters.get(hero).weapons[0]
    edit(hero, "weapons.0.damage", 20)
    edit(hero, "purse", {"silver": 900})
    spare = packed(replaced(dagger, id="", name="Doom")).model_dump(mode="json")
    edit(hero, "inventory", [spare, {"name": "Elixir", "use": {"heals": 30}}])
    edit(hero, "abilities", [{"name": "Blessed", "adds": {"att": 5}}])
    lines = "\n".join(told(campaign, hero)[1])
    assert "“Dagger” was edited: Damage 0 → +20" in lines
    for words in ("900 silver", "“Doom” is not in the library", "Heals 30", "“Blessed” is not"):
        assert words in lines


def test_a_change_to_a_finished_hero_is_told_through_undo_and_redo(campaign, hero):
    characters = campaign.characters
    characters.edit(hero, "skills.dodge", 5)
    characters.edit(hero, "skills.dodge", 4)
    campaign.undo(hero)
    characters.hand_in(hero)
    assert campaign.undo(hero) is None
    assert campaign.redo(hero) is None
    characters.edit(hero, "skills.dodge", 6)
    assert told(campaign, hero)[2] == ["Dodge 5 → 6"]
    campaign.undo(hero)
    assert told(campaign, hero)[2] == []
    campaign.redo(hero)
    characters.hand_in(hero)
    assert told(campaign, hero)[2] == ["Dodge 5 → 6"]
    characters.edit(hero, "portrait", "AAAA")
    assert "Changed: Portrait" in told(campaign, hero)[2]
    assert characters.entry(hero).to_review
    assert b"review" not in character_bytes(characters.get(hero))


def test_an_approved_hero_that_a_player_changes_waits_again(campaign, hero):
    seats = Seats(campaign)
    campaign.set_preference(CREATION_MODE, False)
    campaign.characters.edit(hero, "weapons.0.damage", 9)  # the GM's gift
    campaign.characters.approve(hero)
    assert seats.to_review("3d10") == []
    campaign.set_preference(CREATION_MODE, True)
    campaign.characters.edit(hero, "purse", {"silver": 999})
    assert seats.to_review("3d10") == [hero]
    assert told(campaign, hero) == [[], [], ["Purse 70 silver → 999 silver"]]
    campaign.set_preference(CREATION_MODE, False)
    campaign.characters.approve(hero)
    assert (seats.to_review("3d10"), campaign.characters.get(hero).purse) == ([], {"silver": 999})
    campaign.undo(hero)
    assert told(campaign, hero)[2]


def test_a_player_cannot_write_to_the_library_the_rules_or_the_stash(campaign, hero):
    dagger = campaign.characters.get(hero).weapons[0]
    before = campaign.library.items(type(dagger))
    with pytest.raises(Refusal, match="Only the GM"):
        campaign.library.save(replaced(dagger, damage=20))
    assert campaign.library.items(type(dagger)) == before
    with pytest.raises(Refusal, match="Only the GM"):
        campaign.rules.edit("3d10", "budget", 500)
    with pytest.raises(Refusal, match="Only the GM"):
        campaign.party.save_all("", {}, {campaign.party.stash_id("3d10"): Goods.of((), {"silver": 9})})


def test_players_wait_in_turn_until_they_have_made_a_hero(campaign, hero):
    seats = Seats(campaign)
    seats.add_players("lea, Hugo,, Inès, hugo")
    assert seats.waiting() == ["lea", "Hugo", "Inès"]
    second = campaign.characters.duplicate(hero)
    seats.remove_player("Hugo")
    assert seats.waiting() == ["Inès"]
    campaign.bin.put(second)
    assert seats.waiting() == ["lea", "Inès"]


def test_an_older_campaign_is_held_to_the_games_limits_and_may_adopt_them(tmp_path):
    with Campaign.create(tmp_path / "old.campaign", "", lambda new: add_samples(new, "3d10")) as campaign:
        seats = Seats(campaign)
        campaign.set_preference(CREATION_MODE, True)
        old = list(seats.heroes("3d10"))
        new = campaign.characters.add(archetypes(GAME)["knife"].sheet)
        campaign.characters.edit(new, "skills.blades", 9)
        assert "Blades is 9: a new hero has at most 7." in told(campaign, new)[0]
        seats.adopt_limits()
        assert campaign.creation_mode
        assert campaign.undo(*old, campaign.rules.id("3d10")) is None
        assert seats.to_review("3d10") == [new]
        assert is_being_made(campaign.characters.get(new))
        assert all(is_legal(GAME, campaign.characters.get(key), campaign.rules.get("3d10")) for key in old)


def test_the_sample_has_limits_and_approved_heroes(tmp_path):
    with create_sample(tmp_path / "sample.campaign") as campaign:
        for system in SYSTEMS:
            rules, heroes = campaign.rules.get(system), Seats(campaign).heroes(system).values()
            assert rules.limits
            assert all(one.approved and is_legal(load_game(system), one, rules) for one in heroes)
            assert {points_left(load_game(system), one, rules).score.value for one in heroes} == {0}


def test_an_unknown_emblem_is_refused_by_name(campaign, hero):
    campaign.characters.edit(hero, "emblem", "Cat")
    assert campaign.characters.get(hero).face == "cat:blue"
    with pytest.raises(Refusal, match="plaid"):
        campaign.characters.edit(hero, "emblem", "cat:plaid")


def test_the_gms_own_changes_are_not_held_against_the_player(campaign, hero):
    edit = campaign.characters.edit
    campaign.characters.hand_in(hero)
    edit(hero, "stats.wisdom", 6)
    edit(hero, "other_skills.2", {"name": "Cooking", "rank": 1})
    edit(hero, "weapons.1", "club")
    by_the_player = told(campaign, hero)[2]
    campaign.set_preference(CREATION_MODE, False)
    edit(hero, "stats.health", 25)
    edit(hero, "name", "Maëlle")
    edit(hero, "weapons.2", "whip")
    edit(hero, "other_skills.0.rank", 5)
    assert told(campaign, hero)[2] == by_the_player and len(by_the_player) >= 3
    edit(hero, "stats.wisdom", 4)
    assert told(campaign, hero)[2] == [line for line in by_the_player if "Wisdom" not in line]


def test_what_a_file_changes_on_a_finished_hero_is_told(campaign, hero):
    campaign.characters.hand_in(hero)
    campaign.set_preference(CREATION_MODE, False)
    campaign.characters.replace(hero, replaced(campaign.characters.get(hero), name="Maëlle"), imported=True)
    assert told(campaign, hero)[2] == ["Name Knife fighter → Maëlle"]
