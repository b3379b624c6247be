"""The creation kit."""

import pytest

from desktop_app import translation
from desktop_app.campaign import Campaign
from desktop_app.core.base.paths import changed, with_value
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.limits import paths_of
from desktop_app.core.play.lessons import worked_round
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.printing.layout.pages import PAPERS
from desktop_app.printing.parts import Parts, lay_out
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.systems.three_d10.specials import SPECIALS
from tests.printing.reading import assert_tidy, squeezed

GAME = load_game("3d10")
WEAPON = GAME.items[0].model


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "own.campaign") as made:
        yield made


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_whole_shop_and_the_engines_round_fit_two_pages(qapp, system, language, paper):
    translation.set_language(language)
    game = load_game(system)
    pages = lay_out([Parts().kit(system)], PAPERS[paper])
    assert len(pages) <= 2
    assert_tidy(pages)
    text = "".join(text for page in pages for text in page.content.texts())
    sold = (item for kind in game.library_kinds for item in kind.model.builtins().values())
    assert [item.id for item in sold if getattr(item, "price", 0) and str(item.label) not in text] == []
    assert all(str(lesson.title) in text for lesson in worked_round(game, game.rules()))


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_printed_cost_is_what_the_sheet_charges(system):
    game = load_game(system)
    rules = game.rules()
    blank = game.sheets.blank("Ann", rules)
    blank = changed(blank, "skills.blades", 2) if system == "3d10" else blank  # A special needs it.
    costs = game.paper.primer(rules).costs
    assert {cost.bound for cost in costs} >= set(game.creation.bounds)
    for cost in (cost for cost in costs if cost.bound):
        for path in list(paths_of(game.creation.bounds[cost.bound], blank))[:1]:
            raised = with_value(blank.model_dump(mode="json"), path, held_at(blank, path) + 1)
            before, after = (
                game.sheets.cost(one, rules).value for one in (blank, parse(type(blank), raised))
            )
            assert after - before == cost.points, path


def test_it_has_costs_limits_prices_and_each_special(printed):
    text = squeezed(" ".join(printed([Parts().kit("3d10")])))
    for words in ("Spend 50 points", "Health 20 1 for +1 16 to 30", "100 silver", "Targe +3 +3 15"):
        assert squeezed(words) in text
    assert all(squeezed(str(special.hint)) in text for special in SPECIALS.values())
    assert "Fangs" not in text


def test_it_follows_the_campaign_and_keeps_unpriced_inventions_secret(printed, campaign):
    dagger = WEAPON.builtins()["dagger"]
    campaign.library.add(changed(changed(dagger, "name", "Moon sickle"), "price", 77))
    campaign.library.add(changed(changed(dagger, "name", "Kingslayer"), "price", 0))
    campaign.library.delete(WEAPON, "sarissa")
    for path, value in {"budget": 61, "costs.skill": 3, "specials": False}.items():
        campaign.rules.edit("3d10", path, value)
    text = squeezed(" ".join(printed([Parts(campaign).kit("3d10")])))
    for words in ("Spend 61 points", "Simple skills 0 3 for +1", "Moon sickle Blades"):
        assert squeezed(words) in text
    assert not any(word in text for word in ("Kingslayer", "Sarissa", "Riposte", "Behead"))


def test_a_large_library_is_cut_short_and_says_so(printed, campaign):
    dagger = WEAPON.builtins()["dagger"]
    with campaign.transaction():
        for number in range(90):
            campaign.library.add(changed(dagger, "name", f"Knife {number}"))
    pages = printed([Parts(campaign).kit("3d10")])
    assert len(pages) == 2
    assert "Claymore" in " ".join(pages)
    assert "more: ask the GM" in " ".join(pages)
