from collections import deque

import pytest


@pytest.fixture(autouse=True)
def no_forecast_unasked(monkeypatch):
    """A test that wants a live forecast, or the risks, calls its `start`."""
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler.PAUSE", 10**8)
    monkeypatch.setattr("desktop_app.ui.forecast.scheduler._finished", deque())
    monkeypatch.setattr("desktop_app.ui.encounter.panel.risk.PAUSE", 10**8)
