from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from desktop_app.campaign import list_backups
from desktop_app.campaign.party.heroes import PointsAwarded
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.playing import sheet

STASH = "stash/3d10"
DIZZY = {"name": "Dizzy", "adds": {"init": -1}}
ANTIDOTE = Belonging(name="Antidote", use={"heals": 2, "lifts": ["poisoned"], "gives": DIZZY, "rounds": 1})


def goods(*names, **purse):
    return Goods.of([Belonging(name=name) for name in names], purse)


def held(campaign, *holders):
    found = Counter()
    for holder in map(campaign.party.holder, holders):
        found.update(holder.purse)
        for entry in holder.inventory:
            found[entry.name] += entry.count
    return dict(+found)


@pytest.fixture
def geof(campaign):
    return campaign.characters.add(sheet(inventory=[{"name": "Rope", "count": 2}], purse={"silver": 10}))


@pytest.fixture
def brann(campaign):
    return campaign.characters.add(sheet(name="Brann", purse={"Silver": 1}))


def test_a_gift_is_one_transaction_that_either_side_undoes_and_redoes(campaign, geof, brann, reports):
    campaign.party.move(geof, brann, goods("Rope", silver=4))
    assert [report.characters for report in reports] == [{geof, brann}]
    after = held(campaign, geof), held(campaign, brann)
    assert after == ({"Rope": 1, "silver": 6}, {"Rope": 1, "Silver": 5})
    assert str(campaign.undo(brann)) == "Rope, 4 silver from Geof to Brann"
    assert (held(campaign, geof), campaign.steps(geof).undo) == ({"Rope": 2, "silver": 10}, None)
    campaign.redo(geof)
    assert (held(campaign, geof), held(campaign, brann)) == after


def test_undoing_a_gift_takes_along_what_was_done_with_it_since(campaign, geof, brann, reopen):
    campaign.party.move(geof, brann, goods("Rope"))
    campaign.party.move(brann, STASH, goods("Rope"))
    later = reopen()
    assert later.history.plan([geof], forward=False).needs_asking
    later.undo(geof)
    assert [held(later, key).get("Rope") for key in (geof, brann, STASH)] == [2, None, None]


def test_a_gift_to_someone_since_erased_stays_given(campaign, geof, brann):
    campaign.party.move(geof, brann, goods("Rope"))
    campaign.bin.put(brann)
    campaign.bin.erase(brann)
    assert (campaign.undo(geof), held(campaign, geof)["Rope"]) == (None, 1)


def test_with_no_budget_awarded_points_have_a_balance(campaign, geof):
    game, rules = load_game("3d10"), campaign.rules.get("3d10")
    campaign.party.award("3d10", [geof], 50)
    before = game.sheets.cost(campaign.characters.get(geof), rules).value
    campaign.characters.edit(geof, "skills.blades", 3)
    after = campaign.characters.get(geof)
    assert (
        points_left(game, after, rules).score.value
        == 50 - (game.sheets.cost(after, rules).value - before)
        < 50
    )


def test_nothing_moves_to_a_full_holder_or_to_another_game(campaign, geof):
    full = campaign.characters.add(sheet(name="Mule", inventory=[{"name": f"{n}"} for n in range(200)]))
    with pytest.raises(Refusal, match="Mule: inventory: must have at most 200"):
        campaign.party.move(geof, full, goods("Rope"))
    with pytest.raises(Refusal, match="another game"):
        campaign.party.move(geof, f"stash/{SYSTEMS[1]}", goods("Rope"))
    assert campaign.steps(geof).undo is None


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_moves_and_undos_copies_or_loses_a_thing(campaign, seed, monkeypatch):
    monkeypatch.setattr(
        "desktop_app.store.steps.KEPT_STEPS", 5 if seed else 200
    )  # so that history is trimmed too
    random, start = Random(seed), {"inventory": [{"name": "Rope", "count": 2}], "purse": {"gold": 7}}
    heroes = campaign.characters.add_all(sheet(name=name, wounds=9, **start) for name in "ABC")
    holders, party, done = [*heroes, STASH], campaign.party, Counter()
    steps = {
        "move": lambda a, b: party.move(a, b, goods("Rope", gold=random.randint(0, 3))),
        "pay": lambda a, b: party.move(a, b, goods(gold=random.randint(1, 5))),
        "share": lambda a, _: party.share(a, heroes, goods(gold=1)),
        "edit": lambda *_: campaign.characters.edit(random.choice(heroes), "notes", str(random.random())),
        "award": lambda *_: party.award("3d10", heroes, 1),
        "undo": lambda a, _: campaign.undo(a),
        "redo": lambda a, _: campaign.redo(a),
    }
    for word in random.choices(list(steps), [2, 2, 1, 2, 1, 8, 4], k=80):
        with suppress(Refusal):
            steps[word](*random.sample(holders, 2))
            done[word] += 1
        assert held(campaign, *holders) == {"Rope": 6, "gold": 21}
    assert done["undo"] > 12


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_item_heals_lifts_and_gives_what_the_next_fight_takes_up(campaign, system):
    poisoned = {"effect": {"name": "Poisoned", "each_round": 1}}
    user, target = campaign.characters.add_all(
        [sheet(system, inventory=[ANTIDOTE]), sheet(system, "Brann", wounds=1, conditions=[poisoned])]
    )
    fight = campaign.encounters.create("Next", system, [Recruit(target, "Us")])
    campaign.party.use(user, ANTIDOTE, target, healed=2)
    (fighter,) = campaign.encounters.get(fight).play.fight.fighters.values()
    assert (fighter.wounds, [(one.effect.name, one.rounds) for one in fighter.effects]) == (0, [("Dizzy", 1)])
    with pytest.raises(Refusal, match="no longer has Antidote"):
        campaign.party.use(user, ANTIDOTE, target)
    campaign.undo(target)
    assert (held(campaign, user), campaign.characters.get(target).wounds) == ({"Antidote": 1}, 1)


def test_a_backup_has_the_stash_and_its_history(campaign, geof):
    campaign.party.move(geof, STASH, goods("Rope"))
    campaign.backups.make("manual")
    backup = list_backups(campaign.path)[0]
    campaign.party.move(STASH, geof, goods("Rope"))
    campaign.restore(backup)
    assert held(campaign, STASH) == {"Rope": 1}
    campaign.undo(STASH)
    assert (held(campaign, STASH), held(campaign, geof)["Rope"]) == ({}, 2)


def test_the_stash_refuses_an_effect_that_its_game_does_not_have(campaign):
    entry = {"name": "Tea", "use": {"gives": {"name": "Calm", "adds": {"serenity": 1}}}}
    with pytest.raises(Refusal, match="serenity"):
        campaign.party.edit(STASH, "inventory.0", entry, "Add")


def test_the_party_page_undoes_an_award_whole(campaign, geof, brann):
    facts = []
    campaign.party.listeners.append(facts.append)
    campaign.party.award("3d10", [geof, brann], 3, "The ford")
    assert facts == [PointsAwarded("3d10", (geof, brann), campaign.characters.get(geof).awards[0])]
    campaign.undo(STASH)
    assert [campaign.steps(key).undo for key in (geof, brann)] == [None] * 2
