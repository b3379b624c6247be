"""The check of a finished hero by its player, and the GM's review of the whole party."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMessageBox, QTabWidget, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.seats import Seats
from desktop_app.core.base.text import Label, labelled, phrase, render, tr
from desktop_app.core.creation.handing_in import awaits_review, is_being_made
from desktop_app.core.creation.limits import limits_hold, purse_left
from desktop_app.core.creation.review import Remarks, remarks
from desktop_app.core.creation.talents import invented_talents
from desktop_app.core.party.standing import points_left
from desktop_app.core.rating.appraisal import fighting_part
from desktop_app.core.rating.bouts import Entrant
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game
from desktop_app.ui.creation.cards import game_chooser
from desktop_app.ui.creation.step import Hero
from desktop_app.ui.creation.steps import STEPS
from desktop_app.ui.game_widgets.token import HeroHeading
from desktop_app.ui.game_widgets.undoing import travel
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.rating.party import RatedHero
from desktop_app.ui.sheet.side_by_side import SideBySide
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog, accepted, message_box
from desktop_app.ui.widgets.focus import let_enter_press_buttons
from desktop_app.ui.widgets.keyed import KeyedWidgets
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.notices import refusals_shown
from desktop_app.ui.widgets.panes import GAP, Pane, column, holding, row, scrolling
from desktop_app.ui.widgets.rich import Markup

_MOST_HEROES = 12  # of those already approved, who are there to compare with


def _remarks(campaign: Campaign, sheet: Character) -> Remarks:
    return remarks(load_game(sheet.system), sheet, campaign.rules.get(sheet.system), campaign.library.items)


def is_ready(parent: QWidget, campaign: Campaign, hero_id: str) -> bool:
    """Tell the player what is amiss with this hero, if anything, and ask whether to hand it in even so."""
    sheet = campaign.characters.get(hero_id)
    game, rules, found = load_game(sheet.system), campaign.rules.get(sheet.system), _remarks(campaign, sheet)
    lines = [*found.past_limits, *game.warnings(sheet, rules), *found.invented]
    lines += filter(None, (step.missing(Hero(game, sheet, rules, hero_id)) for step in STEPS))
    if (left := points_left(game, sheet, rules)) and left.score.value > 0:
        lines.insert(0, phrase("You still have %n point(s) to spend.", "", left.score.value))
    if not lines:
        return True
    listed = "\n".join(f"• {line}" for line in dict.fromkeys(map(render, lines)))
    ending = tr("You can hand it in as it is: the GM will have the last word.")
    text = "\n\n".join((tr("Is {name} ready?", name=sheet.name), listed, ending))
    box = message_box(parent, sheet.name, text)
    yes = box.addButton(tr("Hand it in"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Back to my hero"), QMessageBox.ButtonRole.RejectRole))
    accepted(box)
    return box.clickedButton() is yes


class _Notes(QWidget):
    """Sentences under a heading. With none, it is hidden."""

    def __init__(self, title: Label, ink: str = "text") -> None:
        super().__init__()
        self.text = RichLabel("", "small", ink)
        self.setLayout(column(Heading(title), self.text, spacing=2))

    def show_lines(self, lines: Sequence[Label]) -> None:
        self.text.show_html(partial(_paragraphs, lines))
        self.setVisible(bool(lines))


def _paragraphs(lines: Iterable[Label], markup: Markup) -> str:
    return "".join(f'<p style="margin: 0 0 4px 0">{markup.html(line)}</p>' for line in lines)


class _Column(Pane):
    def __init__(self, dialog: "ReviewDialog", hero_id: str) -> None:
        super().__init__()
        self.setMinimumWidth(px(228))
        self.setMaximumWidth(px(420))
        self.who, self.rating, self.left, self.state = HeroHeading(), RatedHero(), RichLabel(), RichLabel()
        self.notes = (
            _Notes(tr("Past a limit"), "alert"),
            _Notes(tr("Invented or edited")),
            _Notes(tr("Changed once finished")),
        )
        self.open = button(tr("Sheet"), partial(dialog.open_sheet, hero_id))
        self.approve = button("", partial(dialog.approve, hero_id), icon="check")
        top = column(self.who, self.rating, self.left, spacing=4)
        self.body.addLayout(
            column(top, row(self.approve, self.open), self.state, *self.notes, None, spacing=10)
        )

    def show_hero(self, campaign: Campaign, sheet: Character) -> None:
        game, rules = load_game(sheet.system), campaign.rules.get(sheet.system)
        is_waiting = awaits_review(sheet, rules)
        found = _remarks(campaign, sheet) if is_waiting else Remarks((), (), ())
        # Only the GM is told: a player who invents a talent has done nothing amiss.
        if is_waiting and limits_hold(sheet):
            talents = (phrase("Invented talent: {name}", name=one) for one in invented_talents(game, sheet))
            found = found._replace(invented=(*found.invented, *talents))
        self.who.show_sheet(sheet)
        self.rating.show_hero(
            tr("Rating"), Entrant(fighting_part(sheet), rules), campaign.sparring_foes(game.id)
        )
        points, coins = points_left(game, sheet, rules), purse_left(game, sheet, rules)
        spent = labelled(phrase("Points spent"), game.sheets.cost(sheet, rules).value)
        figures = [labelled(one.label, one) for one in (points, coins) if one]
        self.left.show_html(
            lambda markup: "<br>".join(map(markup.html, figures if points else [spent, *figures]))
        )
        state: Label = ""
        if is_being_made(sheet):
            state = phrase("Its player has not finished it.")
        elif is_waiting and not any(found):
            state = phrase("Nothing to point out.")
        if found.past_limits and limits_hold(sheet) and not rules.limits:
            advice = phrase("This campaign has no limits: these are the game’s own.")
            found = found._replace(past_limits=(*found.past_limits, advice))
        self.state.show_or_hide(state)
        for notes, lines in zip(self.notes, found, strict=True):
            notes.show_lines(lines)
        self.approve.setText(tr("Approve") if is_waiting else tr("Approved"))
        self.approve.setAccessibleDescription(sheet.name)
        self.approve.setEnabled(is_waiting)
        self.set_kind("notice" if is_waiting else "true")


class ReviewDialog(Dialog):
    sheet_wanted = Signal(str)

    def __init__(self, parent: QWidget | None, campaign: Campaign, system: str) -> None:
        super().__init__(parent, tr("Review the heroes"), 1240, 660)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._campaign, self._seats = campaign, Seats(campaign)
        self._reviewed: list[str] = []  # They keep their places once approved.
        self.games, self.summary = game_chooser(campaign, system), TextLabel(ink="dim")
        line = row(None, spacing=GAP)
        line.setStretch(0, 0)
        self.columns = KeyedWidgets[str, _Column](line)
        self._line, self.figures = line, SideBySide(tr("Side by side"))
        tabs = QTabWidget(documentMode=True)
        tabs.addTab(scrolling(holding(column(line, margin=2))), tr("What to look at"))
        tabs.addTab(self.figures, tr("All their figures"))
        self.body.addLayout(
            row(column(TextLabel(self.windowTitle(), "name"), self.summary, spacing=0), None, self.games)
        )
        self.body.addWidget(tabs, 1)
        self.approve_all = button(
            tr("Approve them all"), lambda: self.approve(*self._waiting), icon="check-check"
        )
        self.print = button(tr("Print their sheets…"), self._print, icon="printer", kind="primary")
        roles = self.buttons.ButtonRole
        self.buttons.addButton(self.approve_all, roles.ActionRole)
        self.buttons.addButton(self.print, roles.ActionRole)
        self.buttons.addButton(tr("Close"), roles.RejectRole).setAutoDefault(False)
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._travel, forward=False))
        QShortcut(QKeySequence.StandardKey.Redo, self, partial(self._travel, forward=True))
        let_enter_press_buttons(self)
        self.games.currentIndexChanged.connect(self._refresh)
        watch(campaign, self, self._on_report)
        self._refresh()
        self._focus_next()

    def approve(self, *hero_ids: str) -> None:
        action = phrase("Approve them all") if len(hero_ids) > 1 else ""
        with refusals_shown(self), self._campaign.transaction(action):
            for key in hero_ids:
                self._campaign.characters.approve(key)
        self._focus_next()

    def open_sheet(self, hero_id: str) -> None:
        self.sheet_wanted.emit(hero_id)
        self.accept()

    def _focus_next(self) -> None:
        (self.columns[self._waiting[0]].approve if self._waiting else self.print).setFocus()

    def _travel(self, *, forward: bool) -> None:
        travel(self, self._campaign, list(self.columns), forward=forward)

    def _print(self) -> None:
        from desktop_app.ui.printing import print_characters

        reviewed = [key for key in self.columns if key in self._reviewed]
        print_characters(self, self._campaign, reviewed or list(self.columns))

    def _on_report(self, _report: Report) -> None:
        if self._campaign.creation_mode:
            self.reject()
        else:
            self._refresh()

    def _refresh(self) -> None:
        game = load_game(self.games.currentData())
        heroes, self._waiting = self._seats.heroes(game.id), self._seats.to_review(game.id)
        self._reviewed += (key for key in self._waiting if key not in self._reviewed)
        others = [key for key, sheet in heroes.items() if key not in self._reviewed and not sheet.dead]
        shown = [*(key for key in self._reviewed if key in heroes), *others[:_MOST_HEROES]]
        with self.columns.refreshing():
            for key in shown:
                self.columns.keep(key, partial(_Column, self, key)).show_hero(self._campaign, heroes[key])
        for one in self.columns.values():
            self._line.setStretchFactor(one, 1)
        sheets = [heroes[key] for key in shown]
        self.figures.show_sheets(
            game, self._campaign.rules.get(game.id), sheets, [one.name for one in sheets]
        )
        count = len(self._waiting)
        self.summary.setText(
            tr(
                "%n hero(es) to approve. A rating is the duels won in 100, and says nothing of the rest.",
                "",
                count,
            )
            if count
            else tr("No hero is waiting for your approval.")
        )
        self.approve_all.setEnabled(bool(count))
        self.print.setEnabled(bool(shown))
