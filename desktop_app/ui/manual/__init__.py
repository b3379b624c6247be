"""The manual, read inside the app. Nothing of it is loaded until it is asked for."""

from PySide6.QtWidgets import QWidget

from desktop_app.ui.widgets.focus import bring_forward


def show_manual(owner: QWidget, address: str = "") -> None:
    """Bring up a window's manual where it was left, or the first time at a page such as `fights.md#keys`."""
    from desktop_app.ui.manual.window import ManualWindow

    bring_forward(owner.findChild(ManualWindow) or ManualWindow(owner, address))
