"""The editor for each kind of field, and its row on a form: label, origin, note, hint and reset."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.paths import REMOVE
from desktop_app.core.base.scores import origin_hint
from desktop_app.core.base.text import Label, Name, labelled, render, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.model import Effect
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.fields import (
    Choice,
    Choices,
    Dice,
    Field,
    Gear,
    Number,
    Order,
    Rank,
    Rows,
    Text,
    Toggle,
)
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import Custom, FieldEditor
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.forms.choices import ChoiceEditor, ChoicesEditor, ToggleChip, ToggleEditor
from desktop_app.ui.forms.dice import DiceEditor
from desktop_app.ui.forms.tables import GearEditor, OpenItem, RankEditor, RowsEditor, Stock, built_in
from desktop_app.ui.forms.typed import NumberEditor, ProseEditor, TextEditor
from desktop_app.ui.theme import metrics, px
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.labels import OriginMark, RichLabel, topic_link
from desktop_app.ui.widgets.painting import text_width
from desktop_app.ui.widgets.panes import below, column, discard, flowing, row
from desktop_app.ui.widgets.rich import gain_html, tooltip, unmnemonic
from desktop_app.ui.widgets.topics import asks_for_help, open_topic

_ALL_THE_ROOM = 100


_PLAIN = {
    Number: NumberEditor,
    Rank: RankEditor,
    Choice: ChoiceEditor,
    Choices: ChoicesEditor,
    Dice: DiceEditor,
    Rows: RowsEditor,
    Gear: GearEditor,
}


class _Line(QWidget):
    def __init__(self, effect: Effect, edit: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__()
        self._edit = edit
        text = labelled(Name(str(effect.label)), describe(effect))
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
        buttons = flowing(self.adder, self.inventor, spacing=2)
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

        picker = ItemPicker(self, self._stock(self.field.model), self._invent)
        picker.picked.connect(self._add)
        picker.pop_up(below(self.adder))

    def _invent(self, name: str) -> None:
        effects = (*self._shown, parse(self.field.model, {"name": name}))
        self._open_item(replace(self.field, value=effects), len(self._shown))

    def _add(self, effect: Effect) -> None:
        self.edited.emit(f"{self.field.key}.{len(self._shown)}", effect.model_dump(mode="json"))


def editor_for(field: Field, compact: bool = False) -> FieldEditor:
    """Make the widget that edits a field. `compact` is for a bar or a fighter's row."""
    match field:
        case Custom():
            custom = field.make()
            custom.show_field(field)
            return custom
        case Order():
            return OrderChips(field, compact)
        case Toggle():
            return ToggleChip(field) if compact else ToggleEditor(field)
        case Text():
            return ProseEditor(field) if field.multiline else TextEditor(field)
    editor: FieldEditor = _PLAIN[type(field)](field)
    return editor


class FormStyle(NamedTuple):
    stock: Stock = built_in  # the items that gear is chosen from
    hints: bool = False  # written under their fields, and not only in tool tips
    is_changed: Callable[[Field], bool] | None = None  # if given, every origin shows, and a reset
    open_item: OpenItem | None = None  # if given, what is held can be edited in place
    in_rules: bool = False  # its texts and tables say where they come from
    label_width: int = 0  # at least, so that the boxes line up


class _Label(RichLabel):
    """A field's label, which asks for one line and wraps if it gets less."""

    plain = ""

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.plain) + 2, metrics().height())


