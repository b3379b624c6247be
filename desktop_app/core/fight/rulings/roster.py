"""Rulings on who fights, for whom, who runs them, and when a wave comes in."""

from typing import Any, Literal

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Name, phrase
from desktop_app.core.base.validation import Title, unknown
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import ARRIVING, DEAD, FALLEN, GONE, OUT, REMOVED
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.recruits import follow_names, refuse_crowd, with_sheet
from desktop_app.core.fight.rulings.base import OnFighter, Ruling, known_fighter
from desktop_app.core.fight.sides import side_name
from desktop_app.core.fight.state import BY_HAND, Fight
from desktop_app.core.fight.waves import wave_label


class Arrive(Ruling):
    do = "arrive"
    action = phrase("Add fighters")
    is_setup = True

    fighters: tuple[Any, ...]  # each a Fighter, with an id that is new to the fight
    now: bool = True

    def apply(self, combat: Combat, fight: Fight) -> None:
        refuse_crowd(len(fight.everyone()) + len(self.fighters))
        for fighter in () if fight.begun else fight.present():
            declared = fight.declarations.get(fighter.id)
            if declared and not (
                declared.item or declared.text or declared.targets or fight.foes_of(fighter)
            ):
                del fight.declarations[fighter.id]  # It held back only for want of a foe.
        for fighter in self.fighters:
            fight.fighters[fighter.id] = fighter
            if self.now:
                text = phrase("{name} joins the fight.", name=fighter.named)
            else:
                fight.give(fighter.id, ARRIVING)
                text = phrase("{name} joins the fight {next}.", name=fighter.named, next=combat.rounds.next)
            fight.tell(text, fighter, kind=LogKind.RULING, public=self.now)


class Remove(OnFighter):
    do = "remove"
    action = phrase("Remove a fighter")
    is_setup = True

    def apply(self, combat: Combat, fight: Fight) -> None:
        text = phrase("{name} leaves the fight.", name=self.subject(fight).named)
        fight.give(self.fighter, REMOVED)
        self.tell(fight, text, public=True)


class Rename(OnFighter):
    do = "rename"
    action = phrase("Rename")
    is_setup = True

    name: Title

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        if any(other.name == self.name and other is not fighter for other in fight.everyone()):
            raise Refusal(phrase("Another fighter is already called {name}.", name=self.name))
        fight.update(fighter.id, name=self.name)
        self.tell(fight, phrase("{name} is now called {new}.", name=fighter.named, new=Name(self.name)))


class ChangeSide(OnFighter):
    do = "side"
    action = phrase("Change side")
    is_setup = True

    side: Title

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        text = phrase("{name} now fights for {side}.", name=fighter.named, side=side_name(self.side))
        fight.update(fighter.id, side=self.side)
        fight.record(LogEntry(LogKind.RULING, text, text, (fighter.id,), facts={"left": fighter.side}))


class Keep(OnFighter):
    """Tie a fighter to a new character, whose sheet is the fighter as it stands."""

    do = "keep"
    action = phrase("Keep as a character")
    is_setup = True

    character: str
    sheet: Any

    def apply(self, combat: Combat, fight: Fight) -> None:
        if self.subject(fight).name != self.sheet.name:
            Rename(fighter=self.fighter, name=self.sheet.name).apply(combat, fight)
        fight.update(
            self.fighter, character=self.character, sheet=self.sheet, strength=0, used=(), moved=(), kept=True
        )
        self.tell(fight, phrase("{name} is kept as a character.", name=self.subject(fight).named))


class Withdraw(Ruling):
    """A whole side flees or surrenders."""

    do = "withdraw"
    action = phrase("Withdraw a side")

    side: Title
    how: Literal["fled", "surrendered"] = "fled"

    def apply(self, combat: Combat, fight: Fight) -> None:
        sides = {fighter.side for fighter in fight.fighters.values()}
        if self.side not in sides:
            raise Refusal(unknown(self.side, sorted(sides)), "side")
        members = [fighter for fighter in fight.fighters.values() if fighter.side == self.side]
        seen = any(fighter.present for fighter in members)
        for fighter in members:
            if GONE.isdisjoint(fighter.conditions):
                fight.give(fighter.id, self.how)
        text = phrase("{side}: all flee.") if self.how == "fled" else phrase("{side}: all surrender.")
        text = text.fill(side=side_name(self.side))
        fight.tell(text, kind=LogKind.RULING, public=seen)


