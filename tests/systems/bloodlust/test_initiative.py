import pytest

from tests.systems.bloodlust.arena import (
    IDLE,
    attack,
    blows_by,
    duel,
    god,
    person,
    play,
)

PIORAD = person("A", people="piorad", weapons=["two_handed_axe"])
BATRANOBAN = {
    "people": "batranoban",
    "stats": {"speed": 18},
    "weapons": ["dagger", "dagger"],
    "god_weapon": god("dagger", "multiple_quick_attack", "offensive_combination"),
}
FLURRY = attack("quick", second_option="quick", combination="dodge")


def piorad_turns(delay):
    later = {"A": attack("brutal", dice={"delay": 100}), "B": IDLE}
    first = {"A": attack("brutal", dice={"delay": delay}), "B": IDLE}
    return play([PIORAD, person("B")], first, later, later).rounds


def test_the_sources_piorad_loses_its_attack_at_minus_2_then_strikes_at_3():
    first, second, third = piorad_turns(delay=10)
    assert first["scores"]["A"] == {"init": -2, "at": [-2], "lost_chance": 10}
    assert first["blows"] == []
    assert [blow["initiative"] for blow in second["blows"]] == [3]
    assert third["scores"]["A"]["init"] == -2


def test_a_slow_attack_that_does_happen_carries_no_bonus():
    first, second, _ = piorad_turns(delay=11)
    assert len(first["blows"]) == 1
    assert second["scores"]["A"]["init"] == -2


def test_the_sources_batranoban_strikes_at_27_22_17_12_and_7():
    blows = blows_by(duel(FLURRY, a=BATRANOBAN, b={"stats": {"speed": 17}}))
    assert [blow["initiative"] for blow in blows] == [27, 22, 17, 12, 7]
    main, other = 70 + 5 + 20 - 25, 70 + 5 + 20 - 50
    assert [blow["chance"] for blow in blows] == [main, main, other, main, other]


def test_a_lead_of_9_gives_no_more_attacks():
    assert duel(FLURRY, a=BATRANOBAN, b={"stats": {"speed": 18}})["scores"]["A"]["at"] == [27, 22, 17]


@pytest.mark.parametrize(("speed", "at"), [(19, [19]), (20, [20, 15])])
def test_a_very_high_initiative_starts_at_20(speed, at):
    assert duel(attack(), a={"stats": {"speed": speed}}, b={"stats": {"speed": 3}})["scores"]["A"]["at"] == at


@pytest.mark.parametrize(("chosen", "at"), [("A", [20]), ("A2", [20, 15])])
def test_whoever_chose_a_fighter_is_among_its_opponents(chosen, at):
    people = [person("A", stats={"speed": 20}), person("A2"), person("B"), person("C", stats={"speed": 15})]
    turn = {"A": attack(targets=["B"]), "A2": IDLE, "B": IDLE, "C": attack(targets=[chosen])}
    assert play(people, turn).rounds[0]["scores"]["A"]["at"] == at


@pytest.mark.parametrize(("speed", "at", "bonus"), [(4, [4], 5), (5, [5, 0], 0)])
def test_a_later_attack_below_0_is_cancelled_for_a_bonus(speed, at, bonus):
    turn = duel(attack(second_option="normal"), a={"stats": {"speed": speed}})
    assert (turn["scores"]["A"]["at"], turn["after"]["A"]["next_bonus"]) == (at, bonus)


def test_the_slower_of_two_weapons_sets_the_initiative():
    assert duel(attack(second_option="parry"), a={"weapons": ["dagger", "mace"]})["scores"]["A"]["init"] == 8


@pytest.mark.parametrize(("option", "initiative"), [("parry", 10), ("normal", 0)])
def test_a_shield_slows_its_bearer_only_when_it_strikes(option, initiative):
    turn = duel(attack(second_option=option, second_weapon="shield"), a={"shield": "shield"})
    assert turn["scores"]["A"]["init"] == initiative


@pytest.mark.parametrize(("speed", "standing"), [(10, []), (11, ["A"])])
def test_equal_initiatives_strike_at_the_same_instant(speed, standing):
    turn = duel(
        attack("normal", 9), attack("normal", 9), {"wounds": 20, "stats": {"speed": speed}}, {"wounds": 20}
    )
    assert [name for name, after in turn["after"].items() if after["health"]] == standing


def test_the_phases_are_shots_moves_actions_and_breaking_off():
    people = [person("A", stats={"speed": 3}, weapons=["bow"]), person("B", stats={"speed": 18}), person("C")]
    turn = {"A": attack("shot", targets=["B"]), "B": attack(move="break_off"), "C": {**IDLE, "move": "move"}}
    played = play(people, turn)
    story = [str(entry.public) for entry in played.log if entry.kind in ("blow", "event")]
    assert story == ["A misses B.", "C moves.", "B misses A.", "B breaks off and leaves the fight."]
    assert played.rounds[0]["after"]["B"]["conditions"] == ["fled"]
