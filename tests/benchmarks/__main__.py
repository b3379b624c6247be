"""`python -m tests.benchmarks [NAME...]` prints each figure beside its baseline and its target."""

import argparse
import multiprocessing
import os
import platform
import re
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.running import run


def benchmark_names():
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if "\ndef measure(" in path.read_text(encoding="utf-8")]


def hardware():
    processors = Path("/proc/cpuinfo")
    model = processors.exists() and re.search(r"model name\s*: (.*)", processors.read_text())
    processor = model[1] if model else platform.processor() or platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def main():
    known = benchmark_names()
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; by default, all")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such benchmark: {', '.join(unknown)}; use {', '.join(known)}")
    print(hardware(), flush=True)
    failed = [name for name in names if not _run_apart(name)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _run_apart(name):
    """Each has a process and a home of its own, so that none inherits another's caches or windows."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(PASSE_DARMES_HOME=home, LANGUAGE="en")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        process = multiprocessing.get_context("spawn").Process(target=run, args=[name])
        print(name, flush=True)
        start = time.perf_counter()
        process.start()
        process.join()
    print(f"{name} took {time.perf_counter() - start:.0f} s", file=sys.stderr, flush=True)
    return process.exitcode == 0


if __name__ == "__main__":
    main()
