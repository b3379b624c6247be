"""A score keeps its colour and icon even in a heading with no figure under it, as on a blank sheet."""

from collections.abc import Iterable
from functools import cache

from desktop_app.core.base.scores import Tone
from desktop_app.core.base.text import Label
from desktop_app.core.forms.blocks import Block, Boxes, Grid, Panel
from desktop_app.core.game import Game
from desktop_app.systems import load_game


class Tinted(str):
    tone = Tone.PLAIN


def tone_of(label: Label) -> Tone:
    return label.tone if isinstance(label, Tinted) else Tone.PLAIN


@cache
def _tones(system: str) -> dict[Label, Tone]:
    game = load_game(system)
    totals = game.sheets.totals(game.sheets.blank("?", game.rules()), game.rules())
    scores = {label: Tone(score) for score, label in game.combat.scores.items() if score in list(Tone)}
    return scores | {figure.label: figure.tone for figure in totals}


def tinted(game: Game, panels: Iterable[Panel]) -> list[Panel]:
    tones = _tones(game.id)

    def tint(label: Label) -> Label:
        if label not in tones:
            return label
        text = Tinted(label)
        text.tone = tones[label]
        return text

    def tint_block(block: Block) -> Block:
        # A lone match, such as "Bonus", is more likely a homonym than a score.
        if isinstance(block, Grid) and sum(label in tones for label in block.headings) > 1:
            return block._replace(headings=tuple(map(tint, block.headings)))
        return Boxes(tuple(map(tint, block.labels))) if isinstance(block, Boxes) else block

    return [panel._replace(blocks=tuple(map(tint_block, panel.blocks))) for panel in panels]
