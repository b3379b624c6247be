import io
import os
import subprocess
import sys
import types
from pathlib import Path

import pytest

from desktop_app import __version__
from desktop_app.cli import console, main
from desktop_app.cli.parser import parse_arguments
from desktop_app.core.base.errors import Fault, Refusal


def command(monkeypatch, run):
    monkeypatch.setitem(sys.modules, "desktop_app.cli.check", types.SimpleNamespace(run=run))


def python(code, **options):
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, **options)


def printing(expression):
    return (
        "import sys, types; from desktop_app.cli import main\n"
        f"sys.modules['desktop_app.cli.check'] = types.SimpleNamespace(run=lambda _: print({expression}))\n"
        "sys.exit(main(['check', 'x']))"
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"module": "window", "campaign": None}),
        ("road.campaign", {"module": "window", "campaign": Path("road.campaign")}),
        ("--lang fr check a b", {"module": "check", "files": [Path("a"), Path("b")], "lang": "fr"}),
        ("check a --lang=fr b", {"files": [Path("a"), Path("b")], "lang": "fr"}),
        ("fight - --seed -3 --json", {"script": "-", "seed": -3, "json": True, "lang": None}),
        ("tool 3d10", {"system": "3d10", "name": None, "input": None}),
        ("tool 3d10 --json test {}", {"name": "test", "input": "{}", "json": True}),
        ("print a -o b --paper A4", {"module": "print_pdf", "output": Path("b"), "paper": "a4"}),
    ],
)
def test_arguments(line, expected):
    assert vars(parse_arguments(line.split())).items() >= expected.items()


@pytest.mark.parametrize(
    "line", ["check", "export a", "--lang de", "forecast a --fights 0", "a b", "fight a --seed x"]
)
def test_wrong_usage_is_status_2(line, capsys):
    assert main(line.split()) == 2
    assert capsys.readouterr().err.startswith("usage: passe-darmes")


def test_help_and_complaints_follow_the_language(capsys):
    assert main(["--help", "--lang", "fr"]) == 0
    assert "vérifier des fichiers de personnage" in capsys.readouterr().out
    assert main(["check", "--lang", "fr"]) == 2
    assert "il manque les arguments suivants\xa0: FICHIER" in capsys.readouterr().err


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"passe-darmes {__version__}\n"


def test_a_refusal_is_one_line_a_fault(monkeypatch, capsys):
    def run(_arguments):
        raise Refusal.of([Fault("too strong", ("a\nb.json", "strength")), Fault("no name")])

    command(monkeypatch, run)
    assert main(["check", "x"]) == 1
    assert capsys.readouterr().err == "a b.json: strength: too strong\nno name\n"


def test_an_interruption_is_quiet(monkeypatch, capsys):
    def run(_arguments):
        raise KeyboardInterrupt

    command(monkeypatch, run)
    assert main(["check", "x"]) == 130
    assert capsys.readouterr().err == ""


def test_a_closed_pipe_is_quiet():
    with python(printing("'line\\n' * 100_000"), stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_piped_output_is_utf8_whatever_the_system_prefers(encoding):
    with python(
        printing(ascii("Aélis −2 × 3 🐺")), env=os.environ | {"PYTHONIOENCODING": encoding}
    ) as process:
        assert process.stdout.read().strip().decode() == "Aélis −2 × 3 🐺"


def test_an_ascii_terminal_keeps_signs_and_letters(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(Terminal(), "ascii"))
    console.prepare()
    print("Aélis −2 × 3 🐺", end="", flush=True)
    assert sys.stdout.buffer.getvalue() == b"Aelis -2 x 3 ?"


def test_the_frame_loads_nothing_heavy_in_english():
    code = "import sys; from desktop_app.cli import main; main(['--version']); print(*sys.modules)"
    with python(code) as process:
        assert not {b"PySide6", b"pydantic", b"sqlmodel", b"numpy"} & set(process.stdout.read().split())
