"""Exact odds of a turn between a fighter and its opponent, for each option, and the one to advise.

Each fighter's dice are its own, so the chance of a pair of wound totals is a product. An effect can tie one
fighter's figures to the other's blows: the turn then splits into branches, and the product holds in each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.dice.table import SeededTable
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.effects.amounts import roll_of
from desktop_app.core.effects.model import OnHit
from desktop_app.core.fight import rounds
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.targets import target_fault
from desktop_app.systems.bloodlust.fight import declare, scores
from desktop_app.systems.bloodlust.fight.effects import EFFECTS, striking_effects
from desktop_app.systems.bloodlust.fight.kit import kit_of, stance_of
from desktop_app.systems.bloodlust.fight.resolve import blows, turn
from desktop_app.systems.bloodlust.fight.resolve.guard import aimed_at
from desktop_app.systems.bloodlust.fight.state import SHOTS, Declaration, Fight, Fighter, Turn
from desktop_app.systems.bloodlust.names import DAMAGE, OPTIONS, SKILLS, Place
from desktop_app.systems.bloodlust.rules import d100
from desktop_app.systems.bloodlust.rules.damage import units

MOST_BRANCHES = 400
# Defences are shared out as advised, and no die of this table's is ever rolled.
_ADVICE = SeededTable(Random(0))

_Hits: TypeAlias = dict[tuple[int, tuple[int, ...]], float]  # by damage, and by which gifts land


@dataclass
class Harm:
    """What one fighter does to the other in a turn. `fells` includes what effects do as it closes."""

    hits: float = 0.0
    mean_damage: float = 0.0
    fells: float = 0.0


@dataclass
class _Victim:
    """The wounds that a fighter may have in a branch, each with its share of the branch's chance."""

    wounds: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    untouched: float = 0.0  # the share in which no blow has hit it
    gifts: tuple[OnHit, ...] = ()  # what this instant's blow gives it

    @property
    def chance(self) -> float:
        return sum(self.wounds.values())


class _Branch(NamedTuple):
    fight: Fight  # where each of the two has one of the totals of wounds that it may have
    victims: dict[str, _Victim]


def _hits(fight: Fight, attempt: blows.Attempt, gifts: list[OnHit]) -> _Hits:
    """The chance of each way in which an attack lands."""
    slot, attacker, target, use, defences = attempt
    rules = fight.rules
    lands = 1 - fight.turns[attacker.id].ladder.lost_chance / d100.SIDES
    for defence in defences:
        results = d100.result_chances(scores.defence_chance(fight, target, attacker, defence).value)
        lands *= results["failure"] + results["fumble"]

    wishes = scores.wishes(fight, attacker, target, use)
    by_face = rules.located_armour and rules.location == "swapped" and not wishes
    chance = scores.attack_chance(fight, attacker, target, use, slot.tag).value
    # Faces with the same units do the same damage, unless they also tell the place.
    faces = Counter(
        (face if by_face else units(face), _reached(gifts, scores.margin(chance, face)) if gifts else ())
        for face in range(1, min(chance + 1, d100.SIDES))
    )
    damages: dict[tuple[int, Place], int] = {}
    hits: _Hits = defaultdict(float)
    for (face, reached), amount in faces.items():
        for place, share in kit_of(fight, target).places(wishes, face if by_face else 1).items():
            if (damage := damages.get((units(face), place))) is None:
                damage = damages[units(face), place] = blows.wound_of(
                    fight, attempt, face, chance, place
                ).damage.value
            landing = tuple(index for index in reached if damage or not gifts[index].wound)
            hits[damage, landing] += lands * amount * share / d100.SIDES
    return hits


def _reached(gifts: list[OnHit], margin: int) -> tuple[int, ...]:
    return tuple(index for index, gift in enumerate(gifts) if margin >= gift.margin)


