"""The named operations on a campaign: the only way to write. Each is one transaction and one undo step.

An operation that fails raises `Refusal`, and leaves everything as it was.
"""

from desktop_app.campaign.campaign import Campaign
from desktop_app.campaign.characters.sheets import RosterEntry
from desktop_app.campaign.documents.collection import Binned, Entry, Status
from desktop_app.campaign.documents.storage import Conflict, Report, Unreadable
from desktop_app.campaign.documents.undo import Steps
from desktop_app.campaign.encounters.record import Encounter, EncounterEntry
from desktop_app.campaign.evenings.record import EveningEntry
from desktop_app.campaign.notebook.pages import PageEntry
from desktop_app.campaign.party.heroes import PartyEntry
from desktop_app.store.backups import Backup, last_good_backup, list_backups, restore_backup
from desktop_app.store.errors import Damaged, FileLost, Moved

__all__ = [
    "Backup",
    "Binned",
    "Campaign",
    "Conflict",
    "Damaged",
    "Encounter",
    "EncounterEntry",
    "Entry",
    "EveningEntry",
    "FileLost",
    "Moved",
    "PageEntry",
    "PartyEntry",
    "Report",
    "RosterEntry",
    "Status",
    "Steps",
    "Unreadable",
    "last_good_backup",
    "list_backups",
    "restore_backup",
]
