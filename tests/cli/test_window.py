import os
import subprocess
import sys

import pytest

from desktop_app.cli import main, window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or a library")


def test_without_a_display_the_app_says_so_and_does_not_abort():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    variables = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "desktop_app"], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "There is no display to open a window on. The commands need none: passe-darmes --help"
    ]


def test_missing_libraries_are_named_with_their_packages(monkeypatch, capsys):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setitem(sys.modules, "desktop_app.ui.app", None)
    monkeypatch.setattr(window, "_loads", lambda library: "EGL" not in library and "cursor" not in library)
    assert main([]) == 1
    assert capsys.readouterr().err == (
        "This system lacks libEGL.so.1, libxcb-cursor.so.0. "
        "On Debian or Ubuntu: sudo apt install libegl1 libxcb-cursor0\n"
    )


def test_any_other_cause_is_given_in_the_words_of_qt(monkeypatch):
    monkeypatch.setattr(window, "_loads", lambda _library: True)
    assert str(window.why_qt_failed("no plugin\nReinstall")) == "Qt could not start: no plugin"
