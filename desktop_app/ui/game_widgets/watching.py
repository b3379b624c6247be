"""Following a campaign for as long as a widget lives."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from desktop_app.campaign import Campaign, Report


def watch(campaign: Campaign, owner: QObject, listener: Callable[[Report], None]) -> None:
    campaign.listen(listener)
    owner.destroyed.connect(lambda: campaign.unlisten(listener))
