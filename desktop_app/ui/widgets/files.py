"""Getting files from the user: the platform's dialogs, and what is dragged in."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFileInfo, QMimeData, QStandardPaths
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFileDialog,
    QFileIconProvider,
    QWidget,
)

from desktop_app import home
from desktop_app.core.base.text import tr
from desktop_app.ui import settings
from desktop_app.ui.widgets.dialogs import accepted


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
        self.setDirectory(str(folder if folder.is_dir() else Path.home()))
        # Qt's French lacks these two, for where the desktop has no dialog of its own.
        self.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
        self.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))


def choose_files(
    parent: QWidget | None, title: str, kinds: str, *, many: bool = False, folder: Path | None = None
) -> list[Path]:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if many else QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([kinds, tr("All files (*)")])
    return list(_chosen(dialog, remember=folder is None))


def campaign_files() -> str:
    """The `kinds` of a file dialog that asks for a campaign."""
    return tr("Campaigns ({pattern})", pattern=f"*{home.CAMPAIGN_SUFFIX}")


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


def last_folder(setting: str) -> Path:
    """The folder that this setting remembers, or else the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(settings.read(setting, documents))


def dragged_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _file_dialog(parent: QWidget | None, title: str, folder: Path | None = None) -> QFileDialog:
    return FileDialog(parent, title, folder or last_folder("folder"))


def _chosen(dialog: QFileDialog, remember: bool = True) -> Sequence[Path]:
    if not accepted(dialog):
        return ()
    paths = [Path(name) for name in dialog.selectedFiles()]
    if remember and paths:
        settings.write("folder", str(paths[0] if paths[0].is_dir() else paths[0].parent))
    return paths
