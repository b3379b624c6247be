import pytest
from pypdf import PdfWriter

from desktop_app.campaign import Campaign
from desktop_app.campaign.importing import apply_import, holdings
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.tables.choices import Options
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.output import save_pdf
from desktop_app.printing.parts import Parts, lay_out


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.campaign") as campaign:
        yield campaign


@pytest.fixture
def saved(qapp, tmp_path):
    def save(parts, paper="a4"):
        list(save_pdf(path := tmp_path / "out.pdf", lay_out(parts, PAPERS[paper]), PAPERS[paper], "Test"))
        return path

    return save


@pytest.fixture
def filled(saved):
    def fill(values, parts=None):
        writer = PdfWriter(path := saved(parts or [Parts().blank("3d10")]))
        writer.update_page_form_field_values(None, values)
        writer.write(path)
        return path

    return fill


@pytest.fixture
def imported(campaign):
    def bring(path, **options):
        preview = read_files([path], holdings(campaign), Options(**options))
        return [campaign.characters.get(key) for key in apply_import(campaign, preview).ids]

    return bring
