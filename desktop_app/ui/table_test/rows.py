"""One hero's row in a test for the table, or the opponent's."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.evenings.table_tests import Tonight
from desktop_app.core.base.scores import Figure, total
from desktop_app.core.base.text import Label, labelled, percent, phrase, tr
from desktop_app.core.effects.model import Effect
from desktop_app.core.forms.fields import Order
from desktop_app.core.party.table_test import OPPONENT, Roller
from desktop_app.core.testing import UNTRAINED
from desktop_app.systems import load_game
from desktop_app.ui.forms.chips import OrderChips
from desktop_app.ui.forms.dialog import ask_number
from desktop_app.ui.game_widgets.token import Token, TokenView, hero_token
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.party.conditions import offer_conditions
from desktop_app.ui.table_test.dice import RowDice, TableEntry
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import column, flowing, row
from desktop_app.ui.widgets.rich import inked, tooltip

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


def small_button(icon: str, name: str, on_click: Callable[[], object]) -> QAbstractButton:
    """A click on it leaves the keyboard with the dice."""
    made = icon_button(icon, name, on_click)
    made.setStyleSheet(f"QAbstractButton {{ padding: {px(3)}px; min-height: 0; min-width: 0; }}")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


class RollerRow(QWidget):
    stepped = Signal(int)
    roll_wanted = Signal()
    next_wanted = Signal()
    edit_wanted = Signal()  # of the opponent

    def __init__(self, campaign: Campaign, entry: TableEntry, roller_id: str) -> None:
        super().__init__()
        self._campaign, self._entry, self._system, self.id = campaign, entry, entry.system, roller_id
        self.token, self.name, self.level = (
            TokenView(28),
            TextLabel("", "strong"),
            RichLabel("", "small", "dim"),
        )
        self.level.setWordWrap(False)
        self.chips = OrderChips(Order("order", tr("Priority"), (), {}), compact=True)
        self.chips.edited.connect(self._set_order)
        self.dice, self.outcome = RowDice(entry, roller_id), RichLabel("", "small")
        self.roll = small_button("dices", tr("Roll these dice (Space)"), self.roll_wanted.emit)
        if roller_id == OPPONENT:
            self.buttons = [
                small_button("pencil", tr("Change the opponent"), self.edit_wanted.emit),
                small_button("x", tr("No opponent"), self._leave),
            ]
        else:
            self.buttons = [
                small_button("heart-crack", tr("Wound…"), self._ask_wound),
                small_button("tag", tr("Give a condition"), self._offer_conditions),
            ]
        self.chips.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.chips.installEventFilter(self)
        head = row(self.name, self.level, None, self.roll, *self.buttons, spacing=4)
        # Dice that are rolled again may need a line of their own.
        throw = flowing(self.chips, self.dice, spacing=4)
        lines = column(head, throw, self.outcome, spacing=1)
        self.setLayout(row(column(self.token, None), lines, spacing=6))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_roller(self, now: Tonight, roller: Roller) -> None:
        referee, call, sheet = now.referee, now.test.call, now.sheets.get(roller.character)
        token = hero_token(sheet) if sheet else Token(roller.name, "", "attack")
        self.token.show_token(token._replace(ink="attack") if self.id == OPPONENT else token)
        self.name.setText(roller.name)
        self.setAccessibleName(roller.name)
        self.level.show_label(phrase("{list}", list=tuple(map(_named, roller.level))))
        aims, order = referee.testing.aims(call), referee.attempt(call, roller).order
        self.chips.show_field(
            Order("order", tr("Priority"), order, {key: Figure(aims[key], total()) for key in order})
        )
        self.roll.setVisible(roller.result is None)
        self.chips.setMaximumWidth(len(order) * px(66))
        self.chips.setVisible(bool(order))
        self.dice.refresh()
        self._show_outcome(now, roller)

    def _show_outcome(self, now: Tonight, roller: Roller) -> None:
        """The result, or until then the chances."""
        referee, call, result = now.referee, now.test.call, roller.result
        if result:
            first, ink, rest = result.verdict, "good" if result.success else "alert", list(result.details)
        else:
            first = phrase("{chance} to succeed", chance=percent(referee.success_chance(call, roller)))
            ink, rest = "dim", []
            if self.id != OPPONENT and (opponent := now.test.roller(OPPONENT)):
                wins = percent(referee.win_chance(call, roller, opponent))
                rest.append(phrase("{chance} to beat {name}", chance=wins, name=opponent.name))
        rest += referee.remarks(now.test, roller)
        self.outcome.show_html(
            lambda markup: ", ".join((inked(markup.html(first), ink), *map(markup.html, rest)))
        )

    def _grades(self) -> str:
        """Slow to work out, so only when the mouse asks."""
        now = self._campaign.tests.tonight(self._system)
        if (roller := now.test.roller(self.id)) is None or roller.result:
            return ""
        grades = now.referee.grade_chances(now.test.call, roller).items()
        return tooltip(*(str(labelled(name, percent(chance))) for name, chance in grades))

    def wound(self, amount: int) -> None:
        self._campaign.tests.wound(self._system, self.id, amount)
        self._tell_cost()

    def give(self, effect: Effect) -> None:
        with refusals_shown(self):
            self._campaign.tests.give(self._system, self.id, effect)
            self._tell_cost()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.dice.set_active(event.type() == QEvent.Type.FocusIn)
        elif event.type() == QEvent.Type.ToolTip:
            self.setToolTip(self._grades())
        return super().event(event)

    def eventFilter(self, _chips: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            self.setFocus()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if event.modifiers() & _COMMANDS:
            event.ignore()
        elif self.dice.take_key(event):
            return
        elif key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key == Qt.Key.Key_Space:
            self.roll_wanted.emit()
        elif key in ENTER_KEYS:
            self.next_wanted.emit()
        elif key == Qt.Key.Key_Escape:
            self._entry.pick(None)
        else:
            self.chips.keyPressEvent(event)

    def _set_order(self, _key: str, order: tuple[str, ...]) -> None:
        with refusals_shown(self):
            self._campaign.tests.set_order(self._system, self.id, order)

    def _leave(self) -> None:
        with refusals_shown(self):
            self._campaign.tests.set_opponent(self._system, None)

    def _ask_wound(self) -> None:
        now = self._campaign.tests.tonight(self._system)
        vitality = load_game(self._system).combat.vitality(now.sheets[self.id], now.referee.rules)
        title = phrase("Wounds for {name}") if vitality.counts_wounds else phrase("Health that {name} loses")
        ask_number(self, str(title.fill(name=self.name.text())), 1, 1, vitality.full, self.wound)

    def _offer_conditions(self) -> None:
        offer_conditions(self.buttons[1], self._campaign, self._system, self.give)

    def _tell_cost(self) -> None:
        now = self._campaign.tests.tonight(self._system)
        roller, fight = now.test.roller(self.id), now.fights.get(self.id)
        assert roller
        told = (
            phrase("{name}: {cost}, in the fight “{fight}”.", fight=fight.name)
            if fight
            else phrase("{name}: {cost}.")
        )
        notify(
            self,
            told.fill(name=roller.name, cost=roller.suffered[-1]),
            undo_offer(self.window(), self._campaign),
        )


def _named(figure: Figure) -> Label:
    return (
        UNTRAINED if figure.text == UNTRAINED else phrase("{name} {score}", name=figure.label, score=figure)
    )
