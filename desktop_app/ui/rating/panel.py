"""How one character of a campaign fights: its rating, its best plan, what to buy and what is idle."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import replaced
from desktop_app.core.base.scores import Figure, Tone, total
from desktop_app.core.base.text import Label, Name, labelled, phrase, render, tr
from desktop_app.core.fight.combat import planned_tactic
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.rating.appraisal import Appraisal, Guess, Worth, appraise, fighting_part, in_hundred
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.rating.choices import Change, idle_points, stock_of
from desktop_app.core.sheets.character import Character, HouseRules, Plan
from desktop_app.systems import load_game
from desktop_app.ui.forecast.scheduler import Priority, Request
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.rating.parts import Bar, Chip, Group, Offer
from desktop_app.ui.rating.party import PartyRatings
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import column, holding, row
from desktop_app.ui.widgets.rich import tooltip
from desktop_app.ui.widgets.timers import single_shot

AFTER_A_CHANGE = 30  # ms, so that the sheet is painted first
_MOST_RAISES, _MOST_GEAR = 4, 2
_POOR, _WEAKER, _STRONGER = 0.25, 0.4, 0.6


class _Subject(NamedTuple):
    game: Game
    sheet: Character
    rules: HouseRules
    foes: tuple[Character, ...]


class RatingPanel(QWidget):
    """Give it a character's id: it follows the campaign by itself, and plays only while it is visible."""

    changed = Signal()  # `one_more` may have

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._id: str | None = None
        self._for_players = campaign.creation_mode
        self._subject: _Subject | None = None
        self._best: Plan | None = None  # the last that was found, kept on show until the next
        self._worths: list[Worth] = []  # likewise
        self.request = Request[Appraisal](self, Priority.SHOWN)
        self.request.changed.connect(self._show_result)
        self._later = single_shot(self, self.refresh, AFTER_A_CHANGE)

        self.rating, self._unit = TextLabel("", "display"), TextLabel()
        self.verdict, self.warnings = RichLabel("", "small", "dim"), RichLabel("", "small", "alert")
        self.bars = [Bar() for _ in range(3)]
        self.plan, self.next = Group(tr("Best plan")), Group(tr("Best next points"))
        self.idle, self.untested = Group(tr("Adding nothing")), Group(tr("Not tested by duels"))
        self.party = PartyRatings(campaign)
        self.keep_plan = button(tr("Adopt", "plan"), self._keep_plan, tip=tr("Write this plan on the sheet"))
        self.keep_plan.setProperty("dense", True)
        policy = self.keep_plan.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the buttons below stay under the mouse
        self.keep_plan.setSizePolicy(policy)
        headline = row(self.rating, column(None, self._unit, self.verdict, None, spacing=0), spacing=10)
        headline.setStretch(1, 1)
        top = column(headline, *self.bars, self.warnings, spacing=2)
        self.plan.corner.addWidget(self.keep_plan)
        # What needs no dice goes first, so that its buttons stay put while the rest comes in.
        self._content = holding(
            column(top, self.idle, self.plan, self.next, self.party, self.untested, spacing=12)
        )
        self.setLayout(column(self._content, None))
        self._content.hide()
        watch(campaign, self, self._on_report)

    def show_character(self, character_id: str | None) -> None:
        """Call it too when creation mode is entered, so that the GM's sparring foes go at once."""
        if (character_id, self._campaign.creation_mode) != (self._id, self._for_players):
            self._id, self._for_players = character_id, self._campaign.creation_mode
            self._forget()
        if self.isVisible():
            self._later.start()

    @property
    def one_more(self) -> dict[str, Worth]:
        """By path: what the next step of a figure adds, where that is clear."""
        result = self.request.result if self.request.is_current else None
        return {
            next(iter(one.change.edits)): one for one in (result.worths if result else ()) if one.is_one_more
        }

    @property
    def gear_worths(self) -> dict[str, Worth]:
        """By the name of the change: what other gear adds, where that is clear."""
        result = self.request.result if self.request.is_current else None
        return {
            render(one.change.label): one for one in (result.worths if result else ()) if not one.is_one_more
        }

    def showEvent(self, _event: QShowEvent) -> None:
        self.show_character(self._id)

    def refresh(self) -> None:
        """Read the sheet again, and play it if that could change its figures."""
        self._later.stop()
        try:
            self._ask()
        except Refusal:  # The sheet's own page says what can't be read.
            self._forget()

    def _ask(self) -> None:
        campaign, sheet = self._campaign, self._read()
        if sheet is None or self._id is None:
            self._forget()
            return
        game, foes = load_game(sheet.system), campaign.sparring_foes(sheet.system)
        if self._subject and self._subject.foes != foes:
            self._forget()
        self._subject = _Subject(game, sheet, campaign.rules.get(game.id), foes)
        stock = stock_of(game, campaign.library.items)
        entrant, guess = Entrant(fighting_part(sheet), self._subject.rules), Guess(self._best or sheet.plan)
        self._show_idle(self._subject)
        self.party.show_party(self._id, game.id, foes)
        self.request.ask(game.id, appraise, entrant, foes, stock, guess)
        self._show_result()
        self._content.show()

    def _read(self) -> Character | None:
        entry = self._campaign.characters.entry(self._id) if self._id else None
        if entry is None or entry.unreadable:
            return None
        sheet = self._campaign.characters.get(entry.id)
        if self._campaign.creation_mode:
            return sheet.for_players() if sheet.role == "player" else None
        return sheet

    def _on_report(self, _report: Report) -> None:
        self.show_character(self._id)

    def _forget(self) -> None:
        self._subject, self._best, self._worths = None, None, []
        self._content.hide()
        for bar in self.bars:
            bar.show_share("", 0, "", "accent")
        self.warnings.show_label("")
        self.request.clear()

    def _show_result(self) -> None:
        if subject := self._subject:
            result = self.request.result
            is_fresh = bool(result and result.plan and self.request.is_current)
            if result and is_fresh:
                self._best = subject.sheet.plan if subject.sheet.plan in result.as_good else result.plan
                self._worths = result.best_next
            self._show_rating(subject, result, is_fresh)
            self._show_plan(subject, is_fresh)
            self._show_next(subject, is_fresh)
        self.changed.emit()

    def _show_rating(self, subject: _Subject, result: Appraisal | None, is_fresh: bool) -> None:
        game, sheet, rules, foes = subject
        standing, shoots = result.standing if result else None, game.advice.shoots(sheet)
        self.rating.setText(in_hundred(standing.rating) if standing else "…")
        self.rating.set_ink("text" if is_fresh else "dim")
        self._unit.setText(tr("wins in 100 bouts") if shoots else tr("wins in 100 duels"))
        verdict = [_verdict(standing.rating) if standing and is_fresh else tr("playing…")]
        if shoots:
            verdict.append(tr("shooting beside an ally, two against two"))
        self.verdict.show_label("\n".join(verdict))
        how = tr("The mean of its chances against these foes, on its best plan. It says nothing else of it.")
        margin = (
            tr("Give or take {margin}.", margin=in_hundred(max(0.01, standing.margin))) if standing else ""
        )
        self.rating.setToolTip(tooltip(how, margin))
        for place, (bar, foe) in enumerate(zip(self.bars, foes, strict=True)):
            chance = standing.wins[place] if standing else None
            share = chance.value if chance else 0
            ink = "dim" if not is_fresh else "attack" if share < _POOR else "accent"
            bar.show_share(foe.name, share, str(chance or ""), ink)
        warnings = [*game.warnings(sheet, rules), *(result.troubles(foes) if result and is_fresh else ())]
        self.warnings.show_or_hide("\n".join(map(render, warnings)))
        self.party.show_own(standing.rating if standing else None)

    def _show_plan(self, subject: _Subject, is_fresh: bool) -> None:
        game, sheet, rules, _ = subject
        best = self._best if self._best in game.combat.plans(sheet, rules) else None
        words = game.combat.plan_words(replaced(sheet, plan=best), rules)
        with self.plan.lines.refreshing():
            if order := getattr(best, "priority", ()):
                chips = [Figure(game.combat.scores[key], total(), Tone(key)) for key in order]
                self.plan.lines.keep(order, lambda: holding(row(*map(Chip, chips), None, spacing=4)))
            if best:
                self.plan.lines.keep("words", RichLabel).show_label(words[bool(order) :])
                if hint := game.combat.tactics[planned_tactic(replaced(sheet, plan=best))].hint:
                    self.plan.lines.keep("hint", partial(RichLabel, "", "small", "dim")).show_label(hint)
        is_kept = best is not None and best == sheet.plan
        self.plan.finish("" if best else tr("playing…"))
        if (result := self.request.result) and not result.standing.rating:  # No plan is better than another.
            self.plan.hide()
        self.keep_plan.setVisible(best is not None and not is_kept)
        self.keep_plan.setEnabled(is_fresh)
        with self.untested.lines.refreshing():
            uses: dict[str, list[Name]] = {}
            for one in game.advice.untested(sheet, rules, dict(best)) if best else ():
                uses.setdefault(render(one.when), []).append(Name(str(one.label)))
            for place, (when, names) in enumerate(uses.items()):
                line = self.untested.lines.keep(place, partial(RichLabel, "", "small", "dim"))
                line.show_label(labelled(tuple(names), when))
        self.untested.finish()

    def _show_next(self, subject: _Subject, is_fresh: bool) -> None:
        raises = [one for one in self._worths if one.change.points > 0]
        with self.next.lines.refreshing():
            for place, one in enumerate((*raises[:_MOST_RAISES], *self._worths[len(raises) :][:_MOST_GEAR])):
                change, line = one.change, self.next.lines.keep(place, partial(Offer, tr("Take", "purchase")))
                take = partial(self._make, change, phrase("Take {change}", change=change.label))
                line.show_offer(change.label, change.price(subject.game), one.text, one.sentence, take)
                line.setEnabled(is_fresh)
        left = points_left(*subject[:3])
        result = self.request.result if is_fresh else None
        if self.request.busy and not (result and result.is_settled):
            self.next.finish(tr("Weighing the choices…"))
        elif left and left.score.value <= 0:
            self.next.finish(tr("No points are left to spend."))
        elif not self._worths and result and result.is_outmatched:
            self.next.finish(
                tr(
                    "Too far behind these foes for one choice to show. "
                    "Start with a weapon, its skill and a defence."
                )
            )
        elif not raises:
            self.next.finish(tr("No rank within reach makes a clear difference."))
        else:
            self.next.finish(tr("On the sheet, a green figure is what one more adds."))

    def _show_idle(self, subject: _Subject) -> None:
        with self.idle.lines.refreshing():
            for place, change in enumerate(idle_points(*subject[:3])):
                line = self.idle.lines.keep(place, partial(Offer, tr("Take back", "purchase")))
                take_back = partial(self._make, change, phrase("Take back {change}", change=change.label))
                line.show_offer(change.label, change.price(subject.game), "", change.why, take_back)
        if self.idle.hasFocus() and not self.idle.lines:  # Once it is hidden, Qt would pick the toolbar.
            self.next.setFocus(Qt.FocusReason.OtherFocusReason)
        self.idle.finish()

    def _keep_plan(self) -> None:
        if self._best:
            self.next.setFocus(Qt.FocusReason.OtherFocusReason)
            self._make(
                Change("", {"plan": self._best.model_dump(mode="json")}), phrase("Adopt the best plan")
            )

    def _make(self, change: Change, action: Label) -> None:
        """As one step. Not if the sheet has just changed, since the advice was for another."""
        sheet = self._read()
        if (
            self._id
            and sheet
            and self._subject
            and fighting_part(sheet) == fighting_part(self._subject.sheet)
        ):
            with refusals_shown(self), self._campaign.transaction(action):
                for path, value in change.edits.items():
                    self._campaign.characters.edit(self._id, path, value)


def _verdict(rating: float) -> str:
    if rating < _WEAKER:
        return tr("weaker than these foes")
    return tr("stronger than these foes") if rating > _STRONGER else tr("about a match for these foes")
