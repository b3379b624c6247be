"""The limits for a new hero and the sparring foes, as sections of the house rules."""

from collections.abc import Iterator, Mapping

from desktop_app.core.base import limits
from desktop_app.core.base.scores import Origin
from desktop_app.core.base.text import phrase
from desktop_app.core.creation.archetypes import sparring_foes
from desktop_app.core.forms.fields import Choice, Field, Number, Option, Rows, Section, Toggle
from desktop_app.core.game import Game
from desktop_app.core.sheets.character import HouseRules

ADOPT = "limits"  # the key of the tick that adopts the game's limits


def creation_sections(game: Game, rules: HouseRules, foes: Mapping[str, str]) -> tuple[Section, ...]:
    """`foes` are the names of the campaign's own, by id."""
    return (
        Section(phrase("A new hero"), tuple(_limits(game, rules))),
        Section(phrase("Sparring foes"), tuple(_sparring(game, rules, foes))),
    )


def _limits(game: Game, rules: HouseRules) -> Iterator[Field]:
    house = Origin.HOUSE
    hint = phrase("What a new player character may spend. At 0 there is no budget.")
    yield Number("budget", phrase("Points to spend"), rules.budget, 0, limits.FIGURE, hint=hint, origin=house)
    hint = (
        phrase("They hold until you approve the hero, or it has an award or a finished fight.")
        if rules.limits
        else phrase("Takes this game's budget, purse and ranges, so that no build beats all the others.")
    )
    yield Toggle(ADOPT, phrase("Limits for a new hero"), bool(rules.limits), hint=hint, origin=house)
    if not rules.limits:
        return
    hint = phrase("To buy gear with ({coin}). At 0, gear is free.", coin=game.creation.coin)
    purse = rules.limits.purse
    yield Number("limits.purse", phrase("Starting purse"), purse, 0, limits.COINS, hint=hint, origin=house)
    ends = {"low": phrase("At least"), "high": phrase("At most")}
    rows = tuple(
        (
            bound.label,
            *(
                Number(
                    f"limits.ranges.{key}.{end}", label, getattr(span, end), 0, limits.FIGURE, origin=house
                )
                for end, label in ends.items()
            ),
        )
        for key, bound in game.creation.bounds.items()
        if (span := rules.limits.ranges.get(key))
    )
    yield Rows("limits.ranges", phrase("Range of each figure"), rows, ("", *ends.values()), origin=house)


def _sparring(game: Game, rules: HouseRules, foes: Mapping[str, str]) -> Iterator[Field]:
    own = [Option(key, name) for key, name in foes.items()]
    hint = phrase("Heroes are rated against these three. Creation mode keeps to the game's own.")
    for place, (chosen, usual) in enumerate(zip(rules.sparring, sparring_foes(game), strict=True), 1):
        yield Choice(
            f"sparring.{place - 1}",
            phrase("Foe {number}", number=place),
            chosen if chosen in foes else "",
            (Option("", usual.name), *own),
            hint=hint if place == len(rules.sparring) else "",
            origin=Origin.HOUSE,
        )
