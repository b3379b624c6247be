"""A fighter's row. It lasts as long as the fighter, and is updated in place."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import Figure, Tone, spell_out
from desktop_app.core.base.text import render, tr
from desktop_app.core.dice.entry import DiceEntry
from desktop_app.core.fight.combat import Badge
from desktop_app.core.forms.fields import Choice, Choices, Field, Order, Toggle
from desktop_app.core.play.recap import carried_over_warning
from desktop_app.ui.encounter.board.dice_strip import FighterDice
from desktop_app.ui.encounter.board.identity import BadgeLines, Identity
from desktop_app.ui.encounter.board.row_layout import Needs, RowPlan, token_width
from desktop_app.ui.encounter.session import BoardSession
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.forms.choices import ChoiceEditor, ChoicesEditor
from desktop_app.ui.forms.dialog import FormPopup
from desktop_app.ui.forms.field_row import editor_for
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.painting import (
    CENTRE,
    caption_width,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)

_DICE_BESIDE_CHIPS, _DICE = 184, 120
_LIST_FRAME, _NARROWEST_LIST, _WIDEST_LIST = 32, 70, 280
_CUT_NAME, _CUT_LIST = 100, 160  # how far a list may shrink that shows a fighter's name, or anything else
_TALL = 50  # from this height on, chips have their score under their name


class FigureStrip(QWidget):
    """A fighter's scores, in the games whose row has no chips."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figures: Sequence[Figure] = ()

    def show_figures(self, figures: Sequence[Figure]) -> None:
        if figures != self.figures:
            self.figures = figures
            self.setAccessibleName(", ".join(f"{figure.label} {figure}" for figure in figures))
            self.setAccessibleDescription("; ".join(spell_out(figure.score) for figure in figures))
            self.update()

    def sizeHint(self) -> QSize:
        needs = [max(caption_width(one), text_width(str(one), "strong")) + px(12) for one in self.figures]
        return QSize(len(needs) * max([px(58), *needs]), px(42))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, figure in enumerate(self.figures):
                area = QRectF(self._area(index))
                half = area.height() / 2
                paint_box(
                    painter,
                    area,
                    colour("well"),
                    colour("line" if figure.tone == Tone.PLAIN else figure.tone),
                )
                paint_caption(painter, area.adjusted(2, 2, -2, -half), figure)
                paint_text(
                    painter, area.adjusted(0, half - 2, 0, -1), str(figure), "strong", figure.tone, CENTRE
                )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain(event.pos())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._explain(event.position().toPoint())
        event.ignore()

    def _area(self, index: int) -> QRect:
        step = self.width() // len(self.figures)
        return QRect(index * step, 0, step - px(4), self.height())

    def _explain(self, point: QPoint) -> None:
        for index, figure in enumerate(self.figures):
            if self._area(index).contains(point):
                show_breakdown(figure, self, self._area(index))


