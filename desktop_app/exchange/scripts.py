"""Reading a fight script. A fighter's name is its id."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.text import Label, fold, phrase
from desktop_app.core.base.validation import Count, Line, Model, Prose, Several, Title, Whole, parse, unknown
from desktop_app.core.belongings.goods import Rewards
from desktop_app.core.fight.brawl import with_weapon
from desktop_app.core.fight.rounds import declare_all, new_fight
from desktop_app.core.fight.rulings import (
    RULINGS,
    Arrive,
    CallWave,
    Correction,
    Keep,
    Loot,
    Redeclare,
    Refresh,
    Rename,
    Ruling,
    apply_ruling,
)
from desktop_app.core.fight.state import BY_HAND, Fight, Fighter, Wave
from desktop_app.core.game import Game
from desktop_app.core.sheets.inventory import with_ready_effect
from desktop_app.exchange.character_files import character_from
from desktop_app.exchange.lenient import parse_as_typed
from desktop_app.exchange.reading import read_json, source_name
from desktop_app.systems import load_game

RoundNumber = Annotated[Whole, Field(ge=1, le=limits.ROUNDS)]

_SCRIPTED_RULINGS = {
    word: kind
    for word, kind in RULINGS.items()
    if kind not in (Arrive, CallWave, Correction, Keep, Loot, Redeclare, Refresh, Rename)
}


class _Combatant(Model):
    side: Title
    character: dict[str, Any]
    round: RoundNumber = 1
    on_call: bool = False  # it comes at the GM's word, and never in `fight`
    wave_note: Line = ""
    tactic: Annotated[Line, AfterValidator(fold)] = BY_HAND
    conditions: Several[str] = ()
    flees_below: Count | None = None  # by default, the sheet's
    flees_after: Line = ""
    weapon: Whole | Line | None = None


class _Written(Model):
    about: Any = None
    name: Line = ""
    notes: Prose = ""
    read_aloud: Prose = ""
    rewards: Rewards | None = None
    system: Line
    scene: dict[str, Any] | None = None
    rules: dict[str, Any] | None = None
    combatants: Annotated[tuple[_Combatant, ...], Field(min_length=1, max_length=limits.FIGHTERS)]
    rounds: Annotated[tuple[dict[str, dict[str, Any]], ...], Field(max_length=limits.ROUNDS)] = ()
    rulings: Annotated[tuple[dict[str, Any], ...], Field(max_length=limits.SPREADSHEET_ROWS)] = ()


class Script(NamedTuple):
    source: Label
    game: Game
    rules: Any
    scene: Any
    fighters: tuple[tuple[int | None, Fighter], ...]  # each with the round in which it arrives, if any
    rulings: tuple[tuple[int, Ruling], ...]  # each with the round before which it is made
    rounds: tuple[dict[str, dict[str, Any]], ...]
    data: dict[str, Any]  # as it was written

    def opening(self, *, everyone: bool = False, logged: bool = False) -> Fight:
        """The fight before its first declarations; with `everyone`, the late arrivals are in it too."""
        fighters = [fighter for arrival, fighter in self.fighters if everyone or arrival == 1]
        fight = new_fight(self.game.combat, self.rules, self.scene, fighters).fork(logged=logged)
        with placed(self.source):
            self.rule(fight)
        return fight

    def with_waves(self) -> Fight:
        """The fight before its first declarations, with the late arrivals as waves."""
        fight = self.opening(everyone=True)
        late: dict[tuple[int | None, str, str], list[Fighter]] = {}
        for (arrival, fighter), written in zip(self.fighters, self.data["combatants"], strict=True):
            if arrival != 1:
                coming = fight.fighters.pop(fighter.id)
                late.setdefault((arrival, written.get("wave_note", ""), coming.side), []).append(coming)
        if late:
            fight.waves = tuple(Wave(group[0].id, tuple(group), *key[:2]) for key, group in late.items())
            fight.declarations = {}
            declare_all(self.game.combat, fight)
        return fight

    def rule(self, fight: Fight) -> None:
        """Bring in this round's arrivals, and make its rulings."""
        arrivals = [
            fighter
            for arrival, fighter in self.fighters
            if arrival == fight.round and fighter.id not in fight.fighters
        ]
        if arrivals:
            apply_ruling(self.game.combat, fight, Arrive(fighters=tuple(arrivals)))
        for index, (number, ruling) in enumerate(self.rulings):
            if number == fight.round:
                with placed(f"rulings.{index}"):
                    apply_ruling(self.game.combat, fight, ruling)


