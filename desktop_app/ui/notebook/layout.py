"""A page's blocks written into a text document, with the parts that can be pressed."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QPainter,
    QPixmap,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextImageFormat,
    QTextLength,
    QTextOption,
    QTextTable,
    QTextTableCellFormat,
    QTextTableFormat,
)

from desktop_app.core.base.text import capitalised, tr
from desktop_app.core.notebook.handouts import passage
from desktop_app.core.notebook.markup import Block, Span, plain, spans, walk
from desktop_app.look.icons import paint_icon
from desktop_app.ui.theme import Role, colour, font, px
from desktop_app.ui.widgets.painting import text_width

_BODY, _ALOUD = 15, 17
_HEADINGS = {1: 22, 2: 19, 3: 17}
_INDENT, _BESIDE, _PADDING = 22, 220, 14
_ROOM_FOR_TWO_COLUMNS = 520
_FIXED = QTextLength.Type.FixedLength


class Control(NamedTuple):
    """Something to press in a page."""

    kind: Literal["link", "box", "test", "draw", "passage", "picture"]
    block: Block
    span: Span = Span("text", "")
    label: str = ""


class Source(Protocol):
    """What the layout needs from the campaign."""

    def is_known(self, span: Span) -> bool: ...

    def picture(self, name: str, room: QSize) -> QTextImageFormat | None: ...

    def chip(self, number: int, control: Control) -> QTextImageFormat: ...


class _Place(NamedTuple):
    width: int
    size: int = _BODY
    indent: int = 0
    is_public: bool = False  # Its pictures are shown by the passage.
    is_bold: bool = False


@lru_cache(maxsize=512)
def chip(icon: str, label: str, ink: str, ratio: float, widest: str, *_theme: object) -> QPixmap:
    """A small button's picture. Without a label it is the icon alone."""
    words = max(text_width(one, "small") for one in (label, widest))
    size = QSize(words + px(36), px(25)) if label else QSize(px(17), px(17))
    pixmap = QPixmap((size + QSize(0, px(3))) * ratio)  # Qt would set it too low on the line.
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    area = QRectF(0, 0, size.width(), size.height())
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if label:
            painter.setPen(colour("line" if ink == "text" else ink))
            painter.setBrush(colour("well"))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            area.setLeft(px(9) + (words - text_width(label, "small")) / 2)
            painter.setPen(colour(ink))
            painter.setFont(font("small"))
            painter.drawText(area.adjusted(px(18), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, label)
            area.setWidth(px(13))
        paint_icon(painter, area, icon, colour(ink))
    return pixmap


def ground_of(table: QTextTable) -> QRectF:
    """Qt's rectangle starts at the first cell's text, and has the margins in its size."""
    look, cell = table.format(), table.cellAt(0, 0).format().toTableCellFormat()
    area = table.document().documentLayout().frameBoundingRect(table)
    area.translate(-cell.leftPadding(), -cell.topPadding())
    return area.adjusted(0, 0, -look.leftMargin(), -look.topMargin() - look.bottomMargin())


def _look(size: int, ink: str = "text", role: Role = "body") -> QTextCharFormat:
    look, face = QTextCharFormat(), font(role)
    face.setPixelSize(px(size))
    look.setFont(face)
    look.setForeground(colour(ink))
    return look


class Layout:
    """Each paragraph of the document has the index of its block in `written` as its user state."""

    def __init__(self, document: QTextDocument, source: Source, width: int) -> None:
        self._cursor, self._source, self._width = QTextCursor(document), source, width
        self._is_fresh = True  # The cursor's paragraph is still unused.
        self.controls: list[Control] = []  # An anchor's address is its index here.
        self.written: list[Block] = []
        self.quotes: list[tuple[QTextTable, Block]] = []  # whose ground the view paints

    def write(self, blocks: Sequence[Block], place: _Place | None = None) -> Iterator[None]:
        """It pauses after each block, so that a long page can be shown before it is all written."""
        place = place or _Place(self._width)
        for at, block in enumerate(blocks):
            if block.kind == "list":
                yield from self._list(block, place, is_titled=at > 0 and blocks[at - 1].kind == "heading")
            elif block.kind == "quote":
                yield from self._quote(block, place)
            elif block.kind == "table":
                self._table(block, place)
            else:
                self._text(block, place)
                following = blocks[at + 1] if at + 1 < len(blocks) else None
                if block.kind == "heading" and following and _is_for_drawing(following):
                    self._chip(Control("draw", following, label=tr("Draw one")), gap="  ")
            yield

    def _paragraph(self, block: Block, place: _Place, above: int = 8) -> QTextBlockFormat:
        look = QTextBlockFormat()
        look.setTopMargin(px(above))
        look.setLeftMargin(px(place.indent))
        look.setLineHeight(px(3), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        if self._is_fresh:
            self._cursor.setBlockFormat(look)
        else:
            self._cursor.insertBlock(look, _look(place.size))
        self._is_fresh = False
        self._cursor.block().setUserState(len(self.written))
        self.written.append(block)
        return look

    def _text(self, block: Block, place: _Place, above: int = 8) -> None:
        look = self._paragraph(block, place, 16 if block.kind in ("heading", "rule") else above)
        if block.kind == "heading":
            self._spans(block, place, _look(_HEADINGS.get(block.number or 0, _BODY), role="title"))
        elif block.kind == "code":
            self._cursor.insertText(block.text.replace("\n", "\u2028"), _look(14, "dim"))
        elif block.kind == "rule":
            look.setBackground(colour("line"))
            look.setLineHeight(1, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            look.setBottomMargin(px(14))
            self._cursor.setBlockCharFormat(_look(1))
            self._cursor.setBlockFormat(look)
        else:
            self._spans(block, place, _look(place.size, role="strong" if place.is_bold else "body"))

    def _list(self, block: Block, place: _Place, *, is_titled: bool) -> Iterator[None]:
        inside = place._replace(indent=place.indent + _INDENT + 8 * ((block.children[-1].number or 0) > 9))
        for at, item in enumerate(block.children):
            look, plain_look = self._paragraph(item, inside, 2 if at else 6), _look(place.size)
            look.setTextIndent(-px(inside.indent - place.indent))
            tab = QTextOption.Tab(px(inside.indent - place.indent), QTextOption.TabType.LeftTab)
            look.setTabPositions([tab])
            self._cursor.setBlockFormat(look)
            if item.ticked is None:
                self._cursor.insertText(
                    " •" if item.number is None else f"{item.number}.", _look(place.size, "dim")
                )
            else:
                self._chip(Control("box", item))
            self._cursor.insertText("\t", plain_look)
            self._spans(item, inside, plain_look)
            if not at and not is_titled and _is_for_drawing(block):
                self._chip(Control("draw", block), gap="  ")
            yield from self.write(item.children, inside)
            yield

    def _quote(self, block: Block, place: _Place) -> Iterator[None]:
        names = list(passage(block).pictures) if block.for_players else []
        has_words = any(one.kind == "code" or plain(one.text).strip() for one in walk(block.children))
        is_split = block.for_players and place.width >= px(_ROOM_FOR_TWO_COLUMNS)
        is_beside = is_split and bool(names) and has_words
        side = (px(_BESIDE) if is_beside else text_width(tr("On their screen"), "small") + px(40)) + px(
            _PADDING
        )
        widths = [place.width - px(place.indent) - side * is_split - 2, *[side] * is_split]
        table = self._new_table(1, len(widths), place, [QTextLength(_FIXED, one) for one in widths])
        self.quotes.append((table, block))
        room = widths[0] - 2 * px(_PADDING)
        inside = _Place(room, _ALOUD if block.for_players else _BODY, is_public=block.for_players)
        self._enter(table, 0, 0, (_PADDING + 2, 12, _PADDING - 2, 12))
        if block.callout is not None:
            self._paragraph(block, inside, 0)
            title = tr("For the players") if block.for_players else plain(block.text) or block.callout
            self._cursor.insertText(
                capitalised(title), _look(12, "accent" if block.for_players else "dim", "heading")
            )
        if block.for_players and not is_split:
            self._chip(Control("passage", block), gap="  ")
        if block.for_players and plain(block.text):
            self._text(block._replace(kind="heading", number=2), inside)
        yield from self.write(block.children, inside)
        self._pictures([] if is_beside else names, block, inside, QSize(room, px(300)))
        if is_split:
            self._enter(table, 0, 1, (0, 10, _PADDING, 8))
            self._paragraph(block, inside, 0)
            self._align_right()
            self._chip(Control("passage", block))
            self._pictures(
                names if is_beside else [], block, inside, QSize(px(_BESIDE), px(_BESIDE)), self._align_right
            )
        self._leave(table)

    def _align_right(self) -> None:
        look = QTextBlockFormat()
        look.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._cursor.mergeBlockFormat(look)

    def _pictures(
        self,
        names: list[str],
        block: Block,
        place: _Place,
        room: QSize,
        align: Callable[[], None] = lambda: None,
    ) -> None:
        for name in names:
            self._paragraph(block, place, 4)
            align()
            self._picture(name, room)

    def _picture(self, name: str, room: QSize) -> bool:
        if image := self._source.picture(name, room):
            self._cursor.insertImage(image)
        else:
            self._cursor.insertText(tr("Missing picture: {name}", name=name), _look(13, "alert"))
        return image is not None

    def _table(self, block: Block, place: _Place) -> None:
        rows = block.children
        table = self._new_table(len(rows), len(rows[0].children), place, [])
        cell_place = place._replace(width=place.width // table.columns(), indent=0)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row.children[: table.columns()]):
                self._enter(table, y, x, (2, 4, 18, 2), is_ruled=True)
                self._text(cell._replace(line=row.line), cell_place._replace(is_bold=not y), 0)
        self._leave(table)

    def _new_table(self, rows: int, columns: int, place: _Place, widths: list[QTextLength]) -> QTextTable:
        look = QTextTableFormat()
        look.setBorder(0)
        look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
        look.setBorderCollapse(True)
        look.setCellSpacing(0)
        look.setTopMargin(px(10))
        look.setBottomMargin(px(10))
        look.setLeftMargin(px(place.indent))
        look.setColumnWidthConstraints(widths)
        if self._is_fresh:
            self._cursor.setBlockCharFormat(_look(1))
        return self._cursor.insertTable(rows, columns, look)

    def _enter(
        self, table: QTextTable, row: int, column: int, padding: tuple[int, ...], *, is_ruled: bool = False
    ) -> None:
        """`padding` is left, top, right and bottom."""
        look, cell = QTextTableCellFormat(), table.cellAt(row, column)
        setters = look.setLeftPadding, look.setTopPadding, look.setRightPadding, look.setBottomPadding
        for setter, length in zip(setters, padding, strict=True):
            setter(px(length))
        if is_ruled:
            look.setBottomBorder(1)
            look.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBottomBorderBrush(colour("line"))
        cell.setFormat(look)
        self._cursor, self._is_fresh = cell.firstCursorPosition(), True

    def _leave(self, table: QTextTable) -> None:
        self._cursor.setPosition(table.lastPosition() + 1)
        self._cursor.setBlockCharFormat(_look(1))
        self._is_fresh = True

    def _spans(self, block: Block, place: _Place, base: QTextCharFormat) -> None:
        found = list(spans(block.text))
        if place.is_public:
            found = [span for span in found if span.kind != "picture"]
            while found and not found[-1].words.strip():
                found.pop()
        for span in found:
            if span.kind == "test":
                self._chip(Control("test", block, span, span.words))
            elif span.kind != "picture":
                self._words(block, span, base)
            elif self._picture(span.target, QSize(place.width - px(place.indent + 8), px(420))):
                self._chip(Control("picture", block, span), gap=" ")

    def _words(self, block: Block, span: Span, base: QTextCharFormat) -> None:
        look = base if span.kind == "text" and not span.styles else QTextCharFormat(base)
        if span.styles:
            look.setFontItalic("italic" in span.styles)
            look.setFontStrikeOut("struck" in span.styles)
            look.setFontWeight(QFont.Weight.Bold if "bold" in span.styles else base.fontWeight())
        if span.kind == "code":
            look.setForeground(colour("defence"))
        elif span.kind == "link":
            look.setForeground(colour("accent" if self._source.is_known(span) else "dim"))
            look.setFontUnderline(True)
            self._anchor(look, Control("link", block, span))
        self._cursor.insertText(span.words.replace("\n", "\u2028"), look)
        if span.kind == "web" and span.words != span.target:
            self._cursor.insertText(f" ({span.target})", _look(12, "dim"))

    def _chip(self, control: Control, gap: str = "") -> None:
        self._cursor.insertText(gap, _look(_BODY))
        image = self._source.chip(len(self.controls), control)
        image.setFont(_look(_BODY).font())
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self._anchor(image, control)
        self._cursor.insertImage(image)

    def _anchor(self, look: QTextCharFormat, control: Control) -> None:
        look.setAnchor(True)
        look.setAnchorHref(str(len(self.controls)))
        self.controls.append(control)


def _is_for_drawing(block: Block) -> bool:
    """A list of boxes can be drawn from too, but only by its menu."""
    return block.kind == "list" and len(block.children) > 1 and block.children[0].ticked is None