class FieldRow(QWidget):
    edited = Signal(str, object)
    pointed = Signal(object)
    reset_asked = Signal(str)

    def __init__(self, field: Field, style: FormStyle) -> None:
        super().__init__()
        self._style = style
        self._shown: tuple[Field, Label] | None = None
        self.editor = editor = self._editor_for(field)
        editor.edited.connect(self.edited)
        editor.installEventFilter(self)
        if isinstance(editor, RowsEditor):
            editor.pointed.connect(self.pointed)
        self._label, self._origin = _Label(), OriginMark()
        self._label.setMinimumWidth(px(style.label_width))
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        line = (
            row(self._label, None, self._origin) if style.is_changed else row(self._label, self._origin, None)
        )
        # A sheet has dozens of rows, so each makes only the widgets that it can need.
        if style.is_changed:
            self.reset = icon_button("rotate-ccw", "", lambda: self.reset_asked.emit(editor.field.key))
            line.insertWidget(2, self.reset)
        if isinstance(field, Number):
            self._note = RichLabel("", "small", "dim")
            self._note.setWordWrap(False)
            line.addWidget(self._note)
        is_stacked = isinstance(field, Rows | Gear | Custom) or (isinstance(field, Text) and field.multiline)
        if isinstance(field, Toggle):
            line.insertWidget(0, editor)
        elif not is_stacked:
            fills = bool(style.label_width) or (isinstance(field, Text) and not field.suggestions)
            line.addWidget(editor, _ALL_THE_ROOM * fills)
            if isinstance(field, Text):
                editor.setMinimumWidth(px(100))
            elif isinstance(editor, ChoiceEditor | ChoicesEditor):
                editor.usual_width, editor.keeps_text_whole = 0 if style.is_changed else 180, True
        lines = column(line, *[editor] * is_stacked, spacing=1)
        if style.hints:
            self._hint = RichLabel("", "small", "dim")
            lines.addWidget(self._hint)
        self.setLayout(lines)

    def show_field(self, field: Field, heading: Label = "") -> None:
        self.editor.show_field(field)
        if (field, heading) != self._shown:
            self._shown = field, heading
            self._surround(field, heading)

    def _surround(self, field: Field, heading: Label) -> None:
        """Show the label, origin, note and hint. A label that repeats the heading is left out."""
        is_table, is_changed = isinstance(field, Rows | Gear), self._style.is_changed
        stands_alone = is_table or (isinstance(field, Text) and field.multiline)
        is_repeated = isinstance(field, Gear | Custom) or (
            stands_alone and str(field.label) in ("", str(heading))
        )
        label, ink = "" if is_repeated else field.label, "dim" if field.why_not else "text"
        self._label.plain = render(label)
        self._label.show_html(lambda markup: topic_link(field.topic, markup.html(label), ink))
        self._label.setToolTip(tooltip(field.why_not or field.hint, origin_hint(field.origin)))
        self._origin.show_origin(field.origin)
        self._origin.setVisible(bool(is_changed) or (field.origin.is_marked() and not is_repeated))
        self._label.setVisible(not is_repeated or bool(is_changed))
        if isinstance(field, Number):
            self._note.show_html(lambda markup: gain_html(field.gain) + markup.html(field.note))
            self._note.setVisible(bool(field.note or field.gain))
        if self._style.hints:
            self._hint.show_or_hide(field.why_not or field.hint)
        if is_changed:
            name = tr("Reset {name}", name=field.label or heading)
            self.reset.setAccessibleName(name)
            self.reset.setToolTip(tooltip(name))
            self.reset.setVisible(is_changed(field))

    def commit(self) -> None:
        self.editor.commit()

    def enterEvent(self, _event: QEvent) -> None:
        self.pointed.emit(self.editor.field)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.pointed.emit(self.editor.field)
        elif asks_for_help(event) and self.editor.field.topic:
            event.accept()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1 and self.editor.field.topic:
            open_topic(self, self.editor.field.topic)
        else:
            event.ignore()

    def _editor_for(self, field: Field) -> FieldEditor:
        if isinstance(field, Gear):
            stock, open_item = self._style.stock, self._style.open_item
            if open_item and issubclass(field.model, Effect):
                return EffectList(field, stock, open_item)
            return GearEditor(field, stock, open_item)
        return ToggleEditor(field, labelled=False) if isinstance(field, Toggle) else editor_for(field)
