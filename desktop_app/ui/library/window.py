"""Browse, add and edit a game's items. Sheets keep their own copies until they are asked to update."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.campaign.documents.names import copy_name
from desktop_app.campaign.library import is_bare_hands
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.paths import changed
from desktop_app.core.base.text import phrase, tr
from desktop_app.core.base.validation import parse
from desktop_app.core.catalogue.bare_hands import NO_EFFECTS
from desktop_app.core.catalogue.items import Item
from desktop_app.core.effects.model import Effect, Equipment
from desktop_app.core.effects.sentences import describe
from desktop_app.core.forms.blocks import Paragraph
from desktop_app.core.forms.fields import Field, Gear, Text, scalar_fields
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets.inventory import Belonging, Thing, packed
from desktop_app.ui.effects.effect_dialog import EffectDialog, new_effect
from desktop_app.ui.effects.item_dialog import effect_at, item_sections
from desktop_app.ui.forms.base import with_labels
from desktop_app.ui.forms.field_row import FormStyle
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.forms.item_table import ItemTable
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.forms.typed import TextEditor
from desktop_app.ui.game_window import EditingWindow
from desktop_app.ui.library.ranking import RankingDialog
from desktop_app.ui.party.entry_dialogs import BelongingDialog
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.folding import FoldingRow
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import GAP, Pane, column, framed, holding, row, scrolling
from desktop_app.ui.widgets.rich import unmnemonic
from desktop_app.ui.widgets.search import SearchBox
from desktop_app.ui.widgets.timers import single_shot

SHEETS_AT_A_TIME = 40
_NAMES_LISTED = 6


class Holders(QWidget):
    """The names of those who hold an item. A large roster is read a few sheets at a time."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._item: Item | None = None
        self._unread: list[str] = []
        self.outdated: list[str] = []
        self.names = RichLabel("", "small", "dim")
        self.update_sheets = button("", icon="refresh-cw", kind="primary")
        self._reader = single_shot(self, self._read_on)
        self.setLayout(column(self.names, self.update_sheets))

    def show_item(self, item: Item) -> None:
        self._item, self.outdated = item, []
        self._unread = [entry.id for entry in self._campaign.characters.listing(item.system)]
        self._read_on()

    def hideEvent(self, _event: object) -> None:
        self._reader.stop()

    def showEvent(self, _event: object) -> None:
        if self._unread:
            self._reader.start()

    def _read_on(self) -> None:
        self._campaign.characters.readable(self._unread[-SHEETS_AT_A_TIME:])  # It remembers them.
        del self._unread[-SHEETS_AT_A_TIME:]
        if self._unread:
            self.names.show_label(tr("Reading the sheets…"))
            self.update_sheets.hide()
            self._reader.start()
        elif self._item:
            with refusals_shown(self):
                self._tell(self._item)

    def _tell(self, item: Item) -> None:
        library, party = self._campaign.library, self._campaign.party
        self.outdated = library.holders(type(item), item.id, outdated=True)
        holders = self.outdated or library.holders(type(item), item.id)
        names = (
            *(party.holder_name(each) for each in holders[:_NAMES_LISTED]),
            *"…" * (len(holders) > _NAMES_LISTED),
        )
        said = phrase("Another version is held by: {names}") if self.outdated else phrase("Held by: {names}")
        self.names.show_label(said.fill(names=names) if names else phrase("Nobody holds it."))
        self.update_sheets.setText(tr("Update %n sheet(s)", "", len(self.outdated)))
        self.update_sheets.setVisible(bool(self.outdated))


