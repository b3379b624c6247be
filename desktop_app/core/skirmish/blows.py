"""The parts of a round that games with a plain order of initiative have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple, cast

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.scores import Figure, Origin, Score, Term, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.base.validation import Model
from desktop_app.core.catalogue.items import Item
from desktop_app.core.dice.table import Table
from desktop_app.core.effects.model import Effect, OnHit
from desktop_app.core.effects.vocabulary import MELEE, SHOOTING
from desktop_app.core.fight.brawl import Brawl
from desktop_app.core.fight.effects import EffectRules, gifts_of, tell_stopped, with_taken
from desktop_app.core.fight.log import LogEntry, LogKind, followed_by
from desktop_app.core.fight.state import Fight, Fighter, FighterT, FightT, Slot
from desktop_app.core.fight.using import use_declared
from desktop_app.core.sheets.character import HouseRules
from desktop_app.core.sheets.model_fields import Shown
from desktop_app.core.skirmish.actions import ATTACK, Action

GANGING_UP = "ganging_up"
SKIRMISH_WORDS = {GANGING_UP: phrase("when an ally attacks the same foe")}


def _with_a_weapon(_fighter: Fighter, declaration: Action) -> bool:
    return declaration.action == ATTACK


def gangs_up(fight: Fight, fighter: Fighter, attacks: Callable[[Any, Any], bool] = _with_a_weapon) -> bool:
    """Whether a fighter and an ally on the scene have declared an attack on the same target."""
    mine = fight.declarations.get(fighter.id)
    if not (mine and attacks(fighter, mine)):
        return False
    others = (fight.fighters[key] for target in mine.targets for key in fight.aims.at(target))
    return any(
        one.id != fighter.id
        and one.side == fighter.side
        and one.present
        and attacks(one, fight.declarations[one.id])
        for one in others
    )


def weapon_word_holds(fight: Fight, fighter: Fighter, word: str, *, missile: bool) -> bool:
    """Whether `melee`, `shooting` or `ganging_up` is true of a fighter with this kind of weapon in hand."""
    return gangs_up(fight, fighter) if word == GANGING_UP else word == (SHOOTING if missile else MELEE)


INITIATIVE = phrase("Initiative")
DAMAGE = phrase("Damage")
ONLY_BLOW = "1"  # its name for the GM's rulings, where a fighter strikes once a round


class SkirmishRules(HouseRules):
    """The house rules that this package reads."""

    retarget: Annotated[
        bool,
        Shown(
            phrase("Replace a fallen target"),
            hint=phrase(
                "When its target is gone before it acts, a fighter attacks another foe. Otherwise the "
                "action is lost."
            ),
            topic="turn",
        ),
    ] = True


class BareScene(Model):
    """For a game with no rule about the ground or the light."""

    brawl: Brawl = False


class Turn(NamedTuple):
    init: int


class Hit(NamedTuple):
    """What a blow that lands does to its target."""

    damage: Score
    gifts: tuple[OnHit, ...] = ()


def equipment(*items: Item | None) -> Label:
    return phrase("{list}", list=tuple(item.label for item in items if item))


def record_blow(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    text: Phrase,
    public: Phrase,
    details: Iterable[Label | Figure],
    facts: Mapping[str, object],
    blow: str = ONLY_BLOW,
    *,
    moments: Sequence[Label] = (),
) -> None:
    """Log a blow. Both phrases get `{name}` and `{target}`, and the players hear its `moments` too."""
    text, public = (line.fill(name=attacker.named, target=target.named) for line in (text, public))
    told, actors = followed_by(public, moments), (attacker.id, target.id)
    fight.record(
        LogEntry(LogKind.BLOW, text, told, actors, tuple(details), blow, facts, moments=tuple(moments))
    )


def public_hit(target: Fighter, damage: int) -> Phrase:
    """A hit as the players hear it: with the damage that a hero takes, and never a foe's."""
    if target.hero:
        return phrase("{name} hits {target}: {damage} damage.", damage=damage)
    return phrase("{name} hits {target}.")


