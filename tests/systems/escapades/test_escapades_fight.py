import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.play import moves
from desktop_app.systems.escapades import GAME
from tests.playing import Evening
from tests.systems.skirmish import WAITS, Stage, foe, hero, terms

stage = Stage(GAME)
STICK = {"name": "Stick"}
SIX, FIFTEEN = [1, 1, 2, 2], [4, 4, 4, 3]


def fencer(combat=15, weapon=STICK, **more):
    return hero(figures={"combat": combat}, weapons=[weapon], **more)


def mage(**more):
    return hero(stats={"will": 12, "intelligence": 12}, spells=["fireball", "lightning", "light"], **more)


def strikes(dice=SIX, **more):
    return {"Ann": {"targets": ["Bob"], "dice": {"attack": dice}, **more}}


def target(attacker, defender, declared=None, **more):
    return stage.blows([attacker, defender], declared or strikes(), **more)[0]["target"]


def test_15_against_17_needs_under_13_and_a_6_takes_4():
    played = stage.play([fencer(), foe(figures={"combat": 17})], strikes())
    [blow] = played.rounds[0]["blows"]
    assert (blow["target"], blow["damage"], played.rounds[0]["after"]["Bob"]["health"]) == (13, 4, 32)


def test_12_against_9_needs_strictly_under_15():
    [blow] = stage.blows([fencer(12), foe()], strikes(FIFTEEN))
    assert (blow["target"], blow["hit"], blow["damage"]) == (15, False, 0)


def test_defence_may_have_a_value_or_a_modifier_of_its_own():
    assert target(fencer(), foe(figures={"defence": 20})) == 10
    assert target(fencer(), foe(modifiers={"defence": -2})) == 23


def test_a_missile_is_opposed_by_dexterity():
    assert target(fencer(weapon="bow"), foe(stats={"strength": 20, "dexterity": 4})) == 26


def test_an_undefended_target_is_three_times_combat():
    assert target(fencer(), foe(), strikes() | {"Bob": WAITS | {"defends": False}}) == 45
    assert target(fencer(), foe(conditions=["helpless"])) == 45


@pytest.mark.parametrize(("defend", "needed"), [(False, 45), (True, 21)])
def test_the_surprised_lose_their_action_and_by_default_their_defence(defend, needed):
    declared = strikes() | {"Bob": {"targets": ["Ann"]}}
    [blow] = stage.blows(
        [fencer(), foe(conditions=["surprised"])], declared, rules={"surprised_defend": defend}
    )
    assert blow["target"] == needed


def test_weapon_training_armour_and_shield_each_count_once():
    attacker = fencer(weapon=STICK | {"attack": 1}, modifiers={"melee": 2, "missile": 9})
    played = stage.play([attacker, foe(armour="mail", shield="shield")], strikes())
    assert terms(played, "Roll under") == {
        "Combat": 15,
        "Difference (15 against 9)": 6,
        "Stick": 1,
        "Training": 2,
        "Coat of mail": -2,
        "Shield": -1,
    }


@pytest.mark.parametrize(
    ("weapon", "damage"), [("bastard_sword", 5), ("axe", 4), ("mace", 2), ("sling", 3), ("bow", 4)]
)
def test_a_weapon_adds_its_damage(weapon, damage):
    assert stage.blows([fencer(weapon=weapon), foe()], strikes(FIFTEEN))[0]["damage"] == damage


def test_damage_is_never_below_0():
    [blow] = stage.blows([fencer(), foe()], strikes([5, 5, 5, 5], weapon=1))
    assert (blow["hit"], blow["damage"]) == (True, 0)


def test_a_spell_is_magic_plus_4_against_anyone_but_a_magician():
    assert target(mage(), foe(), strikes(action="cast")) == 16


@pytest.mark.parametrize("magician", [{"profession": "MAGICIENNE"}, {"spells": ["light"]}])
def test_a_magician_opposes_its_magic(magician):
    assert target(mage(), foe(figures={"magic": 14}, **magician), strikes(action="cast")) == 10


