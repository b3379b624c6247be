"""The About dialog: the version, the credits and the licences."""

from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QWidget

from desktop_app import __version__
from desktop_app.core.base.text import phrase, tr
from desktop_app.systems import SYSTEMS, load_game
from desktop_app.ui.theme import px
from desktop_app.ui.widgets.dialogs import Dialog
from desktop_app.ui.widgets.labels import Heading, RichLabel, TextLabel
from desktop_app.ui.widgets.panes import column, holding, row, scrolling

_LIBRARIES = {
    "Qt, PySide6": "LGPL 3",
    "Python": "PSF",
    "SQLite": phrase("public domain"),
    "SQLModel, SQLAlchemy, Pydantic, platformdirs": "MIT",
    "openpyxl, markdown-it-py, mdit-py-plugins, PyYAML": "MIT",
    "Pillow": "MIT-CMU",
    "NumPy, pypdf, XlsxWriter, xlrd": "BSD",
    "chardet": "0BSD",
    "Source Sans Pro, Source Serif Pro": "SIL OFL",
    "Lucide": "ISC",
}


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Passe d'armes"), 620, 600)
        picture = QLabel()
        picture.setPixmap(QApplication.windowIcon().pixmap(px(72)))
        version = tr("Version {version}, free software under the MIT licence", version=__version__)
        names = column(
            None, TextLabel("Passe d'armes", "name"), TextLabel(version, ink="dim"), None, spacing=2
        )
        games = [
            column(TextLabel(game.title, "strong"), RichLabel(game.credit, ink="dim"), spacing=0)
            for game in map(load_game, SYSTEMS)
        ]
        rights = tr("The games belong to their authors. This app is not theirs, and words their rules anew.")
        libraries = " · ".join(f"{name} ({licence})" for name, licence in _LIBRARIES.items())
        credits = column(Heading(tr("The games")), *games, RichLabel(rights, "small", "dim"), spacing=8)
        credits.addSpacing(6)
        credits.addLayout(column(Heading(tr("Built with")), RichLabel(libraries), None, spacing=8))
        self.body.addLayout(row(picture, names, None, spacing=14))
        self.body.addWidget(scrolling(holding(credits)), 1)
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
