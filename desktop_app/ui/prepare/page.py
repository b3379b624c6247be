"""An encounter in the main window: prepared here, and seen at a glance once it has begun."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from desktop_app.campaign import Campaign, EncounterEntry, Report
from desktop_app.campaign.encounters.record import STATUSES
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Name, phrase, tr
from desktop_app.core.fight import rounds
from desktop_app.core.fight.conditions import SHARED_CONDITIONS
from desktop_app.core.fight.sides import by_side, side_label
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.waves import wave_label, when_label
from desktop_app.core.forecast.estimate import SCALE, Forecast, Verdict
from desktop_app.core.forecast.stopping import forecast_until_sure
from desktop_app.core.forms.fields import Text
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character
from desktop_app.translation import long_date
from desktop_app.ui.encounter.field_bar import FieldBar
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.forms.saving import Drafts
from desktop_app.ui.forms.typed import NameEditor
from desktop_app.ui.game_widgets.gauge import WoundGauge
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.prepare.bestiary import BestiaryPane
from desktop_app.ui.prepare.cast import CastView
from desktop_app.ui.prepare.evening_odds import EveningOdds
from desktop_app.ui.prepare.offers import MAKE_IT, OffersPane
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.prepare.texts import TextsView
from desktop_app.ui.prepare.verdict_view import VerdictView
from desktop_app.ui.prepare.verdicts import Verdicts, prepared_fight
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import action_button, button, icon_button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.folding import FoldingRow, UpDownPane
from desktop_app.ui.widgets.labels import Badge, Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import GAP, Pane, column, discard, framed, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.topics import set_game

_COLUMN_WIDTH, _NAME_WIDTH = 340, 160
_PLAY_KEYS = ("Ctrl+Return", "Ctrl+Enter")


class ProgressView(QWidget):
    """A fight that has begun, at a glance."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._sides = QWidget()
        self._column = column(self._sides, None)
        self.setLayout(self._column)

    def show_fight(self, game: Game, fight: Fight) -> None:
        fighters = fight.fighters.values()
        shown = [(one.name, one.side, one.sheet, one.wounds, one.conditions) for one in fighters], fight.waves
        if shown == self._shown:
            return
        self._shown, sides = shown, column(spacing=14)
        for side, members in by_side(fight).items():
            sides.addLayout(column(Heading(side_label(side)), *(_line(game, fight, one) for one in members)))
        if fight.waves:
            waves = (
                f"{wave_label(one)} · {when_label(game.combat.rounds, one.round)}" for one in fight.waves
            )
            sides.addLayout(column(Heading(tr("Still to come")), *map(RichLabel, waves)))
        discard(self._sides)
        self._sides = holding(sides)
        self._column.insertWidget(0, self._sides)


def _line(game: Game, fight: Fight, fighter: Fighter) -> QHBoxLayout:
    gauge = WoundGauge()
    gauge.show_wounds(fighter.wounds, game.combat.vitality(fighter.sheet, fight.rules))
    badges = [
        Badge(one.label, one.hint) for key, one in SHARED_CONDITIONS.items() if key in fighter.conditions
    ]
    return row(TextLabel(fighter.name, ink="text" if fighter.present else "dim"), *badges, None, gauge)


class Shell(NamedTuple):
    """What the main window does for the page."""

    play: QAction
    play_again: QAction
    export: QAction
    ask_foe: Callable[[str], Character | None]  # a new one, for this game


