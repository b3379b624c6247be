"""An evening of the journal, for the players."""

from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.blocks import Panel, Paragraph
from desktop_app.core.game import Game
from desktop_app.core.journal.telling import Story
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.sheets import prose
from desktop_app.translation import long_date

_SCALES = (1.3, 1.15)


def journal_entry(game: Game, campaign_name: str, story: Story, paper: PaperSize) -> list[Page]:
    facts = tuple(Paragraph(" ".join(map(str, (one.text, *one.details)))) for one in story.facts)
    text = prose(story.text) or (() if facts else (Paragraph(tr("Nothing has happened yet.")),))

    def pour(flow: Flow) -> None:
        panels = Panel(phrase("What happened"), text, wide=True), Panel(phrase("Facts"), facts, wide=True)
        flow.panels([panel for panel in panels if panel.blocks])

    top = heading(story.title, f"{campaign_name} · {long_date(story.date)}", paper.text_width)
    return document(game, paper, story.title, underlined(top, paper.text_width), pour, scales=_SCALES)
