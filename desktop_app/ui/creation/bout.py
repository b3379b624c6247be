"""The step that leads to a practice bout."""

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.creation.step import Step
from desktop_app.ui.practice import try_bout
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, row


class BoutStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._gist = RichLabel()
        promise = phrase(
            "Fight a sparring foe, with each step explained. It takes two minutes, you can leave at any "
            "time, and nobody gets hurt."
        )
        self.start = button(tr("Start the bout"), self._start, icon="swords", kind="primary")
        self.setLayout(column(self._gist, RichLabel(promise), row(self.start, None), None, spacing=12))

    def refresh(self) -> None:
        self._gist.show_label(self.hero.game.teaching.gist)

    def invite(self) -> None:
        self.start.setFocus()

    def _start(self) -> None:
        self.edited.emit()
        with refusals_shown(self):
            try_bout(self, self.campaign, self.hero.id)
        self.focusNextChild()  # on to Done
