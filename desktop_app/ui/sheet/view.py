"""The sheet of one character of a campaign. Every edit is saved at once, as one undo step."""

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, phrase, render, tr
from desktop_app.core.forms.fields import Field, Gear, Rows, Section, Text, scalar_fields
from desktop_app.core.sheets.character import Character
from desktop_app.systems import load_game
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import SectionColumns
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.game_widgets.watching import watch
from desktop_app.ui.notebook.named_in import NamedIn
from desktop_app.ui.party.on_sheet import with_party_parts
from desktop_app.ui.sheet.advice import SheetFooter, next_step
from desktop_app.ui.sheet.header import SheetHeader
from desktop_app.ui.sheet.rating_pane import RatingPane, with_gains
from desktop_app.ui.sheet.sections import shared_columns, shared_sections, stored_value
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, column, row
from desktop_app.ui.widgets.topics import set_game

_HEADER_NAMES = {"name": phrase("Name"), "portrait": phrase("Portrait")}
_ROOM_FOR_THE_PANEL = 1500  # the width of a window that holds it beside three columns


class SheetView(QWidget):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._id: str | None = None
        self._sheet: Character | None = None
        self._creation_mode = False
        self._column_of: dict[str, list[int]] = {}
        self._fields: dict[str, Field] = {}
        self._names: dict[str, Label] = {}
        self._form: tuple[tuple[Field, ...], tuple[Section, ...]] = (), ()  # its header, and the rest
        self._gains: dict[str, str] | None = None  # that are on show; None while the panel is folded
        self._pointed = ""
        self._drafts = Drafts(self)
        self.header, self.footer = SheetHeader(), SheetFooter()
        style = FormStyle(
            lambda model: campaign.library.offered(model, self._sheet), open_item=self._open_item
        )
        self.columns = SectionColumns(style, (10, 10, 12))
        for part in (self.header, self.columns):
            part.edited.connect(self._edit)
            part.pointed.connect(self._point_at)
        self.header.rested.connect(self._rest)
        self.rating = RatingPane(campaign, self.columns)
        self.rating.changed.connect(self._show_gains)
        self.rating.toggled.connect(self._lay_out_again)
        middle = row(self.columns, self.rating, spacing=GAP)
        middle.setStretch(0, 1)
        self.named_in = NamedIn(campaign)
        layout = column(self.header, middle, self.named_in, self.footer, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.header.rebuilt.connect(self._order_tabs)
        watch(campaign, self, self._on_report)

    def show_character(self, character_id: str | None) -> None:
        if character_id != self._id:
            self.commit()
            self._id, self._pointed = character_id, ""
            with self._drafts.turning_to(character_id):
                self._refresh()
            self.columns.scroll_to_top()
            self.named_in.show_for(character_id)

    def set_creation_mode(self, creation_mode: bool) -> None:
        """While players hold the laptop: no GM's notes or tags, no role, and no awarding of points."""
        if creation_mode != self._creation_mode:
            self.commit()
            self._creation_mode = creation_mode
            self._refresh()

    def commit(self) -> None:
        """Save what is still being typed."""
        self.header.commit()
        self.columns.commit()

    def _lay_out_again(self) -> None:
        self.commit()
        self._refresh()

    def _order_tabs(self) -> None:
        """A sheet is typed in from its name, straight on to its figures."""
        chain_focus(self, last=(*self.header.totals, self.header.portrait, self.header.rest))

    def _on_report(self, report: Report) -> None:
        rules_changed = self._sheet is not None and self._sheet.system in report.rules
        if report.rules:
            self._column_of.clear()
        if report.everything or report.listing or rules_changed or self._id in report.characters:
            self._refresh()

    def _refresh(self) -> None:
        self._sheet = None
        if self._id and self._campaign.characters.entry(self._id):
            with refusals_shown(self):
                sheet = self._campaign.characters.get(self._id)
                self._show(sheet.for_players() if self._creation_mode else sheet)
        self.rating.show_character(self._id, self._sheet.name if self._sheet else "")
        for part in (self.header, self.columns, self.rating, self.footer):
            part.setVisible(self._sheet is not None)

    def _show(self, sheet: Character) -> None:
        game, rules = load_game(sheet.system), self._campaign.rules.get(sheet.system)
        form = game.sheets.form(sheet, rules)
        shared = shared_sections(sheet, rules, form, self._creation_mode)
        if sheet.system not in self._column_of:
            self._column_of[sheet.system] = shared_columns(game, rules)
        # Short of room, the second column goes under the first: the game's own figures then stay together.
        first = int(not self.rating.is_folded and self.window().width() < px(_ROOM_FOR_THE_PANEL))
        placed = (
            section._replace(column=max(first, at))
            for section, at in zip(shared, self._column_of[sheet.system], strict=True)
        )
        sections = tuple(with_party_parts((*form.sections, *placed), self._campaign, self._id or "", sheet))
        self._sheet = sheet
        self._fields = {field.key: field for field in scalar_fields((*form.header, *sections))}
        self._names = {**_HEADER_NAMES, **{key: field.label for key, field in self._fields.items()}}
        for section in sections:
            for entry in section.entries:
                if isinstance(entry, Rows) or (isinstance(entry, Field) and not entry.label):
                    self._names[entry.key] = entry.label or section.title
        set_game(self, sheet.system)
        self._form = form.header, sections
        self._draw(sheet)

    def _draw(self, sheet: Character) -> None:
        game, rules = load_game(sheet.system), self._campaign.rules.get(sheet.system)
        stats, sections = self._form
        if self._gains is not None:
            stats, sections = with_gains(stats, self._gains), with_gains(sections, self._gains)
        self.header.show_sheet(game, sheet, rules, stats)
        self.columns.show_sections(sections)
        self.footer.show_sheet(game, sheet, rules, with_warnings=not self.rating.is_open)
        self._advise()

    def _show_gains(self) -> None:
        gains = (
            {path: one.text for path, one in self.rating.one_more.items()} if self.rating.is_open else None
        )
        if gains != self._gains:
            self._gains = gains
            if self._sheet:
                self._draw(self._sheet)

    def _edit(self, key: str, value: object) -> None:
        if self._id is None or self._sheet is None:
            return
        field, name = self._fields.get(key), self._names.get(key) or self._names.get(key.rpartition(".")[0])
        action = phrase("Change {field}", field=name) if name else phrase("Edit the sheet")
        merge = key if isinstance(field, Text) and field.multiline else ""
        before = self._sheet
        try:
            notices = self._campaign.characters.edit(self._id, key, stored_value(key, value), action, merge)
        except Refusal as refusal:
            refuse_edit(self, with_labels(refusal, self._names))
        else:
            if notices:
                notify(self, " ".join(map(render, notices)))
        if self._sheet is before:
            self._refresh()  # no report came: put back what the sheet holds

    def _open_item(self, field: Gear, index: int) -> None:
        from desktop_app.ui.sheet.held_items import open_held_item

        self.commit()
        if self._id:
            with refusals_shown(self):
                open_held_item(self, self._campaign, self._id, field, index)

    def _rest(self, days: int) -> None:
        self.commit()
        before = self._sheet
        if self._id is None or before is None:
            return
        with refusals_shown(self):
            if self._creation_mode and self._campaign.endings.pending(before.system, frozenset({self._id})):
                raise Refusal(phrase("The GM must first carry a fight’s wounds back to this sheet."))
            self._campaign.endings.check_wounds_known(before.system, [self._id])
            self._campaign.party.rest(before.system, [self._id], days)
            if self._sheet == before:
                notify(self, tr("This rest changes nothing for {name}.", name=before.name))
            else:
                notify(self, tr("{name} has rested for %n day(s).", "", days, name=before.name))

    def _point_at(self, field: Field) -> None:
        if field.key != self._pointed:
            self._pointed = field.key
            self._advise()

    def _advise(self) -> None:
        field, sheet = self._fields.get(self._pointed), self._sheet
        if field is None or sheet is None:
            self.footer.show_field(None)
        else:
            rules = self._campaign.rules.get(sheet.system)
            worth = self.rating.one_more.get(field.key)
            step = next_step(load_game(sheet.system), sheet, rules, field)
            self.footer.show_field(field, step, worth.sentence if worth else "")
