import os

import pytest
from hypothesis import HealthCheck, settings

from desktop_app.core import text

os.environ["QT_QPA_PLATFORM"] = "offscreen"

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
