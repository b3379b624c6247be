import pytest

from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.output import save_pdf
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import load_game
from tests.printing.reading import assert_tidy, page_texts


@pytest.fixture
def pages_of(qapp):
    model = load_game("3d10").sheets.model
    return lambda *names: lay_out(Parts().sheets([model(name=name) for name in names]), PAPERS["a4"])


@pytest.fixture
def printed(qapp, tmp_path):
    """Print parts to out.pdf, check that nothing is cut off or overlaps, and give each page's text."""

    def print_parts(parts, paper="a4"):
        pages = lay_out(parts, PAPERS[paper])
        assert_tidy(pages)
        list(save_pdf(tmp_path / "out.pdf", pages, PAPERS[paper], "Test"))
        return page_texts(tmp_path / "out.pdf")

    return print_parts
