"""The encounter sheet: all that it takes to finish a fight on paper."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from desktop_app.core.base.text import Label, Name, capitalised, labelled, phrase, tr, with_count
from desktop_app.core.effects.sentences import sentence
from desktop_app.core.fight.combat import TACTIC_NAMES, Combat
from desktop_app.core.fight.conditions import REMOVED
from desktop_app.core.fight.morale import morale_words
from desktop_app.core.fight.sides import side_label
from desktop_app.core.fight.state import BY_HAND, Fight, Fighter
from desktop_app.core.fight.waves import in_order, when_label
from desktop_app.core.forms.blocks import Block, Grid, Panel, Paragraph, Track
from desktop_app.core.forms.field_text import changes
from desktop_app.core.forms.fields import scalar_fields
from desktop_app.core.game import Game
from desktop_app.core.sheets.effect_panels import effect_panels
from desktop_app.printing.conduct import conduct, opening, usual_conduct
from desktop_app.printing.layout.flow import Flow
from desktop_app.printing.layout.pages import Page, PaperSize, document, heading, underlined
from desktop_app.printing.layout.panels import blocks_strips, titled
from desktop_app.printing.layout.strips import kept
from desktop_app.printing.layout.style import tinted
from desktop_app.printing.layout.typeset import followed
from desktop_app.printing.sheets import prose

SCALES = (1.1, 1, 0.93, 0.86)
_ROUNDS = 8
_SHORT_TABLE = 8  # rows
_UNBROKEN = 28  # lines of figures that are kept in one column


def encounter_sheet(
    game: Game,
    name: str,
    fight: Fight,
    paper: PaperSize,
    texts: Sequence[Block] = (),
    party: Sequence[Fighter] = (),
) -> list[Page]:
    """`texts` come first, such as what to read aloud. The figures of `party` are on another page."""
    combat = game.combat
    fighters = sorted(in_play(fight), key=lambda fighter: fighter.hero)
    elsewhere = [one for one in fighters if any(is_same_hero(one, other) for other in party)]
    round_name = combat.rounds.numbered(fight.round)
    subtitle = " · ".join((tr("Encounter sheet"), game.title, str(round_name)))
    top = underlined(heading(name, subtitle, paper.text_width), paper.text_width)
    caveat = Paragraph(
        phrase("These figures leave out the scene, wounds, conditions and modifiers."), aside=True
    )
    overview = Panel("", (*texts, *_scene(combat, fight), *_waves(combat, fight)), wide=True)
    own = [one for one in fighters if one not in elsewhere]
    ending = [
        *([_bare_hands(game, fight, fighters)] if fight.scene.brawl else []),
        Panel("", (*_news(game, fight, elsewhere, party), caveat), wide=True),
        Panel("", (_rounds_grid(combat, fight, fighters), *_conditions(combat)), wide=True),
        *(table._replace(wide=True) for table in [combat.lookup_table(fight)] if table),
    ]

    def pour(flow: Flow) -> None:
        flow.panels([overview])
        pour_fighters(flow, game, [(fight, alike) for alike in _groups(own)])
        flow.panels(tinted(game, ending))

    return document(game, paper, name, top, pour, scales=SCALES)


def in_play(fight: Fight) -> list[Fighter]:
    return [fighter for fighter in fight.everyone() if REMOVED not in fighter.conditions]


def is_same_hero(one: Fighter, other: Fighter) -> bool:
    return one.hero and (one.name, one.sheet) == (other.name, other.sheet)


def pour_fighters(flow: Flow, game: Game, groups: Iterable[tuple[Fight, Sequence[Fighter]]]) -> None:
    width = flow.column_width
    cards = [
        titled(panel.title, blocks_strips(panel.blocks, width, compact=True), width)
        for panel in tinted(game, (_figures(game, fight, alike) for fight, alike in groups))
    ]
    flow.columns([strip for card in cards for strip in kept(card, _UNBROKEN)], pencil=True)


def _news(game: Game, fight: Fight, heroes: Sequence[Fighter], party: Sequence[Fighter]) -> Iterator[Block]:
    """How heroes stand in this fight, where that is not as the party's page has them."""
    for hero in heroes:
        usual = next(other for other in party if is_same_hero(hero, other))
        state = _state(game.combat, fight, hero)
        if hero.wounds != usual.wounds:
            yield Paragraph(state, hero.name)
            yield from (block for block in _standing(game, fight, hero) if isinstance(block, Track))
        elif (hero.conditions, hero.effects, hero.tactic) != (usual.conditions, usual.effects, usual.tactic):
            yield Paragraph(state, hero.name)


