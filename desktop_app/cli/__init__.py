"""The `passe-darmes` command. Each command is a module with `run(arguments)`, imported only when asked for.

`run` prints its answer and returns nothing, or raises `Refusal`.
"""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module

from desktop_app.cli import console
from desktop_app.cli.collector import loading
from desktop_app.cli.parser import parse_arguments
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.files import DISK_FULL
from desktop_app.home import CAMPAIGN_SUFFIX

REFUSED = 1
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0, 1 if the input is refused, 2 for wrong usage."""
    if getattr(sys, "frozen", False):
        # In an installed build, a forecast's workers start as this same program.
        import multiprocessing

        multiprocessing.freeze_support()
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            console.discard_output()
            return PIPE_CLOSED
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        console.discard_output()  # which was sent to a file on a full disk
        print(DISK_FULL, file=sys.stderr)
        return REFUSED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _run(argv: Sequence[str]) -> int:
    with loading():
        if all(word.endswith(CAMPAIGN_SUFFIX) for word in argv):
            # The window is wanted. Once loaded, PySide reads the source of every module that is imported,
            # so the hundreds that need no Qt go first: before the arguments, whose French is read by Qt.
            import_module("desktop_app.campaign")
        try:
            arguments = parse_arguments(argv)
        except SystemExit as stop:  # argparse has printed the help, the version or what is wrong
            return int(stop.code or 0)
        command = import_module(f"{__name__}.{arguments.module}")
    if getattr(arguments, "json", False):
        console.use_utf8()
    try:
        command.run(arguments)
    except Refusal as refusal:
        for fault in refusal.faults:
            print(*str(fault).splitlines(), file=sys.stderr)
        return REFUSED
    return 0
