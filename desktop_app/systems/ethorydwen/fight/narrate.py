"""The log's account of a blow."""

from desktop_app.core.base.scores import Figure, Tone
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.fight.log import LogKind
from desktop_app.core.skirmish.blows import DAMAGE, Hit, public_hit, record_blow
from desktop_app.systems.ethorydwen.fight.scores import Blow
from desktop_app.systems.ethorydwen.fight.state import Fight
from desktop_app.systems.ethorydwen.names import RESULTS, Result
from desktop_app.systems.ethorydwen.rules import cell_of


def _told(result: Result, face: int, needed: Figure) -> Phrase:
    return phrase("{result} ({roll} for {needed})", result=RESULTS[result], roll=face, needed=needed)


def record(fight: Fight, blow: Blow, attack_face: int, defence_face: int, hit: Hit | None) -> None:
    attacker, defender = blow.attack.fighter, blow.defence.fighter
    attack, attack_margin = blow.attack.test.rolled(attack_face)
    defence, defence_margin = blow.defence.test.rolled(defence_face)
    to_hit = Figure(phrase("Attack"), blow.attack.target, Tone.ATT)
    to_defend = Figure(phrase("Defence"), blow.defence.target, Tone.DEF)
    details: list[Label | Figure] = [to_hit, to_defend]
    row, column = cell_of(attack, defence)
    if fight.rules.opposed[row][column] == "margin":
        details.append(
            phrase("Margins: {first} against {second}", first=attack_margin, second=defence_margin)
        )
    if hit:
        details.append(dealt := Figure(DAMAGE, hit.damage))
        text = phrase("{name} hits {target}, {attack} against {defence}: {damage} damage.", damage=dealt)
        public = public_hit(defender, hit.damage.value)
    else:
        text = phrase("{name} misses {target}, {attack} against {defence}.")
        public = phrase("{name} misses {target}.")
    text = text.fill(
        attack=_told(attack, attack_face, to_hit), defence=_told(defence, defence_face, to_defend)
    )
    facts = {"attack": attack, "defence": defence, "hit": bool(hit), "damage": hit.damage.value if hit else 0}
    record_blow(fight, attacker, defender, text, public, details, facts)
    for fighter, result in ((attacker, attack), (defender, defence)):
        if result == "fumble":
            alert = phrase("{name} fumbles: the worst happens.", name=fighter.named)
            fight.tell(alert, fighter, kind=LogKind.ALERT)
