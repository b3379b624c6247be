"""Rulings on the state that a fighter is in: wounds, conditions, effects and what it holds."""

from typing import Any

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.base.validation import Count, Title, brief, unknown
from desktop_app.core.effects.model import Effect, Rounds
from desktop_app.core.fight import effects, ground
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import ARRIVING, DEAD, FALLEN, FLED, GONE, OUT, SURRENDERED
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings.base import OnFighter, Ruling, enter_again
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.forms.fields import Choice, Field, Number, Rank, Toggle
from desktop_app.core.sheets.inventory import Belonging

_LEAVING = {FLED: phrase("{name} flees."), SURRENDERED: phrase("{name} surrenders.")}


def _leave_one_point(fight: Fight, fighter: Fighter, full: int) -> None:
    fight.wound(fighter.id, min(0, full - 1 - fighter.wounds), full)


class SetWounds(OnFighter):
    do = "wounds"
    action = phrase("Change health")

    wounds: Count

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        vitality = combat.vitality(fighter.sheet, fight.rules)
        wounds = min(self.wounds, vitality.full)
        fight.wound(fighter.id, wounds - fighter.wounds, vitality.full)
        if wounds < vitality.full <= fighter.wounds:
            fight.lift(fighter.id, *FALLEN)
        elif wounds < fighter.wounds and DEAD not in fighter.conditions:
            fight.lift(fighter.id, OUT)
        if vitality.counts_wounds:
            text = phrase("{name} goes from {before} to {after} wounds.")
            before, after = fighter.wounds, wounds
        else:
            text = phrase("{name} goes from {before} to {after} health.")
            before, after = vitality.full - fighter.wounds, vitality.full - wounds
        text = text.fill(name=fighter.named, before=before, after=after)
        self.tell(fight, text, public=fighter.hero)


class SetCondition(OnFighter):
    do = "condition"
    action = phrase("Change a condition")

    condition: str
    on: bool = True

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        conditions = {key: value for key, value in combat.all_conditions().items() if value.by_hand}
        if self.condition not in conditions:
            raise Refusal(unknown(self.condition, conditions), "condition")
        full = combat.vitality(fighter.sheet, fight.rules).full
        if self.on:
            fight.give(fighter.id, self.condition)
            if self.condition == DEAD:
                fight.wound(fighter.id, full, full)
            text = _LEAVING.get(self.condition, phrase("{name} is now {condition}."))
        else:
            fight.lift(fighter.id, self.condition)
            if self.condition == OUT:
                fight.lift(fighter.id, DEAD)
                _leave_one_point(fight, fighter, full)
            text = phrase("{name} is no longer {condition}.")
        text = text.fill(name=fighter.named, condition=conditions[self.condition].label)
        self.tell(fight, text, public=True)


class Revive(OnFighter):
    """Bring back someone who fell, fled or was removed, with at least the last point of health."""

    do = "revive"
    action = phrase("Bring a fighter back")

    now: bool = True

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        full = combat.vitality(fighter.sheet, fight.rules).full
        fight.lift(fighter.id, *GONE)
        _leave_one_point(fight, fighter, full)
        if not self.now:
            fight.give(fighter.id, ARRIVING)
        text = phrase("{name} is back in the fight.", name=fighter.named)
        self.tell(fight, text, public=True)


class SetStatus(OnFighter):
    """Set one field of the game's `status_form`."""

    do = "status"
    action = phrase("Change a fighter's state")

    key: str
    value: Any

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        fields = {field.key: field for field in combat.status_form(fight, fighter)}
        if self.key not in fields:
            raise Refusal(unknown(self.key, fields), "key")
        field = fields[self.key]
        shown = _shown(field, self.value)
        if shown is None:
            raise Refusal(phrase("“{value}” is not allowed here", value=brief(self.value)), "value")
        fight.update_status(fighter.id, **{self.key: self.value})
        if self.key == "weapon" and not fight.begun and fighter.id in fight.declarations:
            _take_up_weapon(combat, fight, fight.fighters[fighter.id])
        text = phrase("{name}: {field} set to {value}.", name=fighter.named, field=field.label, value=shown)
        self.tell(fight, text)


