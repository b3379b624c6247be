import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QWidget

from desktop_app.translation import set_language
from desktop_app.ui.manual import show_manual
from desktop_app.ui.manual.pages import FOLDER, FRENCH, Place, page_names, read_page, search
from desktop_app.ui.manual.window import ManualWindow

README = "../README.md"
IN_FRENCH = [name for name in page_names("fr") if name.startswith(FRENCH)]
PAGES = [*page_names("en"), *IN_FRENCH]


def links(name):
    parts = (part for token in read_page(name).tokens for part in token.children or ())
    addresses = (part.attrs.get("href") or part.attrs.get("src") for part in parts)
    return [Place(name).follow(address) for address in addresses if address and "://" not in address]


def resolves(place):
    if not (FOLDER / place.page).is_file():
        return False
    return not place.anchor or place in [section.place for section in read_page(place.page).sections]


def top_line(window):
    block = window.reader.document().findBlock(window.reader.top())
    return [block.text(), block.next().text()]


@pytest.fixture
def window(qtbot):
    window = ManualWindow()
    qtbot.addWidget(window)
    return window


@pytest.mark.parametrize("name", [README, *PAGES])
def test_every_link_anchor_and_picture_resolves(name):
    assert [place for place in links(name) if not resolves(place)] == []


def test_no_link_leaves_the_folder_that_is_shipped():
    assert [place for name in PAGES for place in links(name) if place.page.startswith("..")] == []


def test_the_contents_and_the_readme_list_every_page():
    files = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.md"))
    assert sorted(PAGES) == files
    assert {f"../docs/{name}" for name in page_names("en")} <= {place.page for place in links(README)}


def test_only_the_look_up_pages_and_those_about_the_code_lack_their_french():
    in_english = [name for name in page_names("fr") if name not in IN_FRENCH]
    look_up = ["changelog.md", "details.md", "files.md", "commands.md"]
    assert in_english == [*look_up, "architecture.md", "adding-a-system.md", "building.md", "performance.md"]


@pytest.mark.parametrize("name", IN_FRENCH)
def test_a_french_page_has_the_headings_links_and_pictures_of_the_english_one(name):
    english = name.removeprefix(FRENCH)
    assert [one.level for one in read_page(name).sections] == [
        one.level for one in read_page(english).sections
    ]
    assert links(name) == [in_french(place) for place in links(english)]


def in_french(place):
    is_picture = place.page.startswith("images/")
    return Place(place.page.replace("images/", "images/fr/")) if is_picture else place.in_language("fr")


def test_a_search_ignores_accents_and_puts_titles_first():
    assert search(["fight", "script"])[0].place.page == "commands.md"
    assert search(["xyzzy"]) == []
    set_language("fr")
    assert search(["premiere", "soiree"])[0].place.page == "fr/first-evening.md"


def test_a_link_leads_to_its_heading_and_back_returns_to_the_same_line(window):
    window.resize(800, 400)
    window.reader.verticalScrollBar().setValue(150)
    before = top_line(window)
    window.reader.anchorClicked.emit(QUrl("games/../commands.md#a-fight-script"))
    assert "A fight script" in top_line(window)
    assert window.contents.currentIndex().data().strip() == "A fight script"
    window.back.trigger()
    assert (window.reader.page, top_line(window)) == ("first-evening.md", before)
    window.forward.trigger()
    assert window.reader.page == "commands.md"


def test_a_link_to_the_web_keeps_the_page(window):
    window.reader.anchorClicked.emit(QUrl("https://example.org/"))
    assert window.reader.page == "first-evening.md"


def test_typing_shows_the_best_section_with_its_words_marked(window, qtbot):
    qtbot.keyClicks(window.search, "ethorydwen")
    qtbot.waitUntil(lambda: bool(window.reader.extraSelections()))
    assert {mark.cursor.selectedText().lower() for mark in window.reader.extraSelections()} >= {"ethorydwen"}
    qtbot.keyClick(window.search, Qt.Key.Key_Escape)
    assert not window.reader.extraSelections()


def test_pictures_fit_a_narrow_window(window):
    window.turn_to(Place("fights.md"))
    window.resize(700, 500)
    assert window.reader.horizontalScrollBar().maximum() <= 2  # a table's border


@pytest.mark.parametrize(("language", "page"), [("en", "fights.md"), ("fr", "fr/fights.md")])
def test_a_window_has_one_manual_which_opens_in_its_language(qtbot, language, page):
    set_language(language)
    owner = QWidget()
    qtbot.addWidget(owner)
    show_manual(owner, "fights.md")
    show_manual(owner)
    assert [window.reader.page for window in owner.findChildren(ManualWindow)] == [page]


def test_a_link_to_an_english_heading_leads_a_french_reader_to_the_french_one(qtbot):
    set_language("fr")
    window = ManualWindow(address="files.md")
    qtbot.addWidget(window)
    english, french = (read_page(name).sections[2].place for name in ("fights.md", "fr/fights.md"))
    window.reader.anchorClicked.emit(QUrl(f"fights.md#{english.anchor}"))
    assert window.place == french
    assert english.anchor != french.anchor


def test_the_menus_load_nothing_of_it():
    check = "import sys, desktop_app.ui.shell.menus; sys.exit('markdown_it' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[3])
