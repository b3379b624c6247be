"""`passe-darmes import CAMPAIGN FILE...`"""

import os
from argparse import Namespace

from desktop_app.campaign import Campaign
from desktop_app.core.text import tr
from desktop_app.exchange.importing import read_files


def run(arguments: Namespace) -> None:
    path = arguments.campaign
    if os.path.lexists(path):
        with Campaign.open(path) as campaign:
            preview = read_files(arguments.files, campaign.library.items)
            campaign.import_preview(preview)
    else:
        preview = read_files(arguments.files)
        preview.check()
        Campaign.create(path, fill=lambda campaign: campaign.import_preview(preview)).close()
    if preview.characters:
        print(tr("Imported %n character(s).", "", len(preview.characters)))
    if preview.items:
        print(tr("Imported %n item(s).", "", len(preview.items)))
