"""`passe-darmes check FILE...`"""

from argparse import Namespace

from desktop_app.cli.previewing import checked_preview
from desktop_app.core.base.text import tr


def run(arguments: Namespace) -> None:
    checked_preview(arguments)
    print(tr("No fault in %n file(s).", "", len(arguments.files)))
