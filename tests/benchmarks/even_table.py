"""How even the table is: the archetypes against each other, and a search for the strongest legal build.

`python -m tests.benchmarks.even_table GAME` also prints each archetype's figures, and the build found.
"""

import multiprocessing
import sys
from contextlib import suppress
from itertools import product
from math import ceil
from statistics import fmean

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.validation import parse
from desktop_app.core.creation.archetypes import archetypes, sparring_foes
from desktop_app.core.creation.builds import dials
from desktop_app.core.creation.limits import is_legal, purse_left, with_usual_limits
from desktop_app.core.rating.bouts import Entrant, Ring
from desktop_app.core.sheets.model_fields import held_at
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.systems.bloodlust.names import PEOPLES, POWERS
from tests.benchmarks.measure import Measure

FINAL = 300  # fights against each opponent, for a figure that is reported
FINALISTS = 3


class Table:
    """A game under its own limits. It also stands in for a forecast's `Player`, on one core."""

    def __init__(self, system):
        self.game = load_game(system)
        self.rules = with_usual_limits(self.game, self.game.rules())
        self.heroes = archetypes(self.game)
        self.melee = {key: one.sheet for key, one in self.heroes.items() if one.melee}
        self._ring = Ring(self, list(self.melee.values()))

    def play(self, series):
        return [one.play(self.game, one.subject, 0, one.numbers) for one in series]

    def standing(self, sheet, foes, fights):
        """On other dice than the search's, whose winner was also lucky."""
        return Ring(self, foes, 10**6).play([Entrant(sheet, self.rules)], fights)[0]

    def against_the_others(self, key, fights):
        return self.standing(
            self.melee[key], [one for other, one in self.melee.items() if other != key], fights
        )

    def against_sparring_foes(self, sheet, fights):
        return self.standing(sheet, sparring_foes(self.game), fights)

    def strongest(self):
        """With every figure at its most, find the best gear and plans; then shed what is worth least."""
        plans = dict.fromkeys(one.plan for one in self.melee.values())
        kits = [
            changed(kit, "plan", plan)
            for gear in self._kits()
            for kit in self._powers(gear)
            for plan in plans
        ]
        by_gear = {changed(one, "plan", None): one for one in reversed(self._race(kits, 3 * FINALISTS))}
        builds = []
        for kit in list(reversed(by_gear.values()))[:FINALISTS]:
            kit = self._race(self._peoples(kit), 1)[0]
            planned = [changed(kit, "plan", plan) for plan in self.game.combat.plans(kit, self.rules)]
            builds.append(self._shed(self._race(planned, 1)[0]))
        return self._race([*builds, *self.melee.values()], 1, 100)[0]

    def _ratings(self, sheets, fights):
        return [one.rating for one in self._ring.play([Entrant(one, self.rules) for one in sheets], fights)]

    def _race(self, sheets, winners, fights=2):
        """The best first. Each heat keeps a third, and plays twice as long."""
        while True:
            ratings = dict(zip(sheets, self._ratings(sheets, fights), strict=True))
            sheets = sorted(ratings, key=ratings.get, reverse=True)[: max(winners, ceil(len(ratings) / 3))]
            if len(sheets) <= winners and fights >= 40:
                return sheets
            fights *= 2

    def _kits(self):
        """Each set of gear that the purse affords and to which nothing more could be added."""
        game, start = self.game, self._at_its_most()
        choices = []
        kinds = [kind for kind in game.items if kind.key != "abilities"]
        for kind in kinds:
            items = [
                key
                for key, item in kind.model.builtins().items()
                if getattr(item, "offensive", False) or getattr(item, "price", 0)
            ]
            choices.append(
                [[], *([key] for key in items)] if isinstance(start[kind.key], list) else [None, *items]
            )
        sheets = {}
        for gear in product(*choices):
            data = start | {kind.key: held for kind, held in zip(kinds, gear, strict=True)}
            sheet = parse(game.sheets.model, data)
            if purse_left(game, sheet, self.rules).score.value >= 0 and not game.advice.shoots(sheet):
                sheets[frozenset((place, str(held)) for place, held in enumerate(gear) if held)] = sheet
        return [sheet for gear, sheet in sheets.items() if not any(gear < other for other in sheets)]

    def _peoples(self, sheet):
        return [changed(sheet, "people", one) for one in PEOPLES] if self.game.id == "bloodlust" else [sheet]

    def _powers(self, sheet):
        if self.game.id != "bloodlust" or not sheet.weapons:
            return [sheet]
        return [
            changed(sheet, "god_weapon", {"weapon": sheet.weapons[0].id, "powers": [one]}) for one in POWERS
        ]

    def _at_its_most(self):
        sheet = self.game.sheets.blank("Strongest", self.rules)
        for dial in dials(self.game, sheet, self.rules):
            sheet = changed(sheet, dial.path, dial.low if dial.talent else dial.high)
        return sheet.model_dump(mode="json")

    def _shed(self, sheet):
        def at(dial, value):
            return self.game.sheets.edit(sheet, dial.path, max(dial.low, value))[0]

        def spare():
            return [one for one in dials(self.game, sheet, self.rules) if held_at(sheet, one.path) > one.low]

        def cost(one):
            return self.game.sheets.cost(one, self.rules).value

        for dial in spare():  # What changes no fight goes first.
            before, after = self._ring.play(
                [Entrant(one, self.rules) for one in (sheet, at(dial, dial.low))], 8
            )
            if before.fights != after.fights:
                after = self._ring.play([Entrant(at(dial, dial.low), self.rules)], before.fights)[0]
            sheet = at(dial, dial.low) if before == after else sheet
        while not is_legal(self.game, sheet, self.rules):
            lower = [at(dial, held_at(sheet, dial.path) - 2 * dial.step) for dial in spare()]
            rating, *ratings = self._ratings([sheet, *lower], 60)
            losses = [
                (rating - after) / (cost(sheet) - cost(one))
                for one, after in zip(lower, ratings, strict=True)
            ]
            sheet = lower[losses.index(min(losses))]
        for _ in range(2):  # The cuts were coarse, so try a step up, alone or paid for by a step down.
            near = [sheet]
            for start in (sheet, *(at(one, held_at(sheet, one.path) - one.step) for one in spare())):
                for one in spare():
                    if (value := held_at(start, one.path) + one.step) <= one.high:
                        with suppress(Refusal):
                            near.append(changed(start, one.path, value))
            sheet = self._race([one for one in near if is_legal(self.game, one, self.rules)], 1, 80)[0]
        return sheet


