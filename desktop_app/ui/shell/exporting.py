"""Characters or gear out to files: what, in which form, and a list of what will be written."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from desktop_app.campaign import Campaign, RosterEntry
from desktop_app.core.game import ItemKind
from desktop_app.core.items import Item
from desktop_app.core.text import Label, natural_key, phrase, tr
from desktop_app.exchange import exporting
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.roster.model import game_title
from desktop_app.ui.shell.tables import RowsTable
from desktop_app.ui.widgets.dialogs import Dialog, choose_folder, choose_target
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane

_FILES, _SPREADSHEET = range(2)


class ExportDialog(Dialog):
    """`scope` is "chosen", "all", or a kind of item."""

    def __init__(
        self, parent: QWidget, campaign: Campaign, system: str, chosen: Sequence[str], scope: str
    ) -> None:
        super().__init__(parent, tr("Export"), 620, 520)
        self._parent, self._campaign, self._chosen = parent, campaign, set(chosen)
        self._entries = sorted(campaign.characters.listing(), key=lambda entry: natural_key(entry.name))
        self.game, self.what, self.form = QComboBox(), QComboBox(), QComboBox()
        for key, title in {"": tr("All games"), **{one: game_title(one) for one in SYSTEMS}}.items():
            self.game.addItem(title, key)
        self.form.addItems([tr("A file for each character (JSON)"), tr("One spreadsheet (CSV)")])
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
        self.go = self.offer(tr("Export…"))

        mixed = len({entry.system for entry in self._entries if entry.id in self._chosen}) > 1
        self.game.setCurrentIndex(0 if mixed else self.game.findData(system))
        self._offer_contents(scope)
        self.game.currentIndexChanged.connect(lambda: self._offer_contents(self.what.currentData()))
        self.what.activated.connect(self._refresh)
        self.form.activated.connect(self._refresh)

    def accept(self) -> None:
        with refusals_shown(self):
            if path := self._write():
                notify(self._parent, phrase("Exported to {path}", path=str(path)))
                super().accept()

    def _kinds(self) -> dict[str, ItemKind]:
        system = self.game.currentData()
        return {kind.model.kind: kind for kind in load_game(system).items} if system else {}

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

    def _offer_contents(self, wanted: str) -> None:
        contents: dict[str, Label] = {"all": tr("All characters"), "player": tr("Players"), "foe": tr("Foes")}
        if self._chosen:
            contents["chosen"] = tr("The selection")
        contents |= {key: kind.plural for key, kind in self._kinds().items()}
        self.what.clear()
        for key, label in contents.items():
            self.what.addItem(str(label), key)
        self.what.setCurrentIndex(max(0, self.what.findData(wanted)))
        self._refresh()

    def _refresh(self) -> None:
        items = self._items()
        self.form.setEnabled(items is None)
        if items is None:
            rows = [(entry.name, game_title(entry.system)) for entry in self._characters()]
            note = tr("%n character(s), with the GM’s notes", "", len(rows))
        else:
            self.form.setCurrentIndex(_SPREADSHEET)
            rows = [(str(item.label), game_title(item.system)) for item in items]
            note = tr("%n item(s) of the library", "", len(rows))
        mixed = self.form.currentIndex() == _SPREADSHEET and len({game for _, game in rows}) > 1
        self.table.show_rows((tr("Name"), tr("Game")), rows)
        self.note.show_label(tr("A spreadsheet holds one game: choose it above.") if mixed else note)
        self.go.setEnabled(bool(rows) and not mixed)

    def _write(self) -> Path | None:
        """Ask where, and write. None if the user thinks better of it."""
        items = self._items()
        sheets = [] if items else [self._campaign.characters.get(entry.id) for entry in self._characters()]
        if self.form.currentIndex() == _SPREADSHEET:
            name = exporting.file_name(f"{self._campaign.name} - {self.what.currentText()}", ".csv")
            path = choose_target(self, tr("Export"), tr("Spreadsheets ({pattern})", pattern="*.csv"), name)
            if path and items:
                exporting.export_items_csv(items, path)
            elif path:
                exporting.export_characters_csv(sheets, path, self._campaign.library.items)
        elif len(sheets) == 1:
            name = exporting.file_name(sheets[0].name, ".json")
            if path := choose_target(
                self, tr("Export"), tr("Character files ({pattern})", pattern="*.json"), name
            ):
                exporting.export_character(sheets[0], path)
        elif path := choose_folder(self, tr("Export")):
            exporting.export_characters(sheets, path)
        return path
