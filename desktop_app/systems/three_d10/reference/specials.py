"""The reference's chapter on special skills and moves."""

from desktop_app.core.base.text import phrase, signed
from desktop_app.core.forms.blocks import Grid
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.reference.entries import Chapter, house, ruling, source
from desktop_app.systems.three_d10.specials import SPECIALS


def chapter(rules: Rules) -> Chapter:
    yield (
        "specials",
        phrase("Special skills"),
        (
            source(
                phrase(
                    "A fighter uses at most one a pass. Each rank needs two ranks in the linked simple skill."
                )
            ),
            ruling(
                phrase(
                    "On the sheet an attack special follows the best melee skill; in a fight, that of the "
                    "weapon in hand."
                )
            ),
        ),
    )
    own = phrase(
        "The GM may invent specials. One is capped, paid for and declared like the others, and its effect "
        "holds for that pass. Its figures for each rank are multiplied by the rank, and added to the rest."
    )
    yield "own_specials", phrase("Specials of its own"), (house(own),)
    bonus = (
        phrase("A move's bonus is part of ATT.")
        if rules.move_bonus_to_att
        else phrase("A bonus below 0 lowers ATT; one above 0 counts only towards the margin needed.")
    )
    rows = tuple(
        (special.label, phrase("rank {offset}", offset=signed(move.offset)), move.untrained, move.threshold)
        for special in SPECIALS.values()
        if (move := special.move)
    )
    yield (
        "moves",
        phrase("Special moves"),
        (
            source(
                phrase(
                    "Anyone may try a move in a melee attack. It succeeds if the blow hits by a wide enough "
                    "margin."
                )
            ),
            ruling(bonus),
            Grid((phrase("Move", "special"), phrase("Bonus"), phrase("At rank 0"), phrase("Margin")), rows),
        ),
    )
    for key, special in SPECIALS.items():
        margin = (
            [source(phrase("A move: it needs a margin of {margin}.", margin=special.move.threshold))]
            if special.move
            else []
        )
        if rules.spears or key != "hold_at_bay":
            yield key, special.label, (source(special.hint), *margin)