def _struck(
    fight: Fight, attempt: blows.Attempt, victim: _Victim, harm: Harm, stands: float
) -> list[_Victim]:
    """The victim after an attack, in parts that differ in what effects see. Adds the attack to `harm`."""
    target, health = attempt.target, kit_of(fight, attempt.target).health
    effects = striking_effects(fight, attempt.attacker, target, attempt.use)
    gifts = [
        effect.on_hit for effect in effects if effect.on_hit and fight.agenda
    ]  # Only later blows see them.
    hits = _hits(fight, attempt, gifts)
    hit = sum(hits.values())
    harm.hits += stands * victim.untouched * hit
    harm.mean_damage += stands * victim.chance * sum(damage * chance for (damage, _), chance in hits.items())

    minds_wounds = any(one.effects or one.sheet.has_effects for one in (target, attempt.attacker))
    parts: defaultdict[object, _Victim] = defaultdict(_Victim)
    for (damage, landing), chance in (((0, ()), 1 - hit), *hits.items()):
        given = tuple(gifts[index] for index in landing)
        for wounds, share in victim.wounds.items() if chance > 0 else ():
            after = min(health, wounds + damage)
            part = parts[(landing, minds_wounds and 2 * after >= health) if after < health else None]
            part.wounds[after] += share * chance
            part.gifts = given
    if victim.untouched and hit < 1:
        parts[(), minds_wounds and 2 * target.wounds >= health].untouched = victim.untouched * (1 - hit)
    return list(parts.values())


def _play_instant(branch: _Branch, instant: list[Slot], harms: dict[str, Harm]) -> Iterator[_Branch]:
    fight, victims = branch
    fight.agenda, fighters = fight.agenda[len(instant) :], fight.fighters
    attempts = [
        blows.Attempt(slot, fighters[slot.fighter], fighters[aimed_at(fight, slot)], use)
        for slot in instant
        if (use := blows.attack_of(fight, slot)) and not EFFECTS.stopping(fight, fighters[slot.fighter])
    ]
    parts = {key: [_Victim(victim.wounds, victim.untouched)] for key, victim in victims.items()}
    for attempt in blows.guarded(fight, _ADVICE, attempts):
        target, stands = attempt.target.id, victims[attempt.attacker.id].chance
        parts[target] = _struck(fight, attempt, victims[target], harms[target], stands)
    for chosen in product(*parts.values()):
        after = fight.fork()
        for key, part in zip(parts, chosen, strict=True):
            after.wound(
                key, next(iter(part.wounds)) - fighters[key].wounds, kit_of(fight, fighters[key]).health
            )
            EFFECTS.land(after, key, part.gifts, wounded=True)
        yield _Branch(after, dict(zip(parts, chosen, strict=True)))


@lru_cache(maxsize=64)
def _totals(amounts: tuple[int | str, ...]) -> dict[int, float]:
    """The chance of each sum of these numbers and dice."""
    totals = {0: 1.0}
    for amount in amounts:
        before, totals = totals, defaultdict(float)
        for (rolled, chance), (so_far, share) in product(roll_of(amount).chances().items(), before.items()):
            totals[so_far + rolled] += chance * share
    return totals


def _fallen(fight: Fight, fighter: Fighter, victim: _Victim) -> float:
    """The victim's share in which it is down, once its effects have closed the turn."""
    if not fighter.present:
        return victim.chance
    totals = _totals(tuple(effect.each_round for effect in EFFECTS.due(fight, fighter)))
    health = kit_of(fight, fighter).health
    pairs = product(victim.wounds.items(), totals.items())
    return sum(share * chance for (wounds, share), (amount, chance) in pairs if wounds + amount >= health)


def _between(fight: Fight, slot: Slot, pair: dict[str, Fighter]) -> bool:
    if not slot.tag or (target := aimed_at(fight, slot)) not in pair:
        return False
    return target_fault(fight, pair[slot.fighter], target, melee=slot.stage != SHOTS) is None