class LibraryWindow(EditingWindow):
    import_wanted = Signal(str)  # a game
    export_wanted = Signal(str, str)  # a game, and a kind of item

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign, tr("Library"))
        self.item: Item | None = None
        self._current = ""
        self._drafts = Drafts(self)
        self.add = button(tr("New item"), self._add, icon="plus", kind="primary")
        self.bar.row.addWidget(button(tr("Import…"), lambda: self.import_wanted.emit(self.system)))
        self.bar.row.addWidget(button(tr("Export…"), self._export))
        self.bar.row.addWidget(self.add)
        self.set_body(row(self._list_pane(), self._item_pane(), spacing=GAP), 1340, 700)
        self.search.setFocus()

    @property
    def kind(self) -> ItemKind:
        return self.game.library_kinds[max(0, self.kinds.currentIndex())]

    def document(self) -> str:
        return self.campaign.library.id(self.system)

    def concerns(self, report: Report) -> bool:
        return self.system in report.libraries or bool(report.characters) or report.listing

    def commit(self) -> None:
        self.name.commit()
        self.form.commit()

    def start_game(self) -> None:
        self.kinds.blockSignals(True)
        while self.kinds.count():
            self.kinds.removeTab(0)
        for kind in self.game.library_kinds:
            self.kinds.addTab(unmnemonic(kind.plural))
        self.kinds.blockSignals(False)
        self._current = ""

    def refresh(self) -> None:
        super().refresh()
        library, model = self.campaign.library, self.kind.model
        self._show_item(
            self.table.show_items(library.items(model).values(), self.search.words(), self._current)
        )
        self.table.setVisible(self.item is not None)
        self._nothing.setVisible(self.item is None)
        self._deleted.clear()
        for item in library.deleted(model).values():
            action = self._deleted.addAction(unmnemonic(item.label))
            action.triggered.connect(lambda _checked=False, item=item: self._reset(item))
        self.rank.setVisible(issubclass(model, Equipment))
        self.restore.setVisible(not self._deleted.isEmpty())

    def _list_pane(self) -> Pane:
        self.kinds, self.table, self._deleted = QTabBar(), ItemTable(drops_columns=True), QMenu(self)
        self.kinds.setAccessibleName(tr("Kinds of item"))
        self.kinds.setExpanding(False)
        self.kinds.setProperty("dense", True)
        self.kinds.currentChanged.connect(self._list_again)
        self.search = SearchBox(self.table)
        self.search.setMaximumWidth(px(240))
        self.search.textChanged.connect(self._list_again)
        self.table.chosen.connect(self._choose)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._list_again)
        self.table.activated.connect(self._activate)
        self.restore = button(tr("Bring back"), kind="quiet", icon="archive-restore")
        self.restore.setMenu(self._deleted)
        self.rank = button(tr("Rank on a hero…"), self._rank, kind="quiet", icon="list-ordered")
        self._nothing = EmptyState(
            "search-x", tr("No item here"), tr("Change the search, or add a new item.")
        )
        pane = Pane()
        finding = holding(row(None, self.restore, self.rank, self.search))
        pane.body.addWidget(FoldingRow(self.kinds, finding, wants=lambda part: part.sizeHint().width()))
        pane.body.addWidget(self.table, 1)
        pane.body.addWidget(self._nothing, 1)
        return pane

    def _item_pane(self) -> Pane:
        style = FormStyle(
            lambda model: self.campaign.library.items(model).values(), open_item=self._open_borne
        )
        self.name, self.form = TextEditor(Text("name", tr("Name"), "")), FormView(style)
        self.edit_effect = button(tr("Edit and try it…"), self._open_effect, icon="wand-sparkles")
        self.edit_use = button(tr("What it does…"), self._open_use, icon="flask-conical")
        self.name.setProperty("role", "title")
        self.name.edited.connect(self._edit)
        self.form.edited.connect(self._edit)
        self.holders = Holders(self.campaign)
        self.holders.update_sheets.clicked.connect(self._update_sheets)
        self.duplicate = button(tr("Duplicate"), self._duplicate, icon="copy")
        self.reset = button(tr("Reset"), lambda: self._reset(self.item), tip=tr("Put its own figures back"))
        self.delete = button(tr("Delete"), self._delete, kind="danger")
        self._details = pane = framed(
            self.name, self.edit_effect, self.edit_use, scrolling(self.form), self.holders
        )
        pane.setFixedWidth(px(320))
        pane.body.addLayout(row(self.duplicate, self.reset, None, self.delete))
        return pane

    def _list_again(self) -> None:
        self.commit()
        with refusals_shown(self):
            self.refresh()

    def _choose(self, item_id: str) -> None:
        self._current = item_id
        self.commit()
        self._show_item(self.campaign.library.items(self.kind.model).get(item_id))

    def _show_item(self, item: Item | None) -> None:
        self.item, self._current = item, item.id if item else ""
        self._details.setVisible(item is not None)
        if item is None:
            return
        with self._drafts.turning_to((type(item), item.id)):
            self.name.show_field(Text("name", tr("Name"), str(item.label)))
            sentence = [Paragraph(describe(item))] if isinstance(item, Effect) else []
            sections = item_sections(item, NO_EFFECTS if is_bare_hands(item) else "")
            self.form.show_entries([*sentence, *sections])
        self.edit_effect.setVisible(isinstance(item, Effect))
        self.edit_use.setVisible(isinstance(item, Thing))
        self.reset.setVisible(type(item).builtins().get(item.id, item) != item)
        self.holders.show_item(item)

    def _edit(self, key: str, value: object) -> None:
        if (item := self.item) is None:
            return
        try:
            merge = f"{item.id}.about" if key == "about" else ""  # one undo step, however many pauses
            self.campaign.library.edit(type(item), item.id, key, value, merge)
        except Refusal as refusal:
            fields: tuple[Field, ...] = (self.name.field, *scalar_fields(item_sections(item)))
            refuse_edit(self, with_labels(refusal, {field.key: field.label for field in fields}))
            self._show_item(item)

    def _add(self) -> None:
        self.commit()
        if issubclass(model := self.kind.model, Effect):
            EffectDialog(
                self, self.campaign, new_effect(model), self._start_from, offers_library=False
            ).open()
            return
        with refusals_shown(self):
            self._start_from(parse(model, {"name": tr("New item")}))

    def _open_effect(self) -> None:
        self.commit()
        if isinstance(item := self.item, Effect):

            def save(effect: Effect) -> None:
                self.campaign.library.save(changed(effect, "id", item.id))

            EffectDialog(self, self.campaign, item, save, offers_library=False).open()

    def _open_use(self) -> None:
        self.commit()
        if isinstance(item := self.item, Thing):

            def save(entry: Belonging) -> None:
                self.campaign.library.edit(type(item), item.id, "use", entry.use)

            BelongingDialog(self, self.campaign, self.system, packed(item), save, use_only=True).open()

    def _open_borne(self, field: Gear, index: int) -> None:
        self.commit()
        if item := self.item:

            def save(effect: Effect) -> None:
                data = effect.model_dump(mode="json")
                self.campaign.library.edit(type(item), item.id, f"{field.key}.{index}", data)

            EffectDialog(self, self.campaign, effect_at(field, index), save).open()

    def _activate(self) -> None:
        if isinstance(self.item, Effect):
            self._open_effect()
        else:
            self._rename()

    def _duplicate(self) -> None:
        self.commit()
        if self.item:
            taken = (str(item.label) for item in self.campaign.library.items(self.kind.model).values())
            with refusals_shown(self):
                self._start_from(changed(self.item, "name", copy_name(str(self.item.label), taken)))

    def _start_from(self, item: Item) -> None:
        self.search.clear()
        self._current = self.campaign.library.add(item).id
        self.refresh()
        self._rename()

    def _rename(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _reset(self, item: Item | None) -> None:
        if item:
            self._current = item.id
            with refusals_shown(self):
                self.campaign.library.reset(type(item), item.id)

    def _delete(self) -> None:
        self.commit()
        if item := self.item:
            with refusals_shown(self):
                self.campaign.library.delete(type(item), item.id)
                said = tr("Deleted: {name}. Sheets that hold it keep their copy.", name=item.label)
                notify(self, said, (tr("Undo"), self.undo.trigger))

    def _update_sheets(self) -> None:
        self.commit()
        if item := self.item:
            outdated = self.holders.outdated
            with refusals_shown(self):
                self.campaign.library.update_sheets(type(item), item.id, outdated)
                notify(self, tr("%n sheet(s) updated.", "", len(outdated)))

    def _rank(self) -> None:
        self.commit()
        RankingDialog(self, self.campaign, self.kind).show()

    def _export(self) -> None:
        self.commit()
        self.export_wanted.emit(self.system, self.kind.model.kind)
