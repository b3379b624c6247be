"""Asking who stands against the heroes in a test: a character, or a name and a figure."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import natural_key, tr
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Choice, Entry, Option, Text
from desktop_app.core.party.table_test import OPPONENT, Roller
from desktop_app.core.sheets.model_fields import options_of
from desktop_app.ui.forms.dialog import Question, Values
from desktop_app.ui.forms.typed import TextEditor


def ask_opponent(parent: QWidget, campaign: Campaign, system: str) -> Question:
    now = campaign.tests.tonight(system)
    testing = now.referee.testing
    known = now.test.roller(OPPONENT) or Roller(OPPONENT, tr("Opponent"), figure=testing.stranger.value)
    listed = (one for one in campaign.characters.listing(system) if not (one.unreadable or one.dead))
    people = {
        one.id: one.name
        for one in sorted(listed, key=lambda one: (one.role == "player", natural_key(one.name)))
    }

    def chosen(values: Values) -> Roller:
        opponent = known._replace(**{key: value for key, value in values.items() if key in Roller._fields})
        return opponent if opponent.character in people else opponent._replace(character="")

    def entries(values: Values) -> Iterator[Entry]:
        one = chosen(values)
        yield Choice(
            "character",
            tr("Who"),
            one.character,
            (Option("", tr("Someone without a sheet")), *options_of(people)),
        )
        if one.character:
            subjects = testing.subjects(campaign.characters.get(one.character), now.referee.rules)
            options = Option("", tr("The same as the heroes")), *options_of(subjects)
            yield Choice("subject", tr("Skill"), one.subject if one.subject in subjects else "", options)
        else:
            yield Text("name", tr("Name"), one.name)
            yield replace(testing.stranger, value=one.figure)
        yield Paragraph(testing.contest, origin=Origin.HOUSE, aside=True)

    question = Question(
        parent, tr("An opponent"), entries, lambda values: campaign.tests.set_opponent(system, chosen(values))
    )
    if isinstance(name := question.form.findChild(TextEditor), TextEditor):
        name.setFocus()
        name.selectAll()
    return question
