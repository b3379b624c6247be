"""The editor of one item where it is held: its figures, its effects and its description."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import REMOVE, changed
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.belongings.wording import item_line
from desktop_app.core.catalogue.items import Item
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Field, Gear, Section, Text, scalar_fields
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Thing
from desktop_app.systems import load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.effects.item_editing import ItemEditing
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import SectionColumns
from desktop_app.ui.forms.item_table import item_fields, price_fields


def item_sections(item: Item, why_no_effects: Label = "") -> list[Section]:
    """An item's figures in column 0; its effects and description in column 1."""
    about = Text("about", phrase("Description"), item.about, True, hint=phrase("In your own words"))
    line = item_line(item.model_copy(update={"about": ""}) if item.about else item)
    said = [Paragraph(line, aside=True)] if line else []
    figures = item_fields(item)
    if not item.shipped and item.origins["name"] == Origin.GM:  # All is the GM's, so no figure stands out.
        figures = tuple(replace(field, origin=Origin.SOURCE) for field in figures)
    sections = [Section("", (*figures, *price_fields(item), *said))]
    if isinstance(item, Thing) and item.use:
        sections.append(Section(phrase("Use", "of a thing"), (Paragraph(item.use_sentence),), 1))
    elif why_no_effects:
        sections.append(Section(phrase("Effects"), (Paragraph(why_no_effects, aside=True),), 1))
    elif isinstance(item, Equipment):
        model = load_game(item.system).combat.effects.model
        effects = Gear("effects", phrase("Effects"), item.effects, model, many=True)
        sections.append(Section(effects.label, (effects,), 1))
    return [*sections, Section(about.label, (about,), 1)]


def effect_at(field: Gear, index: int) -> Effect:
    """The effect at this place in a list of them, or a new one just past its end."""
    assert issubclass(field.model, Effect)
    return field.value[index] if index < len(field.value) else new_effect(field.model)


class ItemDialog(ItemEditing[Item]):
    """`holder` gives the sheet with an item in hand, to try its effects on. Show the dialog with `open`."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        item: Item,
        on_done: Callable[[Item], object],
        holder: Callable[[Item], Character],
    ) -> None:
        super().__init__(parent, campaign, item, on_done, offers_library=True, size=(800, 520))
        self._holder, self._opened = holder, item
        style = FormStyle(lambda model: campaign.library.items(model).values(), open_item=self._open_effect)
        self.columns = SectionColumns(style, (1, 1))
        self.columns.edited.connect(self.edit)
        self.body.addWidget(self.name)
        self.body.addWidget(self.columns, 1)
        self.show_item(item)
        self.name.setFocus()
        self.name.selectAll()

    def fields(self) -> Iterable[Field]:
        return scalar_fields(item_sections(self.item))

    def after_edit(self, key: str, value: object) -> Item:
        item = changed(self.item, key, value)
        # Under another name it is another item, which updating sheets from the library must leave alone.
        return changed(item, "id", "") if key == "name" else item

    def show_item(self, item: Item) -> None:
        super().show_item(item)
        self.columns.show_sections(item_sections(item))

    def save(self) -> None:
        if self._has_new_effects() and not (self.keep.isChecked() or self.item.is_body_part):
            # Effects of its own make it another item too: an update from the library would wipe them.
            self.item = self.after_edit("name", str(self.item.label))
        super().save()

    def _has_new_effects(self) -> bool:
        old, new = self._opened, self.item
        return isinstance(old, Equipment) and isinstance(new, Equipment) and old.effects != new.effects

    def _open_effect(self, field: Gear, index: int) -> None:
        def bearing(effect: Effect | None) -> Item:
            data = effect.model_dump(mode="json") if effect else REMOVE
            return changed(self.item, f"{field.key}.{index}", data)

        EffectDialog(
            self,
            self.campaign,
            effect_at(field, index),
            lambda effect: self.show_item(bearing(effect)),
            bearer=lambda effect: self._holder(bearing(effect)),
        ).open()
