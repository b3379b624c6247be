"""The house rules page."""

from desktop_app.core.fields import Rows, Section, Text
from desktop_app.core.kit.blows import retarget_field
from desktop_app.core.model_fields import HouseForm
from desktop_app.core.scores import Origin
from desktop_app.core.text import phrase
from desktop_app.systems.indecises.house import Rules
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES

_GRADES_SET = range(2, 6)


def _levels(form: HouseForm, rules: Rules) -> Rows:
    rows = tuple(
        (index + 1, *(form.number(f"levels.{index}.grade_{grade}", GRADES[grade]) for grade in _GRADES_SET))
        for index in range(len(rules.levels))
    )
    headings = (phrase("Level"), *(phrase("Grade {number}", number=grade) for grade in _GRADES_SET))
    hint = phrase("The lowest total that reaches each grade. The source has only levels 5 and 6.")
    return Rows("levels", "", rows, headings, hint=hint, origin=Origin.HOUSE, topic="test")


def _meetings(form: HouseForm, rules: Rules) -> Rows:
    headings = (phrase("Up to"), phrase("Meeting"))
    rows = tuple(
        (
            form.number(f"meetings.{index}.up_to", headings[0]),
            Text(f"meetings.{index}.name", headings[1], str(meeting.label), origin=Origin.HOUSE),
        )
        for index, meeting in enumerate(rules.meetings)
    )
    blank = {"up_to": 100, "name": ""}
    return Rows(
        "meetings", "", rows, headings, blank, phrase("Add a meeting"), origin=Origin.HOUSE, topic="meetings"
    )


def rules_form(rules: Rules) -> tuple[Section, ...]:
    form = HouseForm(rules)
    needed = (
        form.number(
            f"needed.{key}",
            phrase("Grade for “{difficulty}”", difficulty=name),
            Origin.SECONDARY,
            topic="difficulty",
        )
        for key, name in DIFFICULTIES.items()
        if key != "easy"
    )
    turn = (
        form.number("action_points", phrase("Action points"), topic="turn"),
        form.number("attack_cost", phrase("Cost of an attack"), topic="turn"),
        form.number("stand_cost", phrase("Cost of standing up"), topic="prone"),
        form.number("reload_cost", phrase("Cost of reloading"), topic="shots"),
        form.number("turns_a_minute", phrase("Turns in a minute"), topic="turn"),
        retarget_field(form),
    )
    blows = (
        form.number(
            "crowd_modifier", phrase("Defence, for each foe beyond the first"), signed=True, topic="crowd"
        ),
        form.number("moving_modifier", phrase("Attack on a fast-moving target"), signed=True, topic="moving"),
        form.number(
            "undefended_grade", phrase("Grade of defence against a shot that can't be dodged"), topic="shots"
        ),
        form.number("resist_grade", phrase("Grade that resists a knock-out"), topic="knocked_out"),
        form.number("same_part_from", phrase("Location: the same part, from"), topic="location"),
        form.number("neighbouring_from", phrase("Location: a neighbouring part, from"), topic="location"),
    )
    wounds = (
        form.number("coma_steps", phrase("Wound steps that mean coma"), topic="coma"),
        form.number("free_steps", phrase("Wound steps with no penalty"), topic="wounds"),
        form.number("wound_modifier", phrase("Tests, for each further step"), signed=True, topic="wounds"),
        form.number("recovery", phrase("Wound steps healed a day"), topic="wounds"),
    )
    reactions = (
        form.number("hostile_up_to", phrase("Hostile, up to"), topic="reaction"),
        form.number("wary_up_to", phrase("Wary, up to"), topic="reaction"),
    )
    costs = (
        form.number("level_cost", phrase("A level above 1")),
        form.number("skill_cost", phrase("+1 in a skill")),
    )
    return (
        Section(phrase("Tests"), (_levels(form, rules), *needed)),
        Section(phrase("Wounds"), wounds),
        Section(phrase("The turn"), turn, 1),
        Section(phrase("Attacks"), blows, 1),
        Section(phrase("Point costs"), costs, 1),
        Section(phrase("Reactions"), reactions, 2),
        Section(phrase("Random meetings"), (_meetings(form, rules),), 2),
    )
