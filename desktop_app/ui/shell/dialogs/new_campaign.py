"""Making a campaign, and choosing its games."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QWidget

from desktop_app import home
from desktop_app.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.forms.fields import Field, Number
from desktop_app.core.sheets.model_fields import form_field
from desktop_app.systems import SHORT_TITLES, SYSTEMS, load_game
from desktop_app.ui.forms.dialog import SavingDialog
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.files import choose_folder
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, holding, row


def _switch(field: Field) -> QCheckBox:
    switch = QCheckBox(str(field.label))
    switch.setChecked(bool(field.value))
    return switch


def _question(title: str, *parts: QWidget | QLayout) -> QWidget:
    return holding(column(TextLabel(title, "label"), *parts, spacing=4))


class GameChoice(QWidget):
    def __init__(self, systems: Sequence[str]) -> None:
        super().__init__()
        self.game = DropDown(tr("Game"), {system: SHORT_TITLES[system] for system in systems})
        self.budget = NumberEditor(Number("budget", tr("Budget"), None, 0, limits.FIGURE, optional=True))
        self.budget.setMinimumWidth(px(130))
        self._pitch, self._advice = RichLabel("", "small", "dim"), RichLabel("", "small", "dim")
        self.details = KeyedWidgets[str, QCheckBox](switches := column())
        self._detail_hints = RichLabel("", "small", "dim")
        self.budget.setAccessibleName(tr("Budget"))
        self._detail = _question(tr("Level of detail"), switches, self._detail_hints)
        game = _question(tr("Game"), self.game, self._pitch)
        budget = _question(tr("Budget"), row(self.budget, None), self._advice)
        self.setLayout(column(game, self._detail, budget, spacing=12))
        self.game.currentIndexChanged.connect(self._describe)
        self._describe()

    def add_to(self, campaign: Campaign) -> None:
        system = self.game.currentData()
        with campaign.transaction():
            campaign.add_game(system, self.budget.field.value)
            for key, switch in self.details.items():
                campaign.rules.edit(system, key, switch.isChecked())

    def _describe(self) -> None:
        game = load_game(self.game.currentData())
        self.budget.lineEdit().setPlaceholderText(str(game.creation.budget))
        self._pitch.show_label(game.pitch)
        fields = [form_field(game.rules(), key) for key in game.detail]
        with self.details.refreshing():
            for field in fields:
                self.details.keep(field.key, partial(_switch, field))
        self._detail_hints.show_label(tuple(field.hint for field in fields))
        self._detail.setVisible(bool(fields))
        self._advice.show_label(
            tr("Points for a new hero, or 0 for no budget. The other limits are in the house rules.")
        )


class AddGameDialog(SavingDialog):
    def __init__(self, parent: QWidget, campaign: Campaign) -> None:
        super().__init__(parent, tr("Add a game"), 520)
        self._campaign, offered = campaign, campaign.games
        self.choice = GameChoice([system for system in SYSTEMS if system not in offered])
        self.body.addWidget(self.choice)
        self.body.addStretch()
        self.offer(tr("Add"))

    def save(self) -> None:
        self.choice.add_to(self._campaign)


class NewCampaignDialog(SavingDialog):
    """Once accepted, `campaign` is open."""

    campaign: Campaign

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("New campaign"), 560)
        self._folder = home.campaigns_folder()
        self.name = QLineEdit(placeholderText=tr("The Salt Road"), maxLength=limits.NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.choice = GameChoice(SYSTEMS)
        self._place = TextLabel("", "small", "dim")
        self._place.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        place = row(self._place, None, button(tr("Choose a folder…"), self._choose_folder))
        self.body.addWidget(
            RichLabel(tr("A campaign is one file, where every change is saved at once."), ink="dim")
        )
        self.body.addWidget(_question(tr("Name"), self.name))
        self.body.addWidget(self.choice)
        self.body.addStretch()
        self.body.addLayout(place)
        self._create = self.offer(tr("Create"))
        self.name.textChanged.connect(self._refresh)
        self._refresh()

    def save(self) -> None:
        self.campaign = Campaign.create(self._path(), self.name.text(), self.choice.add_to)

    def _path(self) -> Path:
        from desktop_app.exchange.exporting import file_name

        return self._folder / file_name(self.name.text().strip(), home.CAMPAIGN_SUFFIX)

    def _choose_folder(self) -> None:
        self._folder = choose_folder(self, tr("Where to keep the campaign")) or self._folder
        self._refresh()

    def _refresh(self) -> None:
        self._create.setEnabled(bool(self.name.text().strip()))
        self._place.setText(str(phrase("In {folder}", folder=str(self._folder))))
        self.show_fault(None)
