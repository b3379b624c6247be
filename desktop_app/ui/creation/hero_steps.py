"""The page on which one hero is made: its steps, what is left to spend, and how it fights."""

from contextlib import suppress

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import phrase, render, tr
from desktop_app.core.creation.archetypes import archetype_of
from desktop_app.core.creation.finishing import finished
from desktop_app.core.creation.limits import limits_hold, past_limits, purse_left
from desktop_app.core.forms.fields import numbers_of
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.systems import load_game
from desktop_app.ui.creation.rail import Amount, Line, StepList
from desktop_app.ui.creation.step import Hero, Step, companions
from desktop_app.ui.creation.steps import STEPS
from desktop_app.ui.forms.saving import Drafts, save_typing
from desktop_app.ui.game_widgets.token import HeroHeading, TokenView, hero_token
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.rating.parts import Group
from desktop_app.ui.sheet.rating_pane import RatingPane
from desktop_app.ui.sheet.view import SheetView
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import chain_focus, let_enter_press_buttons
from desktop_app.ui.widgets.folding import UpDownPane
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, ScrollPane, column, holding, row
from desktop_app.ui.widgets.topics import set_game

_RAIL_WIDTH = 224


class _Rail(ScrollPane):
    def sizeHint(self) -> QSize:
        return QSize(px(_RAIL_WIDTH), px(100))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class HeroSteps(QWidget):
    finished = Signal(str)  # the character's id

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.character_id: str | None = None
        self.hero: Hero | None = None
        self._done: list[str] = []
        self._at = STEPS[0].key
        self._built: dict[str, Step] = {}
        self._drawn: tuple[str, str] | None = None  # the step on show, and whom it shows
        self._drafts = Drafts(self)
        self.sheet_view: SheetView | None = None
        rail, middle = self._make_rail(), self._make_middle()
        self.rating = RatingPane(campaign, middle)
        self.rating.changed.connect(self._show_gains)
        self._line = row(rail, middle, self.rating, spacing=GAP)
        self._line.setStretch(1, 1)
        self.setLayout(self._line)
        chain_focus(self)
        let_enter_press_buttons(self)
        watch(campaign, self, self._on_report)

    def _make_rail(self) -> QWidget:
        self._whose, self.list = Heading(), StepList()
        self.list.currentRowChanged.connect(lambda place: self.show_step(STEPS[place].key))
        self.list.clicked.connect(self._leave_whole_sheet)
        self.list.activated.connect(self._enter_step)
        self._left, self.points, self.coins = Heading(), Amount(), Amount()
        self.faults = RichLabel("", "small", "alert")
        tip = tr("Puts the points that are left into what this hero has already started on.")
        self.spend = button(tr("Spend the rest for me"), self._spend_the_rest, icon="wand-sparkles", tip=tip)
        self._all_spent = RichLabel(tr("To raise one thing, lower another."), "small", "dim")
        self.party = Group(tr("The party so far"))
        self.whole_sheet = button(tr("The whole sheet"), icon="scroll-text")
        self.whole_sheet.setCheckable(True)
        self.whole_sheet.toggled.connect(self._show_whole_sheet)
        self.done = button(tr("Done: next player"), self._finish, kind="primary")
        left = column(
            self._left, self.points, self.coins, self.faults, self.spend, self._all_spent, spacing=4
        )
        rail = _Rail(holding(column(column(self._whose, self.list), left, self.party, None, spacing=16)))
        rail.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rail.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        rail.body.addLayout(column(self.whole_sheet, self.done, margin=10))
        return rail

    def _make_middle(self) -> QWidget:
        self._token, self._name, self._motto = TokenView(54), TextLabel("", "name"), RichLabel("", ink="dim")
        top = row(self._token, column(None, self._name, self._motto, None, spacing=0), spacing=10)
        top.setStretch(1, 1)
        self._steps = column(spacing=0)
        content = column(top, self._steps, spacing=10)
        content.setStretch(1, 1)
        self._middle = UpDownPane(holding(content))
        self.missing = RichLabel("", "small", "alert")
        self.next = button("", self._go_on, icon="arrow-right")
        foot = row(self.missing, self.next, margin=8)
        foot.setStretch(0, 1)
        self._middle.body.addLayout(foot)
        return self._middle

    def show_character(self, character_id: str | None) -> None:
        """It opens on the step at which this hero was left."""
        if character_id != self.character_id:
            self.commit()
            self.character_id = character_id
            self._at, *self._done = self._campaign.preference(self._key) or [STEPS[0].key]
            if self._at not in (kind.key for kind in STEPS):
                self._at = STEPS[0].key
            self.whole_sheet.setChecked(False)
            with self._drafts.turning_to(character_id):
                self._refresh()
            self._middle.area.verticalScrollBar().setValue(0)

    def show_step(self, key: str) -> None:
        if key != self._at:
            self.commit()
            self._at = key
            self.whole_sheet.setChecked(False)
            self._remember()
            self._middle.area.verticalScrollBar().setValue(0)

    def tick(self, key: str) -> None:
        if key not in self._done:
            self._done.append(key)
            self._remember()

    def commit(self) -> None:
        """Save what is still being typed."""
        save_typing(self)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    @property
    def step(self) -> Step:
        """The one on show. Each is built when it is first needed."""
        if (key := self._at) not in self._built:
            step = self._built[key] = STEPS[self._place].make(self._campaign)
            step.edited.connect(lambda: self.tick(key))
            self._steps.addWidget(step)
            chain_focus(self)
        return self._built[key]

    @property
    def _key(self) -> str:
        return f"steps/{self.character_id}"

    @property
    def _place(self) -> int:
        return [kind.key for kind in STEPS].index(self._at)

    def _remember(self) -> None:
        with suppress(Refusal):  # The window says when the file is out of reach.
            self._campaign.set_preference(self._key, [self._at, *self._done])
        self._show_step()

    def _on_report(self, report: Report) -> None:
        if self.isVisible() and (report.everything or report.listing or report.changed):
            self._refresh()

    def _refresh(self) -> None:
        campaign, before, self.hero = self._campaign, self.hero, None
        if self.character_id and campaign.characters.entry(self.character_id):
            with refusals_shown(self):
                sheet = campaign.characters.get(self.character_id).for_players()
                rules = campaign.rules.get(sheet.system)
                self.hero = Hero(load_game(sheet.system), sheet, rules, self.character_id)
        self.setEnabled(self.hero is not None)
        self.rating.show_character(self.character_id, self.hero.sheet.name if self.hero else "")
        if hero := self.hero:
            set_game(self, hero.game.id)
            self._token.show_token(hero_token(hero.sheet))
            self._name.setText(hero.sheet.name)
            archetype = archetype_of(hero.game, hero.sheet)
            self._motto.show_label(archetype.who if archetype else hero.sheet.concept)
            player = hero.sheet.player
            self._whose.setText(tr("{player}'s hero", player=player) if player else tr("Your hero"))
            self.done.setText(tr("Done: next player") if campaign.creation_mode else tr("Done"))
            self._show_left(hero)
            self._show_party(hero)
            self._show_step()
            self._tick_what_was_chosen(before, hero)

    def _tick_what_was_chosen(self, before: Hero | None, hero: Hero) -> None:
        """Not only in its step: a card gives the concept, and the rating's panel sells gear."""
        if hero.sheet.concept:
            self.tick("concept")
        for kind in STEPS if before and before.id == hero.id else ():
            if before and kind.summary(hero) != kind.summary(before):
                self.tick(kind.key)

    def _show_left(self, hero: Hero) -> None:
        game, sheet, rules, _ = hero
        points, coins = points_left(game, sheet, rules), purse_left(game, sheet, rules)
        self._left.setText(tr("Left to spend") if points else tr("Points spent"))
        if points:
            budget = rules.budget + sum(award.points for award in sheet.awards)
            self.points.show_amount(points, tr("of %n point(s)", "", budget))
        else:
            spent = Figure(phrase("Points spent"), game.sheets.cost(sheet, rules))
            self.points.show_amount(spent, tr("with no budget"))
        purse = rules.limits.purse if rules.limits else 0
        self.coins.show_amount(coins, tr("of {amount} {coin}", amount=purse, coin=game.creation.coin))
        faults = "\n".join(dict.fromkeys(map(render, past_limits(game, sheet, rules))))
        self.faults.show_or_hide(faults)
        has_points = points is not None and points.score.value > 0
        self.spend.setVisible(has_points and bool(rules.budget) and limits_hold(sheet))
        self._all_spent.setVisible(points is not None and not has_points)

    def _show_party(self, hero: Hero) -> None:
        with self.party.lines.refreshing():
            for key, sheet in companions(self._campaign, hero).items():
                self.party.lines.keep(key, lambda: HeroHeading(small=True)).show_sheet(sheet)
        self.party.finish()

    def _show_step(self) -> None:
        if (hero := self.hero) is None:
            return
        place, step = self._place, self.step
        self.list.show_lines(
            [
                Line(
                    str(one.title), render(one.summary(hero)), one.key in self._done and not one.missing(hero)
                )
                for one in STEPS
            ]
        )
        self.list.setCurrentRow(place)
        for other in self._built.values():
            if other is not step:
                other.hide()
        if self.whole_sheet.isChecked() or not self.isVisible():
            self._drawn = None
        elif self._drawn != (self._at, hero.id) or step.hero is not hero:
            if self._drawn != (self._at, hero.id):
                step.start_afresh()
            self._drawn = self._at, hero.id
            self._show_gains()
            step.show_hero(hero)
            step.show()
        self.missing.show_label(STEPS[place].missing(hero))
        following = STEPS[place + 1 : place + 2]
        self.next.setText(tr("Next: {step}", step=following[0].title) if following else self.done.text())

    def _show_gains(self) -> None:
        if step := self._built.get(self._at):
            panel = self.rating.panel if self.rating.is_open else None
            worths = self.rating.one_more | (panel.gear_worths if panel else {})
            step.show_gains({key: one.text for key, one in worths.items()})

    def _show_whole_sheet(self, is_wanted: bool) -> None:
        self.commit()
        if is_wanted and self.sheet_view is None:
            self.sheet_view = SheetView(self._campaign)
            self._line.addWidget(self.sheet_view, 1)
            chain_focus(self)
        self._middle.setVisible(not is_wanted)
        self.rating.setVisible(not is_wanted)
        if self.sheet_view:
            self.sheet_view.set_creation_mode(self._campaign.creation_mode)
            self.sheet_view.show_character(self.character_id if is_wanted else None)
            self.sheet_view.setVisible(is_wanted)
        self._show_step()

    def _leave_whole_sheet(self) -> None:
        self.whole_sheet.setChecked(False)

    def _enter_step(self) -> None:
        self.whole_sheet.setChecked(False)
        self._middle.setFocus()
        self._middle.focusNextChild()

    def _go_on(self) -> None:
        self.commit()
        self.tick(self._at)
        if self._place + 1 < len(STEPS):
            self.show_step(STEPS[self._place + 1].key)
            # The focus stays here, or a second Enter would buy or give back the step's first line.
            self.step.invite()
        else:
            self._finish()

    def _finish(self) -> None:
        self.commit()
        if self.hero:
            self.finished.emit(self.hero.id)

    def _spend_the_rest(self) -> None:
        self.commit()
        if hero := self.hero:
            with refusals_shown(self):
                sheet = self._campaign.characters.get(hero.id)
                spent = finished(hero.game, sheet, hero.rules)
                if spent == sheet:
                    notify(self, tr("Nothing that this hero has started on can go higher. Try a new talent."))
                    return
                self.list.setFocus()  # The button may go.
                self._campaign.characters.replace(hero.id, spent, phrase("Spend the rest"))
                self.tick("fighting")
                before = numbers_of(hero.game.sheets.form(sheet, hero.rules))
                raised = tuple(
                    phrase("{special} {rank}", special=field.label, rank=field.value)
                    for path, field in numbers_of(hero.game.sheets.form(spent, hero.rules)).items()
                    if field.value and (path not in before or field.value != before[path].value)
                )
                bought = (
                    one.label for one in gear_in_use(spent).values() if one not in gear_in_use(sheet).values()
                )
                notify(
                    self,
                    phrase("Spent: {raised}.", raised=(*raised, *bought)),
                    undo_offer(self, self._campaign),
                )
