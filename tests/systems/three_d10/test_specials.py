"""The twenty special skills and moves."""

import pytest

from tests.systems.three_d10.arena import does, fighter, play, spear, weapon

B = fighter("B")


def using(special, rank=3, *weapons, target=B, reply=None, scene=None, rules=None, **keys):
    user = fighter("A", *weapons, shield="buckler", **{special: rank})
    declarations = {"A": does("B", special=special, **keys), "B": reply or does()}
    return play([user, target], declarations, scene=scene or {"loose_ground": True}, rules=rules)


@pytest.mark.parametrize(
    ("special", "by", "scores"),
    [
        ("careful_attack", "dodge", (5, 11, 14)),
        ("lightning_attack", "dodge", (8, 11, 11)),
        ("violent_attack", "dodge", (5, 10, 11)),
        ("riposte", "parry", (5, 14, 11)),
        ("shield_bash", "parry", (5, 12, 13)),
        ("behind_shield", "parry", (5, 7, 18)),
        ("feint", "dodge", (5, 14, 9)),
        ("leap", "dodge", (5, 11, 12)),
    ],
)
def test_a_special_at_rank_3(special, by, scores):
    assert using(special, by=by).scores("A") == scores


def test_violent_attack_and_backstab_add_damage():
    assert using("violent_attack", att=9).blow("A")["damage"] == 3 + 3
    assert using("backstab", att=9, from_behind=True).blow("A")["damage"] == 4 + 4


def test_hold_at_bay_adds_to_init():
    assert using("hold_at_bay", 3, spear()).scores("A")[0] == 8


@pytest.mark.parametrize(
    ("darkness", "held", "scores"),
    [(2, weapon(), (5, 11, 11)), (4, weapon(), (4, 10, 10)), (2, spear(), (3, 11, 11))],
)
def test_blind_fighting_wins_back_at_most_the_darkness(darkness, held, scores):
    assert using("blind_fighting", 3, held, scene={"darkness": darkness}).scores("A") == scores


def test_the_rank_is_capped_by_the_skill_of_the_weapon_in_hand():
    user = fighter("A", weapon(family="whips"), whips=3, careful_attack=3)
    assert play([user, B], {"A": does("B", special="careful_attack"), "B": does()}).scores("A")[2] == 12


def multiple(*targets, **dice):
    others = [fighter(name) for name in ("B", "B2", "B3")]
    declarations = {
        "A": does(*targets, special="multiple_attack", **dice),
        "B": does(),
        "B2": does(),
        "B3": does(),
    }
    return play([fighter("A", weapon(init=-2), multiple_attack=3), *others], declarations)


def test_multiple_attack_strikes_each_target_in_order():
    assert [(blow["at"], blow["att"]) for blow in multiple("B2", "B").blows] == [("B2", 8), ("B", 8)]
    assert [blow["att"] for blow in multiple("B", "B2", "B3").blows] == [7, 7, 7]


def test_a_cancelled_multiple_attack_strikes_its_first_target_only():
    assert [(blow["at"], blow["att"]) for blow in multiple("B2", "B", init=2).blows] == [("B2", 11)]


def test_a_shield_bash_deals_the_margin_alone_through_armour():
    club = weapon(damage=9, traits=["ignores_armour"])
    blow = using(
        "shield_bash", 2, club, by="parry", att=15, target=fighter("B", armour="studded_leather")
    ).blow("A")
    assert (blow["damage"], blow["effect"]) == (8, "shield_bash")


def test_a_stun_lasts_this_pass_and_the_next_and_does_not_add_up():
    fighters = [fighter("A", shield="targe", shield_bash=2), B]
    bash = {"A": does("B", special="shield_bash", by="parry", init=9, att=7), "B": does("A")}
    rest = {"A": does(), "B": does()}
    assert play(fighters, bash).blow("B")["att"] == 10
    assert [
        play(fighters, bash, *later).scores("B")[0] for later in ([rest], [rest, rest], [bash, rest])
    ] == [4, 5, 4]


def test_a_leap_can_leave_the_melee():
    report = using("leap", init=9, change_distance=True, reply=does("A"))
    assert ([blow["by"] for blow in report.blows], report.conditions("A")) == (["A"], ["distant"])


