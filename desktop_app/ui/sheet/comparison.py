"""The page for several characters at once."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from desktop_app.campaign import Campaign, RosterEntry
from desktop_app.core.base.text import tr
from desktop_app.systems import load_game
from desktop_app.ui.sheet.side_by_side import SideBySide
from desktop_app.ui.widgets.buttons import action_button
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.panes import Pane, column, row

_MOST_COLUMNS = 12


class ComparisonPage(Pane):
    def __init__(self, campaign: Campaign, award: QAction) -> None:
        super().__init__()
        self._campaign = campaign
        self.table, self.note = SideBySide(tr("Side by side")), TextLabel(ink="dim")
        titles = column(TextLabel(tr("Side by side"), "name"), self.note, spacing=0)
        self.body.addLayout(row(titles, None, action_button(award)))
        self.body.addWidget(self.table, 1)

    def show_characters(self, chosen: Sequence[RosterEntry]) -> None:
        """Sheets of different games have nothing to compare, so the first one's game is shown."""
        game = load_game(chosen[0].system)
        shown = [entry for entry in chosen if entry.system == game.id and not entry.unreadable][
            :_MOST_COLUMNS
        ]
        sheets = [self._campaign.characters.get(entry.id) for entry in shown]
        if self._campaign.creation_mode:
            sheets = [sheet.for_players() for sheet in sheets]
        self.table.show_sheets(game, self._campaign.rules.get(game.id), sheets, [one.name for one in sheets])
        if len(shown) < len(chosen):
            note = tr("{shown} of the {chosen} chosen are shown", shown=len(shown), chosen=len(chosen))
        else:
            note = tr("the highest of each line is in bold")
        self.note.setText(f"{game.title} · {note}")
