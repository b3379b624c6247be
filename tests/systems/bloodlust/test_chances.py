import pytest

from tests.systems.bloodlust.arena import (
    GAME,
    IDLE,
    MISS,
    attack,
    declared,
    first_blow,
    god,
    person,
    play,
)

OPTIONS = ("brutal", "normal", "quick", "feint", "parry", "dodge")
TABLE = {
    "brutal": (0, 10, 0, 10, 20, -10),
    "normal": (10, 0, 0, 0, 10, -10),
    "quick": (10, 10, 0, 0, 0, 0),
    "feint": (20, 10, 0, -20, 10, 0),
    "parry": (20, 10, -10, -10, 0, 0),
    "dodge": (10, 0, -10, -10, 0, 0),
}
ARCHER = {"weapons": ["bow", "crossbow"]}
TRIO = [person("A"), person("B", shield="shield"), person("A2")]


def chances(blow):
    return [defence["chance"] for defence in blow["defences"]]


@pytest.mark.parametrize("mine", OPTIONS[:4])
def test_an_attack_takes_its_figure_from_the_table(mine):
    assert [first_blow(attack(mine), attack(theirs))["chance"] - 50 for theirs in OPTIONS] == [*TABLE[mine]]


@pytest.mark.parametrize("mine", OPTIONS[4:])
def test_a_defence_takes_its_figure_from_the_table(mine):
    found = [chances(first_blow(attack(theirs, 1), {"option": mine}))[0] - 50 for theirs in OPTIONS[:4]]
    assert found == [*TABLE[mine][:4]]


def test_a_weapon_adds_its_bonus_to_one_option():
    found = [first_blow(attack(option), a={"weapons": ["battle_axe"]})["chance"] for option in OPTIONS[:2]]
    assert found == [80, 70]


def test_an_option_counts_only_against_the_chosen_opponent():
    turn = play(TRIO, {"A": attack(), "A2": attack(), "B": {"option": "dodge", "targets": ["A"]}}).rounds[0]
    assert {blow["by"]: blow["chance"] for blow in turn["blows"]} == {"A": 40, "A2": 70}


def test_the_sources_normal_attack_against_brutal_and_dodge_is_at_minus_10():
    bearer = {"god_weapon": god("Stick", "offensive_combination")}
    assert first_blow(attack(), attack("brutal", combination="dodge"), b=bearer)["chance"] == 40


@pytest.mark.parametrize(
    ("roll", "result"), [(70, "critical"), (69, "success"), (71, "fumble"), (72, "failure"), (80, "failure")]
)
def test_a_roll_is_graded_by_its_units(roll, result):
    assert first_blow(attack("normal", roll))["result"] == result


def test_100_fails_whatever_the_chance():
    assert first_blow(attack("normal", 100), a={"skills": {"normal": 200}})["result"] == "failure"


def test_a_chance_is_never_below_5_unless_the_gm_sets_it():
    cursed = {"do": "modifier", "fighter": "A", "name": "Curse", "amount": -200, "scores": ["attack"]}
    assert first_blow(attack(), rulings=[cursed])["chance"] == 5
    overruled = {"do": "overrule", "fighter": "A", "score": "attack", "value": 0}
    assert first_blow(attack(), rulings=[cursed, overruled])["chance"] == 0


def test_a_fumble_is_announced():
    log = play([person("A"), person("B")], {"A": attack("normal", 91), "B": IDLE}).log
    assert [entry.actors for entry in log if entry.kind == "alert"] == [("A",)]


@pytest.mark.parametrize(("parry", "hit"), [(60, False), (61, True)])
def test_a_defence_cancels_the_blow_whatever_the_initiative(parry, hit):
    blow = first_blow(
        attack("normal", 5), {"option": "parry", "dice": {"parry": parry}}, b={"stats": {"speed": 9}}
    )
    assert blow["hit"] is hit


def test_a_shield_gives_one_extra_parry_at_minus_25():
    blow = first_blow(attack("normal", 5), attack(), b={"shield": "shield"})
    assert (blow["chance"], chances(blow)) == (50, [50 + 20 - 25 + 10])


@pytest.mark.parametrize(
    ("more", "parries"),
    [
        ({"weapons": ["two_handed_axe"]}, 0),
        ({"weapons": ["battle_axe"]}, 1),
        ({"weapons": ["lance"]}, 0),
        ({"weapons": ["lance"], "mount": {"animal": "horse", "ridden": True}}, 1),
        ({"weapons": ["lance"], "mount": {"animal": "chagar", "ridden": True}}, 0),
        ({"weapons": ["lance"], "stats": {"strength": 20}}, 0),
        ({"weapons": ["lance"], "stats": {"strength": 21}}, 1),
    ],
)
def test_a_shield_needs_a_free_hand(more, parries):
    assert len(first_blow(attack("quick", 5), attack(), b={"shield": "targe", **more})["defences"]) == parries


