"""Short questions, and the platform's file dialogs. All text in them is plain."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFileIconProvider,
    QMessageBox,
    QPushButton,
    QWidget,
)

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.ui import settings
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column
from desktop_app.ui.widgets.rich import unmnemonic

_Roles = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """A dialog whose content goes in `body`, above its buttons."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body, self.buttons = column(spacing=10), QDialogButtonBox()
        self.fault = RichLabel(ink="alert")
        self.fault.hide()
        self.setLayout(column(self.body, self.fault, self.buttons, spacing=14, margin=16))
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        room = self.screen().availableSize()
        self.resize(min(px(width), room.width() - 40), min(px(height), room.height() - 60))

    def offer(self, verb: str, otherwise: str = "") -> QPushButton:
        """Add the button that accepts, beside one that cancels."""
        accept = self.buttons.addButton(verb, _Roles.AcceptRole)
        accept.setDefault(True)
        self.buttons.addButton(otherwise or tr("Cancel"), _Roles.RejectRole).setAutoDefault(False)
        return accept

    def show_fault(self, refusal: Refusal | None) -> None:
        """Say above the buttons why something was refused. None clears it."""
        self.fault.show_label(str(refusal or ""))
        self.fault.setVisible(bool(refusal))


class _TypesByName(QFileIconProvider):
    """Qt's own provider opens each file to tell its type, which drops our locks on the campaign."""

    def icon(self, file: QFileInfo | QFileIconProvider.IconType, /) -> QIcon:
        if isinstance(file, QFileInfo):
            file = self.IconType.Folder if file.isDir() else self.IconType.File
        return super().icon(file)

    def type(self, file: QFileInfo, /) -> str:
        return tr("Folder") if file.isDir() else file.suffix().upper()


class FileDialog(QFileDialog):
    """A file chooser that opens none of the files it lists."""

    def __init__(self, parent: QWidget | None, title: str, folder: Path, kinds: str = "") -> None:
        super().__init__(parent, title, filter=kinds)
        self._types = _TypesByName()
        self.setIconProvider(self._types)
        self.setDirectory(str(folder))


def accepted(dialog: QDialog) -> bool:
    """Run a dialog. It can still be read until the event loop is next idle."""
    for button in dialog.buttons() if isinstance(dialog, QMessageBox) else ():
        button.ensurePolished()
        button.setMinimumWidth(button.sizeHint().width())  # The box would squeeze a long label.
    answer = dialog.exec()
    dialog.deleteLater()
    return answer == QDialog.DialogCode.Accepted


def message_box(parent: QWidget | None, title: str, text: Label) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(str(text))
    return box


def confirm(parent: QWidget | None, title: str, text: Label, verb: str) -> bool:
    """Enter cancels: this is for what is hard to take back."""
    box = message_box(parent, title, text)
    yes = box.addButton(unmnemonic(verb), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    accepted(box)
    return box.clickedButton() is yes


def choose_files(
    parent: QWidget | None, title: str, kinds: str, *, many: bool = False, folder: Path | None = None
) -> list[Path]:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if many else QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([kinds, tr("All files (*)")])
    return list(_chosen(dialog, remember=folder is None))


def choose_target(parent: QWidget, title: str, kinds: str, name: str) -> Path | None:
    dialog = _file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(kinds)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return next(iter(_chosen(dialog)), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def _file_dialog(parent: QWidget | None, title: str, folder: Path | None = None) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder or Path(settings.read("folder", documents))
    dialog = FileDialog(parent, title, start if start.is_dir() else Path.home())
    # Qt's French lacks these two, for where the desktop has no dialog of its own.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    return dialog


def _chosen(dialog: QFileDialog, remember: bool = True) -> Sequence[Path]:
    if not accepted(dialog):
        return ()
    paths = [Path(name) for name in dialog.selectedFiles()]
    if remember and paths:
        settings.write("folder", str(paths[0] if paths[0].is_dir() else paths[0].parent))
    return paths
