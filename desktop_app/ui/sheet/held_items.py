"""Editing an item or an effect where it is, on a character's sheet."""

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import phrase, render
from desktop_app.core.catalogue.items import Item
from desktop_app.core.effects.model import Effect
from desktop_app.core.forms.fields import Gear
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game
from desktop_app.ui.effects.effect_dialog import EffectDialog
from desktop_app.ui.effects.item_dialog import ItemDialog, effect_at
from desktop_app.ui.widgets.notices import notify


def open_held_item(view: QWidget, campaign: Campaign, character_id: str, field: Gear, index: int) -> None:
    """Open the editor of what a field holds at this index. Saving it is one undo step."""
    sheet = campaign.characters.get(character_id)
    game: Game[Character] = load_game(sheet.system)
    edit = game.sheets.edit
    path = f"{field.key}.{index}" if field.many else field.key

    def save(item: Item) -> None:
        action = phrase("Edit {name}", name=item.label)
        if notices := campaign.characters.edit(character_id, path, item.model_dump(mode="json"), action):
            notify(view, " ".join(map(render, notices)))

    def bearing(effect: Effect | None) -> Character:
        return edit(sheet, path, effect.model_dump(mode="json") if effect else REMOVE)[0]

    def holding(item: Item) -> Character:
        """With the item first, so that a second weapon is tried in hand."""
        data = item.model_dump(mode="json")
        if not field.many:
            return edit(sheet, path, data)[0]
        others = [one.model_dump(mode="json") for at, one in enumerate(field.value) if at != index]
        return edit(sheet, field.key, [data, *others])[0]

    if issubclass(field.model, Effect):
        EffectDialog(view, campaign, effect_at(field, index), save, bearer=bearing).open()
    else:
        ItemDialog(view, campaign, field.value[index] if field.many else field.value, save, holding).open()
