from random import Random

from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.habits import with_habits
from desktop_app.core.fight import rulings
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.play import moves
from desktop_app.systems.three_d10.sheet import Plan
from tests.campaign.playing import Seat, sheet

PARRY, DODGE = (
    Plan(priority=("att", "init", "def"), defence=key, special=None) for key in ("parry", "dodge")
)


def prepared(campaign, hero):
    foe = campaign.characters.add(sheet(name="Thug", role="foe", stats={"health": 900}))
    key = campaign.encounters.create("Fight", "3d10", [Recruit(hero, "Us"), Recruit(foe, "Them")])
    return Seat(campaign, key, Random(0))


def fought(campaign, hero, *defences):
    seat = prepared(campaign, hero)
    for defence in defences:
        declaration = seat.play.fight.declarations["f1"]._replace(defence=defence)
        seat.apply(moves.declare(seat.combat, seat.play, "f1", declaration, seat.random))
        seat.finish_round()
    seat.rule(rulings.End())
    return seat


def offered(campaign, seat):
    return [one.plan for one in with_habits(campaign.encounters, seat.id).values()]


def test_the_offer_is_what_was_mostly_declared_in_the_last_three_fights(campaign):
    hero = campaign.characters.add(sheet(stats={"health": 900}))
    first = fought(campaign, hero, *["parry"] * 4)
    assert offered(campaign, first) == [PARRY]
    campaign.endings.conclude(first.id, Ending(plans={hero: PARRY}))
    assert [offered(campaign, fought(campaign, hero, "dodge")) for _ in range(3)] == [[], [], [DODGE]]


def test_a_plan_taken_at_the_end_is_undone_with_it(campaign):
    hero = campaign.characters.add(sheet(stats={"health": 900}))
    seat = fought(campaign, hero, "parry")
    campaign.endings.conclude(seat.id, Ending(plans={hero: PARRY}))
    assert campaign.characters.get(hero).plan == PARRY
    campaign.undo(seat.id)
    assert campaign.characters.get(hero).plan is None


def test_a_round_that_is_played_again_counts_once(campaign):
    seat = fought(campaign, campaign.characters.add(sheet(stats={"health": 900})), "parry", "dodge")
    key = next(key for key, answer in seat.play.answers_in(2).items() if answer.sides)
    reply = seat.play.answers[2, key].value % 9 + 1
    seat.apply(moves.correct(seat.combat, seat.play, 2, key, reply, seat.random))
    assert [one.round for one in seat.play.chosen] == [1, 2]


def test_a_prepared_fight_starts_from_todays_plan(campaign):
    hero = campaign.characters.add(sheet())
    seat = prepared(campaign, hero)
    campaign.characters.edit(hero, "plan.priority", ("def", "init", "att"))
    assert seat.play.fight.declarations["f1"].priority == ("def", "init", "att")


def test_a_new_plan_reaches_a_paused_fight_unless_the_player_has_declared(campaign):
    hero = campaign.characters.add(sheet(stats={"health": 900}))
    seat = prepared(campaign, hero)
    seat.finish_round()
    for plan in (DODGE, PARRY):
        campaign.characters.edit(hero, "plan", plan.model_dump(mode="json"))
        assert seat.play.fight.declarations["f1"].defence == plan.defence
        assert seat.play.fight.fighters["f1"].sheet.plan == plan
    own = seat.play.fight.declarations["f1"]._replace(priority=("def", "init", "att"))
    seat.apply(moves.declare(seat.combat, seat.play, "f1", own, seat.random))
    campaign.characters.edit(hero, "plan", DODGE.model_dump(mode="json"))
    assert seat.play.fight.declarations["f1"] == own
    assert seat.play.fight.fighters["f1"].sheet.plan == DODGE
