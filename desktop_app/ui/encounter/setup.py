"""The dialogs that make an encounter, and that add fighters to one."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core import limits
from desktop_app.core.errors import Refusal
from desktop_app.core.fight.conditions import HIDDEN
from desktop_app.core.fight.rulings import Arrive
from desktop_app.core.fight.sides import FOES, HEROES, side_label
from desktop_app.core.paths import changed
from desktop_app.core.play import moves
from desktop_app.core.text import tr
from desktop_app.systems import SHORT_TITLES, load_game
from desktop_app.ui.encounter.picker import RecruitTable
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog, accepted
from desktop_app.ui.widgets.labels import Heading, RichLabel
from desktop_app.ui.widgets.panes import column, row, scrolling


class _RecruitDialog(Dialog):
    def __init__(self, parent: QWidget | None, title: str, verb: str, width: int) -> None:
        super().__init__(parent, title, width, 560)
        self.table, self.search, self.status = RecruitTable(), QLineEdit(), RichLabel(ink="dim")
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self.table.recruits.search)
        self.table.recruits.chosen_changed.connect(self._count)
        keys = RichLabel(
            tr("Space ticks a line, a digit sets how many, F2 changes the side."), "small", "dim"
        )
        self.choosing = column(self.search, self.table, keys, self.status)
        self.go = self.offer(verb)

    def accept(self) -> None:
        try:
            self._make()
        except Refusal as refusal:
            self.status.show_label(str(refusal))
        else:
            super().accept()

    def _make(self) -> None:
        raise NotImplementedError

    def _count(self) -> None:
        sides: dict[str, int] = {}
        for recruit in self.table.recruits.recruits():
            sides[recruit.side] = sides.get(recruit.side, 0) + recruit.amount
        counts = [
            tr("{place}: {message}", place=side_label(side), message=amount) for side, amount in sides.items()
        ]
        nobody = (
            tr("Nobody is chosen yet.")
            if self.table.recruits.shown
            else tr("This game has no characters yet.")
        )
        self.status.show_label(" · ".join(counts) or nobody)


class NewEncounterDialog(_RecruitDialog):
    def __init__(self, parent: QWidget | None, campaign: Campaign, system: str) -> None:
        super().__init__(parent, tr("New encounter"), tr("Create"), 860)
        self._campaign = campaign
        self.created: str | None = None
        self.name, self.game, self.scene_form = QLineEdit(tr("New encounter")), QComboBox(), FormView()
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.game.setAccessibleName(tr("Game"))
        for key, title in SHORT_TITLES.items():
            self.game.addItem(title, key)
        self.game.setCurrentIndex(self.game.findData(system))
        self.game.currentIndexChanged.connect(self._show_game)
        self.scene_form.edited.connect(self._set_scene)
        self._scene_title, self._scene_area = Heading(tr("Scene")), scrolling(self.scene_form)
        self._scene_area.setFixedWidth(px(330))
        self.body.addLayout(row(self.name, self.game))
        self.body.addLayout(row(self.choosing, column(self._scene_title, self._scene_area), spacing=18))
        self._show_game()
        for first, second in ((self.name, self.game), (self.game, self.search), (self.search, self.table)):
            self.setTabOrder(first, second)
        self.name.setFocus()

    def _show_game(self) -> None:
        system = self.game.currentData()
        self._combat = load_game(system).combat
        self._scene = self._combat.scene()
        self.search.clear()
        self.table.recruits.offer(
            self._campaign.characters.listing(system), (HEROES, FOES), with_players=True
        )
        fields = self._combat.scene_form(self._scene)
        self.scene_form.show_entries(fields)
        for widget in (self._scene_title, self._scene_area):
            widget.setHidden(not fields)

    def _set_scene(self, key: str, value: Any) -> None:
        self._scene = changed(self._scene, key, value)
        self.scene_form.show_entries(self._combat.scene_form(self._scene))

    def _make(self) -> None:
        self.scene_form.commit()
        scene, recruits = self._scene.model_dump(mode="json"), self.table.recruits.recruits()
        self.created = self._campaign.encounters.create(
            self.name.text(), self.game.currentData(), recruits, scene
        )


def ask_new_encounter(parent: QWidget | None, campaign: Campaign, system: str) -> str | None:
    dialog = NewEncounterDialog(parent, campaign, system)
    return dialog.created if accepted(dialog) else None


class AddFightersDialog(_RecruitDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Add fighters"), tr("Add"), 560)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.when = QComboBox()
        self.when.setAccessibleName(tr("When they join"))
        for text, key in (
            (tr("They act in {this}", this=session.combat.rounds.this), "now"),
            (tr("They start {next}", next=session.combat.rounds.next), "next"),
            (tr("They are hidden, until revealed"), HIDDEN),
        ):
            self.when.addItem(text, key)
        self.body.addLayout(self.choosing)
        self.body.addWidget(self.when)
        fighters = session.fight.fighters.values()
        heroes = next((one.side for one in fighters if one.hero), HEROES)
        foes = next((one.side for one in fighters if one.side != heroes), FOES)
        sides = list(dict.fromkeys((heroes, foes, *(one.side for one in fighters))))
        self.table.recruits.offer(
            session.campaign.characters.listing(session.game.id),
            sides * (1 + (len(sides) < 2)),
            with_players=False,
        )
        self.setTabOrder(self.search, self.table)
        self.setTabOrder(self.table, self.when)
        self.open()
        self.search.setFocus()

    def _count(self) -> None:
        super()._count()
        self.go.setEnabled(bool(self.table.recruits.recruits()))

    def _make(self) -> None:
        session, when = self._session, self.when.currentData()
        fighters = session.campaign.encounters.recruit(session.id, self.table.recruits.recruits())
        if when == HIDDEN:
            fighters = tuple(one._replace(conditions=one.conditions | {HIDDEN}) for one in fighters)
        session.attempt(moves.rule, Arrive(fighters=fighters, now=when != "next"))
