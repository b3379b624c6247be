import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.fight import rounds
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import (
    AddModifier,
    Arrive,
    ChangeSide,
    End,
    LiftModifier,
    Overrule,
    Refresh,
    Remove,
    Revive,
    SetCondition,
    SetScene,
    SetStatus,
    SetWounds,
    Withdraw,
)
from desktop_app.core.play import moves


@pytest.fixture
def mid_pass(evening):
    """Ann has struck; everyone else is still to act."""
    evening.type_dice("Ann", 9, 9, 9)
    evening.type_dice("Bob", 2, 2, 2)
    evening.rule(Overrule(fighter="Ann", score="init", value=40))
    evening.do(moves.advance, whole=False)
    assert [slot.fighter for slot in evening.fight.played] == ["Ann"]
    return evening


def strikers(evening):
    return [entry.actors[0] for entry in evening.log if entry.kind == LogKind.BLOW]


def att_of(evening, name):
    return [
        entry.facts["att"] for entry in evening.log if entry.kind == LogKind.BLOW and entry.actors[0] == name
    ]


def newcomer(evening):
    return evening.named("Dog")._replace(id="Eel", name="Eel")


def test_health_goes_down_to_out_and_back(mid_pass):
    mid_pass.rule(SetWounds(fighter="Bob", wounds=500))
    assert (mid_pass.named("Bob").wounds, mid_pass.named("Bob").conditions) == (200, {"out"})
    mid_pass.rule(SetWounds(fighter="Bob", wounds=190))
    assert mid_pass.texts()[-1] == "Bob goes from 0 to 10 health."
    assert mid_pass.named("Bob").present


def test_a_condition_counts_from_the_moment_it_is_given(mid_pass):
    mid_pass.rule(SetCondition(fighter="Bob", condition="blinded"))
    mid_pass.rule(SetStatus(fighter="Bob", key="blindness", value=3))
    mid_pass.resolve()
    assert att_of(mid_pass, "Bob") == [2 + 9 - 3]


@pytest.mark.parametrize(("length", "bonuses"), [(1, [5, 0, 0]), (2, [5, 5, 0]), (None, [5, 5, 5])])
def test_a_modifier_lasts_as_long_as_it_says(evening, length, bonuses):
    evening.rule(AddModifier(fighter="Ann", name="Rage", amount=5, scores=("att",), rounds=length))
    for _ in bonuses:
        evening.type_dice("Ann", 2, 2, 2)
        evening.resolve()
    assert att_of(evening, "Ann") == [11 + bonus for bonus in bonuses]


def test_a_modifier_can_be_lifted(evening):
    evening.rule(AddModifier(fighter="Ann", name="Rage", amount=5, scores=("att",)))
    evening.rule(LiftModifier(fighter="Ann", name="Rage"))
    assert not evening.named("Ann").effects


def test_the_scene_changes_in_mid_pass(mid_pass):
    mid_pass.rule(SetScene(key="darkness", value=3))
    mid_pass.resolve()
    assert (att_of(mid_pass, "Ann"), att_of(mid_pass, "Bob")) == ([18], [8])


@pytest.mark.parametrize("now", [True, False])
def test_an_arrival_disturbs_nobody(mid_pass, now):
    agenda, dice = mid_pass.fight.agenda, dict(mid_pass.play.answers)
    mid_pass.rule(Arrive(fighters=(newcomer(mid_pass),), now=now))
    assert mid_pass.fight.agenda == agenda
    assert dice.items() <= mid_pass.play.answers.items()
    mid_pass.resolve()
    assert sorted(strikers(mid_pass)) == ["Ann", "Bob", "Cur", "Dog", *["Eel"] * now]
    assert "Eel" in mid_pass.fight.declarations


def test_removing_reviving_and_changing_side_cost_nobody_a_turn(mid_pass):
    mid_pass.rule(Remove(fighter="Ann"))
    mid_pass.rule(Revive(fighter="Ann"))
    mid_pass.rule(ChangeSide(fighter="Dog", side="Heroes"))
    mid_pass.resolve()
    assert sorted(strikers(mid_pass)) == ["Ann", "Bob", "Cur", "Dog"]
    assert mid_pass.fight.declarations["Dog"].targets == ("Cur",)


def test_someone_revealed_in_mid_pass_rolls_and_acts(evening):
    evening.rule(SetCondition(fighter="Dog", condition="hidden"))
    evening.type_dice("Ann", 5)
    evening.rule(SetCondition(fighter="Dog", condition="hidden", on=False))
    evening.resolve()
    assert "Dog" in strikers(evening)


@pytest.mark.parametrize("how", ["fled", "surrendered"])
def test_a_side_that_gives_up_loses(mid_pass, how):
    mid_pass.rule(Withdraw(side="Foes", how=how))
    mid_pass.resolve()
    assert mid_pass.texts()[-1] == "Victory for Heroes."
    assert strikers(mid_pass) == ["Ann"]


def test_the_gm_ends_a_fight_and_takes_it_up_again(mid_pass):
    mid_pass.rule(End())
    assert rounds.is_decided(mid_pass.fight)
    mid_pass.rule(End(over=False))
    mid_pass.resolve()
    assert len(strikers(mid_pass)) == 4


def test_a_refreshed_sheet_counts_at_once(mid_pass):
    mid_pass.rule(Refresh(sheets={"Bob": changed(mid_pass.named("Bob").sheet, "skills.blades", 10)}))
    mid_pass.resolve()
    assert att_of(mid_pass, "Bob") == [2 + 10 + 3]


@pytest.mark.parametrize(
    ("ruling", "cause"),
    [
        (SetCondition(fighter="Ann", condition="prne"), "did you mean “prone”"),
        (SetWounds(fighter="Zed", wounds=1), "“Zed” is unknown"),
        (Overrule(fighter="Ann", score="luck", value=1), "“luck” is unknown"),
        (Overrule(fighter="Ann", score="damage", value=-1), "at least 0"),
        (SetScene(key="darkness", value=9), "at most 5"),
        (Withdraw(side="Elves"), "“Elves” is unknown"),
    ],
)
def test_a_ruling_without_grounds_is_refused(mid_pass, ruling, cause):
    before = mid_pass.play
    with pytest.raises(Refusal, match=cause):
        mid_pass.rule(ruling)
    assert mid_pass.play is before
