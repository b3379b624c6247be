"""One benchmark, with the app's own settings of the collector and of threads."""

import sys
from importlib import import_module

from PySide6.QtCore import QCoreApplication, QTimer, qInstallMessageHandler

from desktop_app.cli.collector import loading
from desktop_app.ui.jobs import favour_the_window


def amount(value, unit):
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}".strip()


def describe(measure):
    parts = [f"  {measure.what}: {amount(measure.value, measure.unit)}"]
    if measure.baseline is not None:
        parts.append(f"{measure.baseline_is or 'baseline'}: {amount(measure.baseline, measure.unit)}")
    for bound, target in (("at most", measure.at_most), ("at least", measure.at_least)):
        if target is not None:
            parts.append(
                f"target {bound} {amount(target, measure.unit)}: {'MISSED' if measure.missed else 'met'}"
            )
    return " | ".join(parts)


def _tell(_kind, _context, message):
    if "This plugin does not support" not in message:  # as the offscreen display says at each resize
        print(message, file=sys.stderr)


def run(name):
    with loading():
        benchmark = import_module(f"tests.benchmarks.{name}")
    favour_the_window()
    qInstallMessageHandler(_tell)
    try:
        for measure in benchmark.measure():
            print(describe(measure), flush=True)
    finally:
        _quit()


def _quit():
    """The window's workers end when the app quits, and this process would wait for them for ever."""
    if application := QCoreApplication.instance():
        QTimer.singleShot(0, application.exit)
        application.exec()
