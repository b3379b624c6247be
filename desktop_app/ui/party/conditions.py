"""The conditions that a sheet keeps between fights: a click lifts one, and a button gives another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import Label, clipped, phrase, tr
from desktop_app.core.catalogue.items import effect_key
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.party.standing import states
from desktop_app.core.sheets.character import Lasting
from desktop_app.systems import load_game
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import Badge
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import FlowLayout, below, discard
from desktop_app.ui.widgets.rich import tooltip

_LONGEST_LABEL = 22


def offer_conditions(
    anchor: QWidget, campaign: Campaign, system: str, give: Callable[[Effect], None]
) -> None:
    """Under this widget, the library's conditions and a way to invent another."""
    from desktop_app.ui.forms.item_picker import ItemPicker

    model = load_game(system).combat.effects.model

    def invent(name: str) -> None:
        from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect

        EffectDialog(anchor, campaign, new_effect(model, name), give).open()

    picker = ItemPicker(anchor, campaign.library.items(model).values(), invent)
    picker.picked.connect(give)
    picker.pop_up(below(anchor))


class Conditions(QWidget):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._id = campaign, ""
        self._shown: object = None
        self.chips: list[QWidget] = []
        tip = tr("It lasts until it is lifted, and comes into every fight.")
        self.add = button(tr("Condition"), self._offer, icon="plus", kind="quiet", tip=tip)
        self._flow = FlowLayout(4)
        self.setLayout(self._flow)

    def show_character(self, character_id: str) -> None:
        sheet = self._campaign.characters.get(character_id)
        game = load_game(sheet.system)
        badges = states(game, sheet, self._campaign.rules.get(sheet.system))
        self._id, self._effects = character_id, game.combat.effects
        if (badges, sheet.conditions) == self._shown:
            return
        self._shown = badges, sheet.conditions
        for chip in self.chips:
            if chip.hasFocus():
                self.add.setFocus()
            discard(chip)
        self.chips = [*(Badge(*badge) for badge in badges), *map(self._chip, sheet.conditions)]
        for chip in self.chips:
            chip.setFixedHeight(self.add.sizeHint().height())
        self._flow.removeWidget(self.add)
        for widget in (*self.chips, self.add):
            self._flow.addWidget(widget)
            widget.show()
        self.add.setVisible(not sheet.dead)
        chain_focus(self)

    def give(self, effect: Effect) -> None:
        self._set(effect.name, [Lasting(effect=effect.plain)], phrase("Give a condition"))

    def _chip(self, held: Lasting) -> QWidget:
        vocabulary, name = self._effects.vocabulary, str(held.effect.label)
        short = clipped(name, _LONGEST_LABEL)
        chip = button(short, partial(self._lift, held), icon="x")
        chip.setStyleSheet(f"QPushButton {{ padding: {px(2)}px {px(6)}px; }}")
        lasts = phrase("In the next fight: {duration}.", duration=vocabulary.rounds.duration(held.rounds))
        lift = tr("Lift “{effect}”", effect=name)
        chip.setToolTip(tooltip(lift, sentence(held.effect, vocabulary), lasts if held.rounds else ""))
        chip.setAccessibleName(lift)
        return chip

    def _lift(self, held: Lasting) -> None:
        name, undo = self._campaign.characters.get(self._id).name, partial(self._put_back, self._id, held)
        if self._set(held.effect.name, [], phrase("Lift a condition")):
            told = phrase("{name} loses “{effect}”.", name=name, effect=held.effect.label)
            notify(self, told, (tr("Undo"), undo))

    def _put_back(self, character_id: str, held: Lasting) -> None:
        self._set(held.effect.name, [held], phrase("Give a condition"), character_id)

    def _offer(self) -> None:
        offer_conditions(self.add, self._campaign, self._campaign.party.system_of(self._id), self.give)

    def _set(self, name: str, added: list[Lasting], action: Label, character_id: str = "") -> bool:
        with refusals_shown(self):
            key = character_id or self._id
            others = [
                held
                for held in self._campaign.characters.get(key).conditions
                if held.effect.key != effect_key(name)
            ]
            self._campaign.party.edit(key, "conditions", [*others, *added], action)
            return True
        return False
