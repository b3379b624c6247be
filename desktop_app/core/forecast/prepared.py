"""A prepared fight as a search sees it: its opponents as a line-up, and the fight of any other line-up."""

from collections.abc import Mapping

from desktop_app.core.fight.sides import FOES, HEROES, party_side
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.waves import when_label
from desktop_app.core.forecast.balance import fair_count
from desktop_app.core.forecast.groups import Group, Lineup
from desktop_app.core.forecast.squads import Entrance, Squad, SquadEditor, squads
from desktop_app.core.forecast.workers import Player
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import Character

MOST_COUNTED = 20  # foes of one kind, past which a fair count is not worth looking for


class PreparedLineup:
    """A prepared fight's opponents as a line-up. `sheets` are the campaign's, by character id."""

    def __init__(self, game: Game, fight: Fight, sheets: Mapping[str, Character]) -> None:
        self._game, self._fight, self._sheets = game, fight, sheets
        party = party_side(fight)
        self._squads = [squad for squad in squads(fight) if squad.entrance.side != party]
        self.lineup: Lineup = tuple(
            Group(self._name(squad), len(squad.fighters), squad.first.strength, squad.entrance.round)
            for squad in self._squads
        )

    def _name(self, squad: Squad) -> str:
        """One that tells it from other squads of the same sheet: by its round, or else by its numbers."""
        kind, number = squad.first.sheet.name, squad.entrance.round
        rounds = [other.entrance.round for other in self._squads if other.first.sheet.name == kind]
        if len(rounds) == 1:
            return squad.name
        if rounds.count(number) == 1:
            return f"{kind} ({str(when_label(self._game.combat.rounds, number)).lower()})"
        return _numbers(squad.fighters)

    def apply(self, editor: SquadEditor, lineup: Lineup) -> None:
        changes = zip(self._squads, lineup, strict=True)
        # Those that shrink go first, to make room for the others.
        for squad, group in sorted(changes, key=lambda change: change[1].amount - len(change[0].fighters)):
            editor.set_strength(squad, group.strength)
            if group.round != squad.entrance.round:
                editor.move(squad, Entrance(squad.entrance.side, group.round))
            editor.resize(squad, group.amount)

    def build(self, lineup: Lineup) -> Fight:
        editor = SquadEditor(self._game, self._fight, self._sheets)
        self.apply(editor, lineup)
        return editor.fight()


def _numbers(fighters: tuple[Fighter, ...]) -> str:
    """Such as "Wolf (3–5)"."""
    first, last = (one.name.removeprefix(one.sheet.name).strip() for one in (fighters[0], fighters[-1]))
    return fighters[0].name if first == last else f"{fighters[0].sheet.name} ({first}–{last})"


def party_alone(fight: Fight) -> Fight:
    """The heroes and their allies, in the same scene."""
    side = party_side(fight)
    fighters = {key: one for key, one in fight.fighters.items() if one.side == side}
    waves = tuple(wave for wave in fight.waves if wave.side == side)
    return Fight(fight.rules, fight.scene, fighters, waves=waves)


def fair_number(player: Player, party: Fight, sheet: Character) -> int | None:
    """How many of this foe make a fair fight, up to `MOST_COUNTED`. None if one is too many."""
    side = HEROES if party_side(party) == FOES else FOES
    foe = player.game.combat.enlist("", sheet.name, side, sheet, party.rules)

    def build(lineup: Lineup) -> Fight:
        fight = party.fork()
        for key in (f"foe {number}" for number in range(lineup[0].amount)):
            fight.fighters[key] = foe._replace(id=key, name=key)
        return fight

    return fair_count(build, player, MOST_COUNTED)
