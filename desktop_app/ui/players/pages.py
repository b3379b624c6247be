"""What the players' screen can show. All sizes are for 1366 × 768, and scale with the window."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.scores import divide_up
from desktop_app.core.play.audience import Audience, InOrder
from desktop_app.core.sheets.emblems import emblem_of
from desktop_app.look.pictures import picture
from desktop_app.ui.game_widgets.melee import MeleeView
from desktop_app.ui.game_widgets.melee_painting import sized_font
from desktop_app.ui.game_widgets.token import Token, paint_token
from desktop_app.ui.theme import Ink, Role, colour
from desktop_app.ui.widgets.painting import CENTRE, LEFT, paint_box

_MARGIN, _HEADING, _STORY = 28, 76, 112
_BESIDE = 520  # the width of a text that has a picture beside it
_CHIP_INKS = {"past": "dim", "now": "accent", "to come": "text"}
_WRAPPED = Qt.TextFlag.TextWordWrap


class Page(QWidget):
    @property
    def zoom(self) -> float:
        return max(0.05, min(self.width() / 1366, self.height() / 768))

    def canvas(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("ground"))
            painter.scale(self.zoom, self.zoom)
            self.paint(painter, self.canvas().adjusted(_MARGIN, 0, -_MARGIN, -24))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class FightPage(Page):
    """Draws a fight, or the party between fights."""

    def __init__(self) -> None:
        super().__init__()
        self.view = Audience()
        self.melee = MeleeView(large=True)
        self.melee.setParent(self)

    def show_view(self, view: Audience, inks: Mapping[str, Ink]) -> None:
        self.melee.show_melee(view.melee, inks)
        if view != self.view:
            self.view = view
            self.setAccessibleDescription(" ".join(self.lines()))
            self.update()

    def lines(self) -> tuple[str, str]:
        """The line before, and the one to read now."""
        told = ["", "", *(" ".join(map(str, line)) for line in self.view.story[-2:])]
        intents = "  ·  ".join(map(str, self.view.intents))
        return (told[-1], intents) if intents else (told[-2], told[-1])

    def resizeEvent(self, _event: QResizeEvent) -> None:
        area = self.canvas().adjusted(_MARGIN, _HEADING, -_MARGIN, -_STORY - 32)
        self.melee.setGeometry(QRectF(area.topLeft() * self.zoom, area.size() * self.zoom).toRect())

    def paint(self, painter: QPainter, area: QRectF) -> None:
        top, heading = QRectF(area.left(), 0, area.width(), _HEADING), str(self.view.heading)
        _fit(painter, top, heading, "title", (31, 20), "accent", LEFT)
        taken = QFontMetricsF(painter.font()).horizontalAdvance(heading) + 40
        _paint_order(painter, top.adjusted(taken, 21, 0, -20), self.view.order)
        before, latest = self.lines()
        if latest:
            box = QRectF(area.left(), area.bottom() - _STORY, area.width(), _STORY)
            paint_box(painter, box, colour("pane"), colour("line"), 8)
            inner = box.adjusted(22, 10, -22, -8)
            if before:
                _fit(
                    painter,
                    QRectF(inner.topLeft(), QSizeF(inner.width(), 32)),
                    before,
                    "body",
                    (22, 16),
                    "dim",
                    LEFT,
                )
                inner.setTop(inner.top() + 32)
            if self.view.intents:
                _paint_intents(painter, inner, list(map(str, self.view.intents)))
            else:
                _fit(painter, inner, latest, "title", (38, 16), "text", LEFT)


class TextPage(Page):
    """Draws a text and its pictures. What is long is cut into several leaves, to be read from afar."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.leaves, self.leaf, self.image = "", [""], 0, QImage()
        self._pictures: list[Callable[[], QImage]] = []  # by leaf

    def show_text(self, title: str, text: str, pictures: Sequence[Callable[[], QImage]] = ()) -> None:
        """A short text shares its leaf with the first picture. Each one is read only when its turn comes."""
        text = text.strip()
        is_beside = pictures and len(text) < 2000 and _height(text, "body", 28, _BESIDE) <= 580
        self.title, self.leaves = title, [text] if is_beside else _leaves(text)
        self._pictures = [*([] if is_beside else [QImage] * len(self.leaves)), *pictures]
        self.leaves += [""] * (len(self._pictures) - len(self.leaves))
        self.turn_to(0)

    def turn_to(self, leaf: int) -> None:
        self.leaf = leaf % len(self.leaves)
        self.image = self._pictures[self.leaf]() if self._pictures else QImage()
        self.setAccessibleDescription(f"{self.title} {self.leaves[self.leaf]}")
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        text, has_image = self.leaves[self.leaf], not self.image.isNull()
        width = area.width() if has_image else 1120
        page = QRectF(area.center().x() - width / 2, area.top() + 36, width, area.height() - 66)
        if self.title:
            top = QRectF(page.topLeft(), QSizeF(page.width(), 80))
            _fit(painter, top, self.title, "title", (46, 22), "accent", CENTRE)
            page.setTop(page.top() + 90)
        if has_image:
            _paint_image(painter, page.adjusted(_BESIDE + 30 if text else 0, 0, 0, 0), self.image)
        words = QRectF(page.topLeft(), QSizeF(_BESIDE, page.height())) if has_image else page
        _fit(painter, words, text, "body", (46, 20), "text", CENTRE if len(text) < 120 else LEFT)
        if len(self.leaves) > 1:
            foot = QRectF(page.left(), page.bottom(), page.width(), 34)
            _fit(painter, foot, f"{self.leaf + 1} / {len(self.leaves)}", "body", (20, 20), "dim", CENTRE)


class PortraitPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.name, self._emblem, self._image = "", emblem_of(""), QImage()

    def show_portrait(self, name: str, portrait: str) -> None:
        self.name, self._emblem, self._image = name, emblem_of(portrait), picture(portrait)
        self.setAccessibleDescription(name)
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        room = area.adjusted(0, 32, 0, -90)
        if self._image.isNull():
            frame = QRectF(0, 0, 400, 400)
            frame.moveCenter(room.center())
            face, ink = (str(self._emblem), self._emblem.ink) if self._emblem else ("", "accent")
            paint_token(painter, frame, Token(self.name, face, ink))
        else:
            frame = _paint_image(painter, room, self._image)
        _fit(
            painter,
            QRectF(area.left(), frame.bottom() + 10, area.width(), 80),
            self.name,
            "title",
            (48, 22),
            "text",
            CENTRE,
        )


def _paint_image(painter: QPainter, room: QRectF, image: QImage) -> QRectF:
    """As large as it fits. Returns its frame."""
    frame = QRectF(
        room.topLeft(), QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    frame.moveCenter(room.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(frame, image)
    paint_box(painter, frame, None, colour("line"), 0, 2)
    return frame


def _height(text: str, role: Role, size: int, width: float) -> float:
    """The height of the wrapped text, or infinity if one word is too wide."""
    needed = QFontMetricsF(sized_font(role, size)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text)
    return needed.height() if needed.width() <= width + 1 else float("inf")


def _fit(
    painter: QPainter,
    area: QRectF,
    text: str,
    role: Role,
    sizes: tuple[int, int],
    ink: Ink,
    align: Qt.AlignmentFlag,
) -> None:
    """Draw plain text at the largest size in this range at which it fits."""
    fitting = (size for size in range(*sizes, -2) if _height(text, role, size, area.width()) <= area.height())
    painter.setFont(sized_font(role, next(fitting, sizes[1])))
    painter.setPen(colour(ink))
    painter.drawText(area, align | _WRAPPED, text)


def _leaves(text: str) -> list[str]:
    """Cut a text into leaves that can be read across a table, between sentences if possible."""
    leaves = []
    while _height(text[:2000], "body", 30, 1120) > 580 and len(text) > 1:
        ends = range(1, min(len(text), 2000))
        fits = max(1, bisect_right(ends, 580.0, key=lambda end: _height(text[:end], "body", 30, 1120)))
        cuts = (text.rfind(mark, fits // 2, fits) + len(mark) for mark in ("\n", ". ", " "))
        cut = next((cut for cut in cuts if cut > 2), fits)
        leaves.append(text[:cut].strip())
        text = text[cut:].strip()
    return [*leaves, text]


def _paint_intents(painter: QPainter, area: QRectF, intents: Sequence[str]) -> None:
    """Draw the heroes' declarations, in columns."""
    columns = 1 if len(intents) < 3 else 2 if len(intents) < 7 else 3
    rows = divide_up(len(intents), columns)
    cell = QSizeF(area.width() / columns, area.height() / rows)
    painter.setFont(sized_font("body", min(22, cell.height() * 0.8)))
    painter.setPen(colour("text"))
    for place, intent in enumerate(intents):
        line = QRectF(area.topLeft(), cell).translated(
            place // rows * cell.width(), place % rows * cell.height()
        )
        text = QFontMetricsF(painter.font()).elidedText(
            intent, Qt.TextElideMode.ElideRight, cell.width() - 16
        )
        painter.drawText(line, LEFT | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def _paint_order(painter: QPainter, area: QRectF, order: Sequence[InOrder]) -> None:
    """Draw the order of action. Short of room, those who have acted are dropped first."""
    letters = sized_font("body", 20)
    metrics = QFontMetricsF(letters)
    chips = [
        one._replace(name=metrics.elidedText(one.name, Qt.TextElideMode.ElideMiddle, 220)) for one in order
    ]

    @cache
    def width(chip: InOrder) -> float:
        return metrics.horizontalAdvance(chip.name) + 28

    while chips and chips[0].when == "past" and sum(map(width, chips)) > area.width():
        del chips[0]
    shown, kept = chips, len(chips)
    while kept and sum(map(width, shown)) > area.width():
        kept -= 1
        shown = [*chips[:kept], InOrder(f"+{len(chips) - kept}", "past")]
    left = area.right() - sum(map(width, shown)) + 8
    for chip in shown:
        box = QRectF(left, area.top(), width(chip) - 8, area.height())
        paint_box(painter, box, None, colour("accent" if chip.when == "now" else "line"))
        painter.setFont(letters)
        painter.setPen(colour(_CHIP_INKS[chip.when]))
        painter.drawText(box, CENTRE, chip.name)
        left += width(chip)
