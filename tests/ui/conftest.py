import pytest


@pytest.fixture(autouse=True)
def no_forecast_unasked(monkeypatch):
    """A test that wants a live forecast calls its `start`."""
    monkeypatch.setattr("desktop_app.ui.forecast.live.PAUSE", 10**8)
