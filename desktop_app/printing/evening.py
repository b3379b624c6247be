"""The first page of an evening's pack: its plan, and the party."""

from collections.abc import Iterable, Sequence

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.rounds import is_decided
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forecast.squads import opponents_label
from desktop_app.core.forms.blocks import Block, Grid, Panel, Paragraph
from desktop_app.core.game import Game
from desktop_app.printing.encounter import SCALES, in_play, pour_fighters
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined


def party_of(fights: Iterable[Fight]) -> list[tuple[Fight, Fighter]]:
    """Each hero once, as it stands in its first fight that is not over."""
    heroes: dict[str, tuple[Fight, Fighter]] = {}
    for fight in sorted(fights, key=is_decided):
        for hero in (one for one in in_play(fight) if one.hero):
            heroes.setdefault(hero.character or hero.name, (fight, hero))
    return list(heroes.values())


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
    party = party_of(fight for _, fight, _ in stops if fight)

    def pour(flow: Flow) -> None:
        flow.panels([Panel("", tuple(blocks), wide=True)])
        pour_fighters(flow, game, [(fight, [hero]) for fight, hero in party])

    return document(game, paper, name, top, pour, scales=SCALES)
