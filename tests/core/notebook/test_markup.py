from random import Random

import pytest

from desktop_app.core.notebook.handouts import handout
from desktop_app.core.notebook.links import Names, Target
from desktop_app.core.notebook.markup import asked_test, blocks, plain, spans, walk, with_box
from desktop_app.core.notebook.page import Page, properties


def test_marks_are_read_and_html_stays_text():
    found = spans("**[[a/B#C|d]]** `test: Cold steel 12` <b>x</b> ![](https://example.org/a.png)")
    assert [(one.kind, one.words, one.target) for one in found if one.words != " "] == [
        ("link", "d", "a/B"),
        ("test", "Cold steel 12", ""),
        ("text", " <b>x</b> ", ""),
        ("web", "", "https://example.org/a.png"),
    ]
    assert [*map(asked_test, ("Cold steel 12", "Luck", "Luck −2"))] == [
        ("Cold steel", 12),
        ("Luck", None),
        ("Luck", -2),
    ]


def test_a_box_is_ticked_on_its_own_line_past_comments_and_front_matter():
    text = "---\r\na: b\r\n---\r\n%%\r\n- [ ] no\r\n%%\r\n- [x] one\r\n  - [ ] two [ ]\r\n"
    one, two = (block for block in walk(blocks(text)) if block.kind == "item")
    assert (one.ticked, two.ticked) == (True, False)
    assert with_box(text, two.line, ticked=True) == text.replace("[ ] two", "[x] two")


@pytest.mark.parametrize(
    ("front", "tags", "aliases"),
    [
        ("tags: [npc, '#town']\naliases:\n  - The fence\nother: [x]", ("npc", "town"), ("The fence",)),
        ("other: {tags: x}\ntags: a b, 1984\naliases: No, Al", ("a", "b", "1984"), ("No", "Al")),
        ("tags:\naliases: [", (), ()),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_front_matter_gives_tags_and_aliases(front, tags, aliases, end):
    assert properties(f"---\n{front}\n---\ntags: no".replace("\n", end)) == (tags, aliases)


def test_a_name_means_the_nearest_whatever_its_case_and_accents():
    folders = {"root": "", "north": "North", "south": "South/Port"}
    names = Names(Target(key, "Église", "page", folder) for key, folder in folders.items())
    assert [names.find("eglise", here).id for here in ("", "North/Hills", "South", "East")] == [
        *folders,
        "root",
    ]
    assert [names.find(name, "North").id for name in ("port/Eglise", "../Église.md")] == ["south", "root"]
    assert names.find("West/Église") is None
    assert all(names.find(names.shortest(one, "North"), "North") == one for one in names.targets.values())


def test_bare_names_are_found_as_whole_words_and_longest_first():
    names = Names(Target(name, name) for name in ("Aélis", "Wolf", "Wolf pack", "?"))
    found = names.bare("AELIS’s wolf pack, a wolf, Wolfram? [[Wolf]]")
    assert [(one.words, names.find(one.name).id) for one in found] == [
        ("AELIS", "Aélis"),
        ("wolf pack", "Wolf pack"),
        ("wolf", "Wolf"),
    ]


def test_any_text_can_be_read_and_unquoted_lines_stay_secret():
    marks = [
        "> ",
        "> ",
        "[!read]",
        "- ",
        "1. ",
        "[ ] ",
        "|",
        "|-|",
        "---",
        "#",
        "```",
        "%%",
        "[[",
        "]]",
        "!",
        "    ",
    ]
    random = Random(1)
    for _ in range(500):
        text = "".join(random.choices([*marks, "\n", "\n> ", "\n> [!read]", "\nSECRET\n", "a"], k=20))
        assert all(isinstance(plain(block.text), str) for block in walk(blocks(text)))
        assert "SECRET" not in str(handout(Page("", text))), text
