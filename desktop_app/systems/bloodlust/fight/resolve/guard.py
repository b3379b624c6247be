"""Sharing defences out among attacks, before any of them is rolled."""

from collections.abc import Sequence

from desktop_app.core.base.scores import divide_up
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.fight.state import Slot
from desktop_app.core.forms.fields import Option
from desktop_app.systems.bloodlust.fight.effects import EFFECTS
from desktop_app.systems.bloodlust.fight.kit import Use, stance_of
from desktop_app.systems.bloodlust.fight.scores import defence_chance
from desktop_app.systems.bloodlust.fight.state import SHOTS, Fight, Fighter
from desktop_app.systems.bloodlust.gear import Shield
from desktop_app.systems.bloodlust.names import OPTIONS, SHIELD_PARRY


def defence_label(use: Use) -> Label:
    return SHIELD_PARRY if use.die[0] == "shield" else OPTIONS[use.option]


def aimed_at(fight: Fight, slot: Slot) -> str:
    """Whom an attack is meant for, as things stand."""
    wanted = fight.turns[slot.fighter].target or fight.declarations[slot.fighter].opponent
    return fight.aim(slot.fighter, wanted, slot.tag) if fight.redirected else wanted


def _is_coming(fight: Fight, slot: Slot) -> bool:
    attacker = fight.fighters[slot.fighter]
    return attacker.present and not EFFECTS.stopping(fight, attacker)


def _answers(use: Use, slot: Slot) -> bool:
    return slot.stage != SHOTS or use.option == "dodge" or isinstance(use.arm, Shield)


def defences_left(fight: Fight, defender: Fighter) -> Sequence[Use]:
    defences = stance_of(fight, defender).defences
    turn = defences and fight.turns.get(defender.id)
    return [use for use in defences if use.die not in turn.spent] if turn and turn.spent else defences


def _shared_out(fight: Fight, defender: Fighter, slot: Slot, coming: Sequence[Slot], defences: int) -> int:
    """How many defences meet this attack: an even share, with the chosen opponent served first."""
    chosen = fight.declarations[defender.id].opponent
    reserved = 0 if slot.fighter == chosen else sum(later.fighter == chosen for later in coming)
    return 0 if defences <= reserved else divide_up(defences, len(coming) + 1)


def commit_defences(
    fight: Fight, table: Table, defender: Fighter, left: Sequence[Use], slot: Slot, later: Sequence[Slot]
) -> tuple[Use, ...]:
    """Spend the defences that meet this attack, the best first. They are gone even if it misses.

    `later` are the slots still to come that are aimed at the defender.
    """
    usable = [use for use in left if _answers(use, slot)]
    if not usable or defender.id not in fight.turns:
        return ()
    attacker = fight.fighters[slot.fighter]
    if len(usable) > 1:
        usable.sort(key=lambda use: -defence_chance(fight, defender, attacker, use).value)
    coming = [other for other in later if other.tag and _is_coming(fight, other)]
    guard = fight.declarations[defender.id].guard
    amount = len(usable)
    if coming and guard != "stack":
        amount = _shared_out(fight, defender, slot, coming, len(usable))
        if guard == "ask":
            options = _offers(attacker, usable)
            purpose = f"guard:{attacker.id}"
            amount = int(table.choose(defender.id, purpose, options, str(amount), int(slot.tag) - 1))
    turn = fight.turns[defender.id]
    fight.turns[defender.id] = turn._replace(spent=(*turn.spent, *(use.die for use in usable[:amount])))
    return tuple(usable[:amount])


def _offers(attacker: Fighter, usable: Sequence[Use]) -> tuple[Option, ...]:
    wait = phrase("Keep every defence for a later attack than {name}'s.", name=attacker.name)
    offers = [Option("0", phrase("Wait"), hint=wait)]
    for amount in range(1, len(usable) + 1):
        labels = tuple(map(defence_label, usable[:amount]))
        hint = phrase("Against {name}'s attack: {defences}.", name=attacker.name, defences=labels)
        label = OPTIONS[usable[0].option] if amount == 1 else phrase("Stack {amount}", amount=amount)
        offers.append(Option(str(amount), label, hint=hint))
    return tuple(offers)
