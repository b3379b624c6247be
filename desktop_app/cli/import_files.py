"""`passe-darmes import CAMPAIGN FILE...`"""

import os
import sys
from argparse import Namespace

from desktop_app.campaign import Campaign
from desktop_app.campaign.importing import apply_import, holdings
from desktop_app.campaign.notebook.transfer import import_staged, stage
from desktop_app.cli.check import checked_preview, checked_tree
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.base.errors import Fault
from desktop_app.core.base.text import phrase, tr
from desktop_app.exchange.notebook import is_notebook


def run(arguments: Namespace) -> None:
    """Characters and pages are saved together, or not at all."""
    tree, encoding = checked_tree(arguments)
    imported = None

    def save(campaign: Campaign) -> None:
        nonlocal imported
        with ProgressBar(0) as bar:
            staged = stage(campaign, tree, encoding, bar.show_share) if tree else None
            with campaign.transaction():
                if not all(map(is_notebook, arguments.files)):
                    apply_import(campaign, preview, bar.show_share)
                imported = import_staged(campaign, staged, update=arguments.update) if staged else None

    if os.path.lexists(arguments.campaign):
        with Campaign.open(arguments.campaign) as campaign:
            preview = checked_preview(arguments, holdings(campaign))
            save(campaign)
    else:
        preview = checked_preview(arguments)
        Campaign.create(arguments.campaign, fill=save).close()
    if imported:
        for page in imported.kept:
            kept = phrase("kept, as it was edited in the app; --update would replace it")
            print(Fault(kept, (page.source or page.path,)), file=sys.stderr)
        print(*imported.summary(), sep="\n")
    if added := len(preview.characters) - preview.updates:
        print(tr("Imported %n character(s).", "", added))
    if preview.updates:
        print(tr("Updated %n character(s).", "", preview.updates))
    if preview.encounters:
        print(tr("Imported %n encounter(s).", "", len(preview.encounters)))
    if preview.items:
        print(tr("Imported %n item(s).", "", len(preview.items)))
