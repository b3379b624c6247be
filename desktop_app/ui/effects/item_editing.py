"""What the dialogs for an effect and for an item share: a name, and the offer to keep it."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.names import unused_name
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import tr
from desktop_app.core.catalogue.items import HOMEBREW, Item
from desktop_app.core.forms.fields import Field, Text
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.forms.saving import refuse_edit
from desktop_app.ui.forms.typed import TextEditor

ItemT = TypeVar("ItemT", bound=Item)


class ItemEditing(SavingDialog, Generic[ItemT]):
    """Edits a copy, and hands it to `on_done`. If that refuses it, the dialog stays open and says why."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        item: ItemT,
        on_done: Callable[[ItemT], object],
        *,
        offers_library: bool,
        size: tuple[int, int],
    ) -> None:
        kinds = [kind for kind in load_game(item.system).library_kinds if kind.model is type(item)]
        super().__init__(parent, str(kinds[0].label) if kinds else tr("Special skill"), *size)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.campaign, self.item, self._on_done = campaign, item, on_done
        self.name = TextEditor(self._name_field())
        self.name.setProperty("role", "title")
        self.name.edited.connect(self.edit)
        self.keep = QCheckBox(tr("Keep it in the library too"), self)
        self.buttons.addButton(self.keep, QDialogButtonBox.ButtonRole.ResetRole)
        self.keep.setVisible(offers_library and bool(kinds) and not campaign.creation_mode)
        self.offer(tr("Save"))

    def fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def after_edit(self, key: str, value: object) -> ItemT:
        raise NotImplementedError

    def show_item(self, item: ItemT) -> None:
        self.item = item
        self.name.show_field(self._name_field())

    def edit(self, key: str, value: object) -> None:
        item = self.item
        try:
            item = self.after_edit(key, value)
        except Refusal as refusal:
            labels = {field.key: field.label for field in (self.name.field, *self.fields())}
            refuse_edit(self, with_labels(refusal, labels))
        self.show_item(item)

    def save(self) -> None:
        if self.keep.isChecked():
            self.item = self._kept(self.item)
        self._on_done(self.item)

    def _name_field(self) -> Text:
        return Text("name", tr("Name"), str(self.item.label))

    def _kept(self, item: ItemT) -> ItemT:
        """One of the GM's own is replaced. A built-in one is left as it is, and gets a neighbour."""
        library = self.campaign.library
        stock = library.items(type(item))
        if stock.get(item.id) == item:
            return item
        if item.id.startswith(HOMEBREW) and item.id in stock:
            library.save(item)
            return item
        name, taken = str(item.label), [str(one.label) for one in stock.values()]
        return library.add(changed(item, "name", unused_name(name, taken)))