class EncounterPage(QWidget):
    def __init__(self, campaign: Campaign, verdicts: Verdicts, shell: Shell) -> None:
        super().__init__()
        self._campaign, self._verdicts = campaign, verdicts
        self._opened = opened = OpenEncounter(campaign, self)
        self._is_prepared = False
        self._foes_of = ""  # the game whose foes the bestiary has, while they are up to date
        self.forecast = Request[Forecast](self, Priority.SHOWN)
        self.evening = EveningOdds(campaign, self, Priority.BESIDE)
        self._drafts = Drafts(self)
        self.cast, self.progress, self.texts = CastView(opened), ProgressView(), TextsView(opened)
        self.offers, self.bestiary = OffersPane(opened), BestiaryPane(opened, self.cast, shell.ask_foe)

        fighters = UpDownPane(holding(column(self.cast, self.progress)))
        fighters.body.addLayout(column(self.offers, margin=8))
        halves = FoldingRow(fighters, UpDownPane(self.texts), wants=lambda _pane: px(_COLUMN_WIDTH))
        for place in range(2):
            halves.box.setStretch(place, 1)
        middle = column(self._head(shell), spacing=GAP)
        middle.addWidget(halves, 1)
        layout = row(spacing=GAP)
        layout.addLayout(middle, 11)
        layout.addWidget(self.bestiary, 4)
        self.setLayout(layout)

        self.forecast.changed.connect(self._show_verdict)
        self.evening.changed.connect(self._show_evening)
        for keys in _PLAY_KEYS:
            QShortcut(QKeySequence(keys), self).activated.connect(self.play.click)
        watch(campaign, self, self._follow)

    def show_encounter(self, entry: EncounterEntry) -> None:
        """Raises a `Refusal` if it can't be read."""
        self._campaign.encounters.get(entry.id)
        if entry.id != self._opened.id:
            if self._opened.id:
                self.commit()
            self._opened.id = ""
            self.forecast.clear()
            self._opened.id = entry.id
            set_game(self, entry.system)
            self.cast.start_afresh()
            self.bestiary.search.clear()
        with self._drafts.turning_to(entry.id):
            self._refresh()

    def commit(self) -> None:
        """Save what is still being typed."""
        for part in (self.name, self.cast, self.texts):
            part.commit()

    def start_naming(self) -> None:
        self.name.start_naming()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.offers.dismiss()
        if not self.forecast.is_current:  # Its badge is that of the fight before the last change.
            self._verdicts.keep(self._opened.id, None)

    def _head(self, shell: Shell) -> Pane:
        opened, campaign = self._opened, self._campaign
        self.name = NameEditor(phrase("Name"))
        self.name.edited.connect(lambda _key, name: opened.save(campaign.encounters.rename, name))
        self.name.returnPressed.connect(self.bestiary.start_search)
        self.scene = FieldBar("mountain", tr("Change the scene"), Qt.AlignmentFlag.AlignRight)
        self.scene.edited.connect(self._set_scene)
        self.state = TextLabel(ink="dim")
        self.again = action_button(shell.play_again)
        self.play = button("", shell.play.trigger, kind="primary")
        self.play.setToolTip(
            tooltip(QKeySequence(_PLAY_KEYS[0]).toString(QKeySequence.SequenceFormat.NativeText))
        )

        self.verdict, self.make_it = VerdictView(), button(tr("Make it…"))
        self.make_it.setIcon(icon("scale", "accent"))
        self.make_it.setMenu(menu := QMenu(self.make_it))
        for verdict in SCALE:
            menu.addAction(str(MAKE_IT[verdict.id]), partial(self.search_offers, verdict))
        self.verdict.side.insertLayout(0, row(None, self.make_it))

        self.export = icon_button("share", tr("Export this encounter…"), shell.export.trigger)
        line = row(self.state, self.export, self.again, self.play, spacing=8)
        line.insertWidget(0, self.scene, 1)
        line.insertStretch(0)
        top = FoldingRow(
            self.name,
            holding(line),
            wants=lambda part: px(_NAME_WIDTH) if part is self.name else part.minimumSizeHint().width(),
            spacing=8,
        )
        for place, stretch in enumerate((2, 3)):
            top.box.setStretch(place, stretch)
        return framed(top, self.verdict)

    def search_offers(self, wanted: Verdict) -> None:
        forecast = None if self.forecast.busy else self.forecast.result
        self.offers.search(wanted, forecast.verdict if forecast else None)

    def _follow(self, report: Report) -> None:
        """The window itself shows the encounter again when that, the listing or the rules have changed."""
        if report.characters or report.listing:
            self._foes_of = ""
            if self.isVisible() and self._campaign.encounters.entry(self._opened.id):
                with suppress(Refusal):
                    self._refresh()

    def _refresh(self) -> None:
        """This page stays behind the fight's window, and must not slow each die that is typed there."""
        encounter, game = self._opened.encounter, self._opened.game
        fight, prepared = encounter.play.fight, encounter.state == "prepared"
        self.name.show_field(Text("name", phrase("Name"), encounter.name))
        verbs = {"prepared": tr("Play"), "running": tr("Resume the fight"), "finished": tr("See the fight")}
        self.play.setText(unmnemonic(verbs[encounter.state]))
        self.texts.refresh()
        for part in (self.scene, self.verdict, self.cast, self.bestiary):
            part.setVisible(prepared)
        for other in (self.state, self.again, self.progress):
            other.setVisible(not prepared)
        self.offers.follow()
        holder = self._campaign.evenings.holding(self._opened.id) if prepared else None
        self.evening.follow(holder.id if holder else "")
        if subject := prepared_fight(self._campaign, self._opened.id):
            self.forecast.ask(game.id, forecast_until_sure, subject)
        else:
            self.forecast.clear()
        if prepared:
            self.scene.show_fields(game.combat.scene_form(fight.scene))
            self.cast.refresh()
            self.bestiary.counts.set_party(game, fight)
            if self._foes_of != game.id:
                self._foes_of = game.id
                self.bestiary.read_foes()
        else:
            at = game.combat.rounds.numbered(encounter.round)
            state = f"{STATUSES[encounter.state].label} · {at}"
            entry = encounter.state == "finished" and self._campaign.encounters.entry(self._opened.id)
            if entry and entry.ended:
                state = f"{long_date(entry.ended)} · {at} · {rounds.verdict(fight)}"
            self.state.setText(state)
            self.progress.show_fight(game, fight)
        if prepared != self._is_prepared:
            self._is_prepared = prepared
            chain_focus(self)

    def _set_scene(self, key: str, value: object) -> None:
        if not self._opened.save(self._campaign.preparing.set_scene, key, value):
            self._refresh()

    def _show_verdict(self) -> None:
        request = self.forecast
        if request.result and request.is_current:
            self.verdict.show_forecast(request.result)
        elif request.result:
            self.verdict.show_outdated()
        elif request.busy:
            self.verdict.say(tr("Playing the first fights…"))
        else:
            self.verdict.say(tr("A verdict needs a hero and a foe who can fight."))
        self.make_it.setEnabled(bool(request.result) or request.busy)
        if self._opened.id and request.is_current:
            self._verdicts.keep(self._opened.id, request.result)

    def _show_evening(self) -> None:
        odds, aside = self.evening.odds, self.verdict.aside
        if not odds:
            aside.show_label(tr("The whole evening, wounds carried: …") if self.evening.busy else "")
            aside.setToolTip("")
            return
        chance, worst = Name(str(odds.through)), self._campaign.encounters.entry(odds.worst())
        aside.show_label(
            phrase(
                "The whole evening, wounds carried: the party comes through {chance} of the time",
                chance=chance,
            )
        )
        aside.setToolTip(tooltip(tr("It is likeliest to fall in {name}.", name=worst.name)) if worst else "")
