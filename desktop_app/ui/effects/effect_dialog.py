"""The editor of an effect: plain choices, the sentence that they make, and what it is worth."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import natural_key, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.fields import Field, scalar_fields
from desktop_app.core.sheets.effect_form import edited, effect_sections, started_from
from desktop_app.systems import load_game
from desktop_app.ui.effects.item_editing import ItemEditing
from desktop_app.ui.effects.try_it import Bearer, TryIt
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import SectionColumns
from desktop_app.ui.forms.item_picker import ItemPicker
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import GAP, below, framed, row


def new_effect(model: type[Effect], name: str = "") -> Effect:
    """A blank effect of a game's class. If that has a rank, it is the least with which it can be used."""
    return parse(
        model, {"name": name or tr("New effect"), **({"rank": 1} if "rank" in model.model_fields else {})}
    )


class EffectDialog(ItemEditing[Effect]):
    """`effect` is of a game's own class. Show the dialog with `open`."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        effect: Effect,
        on_done: Callable[[Effect], object],
        *,
        bearer: Bearer | None = None,
        offers_library: bool = True,
    ) -> None:
        super().__init__(parent, campaign, effect, on_done, offers_library=offers_library, size=(1080, 660))
        self._library = campaign.library.items(load_game(effect.system).combat.effects.model)
        tags = {tag for entry in campaign.characters.listing(effect.system) for tag in entry.tags}
        self._tags = [] if campaign.creation_mode else sorted(tags, key=natural_key)
        self.ready = button(tr("Start from a ready effect"), self._offer_ready, icon="book-open")
        self.sentence = RichLabel("", "strong")
        reading = framed(self.sentence, kind="notice")
        self.columns = SectionColumns(FormStyle(), (1, 1))
        self.columns.edited.connect(self.edit)
        self.try_it = TryIt(campaign, effect.system, bearer)
        self.try_it.setFixedWidth(px(250))
        self.finished.connect(self.try_it.stop)
        panes = row(self.columns, self.try_it, spacing=GAP)
        panes.setStretch(0, 1)
        top = row(self.name, self.ready, spacing=GAP)
        top.addStrut(px(38))
        self.body.addLayout(top)
        self.body.addWidget(reading)
        self.body.addLayout(panes, 1)
        self.show_item(effect)
        self.name.setFocus()
        self.name.selectAll()

    def fields(self) -> Iterable[Field]:
        return scalar_fields(effect_sections(self.item, self._library))

    def after_edit(self, key: str, value: object) -> Effect:
        return edited(self.item, key, value, self._library)

    def show_item(self, item: Effect) -> None:
        super().show_item(item)
        self.sentence.show_label(describe(item))
        self.columns.show_sections(effect_sections(item, self._library, self._tags))
        self.try_it.show_effect(item)

    def start_from(self, ready: Effect) -> None:
        with refusals_shown(self):
            self.show_item(started_from(self.item, ready))

    def _offer_ready(self) -> None:
        picker = ItemPicker(self, self._library.values())
        picker.picked.connect(self.start_from)
        picker.pop_up(below(self.ready))
