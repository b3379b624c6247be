"""Effects in a fight: which hold just now, what a blow gives, and what a round's close costs."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from desktop_app.core.base.scores import Figure, Origin, Score, Term, total
from desktop_app.core.base.text import phrase
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.amounts import Roll, roll_of
from desktop_app.core.effects.model import Effect, Equipment, OnHit, outlasts
from desktop_app.core.effects.vocabulary import AGAINST, TAKEN, WOUNDED, Vocabulary, has_tag
from desktop_app.core.fight.conditions import GONE
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.state import Fight, Fighter, FighterT, FightT, Held, Recurring, effect_terms

PURPOSE = "effect"  # of an effect's dice, with its name after a colon


def _no_special(_fight: Fight, _fighter: Fighter) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class EffectRules(Generic[FightT, FighterT]):
    """What a game says of effects. Each callable must work before the fighter has declared or rolled."""

    model: type[Effect]
    gear: Callable[[FightT, FighterT], Iterable[Equipment | None]]
    """The weapon in hand, the usable shield and the armour worn, in that order."""
    holds: Callable[[FightT, FighterT, str], bool]
    """Whether `melee`, `shooting` or a word of the game's own is true just now."""
    full: Callable[[FightT, FighterT], int]
    """The wounds that put a fighter out."""
    special: Callable[[FightT, FighterT], Effect | None] = _no_special
    """The special skill of its own that it has declared, and not lost, with its rank in its `adds`."""
    on_falling: tuple[str, ...] = ()
    """Conditions that come with falling, beside `out`."""

    @property
    def vocabulary(self) -> Vocabulary:
        return self.model.vocabulary

    def borne(self, fight: FightT, fighter: FighterT) -> tuple[Effect, ...]:
        """All its effects whatever their `when`, in the order in which their gifts land."""
        if not (fighter.effects or fighter.sheet.has_effects):
            return ()
        special = self.special(fight, fighter)
        given = (held.effect for held in fighter.effects if not held.on_top)
        return (*self._own(fight, fighter), *given, *([special] if special else []))

    def active(self, fight: FightT, fighter: FighterT, against: Fighter | None = None) -> tuple[Effect, ...]:
        """Those whose `when` holds, with `against` as the other fighter in the blow, if there is one."""
        if not (fighter.effects or fighter.sheet.has_effects):
            return ()
        return tuple(self.in_force(fight, fighter, self.borne(fight, fighter), against))

    def in_force(
        self, fight: FightT, fighter: FighterT, effects: Iterable[Effect], against: Fighter | None = None
    ) -> list[Effect]:
        known: dict[str, bool] = {}

        def holds(word: str) -> bool:
            if word not in known:
                known[word] = self.is_true(fight, fighter, word, against)
            return known[word]

        return [effect for effect in effects if not effect.when or all(map(holds, effect.when))]

    def is_true(self, fight: FightT, fighter: FighterT, word: str, against: Fighter | None = None) -> bool:
        if word == WOUNDED:
            return 2 * fighter.wounds >= self.full(fight, fighter)
        if word.startswith(AGAINST):
            return against is not None and has_tag(against.sheet.tags, word.removeprefix(AGAINST))
        return self.holds(fight, fighter, word)

    def stopping(self, fight: FightT, fighter: FighterT) -> Effect | None:
        """The effect that takes its action away just now, if any."""
        if fighter.effects or fighter.sheet.has_effects:
            return next((effect for effect in self.active(fight, fighter) if effect.no_action), None)
        return None

    def give(self, fight: FightT, fighter_id: str, effect: Effect, rounds: int | None) -> None:
        """Give a condition in place of any of its name, for the rest of this round and so many more."""
        kept = (held for held in fight.fighters[fighter_id].effects if not held.gives_way_to(effect))
        fight.update(fighter_id, effects=(*kept, Held(effect.plain, rounds and rounds + fight.begun)))

    def inflict(self, fight: FightT, fighter_id: str, effect: Effect, rounds: int | None) -> None:
        """Give a blow's or an item's condition and log it, unless one of its name would last longer."""
        fighter, lasts = fight.fighters[fighter_id], rounds and rounds + fight.begun
        if not any(held.gives_way_to(effect) and outlasts(held.rounds, lasts) for held in fighter.effects):
            self.give(fight, fighter_id, effect, rounds)
            if fight.log is not None and GONE.isdisjoint(fighter.conditions):
                self.tell_given(fight, fighter, effect, rounds, LogKind.EVENT)

    def land(self, fight: FightT, target_id: str, gifts: Iterable[OnHit], *, wounded: bool) -> None:
        """Give what `gifts_of` found for a blow, once its wounds have landed."""
        for gift in gifts:
            if wounded or not gift.wound:
                self.inflict(fight, target_id, gift.gives, gift.rounds)

    def tell_given(
        self, fight: FightT, to: Fighter, effect: Effect, rounds: int | None, kind: LogKind
    ) -> None:
        text = phrase("{name} gets “{effect}” {duration}.", name=to.named, effect=effect.label)
        text = text.fill(duration=self.vocabulary.rounds.duration(rounds))
        fight.record(LogEntry(kind, text, text if to.hero else "", (to.id,), facts={"gets": effect.label}))

    def begin(self, fight: FightT, fighters: Iterable[FighterT]) -> None:
        """Note the effects that these fighters begin the round with, and that act when it closes."""
        for fighter in fighters:
            if fighter.effects or fighter.sheet.has_effects:
                own = (
                    Recurring(fighter.id, one.plain) for one in self._own(fight, fighter) if one.each_round
                )
                given = (
                    Recurring(fighter.id, one.effect, True)
                    for one in fighter.effects
                    if one.effect.each_round
                )
                fight.recurring += (*own, *given)

    def due(self, fight: FightT, fighter: FighterT) -> list[Effect]:
        """The effects that wound or heal a fighter if the round, which has begun, closes as it stands."""
        effects = [one.effect for one in fight.recurring if one.fighter == fighter.id]
        if fighter.sheet.has_effects and (special := self.special(fight, fighter)) and special.each_round:
            effects.append(special)
        return self.in_force(fight, fighter, effects) if effects else []

    def close(self, fight: FightT, table: Table, fighters: Iterable[FighterT]) -> None:
        due = [
            (fighter, effects)
            for fighter in fighters
            if (fight.recurring or fighter.sheet.has_effects)
            and fighter.present
            and (effects := self.due(fight, fighter))
        ]
        if not due:
            return
        amounts = table.each(due, lambda one: _rolled(fight, table, *one))
        for (fighter, _), amount in zip(due, amounts, strict=True):
            falls = fight.wound(fighter.id, amount.value, self.full(fight, fighter), *self.on_falling)
            if fight.log is not None:
                _tell_close(fight, fighter, amount, falls)

    def _own(self, fight: FightT, fighter: FighterT) -> list[Effect]:
        gear = (effect for item in self.gear(fight, fighter) if item for effect in item.effects)
        return [*fighter.sheet.abilities, *gear]


