"""The encounter sheet: all that it takes to finish a fight on paper."""

from collections.abc import Iterator, Sequence

from desktop_app.core.base.text import Name, phrase, tr, with_count
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.conditions import REMOVED
from desktop_app.core.fight.morale import morale_words
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import Fight, Fighter
from desktop_app.core.fight.waves import in_order, when_label
from desktop_app.core.forms.blocks import Block, Grid, Panel, Paragraph, Track
from desktop_app.core.forms.field_text import changes
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.core.game import Game
from desktop_app.core.sheets.effect_panels import effect_panels
from desktop_app.printing.cards import conduct
from desktop_app.printing.flow import Flow
from desktop_app.printing.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.panels import blocks_strips, titled
from desktop_app.printing.strips import kept
from desktop_app.printing.style import tinted

_ROUNDS = 8
_UNBROKEN = 28  # lines of figures that are kept in one column


def encounter_sheet(
    game: Game, name: str, fight: Fight, paper: PaperSize, texts: Sequence[Block] = ()
) -> list[Page]:
    """The pages of an encounter sheet. `texts` come first, such as what to read aloud."""
    combat = game.combat
    fighters = [fighter for fighter in fight.everyone() if REMOVED not in fighter.conditions]
    round_name = combat.rounds.numbered(fight.round)
    subtitle = " · ".join((tr("Encounter sheet"), game.title, str(round_name)))
    top = underlined(heading(name, subtitle, paper.text_width), paper.text_width)
    caveat = Paragraph(
        phrase("The figures below leave out the scene, wounds, conditions and modifiers."), aside=True
    )
    overview = Panel(
        "",
        (
            *texts,
            *_scene(combat, fight),
            *_waves(combat, fight),
            _rounds_grid(combat, fight, fighters),
            caveat,
        ),
        wide=True,
    )
    figures = tinted(game, (_figures(game, fight, alike) for alike in _groups(fighters)))
    lookup_table = combat.lookup_table(fight)

    def pour(flow: Flow) -> None:
        flow.panels([overview])
        width = flow.column_width
        cards = [
            titled(panel.title, blocks_strips(panel.blocks, width, compact=True), width) for panel in figures
        ]
        flow.columns([strip for card in cards for strip in kept(card, _UNBROKEN)], pencil=True)
        flow.panels([lookup_table._replace(wide=True)] if lookup_table else [])

    return document(game, paper, name, top, pour, scales=(1.1, 1, 0.93, 0.86))


def _scene(combat: Combat, fight: Fight) -> Iterator[Block]:
    if scene := changes(combat.scene_form(fight.scene), combat.scene_form(combat.scene())):
        yield Paragraph(" · ".join(scene), phrase("Scene"))
    waiting = [fight.fighters[slot.fighter] for slot in fight.agenda]
    if names := [fighter.name for fighter in waiting if fighter.present]:
        yield Paragraph(", ".join(names), phrase("Still to act, in order"))


def _waves(combat: Combat, fight: Fight) -> Iterator[Block]:
    for wave in in_order(fight.waves):
        who = ", ".join(fighter.name for fighter in wave.fighters)
        yield Paragraph(f"{who} — {wave.note}" if wave.note else who, when_label(combat.rounds, wave.round))


def _rounds_grid(combat: Combat, fight: Fight, fighters: Sequence[Fighter]) -> Grid:
    numbers = range(fight.round, fight.round + _ROUNDS)
    headings = (
        phrase("Fighter"),
        phrase("Side"),
        *(combat.rounds.numbered(number) for number in numbers),
    )
    return Grid(
        headings, tuple((fighter.name, side_label(fighter.side)) for fighter in fighters), blank_rows=2
    )


def _groups(fighters: Sequence[Fighter]) -> list[list[Fighter]]:
    """Return the fighters' strips. Those made from one sheet share their figures."""
    groups: list[list[Fighter]] = []
    for fighter in fighters:
        alike = next((group for group in groups if group[0].sheet == fighter.sheet), None)
        if alike is None:
            groups.append([fighter])
        else:
            alike.append(fighter)
    return groups


def _card(game: Game, fight: Fight, fighter: Fighter) -> list[Block]:
    sheet = fighter.sheet.model_copy(update={"wounds": fighter.wounds})
    panels = (*game.paper.card(sheet, fight.rules), *effect_panels(sheet))
    return [block for panel in panels for block in panel.blocks]


def _figures(game: Game, fight: Fight, alike: Sequence[Fighter]) -> Panel:
    # Figures are shown once, before any penalty for wounds, which are each fighter's own.
    shared = _card(game, fight, alike[0]._replace(wounds=0))
    blocks: list[Block] = [block for block in shared if not isinstance(block, Track)]
    for fighter in alike:
        tracks = [block for block in _card(game, fight, fighter) if isinstance(block, Track)]
        full = game.combat.vitality(fighter.sheet, fight.rules).full
        line = phrase(
            "{place}: {message}", place=Name(fighter.name), message=_state(game.combat, fight, fighter)
        )
        blocks += [Paragraph(line), *(tracks or [Track(phrase("Wounds"), full, fighter.wounds)])]
    first = alike[0]
    return Panel(
        first.name if len(alike) == 1 else str(with_count(first.sheet.name, len(alike))), tuple(blocks)
    )


def _state(combat: Combat, fight: Fight, fighter: Fighter) -> str:
    """Describe a fighter's tactic, declaration and present state, apart from its wounds."""
    parts = [conduct(combat, fighter.tactic, morale_words(fight, fighter))]
    if fighter.present and fighter.id in fight.declarations and (fighter.tactic or fight.begun):
        parts.append(str(combat.intent(fight, fighter)))
    conditions = combat.all_conditions()
    parts += [str(conditions[condition].label) for condition in sorted(fighter.conditions)]
    fresh = fighter._replace(status=combat.fresh_status(fighter.sheet, fight.rules))
    parts += changes(*(scalar_fields(combat.status_form(fight, who)) for who in (fighter, fresh)))
    for held in fighter.effects:
        left = [tr("{rounds} left", rounds=combat.rounds.counted(held.rounds))] if held.rounds else []
        said = sentence(held.effect, combat.effects.vocabulary).removesuffix(".")
        parts.append(f"{held.effect.label} ({', '.join((said, *left))})")
    return " · ".join(parts)
