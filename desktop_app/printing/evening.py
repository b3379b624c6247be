"""For an evening's pack: its plan, and the cards of each encounter's foes."""

from collections.abc import Iterator, Sequence

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.morale import morale_words
from desktop_app.core.fight.state import Fight
from desktop_app.core.forecast.squads import opponents_label, squads
from desktop_app.core.forms.blocks import Block, Grid, Panel, Paragraph
from desktop_app.core.game import Game
from desktop_app.printing.cards import conduct, foe_cards
from desktop_app.printing.pages import Page, PaperSize, document, heading, underlined


def evening_plan(
    game: Game, name: str, notes: str, stops: Sequence[tuple[str, Fight | None, int]], paper: PaperSize
) -> list[Page]:
    """Each stop is a name, a fight unless it is a page, and the days of rest after it."""
    rows = tuple(
        (
            f"{number}. {title}",
            opponents_label(fight) if fight else "",
            phrase("Rest for %n day(s)", "", rest) if rest else "",
        )
        for number, (title, fight, rest) in enumerate(stops, 1)
    )
    blocks: list[Block] = [Grid((phrase("Scene"), phrase("Foes"), phrase("Afterwards")), rows)]
    blocks += [Paragraph(notes, phrase("GM's notes"))] if notes.strip() else []
    top = underlined(heading(name, f"{tr('Evening')} · {game.title}", paper.text_width), paper.text_width)
    return document(game, paper, name, top, lambda flow: flow.panels([Panel("", tuple(blocks), wide=True)]))


def encounter_cards(game: Game, fight: Fight, paper: PaperSize) -> Iterator[Page]:
    """A card for each kind of foe, at its strength and with its tactic and morale in this fight."""
    foes = (squad.first for squad in squads(fight) if not squad.first.hero)
    cards = [(one.sheet, conduct(game.combat, one.tactic, morale_words(fight, one))) for one in foes]
    cards = [card for place, card in enumerate(cards) if card not in cards[:place]]
    sheets, conducts = [sheet for sheet, _ in cards], [words for _, words in cards]
    return foe_cards(game, sheets, fight.rules, paper, gm_notes=True, conducts=conducts)
