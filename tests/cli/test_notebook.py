import io
import os

import pytest
from PIL import Image
from pypdf import PdfReader

from desktop_app.campaign import Campaign
from desktop_app.cli import main
from desktop_app.core.base import limits


def png():
    Image.new("RGB", (40, 30), "red").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


FILES = {
    "Hall.md": b"The SECRET bell.\n> [!read] Wax\n> Wet [[SECRET|wool]].\n> ![[map.png]]\n"
    b"\n- [ ] a\n\n|a|\n|-|\n|b|",
    "Gens/Maëlle.md": "\ufeff---\r\ntags: [pnj]\r\n---\r\nÉté \r\n".encode(),
    "Places/Hall.md": b"",
    "art/map.png": png(),
}


def files_in(folder):
    return {
        one.relative_to(folder).as_posix(): one.read_bytes() for one in folder.rglob("*") if one.is_file()
    }


@pytest.fixture
def vault(tmp_path):
    for name, content in {**FILES, ".obsidian/a.md": b"", "a.pdf": b"", "b.canvas": b""}.items():
        (file := tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    return tmp_path / "vault"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.campaign"


@pytest.fixture
def run(capsys):
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


@pytest.fixture
def exported(run, path, tmp_path_factory):
    def export():
        out = tmp_path_factory.mktemp("out")
        assert run("export", path, "-o", out, "--notebook")[0] == 0
        return files_in(out / "notebook")

    return export


def test_a_folder_comes_back_unchanged(run, path, vault, exported):
    notice = "2 other files passed over: a.pdf, b.canvas\n"
    assert run("import", path, vault) == (0, "Imported 3 pages.\nImported 1 picture.\n", notice)
    assert exported() == FILES
    assert run("import", path, vault)[1] == "No page was changed.\n"


def test_one_file_brings_its_pictures(run, path, vault, exported):
    assert run("import", path, vault / "Hall.md")[0] == 0
    assert exported().keys() == {"Hall.md", "art/map.png"}


def test_a_page_edited_in_the_app_is_kept_unless_updating(run, path, vault, exported):
    run("import", path, vault)
    with Campaign.open(path) as campaign:
        campaign.pages.write(campaign.links.names.find("Hall").id, "Mine")
    for name in ("Hall.md", "Places/Hall.md"):
        (vault / name).write_text("Theirs")
    _, out, err = run("import", path, vault)
    assert (out, "Hall.md: kept" in err) == ("Updated 1 page.\n", True)
    assert exported() == FILES | {"Hall.md": b"Mine", "Places/Hall.md": b"Theirs"}
    run("import", path, vault, "--update")
    assert exported()["Hall.md"] == b"Theirs"


def test_pages_made_in_the_app_get_safe_names_and_their_tags(path, exported):
    with Campaign.create(path) as campaign:
        campaign.pages.create("../a?", "one", tags=["town"])
        campaign.pages.create("../A?", "---\ntags:\n  - x\nb: c\n---\ntwo", tags=["y"])
    assert exported() == {
        "_a_.md": b'---\ntags: ["town"]\n---\none',
        "_A_ (2).md": b'---\ntags: ["x", "y"]\nb: c\n---\ntwo',
    }


@pytest.mark.parametrize(
    ("limit", "words"),
    [("PAGES", "10,000 pages"), ("PAGE_BYTES", "1 MB"), ("PICTURE_BYTES", "25 MB"), ("IMPORT_BYTES", "1 GB")],
)
def test_past_a_limit_nothing_is_made(run, path, vault, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 2)
    status, _, err = run("import", path, vault)
    assert (status, words in err, list(path.parent.glob("a.*"))) == (1, True, [])


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_link_to_the_outside_is_not_followed(run, path, vault, exported, tmp_path):
    (tmp_path / "private.md").write_text("no")
    (vault / "out.md").symlink_to(tmp_path / "private.md")
    (vault / "up").symlink_to(tmp_path)
    run("import", path, vault)
    assert exported() == FILES


@pytest.mark.parametrize("kind", ["notebook", "handouts"])
def test_the_notebook_prints_whole_and_handouts_without_secrets(run, path, vault, tmp_path, qapp, kind):
    run("import", path, vault)
    assert run("print", path, "--pages", kind, "-o", tmp_path / "out.pdf")[0] == 0
    pages = PdfReader(tmp_path / "out.pdf").pages
    text = " ".join(pages[0].extract_text().split())
    assert len(pages[0].images) == 1
    assert (len(pages), text) == (1, "Wax Wet wool.") if kind == "handouts" else "SECRET bell" in text
