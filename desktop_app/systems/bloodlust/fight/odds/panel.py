"""The odds of each option that a fighter has, and the one to advise."""

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import Odds, OddsColumn, OddsLine
from desktop_app.core.dice.typed import as_percent
from desktop_app.systems.bloodlust.fight import scores
from desktop_app.systems.bloodlust.fight.declare import legality
from desktop_app.systems.bloodlust.fight.kit import kit_of, stance_of
from desktop_app.systems.bloodlust.fight.odds.duel import Harm, duel
from desktop_app.systems.bloodlust.fight.state import Declaration, Fight, Fighter
from desktop_app.systems.bloodlust.names import DAMAGE, OPTIONS, SKILLS
from desktop_app.systems.bloodlust.rules import d100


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
        option: legality.make_legal(
            fight, fighter, legality.amend(fight, fighter, declared, "option", option)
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
