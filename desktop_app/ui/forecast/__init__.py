"""The forecast of an encounter, in a window of its own."""

from desktop_app.ui.forecast.window import ForecastWindow

__all__ = ["ForecastWindow"]
