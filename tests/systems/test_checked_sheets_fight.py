"""Whatever `check` accepts can fight, or else is plainly dead or out of health."""

import json
from contextlib import suppress
from random import Random

import pytest

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed, with_value
from desktop_app.core.base.validation import parse
from desktop_app.core.forms.fields import Choice, Choices, Gear, Number, Rank, Toggle, scalar_fields
from desktop_app.core.sheets.model_fields import form_fields
from desktop_app.core.shipped.samples import sample_characters
from desktop_app.exchange.importing import read_files
from desktop_app.exchange.script_play import play_script
from desktop_app.exchange.scripts import script_from

SHEETS = 30
EDITS = 12


def odd_item(game, model, random):
    """A built-in item, with a few of its figures at their limits."""
    item = random.choice(list(model.builtins().values()))
    form = next((kind.form for kind in game.items if kind.model is model), form_fields)
    fields = list(scalar_fields(form(item)))
    for field in random.sample(fields, min(2, len(fields))):
        with suppress(Refusal):
            item = changed(item, field.key, odd_value(game, field, random))
    return item.model_dump(mode="json")


def odd_value(game, field, random):
    match field:
        case Number(low=low, high=high) | Rank(low=low, top=high):
            return random.choice([low, high, min(high, max(low, random.randint(0, 6)))])
        case Toggle():
            return not field.value
        case Choice(options=options):
            return random.choice(options).id
        case Choices(options=options):
            return [option.id for option in options if random.random() < 0.5]
        case Gear(many=True):
            return [odd_item(game, field.model, random) for _ in range(random.randint(0, 3))]
        case Gear():
            return odd_item(game, field.model, random)
    return field.value


def odd_sheet(game, random):
    """Edited as in a file, where nothing follows from an edit and no choice is greyed out."""
    rules = game.rules()
    samples = list(sample_characters(game).values())
    sheet = changed(random.choice([*samples, game.sheets.blank("Odd", rules)]), "name", "Odd")
    for _ in range(EDITS):
        form = game.sheets.form(sheet, rules)
        fields = list(scalar_fields((*form.header, *form.sections)))
        gear = [field for field in fields if isinstance(field, Gear)]
        field = random.choice(gear if random.random() < 0.2 else fields)
        data = with_value(sheet.model_dump(mode="json"), field.key, odd_value(game, field, random))
        with suppress(Refusal):
            sheet = parse(game.sheets.model, data)
    return sheet


def duel(game, character, tactic, *rounds):
    combatants = [
        {"side": "odd", "character": character, "tactic": tactic},
        {"side": "plain", "character": {"name": "Plain"}, "tactic": "aggressive"},
    ]
    return script_from({"system": game.id, "combatants": combatants, "rounds": rounds})


def test_a_sheet_that_passes_check_fights(any_game, tmp_path):
    combat, path, fought = any_game.combat, tmp_path / "odd.json", 0
    for seed in range(SHEETS):
        random = Random(seed)
        sheet = odd_sheet(any_game, random)
        heading = {"format": "passe-darmes/character", "version": 1, "system": any_game.id}
        written = heading | sheet.model_dump(mode="json")
        path.write_text(json.dumps(written), encoding="utf-8")
        read_files([path]).check()

        script = duel(any_game, written, random.choice(["aggressive", "careful", "quick"]), {}, {})
        fight = script.opening()
        odd = fight.fighters["Odd"]
        if not odd.present:
            assert sheet.dead or sheet.wounds >= combat.vitality(sheet, fight.rules).full, seed
            continue
        assert not list(combat.faults(fight, odd, fight.declarations["Odd"])), seed
        assert combat.declaration_form(fight, odd), seed
        assert "Odd" in play_script(script, random).rounds[0]["scores"], seed
        fought += 1
    assert fought > SHEETS // 3


def test_a_sheet_with_no_health_left_is_refused_with_that_cause(any_game):
    full = any_game.combat.vitality(any_game.sheets.blank("Odd", any_game.rules()), any_game.rules()).full
    with pytest.raises(Refusal, match="its sheet has too many wounds to fight"):
        play_script(duel(any_game, {"name": "Odd", "wounds": full}, "", {"Odd": {}}), Random(0))
