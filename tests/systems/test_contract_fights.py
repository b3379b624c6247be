"""What every game's fights must do."""

import re
from random import Random
from statistics import mean

import pytest

from desktop_app.campaign import Campaign
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import render
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import AGGRESSIVE, CAREFUL, QUICK
from desktop_app.core.fight.conditions import DISTANT, HIDDEN, OUT
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings import AddModifier, Control, Overrule, SetCondition
from desktop_app.core.forms.fields import Choice, Choices, Number, Order, Toggle
from desktop_app.core.play import moves
from desktop_app.core.play.preview import preview_of
from desktop_app.exchange.log_text import plain_lines
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from
from tests.playing import Evening, is_over, next_change
from tests.samples import add_samples, sample_fight


def automatic(game, tactic=AGGRESSIVE):
    fight = sample_fight(game)
    for fighter_id in fight.fighters:
        fight.update(fighter_id, tactic=tactic, typed=False)
    rounds.declare_all(game.combat, fight)
    return fight


def fight_out(game, fight, seed):
    table = SeededTable(Random(seed))
    while not rounds.is_decided(fight) and fight.round <= 200:
        for fighter in fight.present():
            assert not list(game.combat.faults(fight, fighter, fight.declarations[fighter.id]))
        rounds.finish_round(game.combat, fight, table)
        rounds.declare_all(game.combat, fight)
    return fight


@pytest.fixture
def stored(any_game, tmp_path):
    with Campaign.create(tmp_path / "c.campaign", fill=lambda new: add_samples(new, any_game.id)) as campaign:
        yield campaign, campaign.encounters.listing()[0].id


@pytest.mark.parametrize("tactic", [AGGRESSIVE, CAREFUL, QUICK])
def test_automatic_fights_are_legal_and_end_in_a_sensible_time(any_game, tactic):
    fights = [fight_out(any_game, automatic(any_game, tactic), seed) for seed in range(15)]
    assert all(map(rounds.is_decided, fights))
    assert 2 <= mean(fight.round - 1 for fight in fights) <= (40 if tactic == CAREFUL else 15)
    for fighter in (fighter for fight in fights for fighter in fight.fighters.values()):
        full = any_game.combat.vitality(fighter.sheet, fights[0].rules).full
        assert 0 <= fighter.wounds <= full
        assert fighter.wounds < full or OUT in fighter.conditions


def test_keeping_a_log_changes_nothing_in_the_fight(any_game):
    logged = fight_out(any_game, automatic(any_game).fork(logged=True), 3)
    assert logged == fight_out(any_game, automatic(any_game), 3)
    assert not [line for line in plain_lines(logged.log) if re.search(r"\{\w+\}|%n", line)]
    figures = [detail for entry in logged.log for detail in entry.details if isinstance(detail, Figure)]
    assert figures
    assert all(figure.score.value == sum(term.amount for term in figure.score.terms) for figure in figures)


def test_the_players_are_told_no_figure_of_a_foe(any_game):
    fight = fight_out(any_game, automatic(any_game).fork(logged=True), 5)
    shown = []
    for entry in fight.log:
        if entry.actors and not any(fight.fighters[actor].hero for actor in entry.actors):
            render(entry.public, lambda piece: shown.append(piece) or "")
    assert not [piece for piece in shown if isinstance(piece, Figure)]
    assert any(entry.public for entry in fight.log if entry.kind == LogKind.BLOW)


def test_a_fight_resumes_at_every_question_and_undoes_to_its_start(any_game, stored):
    campaign, encounter_id = stored
    random, start = Random(1), campaign.encounters.get(encounter_id).play
    play = start
    while not is_over(play, 2):
        change = next_change(any_game.combat, play, random)
        campaign.encounters.apply(encounter_id, change)
        with Campaign.open(campaign.path, read_only=True) as reopened:
            play = reopened.encounters.get(encounter_id).play
        assert play == change.play
        assert preview_of(any_game.combat, play).open == preview_of(any_game.combat, change.play).open
    log = campaign.encounters.log(encounter_id)
    while campaign.undo(encounter_id):
        pass
    assert campaign.encounters.get(encounter_id).play == start
    assert campaign.encounters.log(encounter_id) == []
    while campaign.redo(encounter_id):
        pass
    assert campaign.encounters.get(encounter_id).play == play
    assert campaign.encounters.log(encounter_id) == log


