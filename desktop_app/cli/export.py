"""`passe-darmes export CAMPAIGN -o DIR`"""

from argparse import Namespace

from desktop_app.campaign import Campaign
from desktop_app.core.errors import Refusal
from desktop_app.exchange.exporting import export_characters


def run(arguments: Namespace) -> None:
    """One unreadable character is reported, and does not hold back the others."""
    with Campaign.open(arguments.campaign, read_only=True) as campaign:
        sheets, refusals = campaign.characters.read_all()
    for path in export_characters(sheets.values(), arguments.output):
        print(path)
    if refusals:
        faults = [fault for refusal in refusals for fault in refusal.faults]
        raise Refusal.of(faults).within(str(arguments.campaign))