@pytest.mark.parametrize(
    ("move", "untrained", "at_rank_1", "margin_at_rank_3", "conditions"),
    [
        ("disarm", -2, -1, 4, ["disarmed"]),
        ("push_back", -2, 0, 3, []),
        ("blind", -2, 0, 3, ["blinded"]),
        ("trip", -2, 0, 3, ["prone"]),
        ("bind", -2, 0, 3, ["bound"]),
        ("mutilate", -2, 0, 3, ["mutilated"]),
        ("behead", -4, -1, 9, ["dead", "out"]),
        ("under_armour", -2, -1, 4, []),
    ],
)
def test_a_move(move, untrained, at_rank_1, margin_at_rank_3, conditions):
    assert [using(move, rank).scores("A")[1] - 11 for rank in (0, 1, 3)] == [untrained, at_rank_1, 0]
    enough, short = (using(move, att=5 + margin) for margin in (margin_at_rank_3, margin_at_rank_3 - 1))
    assert (enough.blow("A")["effect"], enough.conditions("B")) == (move, conditions)
    assert (short.blow("A")["effect"], short.blow("A")["damage"]) == (None, margin_at_rank_3 - 1)


def test_by_option_a_moves_bonus_adds_to_att_and_counts_once():
    blows = [using("trip", att=att, rules={"move_bonus_to_att": True}).blow("A") for att in (7, 8)]
    assert [(blow["att"], blow["effect"]) for blow in blows] == [(15, None), (16, "trip")]


@pytest.mark.parametrize("move", ["disarm", "bind"])
@pytest.mark.parametrize(
    "target", [fighter("B", "fangs"), fighter("B", "unarmed"), fighter("B", conditions=["disarmed"])]
)
def test_bare_hands_and_fangs_cannot_be_taken(move, target):
    assert using(move, att=15, target=target, rules={"unarmed": {"att": 1}}).blow("A")["effect"] is None


def test_a_fighter_disarmed_before_its_instant_loses_its_attack_but_not_its_def():
    reply = does("A", special="careful_attack")
    report = play(
        [fighter("A"), fighter("A2"), fighter("B", careful_attack=3)],
        {"A": does("B", special="disarm", init=9, att=18), "A2": does("B", init=2), "B": reply},
    )
    assert (report.blow("B"), report.blow("A2")["def"]) == (None, 13)


def test_a_trip_counts_at_once_but_the_order_stands():
    report = play(
        [fighter("A"), fighter("A2"), B],
        {"A": does("B", special="trip", init=9, att=15), "A2": does("B", init=4), "B": does("A")},
    )
    assert [(blow["by"], blow["att"]) for blow in report.blows[1:]] == [("B", 8), ("A2", 11)]


def test_a_mutilation_adds_two_wound_levels_after_armour():
    assert (
        using("mutilate", att=15, target=fighter("B", health=31, armour="studded_leather")).blow("A")[
            "damage"
        ]
        == 8 + 14
    )


def test_mutilations_add_up():
    cut = {"A": does("B", special="mutilate", att=15), "B": does()}
    assert (
        play([fighter("A"), fighter("B", health=400)], cut, cut, {"A": does(), "B": does()}).scores("B")[0]
        == 3
    )


def test_a_beheading_kills_whatever_the_health():
    report = using("behead", att=15, target=fighter("B", health=99))
    assert (report.blow("A")["damage"], report.health("B")) == (10, 0)


@pytest.mark.parametrize(("protection", "damage"), [("1/2+0", 7), ("0/1+1", 10)])
def test_under_the_armour_it_absorbs_2_less(protection, damage):
    target = fighter("B", armour={"name": "Hide", "protection": protection})
    assert using("under_armour", att=15, target=target).blow("A")["damage"] == damage


@pytest.mark.parametrize(
    ("binder", "third", "still_bound"),
    [
        (does(), does(), True),
        (does("B", att=2), does(), False),
        (does("B", special="shield_bash", by="parry", att=2), does(), True),
        (does(action="flee"), does(), False),
        (does(), does("A", special="disarm", att=15), False),
        (does(), does("A", special="bind", att=15), True),
        (does(), does("A", special="behead", att=20), False),
    ],
)
def test_a_bind_ends_when_the_binder_strikes_leaves_or_is_disarmed(binder, third, still_bound):
    report = play(
        [fighter("A", shield="targe", shield_bash=1), B, fighter("C")],
        {"A": does("B", special="bind", att=15), "B": does(), "C": does()},
        {"A": binder, "B": does(), "C": third},
    )
    assert ("bound" in report.conditions("B")) == still_bound


def test_of_two_binds_at_one_instant_the_later_holds():
    bind = does("B", special="bind", att=12)
    report = play([fighter("A"), fighter("A2"), B], {"A": bind, "A2": bind, "B": does()})
    assert report.fight.fighters["B"].status.binder == "A2"
