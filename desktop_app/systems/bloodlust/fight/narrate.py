"""The log. What the players may read has no figure of a foe's."""

from desktop_app.core.base.scores import Figure, Score, Tone
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.dice.typed import as_percent
from desktop_app.core.fight.common_actions import common_intent
from desktop_app.core.fight.conditions import SURPRISED
from desktop_app.core.fight.log import CRITICAL, LogEntry, LogKind, followed_by
from desktop_app.systems.bloodlust.fight.kit import Stance, stance_of
from desktop_app.systems.bloodlust.fight.resolve.blows import Blow, Roll
from desktop_app.systems.bloodlust.fight.resolve.guard import defence_label
from desktop_app.systems.bloodlust.fight.state import Fight, Fighter
from desktop_app.systems.bloodlust.names import (
    DAMAGE,
    HIGH_INITIATIVE_RULE,
    INIT,
    NO_OPTION,
    SKILLS,
    Place,
    chance_figure,
)
from desktop_app.systems.bloodlust.rules.damage import letter_figure, letter_of
from desktop_app.systems.bloodlust.rules.ladder import CARRIED_BONUS, Ladder

_WHERE: dict[Place, Phrase] = {
    "head": phrase("in the head"),
    "torso": phrase("in the torso"),
    "right_arm": phrase("in the right arm"),
    "left_arm": phrase("in the left arm"),
    "abdomen": phrase("in the abdomen"),
    "right_leg": phrase("in the right leg"),
    "left_leg": phrase("in the left leg"),
}


def intent(fight: Fight, fighter: Fighter) -> Label:
    declared = fight.declarations.get(fighter.id)
    if declared is None:
        return ""
    if SURPRISED in fighter.conditions:
        return phrase("Surprised: no option")
    if declared.action:
        return common_intent(fight, fighter, declared)
    stance = stance_of(fight, fighter)
    used = ("shot",) if stance.shoots else dict.fromkeys(stance.options)
    options = tuple(SKILLS[option].label for option in used)
    text = NO_OPTION
    opponent = fight.fighters.get(declared.opponent)
    if options and opponent and opponent.present:
        text = phrase("{mine} against {theirs}", mine=options, theirs=opponent.name)
    elif options:
        text = phrase("{options}", options=options)
    if declared.move == "break_off":
        return phrase("{intent}, breaking off", intent=text)
    if declared.move == "charge":
        return phrase("{intent}, charging", intent=text)
    return phrase("{intent}, moving", intent=text) if declared.move == "move" else text


def tell_plan(fight: Fight, fighter: Fighter, stance: Stance, initiative: Score, ladder: Ladder) -> None:
    figure = Figure(INIT, initiative, Tone.INIT)
    text = phrase("{name}: {intent}. Initiative {init}.")
    details: list[Label | Figure] = [figure]
    if len(ladder.at) + ladder.cancelled > len(stance.attacks):
        details.append(HIGH_INITIATIVE_RULE)
    if len(ladder.at) > 1:
        details.append(phrase("Attacks at {ladder}.", ladder=ladder.at))
    if ladder.cancelled:
        details.append(cancelled_attacks(ladder.cancelled))
    text = text.fill(name=fighter.named, intent=intent(fight, fighter), init=figure)
    fight.record(LogEntry(LogKind.SCORES, text, text if fighter.hero else "", (fighter.id,), tuple(details)))


def cancelled_attacks(amount: int) -> Phrase:
    text = phrase("%n attack(s) cancelled below 0: +{bonus} initiative next turn.", "", amount)
    return text.fill(bonus=CARRIED_BONUS)


def tell_lost(fight: Fight, fighter: Fighter, face: int, chance: int) -> None:
    text = phrase(
        "{name} is too slow to strike ({roll} against {chance}): +{bonus} initiative next turn.",
        name=fighter.named,
        roll=face,
        chance=as_percent(chance),
        bonus=CARRIED_BONUS,
    )
    public = phrase("{name} is too slow to strike.", name=fighter.named)
    fight.record(LogEntry(LogKind.EVENT, text, text if fighter.hero else public, (fighter.id,)))


def _attack_figure(roll: Roll) -> Figure:
    return chance_figure(SKILLS[roll.use.option].label, roll.chance, Tone.ATT)


def _defence_figure(roll: Roll) -> Figure:
    return chance_figure(defence_label(roll.use), roll.chance, Tone.DEF)


