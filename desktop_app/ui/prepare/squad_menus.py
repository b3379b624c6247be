"""The menus of a squad and of a wave, and the words for what they set."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from desktop_app.core.base import limits
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.fight.brawl import chosen_weapon, weapon_choice
from desktop_app.core.fight.combat import TACTIC_NAMES, Combat
from desktop_app.core.fight.morale import morale_words
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import BY_HAND, Fight
from desktop_app.core.fight.waves import when_label
from desktop_app.core.forecast.groups import STRENGTH_NAMES
from desktop_app.core.forecast.squads import Entrance, Squad, SquadEditor, squads
from desktop_app.ui.forms.dialog import ask_number
from desktop_app.ui.prepare.open_encounter import OpenEncounter
from desktop_app.ui.widgets.menus import add_choices

_LISTED_ROUNDS = 8
_MORALE = phrase("Change morale")


def entrance_label(combat: Combat, entrance: Entrance) -> str:
    return f"{side_label(entrance.side)} · {when_label(combat.rounds, entrance.round)}"


def _tactics(combat: Combat) -> dict[str, Label]:
    return {**{key: tactic.label for key, tactic in combat.tactics.items()}, BY_HAND: TACTIC_NAMES[BY_HAND]}


def squad_words(combat: Combat, fight: Fight, squad: Squad) -> str:
    """Such as "careful · weak · flees below 10"."""
    first = squad.first
    words = [str(label).lower() for label in (_tactics(combat)[first.tactic], STRENGTH_NAMES[first.strength])]
    if weapon := chosen_weapon(combat, fight, first):
        words.append(str(weapon.label))
    return " · ".join([*words, *map(str, morale_words(fight, first))])


def fill_squad_menu(menu: QMenu, opened: OpenEncounter, squad: Squad, entrances: Sequence[Entrance]) -> None:
    combat, first = opened.game.combat, squad.first

    def update(action: Label, key: str, value: object) -> None:
        opened.edit(action, lambda editor: editor.update(squad, **{key: value}))

    def set_strength(strength: int) -> None:
        opened.edit(phrase("Change strength"), lambda editor: editor.set_strength(squad, strength))

    def arm(weapon: object) -> None:
        opened.edit(phrase("Weapon in hand"), lambda editor: editor.set_weapon(squad, weapon))

    def move(entrance: Entrance) -> None:
        opened.edit(phrase("Move {name}", name=squad.name), lambda editor: editor.move(squad, entrance))

    add_choices(menu, STRENGTH_NAMES, first.strength, set_strength)
    menu.addSeparator()
    add_choices(menu, _tactics(combat), first.tactic, partial(update, phrase("Change tactic"), "tactic"))
    menu.addSeparator()

    if choice := weapon_choice(combat, opened.fight, first):
        weapons = {option.id: option.label for option in choice.options}
        add_choices(menu.addMenu(str(choice.label)), weapons, choice.value, arm)
    hurt, leader = menu.addMenu(tr("Flees when hurt")), menu.addMenu(tr("Flees without"))
    full = combat.vitality(first.sheet, opened.fight.rules).full
    set_limit = partial(update, _MORALE, "flees_below")
    usual = {first.flees_below, full, *(full * quarters // 4 for quarters in (1, 2, 3))} - {0, 1}
    below = {n: phrase("With less than {amount} of {full} left", amount=n, full=full) for n in sorted(usual)}
    add_choices(hurt, {0: phrase("Never"), **below}, first.flees_below, set_limit)
    title = tr("Flees with less than")
    hurt.addAction(
        tr("Other…"), lambda: ask_number(opened.page, title, first.flees_below, 0, full, set_limit)
    )
    leaders = {one.id: one.name for one in opened.fight.everyone() if one.side == first.side}
    for member in squad.fighters:
        del leaders[member.id]
    no_leader: dict[str, Label] = {"": phrase("No leader")}
    add_choices(leader, {**no_leader, **leaders}, first.flees_after, partial(update, _MORALE, "flees_after"))
    for submenu in (hurt, leader):
        submenu.setEnabled(bool(first.tactic))
    menu.addSeparator()

    places = {entrance: entrance_label(combat, entrance) for entrance in entrances}
    add_choices(menu.addMenu(tr("Move to")), places, squad.entrance, move)
    amount, resize = len(squad.fighters), partial(resize_squad, opened, squad)
    menu.addAction(
        tr("How many…"), lambda: ask_number(opened.page, tr("How many"), amount, 1, limits.FIGHTERS, resize)
    )
    menu.addAction(tr("Remove"), partial(resize, 0))


def resize_squad(opened: OpenEncounter, squad: Squad, amount: int) -> None:
    action = phrase("{name} × {count}", name=squad.first.sheet.name, count=amount)
    opened.edit(action, lambda editor: editor.resize(squad, amount))


def fill_round_menu(
    menu: QMenu, combat: Combat, current: int | None, choose: Callable[[int | None], object]
) -> None:
    numbers: Iterable[int | None] = (*sorted({*range(1, _LISTED_ROUNDS + 1), current or 1}), None)
    add_choices(menu, {number: when_label(combat.rounds, number) for number in numbers}, current, choose)
    title = str(combat.rounds.plural)
    menu.addAction(
        tr("Other…"),
        lambda: ask_number(menu.parentWidget() or menu, title, current or 1, 1, limits.ROUNDS, choose),
    )


def remove_all(fight: Fight, entrance: Entrance, editor: SquadEditor) -> None:
    for squad in squads(fight):
        if squad.entrance == entrance:
            editor.resize(squad, 0)