def log_order(fight: Fight, initiatives: Mapping[str, Score]) -> None:
    if fight.log is not None:
        order = sorted(initiatives, key=lambda key: -initiatives[key].value)
        figures = {key: Figure(INITIATIVE, score, Tone.INIT) for key, score in initiatives.items()}
        shown = tuple(
            phrase("{name} {score}", name=fight.fighters[key].named, score=figures[key]) for key in order
        )
        fight.record(
            LogEntry(LogKind.SCORES, phrase("Initiative: {order}.", order=shown), actors=tuple(order))
        )


def init_figure(fight: Fight, fighter: Fighter, score: Score) -> Figure:
    """A row's INIT. An effect that comes or goes once the order is set does not change it."""
    if fighter.id in fight.turns and fighter.id not in fight.entering:
        late = fight.turns[fighter.id].init - score.value
        score = score.plus(Term(phrase("This turn's order is set"), late, Origin.HOUSE, "turn"))
    return Figure(phrase("INIT"), score, Tone.INIT)


def one_action_each(fight: Fight, initiatives: Mapping[str, Score]) -> list[Slot]:
    """The slots of a game in which each fighter acts once, by an initiative that takes no die."""
    log_order(fight, initiatives)
    slots = []
    for key, score in initiatives.items():
        fight.turns[key], slot = _place_in_order(key, score.value)
        slots.append(slot)
    return slots


@lru_cache(CACHED)
def _place_in_order(fighter_id: str, init: int) -> tuple[Turn, Slot]:
    return Turn(init), Slot(fighter_id, init)


def play_instant(
    effects: EffectRules[FightT, FighterT],
    held_back: frozenset[str],
    play: Callable[[FightT, FightT, Table, FighterT], None],
    fight: FightT,
    table: Table,
    slots: Sequence[Slot],
) -> None:
    """Play an instant: items first, then each fighter, who sees the fight as it was before."""
    seen = fight.snapshot()
    if len(slots) == 1 and not seen.declarations[slots[0].fighter].item:
        play(seen, fight, table, cast(FighterT, seen.fighters[slots[0].fighter]))
    else:
        fighters = [cast(FighterT, seen.fighters[slot.fighter]) for slot in slots]
        use_declared(effects, fight, table, fighters, held_back)
        table.each(fighters, partial(play, seen, fight, table))


def loses_action(
    effects: EffectRules[FightT, FighterT],
    seen: FightT,
    fight: FightT,
    fighter: FighterT,
    conditions: frozenset[str] = frozenset(),
) -> bool:
    """Whether one of these conditions or an effect stops a fighter, which the log then says."""
    if not conditions.isdisjoint(fighter.conditions):
        fight.tell(phrase("{name} can't act.", name=fighter.named), fighter)
    elif effect := effects.stopping(seen, fighter):
        tell_stopped(fight, fighter, effect)
    else:
        return False
    return True


def make_hit(
    fight: Fight,
    attacker: Fighter,
    dealt: Score,
    margin: int,
    mine: Sequence[Effect],
    theirs: Sequence[Effect],
    blow: str = ONLY_BLOW,
    floor: tuple[int, Origin] = (0, Origin.GM),
) -> Hit:
    """A hit, from its damage after armour and the active effects of its attacker and of its target."""
    damage = fight.modified(attacker, "damage", with_taken(dealt, theirs), blow, (), floor)
    if not mine:
        return Hit(damage)
    return Hit(damage, tuple(gift for gift in gifts_of(mine, margin) if damage.value or not gift.wound))


def land_hit(
    effects: EffectRules[FightT, FighterT], fight: FightT, target: FighterT, hit: Hit, fall: Phrase
) -> None:
    """Wound the target, say `fall` if it falls, and give it the hit's conditions."""
    damage = hit.damage.value
    if (
        damage
        and fight.wound(target.id, damage, effects.full(fight, target), *effects.on_falling)
        and fight.log is not None
    ):
        fight.tell(fall.fill(name=target.named), target)
    if hit.gifts:
        effects.land(fight, target.id, hit.gifts, wounded=damage > 0)
