"""What an attack's grade does against a defence's, and where the blow lands."""

from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.base.interning import CACHED
from desktop_app.core.base.scores import Origin, Score, Term, total
from desktop_app.core.base.text import Label, Phrase, phrase
from desktop_app.core.forms.blocks import Grid
from desktop_app.systems.indecises.house_rules import Rules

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
