"""The game's tables: the grades of a test, attack against defence, and meetings on the road."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED, Interned
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Label, Phrase, phrase, signed
from desktop_app.core.forms.blocks import Cell, Grid
from desktop_app.systems.indecises.house_rules import Meeting, Rules, level_row
from desktop_app.systems.indecises.names import DIFFICULTIES, GRADES, Difficulty

TOP_LEVEL = 6
LOWEST_TOTAL, HIGHEST_TOTAL = 2, 99
MODIFIERS: dict[Difficulty, int] = {"easy": 20, "normal": 0, "hard": -10, "pray": -20}
_EASY_GRADE = 2
_SOURCE_LEVELS = (level_row(4, 18, 51, 90), level_row(3, 12, 31, 80))


def thresholds(rules: Rules, level: int) -> tuple[int, ...]:
    """The lowest total that reaches each grade from 1 to 5."""
    return _thresholds(rules.interned, level)


@lru_cache(CACHED)
def _thresholds(rules: Interned[Rules], level: int) -> tuple[int, ...]:
    return (LOWEST_TOTAL, *(*rules.value.levels, *_SOURCE_LEVELS)[level - 1].thresholds)


def grade_needed(rules: Rules, difficulty: Difficulty) -> int:
    return _EASY_GRADE if difficulty == "easy" else int(getattr(rules.needed, difficulty))


class Test(NamedTuple):
    level: int
    bonus: Score

    def with_bonus(self, bonus: Score) -> "Test":
        return self if bonus is self.bonus else Test(self.level, bonus)

    def total(self, roll: int) -> Score:
        rolled = total(Term("d100", roll, topic="test"))
        if roll in (1, 100):
            return rolled
        return (
            rolled.plus(*self.bonus.terms)
            .at_least(LOWEST_TOTAL, Origin.RULING)
            .at_most(HIGHEST_TOTAL, Origin.RULING)
        )

    def grade(self, rules: Rules, roll: int) -> int:
        if roll in (1, 100):
            return 0 if roll == 1 else 6
        # No threshold is above the highest total, so only the lowest bounds the grade.
        return bisect_right(thresholds(rules, self.level), max(LOWEST_TOTAL, roll + self.bonus.value))

    def first_faces(self, rules: Rules) -> list[int]:
        """The first face that reaches each grade from 1 to 5. Faces 1 and 100 are grades of their own."""
        needed = (
            least - self.bonus.value if least > LOWEST_TOTAL else 2 for least in thresholds(rules, self.level)
        )
        return [min(100, max(2, face)) for face in needed]

    def chances(self, rules: Rules) -> list[float]:
        """The chance of each grade."""
        firsts = self.first_faces(rules)
        return [0.01, *((stop - start) / 100 for start, stop in pairwise((*firsts, 100))), 0.01]


def grade_label(grade: int) -> Label:
    return phrase("{number} · {name}", number=grade, name=GRADES[grade])


def levels_grid(rules: Rules, level: int = 0, grade: int = 0) -> Grid:
    """The whole table, with the cell of this level and grade in play."""
    marks = dict.fromkeys(range(1, len(rules.levels) + 1), " *")
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (f"{row}{marks.get(row, '')}", *thresholds(rules, row)) for row in range(1, TOP_LEVEL + 1)
    )
    highlight = (level - 1, grade) if 1 <= grade <= 5 else None
    return Grid((phrase("Level \\ grade"), *"12345"), rows, highlight)


LEVELS_NOTE = phrase(
    "Your grade is the last column that your total reaches. Levels marked * are house figures."
)


EXACT_PLACE = 10


class Clash(NamedTuple):
    wounds: int = 0
    location: int | None = 0  # a bonus to its roll, or None for the place of the attacker's choice
    defence_bonus: int = 0
    coma: bool = False


def _hit(wounds: int, location: int | None = None) -> Clash:
    return Clash(wounds, location)


def _defences(*bonuses: int) -> tuple[Clash, ...]:
    return tuple(Clash(defence_bonus=bonus) for bonus in bonuses)


# A row for each grade of attack, and a column for each grade of defence.
MATRIX = (
    _defences(0, 0, 5, 10, 20, 40, 50),
    (_hit(1, 2), *_defences(0, 0, 5, 10, 30, 40)),
    (_hit(2, 4), _hit(1, 0), *_defences(0, 0, 5, 20, 30)),
    (_hit(3), _hit(2, 4), _hit(1, 0), *_defences(0, 0, 10, 20)),
    (_hit(4), _hit(3), _hit(2, 2), _hit(1, 0), *_defences(0, 5, 10)),
    (_hit(5), _hit(4), _hit(3), _hit(2), _hit(1, 4), *_defences(0, 5)),
    (Clash(6, None, coma=True), _hit(5), _hit(4), _hit(3), _hit(2), _hit(1), *_defences(0)),
)
_INFERRED = frozenset({(1, 2), (2, 3), (3, 4), (6, 2), (6, 3), (6, 4), (6, 5), (6, 6)})
LEGEND = phrase(
    "Rows are the attack's grade, and columns the defence's. W: wound steps. L: bonus to the location roll, "
    "or with * the place of the attacker's choice. D: defended, with a bonus to the defender's next action. "
    "†: cut from the source, and inferred."
)


@lru_cache(CACHED)
def wounds_of(attack: int, defence: int, *, heavy: bool, coma_steps: int) -> Score:
    clash = MATRIX[attack][defence]
    if clash.coma:
        return total(Term(phrase("Straight into a coma"), coma_steps, topic="matrix"))
    if not clash.wounds:
        return total()
    label = phrase("Grades ({attack} against {defence})", attack=attack, defence=defence)
    origin = Origin.RULING if (attack, defence) in _INFERRED else Origin.SOURCE
    return total(
        Term(label, clash.wounds, origin, "matrix"), Term(phrase("Heavy weapon"), int(heavy), topic="wounds")
    )


def cell_label(attack: int, defence: int) -> Label:
    clash = MATRIX[attack][defence]
    if attack == defence == 0:
        return "—"
    if clash.coma:
        return phrase("Coma")
    if not clash.wounds:
        code = f"D+{clash.defence_bonus}" if clash.defence_bonus else "D"
        return code + "†" * ((attack, defence) in _INFERRED)
    place = " L*" if clash.location is None else f" L+{clash.location}" if clash.location else ""
    return phrase(
        "W{wounds}{place}", wounds=clash.wounds, place=place + "†" * ((attack, defence) in _INFERRED)
    )


def _brief_label(attack: int, defence: int) -> Label:
    clash = MATRIX[attack][defence]
    if clash.wounds:
        return phrase("W{wounds}{place}", wounds=clash.wounds, place="")
    return f"+{clash.defence_bonus}" if clash.defence_bonus else "D" if attack or defence else "—"


def matrix_grid(cell: tuple[int, int] | None = None, *, brief: bool = False) -> Grid:
    """A brief one leaves location out, to fit beside a fight."""
    grades, label = range(len(MATRIX)), _brief_label if brief else cell_label
    rows = tuple((str(attack), *(label(attack, defence) for defence in grades)) for attack in grades)
    corner = "" if brief else phrase("Attack \\ defence")
    return Grid((corner, *map(str, grades)), rows, cell and (cell[0], cell[1] + 1))


LANDINGS: dict[str, Phrase] = {
    "exact": phrase("That very place"),
    "same_part": phrase("The same part of the body"),
    "neighbouring": phrase("A neighbouring part"),
    "elsewhere": phrase("Wherever the GM says"),
}


def landing_floors(rules: Rules) -> dict[str, int]:
    return {"exact": EXACT_PLACE, "same_part": rules.same_part_from, "neighbouring": rules.neighbouring_from}


def landing(rules: Rules, location: int) -> str:
    return next((key for key, floor in landing_floors(rules).items() if location >= floor), "elsewhere")


class Reaction(NamedTuple):
    id: str
    up_to: int
    label: Phrase
    bonus: int = 0  # to negotiate
    origin: Origin = Origin.HOUSE


def reactions(rules: Rules) -> list[Reaction]:
    return [
        Reaction("hostile", rules.hostile_up_to, phrase("Hostile")),
        Reaction("wary", max(rules.hostile_up_to, rules.wary_up_to), phrase("Wary")),
        Reaction("indifferent", 73, phrase("Indifferent")),
        Reaction("friendly", 99, phrase("Friendly: 10% off"), 10, Origin.SOURCE),
        Reaction("smitten", 100, phrase("Smitten: a gift"), 20, Origin.SOURCE),
    ]


def meetings(rules: Rules) -> list[Meeting]:
    return sorted(rules.meetings, key=lambda meeting: meeting.up_to)


def row_for(limits: list[int], roll: int) -> int:
    """The first row that goes up to the roll; the last takes whatever is left."""
    return next((index for index, up_to in enumerate(limits) if roll <= up_to), len(limits) - 1)


def _spans(limits: list[int]) -> list[Label]:
    bounds = zip([0, *limits[:-1]], [*limits[:-1], 100], strict=True)
    return [
        "—" if low >= high else str(high) if low + 1 == high else f"{low + 1}–{high}" for low, high in bounds
    ]


def reactions_grid(rules: Rules, row: int | None = None) -> Grid:
    table = reactions(rules)
    spans = _spans([reaction.up_to for reaction in table])
    rows = tuple(
        (span, reaction.label, signed(reaction.bonus)) for span, reaction in zip(spans, table, strict=True)
    )
    return Grid(("d100", phrase("Reaction"), phrase("To negotiate")), rows, None if row is None else (row, 1))


def meetings_grid(rules: Rules, row: int | None = None) -> Grid:
    table = meetings(rules)
    rows = tuple(
        zip(_spans([meeting.up_to for meeting in table]), (meeting.label for meeting in table), strict=True)
    )
    return Grid(("d100", phrase("Meeting")), rows, None if row is None else (row, 1), origin=Origin.HOUSE)


def at_difficulty(level: int, difficulty: Difficulty, *bonuses: Term) -> Test:
    return Test(
        level, total(*bonuses, Term(DIFFICULTIES[difficulty], MODIFIERS[difficulty], topic="difficulty"))
    )