class FighterRow(QWidget):
    previewed = Signal(str, object)  # a fighter, and its declaration while a chip is dragged
    clicked = Signal(str, object)  # a fighter, and the modifier keys
    menu_wanted = Signal(str, QPoint)
    health_wanted = Signal(str)
    rename_wanted = Signal(str)
    editor_added = Signal(QWidget)
    measured = Signal(object)  # the widths that it needs
    grew = Signal()  # or shrank, as its badges changed

    def __init__(self, session: BoardSession, entry: DiceEntry, fighter_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.id, self._session = fighter_id, session
        self.stale, self.current, self.selected = True, False, False
        self.risk: Badge | None = None
        self._height = 0  # without the badges at its foot
        self.fields: tuple[Field, ...] = ()
        self.editors = KeyedWidgets[str, FieldEditor]()
        self._plan: RowPlan | None = None
        self._arranged: object = None
        self._popup: FormPopup | None = None
        self.identity, self.figures = Identity(self), FigureStrip(self)
        self.foot = BadgeLines(self)
        self.foot.resize(0, 0)
        self.dice = FighterDice(session, entry, fighter_id, self)
        self.more = icon_button("sliders-horizontal", tr("More options"), self.show_more)
        self.menu = icon_button("ellipsis-vertical", tr("The GM's menu"), self.ask_menu)
        self.menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for child in (self.more, self.menu):
            child.setParent(self)
        self.identity.health_clicked.connect(lambda: self.health_wanted.emit(self.id))
        self.identity.name_double_clicked.connect(lambda: self.rename_wanted.emit(self.id))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The board says what a click selects.

    def refresh(self) -> None:
        self.stale = False
        session, combat, fight = self._session, self._session.combat, self._session.preview.fight
        fighter, recap = fight.fighters[self.id], session.recap(self.id)
        acts = fighter.present and self.id in fight.declarations and not session.is_over
        self.identity.show_fighter(combat, fight, fighter, recap.lost)
        self.fields = combat.declaration_form(fight, fighter) if acts else ()
        figures = combat.figures(fight, fighter) if acts else ()
        self.figures.show_figures(figures)
        self.figures.setVisible(bool(figures))
        self._show_fields(self.fields[: combat.row_fields])
        rarer = self.fields[combat.row_fields :]
        if self._popup:
            self._popup.show_entries(rarer)
        warnings = [one for one in (self.risk, carried_over_warning(combat, fight, fighter)) if one and acts]
        self.dice.show_story(recap, warnings)
        self.dice.refresh()
        told = self.dice.prompts()[:1] or recap.did[:1]
        words = (self.identity.accessibleName(), *told, *(warning.label for warning in warnings))
        self.setAccessibleName(render(words))
        self.measured.emit(self._measure())
        height = self.height()
        self._arrange()
        if height != self.height():
            self.grew.emit()

    def follow_plan(self, plan: RowPlan, area: QRect) -> None:
        """Take this area, and more height if its badges need it."""
        self._plan, self._height = plan, area.height()
        self.setGeometry(area.adjusted(0, 0, 0, self.foot.height()))
        if not self.stale:
            self._arrange()

    def mark(self, *, current: bool, selected: bool) -> None:
        """Show the row as the current one, or as one of several that are selected."""
        if (current, selected) != (self.current, self.selected):
            self.current, self.selected = current, selected
            self.update()

    def lists(self) -> list[Choice | Choices]:
        return [
            field
            for field in self.fields
            if isinstance(field, Choice | Choices) and field.key in self.editors
        ]

    def columns(self) -> list[tuple[QRect, str]]:
        """Where each field is, for the headings above."""
        if not (
            self.fields and self._plan and not self.stale and self._plan.on_one_line and self._plan.fields
        ):
            return []
        labelled = (one for one in self.editors.values() if not isinstance(one.field, Toggle))
        return [
            *((one.geometry(), str(one.field.label)) for one in labelled),
            (self.dice.geometry(), tr("Dice")),
        ]

    def ask_menu(self) -> None:
        self.menu_wanted.emit(self.id, self.mapToGlobal(self.menu.geometry().bottomLeft()))

    def show_more(self) -> None:
        if rarer := self.fields[self._session.combat.row_fields :]:
            self._popup = popup = FormPopup(self.more, self._edit)
            popup.closed.connect(self._forget_popup)
            popup.show_entries(rarer)
            popup.pop_up()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            border = colour("accent" if self.current or self.selected else "line")
            paint_box(painter, self.rect(), colour("pane"), border, 8, 2 if self.hasFocus() else 1)
            if self.selected:
                paint_box(painter, self.rect(), colour("accent", 0.13), radius=8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.id, event.modifiers())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.id, event.globalPos())

    def _forget_popup(self) -> None:
        self._popup = None

    def _edit(self, key: str, value: object) -> None:
        self._session.amend(self.id, key, value)
        self.refresh()  # A refused or mended change must not stay on show.

    def _preview(self, key: str, value: object) -> None:
        self.previewed.emit(self.id, self._session.amended(self.id, key, value))

    def _show_fields(self, fields: Sequence[Field]) -> None:
        if any(
            one.hasFocus() for key, one in self.editors.items() if all(key != field.key for field in fields)
        ):
            self.setFocus()  # Qt would hand the keyboard to just any row.
        with self.editors.refreshing():
            for field in fields:
                editor = self.editors.keep(field.key, partial(self._new_editor, field))
                if editor.field != field:
                    editor.show_field(field)
        if self.editors.changed:
            chain: list[QWidget] = [self, *self.editors.values(), self.more]
            for first, second in pairwise(chain):
                QWidget.setTabOrder(first, second)

    def _new_editor(self, field: Field) -> FieldEditor:
        editor = editor_for(field, compact=not isinstance(field, Order))
        editor.setParent(self)
        editor.edited.connect(self._edit)
        if isinstance(editor, OrderChips):
            editor.subject = self.identity.name
            editor.previewed.connect(self._preview)
        self.editor_added.emit(editor)
        editor.show()
        return editor

    def _cells(self) -> tuple[QWidget, list[FieldEditor]]:
        """The widget that shows the scores, and the editors of the other fields."""
        chips = next((one for one in self.editors.values() if isinstance(one, OrderChips)), None)
        return chips or self.figures, [one for one in self.editors.values() if one is not chips]

    def _has_more(self) -> bool:
        return len(self.fields) > self._session.combat.row_fields

    def _measure(self) -> Needs:
        scores, fields = self._cells()
        dice = px(_DICE if scores is self.figures else _DICE_BESIDE_CHIPS)
        names = [one.name for one in self._session.fight.fighters.values()]
        widths = [_widths(editor, names) for editor in fields]
        whole, cut = tuple(one[0] for one in widths), tuple(one[1] for one in widths)
        return Needs(0, scores.sizeHint().width(), whole, cut, self._has_more(), dice)

    def _arrange(self) -> None:
        """Place its parts, and take the height that its badges need."""
        if self._plan is None:
            return
        grounds = self._plan, self._cells(), self._height, self._has_more()
        if grounds != self._arranged:
            self._arranged = grounds
            self._place_parts(self._plan)
            self.identity.arrange()
        left = self._plan.identity.left() + token_width()
        self.foot.show_badges(self.identity.left_over, self.width() - left - px(8))
        self.foot.move(left, self._height - px(3))
        self.resize(self.width(), self._height + self.foot.height())

    def _place_parts(self, plan: RowPlan) -> None:
        (scores, fields), height = self._cells(), self._height
        self.more.setVisible(self._has_more() and not plan.is_brief)
        for editor in fields:
            editor.setVisible(not plan.is_brief)
        if height != plan.height:  # The low row of someone who takes no part.
            self.menu.setGeometry(plan.menu.left(), 0, plan.menu.width(), height)
            self.identity.setGeometry(
                plan.identity.left(), 0, plan.dice.left() - plan.identity.left(), height
            )
            self.dice.setGeometry(plan.dice.left(), 0, plan.dice.width(), height)
            return
        if isinstance(scores, OrderChips):
            scores.set_compact(plan.scores.height() < px(_TALL))
        self.identity.setGeometry(plan.identity)
        self.dice.setGeometry(plan.dice)
        placed = ((scores, plan.scores), *zip(fields, plan.fields, strict=False))
        for child, area in (*placed, (self.more, plan.more), (self.menu, plan.menu)):
            tall = min(child.sizeHint().height(), area.height() - px(2))
            child.setGeometry(area.left(), area.top() + (area.height() - tall) // 2, area.width(), tall)


def _widths(editor: FieldEditor, names: Sequence[str]) -> tuple[int, int]:
    """The width that it wants, and the least that it takes. A list is measured by what it shows now."""
    if not isinstance(editor, ChoiceEditor | ChoicesEditor):
        return editor.sizeHint().width(), editor.sizeHint().width()
    text = editor.face()[0]
    wanted = max(px(_NARROWEST_LIST), min(text_width(text) + px(_LIST_FRAME), px(_WIDEST_LIST)))
    return wanted, min(wanted, px(_CUT_NAME if any(name in text for name in names) else _CUT_LIST))