def measures(name):
    table = Table(name)
    duels = [100 * table.against_the_others(key, FINAL).rating for key in table.melee]
    ratings = [100 * table.against_sparring_foes(one, FINAL).rating for one in table.melee.values()]
    best = 100 * table.standing(table.strongest(), list(table.melee.values()), FINAL).rating
    return [
        Measure(f"{name}: the weakest melee archetype against the others", min(duels), "%", at_least=25),
        Measure(f"{name}: the strongest one", max(duels), "%", at_most=70),
        Measure(f"{name}: the strongest legal build found, against them", best, "%", at_most=85),
        Measure(f"{name}: they, against the sparring foes", fmean(ratings), "%", at_least=40, at_most=60),
    ]


def measure():
    with multiprocessing.get_context("spawn").Pool() as pool:  # Nothing is timed.
        for found in pool.imap(measures, SYSTEMS):
            yield from found


def main(system):
    table = Table(system)
    for key, hero in table.heroes.items():
        wins = table.against_sparring_foes(hero.sheet, FINAL).wins
        duels = f"{table.against_the_others(key, FINAL).rating:.0%}" if hero.melee else "-"
        print(f"{key}: duels {duels}, sparring foes", *(f"{one.value:.0%}" for one in wins))
    strongest = table.strongest()
    print(f"strongest: {table.standing(strongest, list(table.melee.values()), FINAL).rating:.0%}")
    print(strongest.model_dump_json(exclude_defaults=True))


if __name__ == "__main__":
    main(sys.argv[1])
