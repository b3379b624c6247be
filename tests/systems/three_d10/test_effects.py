"""The fine print of effects, which the recorded cases do not all reach."""

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import spell_out
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import AnswerTable
from desktop_app.core.fight import rounds
from desktop_app.core.forms.blocks import Paragraph, PipLine, Pips
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.systems.three_d10 import GAME
from desktop_app.systems.three_d10.gear import Effect
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.sheet import Sheet
from tests.systems.three_d10.arena import COMBAT, declared, does, fighter, play, script, spear, weapon

ASLEEP = {"name": "Asleep", "no_action": True}
POISONED = {"name": "Poisoned", "each_round": 2}


def effect(name="Gift", when=(), **adds):
    return {"name": name, "when": list(when), "adds": {key.rstrip("_"): value for key, value in adds.items()}}


def giving(gift, **on_hit):
    return {"name": "Touch", "on_hit": {"gives": gift, **on_hit}}


def own(**keys):
    return [{"name": "Jarnac", "rank": 3, **keys}]


def given(name, gift, number=1, **keys):
    return {"round": number, "do": "effect", "fighter": name, "effect": gift, **keys}


def test_a_tag_counts_in_a_blow_and_not_in_the_scores():
    slayer = effect(when=["against:undead"], init=9, att=3)
    report = play(
        [fighter("A", abilities=[slayer]), fighter("B", tags=["undead"])], {"A": does("B"), "B": does()}
    )
    assert report.scores("A") == (5, 11, 11)
    assert report.blow("A")["att"] == 14


def test_initiative_is_worked_out_once_a_pass():
    fight = declared(
        [fighter("A", abilities=[giving(effect(init=-4, att=-1))]), fighter("B")],
        {"A": does("B", init=9, att=8), "B": does("A")},
    )
    rounds.begin(COMBAT, fight)
    rounds.enter(
        COMBAT,
        fight,
        AnswerTable({(name, "roll", die): 8 - 3 * (name == "B") for name in "AB" for die in range(3)}),
    )
    rounds.act(COMBAT, fight, AnswerTable({}))
    assert COMBAT.report(fight, fight.fighters["B"]) == {"init": 5, "att": 10, "def": 11}


def test_defence_counts_before_its_floor_and_not_against_what_cannot_be_parried():
    def defence(amount, **keys):
        return play(
            [fighter("A", weapon(**keys)), fighter("B", abilities=[effect(def_=amount)])],
            {"A": does("B"), "B": does(by="parry")},
        ).blow("A")["def"]

    assert (defence(3), defence(-20), defence(3, traits=["unparryable"])) == (14, 0, 0)


def test_damage_comes_before_armour_and_taken_after_a_mutilation():
    armour = {"name": "Hide", "protection": "1/2", "effects": [effect(taken=-3)]}
    report = play(
        [
            fighter("A", weapon(effects=[effect(damage=4)]), mutilate=1),
            fighter("B", armour=armour, health=50),
        ],
        {"A": does("B", att=9, special="mutilate"), "B": does(defence=3)},
    )
    assert report.blow("A")["damage"] == (6 + 4) // 2 + 20 - 3


def test_a_shield_bash_has_no_damage_term_but_sets_off_every_gift():
    armed = weapon(effects=[effect(damage=4), giving(POISONED)])
    report = play(
        [fighter("A", armed, shield="targe", shield_bash=2), fighter("B", abilities=[effect(taken=1)])],
        {"A": does("B", att=8, by="parry", special="shield_bash"), "B": does()},
    )
    assert (report.blow("A")["damage"], report.effects("B")) == (4, ["Poisoned"])


@pytest.mark.parametrize(("wound", "effects"), [(True, []), (False, ["Poisoned"])])
def test_a_gift_may_need_a_wound(wound, effects):
    report = play(
        [fighter("A", weapon(damage=-9), abilities=[giving(POISONED, wound=wound)]), fighter("B")],
        {"A": does("B", att=8), "B": does()},
    )
    assert report.effects("B") == effects


def test_a_shield_counts_only_while_it_is_usable():
    def defence(**keys):
        shield = {"name": "Aegis", "effects": [effect(def_=2)]}
        return play(
            [fighter("A", weapon(**keys), shield=shield), fighter("B")], {"A": does(), "B": does()}
        ).scores("A")[2]

    assert (defence(), defence(traits=["two_handed"])) == (13, 11)


