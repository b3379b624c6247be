"""A list of effects, each with its sentence."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.text import Name, phrase, tr
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.fields import Gear
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.tables import OpenItem, Stock
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.flow import FlowLayout
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column, discard, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic


class _Line(QWidget):
    def __init__(self, effect: Effect, edit: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__()
        self._edit = edit
        text = phrase("{place}: {message}", place=Name(str(effect.label)), message=describe(effect))
        self.words = RichLabel(text)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setToolTip(tooltip(effect.about))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.edit = icon_button("pencil", tr("Edit {name}", name=effect.label), edit)
        self.remove = icon_button("x", tr("Remove {name}", name=effect.label), remove)
        line = row(self.words, self.edit, self.remove, spacing=0)
        line.setStretch(0, 1)
        self.setLayout(line)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._edit()


class EffectList(FieldEditor, QWidget):
    """The editor of a `Gear` field that holds effects. Ready ones are offered if the library has its kind."""

    field: Gear

    def __init__(self, field: Gear, stock: Stock, open_item: OpenItem) -> None:
        QWidget.__init__(self)
        self._stock, self._open_item = stock, open_item
        self._shown: tuple[Effect, ...] = ()
        self.lines: list[_Line] = []
        self._column = column(spacing=4)
        self.adder = button(tr("Add a ready effect"), self._pick, icon="plus", kind="quiet")
        self.inventor = button("", lambda: self._open(len(self._shown)), icon="wand-sparkles", kind="quiet")
        buttons = FlowLayout(2)
        buttons.addWidget(self.adder)
        buttons.addWidget(self.inventor)
        self.setLayout(column(self._column, buttons, spacing=3))
        self.show_field(field)

    def refresh(self) -> None:
        model, effects = self.field.model, tuple(self.field.value)
        self.adder.setVisible(model is load_game(model.system).combat.effects.model)
        self.inventor.setText(unmnemonic(self.field.add_label or tr("Invent one…")))
        if effects == self._shown:
            return
        pairs = enumerate(zip(effects, self._shown, strict=False))
        same = next((at for at, (new, old) in pairs if new != old), min(len(effects), len(self._shown)))
        for line in self.lines[same:]:
            self._column.removeWidget(line)
            discard(line)
        self._shown, self.lines = effects, self.lines[:same]
        for index in range(same, len(effects)):
            self.lines.append(_Line(effects[index], partial(self._open, index), partial(self._remove, index)))
            self._column.addWidget(self.lines[-1])
        chain_focus(self)

    def _open(self, index: int) -> None:
        self._open_item(self.field, index)

    def _remove(self, index: int) -> None:
        self.inventor.setFocus()
        self.edited.emit(f"{self.field.key}.{index}", REMOVE)

    def _pick(self) -> None:
        from desktop_app.ui.forms.item_picker import ItemPicker

        picker = ItemPicker(self, self._stock(self.field.model))
        picker.picked.connect(self._add)
        picker.pop_up(self.adder.mapToGlobal(self.adder.rect().bottomLeft()))

    def _add(self, effect: Effect) -> None:
        self.edited.emit(f"{self.field.key}.{len(self._shown)}", effect.model_dump(mode="json"))
