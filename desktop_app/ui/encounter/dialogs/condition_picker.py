"""Giving fighters a condition: one from the library, or one invented on the spot."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import tr
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.rulings import GiveEffect
from desktop_app.core.play import moves
from desktop_app.core.sheets.effect_form import rounds_field
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.choices import ChoiceEditor
from desktop_app.ui.forms.item_picker import ItemPicker
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import row

_USUAL_ROUNDS = 3


def give(session: Session, fighter_ids: Sequence[str], effect: Effect, rounds: int | None) -> None:
    """Give the effect to these fighters, as one undo step, or raise a `Refusal`."""
    rulings = [GiveEffect(fighter=key, effect=effect.plain, rounds=rounds) for key in fighter_ids]
    session.attempt(moves.rule_all, rulings)


class ConditionPicker(ItemPicker):
    """Letters search, a digit sets the rounds, and Enter gives. Show it with `pop_up`."""

    def __init__(self, session: Session, window: QWidget, fighter_ids: Sequence[str], title: str) -> None:
        self._model = session.combat.effects.model
        super().__init__(window, session.campaign.library.items(self._model).values())
        self._session, self._window, self._fighter_ids = session, window, fighter_ids
        self.set_title(title)
        self.lasts = ChoiceEditor(rounds_field("rounds", _USUAL_ROUNDS, self._model.vocabulary))
        self.lasts.edited.connect(self.search.setFocus)
        self.invent = button(tr("Invent a condition…"), self._invent, icon="wand-sparkles", kind="quiet")
        keys = tr("Type a letter or two, then Enter. A digit sets how long it lasts; 0 is the whole fight.")
        self.body.addLayout(row(self.lasts, TextLabel(keys, "small", "dim"), None, self.invent, spacing=10))
        self.search.installEventFilter(self)
        self.picked.connect(self._give)

    def eventFilter(self, _search: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not event.text().isdecimal():  # é and è are digits elsewhere in this window, but here they spell
            return False
        self.lasts.show_field(rounds_field("rounds", int(event.text()) or None, self._model.vocabulary))
        return True

    def _give(self, effect: Effect) -> None:
        with refusals_shown(self._window):
            give(self._session, self._fighter_ids, effect, self.lasts.field.value)

    def _invent(self) -> None:
        session, fighter_ids, rounds = self._session, self._fighter_ids, self.lasts.field.value
        self.close()
        EffectDialog(
            self._window,
            session.campaign,
            new_effect(self._model),
            lambda effect: give(session, fighter_ids, effect, rounds),
        ).open()
