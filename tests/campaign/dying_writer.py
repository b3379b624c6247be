"""For each seed on standard input, forks a process that writes to a campaign until it is killed.

The child prints each change's number once it is acknowledged; the parent prints "dead".
"""

import os
import signal
import sys
from itertools import count
from pathlib import Path
from random import Random

from desktop_app.campaign import Campaign
from desktop_app.core.belongings.goods import Goods
from tests.campaign.playing import Seat


def write_until_killed(path, random):
    # The countdown starts after so many changes, so that the kills fall alike on fast and slow machines.
    countdown, changes = random.randrange(5), count()
    while True:
        with Campaign.open(path) as campaign:
            seat = Seat(campaign, campaign.encounters.listing()[0].id, random)
            witnesses = [entry.id for entry in campaign.characters.listing()[:2]]
            for _ in range(4):
                if next(changes) == countdown:
                    # Unhandled, the alarm ends the process as SIGKILL does: at once, with no cleaning up.
                    signal.setitimer(signal.ITIMER_REAL, random.uniform(0.001, 0.05))
                number = campaign.preference("changes", 0) + 1
                with campaign.transaction():
                    pass_the_purse(campaign, witnesses, random)
                    if seat.encounter.state == "finished":
                        campaign.encounters.restart(seat.id)
                    seat.step()
                    for witness in witnesses:
                        campaign.characters.edit(witness, "notes", f"{number} {len(seat.play.answers)}")
                    campaign.party.rest("3d10", [], number)
                    campaign.evenings.write(campaign.journal.tonight("3d10"), "text", str(number))
                    picture = campaign.pictures.add("map.png", b"%d" % number)
                    campaign.pages.write(campaign.links.names.find("Count").id, f"![[{picture}]]")
                    campaign.set_preference("changes", number)
                os.write(1, b"%d\n" % number)


def pass_the_purse(campaign, heroes, random):
    """Ten marks go round two heroes and the stash, and some moves are undone."""
    giver, taker = random.sample([*heroes, campaign.party.stash_id("3d10")], 2)
    if campaign.party.holder(giver).purse.get("marks"):
        campaign.party.move(giver, taker, Goods.of(purse={"marks": 1}))
        if random.random() < 0.3:
            campaign.undo(taker)


def warm_up(path):
    """Once, so that each child spends its short life writing."""
    with Campaign.create(path) as campaign:
        Seat.at_sample(campaign, "3d10", Random(0)).finish_round()
        campaign.party.edit(campaign.party.stash_id("3d10"), "purse", {"marks": 10}, "")
        campaign.pages.create("Count")
    with Campaign.open(path) as campaign:
        Seat(campaign, campaign.encounters.listing()[0].id, Random(0)).step()


if __name__ == "__main__":
    warm_up(Path(sys.argv[1]))
    for seed in sys.stdin:
        if os.fork() == 0:
            write_until_killed(Path(sys.argv[1]), Random(seed))
        _, status = os.wait()
        os.write(1, b"dead\n" if os.WIFSIGNALED(status) else b"failed\n")
