"""PASSE_DARMES_KILLS=200 gives the full run."""

import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from desktop_app.campaign import Campaign, last_good_backup, list_backups

KILLS = int(os.environ.get("PASSE_DARMES_KILLS", 8))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_every_acknowledged_change_survives_a_kill_whole(path):
    command = [sys.executable, "-m", "tests.campaign.dying_writer", path]
    saved = 0
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=Path(__file__).parents[2]) as writer:
        for kill in range(KILLS):
            print(kill, file=writer.stdin, flush=True)
            acknowledged = max([saved, *map(int, iter(writer.stdout.readline, "dead\n"))])
            with Campaign.open(path, read_only=kill % 2) as campaign:
                saved = campaign.preference("changes", 0)
                assert saved in (acknowledged, acknowledged + 1)
                fight = campaign.encounters.listing()[0].id
                dice = len(campaign.encounters.get(fight).play.answers)
                for entry in campaign.characters.listing()[:2] if saved else ():
                    assert campaign.characters.get(entry.id).notes == f"{saved} {dice}"
                holders = [campaign.party.stash("3d10"), *campaign.characters.read_all()[0].values()]
                assert sum(holder.purse.get("marks", 0) for holder in holders) == 10
                for entry in campaign.evenings.listing("3d10")[:1]:
                    assert campaign.evenings.get(entry.id).text == str(saved)
                    assert campaign.journal.facts(entry.id)[-1].what.days == saved
                page = campaign.pages.get(campaign.links.names.find("Count").id)
                shown = map(campaign.pictures.read, campaign.pages.pictures_of(page).values())
                assert list(shown) == [b"%d" % saved] * bool(saved)
                assert not any("can't be read" in str(entry.text) for entry in campaign.encounters.log(fight))
            assert last_good_backup(path) == list_backups(path)[0]
    assert saved
