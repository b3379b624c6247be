"""The item model of every table on a form: lines of cells, some of which are fields."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from desktop_app.core.base.scores import Figure, Origin, Tone, origin_hint
from desktop_app.core.base.text import Label, render, tr
from desktop_app.core.forms.blocks import Cell
from desktop_app.core.forms.field_text import NOTHING, value_text
from desktop_app.core.forms.fields import Field, Number, Rank
from desktop_app.ui.theme import Ink, Role
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.rich import tooltip

_Role = Qt.ItemDataRole


class Caption(NamedTuple):
    """What a line is about."""

    label: Label
    badge: Label = ""
    origin: Origin = Origin.SOURCE
    hint: Label = ""
    topic: str = ""
    role: Role = "body"


class Cross(NamedTuple):
    """The button that removes its line."""


class Aside(NamedTuple):
    """Smaller and quieter words."""

    text: Label
    ink: Ink = "dim"
    role: Role = "small"


class Press(NamedTuple):
    """A button, which reports itself."""

    text: Label
    what: object  # for the owner, to know what to do
    hint: Label = ""
    why_not: Label = ""


@dataclass(slots=True)
class Stepper(Number):
    """A number between a minus and a plus."""


Content: TypeAlias = Field | Cell | Caption | Cross | Aside | Press


def content_text(content: Content) -> str:
    match content:
        case Cross():
            return ""
        case Caption():
            return str(content.label)
        case Aside() | Press():
            return render(content.text)
        case Rank():
            return str(content.value or NOTHING)
        case Field():
            return value_text(content)
    return render(content)


def is_editable(content: Content) -> bool:
    return isinstance(content, Field) and not content.why_not


def _hint(content: Content) -> str:
    match content:
        case Cross():
            return tooltip(tr("Remove this line (Ctrl+Delete)"))
        case Caption():
            return tooltip(content.label, content.hint, origin_hint(content.origin))
        case Aside():
            return tooltip(content.text) if content.text else ""
        case Press():
            return tooltip(content.why_not or content.hint)
        case Rank():
            return tooltip(content.why_not or content.hint, content.cap_reason)
        case Field():
            return tooltip(content.label, content_text(content), content.why_not or content.hint)
    return tooltip(content) if len(content_text(content)) > 12 else ""


class CellModel(QAbstractTableModel):
    """Lines of cells. `setData` only reports an edit, and the owner shows the new lines."""

    edited = Signal(str, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.headings: tuple[Label, ...] = ()
        self.lines: tuple[tuple[Content, ...], ...] = ()
        self._columns = 0

    def show_lines(self, headings: tuple[Label, ...], lines: tuple[tuple[Content, ...], ...]) -> None:
        """Replace the lines in place, so that the cursor and an open editor stay where they are."""
        columns, before = max((len(headings), *map(len, lines))), len(self.lines)
        if columns != self._columns:
            self.beginResetModel()
            self.headings, self.lines, self._columns = headings, lines, columns
            self.endResetModel()
            return
        if len(lines) > before:
            self.beginInsertRows(ROOT, before, len(lines) - 1)
            self.lines = (*self.lines, *lines[before:])
            self.endInsertRows()
        elif len(lines) < before:
            self.beginRemoveRows(ROOT, len(lines), before - 1)
            self.lines = self.lines[: len(lines)]
            self.endRemoveRows()
        self.headings, self.lines = headings, lines
        if lines and columns:
            self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, columns - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns - 1)

    def content(self, index: Index) -> Content:
        line = self.lines[index.row()] if index.isValid() else ()
        return line[index.column()] if 0 <= index.column() < len(line) else ""

    def column(self, column: int) -> list[Content]:
        return [line[column] for line in self.lines if column < len(line)]

    def heading(self, column: int) -> str:
        return render(self.headings[column]) if 0 <= column < len(self.headings) else ""

    def column_tone(self, column: int) -> Tone:
        tones = {each.tone if isinstance(each, Figure) else Tone.PLAIN for each in self.column(column)}
        return tones.pop() if len(tones) == 1 else Tone.PLAIN

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if is_editable(self.content(index)) else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        content = self.content(index)
        if role in (_Role.DisplayRole, _Role.EditRole):
            return content_text(content)
        if role == _Role.ToolTipRole:
            return _hint(content)
        if role == _Role.AccessibleTextRole:
            name = content.label if isinstance(content, Field | Figure) else self.heading(index.column())
            name = (content.hint or name) if isinstance(content, Press) else name
            return f"{name} {content_text(content)}".strip()
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        wanted = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.heading(section) if wanted else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        field = self.content(index)
        if role != _Role.EditRole or not isinstance(field, Field) or field.why_not or value == field.value:
            return False
        self.edited.emit(field.key, value)
        return True
