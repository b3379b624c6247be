import datetime

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from desktop_app import translation
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import SYSTEMS, load_game
from tests.printing.reading import assert_tidy, squeezed

LONG_NAME = "Maximilien-" * 10 + "de la Tour"
WHIP = {"family": "whips", "init": 4, "att": 1, "parry": -4, "damage": 1, "reach": 3}


def sheet_of(**data):
    return Parts().sheets([load_game("3d10").sheets.model(**{"name": "Geof", **data})])


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_an_ordinary_character_and_a_blank_each_take_one_page(qapp, system, language, paper):
    translation.set_language(language)
    sheets = list(sample_characters(load_game(system)).values())
    pages = lay_out([*Parts().sheets(sheets), Parts().blank(system)], PAPERS[paper])
    assert len(pages) == len(sheets) + 1
    assert all("Notes" in page.content.texts() for page in pages)
    assert_tidy(pages)


def test_a_player_can_fight_from_a_3d10_sheet(printed):
    armour = {"name": "Mailles", "protection": "1/3+1", "dodge": -2}
    skills = {"blades": 6, "parry": 4, "dodge": 2}
    (text,) = printed(sheet_of(skills=skills, weapons=["courtaud"], shield="targe", armour=armour))
    assert "Courtaud +1 +9 +7 0 6" in text
    assert " ".join(map(str, range(1, 31))) in text
    assert " ".join(str(damage - 1 - (damage - 1) // 3) for damage in range(1, 31)) in text
    for words in ("Highest die", "Middle die", "Lowest die", "On a 10", "On a 1", "Disarm", "Behead"):
        assert words in text


def test_a_sheet_is_dated_and_keeps_the_gms_notes_secret(printed):
    (text,) = printed(sheet_of(notes="Owes two tables", items="Rope", gm_notes="Is a werewolf"))
    assert translation.long_date(datetime.date.today()) in text
    assert "Owes two tables" in text
    assert "Rope" in text
    assert "werewolf" not in text


def test_a_blank_sheet_has_no_date_and_asks_for_a_name(printed):
    (text,) = printed([Parts().blank("3d10")])
    assert text.startswith("Name Player")
    assert str(datetime.date.today().year) not in text


@pytest.mark.parametrize(
    "name", ["<b>Geof</b> &amp; <img src=x>", "{name} {0}", "L’office affluent du fjord"]
)
def test_a_name_prints_as_typed_and_can_be_searched(printed, name):
    assert name in printed(sheet_of(name=name))[0]


@pytest.mark.parametrize("paper", PAPERS)
def test_too_much_for_a_page_flows_on_under_repeated_headings(printed, paper):
    weapons = [{"name": f"Whip no. {number}.", **WHIP} for number in range(60)]
    skills = [{"name": f"Craft no. {number}.", "rank": 3} for number in range(120)]
    pages = printed(sheet_of(name=LONG_NAME, weapons=weapons, other_skills=skills), paper)
    assert [entry["name"] for entry in weapons + skills if entry["name"] not in " ".join(pages)] == []
    for number, text in enumerate(pages, 1):
        assert squeezed(LONG_NAME) in squeezed(text)
        assert f"Page {number} of {len(pages)}" in text
    assert "(continued) Weapon INIT ATT" in pages[1]


def test_ten_pages_of_notes_lose_no_word(printed):
    words = [f"w{number}" for number in range(2200)]
    notes = " ".join(words[:800]) + "\n" + "\n".join(words[800:])
    pages = printed(sheet_of(notes=notes))
    assert len(pages) >= 10
    assert [word for text in pages for word in text.split() if word[1:].isdigit() and word[0] == "w"] == words
    assert all("Notes (continued)" in text for text in pages[1:])


@pytest.mark.parametrize("notes", ["Start" + "\n" * 5000 + "End" + " \n" * 5000, "\t\x00\r\n\x1b" * 99])
def test_empty_lines_make_no_blank_page(printed, notes):
    assert len(printed(sheet_of(notes=notes))) == 1


def test_no_page_is_spent_on_ruled_lines(qapp):
    for amount in range(16, 44):
        weapons = [{"name": "Whip", **WHIP}] * amount
        last = lay_out(sheet_of(weapons=weapons), PAPERS["a4"])[-1]
        assert "At the table" in " ".join(last.content.texts())


def test_the_longest_words_and_tracks_are_broken_rather_than_cut(printed):
    word = "W" * 200
    weapons, skills = [{"name": word, **WHIP}], [{"name": word, "rank": 1}]
    pages = printed(sheet_of(name=word, weapons=weapons, other_skills=skills, stats={"health": 2000}))
    assert "".join(pages).count("W") >= 200 * (len(pages) + 2)


def test_a_portrait_is_printed_and_a_broken_one_is_left_out(printed, tmp_path):
    image, content = QImage(900, 600, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0x336699)
    image.save(content, "PNG")
    printed(sheet_of(portrait=content.data().toBase64().toStdString()) + sheet_of(portrait="bm8gaW1hZ2U="))
    assert [len(page["/Resources"]["/XObject"]) for page in PdfReader(tmp_path / "out.pdf").pages] == [1, 0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_sheets_and_cards_carry_each_effects_sentence(printed, system):
    fang = {"name": "Fang", "effects": [{"name": "Keen", "adds": {"init": 3}}]}
    sheet = load_game(system).sheets.model(
        name="Troll", abilities=[{"name": "Knits", "each_round": -2}], weapons=[fang]
    )
    for parts in (Parts().sheets([sheet]), Parts().cards([sheet])):
        text = squeezed(" ".join(printed(parts)))
        assert squeezed("Knits. Heals 2 wounds") in text
        assert squeezed("Keen (Fang). +3 INIT.") in text


def test_a_ready_made_hero_has_what_is_left_of_the_starting_purse(printed):
    assert "Coins left: 70" in printed(Parts().archetypes("3d10")[:1])[0]
