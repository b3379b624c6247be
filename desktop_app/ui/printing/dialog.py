"""Choose pages, look at them, then print them or save them as a PDF."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractScrollArea, QCheckBox, QDialog, QFileDialog, QStackedWidget, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.printed import digests, note_printed
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, Phrase, english, in_language, phrase, tr
from desktop_app.exchange.exporting import file_name
from desktop_app.printing.layout.pages import Page, PaperSize
from desktop_app.printing.output import glyph_warning, paint_page, save_pdf
from desktop_app.printing.parts import Part
from desktop_app.printing.printers import can_be_stopped, pages_asked_for, send_to_printer
from desktop_app.translation import french
from desktop_app.ui import settings
from desktop_app.ui.forms.saving import check_typing
from desktop_app.ui.jobs import Task
from desktop_app.ui.printing.choices import HANDOUTS, JOURNAL, PUBLIC_LOGS, SHEETS, Choices
from desktop_app.ui.printing.options import PrintOptions
from desktop_app.ui.printing.progress import Progress
from desktop_app.ui.theme import colour, px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.files import FileDialog, last_folder
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import Offer, notify, refusals_shown, show_refusal
from desktop_app.ui.widgets.panes import GAP, Bar, column, row
from desktop_app.ui.widgets.viewer import open_in_viewer

_GAP = 14
_FOLDER_SETTING = "print/folder"
_UNNAMED_FILE = "FILE:"  # what Windows answers for "Print to file", leaving us to ask for the name


class Preview(QAbstractScrollArea):
    """A scrolling column of pages. Only those in view are painted."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._whole = False
        self.setAccessibleName(tr("Preview"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def show_pages(self, pages: list[Page]) -> None:
        self.pages = pages
        self._fit()

    def show_whole_pages(self, whole: bool) -> None:
        """Fit whole pages in the view, or else only their width."""
        current, self._whole = self.current(), whole
        self._fit()
        if self.pages:
            self.verticalScrollBar().setValue(self._area(current).top() - _GAP)

    def current(self) -> int:
        """Return the index of the page at the middle of the view."""
        if not self.pages:
            return 0
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return min(middle // (self._area(0).height() + _GAP), len(self.pages) - 1)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        shift = QPoint(0, -self.verticalScrollBar().value())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("ground"))
            for index in range(max(0, self.current() - 3), min(self.current() + 4, len(self.pages))):
                area = self._area(index).translated(shift)
                if area.adjusted(-1, -1, 1, 1).intersects(event.rect()):
                    painter.fillRect(area.adjusted(-1, -1, 1, 1), colour("line"))
                    painter.fillRect(area, QColor("white"))
                    painter.translate(area.topLeft())
                    paint_page(painter, self.pages[index], area.width(), area.height())
                    painter.translate(-area.topLeft())

    def _area(self, index: int) -> QRect:
        paper, view = self.pages[0].paper, self.viewport()
        scale = (view.width() - 2 * _GAP) / paper.width
        if self._whole:
            scale = min(scale, (view.height() - 2 * _GAP) / paper.height)
        width, height = max(1, int(paper.width * scale)), max(1, int(paper.height * scale))
        return QRect((view.width() - width) // 2, _GAP + index * (height + _GAP), width, height)

    def _fit(self) -> None:
        bottom = self._area(len(self.pages)).top() if self.pages else 0
        self.verticalScrollBar().setRange(0, max(0, bottom - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height() - _GAP)
        self.viewport().update()
        self.moved.emit()


class Layout(NamedTuple):
    """Until all the parts are done, it has only the first page."""

    parts_done: int
    pages: list[Page]
    warning: Phrase | None = None


def lay_out_parts(parts: Sequence[Part], paper: PaperSize, language: str, task: Task[Layout]) -> Layout:
    pages: list[Page] = []
    with in_language(language, french() if language == "fr" else english):
        for index, part in enumerate(parts):
            for page in part(paper):
                if page:
                    pages.append(page)
                task.report(Layout(index, pages[:1]))
    return Layout(len(parts), pages, glyph_warning(pages))


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget | None, campaign: Campaign, choices: Choices) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._complete = False  # the preview has all the pages
        self._sheets: dict[str, str] = {}  # the digests of those that it shows
        self.options, self.preview, self.progress = PrintOptions(campaign, choices), Preview(), Progress()
        self.options.setFixedWidth(px(300))
        self.warning, self.position = RichLabel(ink="alert"), TextLabel(ink="dim")
        self._empty = EmptyState("printer", tr("Nothing to print"), tr("Tick something in the list."))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.preview)
        self._stack.addWidget(self._empty)
        self.whole = QCheckBox(tr("Whole page"))
        self.retry_button = button(tr("Start again"), self._lay_out)
        self.save_button = button(
            tr("Save as PDF…"), lambda: self._choose_file(self.save_to), icon="file-down"
        )
        self.print_button = button(tr("Print…"), self._choose_printer, icon="printer", kind="primary")
        self.save_button.setShortcut(QKeySequence.StandardKey.Save)
        self.print_button.setShortcut(QKeySequence.StandardKey.Print)

        bar = Bar("bottom")
        status = row(self.position, self.whole, None, self.progress, self.retry_button, None, spacing=14)
        bar.row.addLayout(status, 1)
        bar.row.addLayout(
            row(button(tr("Close"), self.reject), self.save_button, self.print_button, spacing=8)
        )
        sides = row(self.options, column(self.warning, self._stack), spacing=GAP, margin=GAP)
        self.setLayout(column(sides, bar, spacing=0))
        self.setWindowTitle(tr("Print"))
        self.resize(self.screen().availableSize().boundedTo(QSize(px(1160), px(940))) - QSize(20, 50))
        settings.remember_geometry(self, "print")

        self.options.changed.connect(self._lay_out)
        self.whole.toggled.connect(self.preview.show_whole_pages)
        self.preview.moved.connect(self._show_state)
        self.progress.ended.connect(self._unlock_options)
        self.finished.connect(self.progress.stop)
        self._lay_out()

    def save_to(self, path: Path) -> None:
        settings.write(_FOLDER_SETTING, str(path.parent))
        pages = self.preview.pages
        steps = save_pdf(path, pages, self.options.paper_size(), self._title())
        offer = phrase("Open"), partial(open_in_viewer, self, path)
        tell = partial(self._finish, phrase("Saved as {name}.", name=path.name), offer)
        self.progress.start_steps(tr("Saving…"), len(pages), steps, tell)
        self._lock_options()

    def print_on(self, printer: QPrinter) -> None:
        if printer.outputFileName() == _UNNAMED_FILE:
            self._choose_file(partial(self._print_to_file, printer))
            return
        pages = pages_asked_for(printer, self.preview.pages)
        if not pages:
            show_refusal(self, Refusal(phrase("None of the pages is in that range.")))
            return
        file = Path(printer.outputFileName()).name
        notice = phrase("Saved as {name}.", name=file) if file else phrase("Sent to the printer.")
        whole = set(map(id, pages)) >= set(map(id, self.preview.pages))
        steps, tell = send_to_printer(printer, pages), partial(self._finish, notice, whole=whole)
        self.progress.start_steps(tr("Printing…"), len(pages), steps, tell, stoppable=can_be_stopped(printer))
        self._lock_options()

    def _print_to_file(self, printer: QPrinter, path: Path) -> None:
        printer.setOutputFileName(str(path))
        self.print_on(printer)

    def _finish(self, notice: Label, offer: Offer | None = None, *, whole: bool = True) -> None:
        """After a range of pages, no sheet counts as printed."""
        notify(self, notice, offer)
        with refusals_shown(self):
            note_printed(self._campaign, self._sheets if whole else {})

    def _lay_out(self) -> None:
        self.progress.stop()
        self._complete = False
        self.warning.hide()
        self.preview.show_pages([])
        with refusals_shown(self):
            choices, chosen = self.options.choices(), self.options.chosen()
            parts = choices.kind.parts(self._campaign, chosen, choices)
            sheets = chosen if choices.kind == SHEETS else []
            self._sheets = digests(self._campaign, (one.id for one in sheets if one.role == "player"))
            self._stack.setCurrentWidget(self.preview if parts else self._empty)
            work = partial(
                lay_out_parts, parts, self.options.paper_size(), self.options.language.currentData()
            )
            self.progress.start(tr("Laying out…"), len(parts), work, self._show_layout, self._show_first_page)
        self._show_state()

    def _show_first_page(self, so_far: Layout) -> None:
        self.progress.bar.setValue(so_far.parts_done)
        if not self.preview.pages:
            self.preview.show_pages(so_far.pages)

    def _show_layout(self, layout: Layout) -> None:
        self._complete = True
        self.preview.show_pages(layout.pages)
        if layout.warning:
            self.warning.show_label(layout.warning)
            self.warning.show()

    def _lock_options(self) -> None:
        self.options.setEnabled(False)
        self._show_state()

    def _unlock_options(self) -> None:
        self.options.setEnabled(True)
        self._show_state()

    def _show_state(self) -> None:
        total, idle = len(self.preview.pages), not self.progress.busy
        ready = self._complete and total > 0
        self.position.setText(
            tr("Page {number} of {total}", number=self.preview.current() + 1, total=total) if ready else ""
        )
        self.retry_button.setVisible(idle and not self._complete)
        for action in (self.save_button, self.print_button):
            action.setEnabled(ready and idle)

    def _title(self) -> str:
        kind, chosen = self.options.choices().kind, self.options.chosen()
        # The players get these, and the name of a fight, an evening or a page may be a secret.
        is_named = len(chosen) == 1 and kind not in (PUBLIC_LOGS, JOURNAL, HANDOUTS)
        return f"{chosen[0].name if is_named else self._campaign.name} – {kind.name}"

    def _is_ready(self) -> bool:
        """Whether the preview has all the pages for what was typed last."""
        with refusals_shown(self):
            check_typing(self)
            return self._complete
        return False

    def _choose_file(self, save: Callable[[Path], None]) -> None:
        if not self._is_ready():
            return
        chooser = FileDialog(self, tr("Save as PDF"), last_folder(_FOLDER_SETTING), tr("PDF files (*.pdf)"))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("pdf")
        chooser.selectFile(file_name(self._title(), ".pdf"))
        chooser.fileSelected.connect(lambda name: save(Path(name)))
        chooser.open()

    def _choose_printer(self) -> None:
        if not self._is_ready():
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(self._title(), ""))
        printer.setPageSize(QPageSize(self.options.paper_size().id))
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(self.preview.pages))
        accepted = chooser.exec()
        chooser.deleteLater()
        if accepted:
            self.print_on(printer)
