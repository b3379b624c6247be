"""Exact odds of a turn between a fighter and its opponent, from the fight's own steps."""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from desktop_app.core.chances import Odds, OddsColumn, OddsLine, distribution
from desktop_app.core.dice import as_percent
from desktop_app.core.fight import rounds
from desktop_app.core.fight.state import Slot
from desktop_app.core.fight.targets import target_fault
from desktop_app.core.table import SeededTable
from desktop_app.core.text import Label, phrase
from desktop_app.systems.bloodlust import d100
from desktop_app.systems.bloodlust.damage import protection, units
from desktop_app.systems.bloodlust.fight import blows, declaring, figures, turn
from desktop_app.systems.bloodlust.fight.guard import aimed_at
from desktop_app.systems.bloodlust.fight.memo import remembered
from desktop_app.systems.bloodlust.fight.stance import stance_of
from desktop_app.systems.bloodlust.fight.state import SHOTS, Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.location import locate
from desktop_app.systems.bloodlust.names import DAMAGE, OPTIONS, PLACES, Place
from desktop_app.systems.bloodlust.rules import Rules
from desktop_app.systems.bloodlust.sheet import Sheet
from desktop_app.systems.bloodlust.skills import SKILLS, health

# Defences are shared out as advised, and no die of this table's is ever rolled.
_ADVICE = SeededTable(Random(0))


class Prospect(NamedTuple):
    """What one fighter does to the other in a turn."""

    hits: float = 0.0
    mean_damage: float = 0.0
    fells: float = 0.0


class _Victim:
    """The wounds that a fighter would have if its attacker never fell, while it still stands."""

    def __init__(self, fight: Fight, fighter: Fighter) -> None:
        self.health = health(fighter.sheet, fight.rules).value - fighter.wounds
        self.wounds = {0: 1.0}
        self.untouched = 1.0
        self.suffered = Prospect()

    @property
    def standing(self) -> float:
        return sum(self.wounds.values())

    def take(self, hits: dict[int, float], attacker_stands: float) -> None:
        """Each one's dice are its own, so the chance that both still stand is a product."""
        standing, hit = self.standing, sum(hits.values())
        after: defaultdict[int, float] = defaultdict(float)
        for wounds, chance in self.wounds.items():
            after[wounds] += chance * (1 - hit)
            for damage, its_chance in hits.items():
                if wounds + damage < self.health:
                    after[wounds + damage] += chance * its_chance
        self.wounds = after
        mean = sum(damage * chance for damage, chance in hits.items())
        self.suffered = Prospect(
            self.suffered.hits + attacker_stands * self.untouched * hit,
            self.suffered.mean_damage + attacker_stands * standing * mean,
            self.suffered.fells + attacker_stands * max(0.0, standing - self.standing),
        )
        self.untouched *= 1 - hit


def _hits(fight: Fight, attempt: blows.Attempt) -> dict[int, float]:
    """The chance that an attack lands, for each amount of damage."""
    slot, attacker, target, use, defences = attempt
    rules = fight.rules
    lands = 1 - fight.turns[attacker.id].ladder.lost_chance / d100.SIDES
    for defence in defences:
        results = d100.result_chances(figures.defence_chance(fight, target, attacker, defence).value)
        lands *= results["failure"] + results["fumble"]

    wishes = tuple(figures.wishes(fight, attacker, target, use))
    by_face = rules.located_armour and rules.location == "swapped" and not wishes
    chance = figures.attack_chance(fight, attacker, target, use, slot.tag).value
    # Faces with the same units do the same damage, unless they also tell the place.
    faces = Counter(
        face if by_face else units(face) for face in range(1, d100.SIDES + 1) if d100.succeeds(face, chance)
    )
    ways: defaultdict[tuple[int, Place], float] = defaultdict(float)
    for face, amount in faces.items():
        for place, share in _places(target.sheet, rules, wishes, face if by_face else 1).items():
            ways[units(face), place] += amount * share
    hits: defaultdict[int, float] = defaultdict(float)
    for (face, place), weight in ways.items():
        hits[blows.wound_of(fight, attempt, face, place).damage.value] += lands * weight / d100.SIDES
    return hits


@remembered
def _places(sheet: Sheet, rules: Rules, wishes: tuple[Place, ...], face: int) -> dict[Place, float]:
    """Where a blow lands on this sheet. One place stands for all that are as well protected."""
    if not rules.located_armour:
        return {"torso": 1.0}
    covers = {place: protection(sheet, place, rules).amount for place in PLACES}
    like = {cover: place for place, cover in covers.items()}
    return distribution(lambda table: like[covers[locate(table, "", "", face, wishes, rules)]])


def _between(fight: Fight, slot: Slot, pair: dict[str, Fighter]) -> bool:
    if not slot.tag or (target := aimed_at(fight, slot)) not in pair:
        return False
    return target_fault(fight, pair[slot.fighter], target, melee=slot.stage != SHOTS) is None


def duel(fight: Fight, one: Fighter, other: Fighter) -> tuple[Prospect, Prospect]:
    """What each does to the other in a whole turn, if nobody else strikes either."""
    fight = fight.fork()
    fight.turns, fight.played = {}, ()
    pair = {one.id: one, other.id: other}
    slots = turn.enter(fight, _ADVICE, list(pair))
    rounds.schedule(fight, [slot for slot in slots if _between(fight, slot, pair)])
    victims = {fighter.id: _Victim(fight, fighter) for fighter in pair.values()}
    while instant := rounds.next_instant(fight):
        fight.agenda = fight.agenda[len(instant) :]
        standing = {fighter_id: victim.standing for fighter_id, victim in victims.items()}
        attempts = [
            blows.Attempt(slot, pair[slot.fighter], pair[aimed_at(fight, slot)], use)
            for slot in instant
            if (use := blows.attack_of(fight, slot))
        ]
        for attempt in blows.guarded(fight, _ADVICE, attempts):
            victims[attempt.target.id].take(_hits(fight, attempt), standing[attempt.attacker.id])
    return victims[other.id].suffered, victims[one.id].suffered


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
        option: declaring.make_legal(
            fight, fighter, declaring.amend(fight, fighter, declared, "option", option)
        )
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
        chance = figures.attack_chance(fight, fighter, opponent, use, "1")
    elif stance.defences:
        use = stance.defences[0]
        chance = figures.defence_chance(fight, fighter, opponent, use)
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
        dealt, taken = duel(trial, fighter, opponent)
        shown = (dealt.hits, dealt.mean_damage, taken.hits, taken.fells)
        lines.append(OddsLine(OPTIONS[option], shown, alternative, current=alternative == declared))
        merits.append(_harm(fight, opponent, dealt) - _harm(fight, fighter, taken))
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


def _harm(fight: Fight, victim: Fighter, prospect: Prospect) -> float:
    """The share of its health that it loses, and its chance to fall."""
    return prospect.mean_damage / health(victim.sheet, fight.rules).value + prospect.fells
