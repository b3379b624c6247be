"""Character sheets, filled in or blank."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from PySide6.QtCore import Qt

from desktop_app.core.base.scores import Figure
from desktop_app.core.base.text import labelled, phrase, render, tr, with_count
from desktop_app.core.belongings.goods import BELONGINGS, coin_labels, entry_label
from desktop_app.core.belongings.wording import details
from desktop_app.core.catalogue.items import Item
from desktop_app.core.creation.limits import purse_left
from desktop_app.core.effects.sentences import paragraph
from desktop_app.core.forms.blocks import (
    ITEMS_BLANK,
    NAME_BLANK,
    NOTES_BLANK,
    PLAN_BLANK,
    PLAYER_BLANK,
    Blank,
    Lines,
    Panel,
    Paragraph,
    Tiles,
)
from desktop_app.core.game import Game
from desktop_app.core.notebook.links import words_only
from desktop_app.core.party.standing import points_left
from desktop_app.core.sheets.character import Character, HouseRules
from desktop_app.core.sheets.effect_panels import effect_panels
from desktop_app.core.sheets.emblems import emblem_of
from desktop_app.core.sheets.gear import gear_in_use
from desktop_app.core.sheets.inventory import Belonging
from desktop_app.exchange.pdf.printed import as_printed
from desktop_app.look.palette import LIGHT
from desktop_app.look.pictures import picture
from desktop_app.printing.conduct import usual_conduct
from desktop_app.printing.form_fields import with_fields
from desktop_app.printing.layout import style
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.gauges import tile_strips
from desktop_app.printing.layout.marks import Box, FieldArea, Group, Icon, Mark, Picture, Rule
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.panels import panel_strips
from desktop_app.printing.layout.strips import Strip, stack, text_strips
from desktop_app.printing.layout.style import tinted
from desktop_app.printing.layout.typeset import one_line, plain, printable

_PORTRAIT = 62.0
_PORTRAIT_PIXELS = 400  # over 400 dpi
_TILE = 56.0
_SCALES = (1.1, 1.0, 0.94, 0.88)  # down to 7.5 points


def character_sheet(game: Game, sheet: Character, rules: HouseRules, paper: PaperSize) -> list[Page]:
    panels = (
        Panel("", (usual_conduct(game, sheet, rules),), wide=True),
        *tinted(game, game.paper.sheet(sheet, rules)),
        *effect_panels(sheet),
        *_conditions(game, sheet),
    )
    belongings = _belongings(game, sheet, rules)
    tiles = _headline(game.sheets.totals(sheet, rules), panels)
    width = _name_width(tiles, paper)
    role = tr("player character") if sheet.role == "player" else tr("foe")
    role = tr("played by {player}", player=sheet.player) if sheet.player else role
    concept = "" if sheet.concept == sheet.name else sheet.concept  # as for a ready-made hero
    subtitle = " · ".join(filter(None, (game.title, concept, role, tr("dead") if sheet.dead else "")))
    top = _top(portrait(sheet.face, _PORTRAIT), heading(sheet.name, subtitle, width), tiles, paper)
    first, *others = document(
        game,
        paper,
        sheet.name,
        top,
        lambda flow: _pour(flow, panels, belongings, sheet.notes),
        scales=_SCALES,
    )
    return [first._replace(carries=partial(as_printed, game, sheet, rules)), *others]


def blank_sheet(game: Game, rules: HouseRules, paper: PaperSize, library: Sequence[Item] = ()) -> list[Page]:
    """Saved as a PDF it is a form, whose lists offer the gear of the library."""
    panels, tiles = tinted(game, game.paper.blank(rules)), Tiles(())
    width = _name_width(tiles, paper)
    budget = [tr("%n point(s) to spend", "", rules.budget)] if rules.budget else []
    subtitle = text_strips(plain(" · ".join((game.title, *budget)), style.SUBTITLE), width)
    lines = (
        _to_fill(NAME_BLANK, width, 20),
        _to_fill(PLAYER_BLANK, width, 17),
        _to_fill(PLAN_BLANK, width, 17),
    )
    name = stack([*lines, Strip(3), *subtitle])
    top = _top(portrait("", _PORTRAIT), name, tiles, paper)
    pages = document(
        game,
        paper,
        game.title,
        top,
        lambda flow: _pour(flow, panels, (), ""),
        scales=_SCALES,
        dated=False,
    )
    return with_fields(game, pages, library)


def portrait(encoded: str, side: float) -> tuple[Mark, ...]:
    """Return the whole picture or the emblem in a square frame, or else a frame to draw in."""
    image = picture(encoded)
    frame = Box(0, 0, side, side, style.ACCENT, radius=3, weight=1.1)
    if image.isNull():
        emblem = emblem_of(encoded)
        icon, ink = (emblem.icon, LIGHT.named(emblem.ink)) if emblem else ("swords", style.WATERMARK)
        return frame, Icon(side * 0.2, side * 0.2, side * 0.6, side * 0.6, icon, ink)
    if max(image.width(), image.height()) > _PORTRAIT_PIXELS:
        keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_PORTRAIT_PIXELS, _PORTRAIT_PIXELS, keep, smooth)
    scale = (side - 4) / max(image.width(), image.height())
    width, height = image.width() * scale, image.height() * scale
    return frame, Picture((side - width) / 2, (side - height) / 2, width, height, image)


def prose(text: str) -> tuple[Paragraph, ...]:
    """Return a user's text as a paragraph, with each run of empty lines reduced to one."""
    lines = "\n".join(line.rstrip() for line in printable(words_only(text)).splitlines()).strip("\n")
    return (Paragraph(re.sub(r"\n{3,}", "\n\n", lines)),) if lines else ()


