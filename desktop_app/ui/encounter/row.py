"""A fighter's row. It lasts as long as the fighter, and is updated in place."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.fields import Choice, Choices, Field, Order
from desktop_app.core.play.dice_entry import DiceEntry
from desktop_app.core.text import render, tr
from desktop_app.ui.encounter.dice_strip import DiceStrip
from desktop_app.ui.encounter.figure_strip import FigureStrip
from desktop_app.ui.encounter.identity import Identity
from desktop_app.ui.encounter.popups import FormPopup
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.forms.editors import editor_for
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.painting import paint_box, text_width
from desktop_app.ui.widgets.panes import discard

FULL, COMPACT, ABSENT = 60, 41, 30  # heights
MINIMUM_WIDTH = 860
_IDENTITY, _BUTTON, _GAP = 196, 26, 5
_DICE_BESIDE_CHIPS, _DICE = 196, 170
_LONG_LIST = 15


class FighterRow(QWidget):
    previewed = Signal(str, object)  # a fighter, and its declaration while a chip is dragged
    menu_wanted = Signal(str, QPoint)
    health_wanted = Signal(str)
    editor_added = Signal(QWidget)

    def __init__(self, session: Session, entry: DiceEntry, fighter_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.id, self._session = fighter_id, session
        self.stale, self.current = True, False
        self.fields: tuple[Field, ...] = ()
        self.editors: dict[str, Any] = {}
        self._weights: dict[str, int] = {}
        self._popup: FormPopup | None = None
        self.identity, self.figures = Identity(self), FigureStrip(self)
        self.dice = DiceStrip(session, entry, fighter_id, self)
        self.more = icon_button("sliders-horizontal", tr("More options"), self.show_more)
        self._menu = icon_button("ellipsis-vertical", tr("The GM's menu"), self.ask_menu)
        self._menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for child in (self.more, self._menu):
            child.setParent(self)
        self.identity.health_clicked.connect(lambda: self.health_wanted.emit(self.id))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def refresh(self) -> None:
        self.stale = False
        combat, fight = self._session.combat, self._session.preview.fight
        fighter = fight.fighters[self.id]
        acts = fighter.present and self.id in fight.declarations and not self._session.is_over
        self.identity.show_fighter(combat, fight, fighter)
        self.setAccessibleName(self.identity.accessibleName())
        self.fields = combat.declaration_form(fight, fighter) if acts else ()
        figures = combat.figures(fight, fighter) if acts else ()
        shape = self._shape()
        self.figures.show_figures(figures)
        self.figures.setVisible(bool(figures))
        self._show_fields(self.fields[: combat.row_fields])
        rarer = self.fields[combat.row_fields :]
        self.more.setVisible(bool(rarer))
        if self._popup:
            self._popup.show_entries(rarer)
        self.dice.setVisible(acts)
        self.dice.refresh()
        if shape != self._shape() or not acts:
            self._arrange()

    def set_current(self, current: bool) -> None:
        self.current = self.dice.active = current
        self.update()

    def lists(self) -> list[Choice | Choices]:
        return [
            field
            for field in self.fields
            if isinstance(field, Choice | Choices) and field.key in self.editors
        ]

    def columns(self) -> list[tuple[QRect, str]]:
        """Where each field is, for the headings above."""
        fields = [
            field
            for field in self.fields
            if isinstance(field, Order | Choice | Choices) or hasattr(field, "low")
        ]
        placed = [
            (self.editors[one.key].geometry(), str(one.label)) for one in fields if one.key in self.editors
        ]
        return [*placed, (self.dice.geometry(), tr("Dice"))] if self.fields else []

    def ask_menu(self) -> None:
        self.menu_wanted.emit(self.id, self.mapToGlobal(self._menu.geometry().bottomLeft()))

    def show_more(self) -> None:
        if rarer := self.fields[self._session.combat.row_fields :]:
            self._popup = popup = FormPopup(self.more, self._edit)
            popup.closed.connect(self._forget_popup)
            popup.show_entries(rarer)
            popup.pop_up()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            border = colour("accent" if self.current else "line")
            paint_box(painter, self.rect(), colour("pane"), border, 8, 2 if self.hasFocus() else 1)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.setFocus()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.id, event.globalPos())

    def _forget_popup(self) -> None:
        self._popup = None

    def _edit(self, key: str, value: Any) -> None:
        self._session.amend(self.id, key, value)
        self.refresh()  # A refused or mended change must not stay on show.

    def _preview(self, key: str, value: Any) -> None:
        self.previewed.emit(self.id, self._session.amended(self.id, key, value))

    def _shape(self) -> tuple[object, ...]:
        return tuple(self.editors), self.more.isHidden(), self.figures.sizeHint().width()

    def _show_fields(self, fields: Sequence[Field]) -> None:
        wanted = {field.key: field for field in fields}
        for key, editor in self.editors.items():
            if key not in wanted or editor.property("field") != type(wanted[key]).__name__:
                if editor.hasFocus():
                    self.setFocus()
                discard(editor)
                self._weights.pop(key)
        before = self.editors
        self.editors = {
            key: before[key] if key in self._weights else self._new_editor(field)
            for key, field in wanted.items()
        }
        for key, field in wanted.items():
            if self.editors[key].field != field:
                self.editors[key].show_field(field)
        if self.editors != before:
            chain = [self, *self.editors.values(), self.more]
            for first, second in pairwise(chain):
                QWidget.setTabOrder(first, second)
            self._arrange()

    def _new_editor(self, field: Field) -> Any:
        editor: Any = editor_for(field, compact=not isinstance(field, Order))
        editor.setParent(self)
        editor.setProperty("field", type(field).__name__)
        editor.edited.connect(self._edit)
        if isinstance(editor, OrderChips):
            editor.subject = self.identity.name
            editor.previewed.connect(self._preview)
        self._weights[field.key] = _weight(field, is_first_list=not any(self._weights.values()))
        self.editor_added.emit(editor)
        editor.show()
        return editor

    def _arrange(self) -> None:
        height, gap, compact = self.height(), px(_GAP), self.height() < px(FULL)
        right = self.width() - px(_BUTTON) - px(3)
        self._centre(self._menu, right, px(_BUTTON))
        left = px(12)
        self.identity.setGeometry(
            left, 0, px(_IDENTITY) if self.fields else min(px(480), right - left), height
        )
        left += px(_IDENTITY) + gap
        has_chips = any(isinstance(field, Order) for field in self.fields)
        dice = px(_DICE_BESIDE_CHIPS if has_chips else _DICE)
        right -= dice
        self.dice.setGeometry(right, 0, dice, height)
        if not (has_chips and self.more.isHidden()):
            right -= px(_BUTTON) + px(2)
            self._centre(self.more, right, px(_BUTTON))
        if self.figures.figures:
            width, tall = self.figures.sizeHint().width(), min(px(44), height - px(6))
            self.figures.setGeometry(left, (height - tall) // 2, width, tall)
            left += width + px(2)
        natural = {}
        for key, editor in self.editors.items():
            if isinstance(editor, OrderChips):
                editor.set_compact(compact)
            if not self._weights[key]:
                natural[key] = editor.sizeHint().width()
        spare = right - left - sum(natural.values()) - gap * len(self.editors)
        share = min(1.6, spare / max(1, sum(self._weights.values())))
        for key, editor in self.editors.items():
            width = natural.get(key) or round(self._weights[key] * share)
            self._centre(editor, left, width)
            left += width + gap

    def _centre(self, child: QWidget, left: int, width: int) -> None:
        tall = min(child.sizeHint().height(), self.height() - 2)
        child.setGeometry(left, (self.height() - tall) // 2, width, tall)


def _weight(field: Field, is_first_list: bool) -> int:
    """Its share of the spare width; 0 for an editor that keeps its own size."""
    if not isinstance(field, Choice | Choices):
        return 0
    # By how many options there are, more than by their text, so that the rows' columns line up.
    if is_first_list or len(field.options) > _LONG_LIST:
        return px(126 if is_first_list else 160)
    is_short = len(field.options) == 2 and all(
        text_width(render(one.label)) < px(56) for one in field.options
    )
    return px(84 if is_short else 108)