def read_script(source: Path | str) -> Script:
    return script_from(read_json(source), source_name(source))


def script_from(data: Any, source: Label = "script") -> Script:
    with placed(source):
        return script_at(data, source)


def script_at(data: Any, source: Label) -> Script:
    """Check a script's data, without naming its file in a refusal."""
    written = parse_as_typed(_Written, data)
    game = load_game(written.system.lower())
    with placed("rules"):
        rules = parse_as_typed(game.rules, written.rules or {})
    with placed("scene"):
        scene = parse_as_typed(game.combat.scene, written.scene or {})
    fighters = _fighters(game, rules, scene, written)
    rulings = []
    for index, entry in enumerate(written.rulings):
        with placed(f"rulings.{index}"):
            rulings.append(_ruling(game, entry, written))
    return Script(
        source,
        game,
        rules,
        scene,
        fighters,
        tuple(rulings),
        written.rounds,
        written.model_dump(exclude_unset=True, exclude_none=True, mode="json"),
    )


def _fighters(
    game: Game, rules: Any, scene: Any, written: _Written
) -> tuple[tuple[int | None, Fighter], ...]:
    fighters: dict[str, tuple[int | None, Fighter]] = {}
    faults: list[Fault] = []
    for index, combatant in enumerate(written.combatants):
        try:
            fighter = _fighter(game, rules, combatant)
            if combatant.weapon is not None:
                fighter = with_weapon(game.combat, Fight(rules, scene, {}), fighter, combatant.weapon)
            if fighter.id in fighters:
                raise Refusal(phrase("two combatants are called “{name}”", name=fighter.name))
            fighters[fighter.id] = None if combatant.on_call else combatant.round, fighter
        except Refusal as refusal:
            faults += refusal.within(f"combatants.{index}").faults
    for index, combatant in enumerate(() if faults else written.combatants):
        if combatant.flees_after not in ("", *fighters):
            faults.append(
                Fault(unknown(combatant.flees_after, fighters), (f"combatants.{index}", "flees_after"))
            )
    if faults:
        raise Refusal.of(faults)
    return tuple(fighters.values())


def _fighter(game: Game, rules: Any, combatant: _Combatant) -> Fighter:
    combat, data = game.combat, combatant.character
    with placed("character"):
        sheet = character_from(data) if "format" in data else parse_as_typed(game.sheets.model, data)
        if sheet.system != game.id:
            raise Refusal(phrase("must be “{system}”, like the script's", system=game.id), "system")
    if combatant.tactic not in (BY_HAND, *combat.tactics):
        raise Refusal(unknown(combatant.tactic, combat.tactics), "tactic")
    fighter = combat.enlist(sheet.name, sheet.name, combatant.side, sheet, rules)
    morale = fighter.flees_below if combatant.flees_below is None else combatant.flees_below
    fighter = fighter._replace(tactic=combatant.tactic, flees_below=morale, flees_after=combatant.flees_after)
    alone: Fight = Fight(rules, combat.scene(), {fighter.id: fighter})
    for condition in combatant.conditions:
        parse(RULINGS["condition"], {"fighter": fighter.id, "condition": condition}).apply(combat, alone)
        combat.settle(alone)
    return alone.fighters[fighter.id]


def _ruling(game: Game, entry: dict[str, Any], written: _Written) -> tuple[int, Ruling]:
    data = dict(entry)
    word = data.pop("do", None)
    if word is None:
        raise Refusal(phrase("is missing"), "do")
    if not isinstance(word, str) or word not in _SCRIPTED_RULINGS:
        raise Refusal(unknown(word, _SCRIPTED_RULINGS), "do")
    with placed("round"):
        number: int = parse(RoundNumber, data.pop("round", 1))
        if number > (last := max(1, len(written.rounds))):
            raise Refusal(phrase("must be at most {le}, not {value}", le=last, value=number))
    return number, parse(
        _SCRIPTED_RULINGS[word], with_ready_effect(data, "effect", game.combat.effects.model)
    )