def test_a_sleeper_loses_its_blow_and_its_specials_defence_but_keeps_its_initiative():
    report = play(
        [fighter("A", own_specials=own(adds={"init": 2, "def": 3})), fighter("B")],
        {"A": does("B", special="Jarnac"), "B": does("A")},
        rulings=[given("A", ASLEEP)],
    )
    assert report.scores("A") == (7, 11, 11)
    assert report.blow("A") is None
    assert "A can't act: Asleep." in report.log


def test_sleep_counts_from_the_blow_that_gives_it():
    report = play(
        [fighter("A", abilities=[giving(ASLEEP)]), fighter("B", careful_attack=3), fighter("C")],
        {"A": does("B", init=9, att=9), "B": does("A", init=7, special="careful_attack"), "C": does("B")},
    )
    assert report.blow("B") is None
    assert (report.blow("A")["def"], report.blow("C")["def"]) == (13, 10)


def test_sleep_at_the_same_instant_stops_no_blow():
    report = play(
        [fighter("A", abilities=[giving(ASLEEP)]), fighter("B")], {"A": does("B", att=9), "B": does("A")}
    )
    assert report.blow("B") is not None


def test_a_binder_felled_as_the_pass_closes_lets_go_and_is_close_to_nobody():
    report = play(
        [fighter("A", bind=3, health=2), fighter("B"), fighter("C", spear()), fighter("D", health=2)],
        {"A": does("B", att=12, special="bind"), "B": does(), "C": does(), "D": does("C", init=9)},
        rulings=[given("A", POISONED), given("D", POISONED)],
    )
    assert report.blow("A")["effect"] == "bind"
    assert [report.conditions(name) for name in "ABCD"] == [["out"], [], [], ["out"]]


@pytest.mark.parametrize(("sides", "att"), [("aa", 13), ("ac", 11)])
def test_ganging_up_takes_an_ally(sides, att):
    report = play(
        [fighter("A", side=sides[0], abilities=["pack_hunter"]), fighter("B"), fighter("C", side=sides[1])],
        {"A": does("B"), "B": does(), "C": does("B")},
    )
    assert report.blow("A")["att"] == att


def test_an_own_specials_rank_follows_the_weapon_and_is_fixed_when_declared():
    report = play(
        [
            fighter("A", blades=4, blunt=10, own_specials=own(rank=5, per_rank={"def": 1})),
            fighter("B", disarm=3),
            fighter("C"),
        ],
        {
            "A": does("B", special="Jarnac"),
            "B": does("A", init=9, att=15, special="disarm"),
            "C": does("A", init=2),
        },
    )
    assert report.conditions("A") == ["disarmed"]
    assert report.blow("B")["def"] == report.blow("C")["def"] == 12


def test_too_slow_cancels_an_own_special_which_has_still_counted_in_initiative():
    report = play(
        [fighter("A", own_specials=own(adds={"init": -5, "att": 4})), fighter("B")],
        {"A": does("B", special="Jarnac"), "B": does()},
    )
    assert report.scores("A") == (0, 11, 11)
    assert "A is too slow for Jarnac." in report.log


def test_an_own_special_asks_for_nothing_but_its_needs():
    report = play(
        [fighter("A", own_specials=own(linked="parry", adds={"def": 2})), fighter("B")],
        {"A": does(by="dodge", special="Jarnac"), "B": does()},
    )
    assert report.scores("A")[2] == 13


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"needs": ["wounded"]}, "needs half its health"),
        ({"needs": ["shooting"]}, "needs a shooting weapon"),
        ({"needs": ["parrying"]}, "needs a parry"),
        ({"needs": ["darkness"]}, "needs darkness"),
        ({"rank": 0}, "needs rank 1"),
        ({"rank": 4}, "own_specials.0.rank: Rank 4 needs a melee skill at 8"),
        ({"needs": ["outnumbered"]}, "“outnumbered” is unknown"),
        ({"needs": ["against:beast"]}, "“against:beast” is unknown"),
        ({"per_rank": {"atk": 1}}, "did you mean “att”"),
        ({"linked": "pary"}, "did you mean “parry”"),
        ({"name": "riposte"}, "already named"),
        ({"name": "Careful attack"}, "already named"),
    ],
)
def test_a_faulty_own_special_is_refused_with_its_cause(keys, cause):
    with pytest.raises(Refusal, match=cause):
        play(
            [fighter("A", own_specials=own(**keys)), fighter("B")],
            {"A": does("B", special="Jarnac"), "B": does()},
        )


def sheet_with(**keys):
    return parse(Sheet, fighter("A", **keys)["character"])


