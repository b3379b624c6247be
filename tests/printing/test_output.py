import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from desktop_app.core.errors import Refusal
from desktop_app.printing.output import glyph_warning, pages_asked_for, save_pdf, send_to_printer
from desktop_app.printing.pages import PAPERS, local_paper
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import load_game
from tests.printing.reading import page_texts

A4 = PAPERS["a4"]


@pytest.fixture
def pages_of(qapp):
    model = load_game("3d10").sheets.model
    return lambda *names: lay_out(Parts().sheets([model(name=name) for name in names]), A4)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_have_the_papers_size_and_embed_their_fonts(printed, tmp_path, paper, size):
    printed([Parts().blank("3d10")], paper)
    (page,) = PdfReader(tmp_path / "out.pdf").pages
    assert (page.mediabox.width, page.mediabox.height) == size
    fonts = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font and "Source" in font["/FontName"] for font in fonts)


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("fr_FR", "a4"), ("C", "a4")]
)
def test_the_paper_is_that_of_the_country(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == paper


def test_a_cancelled_pdf_leaves_the_old_one(pages_of, tmp_path):
    path = tmp_path / "party.pdf"
    path.write_text("old")
    job = save_pdf(path, pages_of("Geof", "Brann"), A4, "Party")
    next(job)
    job.close()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    list(save_pdf(path, pages_of("Geof", "Brann"), A4, "Party"))
    assert len(page_texts(path)) == 2


@pytest.mark.parametrize("place", [".", "nowhere/out.pdf", "file/out.pdf", "x" * 300 + ".pdf"])
def test_a_path_that_cant_be_written_is_refused(pages_of, tmp_path, place):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match=tmp_path.name):
        list(save_pdf(tmp_path / place, pages_of("Geof"), A4, "Geof"))
    assert [file.name for file in tmp_path.iterdir()] == ["file"]


def test_a_character_that_no_font_has_gives_a_warning(pages_of):
    assert glyph_warning(pages_of("Aélis Œil-de-Bœuf\u200d")) is None
    assert "(U+10FFF0)" in str(glyph_warning(pages_of("Geof \U0010fff0")))


def test_a_printer_gets_the_range_and_order_asked_for(pages_of, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    list(send_to_printer(printer, pages_asked_for(printer, pages_of("Ann", "Bob", "Cyd"))))
    assert [text[:3] for text in page_texts(tmp_path / "printer.pdf")] == ["Cyd", "Bob"]