@pytest.mark.parametrize(
    ("magic", "sleeper", "needed"), [(15, {"spells": ["light"]}, 45), (15, {}, 45), (1, {}, 5)]
)
def test_a_spell_on_a_sleeper_is_three_times_magic_and_never_harder(magic, sleeper, needed):
    asleep = foe(figures={"magic": 6}, conditions=["helpless"], **sleeper)
    assert target(mage(figures={"magic": magic}), asleep, strikes(action="cast")) == needed
    assert stage.run("spell", magic=magic, defence=6 if sleeper else None, defends=False)["target"] == needed


def test_armour_may_be_left_out_against_spells():
    cast = (mage(), foe(armour="mail"), strikes(action="cast"))
    assert (target(*cast), target(*cast, rules={"armour_stops_spells": False})) == (14, 16)


def test_a_spell_is_paid_for_hit_or_miss():
    played = stage.play([mage(), foe()], strikes(action="cast"), strikes([6] * 4, action="cast", spell=1))
    assert [turn["blows"][0]["damage"] for turn in played.rounds] == [10, 0]
    assert [turn["after"]["Ann"]["mana"] for turn in played.rounds] == [40, 39]


def test_no_spell_without_its_mana():
    with pytest.raises(Refusal, match="Fireball needs 2 mana"):
        stage.play([mage(mana_spent=41), foe()], strikes(action="cast"))


@pytest.mark.parametrize(("dice", "told"), [([3, 3, 3, 2], "Ann casts Witchlight"), ([3] * 4, "Ann fails")])
def test_another_spell_is_a_percentage_test_and_a_cost(dice, told):
    played = stage.play([mage(), foe()], {"Ann": {"action": "cast", "spell": 2, "dice": {"spell": dice}}})
    assert any(str(entry.text).startswith(told) for entry in played.log)
    assert played.rounds[0]["after"]["Ann"]["mana"] == 41


@pytest.mark.parametrize(("intelligence", "blows"), [(9, ["Ann", "Bob"]), (12, ["Ann"])])
def test_the_faster_kills_first_and_ties_strike_together(intelligence, blows):
    cast = [fencer(stats={"intelligence": intelligence}), foe(figures={"health": 3})]
    [turn] = stage.play(cast, strikes() | {"Bob": {"targets": ["Ann"]}}).rounds
    assert [blow["by"] for blow in turn["blows"]] == blows
    assert turn["after"]["Bob"]["conditions"] == ["dead", "out"]


def test_the_order_uses_derived_initiative_even_when_it_is_rolled():
    played = stage.play([hero(rolls={"initiative": 3}), foe()], {}, rules={"extras": "rolled"})
    assert played.rounds[0]["scores"]["Ann"]["init"] == 9


@pytest.mark.parametrize(("tactic", "action"), [("aggressive", "cast"), ("careful", "attack")])
def test_a_careful_caster_keeps_half_its_mana(tactic, action):
    assert (
        stage.declared([mage(tactic=tactic, mana_spent=21), foe()], {}).declarations["Ann"].action == action
    )


def test_a_corrected_die_resolves_the_blow_again():
    evening = Evening(GAME, stage.declared([fencer(), foe(figures={"combat": 17})], strikes()))
    evening.do(moves.advance, whole=True)
    evening.type_dice("Ann", *SIX)
    assert evening.named("Bob").wounds == 4
    evening.do(moves.correct, 1, ("Ann", "attack", 0), 6)
    assert evening.named("Bob").wounds == 1


def test_mana_and_tallies_go_back_to_the_sheet():
    fight = stage.play([mage(), foe()], strikes(action="cast"), strikes([1] * 4)).fight
    ann = fight.fighters["Ann"]
    sheet = GAME.combat.aftermath(fight, ann, ann.sheet, {"tally": True})
    assert (sheet.mana_spent, sheet.tallies.magic, sheet.tallies.combat) == (2, 1, 1)
    assert GAME.combat.aftermath(fight, ann, ann.sheet, {"tally": False}).tallies == ann.sheet.tallies


