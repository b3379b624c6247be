"""Sending pages to the printer chosen in the system's dialog."""

import re
import subprocess
import sys
from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from desktop_app.core.base.environment import system_environment
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.printing.layout.pages import Page
from desktop_app.printing.output import make_pdf, paint_pages, save_pdf

_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # PPK_CupsOptions, in Qt's qcups_p.h
_PAGE_FILTERS = ("page-ranges", "page-set")
_SIDES = {
    QPrinter.DuplexMode.DuplexNone: "one-sided",
    QPrinter.DuplexMode.DuplexAuto: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexLongSide: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexShortSide: "two-sided-short-edge",
}
_CUPS_TIMEOUT_SECONDS = 60


def pages_asked_for(printer: QPrinter, pages: Sequence[Page]) -> list[Page]:
    """Return the pages in the range, order and number of copies chosen in the dialog.

    Qt leaves the order to us and the range to CUPS, which would count reversed pages. So we do both.
    """
    options = _cups_options(printer)
    ranges = (
        QPageRanges.fromString(options["page-ranges"]) if "page-ranges" in options else printer.pageRanges()
    )
    parities: tuple[int, ...] = {"odd": (1,), "even": (0,)}.get(options.get("page-set", ""), (0, 1))
    if not printer.pageRanges().isEmpty() and printer.fromPage() % 2 == 0:
        parities = tuple(1 - parity for parity in parities)  # Qt has swapped them, to count from the range
    chosen = [
        page
        for number, page in enumerate(pages, 1)
        if (ranges.isEmpty() or ranges.contains(number)) and number % 2 in parities
    ]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return chosen * copies if printer.collateCopies() else [page for page in chosen for _ in range(copies)]


def can_be_stopped(printer: QPrinter) -> bool:
    """On Windows and macOS, Qt can't take back a job that it has begun: the system's queue can."""
    return bool(printer.outputFileName()) or _uses_cups()


def send_to_printer(printer: QPrinter, pages: Sequence[Page]) -> Generator[None, None, None]:
    """Yield after each page. If the job `can_be_stopped`, closing the generator prints nothing."""
    layout, title = printer.pageLayout(), printer.docName()
    grey = printer.colorMode() == QPrinter.ColorMode.GrayScale
    if printer.outputFileName():
        yield from save_pdf(Path(printer.outputFileName()), pages, layout, title, grey=grey)
    elif _uses_cups():
        pdf = yield from make_pdf(pages, layout, title, grey=grey)
        yield from _submit(printer, pdf)
    else:
        printer.setFullPage(True)
        yield from paint_pages(printer, pages, Refusal(phrase("The printer did not take the job.")))


def _uses_cups() -> bool:
    return sys.platform not in ("win32", "darwin")


def _cups_options(printer: QPrinter) -> dict[str, str]:
    words = printer.printEngine().property(_CUPS_OPTIONS) or []
    return dict(zip(words[::2], words[1::2], strict=True))


def _submit(printer: QPrinter, pdf: bytes) -> Generator[None, None, None]:
    """Through `lp`, because Qt submits even a job that was aborted, and drops the server's answer."""
    options = {
        "media": printer.pageLayout().pageSize().key(),
        "sides": _SIDES[printer.duplex()],
        "Collate": str(printer.collateCopies()),
    } | _cups_options(printer)
    command = ["lp", "-d", printer.printerName(), "-t", printer.docName(), "-n", str(printer.copyCount())]
    for name, value in options.items():
        if name not in _PAGE_FILTERS:
            command += ["-o", f"{name}={_quoted(value)}"]
    answer = _run(command, pdf)
    try:
        yield
    except GeneratorExit:  # stopped while the server was taking it
        queue = printer.printerName().partition("/")[0]
        if job := re.search(rf"{re.escape(queue)}-\d+", answer):
            _run(["cancel", job[0]])
        raise


def _quoted(value: str) -> str:
    return re.sub(r"""([\s'"\\])""", r"\\\1", value)


def _run(command: list[str], given: bytes = b"") -> str:
    try:
        result = subprocess.run(
            command, input=given, capture_output=True, env=system_environment(), timeout=_CUPS_TIMEOUT_SECONDS
        )
    except FileNotFoundError:
        raise Refusal(
            phrase("Printing needs the lp command. On Debian or Ubuntu: sudo apt install cups-client")
        ) from None
    except subprocess.TimeoutExpired:
        raise Refusal(phrase("The printer does not answer.")) from None
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().removeprefix("lp: ")
        raise Refusal(phrase("The printer did not take the job: {cause}", cause=cause))
    return result.stdout.decode(errors="replace")
