"""How each kind of cell is drawn and edited: pips, figures, captions, typed values."""

from PySide6.QtCore import QAbstractItemModel, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QAbstractSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop_app.core.base.scores import ORIGIN_NAMES, Figure, Origin
from desktop_app.core.forms.fields import Choice, Choices, Field, Number, Rank, Text, Toggle
from desktop_app.look.icons import paint_icon
from desktop_app.ui.forms.cells import Aside, Caption, CellModel, Content, Cross, Press, Stepper, content_text
from desktop_app.ui.forms.typed import NumberEditor, TextEditor
from desktop_app.ui.theme import Role, colour, metrics, px
from desktop_app.ui.widgets.index import Index
from desktop_app.ui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    badge_width,
    paint_badge,
    paint_box,
    paint_text,
    paint_wrapped,
    text_width,
    wrapped_size,
)

ROW_HEIGHT = 25
PADDING = 4
_PIP_PITCH = 13
_RANK_WIDTH, _GAIN_WIDTH = 24, 27
_SIGN_WIDTH = 24  # of a stepper's minus and plus
_LONGEST_WORD = 130  # past this, or past so many lines, text is elided and whole in its tool tip
_MOST_LINES = 6


def is_wordy(content: Content) -> bool:
    """Words go to the left and share the spare width; figures go to the right."""
    if isinstance(content, Field):
        return isinstance(content, Text | Choice | Choices)
    if isinstance(content, Figure | int | Cross | Press):
        return False
    return isinstance(content, Caption | Aside) or sum(map(str.isalpha, content_text(content))) > 2


def _badges(caption: Caption) -> list[str]:
    origin = ORIGIN_NAMES[caption.origin] if caption.origin.is_marked() else ""
    return [str(badge) for badge in (caption.badge, origin) if badge]


def _role(content: Content) -> Role:
    if isinstance(content, Aside | Caption):
        return content.role
    return "small" if isinstance(content, Press) else "body"


def content_width(content: Content) -> int:
    width = text_width(content_text(content), _role(content))
    match content:
        case Press():
            width += px(12)
        case Stepper():
            width = max(width, px(22)) + 2 * px(_SIGN_WIDTH)
        case Cross():
            return px(18)
        case Rank():
            width = content.top * px(_PIP_PITCH) + px(_RANK_WIDTH) + _gain_width(content)
        case Toggle():
            width = px(16)
        case Caption():
            width += sum(badge_width(badge) + px(6) for badge in _badges(content))
        case Number():
            width = max(width, px(22)) + px(8)
        case Field():
            width = max(width, px(40)) + px(8 if isinstance(content, Text) else 22)
    return width + 2 * px(PADDING)


def _beside_text(content: Content) -> int:
    """The width of a cell of words that its text can't use."""
    frame = 0 if not isinstance(content, Field) else 2 if isinstance(content, Text) else px(14) + 2
    return 2 * px(PADDING) + frame


def least_content_width(content: Content) -> int:
    """Words can wrap, and figures can't."""
    if isinstance(content, Press):
        return min(content_width(content), px(_LONGEST_WORD))
    if not is_wordy(content):
        return content_width(content)
    longest = max(map(text_width, content_text(content).split(" ")))
    return max(px(40), min(longest, px(_LONGEST_WORD))) + _beside_text(content)


def content_height(content: Content, width: int) -> int:
    if not (is_wordy(content) or isinstance(content, Press)):
        return px(ROW_HEIGHT)
    text = wrapped_size(content_text(content), width - _beside_text(content), _role(content))
    more = text.height() - metrics().height()
    return px(ROW_HEIGHT) + (max(0, more) if more < _MOST_LINES * metrics().height() else 0)


def _gain_width(field: Rank) -> int:
    return 0 if field.gain is None else px(_GAIN_WIDTH)


def pip_centre(area: QRect, field: Rank, rank: int) -> QPointF:
    right = area.right() - px(PADDING) - px(_RANK_WIDTH) - _gain_width(field)
    return QPointF(right - (field.top - rank + 0.5) * px(_PIP_PITCH), area.top() + area.height() / 2 + 0.5)


def pip_at(area: QRect, field: Rank, x: float) -> int | None:
    rank = round((x - pip_centre(area, field, 0).x()) / px(_PIP_PITCH))
    return rank if 1 <= rank <= field.top else None


def _stepper_box(area: QRect, field: Stepper) -> QRect:
    return area.adjusted(area.width() - content_width(field) + 1, 2, -1, -2)


