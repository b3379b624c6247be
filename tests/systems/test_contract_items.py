"""Using an item is the same action in every game."""

from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.aftermath import sheet_after
from desktop_app.core.forms.fields import Choice
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from desktop_app.systems import load_game

DIZZY = {"name": "Dizzy", "adds": {"init": -1}}
ANTIDOTE = {"name": "Antidote", "use": {"heals": "1d4+1", "lifts": ["Poisoned"], "gives": DIZZY, "rounds": 1}}
ASLEEP = {"name": "Asleep", "no_action": True}
POISON = {"do": "effect", "fighter": "Ann", "effect": {"name": "Poisoned", "each_round": 1}}


def sample(game):
    return next(iter(sample_characters(game).values()))


def full(game):
    return game.combat.vitality(sample(game), game.rules()).full


def script(game, declared, *, wounds=4, count=1, tactic="", rulings=()):
    def one(name, side, tactic, **more):
        character = {**sample(game).model_dump(mode="json"), "name": name, **more}
        return {"side": side, "tactic": tactic, "character": character}

    combatants = [
        one(
            "Ann", "party", tactic, wounds=wounds, inventory=[{**ANTIDOTE, "count": count}, {"name": "Rope"}]
        ),
        one("Bob", "party", "careful", abilities=[ASLEEP]),
        one("Orc", "foes", "careful", abilities=[ASLEEP]),
    ]
    return script_from(
        {"system": game.id, "combatants": combatants, "rounds": declared, "rulings": list(rulings)}
    )


def use(game, **more):
    usual = {"priority": ["init", "att", "def"], "dice": [9, 5, 5]} if game.id == "3d10" else {}
    return {"Ann": {**usual, "action": "use", "item": "Antidote", "effect_dice": {"Antidote": [2]}, **more}}


def test_an_item_heals_lifts_gives_and_is_spent(any_game):
    played = play_script(script(any_game, [use(any_game)], rulings=[POISON]), Random(0))
    after, ann = played.rounds[0]["after"]["Ann"], played.fight.fighters["Ann"]
    assert (ann.wounds, after["effects"], after["inventory"]) == (1, ["Dizzy"], {"Antidote": 0, "Rope": 1})
    assert not played.rounds[0]["blows"]
    sheet = sheet_after(any_game.combat, played.fight, ann, ann.sheet, {})
    assert [entry.count for entry in sheet.inventory] == [0, 1]


def test_a_fallen_ally_who_is_healed_fights_again_from_the_next_round(any_game):
    felled = {"do": "wounds", "fighter": "Bob", "wounds": full(any_game)}
    played = play_script(script(any_game, [use(any_game, on="Bob")], rulings=[felled]), Random(0))
    bob = played.fight.fighters["Bob"]
    assert (bob.wounds, bob.present) == (full(any_game) - 3, True)


@pytest.mark.parametrize(
    ("more", "count", "cause"),
    [
        ({}, 0, "Ann has no Antidote left"),
        ({"item": "Antidot"}, 1, "did you mean “Antidote”"),
        ({"item": "Rope"}, 1, "Rope has no use"),
        ({"on": "Bobb"}, 1, "did you mean “Bob”"),
    ],
)
def test_a_use_that_cant_be_is_refused(any_game, more, count, cause):
    with pytest.raises(Refusal, match=cause):
        play_script(script(any_game, [use(any_game, **more)], count=count), Random(0))


def test_a_tactic_drinks_its_potion_only_when_it_is_low(any_game):
    def left(wounds):
        played = play_script(script(any_game, [{}], wounds=wounds, tactic="aggressive"), Random(3))
        return played.rounds[0]["after"]["Ann"]["inventory"]["Antidote"]

    assert (left(1), left(full(any_game) - 1)) == (1, 0)


