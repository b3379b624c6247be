"""Who holds an item, and the offer to bring their copies up to date."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.catalogue.items import Item
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.timers import single_shot

SHEETS_AT_A_TIME = 40
_NAMES_LISTED = 6


class Holders(QWidget):
    """The names of those who hold an item. A large roster is read a few sheets at a time."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._item: Item | None = None
        self._unread: list[str] = []
        self.outdated: list[str] = []
        self.names = RichLabel("", "small", "dim")
        self.update_sheets = button("", icon="refresh-cw", kind="primary")
        self._reader = single_shot(self, self._read_on)
        self.setLayout(column(self.names, self.update_sheets))

    def show_item(self, item: Item) -> None:
        self._item, self.outdated = item, []
        self._unread = [entry.id for entry in self._campaign.characters.listing(item.system)]
        self._read_on()

    def hideEvent(self, _event: object) -> None:
        self._reader.stop()

    def showEvent(self, _event: object) -> None:
        if self._unread:
            self._reader.start()

    def _read_on(self) -> None:
        for character in self._unread[-SHEETS_AT_A_TIME:]:
            with suppress(Refusal):  # the roster says which sheets can't be read
                self._campaign.characters.get(character)
        del self._unread[-SHEETS_AT_A_TIME:]
        if self._unread:
            self.names.show_label(tr("Reading the sheets…"))
            self.update_sheets.hide()
            self._reader.start()
        elif self._item:
            with refusals_shown(self):
                self._tell(self._item)

    def _tell(self, item: Item) -> None:
        library, characters = self._campaign.library, self._campaign.characters
        self.outdated = library.holders(type(item), item.id, outdated=True)
        holders = self.outdated or library.holders(type(item), item.id)
        names = (
            *(characters.get(each).name for each in holders[:_NAMES_LISTED]),
            *"…" * (len(holders) > _NAMES_LISTED),
        )
        said = phrase("Another version is held by: {names}") if self.outdated else phrase("Held by: {names}")
        self.names.show_label(said.fill(names=names) if names else phrase("Nobody holds it."))
        self.update_sheets.setText(tr("Update %n sheet(s)", "", len(self.outdated)))
        self.update_sheets.setVisible(bool(self.outdated))
