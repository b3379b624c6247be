"""The look of every window: light or dark, at the user's text size, and changed live."""

from desktop_app.ui.theme.state import Ink, Role, colour, colours, font, icon, metrics, px, theme
from desktop_app.ui.theme.switch import TEXT_SIZES, Appearance, apply_theme

__all__ = [
    "TEXT_SIZES",
    "Appearance",
    "Ink",
    "Role",
    "apply_theme",
    "colour",
    "colours",
    "font",
    "icon",
    "metrics",
    "px",
    "theme",
]
