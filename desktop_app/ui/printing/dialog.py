"""Choose pages, look at them, then print them or save them as a PDF."""

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QStackedWidget, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.errors import Refusal
from desktop_app.core.text import Label, language, phrase, tr
from desktop_app.exchange.exporting import file_name
from desktop_app.printing.output import glyph_warning, pages_asked_for, save_pdf, send_to_printer
from desktop_app.printing.pages import Page
from desktop_app.printing.parts import Part
from desktop_app.ui import settings
from desktop_app.ui.printing.choices import KIND_NAMES, Choices, chosen_parts, chosen_subjects
from desktop_app.ui.printing.options import PrintOptions
from desktop_app.ui.printing.preview import Preview
from desktop_app.ui.printing.progress import Job, Progress
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.empty import EmptyState
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import Offer, notify, refusals_shown, show_refusal
from desktop_app.ui.widgets.panes import GAP, Bar, column, row

_FOLDER_SETTING = "print/folder"


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget | None, campaign: Campaign, choices: Choices) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._complete = False  # the preview has all the pages
        self.options, self.preview, self.progress = PrintOptions(campaign, choices), Preview(), Progress()
        self.options.setFixedWidth(px(300))
        self.warning, self.position = RichLabel(ink="alert"), TextLabel(ink="dim")
        self._empty = EmptyState("printer", tr("Nothing to print"), tr("Tick something in the list."))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.preview)
        self._stack.addWidget(self._empty)
        self.whole = QCheckBox(tr("Whole page"))
        self.retry_button = button(tr("Start again"), self._lay_out)
        self.save_button = button(tr("Save as PDF…"), self._choose_file, icon="file-down")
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
        self.progress.ended.connect(self._finish)
        self.progress.failed.connect(self._refuse)
        self.finished.connect(self.progress.cancel)
        self._lay_out()

    def save_to(self, path: Path) -> None:
        settings.write(_FOLDER_SETTING, str(path.parent))
        job = save_pdf(path, self.preview.pages, self.options.paper_size(), self._title())
        offer = phrase("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        self._deliver(
            tr("Saving…"), job, len(self.preview.pages), phrase("Saved as {name}.", name=path.name), offer
        )

    def print_on(self, printer: QPrinter) -> None:
        pages = pages_asked_for(printer, self.preview.pages)
        if not pages:
            self._refuse(Refusal(phrase("None of the pages is in that range.")))
            return
        self._deliver(
            tr("Printing…"), send_to_printer(printer, pages), len(pages), phrase("Sent to the printer.")
        )

    def _lay_out(self) -> None:
        self.progress.cancel()
        self._complete = False
        self.warning.hide()
        self.preview.show_pages([])
        with refusals_shown(self):
            parts = chosen_parts(self._campaign, self.options.choices())
            self._stack.setCurrentWidget(self.preview if parts else self._empty)
            code = self.options.language.currentData()
            self.progress.start(tr("Laying out…"), self._laying_out(parts), len(parts), code)
        self._show_state()

    def _laying_out(self, parts: Sequence[Part]) -> Job:
        pages: list[Page] = []
        for index, part in enumerate(parts):
            for page in part(self.options.paper_size()):
                if page:
                    pages.append(page)
                    if len(pages) == 1:
                        self.preview.show_pages([page])
                yield index
        self._complete = True
        self.preview.show_pages(pages)

    def _deliver(
        self,
        label: Label,
        job: Generator[None, None, None],
        total: int,
        notice: Label,
        offer: Offer | None = None,
    ) -> None:
        def steps() -> Job:
            with closing(job):
                yield from (done for done, _ in enumerate(job, 1))
            notify(self, notice, offer)

        self.options.setEnabled(False)
        self.progress.start(label, steps(), total, language())
        self._show_state()

    def _finish(self) -> None:
        self.options.setEnabled(True)
        if self._complete and (warning := glyph_warning(self.preview.pages)):
            self.warning.show_label(warning)
            self.warning.show()
        self._show_state()

    def _refuse(self, refusal: Refusal) -> None:
        show_refusal(self, refusal)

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
        choices = self.options.choices()
        chosen = chosen_subjects(self._campaign, choices)
        return f"{chosen[0].name if len(chosen) == 1 else self._campaign.name} – {KIND_NAMES[choices.kind]}"

    def _choose_file(self) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = Path(settings.read(_FOLDER_SETTING, documents))
        chooser = QFileDialog(self, tr("Save as PDF"), str(folder), tr("PDF files (*.pdf)"))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("pdf")
        chooser.selectFile(file_name(self._title(), ".pdf"))
        chooser.fileSelected.connect(lambda name: self.save_to(Path(name)))
        chooser.open()

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(self._title(), ""))
        printer.setPageSize(QPageSize(self.options.paper_size().id))
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(self.preview.pages))
        accepted = chooser.exec()
        chooser.deleteLater()
        if accepted:
            self.print_on(printer)
