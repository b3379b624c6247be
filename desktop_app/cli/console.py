"""Standard output and error that take any text, whatever the console's encoding."""

import codecs
import io
import os
import sys
import unicodedata

_PLAIN = "passe-darmes-plain"
_LOOKALIKES = str.maketrans(
    dict(zip("−–—‘’“”«»×·•", '---\'\'""""x.*', strict=True)) | {"œ": "oe", "Œ": "OE", "→": "->"}
)


def _plain(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII for what the console can't show: a minus sign must not become a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_LOOKALIKES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


def prepare() -> None:
    """A terminal keeps its own encoding; all other output is UTF-8."""
    codecs.register_error(_PLAIN, _plain)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started from the Windows desktop, with no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe or a file would otherwise get the system's code page, which on Windows is not UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=_PLAIN)


def use_utf8() -> None:
    """JSON is UTF-8 everywhere."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def discard_output() -> None:
    """Once the reader has gone, keep Python's last flush from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
