"""What a hero can do outside a fight, and what nobody in the party can."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from desktop_app.core.base.text import Label, Phrase, fold, phrase, spellings
from desktop_app.core.creation.archetypes import archetype_talents
from desktop_app.core.creation.builds import dials
from desktop_app.core.creation.shelves import Figures
from desktop_app.core.forms.fields import numbers_of
from desktop_app.core.game import Game
from desktop_app.core.party.standing import points_left
from desktop_app.core.party.table_test import Referee, Roller
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.model_fields import held_at


class Suggestion(NamedTuple):
    name: Label
    path: str
    value: object  # to put there
    points: int


class Need(NamedTuple):
    label: Phrase
    others: tuple[str, ...]  # the other heroes who cover it
    is_own: bool  # whether this hero does
    suggestions: tuple[Suggestion, ...]


def named_paths(game: Game, sheet: Character) -> list[str]:
    """Those of the figures of the talents that its player has named."""
    talents = game.guide.talents
    return [f"{talents.key}.{place}.{talents.figure}" for place in range(len(getattr(sheet, talents.key)))]


def talents_of(game: Game, sheet: Character, rules: HouseRules) -> list[Label]:
    """The names of those that it has put points in."""
    trained = [
        one.path for one in dials(game, sheet, rules) if one.talent and held_at(sheet, one.path) > one.low
    ]
    fields = numbers_of(game.sheets.form(sheet, rules)) if set(trained) & set(game.guide.outside) else {}
    return [
        fields[path].label
        if path in game.guide.outside
        else held_at(sheet, f"{path.rpartition('.')[0]}.name")
        for path in trained
    ]


def invented_talents(game: Game, sheet: Character) -> list[str]:
    """The names of those that neither a suggestion nor a card gave it."""
    offered = archetype_talents(game).union(
        *(spellings(name) for names in game.guide.needs.values() for name in names)
    )
    return [one.name for one in getattr(sheet, game.guide.talents.key) if fold(one.name) not in offered]


def points_on_talents(game: Game, sheet: Character, rules: HouseRules) -> int:
    """Those that its named talents take."""
    without = sheet.model_copy(update={game.guide.talents.key: ()})
    return game.sheets.cost(sheet, rules).value - game.sheets.cost(without, rules).value


def ordinary_chance(game: Game, sheet: Character, rules: HouseRules, talent: Label) -> float:
    """That of the test which the GM calls for by default."""
    referee = Referee(game.testing, rules, [sheet])
    call = referee.read(str(talent))
    return referee.success_chance(call, Roller("", level=referee.level(sheet, call)))


def chance_words(chance: float) -> Phrase:
    """What a rank gives, in a player's words."""
    if chance >= 0.95:
        return phrase("Almost always succeeds at an ordinary task.")
    if chance < 0.05:
        return phrase("Almost never succeeds at an ordinary task.")
    return phrase("Succeeds %n time(s) in 10 at an ordinary task.", "", int(10 * chance + 0.5))


def needs(figures: Figures, party: Iterable[Character]) -> list[Need]:
    """Those that none of the others covers come first."""
    game, rules = figures.game, figures.rules

    def known(sheet: Character) -> set[str]:
        return {fold(str(name)) for name in talents_of(game, sheet, rules)}

    own, others = known(figures.sheet), [(sheet.name, known(sheet)) for sheet in party]
    found = []
    for label, names in game.guide.needs.items():
        wanted = {spelling for name in names for spelling in spellings(name)}
        who = tuple(hero for hero, talents in others if talents & wanted)
        new = (suggestion(figures, name) for name in names if not own & spellings(name))
        found.append(Need(label, who, bool(own & wanted), tuple(filter(None, new))))
    return sorted(found, key=lambda need: bool(need.others))


def suggestion(figures: Figures, name: Label) -> Suggestion | None:
    """This talent at its usual figure, or at less if that is all that the points left can buy."""
    left = points_left(figures.game, figures.sheet, figures.rules)
    usual = None
    for path, value in _ever_lower(figures, name):
        if (points := figures.cost_of(path, value)) is not None:
            if left is None or points <= left.score.value:
                return Suggestion(name, path, value, points)
            usual = usual or Suggestion(name, path, value, points)
            if left.score.value <= 0:
                break
    return usual


def _ever_lower(figures: Figures, name: Label) -> Iterator[tuple[str, object]]:
    game, sheet, talents = figures.game, figures.sheet, figures.game.guide.talents
    key, bound = next((key, bound) for key, bound in game.creation.bounds.items() if bound.talent)
    span = figures.rules.limits.ranges.get(key, bound) if figures.rules.limits else bound
    paths = (*game.guide.outside, *named_paths(game, sheet))
    held = next((path for path in paths if fold(str(figures.fields[path].label)) == fold(str(name))), None)
    usual = min(span.high, max(talents.usual, span.low + bound.step))
    for value in range(usual, span.low, -bound.step):
        if held:
            yield held, value
        else:
            yield (
                f"{talents.key}.{len(getattr(sheet, talents.key))}",
                {"name": str(name), talents.figure: value},
            )
