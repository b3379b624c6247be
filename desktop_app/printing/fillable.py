"""Adding the fields of blank sheets to a PDF, which Qt can't do. They hold no script and draw nothing."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.constants import AnnotationFlag, FieldDictionaryAttributes
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from desktop_app.exchange.character_files import FORMAT
from desktop_app.exchange.pdf.forms import field_name
from desktop_app.printing.layout.pages import FormField, Page

_BITS = FieldDictionaryAttributes.FfBits
_HELVETICA = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
_LEFT, _CENTRE, _RIGHT = range(3)


def fillable(pdf: bytes, pages: Sequence[Page]) -> bytes:
    writer, copies = PdfWriter(BytesIO(pdf)), 0
    form = _Form(writer)
    for number, page in enumerate(pages):
        box = writer.pages[number].mediabox
        scale = min(box.width / page.paper.width, box.height / page.paper.height)
        copies += bool(page.form_of)
        # These tell an import that the form is ours, and of which game. Viewers keep fields when they save.
        # They lie under the whole page, since Chromium does not save a choice made by a click on no field.
        for key, value in (("format", FORMAT), ("system", page.form_of)) if page.form_of else ():
            text = TextStringObject(value)
            entries = {"FT": "/Tx", "Ff": _BITS.ReadOnly, "F": AnnotationFlag.HIDDEN, "V": text, "DV": text}
            form.add(number, field_name(key, copies), [0, 0, box.width, box.height], entries)
        for field in page.fields:
            x, y, width, height = (length * scale for length in field.area[:4])
            place = [x, box.height - y - height, x + width, box.height - y]
            form.add(number, field_name(field.path, copies), place, _entries(field))
    result = BytesIO()
    writer.write(result)
    return result.getvalue()


def _entries(field: FormField) -> dict[str, Any]:
    size = 10 if field.is_long else min(17 if field.is_figure else 13, round(field.area.height * 0.68))
    align = _RIGHT if field.area.ends_right else _CENTRE if field.is_figure else _LEFT
    entries = {"FT": "/Tx", "TU": TextStringObject(field.label), "DA": _type(size), "Q": align}
    if field.options:  # At size 0, a long name is made to fit.
        options = list(map(TextStringObject, ("", *field.options)))
        flags = _BITS.Combo | _BITS.Edit
        return entries | {"FT": "/Ch", "Ff": flags, "Opt": options, "DA": _type(0)}
    if field.is_long:  # Typed text would not follow the ruled lines, so it covers them.
        return entries | {"Ff": _BITS.Multiline, "MK": {"BG": [1]}}
    return entries


def _type(size: int) -> TextStringObject:
    return TextStringObject(f"/Helv {size} Tf 0 g")


class _Form:
    """A PDF's tree of fields, in which "stats.strength" is the child "strength" of "stats"."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._fields = ArrayObject()
        self._parents: dict[str, tuple[IndirectObject, ArrayObject]] = {}
        fonts = {"Font": {"Helv": self._stored(_HELVETICA)}}
        form = self._stored({"Fields": self._fields, "DR": fonts, "DA": _type(0)})
        writer.root_object[NameObject("/AcroForm")] = form

    def add(self, page_number: int, name: str, place: list[float], entries: dict[str, Any]) -> None:
        page, (left, bottom, right, top) = self._writer.pages[page_number], place
        nothing = DecodedStreamObject()  # one each, since a viewer may draw in it
        nothing.update(
            _pdf({"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, right - left, top - bottom]})
        )
        widget = {"Type": "/Annot", "Subtype": "/Widget", "F": AnnotationFlag.PRINT, "Rect": place}
        widget |= {"P": page.indirect_reference, "AP": {"N": self._stored(nothing)}}
        widget["TM"] = TextStringObject(name)  # Joining PDFs may lose the parents that give its whole name.
        page.setdefault(NameObject("/Annots"), ArrayObject()).get_object().append(
            self._field(name, widget | entries)
        )

    def _field(self, name: str, entries: dict[str, Any]) -> IndirectObject:
        above, _, own = name.rpartition(".")
        siblings = self._fields
        if above:
            if above not in self._parents:
                kids = ArrayObject()
                self._parents[above] = self._field(above, {"Kids": kids}), kids
            parent, siblings = self._parents[above]
            entries = entries | {"Parent": parent}
        siblings.append(field := self._stored(entries | {"T": TextStringObject(own)}))
        return field

    def _stored(self, value: object) -> IndirectObject:
        return self._writer._add_object(_pdf(value))  # pypdf has no public way to do this


def _pdf(value: object) -> Any:
    """Python's values as pypdf's. A bare string is a name."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(f"/{key}"): _pdf(one) for key, one in value.items()})
        case list():
            return ArrayObject(map(_pdf, value))
        case str():
            return NameObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)