def guarded(first_roll=5, **more):
    """B, with a dodge and a shield, is struck by A and then by A2."""
    dice = {"dodge": MISS, "shield": MISS, **more.pop("dice", {})}
    guard = {"option": "dodge", "targets": ["A"], "dice": dice, **more}
    turn = play(TRIO, {"A": attack("normal", first_roll), "A2": attack("brutal", 5), "B": guard}).rounds[0]
    return [[(each["option"], each["chance"]) for each in blow["defences"]] for blow in turn["blows"]]


def test_defences_are_shared_and_take_no_figure_against_another_than_the_opponent():
    assert guarded(guard="share") == [[("parry", 55)], [("dodge", 50)]]


def test_defences_can_be_stacked_on_one_attack():
    assert guarded(guard="stack") == [[("parry", 55), ("dodge", 50)], []]


def test_defences_can_be_kept_for_a_later_attack():
    assert guarded(dice={"guard:A": "0"}) == [[], [("dodge", 50), ("parry", 45)]]


def test_a_defence_is_spent_even_if_the_attack_misses():
    assert guarded(MISS, guard="stack") == [[], []]


def test_a_lone_defence_waits_for_the_chosen_opponent():
    people = [person("A"), person("A2"), person("B")]
    turn = {"A": attack("quick", 5), "A2": attack("brutal", 5), "B": {"option": "dodge", "targets": ["A2"]}}
    assert [len(blow["defences"]) for blow in play(people, turn).rounds[0]["blows"]] == [0, 1]


def test_a_shooter_is_struck_at_plus_20_and_has_no_shield():
    blow = first_blow(attack("normal", 5), attack("shot"), b={"weapons": ["sling"], "shield": "shield"})
    assert (blow["chance"], blow["defences"]) == (70, [])


@pytest.mark.parametrize(
    ("distance", "chance", "letter"),
    [("short", 75, "F"), ("medium", 50, "F"), ("long", 25, "E"), ("extreme", 5, "D")],
)
def test_range_changes_a_shots_chance_and_letter(distance, chance, letter):
    blow = first_blow(attack("shot", 3, range=distance), a=ARCHER)
    assert (blow["chance"], blow["letter"]) == (chance, letter)


def test_a_moving_shooter_and_a_moving_target_each_take_10():
    assert first_blow(attack("shot", move="move"), {**IDLE, "move": "move"}, a=ARCHER)["chance"] == 30


@pytest.mark.parametrize(
    ("option", "shield", "rolled"),
    [("dodge", None, [50]), ("parry", None, []), ("parry", "shield", [70, 45])],
)
def test_a_shot_can_be_dodged_or_parried_with_a_shield(option, shield, rolled):
    theirs = {"option": option, "dice": {"parry": MISS}}
    assert chances(first_blow(attack("shot", 5), theirs, ARCHER, {"shield": shield})) == rolled


def test_a_shooting_power_is_a_shot():
    blow = first_blow(attack("shot", 5), a={"god_weapon": god("Stick", shot="J")})
    assert (blow["chance"], blow["letter"]) == (50, "J")


def test_the_surprised_have_no_option_and_no_defence():
    surprise = {"do": "condition", "fighter": "B", "condition": "surprised"}
    blow = first_blow(attack("normal", 5), {"option": "dodge"}, b={"shield": "pavise"}, rulings=[surprise])
    assert (blow["chance"], blow["defences"]) == (70, [])


def test_an_attack_whose_target_has_fallen_goes_to_another_foe():
    people = [person("A"), person("B", wounds=23), person("C"), person("D")]
    mine = attack("normal", 5, 5, second_option="normal", targets=["B"], dice={"target": [None, "D"]})
    turn = play(people, {"A": mine, "B": IDLE, "C": IDLE, "D": IDLE}).rounds[0]
    assert [blow["at"] for blow in turn["blows"]] == ["B", "D"]


def test_the_gm_can_redirect_a_blow():
    redirect = {"do": "redirect", "fighter": "A", "target": "A2"}
    turn = play(TRIO, {"A": attack(), "A2": IDLE, "B": IDLE}, rulings=[redirect]).rounds[0]
    assert turn["blows"][0]["at"] == "A2"


def test_a_figure_that_the_gm_has_corrected_is_no_longer_given_as_the_module_s():
    rules = {"options": {"normal": {"parry": 15}}, "people_skills": {"alweg": {"normal": 20}}}
    fight = declared([person("A"), person("B")], {"A": {}, "B": {"option": "parry"}}, rules=rules)

    def origins(name, figure):
        terms = GAME.combat.figures(fight, fight.fighters[name])[figure].score.terms
        return [(term.amount, term.origin) for term in terms]

    assert origins("A", 1) == [(20, "gm"), (40, "source"), (15, "gm")]
    assert origins("B", 2) == [(10, "secondary"), (40, "source"), (10, "secondary")]
