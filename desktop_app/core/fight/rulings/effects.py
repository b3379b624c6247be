"""Rulings that give and lift conditions made of effects."""

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import Title, unknown
from desktop_app.core.effects.model import Effect, Rounds
from desktop_app.core.fight import effects
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.log import LogKind
from desktop_app.core.fight.rulings.base import OnFighter, enter_again
from desktop_app.core.fight.state import Fight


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
    """The word that scripts pair with `modifier`."""

    do = "lift_modifier"
