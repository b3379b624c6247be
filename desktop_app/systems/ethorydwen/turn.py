"""A turn of the house combat: one action each, and each attack an opposed roll."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.kit.actions import ATTACK
from desktop_app.core.kit.aiming import Aiming, Reach
from desktop_app.core.kit.blows import (
    DAMAGE,
    ONLY_BLOW,
    all_at_once,
    harm,
    public_hit,
    record_blow,
)
from desktop_app.core.kit.footwork import play_footwork, tell
from desktop_app.core.scores import Figure, Origin, Score, Tone, total
from desktop_app.core.table import Table
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.systems.ethorydwen import rules
from desktop_app.systems.ethorydwen.gear import Weapon
from desktop_app.systems.ethorydwen.names import RESULTS, Difficulty, Result
from desktop_app.systems.ethorydwen.sheet import arsenal, combat_group, health


class Status(NamedTuple):
    """Nothing but wounds and conditions lasts from one turn to the next."""


class Declaration(NamedTuple):
    action: Literal["attack", "close_in", "draw_off", "wait"] = ATTACK
    targets: tuple[str, ...] = ()
    weapon: int = 0
    difficulty: Difficulty = "normal"
    defence_difficulty: Difficulty = "normal"


class Side(NamedTuple):
    """One half of an opposed roll, before its die."""

    figure: Figure
    test: rules.Test


def weapon_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Weapon:
    return arsenal(fighter.sheet, fight.rules)[declaration.weapon]


def _reach(fight: Fight, fighter: Fighter, declaration: Declaration) -> Reach:
    if declaration.action != ATTACK:
        return Reach.NOBODY
    return Reach.FAR if weapon_of(fight, fighter, declaration).missile else Reach.MELEE


AIMING = Aiming(_reach)


def initiative(fight: Fight, fighter: Fighter) -> Score:
    return combat_group(fighter.sheet, fight.rules, "initiative")


def attack_of(fight: Fight, fighter: Fighter, declaration: Declaration) -> Side:
    group = combat_group(fighter.sheet, fight.rules, weapon_of(fight, fighter, declaration).group)
    target = fight.modified(fighter, "attack", rules.target_of(group, declaration.difficulty), ONLY_BLOW)
    test = rules.make_test(fight.rules, group, declaration.difficulty, target)
    return Side(Figure(phrase("Attack"), target, Tone.ATT), test)


def defence_of(fight: Fight, fighter: Fighter) -> Side:
    group = combat_group(fighter.sheet, fight.rules, "defence")
    difficulty = fight.declarations.get(fighter.id, Declaration()).defence_difficulty
    # A difficulty that the GM names for the defence replaces that of surprise.
    surprised = SURPRISED in fighter.conditions and difficulty == "normal"
    if surprised:
        difficulty = fight.rules.surprise
    target = rules.target_of(group, difficulty)
    if surprised:
        added = target.terms[len(group.terms) :]
        target = group.plus(
            *(term._replace(label=phrase("Surprised"), origin=Origin.HOUSE, topic="turn") for term in added)
        )
    target = fight.modified(fighter, "defence", target)
    return Side(
        Figure(phrase("Defence"), target, Tone.DEF), rules.make_test(fight.rules, group, difficulty, target)
    )


def damage_of(fight: Fight, attacker: Fighter, weapon: Weapon, result: Result, defender: Fighter) -> Score:
    dealt = rules.damage(fight.rules, weapon, result, defender.sheet.armour)
    return fight.modified(attacker, "damage", dealt, ONLY_BLOW).at_least(0)


def act(fight: Fight, table: Table, slots: Sequence[Slot]) -> None:
    all_at_once(fight, table, [slot.fighter for slot in slots], _play)


def _play(seen: Fight, fight: Fight, table: Table, fighter: Fighter) -> None:
    declared = seen.declarations[fighter.id]
    if SURPRISED in fighter.conditions:
        tell(fight, phrase("{name} can't act.", name=fighter.named), fighter)
    elif declared.action != ATTACK:
        play_footwork(fight, fighter, declared.action)
    elif defender := AIMING.victim(seen, fight, fighter, declared.targets[0], ONLY_BLOW):
        _strike(seen, fight, table, fighter, defender)


class _Roll(NamedTuple):
    side: Side
    face: int

    @property
    def rolled(self) -> tuple[Result, int]:
        return self.side.test.rolled(self.face)

    def told(self) -> Phrase:
        return phrase(
            "{result} ({roll} for {needed})",
            result=RESULTS[self.rolled[0]],
            roll=self.face,
            needed=self.side.figure,
        )


def _strike(seen: Fight, fight: Fight, table: Table, attacker: Fighter, defender: Fighter) -> None:
    declared = seen.declarations[attacker.id]
    wanted = ((attacker.id, "attack"), (defender.id, f"defence:{attacker.id}"))
    faces = table.each(wanted, lambda die: table.face(*die, 100))
    attack, defence = (
        _Roll(attack_of(seen, attacker, declared), faces[0]),
        _Roll(defence_of(seen, defender), faces[1]),
    )
    hit = rules.winner(seen.rules.opposed, attack.rolled, defence.rolled) == "first"
    weapon = weapon_of(seen, attacker, declared)
    damage = damage_of(seen, attacker, weapon, attack.rolled[0], defender) if hit else total()
    if fight.log is not None:
        _record(fight, attacker, defender, attack, defence, damage if hit else None)
    harm(fight, defender.id, damage.value, health(defender.sheet, seen.rules).value, phrase("{name} is out."))


def _record(
    fight: Fight, attacker: Fighter, defender: Fighter, attack: _Roll, defence: _Roll, damage: Score | None
) -> None:
    details: list[Label | Figure] = [attack.side.figure, defence.side.figure]
    row, column = rules.cell_of(attack.rolled[0], defence.rolled[0])
    if fight.rules.opposed[row][column] == "margin":
        details.append(
            phrase("Margins: {first} against {second}", first=attack.rolled[1], second=defence.rolled[1])
        )
    if damage is None:
        text, public = (
            phrase("{name} misses {target}, {attack} against {defence}."),
            phrase("{name} misses {target}."),
        )
    else:
        details.append(dealt := Figure(DAMAGE, damage))
        text = phrase("{name} hits {target}, {attack} against {defence}: {damage} damage.", damage=dealt)
        public = public_hit(defender, damage.value)
    facts = {
        "attack": attack.rolled[0],
        "defence": defence.rolled[0],
        "hit": damage is not None,
        "damage": damage.value if damage else 0,
    }
    record_blow(
        fight,
        attacker,
        defender,
        text.fill(attack=attack.told(), defence=defence.told()),
        public,
        details,
        facts,
    )
    for fighter, roll in ((attacker, attack), (defender, defence)):
        if roll.rolled[0] == "fumble":
            alert = phrase("{name} fumbles: the worst happens.", name=fighter.named)
            fight.record(LogEntry(Kind.ALERT, alert, alert, (fighter.id,)))
