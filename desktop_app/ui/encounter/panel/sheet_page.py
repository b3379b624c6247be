"""Who the selected fighter is: its figures, gear and effects, and the GM's notes on it."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.fight.state import Fighter
from desktop_app.core.forms.blocks import Block, Grid, Paragraph, Track
from desktop_app.core.forms.fields import Text
from desktop_app.core.sheets.character import Character
from desktop_app.core.sheets.effect_panels import effect_panels
from desktop_app.ui.encounter.board.identity import badges_of
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.blocks import block_html
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.game_widgets.token import TokenView, token_of
from desktop_app.ui.theme import font, px
from desktop_app.ui.widgets.buttons import icon_button
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.painting import text_width
from desktop_app.ui.widgets.panes import column, holding, row, scrolling
from desktop_app.ui.widgets.rich import Markup, aside

_NOTES = phrase("GM's notes")


class SheetPage(QWidget):
    rename_wanted = Signal(str)
    focus_changed = Signal()  # the notes have taken or lost the keyboard

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._fighter, self._shown = session, "", object()
        self.character = ""  # whose notes are on show
        self.token, self.name, self.figures = TokenView(46), RichLabel(), RichLabel()
        rename = icon_button("pencil", tr("Rename"), lambda: self.rename_wanted.emit(self._fighter))
        rename.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        head = row(self.token, spacing=8)
        head.addWidget(self.name, 1)
        head.addWidget(rename)
        self.notes = ProseEditor(Text("gm_notes", _NOTES, "", hint=_NOTES, multiline=True))
        self.notes.edited.connect(self._write_notes)
        self.notes.installEventFilter(self)
        self.notes.textChanged.connect(self._fit_notes)
        self._drafts = Drafts(self)
        self._parts = scrolling(holding(column(head, self.figures, None, spacing=4))), self.notes
        self.setLayout(column(*self._parts))

    def show_fighter(self, fighter_id: str) -> None:
        combat, fight = self._session.combat, self._session.preview.fight
        fighter, self._fighter = fight.fighters.get(fighter_id), fighter_id
        for part in self._parts:
            part.setVisible(fighter is not None)
        if fighter is None:
            return
        self._show_notes(fighter)
        self._fit_notes()
        sheet, badges = self._live_sheet(fighter) or fighter.sheet, badges_of(combat, fight, fighter)
        caption = combat.caption(fight, fighter) if fighter.present else ""
        shown = fighter, badges, caption, sheet.items, fight.rules, self.width()
        if shown == self._shown:
            return
        self._shown = shown
        self.token.show_token(token_of(fight, fighter))
        self.name.show_html(
            lambda markup: f"{_title(markup.html(fighter.name))}<br>{aside(markup.html(caption))}"
        )
        blocks = [
            *(Paragraph(badge.hint, badge.label) for badge in badges),
            *self._card(fighter),
            *([Paragraph(sheet.items, phrase("Items"))] if sheet.items else []),
        ]
        self.figures.show_html(
            lambda markup: "".join(_html(block, markup, self.width() - px(14)) for block in blocks)
        )

    def eventFilter(self, _notes: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.focus_changed.emit()
        return False

    def resizeEvent(self, _event: object) -> None:
        self._fit_notes()
        self.show_fighter(self._fighter)

    def _fit_notes(self) -> None:
        """Blank notes take one line, and leave the room to the figures."""
        self.notes.setMaximumHeight(max(px(36), 0 if self.notes.document().isEmpty() else self.height() // 3))

    def _card(self, fighter: Fighter) -> Iterator[Block]:
        """The foe card, without its boxes to tick and the columns that the app looks up by itself."""
        card = self._session.game.paper.card(fighter.sheet, self._session.fight.rules)
        for panel in (*effect_panels(fighter.sheet), *card):
            for block in panel.blocks:
                if isinstance(block, Grid) and any(str(one).isdigit() for one in block.headings):
                    yield from _without_lookup(block)
                elif not isinstance(block, Track):
                    yield block

    def _live_sheet(self, fighter: Fighter) -> Character | None:
        """The fighter's sheet as the campaign has it now, unless it is erased or unreadable."""
        with suppress(Refusal):
            return self._session.campaign.characters.get(fighter.character)
        return None

    def _show_notes(self, fighter: Fighter) -> None:
        if fighter.character != self.character:
            self.notes.commit()
        with self._drafts.turning_to(fighter.character):
            self.character, sheet = fighter.character, self._live_sheet(fighter)
            why_not = "" if sheet else phrase("Has no sheet in the campaign.")
            text = (sheet or fighter.sheet).gm_notes
            self.notes.show_field(
                Text("gm_notes", _NOTES, text, hint=_NOTES, why_not=why_not, multiline=True)
            )

    def _write_notes(self, key: str, text: str) -> None:
        try:
            self._session.campaign.characters.edit(self.character, key, text, _NOTES, merge=key)
        except Refusal as refusal:
            refuse_edit(self, refusal)


def _without_lookup(grid: Grid) -> Iterator[Grid]:
    """The columns before the first numbered one, if they hold more than the names of the rows."""
    kept = next(at for at, heading in enumerate(grid.headings) if str(heading).isdigit())
    if kept > 1:
        yield Grid(("", *grid.headings[1:kept]), tuple(row[:kept] for row in grid.rows))


def _title(html: str) -> str:
    title = font("title")
    return f"<span style=\"font-family:'{title.family()}'; font-size:{px(19)}px\"><b>{html}</b></span>"


def _html(block: Block, markup: Markup, width: int) -> str:
    """A table too wide for the panel becomes a line for each of its rows, which can wrap."""
    if not (isinstance(block, Grid) and block.headings):
        return _paragraph(block_html(block, markup))
    headings = [aside(markup.html(heading)) for heading in block.headings]
    rows = [[f"<b>{markup.html(name)}</b>", *map(markup.html, cells)] for name, *cells in block.rows]
    if _table_width(block) > width:
        pairs = (zip(headings[1:], cells[1:], strict=False) for cells in rows)
        figures = (
            " ".join(f"<nobr>{label}&nbsp;{cell}</nobr>&nbsp;" for label, cell in one) for one in pairs
        )
        return "".join(
            _paragraph(f"{cells[0]}&nbsp; {text}") for cells, text in zip(rows, figures, strict=True)
        )
    lines = (
        "".join(f'<td align="{"right" if at else "left"}">{cell}</td>' for at, cell in enumerate(cells))
        for cells in (headings, *rows)
    )
    table = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table width="100%" cellspacing="0" cellpadding="1" style="{_small_print()}">{table}</table>'


def _table_width(grid: Grid) -> int:
    """The least width of a table, with each name wrapped between its words."""
    names, *columns = zip(grid.headings, *grid.rows, strict=False)
    words = (word for name in names for word in str(name).split())
    widths = (
        max([text_width(str(heading), "small") + px(5), *(_cell_width(str(cell)) for cell in cells)])
        for heading, *cells in columns
    )
    return max((text_width(word, "strong") for word in words), default=0) + sum(widths)


def _cell_width(text: str) -> int:
    """Figures are bold, and one of several words needs a wider gap to stand apart from the next."""
    return text_width(text, "label") + px(12 if len(text.split()) > 1 else 5)


def _paragraph(html: str) -> str:
    return f'<p style="{_small_print()}">{html}</p>'


def _small_print() -> str:
    return f"margin:0 0 {px(4)}px; font-size:{px(13)}px"
