"""The reference's chapter on conditions."""

from desktop_app.core.base.text import phrase
from desktop_app.core.fight.conditions import DISTANT, HIDDEN, OUT, SURPRISED
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import BOUND, CONDITIONS, MUTILATED
from desktop_app.systems.three_d10.reference.entries import Chapter, house, source


def chapter(rules: Rules) -> Chapter:
    more = {
        BOUND: source(
            phrase(
                "A Strength test against 13 frees it. So does the binder's next blow, other than a shield "
                "bash."
            )
        ),
        MUTILATED: house(
            phrase(
                "For each mutilation the victim may try one Wisdom test against {difficulty} to ignore it.",
                difficulty=rules.resist_difficulty,
            )
        ),
    }
    for key, condition in CONDITIONS.items():
        yield (
            key,
            condition.label,
            (Paragraph(condition.hint, origin=condition.origin), *([more[key]] if key in more else [])),
        )
    yield OUT, phrase("out"), (house(phrase("At 0 health a fighter takes no more part.")),)
    yield HIDDEN, phrase("hidden"), (house(phrase("Takes no part and can't be targeted until revealed.")),)
    yield (
        SURPRISED,
        phrase("surprised"),
        (house(phrase("For one pass: no action, no special, and the lowest die goes to DEF.")),),
    )
    yield (
        DISTANT,
        phrase("at a distance"),
        (
            house(
                phrase(
                    "Out of the melee: only shots come or go. Crossing the gap, either way, costs the "
                    "pass's action, unless the fighter leaps."
                )
            ),
        ),
    )