def _letter_details(rank: Score) -> list[Phrase]:
    """How the damage letter was reached, unless it is the weapon's own."""
    weapon, *shifts = rank.terms
    steps = tuple(phrase("{name} {value}", name=term.label, value=signed(term.amount)) for term in shifts)
    text = phrase("Letter {letter}: {steps}.", letter=letter_figure(rank), steps=(weapon.label, *steps))
    return [text] if steps else []


def _wording(blow: Blow) -> tuple[Phrase, Phrase]:
    """For the GM, and for the players."""
    if blow.wound:
        if blow.attack.result == "critical":
            text = phrase(
                "{name} lands a critical on {target} {where}, {roll} under {chance}: {damage} damage."
            )
        else:
            text = phrase("{name} hits {target} {where}, {roll} under {chance}: {damage} damage.")
        if not blow.wound.damage.value:
            return text, phrase("{name} hits {target} {where}, but does no harm.")
        if blow.attempt.target.hero:
            return text, phrase("{name} hits {target} {where}: {lost} damage.")
        return text, phrase("{name} hits {target} {where}.")
    if not blow.attack.succeeds:
        return phrase("{name} misses {target}, {roll} against {chance}."), phrase("{name} misses {target}.")
    if blow.defences[-1].use.option == "dodge":
        text = phrase("{target} dodges {name}'s attack, {guard_roll} under {guard}.")
        return text, phrase("{target} dodges {name}'s attack.")
    text = phrase("{target} parries {name}'s attack, {guard_roll} under {guard}.")
    return text, phrase("{target} parries {name}'s attack.")


def _facts(blow: Blow) -> dict[str, object]:
    wound = blow.wound
    return {
        "option": blow.attack.use.option,
        "initiative": blow.attempt.slot.rank,
        "chance": blow.attack.chance.value,
        "roll": blow.attack.face,
        "result": blow.attack.result,
        "defences": [
            {"option": roll.use.option, "chance": roll.chance.value, "roll": roll.face, "result": roll.result}
            for roll in blow.defences
        ],
        "hit": wound is not None,
        "location": wound.place if wound else None,
        "letter": letter_of(wound.letter) if wound else None,
        "damage": wound.damage.value if wound else 0,
    }


def tell_blow(fight: Fight, blow: Blow, *, fell: bool) -> None:
    slot, attacker, target, _, committed = blow.attempt
    told: dict[str, object] = {"name": attacker.named, "target": target.named}
    chance = _attack_figure(blow.attack)
    secret: dict[str, object] = {"roll": blow.attack.face, "chance": chance}
    details: list[Label | Figure] = [chance, *map(_defence_figure, blow.defences)]
    if blow.defences and not blow.wound:
        secret |= {"guard_roll": blow.defences[-1].face, "guard": _defence_figure(blow.defences[-1])}
    for roll in blow.defences:
        if not roll.succeeds:
            failed = phrase("{defence} fails, {roll} against {chance}.", roll=roll.face)
            details.append(failed.fill(defence=defence_label(roll.use), chance=as_percent(roll.chance.value)))
    if committed and not blow.attack.succeeds:
        details.append(
            phrase("Spent for nothing: {defences}.", defences=tuple(map(defence_label, committed)))
        )
    if blow.wound:
        secret["damage"] = damage = Figure(DAMAGE, blow.wound.damage)
        told["where"] = _WHERE[blow.wound.place]
        if target.hero:
            told["lost"] = blow.wound.damage.value
        details += [*_letter_details(blow.wound.letter), damage]
    text, public = _wording(blow)
    actors = (attacker.id, target.id)
    text, public = text.fill(**told, **secret), public.fill(**told)
    cries = (CRITICAL,) if blow.wound and blow.attack.result == "critical" else ()
    entry = LogEntry(
        LogKind.BLOW, text, followed_by(public, cries), actors, tuple(details), slot.tag, _facts(blow)
    )
    fight.record(entry._replace(moments=(_WHERE[blow.wound.place], *cries)) if blow.wound else entry)
    for fighter, roll in [(attacker, blow.attack), *((target, roll) for roll in blow.defences)]:
        if roll.result == "fumble":
            text = phrase("{name} fumbles: the GM says what happens.", name=fighter.named)
            fight.tell(text, fighter, kind=LogKind.ALERT)
    if fell:
        fight.tell(phrase("{name} falls into a coma.", name=target.named), target)
