"""Playing a fight script with the dice and choices that it gives. One that can't be used is refused."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from difflib import get_close_matches
from random import Random
from typing import Any, NamedTuple

from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import brief, parse, unknown
from desktop_app.core.dice.table import AnswerTable, Key, Question, Reply, SeededTable, accepts
from desktop_app.core.fight import rounds
from desktop_app.core.fight.combat import Combat, ScriptedDice
from desktop_app.core.fight.conditions import ABSENT, GONE
from desktop_app.core.fight.dice_log import dice_entries
from desktop_app.core.fight.effects import PURPOSE
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.using import counts
from desktop_app.core.forms.fields import Option
from desktop_app.exchange.cell_text import read_whole
from desktop_app.exchange.scripts import Script


def dice_by_purpose(combat: Combat, given: Any) -> ScriptedDice:
    dice: ScriptedDice = {}
    with placed("dice"):
        for purpose, replies in parse(dict[str, Any], given or {}).items():
            if purpose.partition(":")[0] not in combat.purposes:
                raise Refusal(unknown(purpose, combat.purposes))
            dice |= _numbered(purpose, replies)
    return dice


def effect_dice(given: Any) -> ScriptedDice:
    """The dice of effects and of items that are used, which a script gives by their names."""
    dice: ScriptedDice = {}
    with placed("effect_dice"):
        for name, faces in parse(dict[str, Any], given or {}).items():
            dice |= _numbered(f"{PURPOSE}:{name}", faces)
    return dice


def _numbered(purpose: str, replies: Any) -> ScriptedDice:
    listed = replies if isinstance(replies, list) else [replies]
    return {(purpose, die): reply for die, reply in enumerate(listed) if reply is not None}


class ScriptTable(AnswerTable):
    """Rolls what the script leaves out."""

    def __init__(self, given: Mapping[Key, Reply], random: Random) -> None:
        super().__init__(given, SeededTable(random))
        self._given = given

    def face(self, fighter: str, purpose: str, sides: int, die: int = 0) -> int:
        key = fighter, purpose, die
        if key in self._given:
            self.replies[key] = face = _as_face(self._given[key], sides)
            if not accepts(Question(key, sides), face):
                message = phrase("a face is from 1 to {sides}, not {value}", sides=sides, value=brief(face))
                raise Refusal(message, fighter, f"dice.{purpose}")
        return super().face(fighter, purpose, sides, die)

    def choose(
        self, fighter: str, purpose: str, options: tuple[Option, ...], advised: str, die: int = 0
    ) -> str:
        key = fighter, purpose, die
        if key in self._given:
            self.replies[key] = choice = str(self._given[key])
            if not accepts(Question(key, 0, options), choice):
                allowed = [option.id for option in options if not option.why_not]
                raise Refusal(unknown(choice, allowed), fighter, f"dice.{purpose}")
        return super().choose(fighter, purpose, options, advised, die)

    def refuse_misnamed(self, names: Collection[str]) -> None:
        """Refuse dice that went unused because their purpose is misspelt."""
        rolled = [key for key in self.asked if key not in self._given]
        for fighter, purpose in dict.fromkeys(key[:2] for key in self._given if key not in self.asked):
            word = purpose.partition(":")[0]
            meant = [key[1] for key in rolled if key[0] == fighter and key[1].partition(":")[0] == word]
            if word == PURPOSE:
                _refuse_slip(fighter, purpose, meant)
            elif meant and _pattern(purpose, names) not in {_pattern(other, names) for other in meant}:
                raise Refusal(unknown(purpose, meant), fighter, "dice")


def _refuse_slip(fighter: str, purpose: str, rolled: list[str]) -> None:
    """Refuse dice given under a near miss of an effect's name. Others may be for one that never lands."""
    name, others = purpose.partition(":")[2], [other.partition(":")[2] for other in rolled]
    if name not in others and get_close_matches(fold(name), list(map(fold, others)), cutoff=0.85):
        raise Refusal(unknown(name, others), fighter, "effect_dice")


def _as_face(given: Any, sides: int) -> Any:
    if isinstance(given, str | float):
        with suppress(Refusal):
            given = read_whole(str(given))
    return 100 if sides == 100 and type(given) is int and given == 0 else given


def _pattern(purpose: str, names: Collection[str]) -> str:
    """Such as "defence:NAME:N" for "defence:Ann:2"."""
    word, _, detail = purpose.partition(":")
    who, _, number = detail.rpartition(":")
    if number.isdecimal() and (not who or who in names):
        return f"{word}:NAME:N" if who else f"{word}:N"
    return f"{word}:NAME" if detail in names else purpose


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