class Control(Ruling):
    """Who declares for these fighters, and whose dice they roll. None leaves a setting as it is."""

    do = "control"
    action = phrase("Change tactic or dice")

    fighters: tuple[str, ...]
    tactic: str | None = None
    typed: bool | None = None

    def apply(self, combat: Combat, fight: Fight) -> None:
        if self.tactic not in (None, BY_HAND, *combat.tactics):
            raise Refusal(unknown(self.tactic, combat.tactics), "tactic")
        changes = self.model_dump(exclude={"fighters"}, exclude_none=True)
        for fighter_id in self.fighters:
            fight.update(known_fighter(fight, fighter_id).id, **changes)


class Refresh(Ruling):
    """Take up sheets that were edited while the fight was paused. Wounds and conditions stay."""

    do = "refresh"
    action = phrase("Refresh the sheets")

    sheets: dict[str, Any]  # by fighter id

    def apply(self, combat: Combat, fight: Fight) -> None:
        coming = {one.id for wave in fight.waves for one in wave.fighters}
        fighters = [known_fighter(fight, key) for key in self.sheets if key not in coming]
        names = follow_names({one.id: one for one in fight.everyone()}, self.sheets)
        fight.change_everyone(
            lambda one: (
                with_sheet(combat, one._replace(name=names[one.id]), self.sheets[one.id], fight.rules)
                if one.id in coming and one.id in self.sheets
                else one
            )
        )
        for fighter in fighters:
            fighter_id, sheet = fighter.id, self.sheets[fighter.id]
            full = combat.vitality(sheet, fight.rules).full
            fight.update(
                fighter_id,
                name=names[fighter_id],
                hero=sheet.role == "player",
                sheet=sheet,
                status=combat.refit(fighter.status, sheet, fight.rules),
                wounds=full if DEAD in fighter.conditions else min(fighter.wounds, full),
            )
            if getattr(fighter.status, "dropped", ()) and len(sheet.weapons) != len(fighter.sheet.weapons):
                # The weapon on the ground is known by its place on the sheet, which may have changed.
                old, new = fighter.sheet.weapons, sheet.weapons
                fight.update(fighter_id, status=fighter.status)
                combat.rearm(
                    fight, fighter_id, {at: new.index(one) for at, one in enumerate(old) if one in new}, False
                )
            if fighter.wounds >= full and FALLEN.isdisjoint(fighter.conditions):
                fight.give(fighter_id, OUT)
            if fighter_id in fight.declarations and fight.fighters[fighter_id].present:
                kept = combat.make_legal(fight, fight.fighters[fighter_id], fight.declarations[fighter_id])
                fight.declarations[fighter_id] = kept
            text = phrase("{name}'s sheet is brought up to date.", name=Name(names[fighter_id]))
            fight.record(LogEntry(LogKind.RULING, text, actors=(fighter_id,)))


class CallWave(Ruling):
    do = "wave"
    action = phrase("Call a wave")

    wave: str
    when: Literal["now", "next", "never"] = "now"

    def apply(self, combat: Combat, fight: Fight) -> None:
        waves = {wave.id: wave for wave in fight.waves}
        if self.wave not in waves:
            raise Refusal(unknown(self.wave, waves), "wave")
        wave = waves[self.wave]
        if self.when == "next":
            waves[wave.id] = wave._replace(round=fight.round + 1, put_off=fight.round)
        else:
            del waves[wave.id]
        fight.waves = tuple(waves.values())
        if self.when == "now":
            Arrive(fighters=wave.fighters).apply(combat, fight)
        elif self.when == "never":
            fight.record(LogEntry(LogKind.RULING, phrase("Not coming: {wave}.", wave=wave_label(wave))))
