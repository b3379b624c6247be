"""The creation kit: all that a player needs to make a hero on a blank sheet, in two pages."""

from collections.abc import Iterator, Sequence

from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.catalogue.items import Item, Priced
from desktop_app.core.creation.archetypes import archetypes
from desktop_app.core.creation.limits import paths_of, range_of
from desktop_app.core.forms.blocks import Block, Cell, Grid, Panel, Paragraph
from desktop_app.core.forms.field_text import NOTHING
from desktop_app.core.forms.fields import numbers_of
from desktop_app.core.forms.primer import Primer
from desktop_app.core.game import Game
from desktop_app.core.play.lessons import worked_round
from desktop_app.core.sheets.character import HouseRules
from desktop_app.printing.catalogue import catalogue_panel
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.grids import tables_fit
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.style import tinted

_PAGES = 2
_SCALES = (1.1, 1.0, 0.94, 0.88, 0.83)
_SHELVES = (60, 24, 16, 8, 3)  # how many items of a kind to list, until the kit fits


def creation_kit(game: Game, rules: HouseRules, library: Sequence[Item], paper: PaperSize) -> list[Page]:
    primer, title = game.paper.primer(rules), tr("Making a hero")
    steps = [*_steps(game, rules, primer), *_glossary(game, rules, primer), *primer.tables]
    example = _example(game, rules)
    top = underlined(heading(title, game.title, paper.text_width), paper.text_width)

    def laid_out(shelf: int, scales: Sequence[float], most: int) -> list[Page]:
        panels = tinted(game, (*steps, *_shop(game, rules, library, shelf)))

        def pour(flow: Flow) -> None:
            flow.panels(
                one._replace(wide=one.wide or not tables_fit(one, flow.column_width)) for one in panels
            )
            flow.panels([example])

        return document(game, paper, title, top, pour, scales=scales, most=most)

    for shelf, scales, most in ((_SHELVES[0], _SCALES[:3], 1), *((one, _SCALES, _PAGES) for one in _SHELVES)):
        if len(pages := laid_out(shelf, scales, most)) <= most:
            break
    return pages


def _steps(game: Game, rules: HouseRules, primer: Primer) -> Iterator[Panel]:
    ideas = phrase(
        "Take a blank sheet, and give your hero a name and a trade. Some ideas: {heroes}.",
        heroes=tuple(one.sheet.name for one in archetypes(game).values()),
    )
    spend = phrase("Spend %n point(s)", "", rules.budget) if rules.budget else phrase("Set your figures")
    steps: tuple[tuple[Label, tuple[Block, ...]], ...] = (
        (phrase("Say who you are"), (Paragraph(ideas), *primer.first)),
        (spend, (*_costs(game, rules, primer), *primer.limits)),
        (phrase("Choose your gear"), (Paragraph(_purse(game, rules)),)),
        (phrase("Add it up"), primer.sums),
        (phrase("Choose a plan"), _plan(game, rules)),
    )
    for number, (title, blocks) in enumerate(steps, 1):
        yield Panel(f"{number}. {title}", blocks)


def _costs(game: Game, rules: HouseRules, primer: Primer) -> Iterator[Block]:
    rows: list[tuple[Cell, ...]] = []
    for cost in primer.costs:
        span = range_of(rules, cost.bound)
        rows.append(
            (
                cost.label or game.creation.bounds[cost.bound].label,
                cost.start,
                phrase("{points} for {unit}", points=cost.points, unit=cost.unit),
                phrase("{low} to {high}", low=span[0], high=span[1]) if span else NOTHING,
            )
        )
    width = 4 if rules.limits else 3
    headings = ("", phrase("Starts at"), phrase("Points", "budget"), phrase("Allowed"))
    yield Grid(headings[:width], tuple(row[:width] for row in rows))
    if any(cost.refunds for cost in primer.costs):
        yield Paragraph(phrase("A figure that you set below its start gives its points back."))
    if not rules.budget:
        yield Paragraph(phrase("There is no budget: agree on a total with the GM."))


def _purse(game: Game, rules: HouseRules) -> Label:
    if not (rules.limits and rules.limits.purse):
        return phrase("Pick from the tables, with the GM's consent. Your first weapon is the one in hand.")
    return phrase(
        "You have {purse} {coin} to spend in the tables, and you keep what is left. Your first weapon is the "
        "one in hand. Anything else is for the GM to give.",
        purse=rules.limits.purse,
        coin=game.creation.coin,
    )


def _plan(game: Game, rules: HouseRules) -> tuple[Block, ...]:
    """Where a plan is one choice, its options; otherwise the ready-made heroes show what one looks like."""
    heroes = [one.sheet for one in archetypes(game).values()]
    first, *others = game.combat.plan_form(heroes[0], rules)
    plans = (" · ".join(map(str, game.combat.plan_words(one, rules))) for one in heroes)
    examples = list(dict.fromkeys(plans)) if others else [str(one.label) for one in first.options if one.id]
    text = phrase(
        "Your plan is how you fight unless you have a reason not to, such as {plans}. Write it on the "
        "sheet, and hand the sheet to the GM.",
        plans=tuple(phrase("“{name}”", name=one) for one in examples[:3]),
    )
    return (Paragraph(text),)


def _glossary(game: Game, rules: HouseRules, primer: Primer) -> Iterator[Panel]:
    """Each figure that points buy, in the line that the sheet's editor has for it."""
    sheet = game.sheets.blank("?", rules)
    fields = numbers_of(game.sheets.form(sheet, rules))
    lines = [
        Paragraph(field.hint, field.label)
        for cost in primer.costs
        if cost.bound
        for path in paths_of(game.creation.bounds[cost.bound], sheet)
        if (field := fields.get(path)) and field.hint
    ]
    yield Panel(phrase("What points buy"), tuple(lines))


def _example(game: Game, rules: HouseRules) -> Panel:
    blocks = tuple(
        block
        for lesson in worked_round(game, rules)
        for block in (Paragraph(lesson.title), *(Paragraph(line, aside=True) for line in lesson.lines))
    )
    return Panel(phrase("An example: {round}", round=game.combat.rounds.numbered(1)), blocks)


def _shop(game: Game, rules: HouseRules, library: Sequence[Item], most: int) -> Iterator[Panel]:
    purse = rules.limits.purse if rules.limits else 0
    for kind in game.library_kinds:
        priced = (item for item in library if isinstance(item, kind.model) and isinstance(item, Priced))
        sold = [item for item in priced if item.is_offered]
        ranked = sorted(sold, key=lambda item: (bool(purse) and item.price > purse, not item.shipped))
        listed = {item.id for item in ranked[:most]}
        panel = catalogue_panel(game, kind, [item for item in sold if item.id in listed], origins=False)
        if left := len(sold) - len(listed):
            more = Paragraph(phrase("And %n more: ask the GM.", "", left), aside=True)
            panel = panel._replace(blocks=(*panel.blocks, more))
        yield panel
