"""What someone who has only the paper needs to find on it."""

import pytest

from desktop_app import translation
from desktop_app.campaign.sample import create_sample
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.effects.sentences import describe
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import Parts, evening_parts, lay_out
from desktop_app.systems import SYSTEMS, load_game
from tests.printing.reading import assert_tidy, squeezed

GAME = load_game("3d10")
HEROES = {one.sheet.name: one.sheet for one in archetypes(GAME).values()}


def words_of(pages):
    return [" ".join(page.content.texts()) for page in pages]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with create_sample(tmp_path_factory.mktemp("pack") / "sample.campaign") as campaign:
        yield campaign


def pack(campaign, system):
    stops = [{"id": one.id} for one in campaign.encounters.listing() if one.system == system]
    return evening_parts(campaign, campaign.evenings.store(system, name="Tonight", stops=stops))


def test_each_hero_has_its_plan_and_its_own_rules(printed):
    names = "Healer", "Woodland archer", "Spear fighter", "Would-be knight"
    healer, archer, pikeman, knight = pages = printed(Parts().sheets([HEROES[name] for name in names]))
    assert "DEF › ATT › INIT · Dodge · Careful attack" in healer
    assert ["Behead" in page for page in pages] == [False, False, True, True]
    assert [page for page in pages if "Your shots" in page] == [archer]
    assert [page for page in pages if "Your spear" in page] == [pikeman]
    assert "Pâl (closed in) −2 +5" in pikeman
    assert [page for page in pages if "In a brawl" in page] == [knight]
    for words in ("DEF is your Parry or your Dodge", "Secure", "a day's rest heals", "Against shots"):
        assert all(squeezed(words) in squeezed(page) for page in pages)


def test_an_archers_leap_has_the_bows_figures(printed):
    skills, specials = {"bow": 6, "dodge": 6, "blades": 2}, {"leap": 3, "feint": 1}
    archer = GAME.sheets.model(name="Ann", skills=skills, specials=specials, weapons=["bow", "dagger"])
    (text,) = printed(Parts().sheets([archer]))
    assert "Leap 3 +3 +8 – +7 4" in text
    assert "Feint 1 (Dagger) +9 +6" in text


def test_a_card_has_its_order_and_a_whole_armour_table(printed):
    foe = GAME.sheets.model(name="Thug", role="foe", tactic="careful", weapons=["mace"], armour="mail")
    (text,) = printed(Parts().cards([foe]))
    assert squeezed("Careful · Attacks a foe, Parry, DEF › ATT › INIT") in squeezed(text)
    for damages in (range(1, 16), range(16, 31)):
        assert " ".join(str(damage - 1 - (damage - 1) // 3) for damage in damages) in text


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_reference_says_what_each_effect_and_thing_does(printed, system):
    game = load_game(system)
    text = squeezed(" ".join(printed([Parts().reference(system)])))
    for effect in game.combat.effects.model.builtins().values():
        assert squeezed(describe(effect))[:30] in text
    assert "25Heals" in text
    assert "house." not in text  # An origin is a mark, never part of a name.
    assert "Price" in text


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_pack_takes_five_pages_at_most(qapp, sample, system, language, paper):
    translation.set_language(language)
    pages = lay_out(pack(sample, system), PAPERS[paper])
    assert len(pages) <= 5
    assert_tidy(pages)


def test_the_pack_has_the_party_once_the_foes_first_and_a_brawls_figures(printed, sample):
    party, *fights = printed(pack(sample, "3d10"))
    assert len(fights) == 3
    assert ["Courtaud" in page for page in (party, *fights)] == [True, False, False, False]
    [brawl] = [page for page in fights if page.startswith("Brawl")]
    assert brawl.index("Claymore") < brawl.index("Pass 2")
    assert "Geof +6 +4 +1 0 −2" in brawl  # His targe would make the parry +7.


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_game_has_a_brawls_figures_and_room_on_a_blank(qapp, system):
    game = load_game(system)
    for archetype in archetypes(game).values():
        grid = game.paper.brawl(archetype.sheet, game.rules())
        assert {len(row) for row in grid.rows} == {len(grid.headings)}
    (blank,) = words_of(lay_out([Parts().blank(system)], PAPERS["letter"]))
    assert "Belongings" in blank
    assert "Plan" in blank
