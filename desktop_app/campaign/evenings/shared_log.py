"""A fight's log, as it is printed or saved."""

from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.core.base.text import tr
from desktop_app.core.fight.log import LogEntry
from desktop_app.core.fight.public import public_log


class TitledLog(NamedTuple):
    title: str
    entries: list[LogEntry]


def titled_log(campaign: Campaign, encounter_id: str, *, public: bool) -> TitledLog:
    """The players get the fight's name only once the journal tells it to them."""
    encounter, log = campaign.encounters.get(encounter_id), campaign.encounters.log(encounter_id)
    if not public:
        return TitledLog(encounter.name, log)
    is_told = encounter.state == "finished" and encounter.run not in campaign.journal.struck(encounter.system)
    return TitledLog(encounter.name if is_told else tr("A fight"), public_log(encounter.play.fight, log))
