"""`passe-darmes export CAMPAIGN -o DIR [--encounters] [--notebook]`"""

from argparse import Namespace

from desktop_app.campaign import Campaign
from desktop_app.campaign.importing import prepared_from
from desktop_app.campaign.notebook.transfer import export_tree
from desktop_app.core.base.errors import Refusal
from desktop_app.exchange.exporting import export_characters, export_encounters


def run(arguments: Namespace) -> None:
    """One unreadable character or encounter is reported, and does not hold back the others."""
    with Campaign.open(arguments.campaign, read_only=True) as campaign:
        sheets, refusals = campaign.characters.read_all()
        encounters = []
        for entry in campaign.encounters.listing() if arguments.encounters else ():
            try:
                encounters += [prepared_from(campaign.encounters.get(entry.id))] * bool(entry.fighters)
            except Refusal as refusal:
                refusals.append(refusal)
        pages, unread = (
            export_tree(campaign, arguments.output / "notebook") if arguments.notebook else ([], [])
        )
        refusals += [Refusal.of(unread)] * bool(unread)
    for path in export_characters(sheets.values(), arguments.output):
        print(path)
    if encounters:
        print(*export_encounters(encounters, arguments.output / "encounters"), sep="\n")
    for path in pages:
        print(path)
    if refusals:
        faults = [fault for refusal in refusals for fault in refusal.faults]
        raise Refusal.of(faults).within(str(arguments.campaign))
