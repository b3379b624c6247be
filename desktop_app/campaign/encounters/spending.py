"""What a fight has taken from its heroes and their sheets still show, so that nothing is spent twice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desktop_app.campaign.encounters.record import Encounter
from desktop_app.core.base.text import Label, phrase, with_count
from desktop_app.core.belongings.goods import Goods, beyond, in_use, owned, with_goods
from desktop_app.core.fight.aftermath import less_used
from desktop_app.core.fight.ground import moves_at_the_end, still_to_move, with_moves
from desktop_app.core.fight.state import Fighter, Moved
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.inventory import Belonging, Inventory

NO_LONGER_THERE = phrase(
    "{name} no longer has what was used or lost in this fight: {what}. Put it back first."
)


class Spent(NamedTuple):
    """What a hero has used, dropped or lost since the fight was last carried back."""

    fighter: Fighter
    used: Counter[str]
    moves: list[Moved]

    def taken_from(self, sheet: Character) -> Character:
        sheet = with_goods(sheet, less_used(sheet.inventory, self.fighter, self.used), sheet.purse)
        return with_moves(sheet, [move for move in self.moves if not move.gained])

    def lacking(self, sheet: Character) -> tuple[Label, ...]:
        """Those of these things that the sheet no longer has."""
        short = [
            with_count(name, count)
            for name, count in self.used.items()
            if _count(sheet.inventory) - _count(less_used(sheet.inventory, self.fighter, {name: count}))
            < count
        ]
        return *short, *not_there(sheet, self.moves).parts()


def spent_in(encounter: Encounter) -> Iterator[Spent]:
    everyone = encounter.play.fight.everyone()
    for fighter in everyone:
        if not fighter.hero or not (fighter.used or fighter.moved or encounter.confirmations):
            continue
        spent = Spent(fighter, +encounter.still_to_take_off(fighter), moves_to_carry(encounter, fighter))
        if (spent.used or spent.moves) and sum(one.character == fighter.character for one in everyone) == 1:
            yield spent


def moves_to_carry(encounter: Encounter, fighter: Fighter) -> list[Moved]:
    """What it has picked up or lost, and its sheet does not show yet."""
    return still_to_move(encounter.moved_back(fighter.id), moves_at_the_end(fighter))


def not_there(sheet: Character, moves: Sequence[Moved]) -> Goods:
    """What these moves take from a sheet that does not have it."""
    missing: list[Belonging] = []
    for move in moves:
        if not move.gained:
            missing += beyond(Goods.of([move.thing]), owned(sheet)).inventory
        sheet = with_moves(sheet, [move])
    return Goods.of(missing)


def pack_in_fight(encounter: Encounter, fighter: Fighter, sheet: Character) -> Inventory:
    """The sheet's inventory, without the gear that was put away there and that the fighter still wields."""
    if not any(entry.gear for entry in sheet.inventory):
        return sheet.inventory
    before = with_moves(fighter.sheet, still_to_move(fighter.moved, encounter.moved_back(fighter.id)))
    return beyond(Goods(inventory=sheet.inventory), beyond(in_use(before), in_use(sheet))).inventory


def _count(inventory: Inventory) -> int:
    return sum(entry.count for entry in inventory)