@pytest.mark.parametrize("seed", range(4))
def test_the_same_answers_give_the_same_round(any_game, seed):
    evening = Evening(any_game, seed=seed)
    evening.resolve()
    fight, texts = evening.fight, evening.texts(LogKind.BLOW)
    (number, key), answer = next(item for item in evening.play.answers.items() if item[1].sides)
    evening.random = Random(99)
    evening.do(moves.correct, number, key, answer.value)
    assert (evening.fight, evening.texts(LogKind.BLOW)) == (fight, texts)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_row_offers_is_legal_and_can_be_played(any_game, seed):
    combat, evening, random = any_game.combat, Evening(any_game, seed=seed), Random(seed)
    conditions = [key for key, condition in combat.all_conditions().items() if condition.by_hand]
    while not is_over(evening.play, 4):
        for fighter in evening.fight.present():
            field = random.choice(combat.declaration_form(evening.fight, fighter))
            declaration = evening.fight.declarations[fighter.id]
            if not field.why_not and (value := any_value(field, random)) is not ...:
                amended = combat.amend(evening.fight, fighter, declaration, field.key, value)
                evening.do(moves.declare, fighter.id, amended)
            assert not list(combat.faults(evening.fight, fighter, evening.fight.declarations[fighter.id]))
        number = evening.fight.round
        while not is_over(evening.play, number):
            evening.do(next_change)
            if random.random() < 0.05:
                victim = random.choice(list(evening.fight.fighters))
                evening.rule(
                    SetCondition(
                        fighter=victim, condition=random.choice(conditions), on=random.random() < 0.6
                    )
                )
            if random.random() < 0.2:
                describe_everyone(combat, preview_of(combat, evening.play).fight)


def any_value(field, random):
    options = [option.id for option in getattr(field, "options", ()) if not option.why_not]
    match field:
        case Order():
            return tuple(random.sample(field.value, len(field.value)))
        case Choice() if options:
            return random.choice(options)
        case Choices():
            return tuple(random.sample(options, min(2, len(options))))
        case Toggle():
            return not field.value
        case Number():
            return random.randint(field.low, field.high)
    return ...


def describe_everyone(combat, fight):
    for fighter in fight.present():
        assert str(combat.caption(fight, fighter))
        assert str(combat.intent(fight, fighter))
        assert all(str(badge.label) for badge in combat.badges(fight, fighter))
        assert all(str(figure) for figure in combat.figures(fight, fighter))
        assert all(str(field.label) for field in combat.status_form(fight, fighter))
        for field in combat.declaration_form(fight, fighter):
            if isinstance(field, Choice):
                assert field.value in [option.id for option in field.options], field.key


def test_the_gm_has_the_last_word_on_damage(any_game):
    evening = Evening(any_game, automatic(any_game))
    for _ in range(4):
        for fighter_id in evening.fight.fighters:
            evening.rule(Overrule(fighter=fighter_id, score="damage", value=0))
        evening.resolve()
    assert evening.texts(LogKind.BLOW)
    assert not any(entry.facts.get("damage") for entry in evening.log)


def test_a_modifier_to_initiative_moves_a_fighter_and_keeps_the_dice(any_game):
    evening = Evening(any_game, automatic(any_game))
    evening.do(moves.advance, whole=False)
    dice = {place: answer.value for place, answer in evening.play.answers.items()}
    last = evening.fight.agenda[-1]
    evening.rule(AddModifier(fighter=last.fighter, name="Haste", amount=7, scores=("init",), rounds=1))
    rounds.enter(
        any_game.combat, trial := evening.fight.fork(), preview_of(any_game.combat, evening.play).table
    )
    assert max(slot.rank for slot in trial.agenda if slot.fighter == last.fighter) > last.rank
    assert dice.items() <= {place: answer.value for place, answer in evening.play.answers.items()}.items()


def test_the_hidden_take_no_part(any_game):
    evening = Evening(any_game, automatic(any_game))
    heroes = [fighter.id for fighter in evening.fight.fighters.values() if fighter.hero]
    for hero in heroes[1:]:
        evening.rule(SetCondition(fighter=hero, condition=HIDDEN))
    evening.resolve()
    blows = [entry.actors for entry in evening.log if entry.kind == LogKind.BLOW]
    assert blows
    assert not [actors for actors in blows if set(actors) & set(heroes[1:])]


def test_tactics_close_the_distance(any_game):
    evening = Evening(any_game)
    evening.rule(Control(fighters=tuple(evening.fight.fighters), tactic=AGGRESSIVE))
    for fighter in list(evening.fight.fighters.values()):
        if not fighter.hero:
            evening.rule(SetCondition(fighter=fighter.id, condition=DISTANT))
    assert rounds.is_decided(fight_out(any_game, evening.fight.fork(), 0))


def test_a_script_plays_the_samples_the_same_way_twice(any_game):
    combatants = [
        {
            "side": fighter.side,
            "tactic": AGGRESSIVE,
            "character": {**fighter.sheet.model_dump(mode="json"), "name": fighter.name},
        }
        for fighter in sample_fight(any_game).fighters.values()
    ]
    script = script_from({"system": any_game.id, "combatants": combatants, "rounds": [{}, {}]})
    report = play_script(script, Random(1)).rounds
    assert report == play_script(script, Random(1)).rounds
    assert (
        set(report[0]["scores"])
        == set(report[0]["after"])
        == {one["character"]["name"] for one in combatants}
    )
    assert report[0]["blows"]
