"""The line that lists where a page or a character is named."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import tr
from desktop_app.core.journal.facts import Link
from desktop_app.ui.forms.links import Links
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.timers import single_shot

_MOST = 12
_LATER_MS = 150  # after a change or the start, which it must not slow


class NamedIn(QWidget):
    """It shows only while there is something to list, and never in creation mode."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._links, self._id = campaign, Links.of(campaign, self), ""
        self.named: list[Link] = []
        self.label = self._links.label(str, "small", "dim")
        self.setLayout(column(self.label))
        self._later = single_shot(self, self._refresh, _LATER_MS)
        self._links.changed.connect(self._follow)
        self.hide()

    def show_for(self, document_id: str | None) -> None:
        self._id = document_id or ""
        if self.window().isVisible():
            self._refresh()
        else:
            self._later.start()

    def _follow(self) -> None:
        if self.named and not self._links.names.targets:  # Creation mode has begun.
            self._refresh()
        self._later.start()

    def _refresh(self) -> None:
        found = []
        with suppress(Refusal):  # The campaign may have closed, or be out of reach.
            if self._id and self.window().isVisible() and not self._campaign.creation_mode:
                found = self._campaign.links.named_in(self._id)
        named = [Link(id=one.id, name=one.name) for one in found]
        if named != self.named:
            self.named = named
            more = [tr("%n more", "", len(named) - _MOST)] * (len(named) > _MOST)
            self.label.show_html(
                lambda _: tr(
                    "Named in: {names}", names=" · ".join(map(self._links.html, (*named[:_MOST], *more)))
                )
            )
            self.setVisible(bool(named))
