from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from desktop_app.core.base.errors import Refusal
from desktop_app.printing.layout import typeset
from desktop_app.printing.layout.pages import PAPERS, local_paper
from desktop_app.printing.layout.style import BODY
from desktop_app.printing.output import glyph_warning, save_pdf
from desktop_app.printing.parts import Parts
from tests.printing.reading import page_texts

A4 = PAPERS["a4"]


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


@pytest.mark.parametrize("piece", ["lorem ipsum ", "a line\n\n", "x", "é😀 "])
def test_long_text_breaks_where_it_would_in_one_piece(qapp, monkeypatch, piece):
    def widths():
        return [line.width for line in typeset.wrap.__wrapped__(typeset.plain(piece * 400, BODY), 200)]

    monkeypatch.setattr(typeset, "_CHUNK", 10**6)
    whole = widths()
    monkeypatch.setattr(typeset, "_CHUNK", 32)
    assert widths() == pytest.approx(whole, abs=0.2)


def test_pages_outlive_the_thread_that_laid_them_out(pages_of, tmp_path):
    with ThreadPoolExecutor(1) as thread:
        pages = thread.submit(pages_of, "Gildas le Roux").result()
    list(save_pdf(tmp_path / "out.pdf", pages, A4, "Gildas"))
    assert page_texts(tmp_path / "out.pdf")[0].startswith("Gildas le Roux")
