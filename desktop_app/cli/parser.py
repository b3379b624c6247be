"""The arguments of every command, with help and complaints in the user's language."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from desktop_app import __version__, translation
from desktop_app.core.base.text import labelled, phrase, tr

_PROGRAM = "passe-darmes"
_MOST_FIGHTS, _MOST_BOUTS = 10_000_000, 1_000_000

# What argparse itself says. It looks these up through gettext, which has no French for it.
_ARGPARSE_WORDS = {
    words.source: words
    for words in (
        phrase("usage: "),
        phrase("options"),
        phrase("positional arguments"),
        phrase("show this help message and exit"),
        phrase("argument %(argument_name)s: %(message)s"),
        phrase("expected one argument"),
        phrase("ignored explicit argument %r"),
        phrase("invalid choice: %(value)r (choose from %(choices)s)"),
        phrase("the following arguments are required: %s"),
        phrase("unrecognized arguments: %s"),
    )
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, str(labelled(self.prog, message)) + "\n")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """Set the language, then read a command. `module` names the module of this package that runs it."""
    vars(argparse)["_"] = lambda text: text and str(_ARGPARSE_WORDS.get(text, text))
    chooser = _Parser(_PROGRAM, add_help=False, allow_abbrev=False)
    _add_language(chooser)
    chosen, rest = chooser.parse_known_args(argv)
    translation.set_language(chosen.lang or translation.system_language())

    commands = _commands()
    parser = commands[rest.pop(0)] if rest and rest[0] in commands else _window(commands)
    # Left to itself, the next call would cut "usage: " off by its English length.
    parser.usage = parser.usage or parser.format_usage().removeprefix(tr("usage: "))
    return parser.parse_intermixed_args(rest, chosen)


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=translation.LANGUAGES, help=tr("the language; by default, that of the system")
    )


def _whole(low: int | None = None, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            value = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(tr("must be a whole number")) from None
        if low is not None and high is not None and not low <= value <= high:
            raise argparse.ArgumentTypeError(tr("must be from {low} to {high}", low=low, high=high))
        return value

    return read


def _column(text: str) -> tuple[str, str]:
    heading, _, key = (part.strip() for part in text.rpartition("="))
    if not heading or not key:
        raise argparse.ArgumentTypeError(tr("must be a heading and a key, such as Vigour=strength"))
    return heading, key


def _add_table_flags(parser: _Parser) -> None:
    parser.add_argument("--role", choices=("player", "foe"), help=tr("for the rows that have none"))
    parser.add_argument("--system", metavar=tr("SYSTEM"), help=tr("the game of the files that don’t say"))
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar=tr("HEADING=KEY"),
        help=tr("read a column as this key; “notes” keeps it as text, “skip” drops it; may be repeated"),
    )
    parser.add_argument(
        "--encoding",
        metavar=tr("NAME"),
        help=tr("for a file that is neither Unicode nor Windows-1252, such as mac-roman or cp850"),
    )
    parser.add_argument("--strict", action="store_true", help=tr("refuse what would otherwise be a notice"))


def _window(commands: dict[str, _Parser]) -> _Parser:
    listing = [f"  {name:<10}{command.description}" for name, command in commands.items()]
    parser = _Parser(
        _PROGRAM,
        usage="\n       ".join(
            (tr("%(prog)s [--lang fr|en] [CAMPAIGN]"), tr("%(prog)s [--lang fr|en] COMMAND ..."))
        ),
        description=tr("Characters, fights and printed sheets for five French role-playing games."),
        epilog="\n".join((tr("commands, each with its own --help:"), *listing)),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(module="window")
    parser.add_argument(
        "campaign",
        type=Path,
        nargs="?",
        metavar=tr("CAMPAIGN"),
        help=tr("the campaign to open in a window; by default, the last one"),
    )
    parser.add_argument(
        "--version", action="version", version=f"{_PROGRAM} {__version__}", help=tr("show the version")
    )
    _add_language(parser)
    return parser


def _commands() -> dict[str, _Parser]:
    commands: dict[str, _Parser] = {}

    def command(name: str, module: str, description: str) -> _Parser:
        commands[name] = parser = _Parser(f"{_PROGRAM} {name}", description=description, allow_abbrev=False)
        parser.set_defaults(module=module)
        _add_language(parser)
        return parser

    def files(parser: _Parser, meaning: str, amount: str = "+") -> None:
        parser.add_argument("files", type=Path, nargs=amount, metavar=tr("FILE"), help=meaning)

    def campaign(parser: _Parser, meaning: str) -> None:
        parser.add_argument("campaign", type=Path, metavar=tr("CAMPAIGN"), help=meaning)

    def output(parser: _Parser, name: str, meaning: str) -> None:
        parser.add_argument("-o", "--output", type=Path, required=True, metavar=name, help=meaning)

    check = command("check", "check", tr("check character files or spreadsheets"))

    importer = command(
        "import", "import_files", tr("add character files, spreadsheets or pages to a campaign")
    )
    campaign(importer, tr("the campaign file, which is created if need be"))
    for parser in (check, importer):
        files(
            parser,
            tr(
                "a character (.json, .pdf), a spreadsheet (.csv, .xlsx, .xls, .ods), a page (.md) or a folder"
            ),
        )
        _add_table_flags(parser)
    importer.add_argument(
        "--update",
        action="store_true",
        help=tr("change the characters and pages of the same names, and add the others"),
    )

    export = command("export", "export", tr("save a campaign's characters as separate files"))
    campaign(export, tr("the campaign file"))
    output(export, tr("DIR"), tr("the folder to write to"))
    export.add_argument("--encounters", action="store_true", help=tr("also write each encounter as a script"))
    export.add_argument(
        "--notebook",
        action="store_true",
        help=tr("also write the notebook's pages and pictures to DIR/notebook"),
    )

    printer = command("print", "print_pdf", tr("print character files or campaigns to a PDF"))
    files(printer, tr("a character file or a campaign"), "*")
    output(printer, tr("OUT.pdf"), tr("the PDF to write"))
    printer.add_argument(
        "--paper", choices=("a4", "letter"), type=str.lower, help=tr("by default, that of your country")
    )
    printer.add_argument(
        "--pages",
        choices=("sheets", "cards", "encounters", "logs", "reference", "notebook", "handouts"),
        action="append",
        help=tr("the kind of page to print; may be repeated"),
    )
    printer.add_argument("--blank", metavar=tr("SYSTEM"), help=tr("print a blank sheet of this game"))
    printer.add_argument(
        "--archetypes", metavar=tr("SYSTEM"), help=tr("print the ready-made heroes of this game")
    )
    printer.add_argument(
        "--kit",
        metavar=tr("SYSTEM"),
        help=tr("print the creation kit of this game, under the rules of a campaign if one is given"),
    )
    printer.add_argument(
        "--reference", metavar=tr("SYSTEM"), help=tr("print the GM’s reference of this game")
    )
    printer.add_argument("--copies", type=_whole(1, 100), default=1, metavar="N", help=tr("how many copies"))

    fight = command("fight", "fight", tr("play a fight script and print its log"))
    odds = command("odds", "odds", tr("work out a duel's first round, exactly"))
    forecast = command("forecast", "forecast", tr("play a script’s fight many times, on automatic tactics"))
    forecast.add_argument(
        "--fights",
        type=_whole(1, _MOST_FIGHTS),
        default=2000,
        metavar="N",
        help=tr("how many fights to play"),
    )
    forecast.add_argument(
        "scripts",
        nargs="+",
        metavar="SCRIPT",
        help=tr("a fight script, or several to play one after another"),
    )
    forecast.add_argument(
        "--rest",
        type=_whole(0, 9999),
        default=0,
        metavar=tr("DAYS"),
        help=tr("days of rest between two scripts"),
    )
    balance = command(
        "balance", "balance", tr("change a script’s foes as little as possible to get a verdict")
    )
    balance.add_argument(
        "--verdict",
        choices=("easy", "fair", "hard", "deadly"),
        required=True,
        help=tr("the verdict to reach"),
    )
    rate = command("rate", "rate", tr("judge a character file as a new hero, by playing it"))
    rate.add_argument("character", type=Path, metavar=tr("CHARACTER"), help=tr("a character file"))
    rate.add_argument(
        "--against",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar=tr("FILE"),
        help=tr("the characters to meet, in place of the sparring foes"),
    )
    rate.add_argument(
        "--campaign", type=Path, metavar=tr("FILE"), help=tr("the campaign whose house rules to use")
    )
    rate.add_argument(
        "--fights",
        type=_whole(1, _MOST_BOUTS),
        default=1000,
        metavar="N",
        help=tr("how many times to meet each foe"),
    )
    for parser in (forecast, balance, rate):
        parser.add_argument(
            "--cores", type=_whole(1, 1024), metavar="N", help=tr("how many cores to use; by default, all")
        )
    tool = command("tool", "tool", tr("run one of a game’s table tools, or list them"))
    tool.add_argument("system", metavar=tr("SYSTEM"), help=tr("the game’s id"))
    tool.add_argument("name", nargs="?", metavar=tr("NAME"), help=tr("the tool; leave it out to list them"))
    tool.add_argument("input", nargs="?", metavar=tr("INPUT_JSON"), help=tr("the tool’s input, in JSON"))

    for parser in (fight, odds, balance):
        parser.add_argument("script", metavar="SCRIPT", help=tr("a fight script, or - for standard input"))
    for parser in (fight, forecast, balance, rate, tool):
        parser.add_argument(
            "--seed", type=_whole(), metavar="S", help=tr("the same seed gives the same dice")
        )
    for parser in (fight, odds, forecast, balance, rate, tool):
        parser.add_argument("--json", action="store_true", help=tr("answer in JSON"))
    return commands
