"""The search of texts, through the roster, as the campaign changes under its index."""

import pytest

from desktop_app import home, translation
from desktop_app.campaign import Campaign, Entry, list_backups
from desktop_app.core.base.validation import parse
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.systems import load_game
from desktop_app.ui.jobs import wait_for_jobs
from desktop_app.ui.kinds import places
from desktop_app.ui.roster.model import Filter, RosterModel


def sheet(name, **more):
    return parse(load_game("3d10").sheets.model, {"name": name, **more})


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "road.campaign") as campaign:
        yield campaign


@pytest.fixture
def find(campaign, qapp):
    """The names that a search finds. `fresh` starts a new roster, as the next evening would."""
    models = []

    def find(words, *, players=False, fresh=False):
        if fresh or not models:
            for model in models:
                model.texts.close()
                campaign.unlisten(model.follow)
            models[:] = [RosterModel(campaign, places())]
            campaign.listen(models[0].follow)
        models[0].set_filter(Filter(words, players_only=players))
        wait_for_jobs()
        rows = [row for row in models[0].rows if isinstance(row, Entry)]
        find.lines = [models[0].found_line(row) for row in rows]
        return [row.name for row in rows]

    yield find
    models[0].texts.close()


@pytest.mark.parametrize("words", ["ÉPÉE", "epe", "pe", "coeur brisee", "zoe risé", "epee d", "d'un", "œu"])
def test_parts_of_words_are_found_whatever_their_accents(campaign, find, words):
    campaign.characters.add_all([sheet("Zoé", notes="L'épée brisée\nd'un cœur"), sheet("Max", notes="Rat")])
    assert find(words) == ["Zoé"]


@pytest.mark.parametrize(
    "text",
    ['"a', 'a""b', '"""', "a*b", "NEAR(", "-not", "^up", "a:b", "{secret}:", "50%", "a_b", "a\\b", "日本語"],
)
def test_a_search_is_never_query_syntax(campaign, find, text):
    campaign.characters.add_all([sheet("Zo", notes=f"z{text}z"), sheet("Mx", notes="axb ab up not 500 near")])
    assert find(text) == ["Zo"]
    assert find("axb OR zzz") == find("ab\0") == find("ab\ud800") == []


def test_creation_mode_finds_no_secret(campaign, find):
    key = campaign.characters.add(sheet("Zoé", notes="a traitor", gm_notes="wyvern of ox"))
    assert find("wyvern") == find("ox") == find("traitor", players=True) == ["Zoé"]
    assert find("wyvern", players=True) == find("ox", players=True) == []
    campaign.characters.replace(key, sheet("Zoé", notes="traitor", gm_notes="traitor at heart"))
    find("traitor", players=True)
    assert [line.excerpt for line in find.lines] == ["traitor"]


def test_it_follows_undo_the_bin_and_a_restore(campaign, find):
    key = campaign.characters.add(sheet("Zoé", notes="owl"))
    campaign.backups.make("manual")
    assert find("owl") == ["Zoé"]
    campaign.characters.edit(key, "notes", "fox")
    assert (find("owl"), find("fox")) == ([], ["Zoé"])
    campaign.undo(key)
    assert (find("fox"), find("owl")) == ([], ["Zoé"])
    campaign.redo(key)
    campaign.bin.put(key)
    assert find("fox") == []
    campaign.bin.restore(key)
    assert find("fox") == ["Zoé"]
    campaign.restore(list_backups(campaign.path)[0])
    assert (find("fox"), find("owl")) == ([], ["Zoé"])


def test_it_follows_the_journals_facts(campaign, find):
    key = campaign.characters.add(sheet("Zoé"))
    entry = campaign.evenings.entry(campaign.journal.tonight("3d10"))
    assert find("bravery") == []
    campaign.party.award("3d10", [key], 3, "Bravery")
    assert entry.name in find("bravery")
    campaign.undo(key)
    assert find("bravery", fresh=True) == []


def test_many_sheets_are_read_aside_and_only_once(campaign, find, monkeypatch):
    campaign.characters.add_all(sheet(f"Guard {n}", notes=f"gate-{n}.") for n in range(120))
    assert find("gate-77.") == ["Guard 77"]
    monkeypatch.setattr(type(campaign.characters), "lines", None)
    assert find("gate-78.", fresh=True) == ["Guard 78"]


def test_gear_is_found_in_the_language_of_the_moment(campaign, find):
    campaign.characters.add_all(sample_characters(load_game("3d10")).values())
    armed = find("dagger")
    translation.set_language("fr")
    try:
        assert find("dague", fresh=True) == armed != []
    finally:
        translation.set_language("en")


@pytest.mark.parametrize("fault", ["garbage", "no folder"])
def test_an_index_that_fails_costs_no_match(campaign, find, fault):
    campaign.characters.add(sheet("Zoé", notes="owl"))
    if fault == "garbage":
        find("owl")
        find("", fresh=True)
        (file,) = home.search_folder().iterdir()
        file.write_bytes(b"garbage" * 1000)
    else:
        home.search_folder().write_text("")
    assert find("owl") == ["Zoé"]