def test_the_row_offers_the_item_and_the_use_does_not_carry_over(any_game):
    combat, fight = any_game.combat, script(any_game, [], count=2).opening()
    ann = fight.fighters["Ann"]

    def choose(option):
        choices = (field for field in combat.declaration_form(fight, ann) if isinstance(field, Choice))
        field = next(field for field in choices if any(one.id == option for one in field.options))
        declared = combat.amend(fight, ann, fight.declarations["Ann"], field.key, option)
        fight.declarations["Ann"] = combat.make_legal(fight, ann, declared)

    choose("use:Antidote")
    choose("Bob")
    assert "Antidote on Bob" in str(combat.intent(fight, ann))
    combat.odds(fight, ann)
    rounds.finish_round(combat, fight, SeededTable(Random(3)))
    rounds.declare_all(combat, fight)
    assert fight.fighters["Ann"].used == ("Antidote",)
    assert (fight.declarations["Ann"].item, fight.declarations["Ann"].targets) == ("", ("Orc",))


def test_in_3d10_an_initiative_of_0_loses_the_use_and_spends_nothing():
    game = load_game("3d10")
    slow = {"do": "modifier", "fighter": "Ann", "name": "Mud", "amount": -50, "scores": ["init"]}
    played = play_script(script(game, [use(game)], rulings=[slow]), Random(0))
    assert (played.fight.fighters["Ann"].wounds, played.fight.fighters["Ann"].used) == (4, ())


def carrying(game, inventory, declared, **more):
    data = script(game, declared, **more).data
    data["combatants"][0]["character"]["inventory"] = inventory
    return play_script(script_from(data), Random(0))


def test_a_name_means_the_first_entry_that_can_still_be_used(any_game):
    entries = [{"count": 5}, {"count": 0, "use": {"heals": 4}}, {"use": {"heals": 1}}, {"use": {"heals": 2}}]
    inventory = [{"name": "Antidote", **entry} for entry in entries]
    assert carrying(any_game, inventory, [use(any_game)]).fight.fighters["Ann"].wounds == 3
    assert carrying(any_game, inventory, [use(any_game)] * 2).fight.fighters["Ann"].wounds == 1
    with pytest.raises(Refusal, match="no Antidote left"):
        carrying(any_game, inventory, [use(any_game)] * 3)


def test_an_item_gives_a_ready_effect_by_its_id_and_is_used_once(any_game):
    played = carrying(
        any_game, [{"name": "Antidote", "count": 3, "use": {"gives": "hasted"}}], [use(any_game)]
    )
    after = played.rounds[0]["after"]["Ann"]
    assert (after["effects"], after["inventory"]) == (["Hasted"], {"Antidote": 2})
    with pytest.raises(Refusal, match="did you mean “hasted”"):
        carrying(any_game, [{"name": "Antidote", "use": {"gives": "hastd"}}], [use(any_game)])


@pytest.mark.parametrize(("rounds", "stays"), [(None, "old"), (3, "old"), (2, "new")])
def test_of_two_conditions_of_one_name_the_longer_stays(any_game, rounds, stays):
    ruling = POISON | {"effect": {"name": "Empoisonné", "about": "old"}, "rounds": rounds}
    gives = {"gives": {"name": "Poisoned", "about": "new"}, "rounds": 1}
    played = carrying(any_game, [{"name": "Antidote", "use": gives}], [use(any_game)], rulings=[ruling])
    assert [held.effect.about for held in played.fight.fighters["Ann"].effects] == [stays]
    assert any("gets “Poisoned”" in str(entry.text) for entry in played.log) == (stays == "new")


def test_an_item_and_a_condition_of_one_name_each_have_their_dice(any_game):
    ruling = POISON | {"effect": {"name": "Antidote", "each_round": "1d4"}}
    declared = use(any_game, effect_dice={"Antidote": [3, 1]})
    played = carrying(any_game, [{"name": "Antidote", "use": {"heals": "1d4"}}], [declared], rulings=[ruling])
    assert played.fight.fighters["Ann"].wounds == 4 - 3 + 1
