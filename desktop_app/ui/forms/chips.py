"""Chips that are put in order by a click, a drag or the keyboard, the others sliding aside."""

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, tr
from desktop_app.core.forms.fields import Order
from desktop_app.ui.forms.base import FieldEditor
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.breakdown import show_breakdown
from desktop_app.ui.widgets.painting import (
    CENTRE,
    caption_width,
    paint_box,
    paint_caption,
    paint_text,
    text_width,
)
from desktop_app.ui.widgets.rich import tooltip

_GAP = 5
_MARGIN = 2  # room for the focus ring and the tilt
_SLIDE_MS = 130
_DRAG_START = 4


def _has_number(figure: Figure) -> bool:
    return bool(figure.score.terms or figure.signed or figure.text)


class OrderChips(FieldEditor, QWidget):
    """Left and Right pick a chip; with Shift or Ctrl they move it. A click or its initial puts it first."""

    previewed = Signal(str, object)  # the key, and the order that a drag would give if it ended now

    field: Order

    def __init__(self, field: Order, compact: bool = False) -> None:
        QWidget.__init__(self)
        self.subject: Label = ""  # whose chips they are, for the breakdown
        self.order: tuple[str, ...] = tuple(field.value)
        self._compact = compact
        self._cursor = self.order[0] if self.order else ""
        self._held, self._dragging, self._press_x, self._grip = "", False, 0.0, 0.0
        self._places: dict[str, float] = {}  # of chips that are not at rest, in slots
        self._starts: dict[str, float] = {}
        self._slide = QVariantAnimation(self)
        self._slide.setStartValue(0.0)
        self._slide.setEndValue(1.0)
        self._slide.setDuration(_SLIDE_MS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self._advance)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_field(field)

    def set_compact(self, compact: bool) -> None:
        if compact != self._compact:
            self._compact = compact
            self.updateGeometry()
            self.update()

    def refresh(self) -> None:
        order = tuple(self.field.value)
        if set(order) != set(self.order) or self.field.why_not:
            self._let_go()
            self.order, self._places = order, {}
            self._cursor = order[0] if order else ""
            self.updateGeometry()
        elif not self._dragging:
            self._rearrange(order)
        keys = tr("Click a chip, or type its initial, to put it first. Drag it to any other place.")
        self.setToolTip(tooltip(self.field.why_not or keys))
        self.setAccessibleDescription(", ".join(map(self._spoken, self.order)))
        self._name_cursor()
        self.update()

    def chip_area(self, chip: str) -> QRectF:
        """The rectangle of a chip that is not moving."""
        return self._area(self.order.index(chip))

    def sizeHint(self) -> QSize:
        chips = self.field.chips.values()
        width = max(px(68), *(caption_width(chip) + px(12) for chip in chips)) if chips else 0
        height = px(24) if self._compact else px(42) if any(map(_has_number, chips)) else px(28)
        return QSize(len(chips) * (width + _GAP) - _GAP + 2 * _MARGIN, height + 2 * _MARGIN)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(len(self.order) * px(62), px(100)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._dragging:
                paint_box(painter, self.chip_area(self._held), None, colour("line"), 7)
            for chip in sorted(self.order, key=lambda chip: chip == self._held):
                self._paint_chip(painter, chip)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and not self._held:
            chip = self._chip_at(QPointF(event.pos()))
            if chip and self.field.chips[chip].score.terms:
                show_breakdown(self.field.chips[chip], self, self.chip_area(chip).toRect(), self.subject)
                return True
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            cancels = self._dragging and event.key() == Qt.Key.Key_Escape
            if cancels or self._initialled(event):
                event.accept()
                return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (chip := self._chip_at(event.position())):
            self._held = self._cursor = chip
            self._press_x = event.globalPosition().x()  # The chips may move as their row takes the focus.
            self._grip = event.position().x() - self.chip_area(chip).left()
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if not self._held or (
            not self._dragging and abs(event.globalPosition().x() - self._press_x) < _DRAG_START
        ):
            return
        self._dragging = True
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        place = min(max((x - self._grip - _MARGIN) / self._pitch(), 0), len(self.order) - 1)
        self._places[self._held] = place
        if (order := self._moved(self._held, int(place + 0.5))) != self.order:
            self._rearrange(order)
            self.previewed.emit(self.field.key, order)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._held:
            order = self.order if self._dragging else self._moved(self._held, 0)
            self._let_go()
            self._start_sliding()
            self._put(order)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, carrying = event.key(), Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
        if self._dragging and key == Qt.Key.Key_Escape:
            self._let_go()
            self._rearrange(tuple(self.field.value))
            self._start_sliding()
            self.previewed.emit(self.field.key, self.order)
        elif self._held or not self.order:
            event.ignore()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if key == Qt.Key.Key_Right else -1
            slot = min(max(self.order.index(self._cursor) + step, 0), len(self.order) - 1)
            if event.modifiers() & carrying:
                self._put(self._moved(self._cursor, slot))
            else:
                self._cursor = self.order[slot]
        elif chip := self._initialled(event) or (self._cursor if key == Qt.Key.Key_Space else ""):
            self._cursor = chip
            self._put(self._moved(chip, 0))
        else:
            event.ignore()
        self._name_cursor()
        self.update()

    def _spoken(self, chip: str) -> str:
        figure = self.field.chips[chip]
        name = f"{figure.label} {figure}" if _has_number(figure) else figure.label
        return f"{self.order.index(chip) + 1}. {name}"

    def _name_cursor(self) -> None:
        """A screen reader follows the name, so it has the chip that the keys would move."""
        if self._cursor:
            self.setAccessibleName(f"{self.field.label}, {self._spoken(self._cursor)}")

    def _initialled(self, event: QKeyEvent) -> str:
        letter = event.text().casefold()
        if not letter.isalpha() or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return ""
        labels = ((chip, str(self.field.chips[chip].label).casefold()) for chip in reversed(self.order))
        return next((chip for chip, label in labels if label.startswith(letter)), "")

    def _put(self, order: tuple[str, ...]) -> None:
        self._rearrange(order)
        self._name_cursor()
        if order != tuple(self.field.value):
            self.report(order)

    def _let_go(self) -> None:
        self._held, self._dragging = "", False
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _moved(self, chip: str, slot: int) -> tuple[str, ...]:
        others = [each for each in self.order if each != chip]
        return (*others[:slot], chip, *others[slot:])

    def _rearrange(self, order: tuple[str, ...]) -> None:
        if order != self.order:
            self._places = {chip: self._places.get(chip, slot) for slot, chip in enumerate(self.order)}
            self.order = order
            self._start_sliding()

    def _start_sliding(self) -> None:
        self._slide.stop()
        self._starts = dict(self._places)
        if self.isVisible():
            self._slide.start()
        else:
            self._advance(1.0)

    def _advance(self, progress: float) -> None:
        for slot, chip in enumerate(self.order):
            if chip in self._starts and not (self._dragging and chip == self._held):
                self._places[chip] = self._starts[chip] + (slot - self._starts[chip]) * progress
        self.update()

    def _pitch(self) -> float:
        return (self.width() - 2 * _MARGIN + _GAP) // max(1, len(self.order))

    def _area(self, place: float) -> QRectF:
        left = _MARGIN + round(place * self._pitch())
        return QRectF(left, _MARGIN, self._pitch() - _GAP, self.height() - 2 * _MARGIN)

    def _chip_at(self, point: QPointF) -> str:
        return next((chip for chip in self.order if self.chip_area(chip).contains(point)), "")

    def _paint_chip(self, painter: QPainter, chip: str) -> None:
        figure, area = self.field.chips[chip], self._area(self._places.get(chip, self.order.index(chip)))
        lifted = self._dragging and chip == self._held
        painter.save()
        if lifted:
            painter.translate(area.center())
            painter.rotate(-3)
            painter.translate(-area.center())
            paint_box(painter, area.translated(2, 2), QColor(0, 0, 0, 70), radius=8)
        border = colour("dim" if figure.tone == Tone.PLAIN else figure.tone, 1 if self.isEnabled() else 0.45)
        if self.hasFocus() and chip == self._cursor and not lifted:
            paint_box(painter, area.adjusted(-2, -2, 2, 2), None, colour("text"), 9, 1.5)
        paint_box(painter, area, colour("pane" if lifted else "well"), border, 7)
        value = str(figure)
        if not _has_number(figure):
            paint_caption(painter, area, figure)
        elif self._compact:
            width = text_width(value, "label") + px(6)
            paint_caption(painter, area.adjusted(px(3), 0, -width + px(2), 0), figure)
            number = QRectF(area.right() - width - 1, area.top(), width, area.height())
            paint_text(painter, number, value, "label", "text", CENTRE)
        else:
            half = area.height() / 2
            paint_caption(painter, area.adjusted(2, px(4), -2, -half), figure)
            paint_text(
                painter, area.adjusted(2, half - px(2), -2, -px(2)), value, "strong", figure.tone, CENTRE
            )
        painter.restore()
