"""Keeps what the fighters of a fight that has begun carry in line with their sheets."""

from collections.abc import Mapping

from desktop_app.campaign.encounters.record import Encounter
from desktop_app.core.belongings.goods import holding
from desktop_app.core.fight.aftermath import inventory_in_fight
from desktop_app.core.fight.state import Fight
from desktop_app.core.play.state import Play
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game


def follow_belongings(encounter: Encounter, sheets: Mapping[str, Character]) -> Play:
    """The play with the things and coins of these sheets, also in the rounds that can still be corrected."""
    play, combat = encounter.play, load_game(encounter.system).combat
    fights = (play.fight, *(record.opening for record in play.records))
    carried = {}
    for one in play.fight.everyone():
        if (sheet := sheets.get(one.character)) is None:
            continue
        inventory, taken_off = sheet.inventory, encounter.taken_off(one.id)
        if one.used or taken_off or inventory != one.sheet.inventory:
            declared = {fight.declarations[one.id].item for fight in fights if one.id in fight.declarations}
            inventory = inventory_in_fight(inventory, one, taken_off, declared)
        if (inventory, sheet.purse) != (one.sheet.inventory, one.sheet.purse):
            carried[one.id] = inventory, sheet.purse
    if not carried:
        return play

    def followed(fight: Fight) -> Fight:
        fight = fight.fork()
        fight.change_everyone(
            lambda one: one._replace(sheet=holding(one.sheet, *carried[one.id])) if one.id in carried else one
        )
        return fight

    fight = followed(play.fight)
    for one in () if fight.begun else fight.present():
        if (declaration := fight.declarations.get(one.id)) and declaration.item:
            fight.declarations[one.id] = combat.make_legal(fight, one, declaration)
    records = tuple(record._replace(opening=followed(record.opening)) for record in play.records)
    return play._replace(fight=fight, records=records)