def duel(fight: Fight, one: Fighter, other: Fighter) -> tuple[Harm, Harm]:
    """What each does to the other in a whole turn, if nobody else strikes either."""
    fight, pair = fight.fork(), {one.id: one, other.id: other}
    if not fight.begun:
        fight.begun = True
        EFFECTS.begin(fight, pair.values())
    fight.turns = {
        key: Turn(old.initiative, old.ladder, boosts=old.boosts) for key, old in fight.turns.items()
    }
    fight.played = ()
    slots = turn.enter(fight, _ADVICE, list(pair))
    rounds.schedule(fight, [slot for slot in slots if _between(fight, slot, pair)])
    harms = {key: Harm() for key in pair}  # by victim
    victims = {key: _Victim(defaultdict(float, {fighter.wounds: 1.0}), 1.0) for key, fighter in pair.items()}
    branches = [_Branch(fight, victims)]
    for branch in branches:
        if len(branches) > MOST_BRANCHES:
            raise Refusal(phrase("These effects combine in too many ways for exact odds."))
        now = [branch.fight.fighters[key] for key in pair]
        if all(fighter.present for fighter in now) and (instant := rounds.next_instant(branch.fight)):
            branches += _play_instant(branch, instant, harms)
            continue
        for fighter, opponent in (now, now[::-1]):
            down = _fallen(branch.fight, fighter, branch.victims[fighter.id])
            harms[fighter.id].fells += down * branch.victims[opponent.id].chance
    return harms[other.id], harms[one.id]


def duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    one, other = fight.present()[:2]
    dealt, taken = duel(fight, one, other)
    return {
        fighter.id: {"hits": mine.hits, "mean_damage": mine.mean_damage, "falls": theirs.fells}
        for fighter, mine, theirs in ((one, dealt, taken), (other, taken, dealt))
    }


def _alternatives(fight: Fight, fighter: Fighter) -> dict[str, Declaration]:
    declared = fight.declarations[fighter.id]
    found = {
        option: declare.make_legal(fight, fighter, declare.amend(fight, fighter, declared, "option", option))
        for option in OPTIONS
    }
    return {
        option: each
        for option, each in found.items()
        if each.option == option and each.targets == declared.targets
    }


def _results_note(fight: Fight, fighter: Fighter, opponent: Fighter) -> tuple[Label, ...]:
    stance = stance_of(fight, fighter)
    if stance.attacks:
        use = stance.attacks[0]
        chance = scores.attack_chance(fight, fighter, opponent, use, "1")
    elif stance.defences:
        use = stance.defences[0]
        chance = scores.defence_chance(fight, fighter, opponent, use)
    else:
        return ()
    shares = {key: as_percent(round(share * 100)) for key, share in d100.result_chances(chance.value).items()}
    text = phrase("{option}: critical {critical}, success {success}, failure {failure}, fumble {fumble}.")
    return (text.fill(option=SKILLS[use.option].label, **{str(key): share for key, share in shares.items()}),)


def odds(fight: Fight, fighter: Fighter) -> Odds | None:
    declared = fight.declarations.get(fighter.id)
    opponent = fight.fighters.get(declared.opponent) if declared else None
    if not (fighter.present and opponent and opponent.present and opponent.id in fight.declarations):
        return None
    lines, merits = [], []
    for option, alternative in _alternatives(fight, fighter).items():
        trial = fight.fork()
        trial.declarations[fighter.id] = alternative
        try:
            dealt, taken = duel(trial, fighter, opponent)
        except Refusal:
            return None
        shown = (dealt.hits, dealt.mean_damage, taken.hits, taken.fells)
        lines.append(OddsLine(OPTIONS[option], shown, alternative, current=alternative == declared))
        merits.append(_loss(fight, opponent, dealt) - _loss(fight, fighter, taken))
    if not lines:
        return None
    best = merits.index(max(merits))
    lines[best] = lines[best]._replace(advised=True)
    assumed = phrase("{name} keeps the option declared, and nobody else strikes either.", name=opponent.name)
    return Odds(
        phrase("{mine} against {theirs}", mine=fighter.name, theirs=opponent.name),
        (
            OddsColumn(phrase("Hits")),
            OddsColumn(DAMAGE, is_chance=False),
            OddsColumn(phrase("Is hit")),
            OddsColumn(phrase("Falls")),
        ),
        tuple(lines),
        (*_results_note(fight, fighter, opponent), assumed),
        phrase("{option} gives the best balance of harm done and harm taken.", option=lines[best].label),
        lines[best].declaration,
    )


def _loss(fight: Fight, victim: Fighter, harm: Harm) -> float:
    """The share of its health that it loses, and its chance to fall."""
    return harm.mean_damage / kit_of(fight, victim).health + harm.fells
