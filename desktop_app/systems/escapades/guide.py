"""Making a hero step by step."""

from collections.abc import Iterator, Sequence
from functools import partial

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import Label, labelled, phrase
from desktop_app.core.sheets import guide
from desktop_app.core.sheets.guide import Guide, Roll, Shelf, TalentList, lines_at
from desktop_app.systems.escapades.creation import pool_of
from desktop_app.systems.escapades.house_rules import Rules, pool_dice, pool_names
from desktop_app.systems.escapades.names import EXTRAS, NAMES, STATS
from desktop_app.systems.escapades.sheet import Sheet
from desktop_app.systems.escapades.sheet_form import totals

_EXTRA_BASE = 2
_KEYS = (
    phrase("The higher, the more you hit"),
    phrase("The higher, the less you are hit"),
    phrase("Casts spells, and resists them"),
    guide.WOUNDS_BORNE,
)


def _keys(sheet: Sheet, rules: Rules) -> Iterator[tuple[Figure, Label]]:
    return zip(totals(sheet, rules), _KEYS, strict=True)


def _fighting(sheet: Sheet, _rules: Rules) -> Iterator[Shelf]:
    note: Label = ""
    if sheet.pool is not None:
        note = phrase(
            "They add up to {points}, and your pool allows {pool}. "
            "They are paid for with the same points as talents and spells.",
            pool=sheet.pool,
            points=sheet.stats.points,
        )
    yield Shelf(phrase("Capacities"), lines_at("stats", STATS), note)


def _extra(key: str, faces: Sequence[int]) -> dict[str, int]:
    return {f"rolls.{key}": sum(faces) + _EXTRA_BASE}


def _rolls(sheet: Sheet, rules: Rules) -> Iterator[Roll]:
    if dice := pool_dice(rules, rules.pool)[0]:
        label = labelled(phrase("Creation pool"), pool_names(rules)[rules.pool])
        edits = partial(pool_of, rules)
        faces = sheet.pool_roll if edits(sheet.pool_roll)["pool"] == sheet.pool else ()
        hint = (
            phrase(
                "Your four capacities may add up to {pool}. Change them under Fighting. "
                "This is a ceiling: it adds no points to your budget.",
                pool=sheet.pool,
            )
            if faces
            else phrase("It gives the most that your four capacities may add up to.")
        )
        yield Roll(label, hint, dice, 6, faces, edits)
    for key in EXTRAS if rules.extras in ("rolled", "mixed") else ():
        rolled = getattr(sheet.rolls, key)
        label = phrase("{name}: 1d6 + 2", name=NAMES[key])
        yield Roll(label, "", 1, 6, (rolled - _EXTRA_BASE,) if rolled else (), partial(_extra, key))


GUIDE: Guide[Sheet, Rules] = Guide(
    keys=_keys,
    fighting=_fighting,
    talents=TalentList("skills", "percent", 60),
    needs={
        guide.HEALING: (phrase("Healing", "skill"),),
        guide.SNEAKING: (phrase("Hiding"), phrase("Lockpicking")),
        guide.TALKING: (phrase("Eloquence"), phrase("Sociability")),
        guide.WILDS: (phrase("Hunting"), phrase("Survival")),
        guide.LORE: (phrase("Science"),),
        guide.MOVING: (phrase("Riding and driving"),),
        guide.MAKING: (phrase("Crafts"), phrase("Handiwork"), phrase("Cooking")),
    },
    chance_note=phrase("The chances are for 4d6 × 4, so a skill below 40% seldom helps."),
    concept=("people", "profession"),
    rolls=_rolls,
)
