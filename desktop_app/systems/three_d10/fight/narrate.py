"""The log's lines. What the players are told holds no figure of a foe."""

from collections.abc import Iterable, Sequence

from desktop_app.core.base.scores import Figure, Score, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.systems.three_d10.dice import BREAK_FREE, RESIST, Die
from desktop_app.systems.three_d10.fight import scores
from desktop_app.systems.three_d10.fight.resolve.blows import Blow, HeldBlow
from desktop_app.systems.three_d10.fight.state import Fight, Fighter, is_too_slow
from desktop_app.systems.three_d10.names import ATT, DEF, SCORE_NAMES, TONES
from desktop_app.systems.three_d10.sheet import STAT_NAMES
from desktop_app.systems.three_d10.specials import SPECIALS

_EFFECTS = {
    "disarm": phrase("{target} is disarmed."),
    "push_back": phrase("{target} is pushed back: the GM says where."),
    "blind": phrase("{target} is blinded."),
    "trip": phrase("{target} falls prone."),
    "bind": phrase("{target}'s weapon is bound."),
    "mutilate": phrase("{target} is mutilated."),
    "behead": phrase("{target} is beheaded."),
    "under_armour": phrase("The blow slips under the armour."),
    "shield_bash": phrase("{target} is stunned."),
}
_TEST_RESULTS = {
    BREAK_FREE: (phrase("{name} fails to break free."), phrase("{name} breaks free.")),
    RESIST: (phrase("{name} can't master the pain."), phrase("{name} masters the pain.")),
}


def figure(score_id: str, score: Score, *, signed: bool = False) -> Figure:
    return Figure(SCORE_NAMES[score_id], score, TONES[score_id], signed)


def event(fight: Fight, fighter: Fighter, text: Phrase) -> None:
    if fight.log is not None:
        fight.tell(text.fill(name=fighter.named), fighter)


def turn_scores(fight: Fight, fighter: Fighter) -> None:
    turn = fight.turns[fighter.id]
    figures = tuple(figure(key, score) for key, score in scores.rolled_scores(fight, fighter).items())
    text = phrase(
        "{name}: INIT {init}, ATT {att}, DEF {defence}.",
        name=fighter.named,
        init=figures[0],
        att=figures[1],
        defence=figures[2],
    )
    fight.record(LogEntry(LogKind.SCORES, text, text if fighter.hero else "", (fighter.id,), figures))
    special = fighter.sheet.all_specials.get(fight.declarations[fighter.id].special or "")
    if special and is_too_slow(turn.init):
        text = phrase("{name} is too slow for {special}.", name=fighter.named, special=special.label)
        fight.tell(text, fighter, public=fighter.hero)


def critical_failures(fight: Fight, fighter: Fighter, dice: Iterable[Die]) -> None:
    if fight.log is not None and any(die.critical for die in dice):
        text = phrase("Critical failure for {name}! The GM decides what it does.", name=fighter.named)
        fight.tell(text, fighter, kind=LogKind.ALERT)


def closed_in(fight: Fight, holder: Fighter, close: Sequence[str]) -> None:
    for other in close if fight.log is not None else ():
        if other not in holder.status.close:
            text = phrase(
                "{name} gets inside {holder}'s spear.", name=fight.fighters[other].named, holder=holder.named
            )
            fight.record(LogEntry(LogKind.EVENT, text, text if holder.hero else "", (other, holder.id)))


def stat_test(fight: Fight, fighter: Fighter, dice: Iterable[Die], test: scores.StatTest) -> None:
    if fight.log is None:
        return
    critical_failures(fight, fighter, dice)
    told = _TEST_RESULTS[test.stat][test.passed].fill(name=fighter.named)
    result = Figure(STAT_NAMES[test.stat], test.score)
    text = phrase(
        "{outcome} {score} against {difficulty}.", outcome=told, score=result, difficulty=test.difficulty
    )
    fight.record(LogEntry(LogKind.EVENT, text, told, (fighter.id,), (result,)))


def held_blow(fight: Fight, held: HeldBlow) -> None:
    text = held.why.fill(name=fight.fighters[held.attacker].named, target=fight.fighters[held.target].named)
    details = () if held.att is None else (figure(ATT, held.att),)
    fight.record(LogEntry(LogKind.EVENT, text, text, (held.attacker, held.target), details))


def blow(fight: Fight, struck: Blow) -> None:
    attacker, target = fight.fighters[struck.attacker], fight.fighters[struck.target]
    harm, special = struck.harm, SPECIALS.get(struck.special or "")
    att, defence = figure(ATT, struck.att), figure(DEF, struck.defence)
    damage = Figure(phrase("Damage"), harm.damage, Tone.PLAIN)
    details: tuple[Label | Figure, ...] = (att, defence)
    if harm.hit:
        text = phrase("{name} hits {target}, {att} against {defence}: {damage} damage.")
        public = (
            phrase("{name} hits {target}: {damage} damage.")
            if target.hero
            else phrase("{name} hits {target}.")
        )
        details += (damage,)
    else:
        text = phrase("{name} misses {target}, {att} against {defence}.")
        public = phrase("{name} misses {target}.")
    names = {"name": attacker.named, "target": target.named}
    text = text.fill(**names, att=att, defence=defence, damage=damage)
    public = public.fill(**names, **({"damage": damage.score.value} if target.hero else {}))
    if harm.effect:
        effect = _EFFECTS[harm.effect].fill(target=target.named)
        text, public = (phrase("{blow} {effect}", blow=told, effect=effect) for told in (text, public))
    elif harm.hit and special and special.move:
        effect = phrase("The move fails ({special}).", special=special.label)
        text = phrase("{blow} {effect}", blow=text, effect=effect)
    facts = {
        "att": struck.att.value,
        "def": struck.defence.value,
        "hit": harm.hit,
        "damage": harm.damage.value,
        "effect": harm.effect,
    }
    entry = LogEntry(LogKind.BLOW, text, public, (attacker.id, target.id), details, struck.key, facts)
    fight.record(entry._replace(moments=(special.label,)) if special and harm.effect else entry)