def _conditions(combat: Combat) -> Iterator[Paragraph]:
    said: list[Label] = [
        labelled(Name(capitalised(one.label)), one.hint) for one in combat.conditions.values() if one.hint
    ]
    if said:
        yield Paragraph(reduce(followed, said), aside=True)


def _bare_hands(game: Game, fight: Fight, fighters: Sequence[Fighter]) -> Panel:
    grids = [(_title(alike), game.paper.brawl(alike[0].sheet, fight.rules)) for alike in _groups(fighters)]
    rows = tuple(
        (f"{title} · {label}" if place else title, *cells)
        for title, grid in grids
        for place, (label, *cells) in enumerate(grid.rows)
    )
    half = max(_SHORT_TABLE, -(-len(rows) // 2))  # A long table takes both columns.
    parts = [part for part in (rows[:half], rows[half:]) if part]
    blocks = tuple(Grid((phrase("Fighter"), *grids[0][1].headings[1:]), part) for part in parts)
    return Panel(phrase("Bare hands"), blocks, wide=len(parts) < 2)


def _scene(combat: Combat, fight: Fight) -> Iterator[Block]:
    fields, usual = combat.scene_form(fight.scene), combat.scene_form(combat.scene())
    for field in fields:
        for words in changes([field], usual):
            yield Paragraph(f"{words}. {field.hint}".strip(), phrase("Scene"))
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


def _title(alike: Sequence[Fighter]) -> str:
    return alike[0].name if len(alike) == 1 else str(with_count(alike[0].sheet.name, len(alike)))


def _figures(game: Game, fight: Fight, alike: Sequence[Fighter]) -> Panel:
    # Figures are shown once, before any penalty for wounds, which are each fighter's own.
    first = alike[0]
    shared = _card(game, fight, first._replace(wounds=0))
    blocks: list[Block] = [block for block in shared if not isinstance(block, Track)]
    if first.hero:
        blocks.append(usual_conduct(game, first.sheet, fight.rules))
    else:
        blocks += (one._replace(aside=True) for one in prose(first.sheet.gm_notes))
    blocks += (block for fighter in alike for block in _standing(game, fight, fighter))
    return Panel(_title(alike), tuple(blocks))


def _standing(game: Game, fight: Fight, fighter: Fighter) -> list[Block]:
    """A line on its state, then its boxes."""
    tracks = [block for block in _card(game, fight, fighter) if isinstance(block, Track)]
    full = game.combat.vitality(fighter.sheet, fight.rules).full
    state = _state(game.combat, fight, fighter)
    line = labelled(Name(fighter.name), state)
    said = [] if fighter.hero and state == str(TACTIC_NAMES[BY_HAND]) else [Paragraph(line)]
    return [*said, *(tracks or [Track(phrase("Wounds"), full, fighter.wounds)])]


def _state(combat: Combat, fight: Fight, fighter: Fighter) -> str:
    """Describe a fighter's tactic, declaration and present state, apart from its wounds."""
    parts = [conduct(combat, fighter.tactic, morale_words(fight, fighter))]
    if fighter.present and fighter.id in fight.declarations and (fighter.tactic or fight.begun):
        parts.append(str(combat.intent(fight, fighter)))
    elif fighter.tactic in TACTIC_NAMES and fighter.tactic:
        parts.append(str(opening(combat, fighter.sheet, fight.rules, fighter.tactic)))
    conditions = combat.all_conditions()
    parts += [str(conditions[condition].label) for condition in sorted(fighter.conditions)]
    fresh = fighter._replace(status=combat.fresh_status(fighter.sheet, fight.rules))
    parts += changes(*(scalar_fields(combat.status_form(fight, who)) for who in (fighter, fresh)))
    for held in fighter.effects:
        left = [tr("{rounds} left", rounds=combat.rounds.counted(held.rounds))] if held.rounds else []
        said = sentence(held.effect, combat.effects.vocabulary).removesuffix(".")
        parts.append(f"{held.effect.label} ({', '.join((said, *left))})")
    return " · ".join(parts)
