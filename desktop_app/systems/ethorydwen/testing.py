"""A test for the table: a d100 under the mean of any characteristics and skills."""

from collections.abc import Mapping

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.forms.fields import Choice, Choices, Field, Number
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.testing import DIFFICULTY, Attempt, Call, Level, Result, Standing, Testing, key_of
from desktop_app.systems.ethorydwen.house_rules import Rules
from desktop_app.systems.ethorydwen.names import DIFFICULTIES, RESULTS
from desktop_app.systems.ethorydwen.rules import (
    MODIFIERS,
    TARGET_NUMBER,
    difficulty_names,
    make_test,
    mean,
    target_of,
    winner,
)
from desktop_app.systems.ethorydwen.sheet import Sheet

_FALLING = tuple(RESULTS)
_LEADS = {"first": 1, "tie": 0, "second": -1}


class EthorydwenTesting(Testing[Sheet, Rules]):
    stranger = Number("figure", phrase("Value"), 50, 0, 100, step=5)
    contest = phrase("The better result wins, as the table of opposed rolls says.")
    difficulties = DIFFICULTIES

    def opening(self, rules: Rules) -> Call:
        return Call("athletics", difficulty="normal")

    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]:
        return {**self.companions(sheet), **{group.name: group.name for group in sheet.groups}}

    def companions(self, sheet: Sheet) -> Mapping[str, Label]:
        return {key: trait.label for key, trait in sheet.traits.items()}

    def members(self, sheet: Sheet, subject: str) -> tuple[str, ...]:
        groups = {group.name: group.members for group in sheet.groups}
        key = None if key_of(sheet.traits, subject) else key_of(groups, subject)
        return groups[key] if key else ()

    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        others = options_of({key: label for key, label in companions.items() if key != call.subject})
        return (
            Choice(
                "difficulty", DIFFICULTY, call.difficulty, options_of(difficulty_names()), topic="difficulty"
            ),
            Choices("along", phrase("With"), call.along, others, topic="test"),
        )

    def at(self, call: Call, number: int) -> Call:
        return call._replace(difficulty=min(MODIFIERS, key=lambda key: abs(MODIFIERS[key] - number)))

    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level:
        keys = dict.fromkeys(key_of(sheet.traits, name) or name for name in (call.subject, *call.along))
        group = mean(sheet.traits[key][:2] if key in sheet.traits else (key, 0) for key in keys)
        label = sheet.traits[key].label if (key := next(iter(keys))) in sheet.traits else key
        return (Figure(phrase("Mean") if len(keys) > 1 else label, group, text=as_percent(group.value)),)

    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result:
        group, difficulty = (
            attempt.level[0].score,
            next(key for key in DIFFICULTIES if key == attempt.call.difficulty),
        )
        target, face = target_of(group, difficulty), table.face(who, "roll", 100)
        result, margin = make_test(attempt.rules, group, difficulty, target).rolled(face)
        standing = int(result not in ("failure", "fumble")), -_FALLING.index(result), margin
        detail = phrase("{roll} against {target}", roll=face, target=Figure(TARGET_NUMBER, target))
        return Result(standing, RESULTS[result], (detail,))

    def grades(self, attempt: Attempt[Rules], standing: Standing) -> tuple[Label, ...]:
        return (RESULTS[_FALLING[-standing[1]]],)

    def lead(self, mine: Standing, theirs: Standing, rules: Rules) -> int:
        return _LEADS[winner(rules.opposed, (_FALLING[-mine[1]], mine[2]), (_FALLING[-theirs[1]], theirs[2]))]
