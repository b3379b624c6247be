"""Yes or no, one of several, any of several. An option that can't be chosen says why."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QListView,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
    QStylePainter,
    QWidget,
)

from desktop_app.core.base.text import render, tr
from desktop_app.core.forms.fields import Choice, Choices, Option, Toggle
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.drop_down import widen_list
from desktop_app.ui.widgets.focus import leave_wheel_to_page
from desktop_app.ui.widgets.index import ROOT, Index
from desktop_app.ui.widgets.painting import paint_box, paint_text, text_width
from desktop_app.ui.widgets.panes import below
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

_WHY_NOT = Qt.ItemDataRole.AccessibleDescriptionRole
_ALLOWED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


def _chosen_text(field: Choices) -> str:
    """The labels of the chosen options, in the order in which they were ticked."""
    labels = {option.id: option.label for option in field.options}
    return render(tuple(labels[each] for each in field.value if each in labels))


class ToggleEditor(FieldEditor, QCheckBox):
    """A check box. With `labelled` off, the form shows the label, so that it can wrap."""

    field: Toggle

    def __init__(self, field: Toggle, labelled: bool = True) -> None:
        QCheckBox.__init__(self)
        self._labelled = labelled
        self.clicked.connect(lambda: self.report(self.isChecked()))
        self.show_field(field)

    def refresh(self) -> None:
        self.setText(unmnemonic(self.field.label) if self._labelled else "")
        self.setChecked(bool(self.field.value))


class ToggleChip(FieldEditor, QPushButton):
    field: Toggle

    def __init__(self, field: Toggle) -> None:
        QPushButton.__init__(self)
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: self.report(self.isChecked()))
        self.show_field(field)

    def refresh(self) -> None:
        self.setText(("✓ " if self.field.value else "") + unmnemonic(self.field.label))
        self.setChecked(bool(self.field.value))


class _OptionDelegate(QStyledItemDelegate):
    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        why_not = index.data(_WHY_NOT) or ""
        width = text_width(index.data() or "") + text_width(why_not, "small") + px(28)
        return QSize(width, px(25))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, why_not = index.data() or "", index.data(_WHY_NOT) or ""
        if option.state & QStyle.StateFlag.State_Selected and not why_not:
            paint_box(painter, option.rect, colour("accent", 0.18), radius=4)
        area = option.rect.adjusted(px(7), 0, -px(7), 0)
        paint_text(painter, area, text, ink="dim" if why_not else "text")
        paint_text(painter, area.adjusted(text_width(text) + px(12), 0, 0, 0), why_not, "small", "dim")


class _Combo(QComboBox):
    """A combo box that elides its text, where Qt's cuts it."""

    usual_width = 0  # asked for even by short options, so that a form's lists line up
    keeps_text_whole = False  # on a form, where the label beside it can wrap

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        leave_wheel_to_page(self)
        self._label: QLabel | None = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Outside Windows, Qt names a list by its choice, and a screen reader looks for its label's buddy."""
        if self._label is None and (parent := self.parentWidget()):
            self._label = QLabel(parent)
            self._label.setTextFormat(Qt.TextFormat.PlainText)
            self._label.hide()
            self._label.setBuddy(self)
            self.destroyed.connect(self._label.deleteLater)
        if self._label:
            self._label.setText(unmnemonic(self.accessibleName()))
        super().focusInEvent(event)

    def face(self) -> tuple[str, bool]:
        """The text to show, and whether it stands for nothing chosen."""
        raise NotImplementedError

    def wanted_width(self) -> int:
        return text_width(self.face()[0])

    def sizeHint(self) -> QSize:
        return QSize(max(px(self.usual_width), min(self.wanted_width(), px(240)) + px(34)), px(28))

    def minimumSizeHint(self) -> QSize:
        whole = min(text_width(self.face()[0]), px(200)) + px(34) if self.keeps_text_whole else 0
        return self.sizeHint().boundedTo(QSize(max(px(70), whole), px(100)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        option, (text, is_nothing) = QStyleOptionComboBox(), self.face()
        self.initStyleOption(option)
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        area = self.rect().adjusted(px(9), 0, -px(22) if self.isEnabled() else -px(6), 0)
        paint_text(painter, area, text, ink="dim" if is_nothing or not self.isEnabled() else "text")
        painter.end()


class _OptionModel(QAbstractListModel):
    """It words an option only when asked: most lists of a crowded fight are never opened."""

    options: Sequence[Option] = ()

    def show_options(self, options: Sequence[Option]) -> None:
        self.beginResetModel()
        self.options = options
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.options)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_allowed = index.isValid() and not self.options[index.row()].why_not
        return _ALLOWED if is_allowed else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        option = self.options[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return str(option.label)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(option.hint, option.why_not)
        return str(option.why_not) if role == _WHY_NOT else None


class ChoiceEditor(FieldEditor, _Combo):
    field: Choice

    def __init__(self, field: Choice) -> None:
        _Combo.__init__(self)
        self._rows = _OptionModel(self)
        cast(QListView, self.view()).setUniformItemSizes(True)  # or it measures every option, even closed
        self.setModel(self._rows)
        self.setMaxVisibleItems(22)
        self.activated.connect(lambda index: self.report(self._rows.options[index].id))
        self.show_field(field)

    def refresh(self) -> None:
        options = self.field.options
        if options != self._rows.options:
            self._rows.show_options(options)
            self.updateGeometry()
        current = next((at for at, option in enumerate(options) if option.id == self.field.value), -1)
        self.setCurrentIndex(current)
        if self.keeps_text_whole:
            self.updateGeometry()
        if current >= 0 and not self.field.why_not:
            self.setToolTip(tooltip(options[current].label, options[current].hint or self.field.hint))

    def face(self) -> tuple[str, bool]:
        return self.currentText(), self.field.value in (None, "")

    def wanted_width(self) -> int:
        return max((text_width(str(option.label)) for option in self._rows.options), default=0)

    def showPopup(self) -> None:
        # Most combos of a long fight are never opened, so their list is dressed only now.
        if not isinstance(self.itemDelegate(), _OptionDelegate):
            self.setItemDelegate(_OptionDelegate(self))
        widen_list(self)
        super().showPopup()


class OptionMenu(QMenu):
    """The options of a field. For `Choices` it stays open, so that several can be ticked."""

    def __init__(self, parent: QWidget, field: Choice | Choices, report: Callable[[object], None]) -> None:
        super().__init__(parent)
        self._report = report
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setToolTipsVisible(True)
        self.show_field(field)

    def show_field(self, field: Choice | Choices) -> None:
        self._field = field
        self._chosen = (field.value,) if isinstance(field, Choice) else tuple(field.value)
        while len(self.actions()) > len(field.options):
            self.removeAction(self.actions()[-1])
        for index in range(len(self.actions()), len(field.options)):
            self.addAction("").triggered.connect(lambda _checked=False, index=index: self._pick(index))
        for action, option in zip(self.actions(), field.options, strict=True):
            action.setText(unmnemonic(option.label) + (f"\t{option.why_not}" if option.why_not else ""))
            action.setToolTip(tooltip(option.hint))
            action.setCheckable(True)
            action.setChecked(option.id in self._chosen)
            action.setEnabled(not option.why_not or action.isChecked())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not (self.rect().contains(event.position().toPoint()) and self._tick()):
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Space and self._tick()):
            super().keyPressEvent(event)

    def _tick(self) -> bool:
        action = self.activeAction()
        if not (isinstance(self._field, Choices) and action and action.isEnabled()):
            return False
        action.trigger()
        return True

    def _pick(self, index: int) -> None:
        picked = self._field.options[index].id
        if isinstance(self._field, Choice):
            self._report(picked)
            return
        others = tuple(each for each in self._chosen if each != picked)
        self._chosen = others if picked in self._chosen else (*others, picked)
        self._report(self._chosen)


class ChoicesEditor(FieldEditor, _Combo):
    field: Choices

    def __init__(self, field: Choices) -> None:
        _Combo.__init__(self)
        self.show_field(field)

    def refresh(self) -> None:
        self.setToolTip(tooltip(_chosen_text(self.field), self.field.why_not or self.field.hint))
        self.setAccessibleDescription(_chosen_text(self.field))
        for menu in self.findChildren(OptionMenu):
            menu.show_field(self.field)
        self.updateGeometry()
        self.update()

    def face(self) -> tuple[str, bool]:
        return _chosen_text(self.field) or tr("None", "choices"), not self.field.value

    def wanted_width(self) -> int:
        return max(px(110), super().wanted_width())

    def showPopup(self) -> None:
        menu = OptionMenu(self, self.field, self.report)
        menu.setMinimumWidth(self.width())
        menu.popup(below(self))