def test_two_own_specials_cannot_share_a_name():
    with pytest.raises(Refusal, match=r"own_specials\.1\.name"):
        sheet_with(own_specials=own() * 2)


def test_an_own_special_costs_and_is_lowered_like_the_others():
    sheet = sheet_with(own_specials=own(linked="dodge"))
    assert GAME.sheets.cost(sheet, Rules()).value == GAME.sheets.cost(sheet_with(leap=3), Rules()).value
    lowered, [notice] = GAME.sheets.edit(sheet, "skills.dodge", 3)
    assert lowered.own_specials[0].rank == 1
    assert "Jarnac to 1" in str(notice)


def test_an_own_special_has_its_pips_and_cap_on_screen_and_on_paper():
    sheet = sheet_with(own_specials=own(rank=2, adds={"att": -3}, per_rank={"att": 2}, needs=["melee"]))
    fields = {field.key: field for field in scalar_fields(GAME.sheets.form(sheet, Rules()).sections)}
    assert (fields["own_specials.0.rank"].value, fields["own_specials.0.rank"].cap) == (2, 3)
    for page in (GAME.paper.sheet, GAME.paper.card):
        blocks = [block for panel in page(sheet, Rules()) for block in panel.blocks]
        assert Pips((PipLine("Jarnac", 2, 5, 3),)) in blocks
        assert Paragraph("At rank 2: +1 ATT. Only in melee.", "Jarnac") in blocks


def test_the_row_offers_an_own_special_and_explains_its_terms():
    fight = declared(
        [fighter("A", own_specials=own(per_rank={"init": 1, "att": 1}), abilities=["blessed"]), fighter("B")],
        {"A": does("B", special="Jarnac"), "B": does()},
    )
    order, _, _, special = COMBAT.declaration_form(fight, fight.fighters["A"])
    assert str(special.options[1].label) == "Jarnac 3"
    assert spell_out(order.chips["init"].score) == "Jarnac 3 [custom]"
    assert spell_out(order.chips["att"].score) == "Blades 6 + Blessed 1 [custom] + Jarnac 3 [custom]"


@pytest.mark.parametrize("tactic", COMBAT.tactics)
@pytest.mark.parametrize(
    ("keys", "pays"),
    [
        ({"per_rank": {"att": 1, "def": 1}}, True),
        ({"adds": {"att": -6}, "per_rank": {"att": 1}}, False),
        ({"on_hit": {"gives": "asleep"}}, True),
        ({"per_rank": {"att": 2}, "needs": ["wounded"]}, False),
    ],
)
def test_a_tactic_uses_an_own_special_when_it_pays(tactic, keys, pays):
    fight = script([fighter("A", own_specials=own(**keys), tactic=tactic), fighter("B")]).opening()
    assert (rounds.suggest(COMBAT, fight, fight.fighters["A"]).special == "Jarnac") == pays


def test_a_tactic_waits_for_its_wounds_and_gives_no_lasting_condition_twice():
    specials = own(needs=["wounded"], adds={"att": -1}, on_hit={"gives": "asleep"})
    fight = script([fighter("A", own_specials=specials, wounds=10), fighter("B")]).opening()
    fight.update("A", tactic="aggressive")
    assert rounds.suggest(COMBAT, fight, fight.fighters["A"]).special == "Jarnac"
    COMBAT.effects.give(fight, "B", Effect.builtins()["asleep"], None)
    assert rounds.suggest(COMBAT, fight, fight.fighters["A"]).special is None


def test_advice_names_an_own_special_and_the_panel_its_condition():
    fight = declared(
        [fighter("A", own_specials=own(on_hit={"gives": "asleep"})), fighter("B")],
        {"A": does("B", att=9), "B": does("A")},
    )
    odds = COMBAT.odds(fight, fight.fighters["A"])
    assert "Jarnac" in str(odds.advice)
    fight.declarations["A"] = fight.declarations["A"]._replace(special="Jarnac")
    odds = COMBAT.odds(fight, fight.fighters["A"])
    assert [str(column.label) for column in odds.columns[:2]] == ["Hits", "Effect"]


def test_dice_that_end_the_pass_count_in_the_chance_to_fall():
    fight = declared(
        [
            fighter(
                "A",
                health=10,
                abilities=[{"name": "Fire", "each_round": "2d6"}, {"name": "Balm", "each_round": "-1d2"}],
            ),
            fighter("B"),
        ],
        {"A": does(), "B": does()},
    )
    assert COMBAT.duel_odds(fight)["A"]["falls"] == pytest.approx((3 / 36 + 1 / 36) / 2)
