"""One hero's test for the table."""

from desktop_app.core.party.table_test import Referee, Roller


class Trying:
    def __init__(self, game, sheet, words, number=None, rules=None, order=(), **changes):
        self.referee = Referee(game.testing, rules or game.rules(), [sheet])
        self.call = self.referee.read(words, number)._replace(**changes)
        self.roller = Roller("a", order=order, level=self.referee.level(sheet, self.call))
        self.level = self.roller.level[0].score.value

    @property
    def chance(self):
        return self.referee.success_chance(self.call, self.roller)

    @property
    def grades(self):
        return {
            str(name): chance for name, chance in self.referee.grade_chances(self.call, self.roller).items()
        }
