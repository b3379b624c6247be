import pytest

from desktop_app.core.notebook.handouts import Passage, handout, renamed
from desktop_app.core.notebook.page import Page


def passages(text):
    return handout(Page("SECRET", text))


@pytest.mark.parametrize("kind", ["read", "READ", "readaloud", "lire", "handout"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_callout_for_the_players_has_its_title_words_and_pictures(kind, end):
    text = f"SECRET\n> [!{kind}]- The *hall*\n> Wax,\n> wool.\n> ![[hall.jpg|9]]\n>\n> 1. ![a](b%20c.png) Go"
    wanted = Passage("The hall", "Wax,\nwool.\n\n1. Go", ("hall.jpg", "b c.png"))
    assert passages(text.replace("\n", end)) == [wanted]


@pytest.mark.parametrize(
    "text",
    [
        "> [!read]\n> Told\nSECRET",
        "> [!read]\n> Told\n    > SECRET",
        "> [!read]\n> Told\n\n> SECRET",
        "> [!read]\n> Told\n> [!note]\n> SECRET",
        "> [!read]\n> Told %%SECRET\n> SECRET%%",
        "> [!read]\n> Told %% SECRET",
        "> [!read]\n> Told\n> > [!read] SECRET\n> > SECRET ![[SECRET.png]]\n> SECRET",
        "> [!read]\n> Told\n>\n> > [!gm]\n> > SECRET\n> > ---",
        "> [!read]\n> [[SECRET|Told]]",
        "> [!read]\n> [[SECRET/Told#SECRET]]",
        "> [!read]\n> [Told](SECRET.md)",
        "> [!read]\n> | [[SECRET|Told]] |\n> |---|",
        "> [!read]\n> Told ![[SECRET]] ![SECRET](https://example.org/SECRET.png)",
        "%%\n> [!read]\n> SECRET\n%%\n> [!read]\n> Told",
        "```\n> [!read]\n> SECRET\n```\n> [!read]\n> Told",
        "- a\n  > [!read]\n  > SECRET\n\n> [!read]\n> Told",
        "> [!note]\n> [!read]\n> SECRET\n> > [!read]\n> > SECRET\n\n> [!read]\n> Told",
        "\ufeff---\nnote: |\n  > [!read] SECRET\n---\n> [!read]\n> Told",
        "---\n> [!read]\n> Told",
        "> [!reader]\n> SECRET\n\n> [!read]\n> Told",
    ],
)
def test_nothing_else_reaches_the_players(text):
    assert passages(text) == [Passage("", "Told", ())]


def test_a_rename_keeps_the_words_that_the_players_read():
    text = "[[Old#Past]] `[[Old]]` [[Old|he]]\n> [!read]\n> [[Old]] bows.\n>\n> | [[Old]] |\n> |---|"
    new = renamed(text, lambda link: "Prince")
    assert new.startswith("[[Prince#Past]] `[[Old]]` [[Prince|he]]\n> [!read]\n> [[Prince|Old]] bows.")
    assert passages(new) == passages(text)
