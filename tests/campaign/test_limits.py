import pytest

from desktop_app.campaign.documents.storage import CREATION_MODE
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.creation.limits import limits_hold, past_limits, purse_left, with_usual_limits
from desktop_app.systems import load_game

GAME = load_game("3d10")


@pytest.fixture
def hero(campaign):
    """With 70 coins left."""
    campaign.add_game("3d10")
    return campaign.characters.add(archetypes(GAME)["knife"].sheet)


def sentences(system, **figures):
    game = load_game(system)
    sheet = parse(game.sheets.model, {"name": "Anyone", **figures})
    return [str(one) for one in past_limits(game, sheet, with_usual_limits(game, game.rules()))]


def test_each_thing_past_a_limit_has_its_sentence():
    figures = {"skills": {"blades": 10, "parry": 7}, "stats": {"health": 30, "wisdom": 1}, "armour": "plate"}
    assert sentences("3d10", **figures, weapons=["fangs"], other_skills=[{"name": "Cards", "rank": 9}]) == [
        "The gear costs 400 silver, and a new hero has 100.",
        "Wisdom is 1: a new hero has at least 3.",
        "Blades is 10: a new hero has at most 7.",
        "Cards is 9: a new hero has at most 7.",
        "“Fangs” can't be bought: it is for the GM to give.",
    ]
    assert sentences("3d10", **figures, approved=True) == sentences("3d10", **figures, role="foe") == []


@pytest.mark.parametrize(
    ("system", "figures", "words"),
    [
        ("3d10", {"inventory": [{"name": "Draught", "price": 25, "count": 5}]}, "costs 125"),
        ("3d10", {"abilities": ["rage"]}, "can't be bought"),
        ("bloodlust", {"people": "creature"}, "one of the peoples"),
        ("escapades", {"pool": 30}, "6 points more than the pool"),
        ("escapades", {"modifiers": {"melee": 5}}, "for the GM to give"),
        ("ethorydwen", {"stats": {"strength": 65}}, "at most 60"),
        ("indecises", {"weapons": ["fenlabiz"]}, "can't be bought"),
    ],
)
def test_what_costs_no_points_is_limited_too(system, figures, words):
    assert sentences(system) == []
    [sentence] = sentences(system, **figures)
    assert words in sentence


def test_a_campaign_keeps_its_rules_until_it_adopts_the_limits_in_one_step(campaign):
    campaign.rules.edit("3d10", "exploding_tens", True)
    before = campaign.rules.get("3d10")
    assert (before.budget, before.limits) == (0, None)
    campaign.adopt_limits("3d10")
    rules = campaign.rules.get("3d10")
    assert (rules.budget, rules.limits.purse, rules.exploding_tens) == (50, 100, True)
    campaign.undo(campaign.rules.id("3d10"))
    assert campaign.rules.get("3d10") == before


def test_a_new_campaigns_limits_are_its_defaults(campaign, hero):
    assert not campaign.rules.are_edited("3d10")
    with pytest.raises(Refusal, match="the least"):
        campaign.rules.edit("3d10", "limits.ranges.health.low", 31)
    campaign.rules.edit("3d10", "limits.purse", 5)
    campaign.rules.reset("3d10")
    assert campaign.rules.get("3d10").limits.purse == 100


@pytest.mark.parametrize("way", ["approval", "award", "typed award"])
def test_the_coins_left_go_to_the_hero_once(campaign, hero, way):
    for _ in range(2):
        if way == "approval":
            campaign.characters.approve(hero)
        elif way == "award":
            campaign.party.award("3d10", [hero], 3)
        else:
            campaign.characters.edit(hero, "awards.0", {"date": "2027-01-01", "points": 1})
    campaign.characters.edit(hero, "awards", [])
    sheet = campaign.characters.get(hero)
    assert sheet.purse == {"silver": 70}
    assert not limits_hold(sheet)
    assert purse_left(GAME, sheet, campaign.rules.get("3d10")) is None


@pytest.mark.parametrize("adopted_first", [True, False])
def test_a_finished_fight_ends_the_limits(campaign, seat, adopted_first):
    campaign.rules.edit("3d10", "limits", {"purse": 1000} if adopted_first else None)
    hero = next(one.character for one in seat.play.fight.fighters.values() if one.hero)
    coins = campaign.characters.get(hero).purse.get("silver", 0)
    seat.finish()
    campaign.endings.conclude(seat.id, Ending())
    if not adopted_first:
        campaign.adopt_limits("3d10")
    sheet = campaign.characters.get(hero)
    assert not limits_hold(sheet)
    assert (sheet.purse.get("silver", 0) > coins) == adopted_first


def test_the_gm_names_a_sparring_foe_which_players_never_meet(campaign):
    usual, secret = sparring_foes(GAME), GAME.sheets.model(name="The traitor", role="foe")
    foe = campaign.characters.add(secret)
    campaign.rules.edit("3d10", "sparring.1", foe)
    assert campaign.sparring_foes("3d10") == (usual[0], secret, usual[2])
    campaign.rules.edit("3d10", "sparring.0", "gone")
    assert campaign.sparring_foes("3d10")[0] == usual[0]
    campaign.set_preference(CREATION_MODE, True)
    assert campaign.sparring_foes("3d10") == usual


def test_approval_forgives_what_is_over_the_budget_but_not_what_is_bought_past_the_awards(campaign, hero):
    def past():
        return list(map(str, past_limits(GAME, campaign.characters.get(hero), campaign.rules.get("3d10"))))

    campaign.characters.edit(hero, "stats.wisdom", 5)
    assert past() == ["2 points over the budget."]
    campaign.characters.edit(hero, "approved", True)
    assert past() == []
    campaign.characters.edit(hero, "awards", [{"date": "2027-01-01", "points": 1}])
    assert past() == []
    campaign.characters.edit(hero, "stats.wisdom", 6)
    assert past() == ["3 points over the budget."]
