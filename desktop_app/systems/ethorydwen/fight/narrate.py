"""The log's account of a blow."""

from desktop_app.core.fight.log import Kind, LogEntry
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.kit.blows import DAMAGE, public_hit, record_blow
from desktop_app.core.scores import Figure, Score
from desktop_app.core.text import Label, phrase
from desktop_app.systems.ethorydwen.fight.scores import Roll
from desktop_app.systems.ethorydwen.rules import cell_of


def record(
    fight: Fight, attacker: Fighter, defender: Fighter, attack: Roll, defence: Roll, damage: Score | None
) -> None:
    details: list[Label | Figure] = [attack.side.figure, defence.side.figure]
    row, column = cell_of(attack.rolled[0], defence.rolled[0])
    if fight.rules.opposed[row][column] == "margin":
        details.append(
            phrase("Margins: {first} against {second}", first=attack.rolled[1], second=defence.rolled[1])
        )
    if damage is None:
        text, public = (
            phrase("{name} misses {target}, {attack} against {defence}."),
            phrase("{name} misses {target}."),
        )
    else:
        details.append(dealt := Figure(DAMAGE, damage))
        text = phrase("{name} hits {target}, {attack} against {defence}: {damage} damage.", damage=dealt)
        public = public_hit(defender, damage.value)
    facts = {
        "attack": attack.rolled[0],
        "defence": defence.rolled[0],
        "hit": damage is not None,
        "damage": damage.value if damage else 0,
    }
    record_blow(
        fight,
        attacker,
        defender,
        text.fill(attack=attack.told(), defence=defence.told()),
        public,
        details,
        facts,
    )
    for fighter, roll in ((attacker, attack), (defender, defence)):
        if roll.rolled[0] == "fumble":
            alert = phrase("{name} fumbles: the worst happens.", name=fighter.named)
            fight.record(LogEntry(Kind.ALERT, alert, alert, (fighter.id,)))
