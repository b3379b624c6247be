import shutil

import pytest

from desktop_app.campaign import Campaign, list_backups
from desktop_app.campaign.characters.foes import foes_on_offer
from desktop_app.campaign.notebook.page_sheets import give_figures, new_fight, sheet_of_page
from desktop_app.campaign.search import Search
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.store import pictures
from desktop_app.systems import SYSTEMS, load_game


def named_in(campaign, key):
    return [one.name for one in campaign.links.named_in(key)]


def test_a_page_has_undo_the_bin_and_a_secret_search(campaign, reopen):
    pages, text = campaign.pages, "\ufeff  The abbot\u00a0lies \r\n\n"
    key = pages.create("Abbey", folder=" Places / ../Town/")
    pages.write(key, "The")
    pages.write(key, text)
    assert reopen().pages.get(key)[:3] == ("Abbey", text, "Places/Town")
    search = Search(campaign)
    search.compare()
    search.update()
    assert [search.having("abbot", secrets=secrets) for secrets in (True, False)] == [{key}, set()]
    search.close()
    campaign.bin.put(key)
    assert not pages.listing()
    assert campaign.links.names.find("Abbey") is None
    campaign.undo(key)
    campaign.undo(key)
    assert pages.get(key).text == ""
    with pytest.raises(Refusal, match="1 MB"):
        pages.write(key, "é" * (limits.PAGE_BYTES // 2 + 1))


def test_a_listing_tells_which_pages_have_something_for_the_players(campaign):
    for text in ("> [!Lire]\n> Pluie.", "> [!reader]"):
        campaign.pages.create("Page", text)
    assert [one.may_have_handout for one in campaign.pages.listing()] == [True, False]


def test_links_follow_a_rename_and_a_move_in_one_step(campaign):
    pages = campaign.pages
    inn, other = (pages.create("Inn", folder=folder) for folder in ("North", "South"))
    road = pages.create("Road", text := "[[inn]], [[North/Inn|there]], [[South/Inn]]", "North")
    pages.rename(inn, "Tavern")
    assert pages.get(road).text == "[[Tavern]], [[Tavern|there]], [[South/Inn]]"
    campaign.undo(inn)
    assert (pages.get(inn).name, pages.get(road).text) == ("Inn", text)
    pages.move(other, "West")
    assert pages.get(road).text == "[[inn]], [[North/Inn|there]], [[West/Inn]]"
    assert named_in(campaign, other) == ["Road"]


def test_other_notes_stay_as_typed_and_still_lead_there(campaign, reopen):
    game = load_game("3d10")
    corbin = campaign.characters.add(game.sheets.blank("Corbin", game.rules()))
    fight = campaign.preparing.new("Lane", "3d10")
    campaign.encounters.write_notes(fight, "[[corbin]] runs.")
    page = campaign.pages.create("Roofs", "[[Corbin]] makes for [[Lane]].")
    for name in ("Le", "Le Corbeau"):  # as it is typed
        campaign.characters.edit(corbin, "name", name)
    campaign.encounters.rename(fight, "Alley")
    assert campaign.pages.get(page).text == "[[Le Corbeau]] makes for [[Alley]]."
    assert campaign.encounters.get(fight).notes == "[[corbin]] runs."
    later = reopen()
    assert named_in(later, corbin) == ["Alley", "Roofs"]
    assert [one.words for one in later.links.names.bare("Le soir, Corbin fuit.")] == ["Corbin"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_someone_who_must_fight_gets_figures_in_one_step(campaign, system):
    page = campaign.pages.create("The mayor")
    model = foes_on_offer(campaign.characters, load_game(system))[0].read()
    foe = give_figures(campaign, page, model)
    assert (
        campaign.characters.get(foe).model_copy(update={"name": model.name, "gm_notes": model.gm_notes})
        == model
    )
    assert sheet_of_page(campaign, page) == foe
    campaign.undo(page, roster=True)
    assert sheet_of_page(campaign, page) == ""
    campaign.redo(page, roster=True)
    assert [one.name for one in campaign.encounters.get(new_fight(campaign, foe)).play.fight.everyone()] == [
        "The mayor"
    ]


def test_a_picture_is_stored_once_shared_by_the_backups_and_restored(path):
    with Campaign.create(path) as campaign:
        added = [("map.png", b"one"), ("copy.png", b"one"), ("map.png", b"two")]
        assert [campaign.pictures.add(*one) for one in added] == ["map.png", "map.png", "map 2.png"]
        campaign.backups.make("manual")
        campaign.backups.make("manual")
        backup, folder = list_backups(path)[0], pictures.beside(path)
        assert len(list(backup.path.parent.rglob("*.png"))) == 2
        shutil.rmtree(folder)
        campaign.restore(backup)
        assert sorted(file.read_bytes() for file in folder.iterdir()) == [b"one", b"two"]
        key = campaign.pictures.find("MAP.png")
        (folder / key).write_bytes(b"damaged")
        assert campaign.pictures.read(key) == b"one"


def test_undo_takes_back_a_paragraph_at_a_time_and_brings_back_an_erased_passage(campaign):
    pages, first = campaign.pages, "The abbot has sold the bell to a fence."
    key = pages.create("Abbey")
    for text in ("The abot", "The abbot", first, f"{first}\nHe", f"{first}\nHe lies.", "x", "xy"):
        pages.write(key, text)
    seen = []
    for _ in range(4):
        campaign.undo(key)
        seen.append(pages.get(key).text)
    assert seen == ["x", f"{first}\nHe lies.", first, ""]
