"""A test for the table: a skill or a characteristic, on a d100."""

from collections.abc import Mapping

from desktop_app.core.base.scores import Origin, Term, total
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.forms.fields import Choice, Field, Number
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.core.testing import (
    DIFFICULTY,
    MODIFIER,
    Attempt,
    Call,
    Level,
    Result,
    Standing,
    Testing,
    key_of,
    modifier_field,
)
from desktop_app.systems.bloodlust import names
from desktop_app.systems.bloodlust.house_rules import Rules
from desktop_app.systems.bloodlust.names import CHANCE, DIFFICULTIES, STATS, chance_figure
from desktop_app.systems.bloodlust.rules import d100, skills
from desktop_app.systems.bloodlust.sheet import Sheet
from desktop_app.systems.bloodlust.tools.testing import difficulty_term

_RISING: tuple[d100.Result, ...] = ("fumble", "failure", "success", "critical")


def _testable(sheet: Sheet, rules: Rules) -> dict[str, tuple[Label, list[Term]]]:
    return {
        **{
            key: (names.SKILLS[key].label, skills.skill_terms(sheet, key, rules))
            for key in (*names.GENERAL_SKILLS, *names.COMBAT_SKILLS)
        },
        **{one.name: (one.name, skills.other_skill_terms(sheet, one, rules)) for one in sheet.other_skills},
        **{stat: (label, skills.stat_terms(sheet, stat, rules)) for stat, label in STATS.items()},
    }


class BloodlustTesting(Testing[Sheet, Rules]):
    stranger = Number("figure", phrase("Skill"), 50, 0, 200, step=5)
    contest = phrase("A success beats a failure. Of two successes a critical wins, then the wider margin.")
    difficulties = DIFFICULTIES

    def opening(self, rules: Rules) -> Call:
        return Call("spotting", difficulty="medium")

    def subjects(self, sheet: Sheet, rules: Rules) -> Mapping[str, Label]:
        return {key: label for key, (label, _) in _testable(sheet, rules).items()}

    def fields(self, call: Call, companions: Mapping[str, Label]) -> tuple[Field, ...]:
        options = options_of(DIFFICULTIES)
        return Choice("difficulty", DIFFICULTY, call.difficulty, options, topic="tests"), modifier_field(call)

    def level(self, sheet: Sheet, call: Call, rules: Rules) -> Level:
        testable = _testable(sheet, rules)
        key = key_of(testable, call.subject)
        label, terms = testable[key] if key else (call.subject, skills.untrained_terms(sheet, rules))
        return (chance_figure(label, total(*terms)),)

    def roll(self, attempt: Attempt[Rules], table: Table, who: str) -> Result:
        call, (skill,), _, rules = attempt
        difficulty = next(key for key in DIFFICULTIES if key == call.difficulty)
        modifier = Term(MODIFIER, call.modifier, Origin.GM)
        chance = skills.chance_of(rules, *skill.score.terms, difficulty_term(difficulty, rules), modifier)
        face = table.face(who, "roll", d100.SIDES)
        result = d100.grade(face, chance.value)
        standing = int(d100.succeeds(face, chance.value)), _RISING.index(result), chance.value - face
        detail = phrase("{roll} against {target}", roll=face, target=chance_figure(CHANCE, chance))
        return Result(standing, d100.RESULTS[result], (detail,))

    def grades(self, attempt: Attempt[Rules], standing: Standing) -> tuple[Label, ...]:
        return (d100.RESULTS[_RISING[standing[1]]],)
