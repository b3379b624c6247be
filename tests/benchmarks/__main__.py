"""`python -m tests.benchmarks [NAME...]` prints each figure beside its baseline and its target."""

import argparse
import os
import platform
import re
import tempfile
from importlib import import_module
from pathlib import Path

from desktop_app.ui.jobs import favour_the_window


def benchmark_names():
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if "\ndef measure(" in path.read_text(encoding="utf-8")]


def hardware():
    processors = Path("/proc/cpuinfo")
    model = processors.exists() and re.search(r"model name\s*: (.*)", processors.read_text())
    processor = model[1] if model else platform.processor() or platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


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


def main():
    known = benchmark_names()
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; by default, all")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such benchmark: {', '.join(unknown)}; use {', '.join(known)}")
    print(hardware())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(PASSE_DARMES_HOME=home, LANGUAGE="en")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        favour_the_window()  # as the app does
        for name in names:
            print(name, flush=True)
            for measure in import_module(f"tests.benchmarks.{name}").measure():
                print(describe(measure), flush=True)


if __name__ == "__main__":
    main()
