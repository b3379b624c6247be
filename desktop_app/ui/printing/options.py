"""The left side of the print dialog: which pages, for whom, on what paper and in what language."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QListWidget, QListWidgetItem

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import language, tr
from desktop_app.core.forms.fields import Number
from desktop_app.printing.layout.pages import PAPERS, PaperSize, local_paper
from desktop_app.systems import SHORT_TITLES
from desktop_app.translation import LANGUAGES
from desktop_app.ui import settings
from desktop_app.ui.forms.typed import NumberEditor
from desktop_app.ui.printing.choices import BLANK, CARDS, SHEETS, Choices, Subject
from desktop_app.ui.theme import colour, font, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.panes import Pane, holding, row
from desktop_app.ui.widgets.rich import tooltip

_ID = Qt.ItemDataRole.UserRole
_PAPER_SETTING = "print/paper"


class PrintOptions(Pane):
    changed = Signal()

    def __init__(self, campaign: Campaign, choices: Choices) -> None:
        super().__init__(tr("What to print"))
        self._campaign, self._ticks = campaign, choices.ticked
        self._subjects: list[Subject] = []
        self._listed = {choices.kind: list(choices.listed)}
        self.kind = DropDown(tr("What to print"))
        self.kind.addItems([str(kind.name) for kind in self._ticks])
        self.kind.setMaxVisibleItems(self.kind.count())
        self.kind.setCurrentIndex(list(self._ticks).index(choices.kind))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Selection"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.party_button = button(tr("Party"), lambda: self._tick_role("player"))
        self.foes_button = button(tr("Foes"), lambda: self._tick_role("foe"))
        self.all_button = button(tr("All", "selection"), lambda: self._tick(self._subjects))
        self.none_button = button(tr("None", "selection"), lambda: self._tick([]))
        self.blanks = NumberEditor(Number("blanks", tr("Copies"), choices.blanks, 1, 100))
        self.gm_notes = QCheckBox(tr("With the GM's notes"))
        self.gm_notes.setChecked(choices.gm_notes)
        papers = {"a4": "A4", "letter": tr("US Letter")}
        self.paper = DropDown(tr("Paper"), papers, settings.read(_PAPER_SETTING, local_paper()))
        self.language = DropDown(tr("Language"), LANGUAGES, language())

        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow(tr("Copies"), self.blanks)
        self._form.addRow(self.gm_notes)
        self._form.addRow(tr("Paper"), self.paper)
        self._form.addRow(tr("Language"), self.language)
        quick = row(self.party_button, self.foes_button, self.all_button, self.none_button, None, spacing=4)
        self.body.addWidget(self.kind)
        self.body.addWidget(holding(quick))
        self.body.addWidget(self.list, 1)
        self.body.addLayout(self._form)

        self._list_subjects()
        self.kind.currentIndexChanged.connect(self._list_subjects)
        self.list.itemChanged.connect(self._note_tick)
        self.paper.activated.connect(self._remember_paper)
        for box in (self.paper, self.language):
            box.currentIndexChanged.connect(self.changed)
        self.gm_notes.toggled.connect(self.changed)
        self.blanks.edited.connect(self.changed)

    def choices(self) -> Choices:
        return Choices(
            list(self._ticks)[self.kind.currentIndex()],
            self._ticks,
            self.blanks.field.value,
            self.gm_notes.isChecked(),
        )

    def chosen(self) -> list[Subject]:
        ticked = self._ticked
        return [subject for subject in self._subjects if subject.id in ticked]

    def paper_size(self) -> PaperSize:
        return PAPERS[self.paper.currentData()]

    @property
    def _ticked(self) -> set[str]:
        return self._ticks[self.choices().kind]

    def _list_subjects(self) -> None:
        kind = self.choices().kind
        self._subjects = self._listed[kind] = self._listed.get(kind) or kind.subjects(self._campaign)
        self._form.setRowVisible(self.blanks, kind == BLANK)
        self._form.setRowVisible(self.gm_notes, kind == CARDS)
        for shortcut in (self.party_button, self.foes_button):
            shortcut.setVisible(kind in (SHEETS, CARDS))
        self.list.clear()
        ticked, size, first = self._ticked, QSize(0, px(24)), None
        several_games, last = len({subject.system for subject in self._subjects}) > 1, ""
        for subject in self._subjects:
            if several_games and subject.system not in ("", last, subject.id):
                self.list.addItem(_game_heading(last := subject.system))
            item = QListWidgetItem(subject.name)
            item.setData(_ID, subject.id)
            item.setSizeHint(size)
            item.setToolTip(tooltip(subject.name))
            item.setCheckState(_state(subject.id in ticked))
            self.list.addItem(item)
            first = first or (item if subject.id in ticked else None)
        if first:
            self.list.scrollToItem(first)
        self.changed.emit()

    def _items(self) -> list[QListWidgetItem]:
        return [item for item in map(self.list.item, range(self.list.count())) if item.data(_ID)]

    def _note_tick(self, item: QListWidgetItem) -> None:
        if item.checkState() != _state(item.data(_ID) in self._ticked):
            self._ticked.symmetric_difference_update({item.data(_ID)})
            self.changed.emit()

    def _tick_role(self, role: str) -> None:
        """Tick everyone of this role, in the games of those now ticked."""
        games = {subject.system for subject in self.chosen()}
        alike = [subject for subject in self._subjects if subject.role == role]
        self._tick([subject for subject in alike if subject.system in games] or alike)

    def _tick(self, chosen: list[Subject]) -> None:
        ticked = self._ticks[self.choices().kind] = {subject.id for subject in chosen}
        for item in self._items():
            item.setCheckState(_state(item.data(_ID) in ticked))
        self.changed.emit()

    def _remember_paper(self) -> None:
        settings.write(_PAPER_SETTING, self.paper.currentData())


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


def _game_heading(system: str) -> QListWidgetItem:
    item = QListWidgetItem(SHORT_TITLES[system])
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    item.setSizeHint(QSize(0, px(30)))
    item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
    item.setFont(font("heading"))
    item.setForeground(colour("dim"))
    return item
