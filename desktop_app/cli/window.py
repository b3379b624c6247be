"""`passe-darmes [CAMPAIGN]`: open the app, or say why this system can't show it."""

import os
import sys
from argparse import Namespace

from desktop_app.cli.collector import loading
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Phrase, phrase

# What Qt needs from a Linux system, and the Debian package that brings each.
_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
}
_X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def run(arguments: Namespace) -> None:
    with loading():
        try:
            from desktop_app.ui.app import launch
        except ImportError as error:
            raise Refusal(why_qt_failed(str(error))) from None
        run_until_closed = launch(arguments.campaign, arguments.lang, _give_up)
    run_until_closed()


def why_qt_failed(detail: str) -> Phrase:
    if sys.platform == "linux":
        wanted = _LIBRARIES | (_X11_LIBRARIES if os.environ.get("DISPLAY") else {})
        if missing := {library: package for library, package in wanted.items() if not _loads(library)}:
            return phrase(
                "This system lacks {libraries}. On Debian or Ubuntu: sudo apt install {packages}",
                libraries=tuple(missing),
                packages=" ".join(missing.values()),
            )
    return phrase("Qt could not start: {detail}", detail=detail.partition("\n")[0])


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _give_up(complaints: list[str]) -> None:
    """Qt can't reach a screen, and aborts the process as soon as this returns."""
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        reason = phrase(
            "There is no display to open a window on. The commands need none: passe-darmes --help"
        )
    else:
        reason = why_qt_failed(complaints[0])
    print(reason, file=sys.stderr, flush=True)
    os._exit(1)
