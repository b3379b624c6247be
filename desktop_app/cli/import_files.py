"""`passe-darmes import CAMPAIGN FILE...`"""

import os
from argparse import Namespace

from desktop_app.campaign import Campaign
from desktop_app.campaign.importing import apply_import, holdings
from desktop_app.cli.check import checked_preview
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.base.text import tr


def run(arguments: Namespace) -> None:
    def save(campaign: Campaign) -> None:
        with ProgressBar(0) as bar:
            apply_import(campaign, preview, bar.show_share)

    if os.path.lexists(arguments.campaign):
        with Campaign.open(arguments.campaign) as campaign:
            preview = checked_preview(arguments, holdings(campaign))
            save(campaign)
    else:
        preview = checked_preview(arguments)
        Campaign.create(arguments.campaign, fill=save).close()
    if added := len(preview.characters) - preview.updates:
        print(tr("Imported %n character(s).", "", added))
    if preview.updates:
        print(tr("Updated %n character(s).", "", preview.updates))
    if preview.encounters:
        print(tr("Imported %n encounter(s).", "", len(preview.encounters)))
    if preview.items:
        print(tr("Imported %n item(s).", "", len(preview.items)))
