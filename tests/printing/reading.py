"""Reading pages back, from the PDF and from the layout."""

from pypdf import PdfReader
from PySide6.QtCore import QRectF

from desktop_app.printing.layout.marks import DOTS, Group, TextLine
from desktop_app.printing.layout.pages import MARGIN


def page_texts(path):
    return [" ".join(page.extract_text().split("\n")) for page in PdfReader(path).pages]


def squeezed(text):
    """Without spaces, since a line may break anywhere."""
    return "".join(text.split())


def text_areas(group, x=0, y=0, scale=1):
    """From the top of each line's capitals to its baseline."""
    x, y, scale = x + group.x * scale, y + group.y * scale, scale * group.scale
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from text_areas(mark, x, y, scale)
        elif isinstance(mark, TextLine) and mark.line.naturalTextWidth():
            size = mark.paragraph.layout.font().pixelSize() / DOTS
            top = mark.y + mark.line.ascent() / DOTS - 0.7 * size
            left, width = mark.x + mark.line.naturalTextRect().x() / DOTS, mark.line.naturalTextWidth() / DOTS
            area = QRectF(x + left * scale, y + top * scale, width * scale, 0.7 * size * scale)
            yield area, mark.paragraph.layout.text()[mark.line.textStart() :][:30]


def overlaps(areas):
    above = []
    for area, text in sorted(areas, key=lambda entry: entry[0].top()):
        above = [entry for entry in above if entry[0].bottom() > area.top()]
        yield from ((text, other_text) for other, other_text in above if area.intersects(other))
        above.append((area, text))


def assert_tidy(pages):
    """No text is past the margins or over other text."""
    for page in pages:
        inside = QRectF(MARGIN, MARGIN, page.paper.text_width, page.paper.height - 2 * MARGIN)
        areas = list(text_areas(page.content))
        assert [text for area, text in areas if not inside.adjusted(-1, -1, 1, 3).contains(area)] == []
        assert list(overlaps(areas)) == []
