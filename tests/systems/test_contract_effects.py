"""What an effect means is the same in every game."""

from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.validation import parse
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.rulings import GiveEffect, LiftEffect
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from tests.playing import Evening

MARK = {"name": "Marked"}


def duel(game, ann=(), bob=(), rounds=8, seed=0, rulings=(), wounds=0):
    sheet = next(iter(sample_characters(game).values())).model_dump(mode="json")
    combatants = [
        {
            "side": name,
            "tactic": "aggressive",
            "character": {**sheet, "name": name, "tags": [name], "abilities": list(own), "wounds": wounds},
        }
        for name, own in (("Ann", ann), ("Bob", bob))
    ]
    script = {"system": game.id, "combatants": combatants, "rounds": [{}] * rounds, "rulings": list(rulings)}
    return play_script(script_from(script), Random(seed)).rounds


def blows(game, by, **options):
    played = (one for seed in range(8) for one in duel(game, seed=seed, **options))
    return [blow for one in played for blow in one["blows"] if blow["by"] == by]


def lost(after):
    return after["wounds"] if "wounds" in after else -after["health"]


ASLEEP = {"name": "Asleep", "no_action": True}


def test_a_game_ships_ready_effects_marked_house(any_game):
    model = any_game.combat.effects.model
    assert len(model.builtins()) >= 18
    for effect in model.builtins().values():
        assert effect.origins["name"] == Origin.HOUSE
        assert sentence(effect, model.vocabulary) != "Changes no figure."
        assert parse(model, effect.model_dump(mode="json")) == effect


def test_a_condition_wounds_as_each_of_its_rounds_closes(any_game):
    given = {"do": "effect", "fighter": "Ann", "effect": {"name": "Ill", "each_round": 1}, "rounds": 2}
    rounds = duel(any_game, [ASLEEP], [ASLEEP], 3, rulings=[given])
    ann, bob = ([one["after"][name] for one in rounds] for name in ("Ann", "Bob"))
    assert [lost(hers) - lost(his) for hers, his in zip(ann, bob, strict=True)] == [1, 2, 2]
    assert [after["effects"] for after in ann] == [["Ill"], [], []]
    assert not any(one["blows"] for one in rounds)


def test_a_ruling_and_a_sheet_name_a_ready_condition_by_its_id(any_game):
    given = {"do": "effect", "fighter": "Ann", "effect": "poisoned", "rounds": 2}
    (played,) = duel(any_game, [ASLEEP], [ASLEEP], 1, rulings=[given])
    assert played["after"]["Ann"]["effects"] == ["Poisoned"]
    ready = any_game.combat.effects.model.builtins()["poisoned"].plain
    assert [played] == list(
        duel(any_game, [ASLEEP], [ASLEEP], 1, rulings=[given | {"effect": ready.model_dump()}])
    )
    sheet = parse(any_game.sheets.model, {"name": "Ann", "conditions": [{"effect": "poisoned"}]})
    assert sheet.conditions[0].effect == ready
    with pytest.raises(Refusal, match=r"conditions.*0.*effect.*did you mean “poisoned”"):
        parse(any_game.sheets.model, {"name": "Ann", "conditions": [{"effect": "poisonned"}]})


def test_wounded_means_half_of_full_health(any_game):
    sheet = next(iter(sample_characters(any_game).values()))
    half = -(-any_game.combat.vitality(sheet, any_game.rules()).full // 2)
    mends = {"name": "Mends", "when": ["wounded"], "each_round": -1}
    rounds = duel(any_game, [ASLEEP, mends], [ASLEEP], 2, wounds=half)
    assert [lost(one["after"]["Bob"]) - lost(one["after"]["Ann"]) for one in rounds] == [1, 1]


def test_taken_comes_last_and_against_needs_the_tag(any_game):
    def hide(tag):
        return [ASLEEP, {"name": "Hide", "when": [f"against:{tag}"], "adds": {"taken": -500}}]

    hits = [blow for blow in blows(any_game, "Ann", bob=hide("Ann")) if blow["hit"]]
    assert hits
    assert {blow["damage"] for blow in hits} == {0}
    assert any(blow["damage"] for blow in blows(any_game, "Ann", bob=hide("Troll")))


@pytest.mark.parametrize(
    ("on_hit", "lands"), [({}, True), ({"margin": 900}, False), ({"wound": True}, False)]
)
def test_a_hit_gives_its_condition_if_margin_and_wound_allow(any_game, on_hit, lands):
    ann = [{"name": "Touch", "on_hit": {"gives": MARK, **on_hit}}]
    rounds = duel(any_game, ann, [ASLEEP, {"name": "Hide", "adds": {"taken": -500}}], 20)
    assert rounds[-1]["after"]["Bob"]["effects"] == (["Marked"] if lands else [])


def test_initiative_takes_an_effects_term(any_game):
    plain, hasted = (
        duel(any_game, own, rounds=1)[0] for own in ([], [{"name": "Haste", "adds": {"init": 3}}])
    )
    assert hasted["scores"]["Ann"]["init"] == plain["scores"]["Ann"]["init"] + 3


def test_the_table_is_asked_for_an_effects_dice_unless_it_was_lifted(any_game):
    def asked(lifted):
        evening = Evening(any_game)
        hero = next(fighter for fighter in evening.fight.present() if fighter.typed)
        for fighter in evening.fight.present():
            evening.rule(parse(GiveEffect, {"fighter": fighter.id, "effect": ASLEEP}))
        evening.rule(parse(GiveEffect, {"fighter": hero.id, "effect": {"name": "Fire", "each_round": "1d2"}}))
        if lifted:
            evening.rule(LiftEffect(fighter=hero.id, name="Fire"))
        evening.resolve()
        return any("Fire [" in text for text in evening.texts()), evening.fight.fighters[hero.id].wounds > 0

    assert (asked(False), asked(True)) == ((True, True), (False, False))
