"""The GM's last word, as menus: on a fighter or several, on a side, and on a blow that has fallen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.base.text import Label, capitalised, tr
from desktop_app.core.dice.entry import condition_key
from desktop_app.core.fight.conditions import GONE, HIDDEN
from desktop_app.core.fight.ground import held_by
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.rulings import (
    ChangeSide,
    Control,
    Drop,
    LiftEffect,
    Remove,
    Revive,
    Ruling,
    SetCondition,
    Withdraw,
)
from desktop_app.core.fight.sides import by_side, side_label
from desktop_app.core.fight.state import Fighter
from desktop_app.ui.encounter.board.sides import tactic_names
from desktop_app.ui.encounter.board.view import Board
from desktop_app.ui.encounter.dialogs.corrections import CorrectionDialog
from desktop_app.ui.encounter.dialogs.rulings import RulingDialogs
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.widgets.menus import popup_menu
from desktop_app.ui.widgets.rich import tooltip, unmnemonic

_LIFTS_UNFOLDED = 4


class GmMenus:
    def __init__(self, session: Session, board: Board, dialogs: RulingDialogs) -> None:
        self._session, self._board, self.dialogs = session, board, dialogs

    def for_fighter(self, fighter_id: str, point: QPoint) -> None:
        self._board.focus_row(fighter_id)
        _pop_up(self._board, point, partial(self.fill_fighter, fighter_id=fighter_id))

    def for_conditions(self, fighter_id: str, point: QPoint) -> None:
        _pop_up(self._board, point, partial(self._fill_given, fighters=self._selected(fighter_id)))

    def for_side(self, side: str, point: QPoint) -> None:
        _pop_up(self._board, point, partial(self._fill_side, side=side))

    def for_entry(self, entry: LogEntry, point: QPoint) -> None:
        _pop_up(self._board, point, partial(self._fill_entry, entry=entry))

    def fill_fighter(self, menu: QMenu, fighter_id: str) -> None:
        """Fill the GM's menu for this fighter, or for all the selected ones if it is among them."""
        fighters = self._selected(fighter_id)
        ids = [fighter.id for fighter in fighters]
        if len(ids) > 1:
            menu.addAction(tr("%n fighter(s)", "", len(ids))).setEnabled(False)
        _add(menu, tr("Change health…"), partial(self.dialogs.health, *ids), "H")
        self._fill_conditions(_submenu(menu, tr("Conditions")), fighters)
        _add(menu, tr("Give a condition…"), partial(self.dialogs.condition, *ids), condition_key())
        _add(menu, tr("Give a modifier…"), partial(self.dialogs.modifier, *ids), "M")
        self._fill_lifts(menu, fighters)
        if hidden := [one.id for one in fighters if HIDDEN in one.conditions]:
            self._offer(
                menu, tr("Reveal"), *(SetCondition(fighter=key, condition=HIDDEN, on=False) for key in hidden)
            )
        if len(ids) == 1:
            self._fill_alone(menu, fighters[0])
        menu.addSeparator()
        self._fill_control(menu, fighters, nested=True)
        sides = _submenu(menu, tr("Change side"))
        for side in by_side(self._session.fight):
            changes = (ChangeSide(fighter=key, side=side) for key in ids)
            self._offer(sides, side_label(side), *changes, checked=all(one.side == side for one in fighters))
        if len(ids) == 1:
            side = fighters[0].side
            _add(sides, tr("New side…"), partial(self.dialogs.new_side, fighter_id))
            self._fill_side(_submenu(menu, tr("Whole side: {side}", side=side_label(side))), side)
        menu.addSeparator()
        if gone := [one.id for one in fighters if not GONE.isdisjoint(one.conditions)]:
            self._offer(menu, tr("Bring back now"), *(Revive(fighter=key) for key in gone))
            later = tr("Bring back {next}", next=self._session.combat.rounds.next)
            self._offer(menu, later, *(Revive(fighter=key, now=False) for key in gone))
        self._offer(menu, tr("Remove from the fight"), *(Remove(fighter=key) for key in ids))

    def _selected(self, fighter_id: str) -> list[Fighter]:
        return [self._session.fight.fighters[key] for key in self._board.selection.around(fighter_id)]

    def _fill_alone(self, menu: QMenu, fighter: Fighter) -> None:
        session, dialogs, fight, fighter_id = self._session, self.dialogs, self._session.fight, fighter.id
        if session.combat.status_form(fight, fighter):
            _add(
                menu,
                tr("Weapon and state…"),
                partial(dialogs.status, fighter_id, self._board.rows[fighter_id].identity),
            )
        if fighter.present and (things := {one.thing.name: one.thing.label for one in held_by(fighter)}):
            dropping = _submenu(menu, tr("Drop"))
            for name, label in things.items():
                self._offer(dropping, label, Drop(fighter=fighter_id, item=name))
        _add(menu, tr("Rename…"), partial(dialogs.rename, fighter_id), "F2")
        if not (fighter.hero or fighter.kept):
            _add(menu, tr("Keep as a character…"), partial(dialogs.keep, fighter_id))
        if fighter.present:
            menu.addSeparator()
            _add(menu, tr("Overrule a figure…"), partial(dialogs.overrule, fighter_id))
            self._fill_redirect(menu, fighter_id, None)
        self._fill_blows(menu, fighter_id)

    def _fill_lifts(self, menu: QMenu, fighters: Sequence[Fighter]) -> None:
        """Each condition that was given, to lift from all of these fighters who have it."""
        holders: dict[str, dict[str, Label]] = {}
        for fighter in fighters:
            for held in fighter.effects:
                holders.setdefault(held.effect.name, {})[fighter.id] = held.effect.label
        if len(holders) > _LIFTS_UNFOLDED:
            menu = _submenu(menu, tr("Lift a condition"))
        for name, labels in holders.items():
            text = tr("Lift: {name}", name=next(iter(labels.values())))
            self._offer(menu, text, *(LiftEffect(fighter=key, name=name) for key in labels))

    def _fill_given(self, menu: QMenu, fighters: Sequence[Fighter]) -> None:
        self._fill_lifts(menu, fighters)
        _add(
            menu,
            tr("Give a condition…"),
            partial(self.dialogs.condition, *(one.id for one in fighters)),
            condition_key(),
        )
        self._fill_conditions(menu, fighters)

    def _fill_conditions(self, menu: QMenu, fighters: Sequence[Fighter]) -> None:
        combat = self._session.combat
        for group in (
            combat.conditions,
            {key: one for key, one in combat.all_conditions().items() if key not in combat.conditions},
        ):
            menu.addSeparator()
            for key, condition in group.items():
                if condition.by_hand:
                    lacking = [one for one in fighters if key not in one.conditions]
                    name = str(condition.label)
                    rulings = (
                        SetCondition(fighter=one.id, condition=key, on=bool(lacking))
                        for one in lacking or fighters
                    )
                    action = self._offer(menu, capitalised(name), *rulings, checked=not lacking)
                    action.setToolTip(tooltip(condition.hint))

    def _fill_side(self, menu: QMenu, side: str) -> None:
        self._fill_control(menu, by_side(self._session.fight)[side], nested=False)
        menu.addSeparator()
        self._offer(menu, tr("All flee"), Withdraw(side=side, how="fled"))
        self._offer(menu, tr("All surrender"), Withdraw(side=side, how="surrendered"))

    def _fill_control(self, menu: QMenu, fighters: Sequence[Fighter], *, nested: bool) -> None:
        ids = tuple(fighter.id for fighter in fighters)
        tactics = _submenu(menu, tr("Tactic")) if nested else menu
        for key, name in tactic_names(self._session.combat).items():
            self._offer(
                tactics,
                name,
                Control(fighters=ids, tactic=key),
                checked=all(one.tactic == key for one in fighters),
            )
        tactics.addSeparator()
        typed = all(fighter.typed for fighter in fighters)
        self._offer(menu, tr("Real dice, typed in"), Control(fighters=ids, typed=not typed), checked=typed)

    def _fill_redirect(self, menu: QMenu, fighter_id: str, blow: LogEntry | None) -> None:
        session = self._session
        opening = next(
            (one.opening for one in session.play.records if blow and one.opening.round == blow.round),
            session.fight,
        )
        targets = _submenu(menu, tr("Redirect the blow to"))
        for other in opening.present():
            _add(targets, other.name, partial(self.dialogs.redirect, fighter_id, other.id, blow))

    def _fill_blows(self, menu: QMenu, fighter_id: str) -> None:
        """Add a submenu to change each blow that this fighter gave in the latest round."""
        play = self._session.play
        entries = self._session.log_end(play.logged - play.records[-1].logged) if play.records else []
        for entry in entries:
            if entry.kind == LogKind.BLOW and entry.actors[0] == fighter_id:
                self._fill_entry(
                    _submenu(menu, tr("Blow at {name}", name=play.fight.fighters[entry.actors[1]].name)),
                    entry,
                )

    def _fill_entry(self, menu: QMenu, entry: LogEntry) -> None:
        fighter = self._session.fight.fighters[entry.actors[0]]
        if entry.kind == LogKind.BLOW:
            _add(
                menu,
                tr("Overrule its damage or a score…"),
                partial(self.dialogs.overrule, fighter.id, entry),
            )
            self._fill_redirect(menu, fighter.id, entry)
            _add(
                menu,
                tr("Correct the dice…"),
                partial(CorrectionDialog, self._session, self._board.window()),
                "Ctrl+K",
            )
        else:
            _add(menu, tr("Write a note…"), self.dialogs.note)
            menu.addSeparator()
            self.fill_fighter(menu, fighter.id)

    def _offer(self, menu: QMenu, text: Label, *rulings: Ruling, checked: bool | None = None) -> QAction:
        action = _add(menu, text, partial(self._session.rule, *rulings))
        if checked is not None:
            action.setCheckable(True)
            action.setChecked(checked)
        return action


def _add(menu: QMenu, text: Label, act: Callable[[], object], key: str = "") -> QAction:
    action = menu.addAction(unmnemonic(text) + (f"\t{key}" if key else ""))
    action.triggered.connect(lambda: act())
    return action


def _submenu(menu: QMenu, title: str) -> QMenu:
    inner = menu.addMenu(unmnemonic(title))
    inner.setToolTipsVisible(True)
    return inner


def _pop_up(parent: QWidget, point: QPoint, fill: Callable[[QMenu], None]) -> None:
    menu = popup_menu(parent)
    menu.setToolTipsVisible(True)
    fill(menu)
    menu.popup(point)
