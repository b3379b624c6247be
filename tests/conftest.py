import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from desktop_app.core.base import text

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # where the offscreen platform does not ask the system for its fonts
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "/Fonts"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home of its own, and starts in English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PASSE_DARMES_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    yield folder
    text.use_language("en", text.english)


@pytest.fixture(autouse=True)
def no_syncing(request, monkeypatch):
    """Waiting for the disk only matters to a test that is marked `durable`."""
    if not request.node.get_closest_marker("durable"):
        monkeypatch.setattr("desktop_app.store.database.SYNCING", ("synchronous = OFF",))
        monkeypatch.setattr(os, "fsync", lambda _file: None)


def pytest_collection_finish():
    """The collector would otherwise walk all the imported code again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