def _take_up_weapon(combat: Combat, fight: Fight, fighter: Fighter) -> None:
    declaration = fight.declarations[fighter.id]
    if (weapon := combat.usual_weapon(fight, fighter)) is not None:
        declaration = combat.amend(fight, fighter, declaration, "weapon", weapon)
    if fighter.present:
        fight.declarations[fighter.id] = combat.make_legal(fight, fighter, declaration)


def _shown(field: Field, value: object) -> Label | int | None:
    """The value in words, or None if the field can't hold it."""
    match field:
        case Number(low=low, high=high) | Rank(low=low, top=high):
            return value if type(value) is int and low <= value <= high else None
        case Toggle():
            return (phrase("yes") if value else phrase("no")) if isinstance(value, bool) else None
        case Choice(options=options):
            same = (option for option in options if type(option.id) is type(value) and option.id == value)
            return next((option.label for option in same), None)
    return value if isinstance(value, str) else None


class Drop(OnFighter):
    """A weapon, a shield or a thing of the pack falls to the ground."""

    do = "drop"
    action = phrase("Drop something")

    item: Title

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        things = ground.held_by(fighter)
        lying = next((one for one in things if one.is_called(self.item)), None)
        if lying is None:
            raise Refusal(unknown(self.item, [one.thing.name for one in things]), "item")
        ground.drop(fight, lying._replace(thing=lying.thing.times(1)), combat.rearm)
        if fighter.present and (declared := fight.declarations.get(fighter.id)):
            fight.declarations[fighter.id] = combat.make_legal(fight, fight.fighters[fighter.id], declared)
        text = phrase("{name} drops: {item}.", name=fighter.named, item=lying.thing.label)
        self.tell(fight, text, public=True)


class Loot(Ruling):
    """What the party has taken as loot leaves the fight, so that nobody finds or wields it there again."""

    do = "loot"
    action = phrase("Loot")

    things: tuple[tuple[str, Belonging], ...]  # each after the id of the fighter whose it was

    def apply(self, combat: Combat, fight: Fight) -> None:
        for owner, thing in self.things:
            if owner in fight.fighters:
                ground.take_away(fight, owner, thing, combat.rearm)


class GiveEffect(OnFighter):
    do = "effect"
    action = phrase("Give a condition")

    effect: Effect
    rounds: Rounds | None = None

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        if faults := list(self.effect.faults(combat.effects.vocabulary)):
            with placed("effect"):
                raise Refusal.of(faults)
        others = [held for held in fighter.effects if held.effect.key != self.effect.key]
        if len(others) >= limits.EFFECTS:
            raise Refusal(phrase("A fighter holds at most {limit} conditions.", limit=limits.EFFECTS))
        combat.effects.give(fight, fighter.id, self.effect, self.rounds)
        if self.effect.adds.get("init"):
            enter_again(fight, fighter.id)
        combat.effects.tell_given(fight, fighter, self.effect, self.rounds, LogKind.RULING)


class LiftEffect(OnFighter):
    do = "lift_effect"
    action = phrase("Lift a condition")

    name: Title

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        lifted = effects.lift(fight, fighter.id, self.name)
        if not lifted:
            raise Refusal(unknown(self.name, [held.effect.name for held in fighter.effects]), "name")
        if any(held.effect.adds.get("init") for held in lifted):
            enter_again(fight, fighter.id)
        text = phrase("{name} loses “{effect}”.", name=fighter.named, effect=lifted[0].effect.label)
        self.tell(fight, text, public=fighter.hero)


class LiftModifier(LiftEffect):
    """Lift an effect. Scripts use this name to undo a `modifier`."""

    do = "lift_modifier"
