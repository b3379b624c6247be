"""Rulings on scores, blows and declarations."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, signed
from desktop_app.core.base.validation import Bonus, Line, Several, Title, Whole, unknown
from desktop_app.core.effects.model import Effect
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.rulings.base import OnFighter, enter_again, known_fighter
from desktop_app.core.fight.state import Fight, Held

INITIATIVE = "init"
_WHEN_ATTACKED = frozenset({"def", "defence", "resist"})  # scores that count at someone else's blow


def _score_label(combat: Combat, score: str) -> Label:
    if score not in combat.scores:
        raise Refusal(unknown(score, combat.scores), "score")
    return combat.scores[score]


def _can_still_count(fight: Fight, fighter_id: str, scores: Iterable[str]) -> bool:
    """Whether what is left of this round may use any of the fighter's scores."""
    if not fight.played:
        return True
    to_act = {slot.fighter for slot in fight.agenda}.union(fight.entering)
    to_act &= {fighter.id for fighter in fight.present()}
    attacked = any(fighter_id in fight.declarations[key].targets for key in to_act)
    return any(attacked if score in _WHEN_ATTACKED else fighter_id in to_act for score in scores)


class AddModifier(OnFighter):
    """A short way to give an effect. If it is too late to count in this round, it starts with the next."""

    do = "modifier"
    action = phrase("Give a modifier")

    name: Title
    amount: Bonus
    scores: Annotated[Several[str], Field(min_length=1)]
    rounds: Annotated[Whole, Field(ge=1, le=limits.ROUNDS)] | None = None

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        labels = tuple(_score_label(combat, score) for score in self.scores)
        late = not _can_still_count(fight, fighter.id, self.scores)
        effect = Effect(name=self.name, adds=dict.fromkeys(self.scores, self.amount))
        given = Held(effect, self.rounds and self.rounds + late, on_top=True)
        fight.update(fighter.id, effects=(*fighter.effects, given))
        if INITIATIVE in self.scores:
            enter_again(fight, fighter.id)
        text = phrase(
            "{name} gets {amount} to {scores} {duration}: {reason}.",
            name=fighter.named,
            amount=signed(self.amount),
            scores=labels,
            duration=combat.rounds.duration(self.rounds),
            reason=self.name,
        )
        self.tell(fight, text, public=fighter.hero)


class Overrule(OnFighter):
    """For this round: one blow's figure if `blow` names it, else every use of the score."""

    do = "overrule"
    action = phrase("Overrule a figure")

    score: str
    value: Bonus
    blow: Line = ""

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter, label = self.subject(fight), _score_label(combat, self.score)
        if self.score == "damage" and self.value < 0:
            raise Refusal(phrase("must be at least {ge}, not {value}", ge=0, value=self.value), "value")
        fight.overruled += ((fighter.id, self.score, self.blow, self.value),)
        if self.score == INITIATIVE:
            enter_again(fight, fighter.id)
        text = phrase("{name}: {field} set to {value}.", name=fighter.named, field=label, value=self.value)
        self.tell(fight, text)


class Redirect(OnFighter):
    do = "redirect"
    action = phrase("Redirect a blow")

    target: str
    blow: Line = ""

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter, target = self.subject(fight), known_fighter(fight, self.target)
        if not target.present:
            raise Refusal(phrase("{name} is out of the fight", name=target.name), "target")
        fight.redirected += ((fighter.id, self.blow, target.id),)
        self.tell(fight, phrase("{name}'s blow goes to {target}.", name=fighter.named, target=target.named))


class Redeclare(OnFighter):
    """A new declaration after the round has begun. Every die is kept."""

    do = "redeclare"
    action = phrase("Change a declaration")

    declaration: Any
    change_of_mind: bool = True  # if not, the fighter had no die yet, and nothing is logged

    def apply(self, combat: Combat, fight: Fight) -> None:
        fighter = self.subject(fight)
        if not fighter.present:
            raise Refusal(phrase("{name} is out of the fight", name=fighter.name))
        fight.declarations[fighter.id] = combat.make_legal(fight, fighter, self.declaration)
        enter_again(fight, fighter.id)
        if not self.change_of_mind:
            return
        text = phrase(
            "{name} has a change of mind, and keeps the dice: {intent}.",
            name=fighter.named,
            intent=combat.intent(fight, fighter),
        )
        self.tell(fight, text, public=fighter.hero)
