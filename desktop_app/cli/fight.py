"""`passe-darmes fight`: play a script."""

import json
from argparse import Namespace
from random import Random

from desktop_app.exchange.log_text import plain_lines
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import read_script


def run(arguments: Namespace) -> None:
    played = play_script(read_script(arguments.script), Random(arguments.seed))
    if arguments.json:
        print(json.dumps({"rounds": played.rounds}, ensure_ascii=False, indent=2))
    else:
        print(*plain_lines(played.log), sep="\n")
