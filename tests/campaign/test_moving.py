"""A campaign's backups and pictures follow it when its file alone is moved."""

import shutil

import pytest

from desktop_app import home
from desktop_app.campaign import Campaign, list_backups
from desktop_app.core.base.errors import Refusal
from desktop_app.store import pictures


@pytest.fixture
def road(tmp_path):
    (tmp_path / "old").mkdir()
    with Campaign.create(tmp_path / "old" / "road.campaign") as campaign:
        campaign.pictures.add("map.png", b"a map")
    return campaign.path


def the_map(path):
    with Campaign.open(path) as campaign:
        return pictures.read(campaign.pictures.find("map.png"), pictures.beside(path))


def dates(path):
    return {backup.made for backup in list_backups(path)}


def test_a_moved_campaign_finds_its_backups_and_its_pictures(road, tmp_path):
    before, moved = dates(road), road.rename(tmp_path / "salt.campaign")
    shutil.rmtree(road.parent)
    assert the_map(moved) == b"a map"
    assert len(before) == 2
    assert dates(moved) >= before


def test_a_campaign_moved_back_has_the_backups_made_meanwhile(road, tmp_path):
    with Campaign.open(moved := road.rename(tmp_path / "salt.campaign")) as campaign:
        campaign.rename("Salt")
    Campaign.open(moved.rename(road)).close()
    assert list_backups(moved)[0].made in dates(road)


def test_another_campaign_takes_none(road, tmp_path):
    Campaign.create(tmp_path / "other.campaign").close()
    assert dates(tmp_path / "other.campaign").isdisjoint(dates(road))


def test_a_campaign_renamed_on_another_computer_finds_its_pictures(road):
    shutil.rmtree(home.backups_folder())
    assert the_map(road.rename(road.with_stem("salt"))) == b"a map"


def test_a_copy_needs_nothing_of_this_computer(road, tmp_path):
    (tmp_path / "key").mkdir()
    with Campaign.open(road) as campaign:
        campaign.rename("Salt")
        campaign.copy_to(copy := tmp_path / "key" / "copy.campaign")
        with pytest.raises(Refusal, match="own file"):
            campaign.copy_to(road)
    for folder in (road.parent, home.backups_folder()):
        shutil.rmtree(folder)
    assert the_map(copy) == b"a map"
    with Campaign.open(copy) as campaign:
        assert campaign.name == "Salt"
