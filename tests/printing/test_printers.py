import subprocess

import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from desktop_app.core.base.errors import Refusal
from desktop_app.printing import printers
from desktop_app.printing.printers import can_be_stopped, pages_asked_for, send_to_printer
from tests.printing.reading import page_texts

REVERSE = QPrinter.PageOrder.LastPageFirst


class Cups:
    """Stands in for `lp` and `cancel`, and for the options that Qt's dialog leaves on a CUPS printer."""

    def __init__(self):
        self.options, self.commands, self.complaint = {}, [], b""

    def run(self, command, **_):
        self.commands.append(command)
        return subprocess.CompletedProcess(
            command, bool(self.complaint), b"request id is desk-7 (0 file(s))\n", self.complaint
        )


@pytest.fixture
def cups(monkeypatch):
    cups = Cups()
    monkeypatch.setattr(printers, "_uses_cups", lambda: True)
    monkeypatch.setattr(printers, "_cups_options", lambda _printer: cups.options)
    monkeypatch.setattr(printers.subprocess, "run", cups.run)
    return cups


@pytest.fixture
def printer(qapp):
    printer = QPrinter()
    printer.printerName = lambda: "desk"
    return printer


@pytest.mark.parametrize(
    ("options", "first_and_last", "expected"),
    [
        ({"page-ranges": "1-2,5"}, (0, 0), [5, 2, 1]),
        ({"page-set": "odd"}, (0, 0), [5, 3, 1]),
        ({"page-set": "even", "page-ranges": "2-5"}, (0, 0), [4, 2]),
        ({"page-set": "odd"}, (1, 4), [3, 1]),
        ({"page-set": "even"}, (2, 5), [5, 3]),  # what Qt makes of Odd, from an even page
    ],
)
def test_reverse_keeps_the_pages_asked_for(cups, printer, options, first_and_last, expected):
    cups.options = options
    printer.setFromTo(*first_and_last)
    printer.setPageOrder(REVERSE)
    assert pages_asked_for(printer, range(1, 7)) == expected


def test_cups_gets_the_other_options_and_filters_no_page_again(cups, printer, pages_of):
    cups.options = {"page-set": "odd", "page-ranges": "1", "number-up": "2", "job-billing": "Salt Road"}
    printer.setCopyCount(3)
    list(send_to_printer(printer, pages_of("Ann")))
    (command,) = cups.commands
    assert command[:3] == ["lp", "-d", "desk"]
    assert command[command.index("-n") + 1] == "3"
    assert {"number-up=2", r"job-billing=Salt\ Road"} <= set(command)
    assert not [word for word in command if word.startswith("page-")]


@pytest.mark.parametrize(("steps", "commands"), [(1, []), (2, []), (3, ["lp", "cancel"])])
def test_a_stopped_job_is_not_sent_or_is_taken_back(cups, printer, pages_of, steps, commands):
    job = send_to_printer(printer, pages_of("Ann", "Bob"))
    for _ in range(steps):
        next(job)
    job.close()
    assert [command[0] for command in cups.commands] == commands
    assert cups.commands[1:] in ([], [["cancel", "desk-7"]])


def test_a_rejected_job_gives_the_printers_reason(cups, printer, pages_of):
    cups.complaint = b'lp: Destination "desk" is not accepting jobs.\n'
    with pytest.raises(Refusal, match='did not take the job: Destination "desk" is not accepting'):
        list(send_to_printer(printer, pages_of("Ann")))


def test_stop_is_not_offered_where_qt_would_print_anyway(printer, monkeypatch):
    monkeypatch.setattr(printers, "_uses_cups", lambda: False)
    assert not can_be_stopped(printer)


def test_print_to_file_follows_the_range_and_replaces_a_file_only_when_done(printer, pages_of, tmp_path):
    (path := tmp_path / "printer.pdf").write_text("old")
    printer.setOutputFileName(str(path))
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    printer.setPageOrder(REVERSE)
    pages = pages_asked_for(printer, pages_of("Ann", "Bob", "Cyd"))
    job = send_to_printer(printer, pages)
    next(job)
    job.close()
    assert path.read_text() == "old"
    list(send_to_printer(printer, pages))
    assert [text[:3] for text in page_texts(path)] == ["Cyd", "Bob"]
