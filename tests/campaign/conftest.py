import os
from random import Random

import pytest

from desktop_app.campaign import Campaign
from tests.campaign.playing import Seat


@pytest.fixture
def path(tmp_path):
    return tmp_path / ("Jeudi soir #1 à 100%.campaign" if os.name == "nt" else "Jeudi soir #1?.campaign")


@pytest.fixture
def campaign(path):
    with Campaign.create(path, "Thursday") as campaign:
        yield campaign


@pytest.fixture
def reopen(campaign):
    """Open the same file again, as another process or a later run would."""
    opened = []

    def reopen():
        opened.append(Campaign.open(campaign.path))
        return opened[-1]

    yield reopen
    for other in opened:
        other.close()


@pytest.fixture
def reports(campaign):
    reports = []
    campaign.listen(reports.append)
    return reports


@pytest.fixture
def seat(campaign):
    return Seat.at_sample(campaign, "3d10", Random(1))
