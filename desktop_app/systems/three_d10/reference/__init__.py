"""The rules reference, with the figures of the campaign's house rules."""

from desktop_app.core.base.text import phrase
from desktop_app.core.forms.blocks import Topic
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.reference import a_pass, character, conditions, specials


def reference(rules: Rules) -> tuple[Topic, ...]:
    chapters = (
        (phrase("A pass"), a_pass.chapter(rules)),
        (phrase("The character"), character.chapter(rules)),
        (phrase("Special skills"), specials.chapter(rules) if rules.specials else ()),
        (phrase("Conditions"), conditions.chapter(rules)),
    )
    return tuple(
        Topic(key, title, chapter, blocks) for chapter, topics in chapters for key, title, blocks in topics
    )
