"""Effects in the three skirmish games: what holds in all of them, and exact odds by brute force."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Origin
from desktop_app.core.dice.chances import distribution
from desktop_app.core.dice.table import AnswerTable, SeededTable
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogKind
from desktop_app.systems import load_game
from tests.systems.skirmish import Stage, foe, hero

# Ann's dice and Bob's for a hit, then its margin and its damage with a plain knife.
HITS = {
    "escapades": ({"attack": [1, 1, 2, 2]}, {}, 3, 2),
    "ethorydwen": ({"attack": 27}, {"defence:Ann": 90}, 3, 4),
    "indecises": ({"initiative": 10, "attack:1": 98}, {"initiative": 1, "defence:Ann:1": 35}, 3, 3),
}
SORE = {"name": "Sore", "each_round": 1}
ASLEEP = {"name": "Asleep", "no_action": True}
FIRST = {"name": "Quick", "adds": {"init": 50}}


@pytest.fixture(params=HITS)
def stage(request):
    return Stage(load_game(request.param))


def knife(*effects, **more):
    return {"name": "Knife", "effects": effects, **more}


def giving(gift, **on_hit):
    return {"name": "Coating", "on_hit": {"gives": gift, **on_hit}}


def stab(stage, ann, bob, *later, bob_does=None, **declared):
    mine, theirs, *_ = HITS[stage.game.id]
    once = {"once": True} if stage.game.id == "indecises" else {}
    first = {
        "Ann": {"targets": ["Bob"], "dice": mine, **once, **declared},
        "Bob": {"dice": theirs, **(bob_does or {"action": "wait"})},
    }
    return stage.play([hero(**{"weapons": [knife()], **ann}), foe(**bob)], first, *later)


def damage(stage, ann, bob=None, **declared):
    """What effects add to the usual hit."""
    return stab(stage, ann, bob or {}, **declared).rounds[0]["blows"][0]["damage"] - HITS[stage.game.id][3]


def full_health(stage):
    return stage.game.combat.vitality(stage.sheet(), stage.rules()).full


def test_every_score_of_the_gm_is_one_of_effects(stage):
    assert set(stage.game.combat.effects.vocabulary.own_scores) == set(stage.game.combat.scores)


def test_each_ready_effect_is_house_and_does_something(stage):
    effects = stage.game.combat.effects
    ready = effects.model.builtins().values()
    assert len(ready) >= 20
    assert {effect.origins["name"] for effect in ready} == {Origin.HOUSE}
    assert "Changes no figure." not in {sentence(effect, effects.vocabulary) for effect in ready}


def test_an_unknown_score_is_refused_with_the_nearest(stage):
    with pytest.raises(Refusal, match="did you mean “attack”"):
        stage.sheet(weapons=[knife({"name": "Keen", "adds": {"atack": 1}})])


def test_the_row_and_the_log_show_an_effect_as_a_term_of_the_gm(stage):
    luck = {"name": "Luck", "adds": {"init": 1, "attack": 1, "defence": 1, "damage": 1}}
    fight = stage.declared([hero(abilities=[luck]), foe()], {"Ann": {"targets": ["Bob"]}})
    [blow] = (one for one in stab(stage, {"abilities": [luck]}, {}).log if one.kind == LogKind.BLOW)
    shown = (*stage.game.combat.figures(fight, fight.fighters["Ann"]), *blow.details)
    terms = [term for figure in shown if hasattr(figure, "score") for term in figure.score.terms]
    assert [term.origin for term in terms if term.label == "Luck"] == [Origin.GM] * 5


def test_the_row_keeps_the_init_that_set_the_order(stage):
    combat, fight = stage.game.combat, stage.declared([hero(), foe()], {})
    rounds.begin(combat, fight)
    rounds.enter(combat, fight, SeededTable(Random(0)))
    combat.effects.give(fight, "Ann", combat.effects.model.builtins()["slowed"], 1)
    assert combat.figures(fight, fight.fighters["Ann"])[0].score.value == fight.turns["Ann"].init


def test_a_weapon_counts_only_in_hand(stage):
    weapons = [knife(), knife({"name": "Keen", "adds": {"damage": 1}})]
    assert [damage(stage, {"weapons": weapons}, weapon=index) for index in (0, 1)] == [0, 1]


def test_taken_comes_last_and_leaves_at_least_0(stage):
    usual = HITS[stage.game.id][3]
    frail, hard = ({"abilities": [{"name": "Skin", "adds": {"taken": amount}}]} for amount in (1, -50))
    assert damage(stage, {"abilities": [{"name": "Weak", "adds": {"damage": -50}}]}, frail) == 1 - usual
    assert damage(stage, {}, hard) == -usual


@pytest.mark.parametrize(
    ("word", "more"),
    [("melee", 1), ("shooting", 0), ("against:Undead", 1), ("against:elf", 0), ("ganging_up", 0)],
)
def test_when(stage, word, more):
    ann = {"abilities": [{"name": "Knack", "when": [word], "adds": {"damage": 1}}]}
    assert damage(stage, ann, {"tags": ["undead"]}) == more


def test_wounded_is_from_half_of_the_health_or_steps(stage):
    effects, half = stage.game.combat.effects, full_health(stage) // 2
    fight = stage.declared([hero(wounds=half), foe(wounds=half - 1)], {})
    assert [effects.is_true(fight, one, "wounded") for one in fight.present()] == [True, False]


def test_ganging_up_needs_an_ally_on_the_same_foe(stage):
    at = {"Ann": "Bob", "Eve": "Bob", "Ida": "Cid", "Cid": "Bob"}
    cast = [hero(), hero("Eve"), hero("Ida"), foe(), foe("Cid")]
    fight = stage.declared(cast, {name: {"targets": [target]} for name, target in at.items()})
    effects = stage.game.combat.effects
    assert [one.id for one in fight.present() if effects.is_true(fight, one, "ganging_up")] == ["Ann", "Eve"]


@pytest.mark.parametrize(("beyond", "effects"), [(0, ["Sore"]), (1, [])])
def test_a_gift_needs_its_margin(stage, beyond, effects):
    weapon = knife(giving(SORE, margin=HITS[stage.game.id][2] + beyond))
    assert stab(stage, {"weapons": [weapon]}, {}).rounds[0]["after"]["Bob"]["effects"] == effects


@pytest.mark.parametrize(("wound", "effects"), [(False, ["Sore"]), (True, [])])
def test_a_gift_may_need_a_wound(stage, wound, effects):
    hard = {"abilities": [{"name": "Stone", "adds": {"taken": -50}}]}
    played = stab(stage, {"weapons": [knife(giving(SORE, wound=wound))]}, hard)
    assert played.rounds[0]["after"]["Bob"]["effects"] == effects


def test_poison_wounds_from_the_next_turn_for_its_turns(stage):
    played = stab(stage, {"weapons": [knife(giving(SORE, rounds=2))]}, {}, {}, {}, {})
    assert played.fight.fighters["Bob"].wounds == HITS[stage.game.id][3] + 2
    assert [turn["after"]["Bob"]["effects"] for turn in played.rounds] == [["Sore"], ["Sore"], [], []]


def test_whoever_falls_as_the_turn_closes_falls_as_by_a_blow(stage):
    played = stage.play([hero(), foe(abilities=[SORE], wounds=full_health(stage) - 1)], {})
    fallen = {"escapades": ["dead", "out"], "ethorydwen": ["out"], "indecises": ["coma", "out"]}
    assert sorted(played.fight.fighters["Bob"].conditions) == fallen[stage.game.id]


def test_sleep_takes_the_action_not_yet_made_and_says_so_once(stage):
    ann = {"abilities": [FIRST], "weapons": [knife(giving(ASLEEP))]}
    played = stab(stage, ann, {}, bob_does={"targets": ["Ann"]})
    assert [blow["by"] for blow in played.rounds[0]["blows"]] == ["Ann"]
    assert [str(entry.text) for entry in played.log].count("Bob can't act: Asleep.") == 1


@pytest.mark.parametrize(
    ("effect", "tags", "weapon"),
    [
        (giving({"name": "Poisoned", "each_round": "1d6"}), [], 1),
        ({"name": "Bane", "when": ["against:undead"], "adds": {"damage": 5}}, ["undead"], 1),
        ({"name": "Bane", "when": ["against:undead"], "adds": {"damage": 5}}, [], 0),
    ],
)
def test_a_tactic_draws_the_weapon_whose_effect_pays(stage, effect, tags, weapon):
    fight = stage.declared([hero(tactic="aggressive", weapons=[knife(), knife(effect)]), foe(tags=tags)], {})
    assert fight.declarations["Ann"].weapon == weapon


def duel(stage, *, tied, bob_wounds, bob_does=None, **ann):
    """Every kind of effect at once."""
    step = stage.game.combat.effects.vocabulary.step["attack"]
    dazed = {"name": "Dazed", "adds": {"attack": -step, "defence": -step}}
    rage = {"name": "Rage", "when": ["wounded"], "adds": {"attack": step, "damage": 1}}
    skill = {"name": "Skill", "when": ["against:orc"], "adds": {"attack": 3 * step}}
    weapon = knife(giving(dazed, wound=True), giving(ASLEEP, margin=3))
    own = [{"name": "Hide", "adds": {"taken": -1}}, rage, {"name": "Sore", "each_round": "1d2"}]
    cast = [
        hero(weapons=[weapon], abilities=[skill, *([] if tied else [FIRST])], wounds=full_health(stage) - 3),
        foe(weapons=[knife()], tags=["orc"], abilities=own, wounds=bob_wounds),
    ]
    return stage.declared(cast, {"Ann": {"targets": ["Bob"], **ann}, "Bob": bob_does or {"targets": ["Ann"]}})


def played_out(stage, fight, tables):
    """The figures of `duel_odds`, from playing the round with each table, which has a weight."""
    found = Counter()
    for table, weight in tables:
        played = fight.fork(logged=True)
        rounds.finish_round(stage.game.combat, played, table)
        for key, fighter in played.fighters.items():
            blows = [
                entry.facts for entry in played.log if entry.kind == LogKind.BLOW and entry.actors[0] == key
            ]
            found[key, "hits"] += weight * any(blow["hit"] for blow in blows)
            found[key, "mean_damage"] += weight * sum(blow["damage"] for blow in blows)
            found[key, "falls"] += weight * (not fighter.present)
        found["Ann", "effect"] += weight * any("gets" in entry.facts for entry in played.log)
    return dict(found)


def exact(stage, fight, figures):
    odds = stage.game.combat.duel_odds(fight)
    return {(key, figure): odds[key][figure] for key, figure in figures}


@pytest.mark.parametrize(("tied", "wounds"), [(True, 32), (False, 32), (False, 16)])
def test_an_escapades_duel_is_every_roll_played_out(tied, wounds):
    stage = Stage(load_game("escapades"))
    fight = duel(stage, tied=tied, bob_wounds=wounds)
    totals = distribution(lambda table: sum(table.faces("", "", 6, 4))).items()

    def dice(name, amount):
        return {(name, "attack", die): (amount + die) // 4 for die in range(4)}

    tables = (
        (
            AnswerTable(dice("Ann", mine) | dice("Bob", theirs) | {("Bob", "effect:Sore", 0): sore}),
            one * other / 2,
        )
        for (mine, one), (theirs, other), sore in product(totals, totals, (1, 2))
    )
    found = played_out(stage, fight, tables)
    assert exact(stage, fight, found) == pytest.approx(found)


@pytest.mark.parametrize(("system", "blow", "wounds"), [("ethorydwen", "", 13), ("indecises", ":1", 2)])
def test_a_blow_is_every_pair_of_d100_played_out(system, blow, wounds):
    stage = Stage(load_game(system))
    fight = duel(
        stage, tied=False, bob_wounds=wounds, bob_does={"action": "wait"}, **({"once": True} if blow else {})
    )
    rest = SeededTable(Random(0))
    tables = (
        (
            AnswerTable({("Ann", f"attack{blow}", 0): mine, ("Bob", f"defence:Ann{blow}", 0): theirs}, rest),
            1e-4,
        )
        for mine, theirs in product(range(1, 101), repeat=2)
    )
    found = played_out(stage, fight, tables)
    assert stage.game.combat.duel_odds(fight)["Bob"]["falls"] == pytest.approx(
        found.pop(("Bob", "falls")), abs=0.01
    )
    assert exact(stage, fight, found) == pytest.approx(found)


@pytest.mark.parametrize(("system", "wounds"), [("ethorydwen", 7), ("indecises", 1)])
def test_a_whole_turn_agrees_with_simulation(system, wounds):
    stage = Stage(load_game(system))
    fight = duel(stage, tied=True, bob_wounds=wounds)
    found = played_out(stage, fight, [(SeededTable(Random(1)), 1 / 2500)] * 2500)
    assert exact(stage, fight, found) == pytest.approx(found, abs=0.03, rel=0.07)


def test_the_odds_advise_the_weapon_whose_effect_hurts_most():
    stage = Stage(load_game("ethorydwen"))
    weapons = ["sword", knife({"name": "Keen", "adds": {"damage": 3}}, giving(SORE))]
    fight = stage.declared([hero(weapons=weapons), foe()], {"Ann": {"targets": ["Bob"]}})
    odds = stage.game.combat.odds(fight, fight.fighters["Ann"])
    assert (odds.advised.weapon, str(odds.columns[-1].label)) == (1, "Condition")
    assert [line.figures[-1] for line in odds.lines] == [0, odds.lines[1].figures[0], 0]
