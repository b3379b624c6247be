"""What every game's sheets, rules and tools must do."""

from random import Random

import pytest

from desktop_app.core.base.paths import changed
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.validation import parse
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.fight.combat import AGGRESSIVE
from desktop_app.core.forms.fields import Gear, scalar_fields, values_of
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.core.tools import ToolContext
from desktop_app.systems import SHORT_TITLES
from tests.playing import Evening
from tests.samples import sample_fight


@pytest.fixture
def sheets(any_game):
    samples = list(sample_characters(any_game).values())
    return [*samples, any_game.sheets.blank("Blank", any_game.rules())]


def form_fields(game, sheet):
    form = game.sheets.form(sheet, game.rules())
    return list(scalar_fields((*form.header, *form.sections)))


def test_there_is_a_party_and_there_are_foes(any_game):
    assert {sample.role for sample in sample_characters(any_game).values()} == {"player", "foe"}
    assert any_game.id in SHORT_TITLES


def test_a_sheet_survives_being_written_and_read(any_game, sheets):
    for sheet in sheets:
        assert parse(any_game.sheets.model, sheet.model_dump(mode="json")) == sheet


def test_every_field_of_a_sheet_takes_its_own_value(any_game, sheets):
    for sheet in sheets:
        for field in form_fields(any_game, sheet):
            if not isinstance(field, Gear) and not field.why_not:
                edited, _ = any_game.sheets.edit(sheet, field.key, field.value)
                assert any_game.sheets.totals(edited, any_game.rules()) == any_game.sheets.totals(
                    sheet, any_game.rules()
                )


def test_every_house_rule_takes_its_own_value(any_game):
    rules = any_game.rules()
    for field in scalar_fields(any_game.rules_form(rules)):
        assert changed(rules, field.key, field.value) == rules


@pytest.mark.parametrize("budget", [0, 30, 60])
def test_a_random_character_is_legal_and_within_the_budget(any_game, budget):
    rules = any_game.rules(budget=budget)
    for seed in range(5):
        sheet = any_game.sheets.random("Chance", rules, Random(seed))
        assert parse(any_game.sheets.model, sheet.model_dump(mode="json")) == sheet
        assert not budget or any_game.sheets.cost(sheet, rules).value <= budget


def test_a_foe_comes_in_three_strengths(any_game, sheets):
    rules = any_game.rules()
    for foe in (sheet for sheet in sheets if sheet.role == "foe"):
        weak, strong = (
            any_game.sheets.cost(any_game.sheets.scaled(foe, step), rules).value for step in (-1, 1)
        )
        assert weak <= any_game.sheets.cost(foe, rules).value <= strong
        assert weak < strong


def test_a_long_rest_heals(any_game, sheets):
    assert any_game.sheets.rest(changed(sheets[0], "wounds", 2), any_game.rules(), 100).wounds == 0


def test_every_topic_that_is_pointed_to_exists(any_game, sheets):
    rules = any_game.rules()
    evening = Evening(any_game)
    for _ in range(3):
        evening.resolve()
    fight = sample_fight(any_game)
    fields = [
        *(field for sheet in sheets for field in form_fields(any_game, sheet)),
        *scalar_fields(any_game.rules_form(rules)),
        *(field for fighter in fight.present() for field in any_game.combat.declaration_form(fight, fighter)),
    ]
    figures = [detail for entry in evening.log for detail in entry.details if isinstance(detail, Figure)]
    pointed = {field.topic for field in fields} | {term.topic for one in figures for term in one.score.terms}
    topics = [topic.id for topic in any_game.reference(rules)]
    assert len(topics) == len(set(topics))
    assert (pointed | set(any_game.combat.conditions)) - {""} <= set(topics)


def test_every_tool_runs_from_its_form_as_it_opens(any_game, sheets):
    party = {str(index): sheet for index, sheet in enumerate(sheets)}
    for context in (ToolContext(any_game.rules()), ToolContext(any_game.rules(), sheets[0], party)):
        for tool in (one for one in any_game.tools if one.form):
            given = parse(tool.input, tool.to_input(values_of(tool.form({}, context)), context))
            outcome = tool.run(given, context, SeededTable(Random(0)))
            assert outcome.data, tool.id
            assert outcome.blocks, tool.id


def test_a_declared_attack_has_odds(any_game):
    fight = sample_fight(any_game)
    for fighter in fight.present():
        if fighter.tactic == AGGRESSIVE and fight.declarations[fighter.id].targets:
            odds = any_game.combat.odds(fight, fighter)
            chances = [
                figure
                for line in odds.lines
                for column, figure in zip(odds.columns, line.figures, strict=True)
                if column.is_chance
            ]
            assert chances
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in chances)
