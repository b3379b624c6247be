"""Playing a fight script, round by round."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import parse, unknown
from desktop_app.core.dice.table import Key, Reply
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat, ScriptedDice
from desktop_app.core.fight.conditions import ABSENT, GONE
from desktop_app.core.fight.dice_log import dice_entries
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.using import counts
from desktop_app.exchange.script_dice import ScriptTable, dice_by_purpose, effect_dice
from desktop_app.exchange.scripts import Script


class Played(NamedTuple):
    rounds: list[dict[str, Any]]  # as `fight --json` prints them
    log: list[LogEntry]
    fight: Fight


def play_script(script: Script, random: Random) -> Played:
    combat, fight = script.game.combat, script.opening(logged=True)
    reports = []
    with placed(script.source):
        for declared in script.rounds:
            if fight.round > 1:
                script.rule(fight)
            if fight.ended:
                break
            with placed(_round_place(fight)):
                reports.append(_play_round(combat, fight, declare(combat, fight, declared), random))
    rounds.announce_end(fight)
    return Played(reports, fight.log or [], fight)


def first_declarations(script: Script) -> Fight:
    """The fight once everyone has declared for the first round."""
    fight = script.opening()
    with placed(script.source):
        if not script.rounds:
            raise Refusal(phrase("must have at least {min_length} entries", min_length=1), "rounds")
        with placed(_round_place(fight)):
            declare(script.game.combat, fight, script.rounds[0])
    return fight


def _round_place(fight: Fight) -> Label:
    return phrase("round {number}", number=fight.round)


def declare(combat: Combat, fight: Fight, declared: Mapping[str, dict[str, Any]]) -> dict[Key, Reply]:
    """Take up a round's declarations, and give the dice that came with them."""
    rounds.declare_all(combat, fight)
    replies: dict[Key, Reply] = {}
    taken_up = []
    faults = [
        Fault(phrase("has no declaration"), (fighter.name,))
        for fighter in fight.present()
        if fighter.id not in declared and not fighter.tactic
    ]
    for name, data in declared.items():
        if name not in fight.fighters:
            faults.append(Fault(unknown(name, fight.fighters)))
            continue
        try:
            dice = _declare_one(combat, fight, fight.fighters[name], dict(data))
            replies |= {(name, *key): reply for key, reply in dice.items()}
        except Refusal as refusal:
            faults += refusal.within(name).faults
        else:
            taken_up.append(fight.fighters[name])
    # Only now: what is legal can depend on what allies have declared.
    for fighter in taken_up:
        broken = combat.faults(fight, fighter, fight.declarations[fighter.id])
        faults += [Fault(rule, (fighter.name,)) for rule in broken]
    if faults:
        raise Refusal.of(faults)
    return replies


def _absence(combat: Combat, fight: Fight, fighter: Fighter) -> Label:
    """Why a fighter is not in the fight."""
    sheet = fighter.sheet
    if not sheet.dead and sheet.wounds >= combat.vitality(sheet, fight.rules).full:
        return phrase("its sheet has too many wounds to fight")
    labels = (one.label for key, one in combat.all_conditions().items() if key in fighter.conditions & ABSENT)
    return phrase("{options}", options=tuple(labels))


def _declare_one(combat: Combat, fight: Fight, fighter: Fighter, data: dict[str, Any]) -> ScriptedDice:
    if not fighter.present:
        raise Refusal(
            phrase("is not in the fight, and can't declare: {cause}", cause=_absence(combat, fight, fighter))
        )
    of_effects = effect_dice(data.pop("effect_dice", None))
    dice = combat.script_dice(data, fight.rules)
    if dice is None:
        dice = dice_by_purpose(combat, data.pop("dice", None))
    if (weapon := combat.usual_weapon(fight, fighter)) is not None:
        data.setdefault("weapon", weapon)
    fight.declarations[fighter.id] = combat.script_defaults(fight, fighter, parse(combat.declaration, data))
    return dice | of_effects


def _play_round(combat: Combat, fight: Fight, replies: dict[Key, Reply], random: Random) -> dict[str, Any]:
    table = ScriptTable(replies, random)
    rounds.begin(combat, fight)
    log = fight.log or []
    start = len(log)
    rounds.enter(combat, fight, table)
    scores = {fighter.name: combat.report(fight, fighter) for fighter in fight.present()}
    while rounds.act(combat, fight, table):
        pass
    number = fight.round
    rounds.close(combat, fight, table)
    table.refuse_misnamed(fight.fighters)
    dice = dice_entries(combat, fight, table, table.asked, replies)
    log[start:start] = (entry._replace(round=number) for entry in dice)
    blows = [
        {"by": entry.actors[0], "at": entry.actors[1], **entry.facts}
        for entry in log[start:]
        if entry.kind == LogKind.BLOW
    ]
    after = {fighter.name: _after(combat, fight, fighter) for fighter in fight.fighters.values()}
    return {"scores": scores, "blows": blows, "after": after}


def _after(combat: Combat, fight: Fight, fighter: Fighter) -> dict[str, Any]:
    vitality = combat.vitality(fighter.sheet, fight.rules)
    health = (
        {"wounds": fighter.wounds} if vitality.counts_wounds else {"health": vitality.full - fighter.wounds}
    )
    conditions = sorted(fighter.conditions & GONE or fighter.conditions)
    given = fighter.effects if GONE.isdisjoint(fighter.conditions) else ()
    effects = sorted({held.effect.name for held in given})
    return {
        **health,
        "conditions": conditions,
        "effects": effects,
        "inventory": counts(fighter),
        **combat.report_status(fight, fighter),
    }
