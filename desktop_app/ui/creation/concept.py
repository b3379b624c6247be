"""The first step: who this hero is."""

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import phrase
from desktop_app.core.forms.fields import Text
from desktop_app.ui.creation.step import Step
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.widgets.panes import column


class ConceptStep(Step):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.form = FormView()
        self.form.edited.connect(self.edit)
        self.setLayout(column(self.form))

    def refresh(self) -> None:
        sheet = self.hero.sheet
        self.form.show_entries(
            (Text("name", phrase("Name"), sheet.name), Text("player", phrase("Played by"), sheet.player))
        )
