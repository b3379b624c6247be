"""The widget for each kind of field."""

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
from desktop_app.ui.forms.base import Custom, FieldEditor
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.forms.choices import ChoiceEditor, ChoicesEditor, ToggleChip, ToggleEditor
from desktop_app.ui.forms.dice import DiceEditor
from desktop_app.ui.forms.tables import GearEditor, RankEditor, RowsEditor
from desktop_app.ui.forms.typed import NumberEditor, ProseEditor, TextEditor

_PLAIN = {
    Number: NumberEditor,
    Rank: RankEditor,
    Choice: ChoiceEditor,
    Choices: ChoicesEditor,
    Dice: DiceEditor,
    Rows: RowsEditor,
    Gear: GearEditor,
}


def editor_for(field: Field, compact: bool = False) -> FieldEditor:
    """`compact` is for a bar or a fighter's row."""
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
