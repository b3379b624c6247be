"""The parts of a round that games with a plain order of initiative have in common."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, NamedTuple

from desktop_app.core.character import HouseRules
from desktop_app.core.fight.conditions import OUT
from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter, Slot
from desktop_app.core.items import Item
from desktop_app.core.kit.footwork import tell
from desktop_app.core.model_fields import Shown
from desktop_app.core.scores import Figure, Score, Tone
from desktop_app.core.table import Table
from desktop_app.core.text import Label, Phrase, phrase
from desktop_app.core.validation import Model

INITIATIVE = phrase("Initiative")
DAMAGE = phrase("Damage")
ONLY_BLOW = "1"  # its name for the GM's rulings, where a fighter strikes once a round


class SkirmishRules(HouseRules):
    """The house rules that the kit reads."""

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


class Turn(NamedTuple):
    init: int


def equipment(*items: Item | None) -> Label:
    return phrase("{list}", list=tuple(item.label for item in items if item))


def line_up(fight: Fight, initiatives: Mapping[str, Score]) -> dict[str, int]:
    """Give the GM the last word on these fighters' initiatives, and log them."""
    scores = {key: fight.modified(fight.fighters[key], "init", score) for key, score in initiatives.items()}
    if fight.log is not None:
        order = sorted(scores, key=lambda key: -scores[key].value)
        shown = tuple(
            phrase(
                "{name} {score}",
                name=fight.fighters[key].named,
                score=Figure(INITIATIVE, scores[key], Tone.INIT),
            )
            for key in order
        )
        fight.record(LogEntry(Kind.SCORES, phrase("Initiative: {order}.", order=shown), actors=tuple(order)))
    return {key: score.value for key, score in scores.items()}


def one_action_each(
    fight: Fight, _table: Table, fighter_ids: Iterable[str], *, initiative: Callable[[Fight, Fighter], Score]
) -> list[Slot]:
    """`Combat.enter`, for a game whose initiative takes no die."""
    ranks = line_up(fight, {key: initiative(fight, fight.fighters[key]) for key in fighter_ids})
    fight.turns.update({key: Turn(rank) for key, rank in ranks.items()})
    return [Slot(key, rank) for key, rank in ranks.items()]


def all_at_once(
    fight: Fight,
    table: Table,
    fighter_ids: Iterable[str],
    play: Callable[[Fight, Fight, Table, Fighter], None],
) -> None:
    """Play one instant. Each fighter reads the fight as it was `seen` before, and changes the real one."""
    seen = fight.fork()
    table.each(fighter_ids, lambda key: play(seen, fight, table, seen.fighters[key]))


def harm(fight: Fight, target_id: str, amount: int, full: int, fall: Phrase, *conditions: str) -> None:
    """Add wounds. At `full` the target is out, with these conditions too, and `fall` says so."""
    if not amount:
        return
    target = fight.fighters[target_id]
    fight.update(target_id, wounds=min(full, target.wounds + amount))
    if target.wounds + amount >= full and OUT not in target.conditions:
        fight.give(target_id, OUT, *conditions)
        tell(fight, fall.fill(name=target.named), target)


def record_blow(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    text: Phrase,
    public: Phrase,
    details: Iterable[Label | Figure],
    facts: dict[str, Any],
    blow: str = ONLY_BLOW,
) -> None:
    """Log a blow. Both phrases get `{name}` and `{target}`."""
    text, public = (line.fill(name=attacker.named, target=target.named) for line in (text, public))
    fight.record(LogEntry(Kind.BLOW, text, public, (attacker.id, target.id), tuple(details), blow, facts))


def public_hit(target: Fighter, damage: int) -> Phrase:
    """Players hear the damage that heroes take, and never a foe's."""
    if target.hero:
        return phrase("{name} hits {target}: {damage} damage.", damage=damage)
    return phrase("{name} hits {target}.")
