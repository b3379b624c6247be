"""What an import would add and change, or why it can't, shown before anything is saved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from desktop_app.campaign import Campaign
from desktop_app.campaign.importing import Imported, amounts, apply_import, holdings, import_name
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, phrase, tr
from desktop_app.core.base.validation import Model, parse
from desktop_app.exchange.importing import Pasted, Preview, Source, read_files
from desktop_app.exchange.notebook import is_notebook
from desktop_app.exchange.tables.choices import Options, Table, TableChoices
from desktop_app.exchange.tables.reader import TableReport
from desktop_app.exchange.tables.workbooks import worksheet_rows
from desktop_app.exchange.vocabulary import bare
from desktop_app.systems import SYSTEMS, game_title
from desktop_app.ui import settings
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.importing.model import outcome
from desktop_app.ui.importing.page import TablePage, encoding_choice, role_choice
from desktop_app.ui.jobs import Cancelled, Job, Task
from desktop_app.ui.notebook.transfer import import_pages
from desktop_app.ui.theme import icon, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Progress, WorkingDialog, accepted
from desktop_app.ui.widgets.files import choose_files
from desktop_app.ui.widgets.labels import TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, column, holding, row
from desktop_app.ui.widgets.rich import tooltip, unmnemonic
from desktop_app.ui.widgets.rows_table import RowsTable

_KEY = "import/tables"
_MOST_TABLES = 50
_ALIKE = 0.6  # the share of their headings that two tables must have in common
_PATTERN = "*.json *.pdf *.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods"
_MESSAGES_IN_VIEW = 3
_MOST_MESSAGES = 300


class Remembered(Model):
    """The choices made for a table, remembered on this computer for the next one with its headings."""

    headings: frozenset[str]  # bare
    title: str
    system: str
    holds: str
    role: Literal["", "player", "foe"]
    columns: dict[str, str]  # by bare heading


def _remembered() -> list[Remembered]:
    """The latest first."""
    with suppress(Refusal):
        return parse(list[Remembered], settings.read(_KEY, []))
    return []


def _recall(memory: Sequence[Remembered], table: Table) -> TableChoices:
    """The choices made for the most similar table, if one is similar enough."""
    headings = _headings(table)

    def likeness(one: Remembered) -> float:
        return len(headings & one.headings) / max(1, len(headings | one.headings))

    best = max(memory, key=lambda one: (likeness(one), one.title == table.title), default=None)
    if best is None or likeness(best) < _ALIKE or best.system not in ("", *SYSTEMS):
        return TableChoices()
    names = map(table.column_name, range(len(table.grid.headings.cells)))
    columns = {name: best.columns[bare(name)] for name in names if bare(name) in best.columns}
    return TableChoices(best.system, best.holds, best.role, columns)


def _remember(chosen: Iterable[tuple[Table, TableChoices]]) -> None:
    memory = _remembered()
    for table, choices in chosen:
        new = Remembered.model_validate(
            {
                "headings": _headings(table),
                "title": table.title,
                "system": choices.system,
                "holds": choices.holds,
                "role": choices.role,
                "columns": {bare(name): key for name, key in choices.columns.items()},
            }
        )
        if new.headings:
            memory = [new, *(one for one in memory if (one.headings, one.title) != (new.headings, new.title))]
    settings.write(_KEY, [one.model_dump(mode="json") for one in memory[:_MOST_TABLES]])


def _headings(table: Table) -> frozenset[str]:
    return frozenset(bare(heading) for heading in table.grid.headings.cells if heading)


def ask_import(parent: QWidget, campaign: Campaign, system: str, sources: Sequence[Source] = ()) -> list[str]:
    """Preview and import, after asking for the files if none is given.

    Returns the ids of the encounters, or else of the characters that were added or updated.
    """
    kinds = tr("Characters, encounters, spreadsheets and pages ({pattern})", pattern=f"{_PATTERN} *.md")
    sources = sources or choose_files(parent, tr("Import"), kinds, many=True)
    folders = [one for one in sources if isinstance(one, Path) and is_notebook(one)]
    pages = import_pages(parent, campaign, folders) if folders else []
    if not (sources := [one for one in sources if one not in folders]):
        return pages[:1]
    dialog, before = ImportDialog(parent, campaign, system, sources), campaign.history.last_step
    accepted(dialog)
    if (imported := dialog.imported) is None:
        return []
    undo = undo_offer(parent, campaign) if campaign.history.last_step != before else None
    notify(parent, import_name(dialog.preview), undo)
    return imported.encounters or imported.ids


def pasted_rows() -> Pasted:
    if not (text := QGuiApplication.clipboard().text()).strip():
        raise Refusal(phrase("Copy some rows of a spreadsheet first, with their headings."))
    return Pasted(text)


class ImportDialog(WorkingDialog):
    def __init__(self, parent: QWidget, campaign: Campaign, system: str, sources: Sequence[Source]) -> None:
        super().__init__(parent, tr("Import"), 1240, 670)
        self._campaign, self._system, self._sources = campaign, system, sources
        self._memory = _remembered()
        self._read_workbook = lru_cache(len(sources))(worksheet_rows)  # Each choice reads the files again.
        self._chosen: dict[tuple[int, str, int], TableChoices] = {}
        self.preview = Preview((), ())
        self.imported: Imported | None = None
        self.job = Job(self)

        self.summary = TextLabel("", "title")
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName(tr("Tables"))
        self.page, self._pages = TablePage(), QStackedWidget()
        self.file_role, self.encoding = role_choice(), encoding_choice()
        self._encoding_line = holding(self.encoding.labelled())
        self.files, files_pane = RowsTable(tr("Preview"), RowsTable.SelectionMode.NoSelection), Pane()
        files_pane.body.addWidget(self.files)
        self._files_page = holding(column(row(self.file_role.labelled(), None), files_pane, spacing=10))
        for page in (QWidget(), self.page, self._files_page):
            self._pages.addWidget(page)
        self.messages = MessageList()
        self.update_namesakes = QCheckBox()
        self.skip_faulty = QCheckBox(tr("Leave out the rows that have faults"))
        self._offers = Pane(kind="notice")
        self._offers.body.setContentsMargins(10, 5, 10, 5)
        self._offers.body.addLayout(row(self.update_namesakes, self.skip_faulty, None, spacing=24))

        self.body.addLayout(row(self.summary, None, self.progress, self._encoding_line, spacing=18))
        self.body.addWidget(self.tabs)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(self.messages)
        self.body.addWidget(self._offers)
        self.again = button(tr("Read the files again"), self._read, icon="refresh-cw")
        self.buttons.addButton(self.again, QDialogButtonBox.ButtonRole.ResetRole)
        self.again.setVisible(any(isinstance(source, Path) for source in sources))
        self.go = self.offer(tr("Import", "verb"))
        for widget in (self.tabs, self.messages, self._offers, self._encoding_line):
            widget.hide()

        self.tabs.currentChanged.connect(self._show_page)
        self.page.chosen.connect(self._choose)
        self.file_role.activated.connect(self._read)
        self.encoding.activated.connect(self._read)
        self.update_namesakes.clicked.connect(self._read)
        self.skip_faulty.clicked.connect(self._read)
        self.messages.currentRowChanged.connect(self._go_to_message)
        self.finished.connect(self.job.cancel)
        self._read()

    def accept(self) -> None:
        campaign, preview = self._campaign, self.preview

        def save(progress: Progress) -> Imported:
            with campaign.aside() as other:
                return apply_import(other, preview, progress)

        with suppress(Cancelled), refusals_shown(self):
            self.imported = self.run_aside(save)
            _remember((one.table, one.choices) for one in preview.tables if one.table.key in self._chosen)
            super().accept()
            campaign.poll()

    def _choose(self, table: Table, choices: TableChoices) -> None:
        self._chosen[table.key] = choices
        self._read()

    def _read(self) -> None:
        chosen, remembered, read_workbook = dict(self._chosen), self._memory, self._read_workbook
        campaign, sources = self._campaign, self._sources
        options = Options(
            usual_system=self._system,
            file_role=self.file_role.currentData(),
            encoding=self.encoding.currentData(),
            update=self.update_namesakes.isChecked(),
            skip_faulty_rows=self.skip_faulty.isChecked(),
            choices=lambda table: chosen.get(table.key) or _recall(remembered, table),
        )

        def work(task: Task[Preview | tuple[int, int]]) -> Preview:
            try:
                with campaign.aside() as other:
                    return read_files(
                        sources, holdings(other), options, lambda *done: task.report(done), read_workbook
                    )
            except Refusal as refusal:
                return Preview((), refusal.faults)

        self.go.setEnabled(False)
        self.show_progress(0, 0)
        if not self.preview.tables:
            self.summary.setText(tr("Reading…"))
        self.job.start(work, self._receive, on_progress=self._receive)

    def _receive(self, news: Preview | tuple[int, int]) -> None:
        if isinstance(news, Preview):
            self._show_preview(news)
        else:
            self.show_progress(*news)

    def _show_preview(self, preview: Preview) -> None:
        is_first, self.preview = not self.preview.tables, preview
        self.progress.hide()
        self.go.setEnabled(bool(preview.arrivals or preview.encounters) and not preview.faults)
        self.summary.set_ink("alert" if preview.faults else "text")
        if preview.faults:
            self.summary.setText(
                tr("%n fault(s) to mend before anything can be imported", "", len(preview.faults))
            )
        elif preview.arrivals or preview.encounters:
            self.summary.setText(tr("Ready to import: {what}", what=amounts(self.preview)))
        else:
            self.summary.setText(tr("Nothing to import"))
        self._encoding_line.setVisible(preview.has_text_file)
        self._show_tabs(is_first)
        names_files = len(self._sources) != 1 or not preview.tables
        self.messages.show_preview(preview, names_files=names_files, fills_dialog=not self.tabs.count())
        self.update_namesakes.setText(
            tr("Update %n character(s) of the same name, instead of adding copies", "", preview.namesakes)
        )
        offers = {
            self.update_namesakes: preview.namesakes or self.update_namesakes.isChecked(),
            self.skip_faulty: any(one.row_faults for one in preview.tables) or self.skip_faulty.isChecked(),
        }
        for box, offered in offers.items():
            box.setVisible(bool(offered))
        self._offers.setVisible(any(offers.values()))
        if is_first and preview.tables:
            self.page.table.setFocus()

    def _show_tabs(self, is_first: bool) -> None:
        tables, current = self.preview.tables, self.tabs.currentIndex()
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for report in tables:
            stacked = sum(one.table.key[:2] == report.table.key[:2] for one in tables) > 1
            title = (stacked and report.table.grid.title) or report.table.title
            self.tabs.addTab(icon(*_table_icon(report)), unmnemonic(f"{title} · {len(report.arrivals)}"))
        if self.preview.files or self.preview.encounters:
            self.tabs.addTab(icon("circle-check", "good"), tr("Character files"))
        if is_first:
            ranks = [(bool(one.faults), len(one.arrivals)) for one in tables]
            current = ranks.index(max(ranks)) if ranks else 0
        self.tabs.setCurrentIndex(max(0, min(current, self.tabs.count() - 1)))
        self.tabs.blockSignals(False)
        self.tabs.setVisible(self.tabs.count() > 1)
        self._show_page()

    def _show_page(self) -> None:
        index, tables = self.tabs.currentIndex(), self.preview.tables
        if 0 <= index < len(tables):
            report = tables[index]
            choices = self._chosen.get(report.table.key, report.choices)
            self.page.show_report(report, choices, alone=self.tabs.count() == 1)
            self._pages.setCurrentWidget(self.page)
        elif self.preview.files or self.preview.encounters:
            headings = tr("Name"), tr("Game"), tr("From", "file"), tr("Remark")
            self.files.show_rows(headings, list(_file_rows(self.preview)))
            self._pages.setCurrentWidget(self._files_page)
        self._pages.setVisible(index >= 0)

    def _go_to_message(self, number: int) -> None:
        """Show the table, and the cell, that a message is about."""
        for index, report in enumerate(self.preview.tables if number >= 0 else ()):
            fault, grid = self.messages.shown[number], report.table.grid
            if fault in report.faults or fault in report.notices:
                self.tabs.setCurrentIndex(index)
                line = next((at for at, one in enumerate(grid.rows) if one.place in fault.place), 0)
                columns = range(len(report.columns))
                section = next((at + 1 for at in columns if grid.column_place(at) in fault.place), 0)
                self.page.table.setCurrentIndex(self.page.table.preview.index(line, section))
                return


def _table_icon(report: TableReport) -> tuple[str, str]:
    if report.faults:
        return "circle-alert", "alert"
    return ("circle-check", "good") if report.arrivals else ("circle-minus", "dim")


def _file_rows(preview: Preview) -> Iterator[tuple[Label, ...]]:
    for encounter, source, cast in preview.encounters:
        remark = phrase("An encounter of %n fighter(s)", "", len(cast))
        yield encounter.name, game_title(encounter.game.id), source, remark
    for one in preview.files:
        yield one.value.name, game_title(one.value.system), one.source, outcome(one)[0]


class MessageList(QListWidget):
    """An import's faults and notices."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Fault] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(px(15), px(15)))
        self.setAccessibleName(tr("Faults and notices"))

    def show_preview(self, preview: Preview, *, names_files: bool, fills_dialog: bool) -> None:
        self.clear()
        self.shown = [*preview.faults, *preview.notices][:_MOST_MESSAGES]
        for number, fault in enumerate(self.shown):
            mark = icon("circle-alert", "alert") if number < len(preview.faults) else icon("info", "dim")
            item = QListWidgetItem(mark, " ".join(str(_shortened(fault, names_files)).splitlines()), self)
            item.setToolTip(tooltip(str(fault)))
        lines = min(len(self.shown), _MESSAGES_IN_VIEW + 0.5)  # Half a line shows that there are more.
        height = int(lines * self.sizeHintForRow(0)) + px(4)
        self.setMaximumHeight(self.window().maximumHeight() if fills_dialog else max(0, height))
        self.setVisible(bool(self.shown))


def _shortened(fault: Fault, names_file: bool) -> Fault:
    """Without the file's folder, or without the file at all."""
    file, *inner = fault.place or ("",)
    return Fault(fault.message, (Path(str(file)).name, *inner) if file and names_file else tuple(inner))
