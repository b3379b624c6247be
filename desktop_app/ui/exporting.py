"""Characters, encounters or gear out to files: what, in which form, and a list of what will be written."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QMessageBox, QWidget

from desktop_app.campaign import Campaign, Entry, RosterEntry
from desktop_app.campaign.importing import prepared_from
from desktop_app.core.base.files import write_file
from desktop_app.core.base.text import Label, labelled, natural_key, phrase, tr
from desktop_app.core.catalogue.items import Item
from desktop_app.core.game import ItemKind
from desktop_app.core.sheets.character import Character
from desktop_app.exchange import exporting
from desktop_app.exchange.cell_text import CELL_LENGTH
from desktop_app.exchange.character_files import character_bytes
from desktop_app.exchange.encounter_files import Prepared, script_bytes
from desktop_app.exchange.tables.writing import TableWriter
from desktop_app.systems import game_title, load_game
from desktop_app.ui.jobs import Cancelled
from desktop_app.ui.notebook.transfer import write_pages
from desktop_app.ui.widgets.dialogs import Progress, WorkingDialog, accepted, message_box
from desktop_app.ui.widgets.drop_down import DropDown
from desktop_app.ui.widgets.files import choose_folder, choose_target
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane
from desktop_app.ui.widgets.rows_table import RowsTable

_FILES, _WORKBOOK, _CSV = range(3)
_CELLS_NAMED = 8
_SHEETS_A_REPORT = 50  # of progress


class Export(NamedTuple):
    """What the dialog offers for a kind of document that is written as a file for each."""

    name: Label
    listing: Callable[[Campaign], Iterable[Entry]]
    summary: Callable[[int], Label]
    write: Callable[[WorkingDialog, Campaign, list[str]], Path | None]  # asks where; None if cancelled


def _encounters(
    campaign: Campaign, ids: Sequence[str], progress: Progress
) -> Generator[Prepared, None, None]:
    with campaign.aside() as other:
        for done, key in enumerate(ids):
            progress(done, len(ids))
            yield prepared_from(other.encounters.get(key))


def _export_scripts(campaign: Campaign, ids: Sequence[str], folder: Path, progress: Progress) -> None:
    with closing(_encounters(campaign, ids, progress)) as encounters:
        exporting.export_encounters(encounters, folder)


def _write_scripts(dialog: WorkingDialog, campaign: Campaign, ids: list[str]) -> Path | None:
    if len(ids) == 1:
        (encounter,) = dialog.run_aside(lambda progress: list(_encounters(campaign, ids, progress)))
        name = exporting.file_name(encounter.name, ".json")
        if path := choose_target(dialog, tr("Export"), tr("Scripts ({pattern})", pattern="*.json"), name):
            write_file(path, dialog.run_aside(lambda _: script_bytes(encounter)))
    elif path := choose_folder(dialog, tr("Export")):
        dialog.run_aside(partial(_export_scripts, campaign, ids, path))
    return path


ENCOUNTERS = Export(
    phrase("Encounters"),
    lambda campaign: (entry for entry in campaign.encounters.listing() if entry.fighters),
    lambda count: tr("%n encounter(s), each a script with its fighters and the GM’s notes", "", count),
    _write_scripts,
)


PAGES = Export(
    phrase("Pages of the notebook"),
    lambda campaign: campaign.pages.listing(),
    lambda count: tr("%n page(s) as Markdown files, with their pictures and the GM’s secrets", "", count),
    write_pages,
)


def _sheets(campaign: Campaign, ids: Sequence[str], progress: Progress) -> Iterator[Character]:
    for done, key in enumerate(ids):
        if done % _SHEETS_A_REPORT == 0:
            progress(done, len(ids))
        yield campaign.characters.get(key)


def _export_files(campaign: Campaign, ids: Sequence[str], folder: Path, progress: Progress) -> None:
    with campaign.aside() as other:
        exporting.export_characters(_sheets(other, ids, progress), folder)


def _table(campaign: Campaign, items: list[Item], ids: Sequence[str], progress: Progress) -> TableWriter:
    with campaign.aside() as other:
        return TableWriter(items or _sheets(other, ids, progress), other.library.items)


class ExportDialog(WorkingDialog):
    """`scope` is "chosen", "all", or a kind of item."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        system: str,
        chosen: Sequence[str],
        scope: str,
        exports: Sequence[Export] = (ENCOUNTERS,),
    ) -> None:
        super().__init__(parent, tr("Export"), 620, 520)
        self._parent, self._campaign, self._chosen = parent, campaign, set(chosen)
        self._entries = sorted(campaign.characters.listing(), key=lambda entry: natural_key(entry.name))
        self._exports: dict[str, tuple[Export, list[Entry]]] = {}  # by their key in `what`
        for export in exports:
            listed = [one for one in export.listing(campaign) if not one.unreadable]
            picked = [one for one in listed if one.id in self._chosen]
            if listed:
                self._exports[listed[0].kind] = export, picked or listed
            if picked:
                self._chosen, scope, system = set(), picked[0].kind, ""
        games = {"": tr("All games"), **{one: game_title(one) for one in campaign.games}}
        self.game, self.what = DropDown(tr("Game"), games), DropDown(tr("What", "to export"))
        self.form = DropDown(tr("Format"))
        self.form.addItems(
            [tr("A file for each (JSON)"), tr("One workbook (Excel)"), tr("One spreadsheet (CSV)")]
        )
        self.table, self.note = (
            RowsTable(tr("Preview"), RowsTable.SelectionMode.NoSelection),
            RichLabel(ink="dim"),
        )
        choices, pane = QFormLayout(), Pane()
        choices.addRow(tr("Game"), self.game)
        choices.addRow(tr("What", "to export"), self.what)
        choices.addRow(tr("Format"), self.form)
        pane.body.addWidget(self.table)
        self.body.addLayout(choices)
        self.body.addWidget(pane, 1)
        self.body.addWidget(self.note)
        self.body.addWidget(self.progress)
        self.go = self.offer(tr("Export…"))

        mixed = len({entry.system for entry in self._entries if entry.id in self._chosen}) > 1
        self.game.setCurrentIndex(0 if mixed else self.game.findData(system))
        self._offer_contents(scope)
        self.game.currentIndexChanged.connect(lambda: self._offer_contents(self.what.currentData()))
        self.what.activated.connect(self._refresh)
        self.form.activated.connect(self._refresh)

    def accept(self) -> None:
        with suppress(Cancelled), refusals_shown(self):
            if path := self._write():
                notify(self._parent, phrase("Exported to {path}", path=str(path)))
                super().accept()

    def _kinds(self) -> dict[str, ItemKind]:
        system = self.game.currentData()
        return {kind.model.kind: kind for kind in load_game(system).library_kinds} if system else {}

    def _items(self) -> list[Item] | None:
        kind = self._kinds().get(self.what.currentData())
        return list(self._campaign.library.items(kind.model).values()) if kind else None

    def _characters(self) -> list[RosterEntry]:
        system, scope = self.game.currentData(), self.what.currentData()
        return [
            entry
            for entry in self._entries
            if system in ("", entry.system) and not entry.unreadable
            if (entry.id in self._chosen if scope == "chosen" else scope in ("all", entry.role))
        ]

    def _documents(self, kind: str) -> list[Entry]:
        """Pages belong to no game, and are offered with each."""
        system = self.game.currentData()
        return [entry for entry in self._exports[kind][1] if not system or entry.system in ("", system)]

    def _offer_contents(self, wanted: str) -> None:
        contents: dict[str, Label] = {"all": tr("All characters"), "player": tr("Players"), "foe": tr("Foes")}
        if self._chosen:
            contents["chosen"] = tr("The selection")
        contents |= {key: export.name for key, (export, _) in self._exports.items() if self._documents(key)}
        contents |= {key: kind.plural for key, kind in self._kinds().items()}
        self.what.offer(contents, wanted)
        self._refresh()

    def _refresh(self) -> None:
        items, what = self._items(), self.what.currentData()
        self.form.setEnabled(what not in self._exports)
        if not self.form.isEnabled():
            self.form.setCurrentIndex(_FILES)
            rows = [(entry.name, game_title(entry.system)) for entry in self._documents(what)]
            note = self._exports[what][0].summary(len(rows))
        elif items is None:
            rows = [(entry.name, game_title(entry.system)) for entry in self._characters()]
            note = tr("%n character(s), with the GM’s notes", "", len(rows))
        else:
            self.form.setCurrentIndex(
                max(self.form.currentIndex(), _WORKBOOK)
            )  # Gear has no files of its own.
            rows = [(str(item.label), game_title(item.system)) for item in items]
            note = tr("%n item(s) of the library", "", len(rows))
        mixed = self.form.currentIndex() != _FILES and len({game for _, game in rows}) > 1
        self.table.show_rows((tr("Name"), tr("Game")), rows)
        self.note.show_label(tr("A spreadsheet holds one game: choose it above.") if mixed else note)
        self.go.setEnabled(bool(rows) and not mixed)

    def _write(self) -> Path | None:
        """Ask where, and write. None if the user thinks better of it."""
        if (what := self.what.currentData()) in self._exports:
            return self._exports[what][0].write(
                self, self._campaign, [one.id for one in self._documents(what)]
            )
        items, entries = self._items(), self._characters()
        if self.form.currentIndex() != _FILES:
            return self._write_table(items or [], [] if items else [entry.id for entry in entries])
        if len(entries) == 1:
            sheet, kinds = (
                self._campaign.characters.get(entries[0].id),
                tr("Character files ({pattern})", pattern="*.json"),
            )
            if path := choose_target(self, tr("Export"), kinds, exporting.file_name(sheet.name, ".json")):
                write_file(path, character_bytes(sheet))
        elif path := choose_folder(self, tr("Export")):
            self.run_aside(partial(_export_files, self._campaign, [entry.id for entry in entries], path))
        return path

    def _write_table(self, items: list[Item], ids: list[str]) -> Path | None:
        writer = self.run_aside(partial(_table, self._campaign, items, ids))
        is_workbook = self.form.currentIndex() == _WORKBOOK
        if not self._settle_long_cells(writer, may_keep=not is_workbook):
            return None
        suffix = ".xlsx" if is_workbook else ".csv"
        name = exporting.file_name(f"{self._campaign.name} - {self.what.currentText()}", suffix)
        if path := choose_target(
            self, tr("Export"), tr("Spreadsheets ({pattern})", pattern=f"*{suffix}"), name
        ):
            self.run_aside(lambda _: writer.write(path))
        return path

    def _settle_long_cells(self, writer: TableWriter, may_keep: bool) -> bool:
        """Offer to leave out the cells that Excel would cut. False if the user cancels."""
        cells = writer.long_cells()
        if not cells:
            return True
        warning = tr(
            "Excel cuts a cell at {limit} characters, and %n cell(s) would be longer:",
            "",
            len(cells),
            limit=CELL_LENGTH,
        )
        lines = [str(labelled(name, column)) for name, column in cells[:_CELLS_NAMED]]
        lines += ["…"] * (len(cells) > _CELLS_NAMED)
        advice = tr(
            "A cell that is left out stays as it is in the campaign when an import updates the sheet."
        )
        box, roles = (
            message_box(self, tr("Export"), "\n".join((warning, "", *lines, "", advice))),
            QMessageBox.ButtonRole,
        )
        leave_out = box.addButton(tr("Leave out"), roles.AcceptRole)
        keep = box.addButton(tr("Keep, for another program"), roles.ActionRole) if may_keep else leave_out
        box.addButton(tr("Cancel"), roles.RejectRole)
        box.setDefaultButton(leave_out)
        accepted(box)
        if box.clickedButton() is leave_out:
            writer.leave_out_long_cells()
        return box.clickedButton() in (leave_out, keep)