def sign_at(area: QRect, field: Stepper, x: float) -> int:
    """−1 on its minus, 1 on its plus, and else 0."""
    box = _stepper_box(area, field)
    return 1 if x >= box.right() - px(_SIGN_WIDTH) else -1 if 0 <= x - box.left() <= px(_SIGN_WIDTH) else 0


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: CellModel) -> None:
        super().__init__(model)
        self._model = model
        self.pointed_row = -1
        self.ghost: tuple[str, int] = ("", 0)  # the key of a rank, and the value under the mouse
        self.wordy: list[bool] = []

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(content_width(self._model.content(index)), px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        content, area = self._model.content(index), option.rect.adjusted(px(PADDING), 0, -px(PADDING), 0)
        align = LEFT if self.wordy[index.column() : index.column() + 1] == [True] else RIGHT
        match content:
            case Cross():
                opacity = 1 if index.row() == self.pointed_row else 0.55
                painter.setOpacity(opacity)
                paint_icon(
                    painter,
                    QRectF(option.rect.right() - px(14), area.top(), px(12), area.height()),
                    "x",
                    colour("dim"),
                )
                painter.setOpacity(1)
            case Caption():
                _paint_caption(painter, area, content)
            case Rank():
                self._paint_pips(painter, option.rect, content)
            case Aside():
                paint_wrapped(painter, area, content_text(content), content.ink, LEFT, content.role)
            case Press():
                _paint_press(painter, option.rect, content)
            case Stepper():
                _paint_stepper(painter, _stepper_box(option.rect, content), content)
            case Toggle():
                _paint_toggle(painter, area, content)
            case Field():
                _paint_field(painter, option.rect, content)
            case Figure():
                paint_text(painter, area, str(content), ink=content.tone, align=align)
            case _:
                paint_wrapped(painter, area, content_text(content), align=align)

    def createEditor(self, parent: QWidget, _option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = self._model.content(index)
        assert isinstance(field, Number | Text)
        editor = NumberEditor(field) if isinstance(field, Number) else TextEditor(field)
        if isinstance(editor, NumberEditor):
            editor.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        editor.setParent(parent)
        editor.edited.connect(self._model.edited)
        return editor

    def setEditorData(self, _editor: QWidget, _index: Index) -> None:
        """The editor was made from its field, and what is typed in it is never replaced."""

    def setModelData(self, editor: QWidget, _model: QAbstractItemModel, _index: Index) -> None:
        assert isinstance(editor, NumberEditor | TextEditor)
        editor.commit()

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, _index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(0, 1, 0, -1))

    def _paint_pips(self, painter: QPainter, area: QRect, field: Rank) -> None:
        ink, radius = "dim" if field.why_not else "accent", px(9) / 2
        ghost = self.ghost[1] if self.ghost[0] == field.key else 0
        outline, first = QPen(colour(ink), 1), pip_centre(area, field, 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for rank in range(1, field.top + 1):
            centre = QPointF(first.x() + (rank - 1) * px(_PIP_PITCH), first.y())
            if rank > max(field.value, field.top if field.cap is None else field.cap):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("dim", 0.6))
                painter.drawEllipse(centre, 1.3, 1.3)
                continue
            painter.setPen(outline)
            painter.setBrush(colour(ink, 1 if rank <= field.value else 0.4 if rank <= ghost else 0))
            painter.drawEllipse(centre, radius, radius)
        if field.gain:
            paint_text(painter, area.adjusted(0, 0, -px(PADDING), 0), field.gain, "label", "good", RIGHT)
        number = area.adjusted(0, 0, -px(PADDING) - _gain_width(field), 0)
        paint_text(painter, number, content_text(field), "strong", "text" if field.value else "dim", RIGHT)


def _paint_caption(painter: QPainter, area: QRect, caption: Caption) -> None:
    """Where room is short the name comes before its badges, which its tool tip repeats."""
    text, left = str(caption.label), area.left()
    paint_wrapped(painter, area, text, "text", LEFT, caption.role)
    left += text_width(text, caption.role) + px(6)
    for badge in _badges(caption):
        if left + badge_width(badge) > area.right() + px(PADDING):
            return
        paint_badge(painter, QRect(left, area.top(), badge_width(badge), area.height()), badge)
        left += badge_width(badge) + px(6)


def _paint_press(painter: QPainter, area: QRect, press: Press) -> None:
    box = QRect(0, 0, area.width() - 4, content_height(press, area.width()) - 4)
    box.moveCenter(area.center())
    paint_box(painter, box, None if press.why_not else colour("well"), colour("line"), 5)
    paint_wrapped(painter, box, content_text(press), "dim" if press.why_not else "text", CENTRE, "small")


def _paint_stepper(painter: QPainter, area: QRect, field: Stepper) -> None:
    box = QRect(area.left(), area.center().y() - px(10), area.width(), px(ROW_HEIGHT) - 4)
    paint_box(painter, box, colour("well"), radius=5)
    paint_text(painter, box, content_text(field), "strong", align=CENTRE)
    for icon, left, end in (
        ("minus", box.left(), field.low),
        ("plus", box.right() - px(_SIGN_WIDTH), field.high),
    ):
        sign = QRectF(left + px(5), box.top(), px(_SIGN_WIDTH - 10), box.height())
        paint_icon(painter, sign, icon, colour("line" if field.value == end else "accent"))


def _paint_toggle(painter: QPainter, area: QRect, field: Toggle) -> None:
    box = QRectF(area.right() - px(16), area.center().y() - px(7), px(16), px(16))
    paint_box(
        painter, box, colour("accent" if field.value else "well"), None if field.value else colour("dim"), 4
    )
    if field.value:
        paint_icon(painter, box.adjusted(1, 1, -1, -1), "check", colour("on_accent"))


def _paint_field(painter: QPainter, area: QRect, field: Field) -> None:
    if not field.why_not:
        paint_box(painter, area.adjusted(1, 2, -1, -2), colour("well"), radius=4)
    inside = area.adjusted(px(PADDING) + 1, 0, -px(PADDING) - 1, 0)
    if isinstance(field, Choice | Choices):
        arrow = QRectF(inside.right() - px(12), inside.top(), px(13), inside.height())
        paint_icon(painter, arrow, "chevron-down", colour("dim"))
        inside.adjust(0, 0, -px(14), 0)
    ink = "dim" if field.why_not or field.value is None else "accent" if field.origin == Origin.GM else "text"
    paint_wrapped(painter, inside, content_text(field), ink=ink, align=LEFT if is_wordy(field) else RIGHT)
