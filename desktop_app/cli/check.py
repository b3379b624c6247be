"""`passe-darmes check FILE...`"""

from argparse import Namespace

from desktop_app.core.text import tr
from desktop_app.exchange.importing import read_files


def run(arguments: Namespace) -> None:
    read_files(arguments.files).check()
    print(tr("No fault in %n file(s).", "", len(arguments.files)))
