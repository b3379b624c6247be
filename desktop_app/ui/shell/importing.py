"""What an import would add, or why it can't, shown before anything is changed."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QPlainTextEdit, QWidget

from desktop_app.campaign import Campaign
from desktop_app.core.character import Character
from desktop_app.core.paths import changed
from desktop_app.core.text import Label, phrase, tr
from desktop_app.exchange.importing import Arrival, Preview, read_files
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.roster.model import game_title
from desktop_app.ui.shell.tables import RowsTable
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.dialogs import Dialog, accepted, choose_files
from desktop_app.ui.widgets.labels import RichLabel, TextLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, holding, row


def ask_import(parent: QWidget, campaign: Campaign, system: str, paths: Sequence[Path] = ()) -> list[str]:
    """Ask for the files if none is given. Gives the ids of the new characters."""
    kinds = tr("Characters and spreadsheets ({pattern})", pattern="*.json *.csv *.tsv *.txt")
    paths = paths or choose_files(parent, tr("Import"), kinds, many=True)
    if not paths:
        return []
    dialog = ImportDialog(parent, campaign, system, paths)
    if accepted(dialog):
        notify(parent, phrase("Imported: {what}", what=dialog.amounts()))
    return dialog.imported


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, campaign: Campaign, system: str, paths: Sequence[Path]) -> None:
        super().__init__(parent, tr("Import"), 940, 560)
        self._campaign, self._paths = campaign, paths
        self.imported: list[str] = []
        self.summary = RichLabel("", "strong")
        self.table = RowsTable(tr("Preview"), RowsTable.SelectionMode.NoSelection)
        self.faults = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.faults.setAccessibleName(tr("Faults"))
        self.game = QComboBox()
        self.game.addItems([game_title(one) for one in SYSTEMS])
        self.game.setCurrentIndex(SYSTEMS.index(system))
        self.game.setAccessibleName(tr("Game"))
        self.role = QComboBox()
        for role, label in {
            "": tr("as the files say"),
            "player": tr("as players"),
            "foe": tr("as foes"),
        }.items():
            self.role.addItem(label, role)
        self.role.setAccessibleName(tr("Add the characters"))
        self._role_line = holding(row(TextLabel(tr("Add the characters"), ink="dim"), self.role))
        game = holding(row(TextLabel(tr("Game of a spreadsheet that doesn’t say"), ink="dim"), self.game))
        self._arrivals = Pane()
        self._arrivals.body.addWidget(self.table)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.faults, 1)
        self.body.addWidget(self._arrivals, 2)
        self.body.addLayout(row(self._role_line, game, None, spacing=24))
        game.setVisible(any(path.suffix.lower() != ".json" for path in paths))
        self.again = button(tr("Read the files again"), self._read)
        self.buttons.addButton(self.again, QDialogButtonBox.ButtonRole.ResetRole)
        self.go = self.offer(tr("Import", "verb"))
        self.game.activated.connect(self._read)
        self.role.activated.connect(self._read)
        self._read()

    def amounts(self) -> tuple[Label, ...]:
        characters, items = len(self.preview.characters), len(self.preview.items)
        counted = (phrase("%n character(s)", "", characters), phrase("%n item(s) for the library", "", items))
        return tuple(words for words in counted if words.amount)

    def accept(self) -> None:
        with refusals_shown(self):
            self.imported = self._campaign.import_preview(self.preview)
            super().accept()

    def _read(self) -> None:
        system, role = SYSTEMS[self.game.currentIndex()], self.role.currentData()
        arrivals, faults = read_files(self._paths, self._campaign.library.items, system)
        if role:
            arrivals = tuple(
                Arrival(changed(value, "role", role) if isinstance(value, Character) else value, source)
                for value, source in arrivals
            )
        self.preview = Preview(arrivals, faults)
        self._role_line.setVisible(bool(self.preview.characters))
        taken = {(entry.system, entry.name) for entry in self._campaign.characters.listing()}
        self.table.show_rows(
            (tr("Name"), tr("Kind"), tr("Game"), tr("From", "file"), tr("Remark")),
            (self._describe(arrival, taken) for arrival in arrivals),
        )
        self._arrivals.setVisible(bool(arrivals))
        self.faults.setPlainText("\n".join(map(str, faults)))
        self.faults.setVisible(bool(faults))
        self.go.setEnabled(bool(arrivals) and not faults)
        self.summary.show_label(
            phrase("%n fault(s) to mend before anything can be imported", "", len(faults))
            if faults
            else phrase("Ready to import: {what}", what=self.amounts())
        )

    def _describe(self, arrival: Arrival, taken: set[tuple[str, str]]) -> tuple[Label, ...]:
        value, source = arrival
        if isinstance(value, Character):
            name: Label = value.name
            kind: Label = tr("Foe") if value.role == "foe" else tr("Player")
            remark = tr("joins one of the same name") if (value.system, value.name) in taken else ""
        else:
            name = value.label
            kind = next(kind.label for kind in load_game(value.system).items if kind.model is type(value))
            known = self._campaign.library.items(type(value)).get(value.id)
            remark = tr("replaces the library’s") if known and known != value else ""
        return name, kind, game_title(value.system), source, remark