def test_the_odds_agree_with_simulation():
    cast = [fencer(14, "axe"), foe(armour="leather", figures={"health": 4})]
    fight = stage.declared(cast, strikes())
    [line] = (line for line in GAME.combat.odds(fight, fight.fighters["Ann"]).lines if line.current)
    blows = [blow for blow, _ in stage.simulate(fight, 2000)]
    hits, fells, damage = line.figures
    assert hits == pytest.approx(sum(blow["hit"] for blow in blows) / 2000, abs=0.03)
    assert fells == pytest.approx(sum(blow["damage"] >= 4 for blow in blows) / 2000, abs=0.03)
    assert damage == pytest.approx(sum(blow["damage"] for blow in blows) / 2000, abs=0.15)


def test_in_a_duel_the_slower_strikes_only_if_still_standing():
    cast = [fencer(12, stats={"intelligence": 15}), foe(figures={"combat": 12, "defence": 9, "health": 1})]
    odds = GAME.combat.duel_odds(stage.declared(cast, strikes() | {"Bob": {"targets": ["Ann"]}}))
    assert odds["Ann"]["hits"] == odds["Bob"]["falls"] == pytest.approx(721 / 1296)
    assert odds["Bob"]["hits"] == pytest.approx(575 / 1296 * 310 / 1296)


def test_in_a_duel_the_faster_may_draw_off_first():
    fight = stage.declared(
        [fencer(), foe(stats={"dexterity": 15})], strikes() | {"Bob": {"action": "draw_off"}}
    )
    assert GAME.combat.duel_odds(fight)["Ann"]["hits"] == 0


def test_an_attack_spell_gives_its_effect_and_not_the_weapons():
    ann = hero(spells=["frost"], weapons=[STICK | {"effects": ["venom"]}])
    assert stage.play([ann, foe()], strikes(action="cast")).rounds[0]["after"]["Bob"]["effects"] == ["Slowed"]


@pytest.mark.parametrize(
    ("targets", "dice", "blessed"), [([], SIX, ["Ann"]), (["Eve"], SIX, ["Eve"]), ([], [3, 2, 2, 2], [])]
)
def test_another_spell_gives_its_effect_to_its_target_or_its_caster(targets, dice, blessed):
    declared = {"Ann": {"action": "cast", "targets": targets, "dice": {"spell": dice}}}
    [turn] = stage.play([hero(spells=["blessing"]), hero("Eve"), foe()], declared).rounds
    assert [name for name, after in turn["after"].items() if after["effects"] == ["Blessed"]] == blessed


def test_the_row_offers_the_caster_as_the_target_of_such_a_spell():
    fight = stage.declared(
        [hero(spells=["blessing"]), foe()], {"Ann": {"action": "cast", "targets": ["Bob"]}}
    )
    ann = fight.fighters["Ann"]
    assert [option.label for option in GAME.combat.declaration_form(fight, ann)[0].options] == ["Ann", "Bob"]
    assert str(GAME.combat.figures(fight, ann)[1]) == "36%"
    amended = GAME.combat.amend(fight, ann, fight.declarations["Ann"], "target", "")
    assert GAME.combat.make_legal(fight, ann, amended).targets == ()


def test_a_lullaby_counts_in_the_odds_of_a_duel():
    ann = hero(spells=["lullaby"], stats={"will": 15, "intelligence": 15}, figures={"defence": 3})
    declared = {"Ann": {"action": "cast", "targets": ["Bob"]}, "Bob": {"targets": ["Ann"]}}
    odds = GAME.combat.duel_odds(stage.declared([ann, foe()], declared))
    assert (odds["Ann"]["effect"], odds["Bob"]["hits"]) == pytest.approx(
        (721 / 1296, 575 / 1296 * 721 / 1296)
    )