def gifts_of(effects: Iterable[Effect], margin: int) -> tuple[OnHit, ...]:
    """What a hit by this margin gives, from its striker's active effects."""
    return tuple(effect.on_hit for effect in effects if effect.on_hit and margin >= effect.on_hit.margin)


def with_taken(damage: Score, effects: Sequence[Effect]) -> Score:
    """A hit's damage, after armour, with the `taken` of its target's active effects."""
    terms = effect_terms(effects, TAKEN) if effects else ()
    return damage.plus(*terms).at_least(0, Origin.GM) if terms else damage


def tell_stopped(fight: Fight, fighter: Fighter, effect: Effect) -> None:
    if fight.log is not None:
        text = phrase("{name} can't act: {effect}.", name=fighter.named, effect=effect.label)
        public = text if fighter.hero else phrase("{name} can't act.", name=fighter.named)
        fight.record(LogEntry(LogKind.EVENT, text, public, (fighter.id,)))


def lift(fight: Fight, fighter_id: str, name: str) -> list[Held]:
    """End the conditions of this name, in either language, and return them. They cost nothing more."""
    fighter = fight.fighters[fighter_id]
    same = [held for held in fighter.effects if held.effect.key == name]
    lifted = same or [held for held in fighter.effects if held.effect.answers_to(name)]
    names = {held.effect.name for held in lifted}
    fight.update(fighter_id, effects=tuple(held for held in fighter.effects if held not in lifted))
    fight.recurring = tuple(
        one
        for one in fight.recurring
        if not (one.given and one.fighter == fighter_id and one.effect.name in names)
    )
    return lifted


def roll_amount(table: Table, fighter_id: str, name: str, roll: Roll, first_die: int = 0) -> int:
    """Ask for the dice of the effect or the item of this name."""
    dice = range(first_die, first_die + roll.dice)
    faces = table.each(dice, lambda die: table.face(fighter_id, f"{PURPOSE}:{name}", roll.sides, die))
    return roll.sign * sum(faces) + roll.bonus


def _rolled(fight: Fight, table: Table, fighter: Fighter, effects: Iterable[Effect]) -> Score:
    used: Counter[str] = Counter()  # Things of one name share its list of dice, and an item's come first.
    if (declared := fight.declarations.get(fighter.id)) and declared.item:
        uses = (entry.use for entry in fighter.sheet.inventory if entry.name == declared.item)
        used[declared.item] = max((roll_of(use.heals).dice for use in uses if use), default=0)

    def term(effect: Effect) -> Term:
        roll = roll_of(effect.each_round)
        used[effect.name] += roll.dice
        amount = roll_amount(table, fighter.id, effect.name, roll, used[effect.name] - roll.dice)
        return Term(effect.label, amount, Origin.GM)

    return total(*table.each(effects, term))


def _tell_close(fight: Fight, before: Fighter, amount: Score, falls: bool) -> None:
    change = fight.fighters[before.id].wounds - before.wounds
    if change:
        causes = tuple(dict.fromkeys(term.label for term in amount.terms))
        wounds = phrase("%n wound(s)", "", abs(change))
        if change > 0:
            text, vague = phrase("{name} takes {wounds}: {causes}."), phrase("{name} weakens.")
        else:
            text, vague = phrase("{name} heals {wounds}: {causes}."), phrase("{name} recovers a little.")
        text = text.fill(name=before.named, wounds=wounds, causes=causes)
        public = text if before.hero else vague.fill(name=before.named)
        details = (Figure(phrase("Wounds"), amount),)
        fight.record(LogEntry(LogKind.EVENT, text, public, (before.id,), details, facts={"wounds": change}))
    if falls:
        out = phrase("{name} is out.", name=before.named)
        fight.tell(out, before)