def _conditions(game: Game, sheet: Character) -> list[Panel]:
    lines = tuple(paragraph(held.effect, game.combat.effects.vocabulary) for held in sheet.conditions)
    return [Panel(phrase("Conditions"), lines)] if lines else []


def _belongings(game: Game, sheet: Character, rules: HouseRules) -> list[Panel]:
    """Its points and its belongings, with room to write. A foe gets only those that it has."""
    is_hero = sheet.role == "player"
    spent = (
        Figure(phrase("Points spent"), game.sheets.cost(sheet, rules))
        if is_hero and not rules.budget
        else None
    )
    figures = filter(None, (spent, points_left(game, sheet, rules), purse_left(game, sheet, rules)))
    points = " · ".join(str(labelled(one.label, one)) for one in figures)
    coins = " · ".join(coin_labels(sheet.purse))
    carried = (
        *prose(coins),
        *(_carried(game, one) for one in sheet.inventory if one.count),
        *prose(sheet.items),
    )
    in_use = Counter(item.label for item in gear_in_use(sheet).values())
    worn = (
        [Paragraph(render(tuple(starmap(with_count, in_use.items()))), phrase("In use"))]
        if in_use and (carried or is_hero)
        else []
    )
    head = len(prose(coins))
    panels = (
        (BELONGINGS, (*carried[:head], *worn, *carried[head:]), 3),
        (phrase("Points", "budget"), prose(points), 0),
    )
    return [Panel(title, (*blocks, Lines(room))) for title, blocks, room in panels if blocks or is_hero]


def _carried(game: Game, entry: Belonging) -> Paragraph:
    about = " ".join(map(str, details(game, entry)))
    return Paragraph(about, entry_label(entry)) if about else Paragraph(entry_label(entry))


def _headline(totals: Sequence[Figure], panels: Sequence[Panel]) -> Tiles:
    """The totals go beside the name, as on screen, unless the game has tiles for them further down."""
    tiles = (block for panel in panels for block in panel.blocks if isinstance(block, Tiles))
    shown = {figure.label for block in tiles for figure in block.figures}
    return Tiles(() if any(figure.label in shown for figure in totals) else tuple(totals))


def _name_width(tiles: Tiles, paper: PaperSize) -> float:
    return paper.text_width - _PORTRAIT - 12 - len(tiles.figures) * (_TILE + 2)


def _to_fill(blank: Blank, width: float, height: float) -> Strip:
    words = one_line(blank.label, style.TABLE_HEADING)
    line = Rule(words.width + 4, height - 1, width - words.width - 4, 0, style.DIM)
    field = FieldArea(line.x, 1, line.width, height - 2, blank)
    return Strip(height, (words.at(0, height - style.TABLE_HEADING.leading), line, field))


def _top(picture: tuple[Mark, ...], name: Strip, tiles: Tiles, paper: PaperSize) -> Strip:
    width = len(tiles.figures) * _TILE
    figures = stack(tile_strips(tiles, width, compact=False))
    height = max(_PORTRAIT, name.height, figures.height)
    marks = (
        *picture,
        Group(_PORTRAIT + 12, (height - name.height) / 2, name.marks),
        Group(paper.text_width - width, (height - figures.height) / 2, figures.marks),
    )
    return underlined(Strip(height, marks), paper.text_width)


def _in_full_size(panel: Panel) -> Panel:
    """On a page that has shrunk, the small print of the rules would be too small to play from."""
    blocks = (one._replace(aside=False) if isinstance(one, Paragraph) else one for one in panel.blocks)
    return panel._replace(blocks=tuple(blocks))


def _tight(panel: Panel) -> Panel:
    """With one ruled line at most."""
    blocks = (
        one._replace(amount=min(one.amount, 1)) if isinstance(one, Lines) else one for one in panel.blocks
    )
    return panel._replace(blocks=tuple(blocks))


def _pour(flow: Flow, panels: Sequence[Panel], belongings: Sequence[Panel], notes: str) -> None:
    flow.panels(map(_in_full_size, panels) if flow.scale < 1 else panels, pencil=True)
    notes_panel = Panel(phrase("Notes"), (*prose(notes), Lines(1 if prose(notes) else 2, (NOTES_BLANK,))))
    parts = (*(belongings or [Panel(BELONGINGS, (Lines(3, (ITEMS_BLANK,)),))]), notes_panel)
    ending = [strip for panel in parts for strip in panel_strips(panel, flow.column_width)]
    # Ruled lines alone are worth smaller print, but not another page.
    can_shrink = flow.on_first_page and flow.scale > min(_SCALES)
    if belongings and flow.on_first_page and flow.scale == min(_SCALES) and not flow.holds(ending):
        ending = [strip for panel in parts for strip in panel_strips(_tight(panel), flow.column_width)]
    if belongings or prose(notes) or can_shrink or flow.room > stack(ending).height / 2:
        flow.columns(ending, pencil=True, to_foot=True)
