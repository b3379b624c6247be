from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from desktop_app.campaign import Backup, Campaign, Damaged, last_good_backup, list_backups, restore_backup
from desktop_app.store.backups import worth_keeping
from tests.campaign.playing import sheet


def reasons(campaign):
    return [backup.reason for backup in list_backups(campaign.path)]


def names(campaign):
    return [entry.name for entry in campaign.characters.listing()]


def test_opening_backs_up_only_what_has_changed(campaign, reopen):
    reopen()
    assert reasons(campaign) == ["opening"]
    campaign.characters.add(sheet())
    reopen()
    assert reasons(campaign) == ["opening", "opening"]


def test_closing_backs_up_the_last_changes(campaign):
    campaign.characters.add(sheet())
    campaign.close()
    with Campaign.open(last_good_backup(campaign.path).path, read_only=True) as backup:
        assert (names(backup), reasons(campaign)) == (["Geof"], ["closing", "opening"])


def test_play_keeps_one_recent_backup_and_a_lasting_one_at_intervals(campaign, monkeypatch):
    def play():
        campaign.characters.add(sheet())
        if reason := campaign.backups.due():
            campaign.backups.make(reason)
        assert campaign.backups.due() is None
        return reasons(campaign)

    assert play() == ["opening"]
    monkeypatch.setattr("desktop_app.campaign.backups.RECENT_INTERVAL", timedelta(0))
    assert play() == play() == ["recent", "opening"]
    monkeypatch.setattr("desktop_app.campaign.backups.PLAY_INTERVAL", timedelta(0))
    assert play() == ["play", "opening"]


def test_a_backup_that_fails_is_told_and_stops_nothing(path, home):
    home.write_text("a file, where a folder should be")
    with Campaign.create(path) as campaign:
        campaign.characters.add(sheet())
        assert "folder is needed" in str(campaign.backups.failure)


def test_a_restore_reaches_an_open_campaign_and_can_itself_be_taken_back(campaign):
    geof = campaign.characters.add(sheet())
    campaign.backups.make("manual")
    campaign.characters.edit(geof, "name", "Later")
    campaign.restore(list_backups(campaign.path)[0])
    campaign.poll()
    assert (campaign.characters.get(geof).name, reasons(campaign)[0]) == ("Geof", "restore")
    campaign.restore(list_backups(campaign.path)[0])
    assert names(campaign) == ["Later"]


@pytest.mark.parametrize("ruin", [lambda sound: sound[:9000], lambda sound: bytes(len(sound)), lambda _: b""])
def test_a_damaged_campaign_gets_its_last_good_backup_and_is_kept(campaign, ruin):
    campaign.characters.add(sheet())
    campaign.backups.make("manual")
    campaign.characters.add(sheet(name="Only in a ruined backup"))
    campaign.close()
    ruined = ruin(campaign.path.read_bytes())
    for path in (campaign.path, list_backups(campaign.path)[0].path):
        path.write_bytes(ruined)
    with pytest.raises(Damaged):
        Campaign.open(campaign.path)
    assert restore_backup(campaign.path, last_good_backup(campaign.path)).read_bytes() == ruined
    with Campaign.open(campaign.path) as legal:
        assert names(legal) == ["Geof"]


def test_backups_on_disk_are_thinned(campaign):
    for _ in range(12):
        campaign.backups.make("manual")
    assert len(reasons(campaign)) in (8, 9)  # nine if the hour has just struck


def test_two_years_of_weekly_play_keep_the_last_evening_and_a_year_of_months():
    start, kept = datetime(2025, 1, 2, 19, tzinfo=UTC), []
    upgrade = Backup(Path(), start - timedelta(days=1), "upgrade", 0)
    for week in range(104):
        times = [start + timedelta(weeks=week, minutes=15 * quarter) for quarter in reversed(range(16))]
        evening = [Backup(Path(), made, "play", 0) for made in times]
        kept = sorted(worth_keeping([*evening, *(kept or [upgrade])]), reverse=True)
    ages = [(kept[0].made - backup.made).days for backup in kept]
    assert kept[-1] == upgrade
    assert ages.count(0) == 10
    assert {7, 14, 21, 28} < set(ages)
    assert 300 < ages[-2] < 366
    assert len(kept) < 32
