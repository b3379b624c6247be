"""The three ways to hand an entry to the players. None of them takes its secrets."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.base.files import write_file
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.forms.saving import save_typing
from desktop_app.ui.players import players_screen
from desktop_app.ui.widgets.buttons import button, icon_button
from desktop_app.ui.widgets.files import choose_target
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import row


class ShareButtons(QWidget):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self.entry_id = campaign, ""
        self.show_players = button(tr("Show to the players"), lambda: self._run(self._show), icon="monitor")
        self.print = icon_button("printer", tr("Print…"), lambda: self._run(self._print))
        self.markdown = icon_button("file-down", tr("Save as Markdown…"), lambda: self._run(self._save))
        self.setLayout(row(self.show_players, self.print, self.markdown, spacing=2))

    def _run(self, share: Callable[[], None]) -> None:
        with refusals_shown(self):
            save_typing(self.window())
            share()

    def _show(self) -> None:
        players_screen(self._campaign).show_story(self.entry_id)

    def _print(self) -> None:
        from desktop_app.ui.printing import print_journal

        print_journal(self.window(), self._campaign, [self.entry_id])

    def _save(self) -> None:
        from desktop_app.exchange.exporting import file_name
        from desktop_app.exchange.markdown import stories_as_markdown

        story = self._campaign.journal.story(self.entry_id)
        name = file_name(f"{self._campaign.name} - {story.title}", ".md")
        kinds = tr("Markdown files ({pattern})", pattern="*.md")
        if path := choose_target(self, tr("Save as Markdown"), kinds, name):
            write_file(path, stories_as_markdown([story]).encode())
            notify(self, phrase("Saved as {name}.", name=path.name))
