"""One style sheet for Qt's own widgets. Ours paint themselves, which is quicker in a long list."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QTemporaryDir
from PySide6.QtGui import QColor

from desktop_app.look.icons import icon_svg
from desktop_app.look.palette import INKS, Palette
from desktop_app.ui.theme.state import TYPE_SCALE, px

# `$name` is a colour, `icon(name colour)` an icon, and `12sp` a length that grows with the text size.
_TEMPLATE = """
QFrame[pane="true"] { background: $pane; border: 1px solid $line; border-radius: 8px; }
QFrame[pane="well"] { background: $well; border: 1px solid $line; border-radius: 6px; }
QFrame[pane="notice"] { background: $pane; border: 1px solid $accent; border-radius: 8px; }
QFrame[pane="alert"] { background: $pane; border: 1px solid $alert; border-radius: 8px; }
QFrame[bar="top"] { background: $pane; border-bottom: 1px solid $line; }
QFrame[bar="bottom"] { background: $pane; border-top: 1px solid $line; }
QScrollArea, QScrollArea > QWidget > QWidget[scrolled="true"] { background: transparent; border: none; }
QSplitter::handle { background: transparent; }
QToolTip { background: $pane; color: $text; border: 1px solid $line; padding: 5px; font-size: 13sp; }

QPushButton, QToolButton {
    background: $pane; color: $text; border: 1px solid $line; border-radius: 6px;
    padding: 4sp 10sp; min-height: 18sp; outline: none; icon-size: 16sp;
}
QToolButton { padding: 4sp 5sp; }
QPushButton[kind="quiet"], QToolButton[kind="quiet"] {
    background: transparent; border-color: transparent; color: $dim; padding: 2sp 4sp;
}
QPushButton[dense="true"] { padding: 1sp 7sp; }
QPushButton[kind="danger"], QToolButton[kind="danger"] { color: $alert; }
QPushButton:hover, QToolButton:hover { background: $hover; }
QPushButton:pressed, QToolButton:pressed { background: $line; }
QPushButton:checked, QToolButton:checked { border-color: $accent; color: $accent; background: $well; }
QPushButton:focus, QToolButton:focus { border: 2px solid $accent; padding: 3sp 4sp; }
QPushButton:focus { padding: 3sp 9sp; }
QPushButton[dense="true"]:focus { padding: 0 6sp; }
QPushButton[kind="quiet"]:focus, QToolButton[kind="quiet"]:focus { padding: 1sp 3sp; }
QPushButton[kind="primary"], QToolButton[kind="primary"], QDialogButtonBox QPushButton:default {
    background: $accent; color: $on_accent; border-color: $accent;
}
QPushButton[kind="primary"], QToolButton[kind="primary"] { font-weight: bold; padding: 6sp 16sp; }
QPushButton[kind="primary"]:hover, QToolButton[kind="primary"]:hover { background: $accent_hover; }
QPushButton[kind="primary"]:focus, QToolButton[kind="primary"]:focus,
QDialogButtonBox QPushButton:default:focus { border: 2px solid $text; padding: 3sp 4sp; }
QPushButton[kind="primary"]:focus { padding: 5sp 15sp; }
QPushButton:disabled, QToolButton:disabled, QPushButton[kind="primary"]:disabled,
QToolButton[kind="primary"]:disabled, QDialogButtonBox QPushButton:default:disabled {
    background: transparent; color: $faint; border-color: $line;
}
QPushButton[kind="quiet"]:disabled, QToolButton[kind="quiet"]:disabled { border-color: transparent; }
QPushButton::menu-indicator, QToolButton::menu-indicator { image: none; width: 0; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox QPushButton { min-width: 64sp; }

QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit, QTextEdit {
    background: $well; color: $text; border: 1px solid $line; border-radius: 6px; padding: 3sp 6sp;
    selection-background-color: $accent; selection-color: $on_accent; placeholder-text-color: $dim;
}
QLineEdit, QComboBox { min-height: 20sp; }
QAbstractSpinBox { padding: 2sp 4sp; min-height: 20sp; }
QLineEdit QToolButton { border: none; background: none; padding: 0; min-height: 0; }
QTextBrowser, QLineEdit[kind="quiet"] { background: transparent; border-color: transparent; }
QLineEdit[kind="quiet"] { padding: 0 2px; }
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: $dim; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus, QTextEdit:focus {
    border-color: $accent; background: $focus;
}
QLineEdit[refused="true"], QAbstractSpinBox[refused="true"], QPlainTextEdit[refused="true"] {
    border-color: $alert;
}
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { background: transparent; color: $dim; }
QPlainTextEdit[kind="page"] { font-size: 15sp; padding: 6sp 8sp; }
QPlainTextEdit[kind="page"]:focus { background: $well; }
QTextBrowser[kind="page"], QTextBrowser[kind="page"]:focus { background: none; border: none; padding: 0; }
QLineEdit[kind="die"] { padding: 3sp 0; font-weight: bold; }
QAbstractSpinBox[kind="tile"] { border-color: transparent; padding: 0; font-size: 21sp; font-weight: bold; }
QAbstractSpinBox[kind="tile"]:focus { border-color: $accent; }
QAbstractItemView QLineEdit, QAbstractItemView QAbstractSpinBox, QAbstractItemView QComboBox {
    padding: 0 3px; min-height: 0; border-radius: 4px;
}
QComboBox { combobox-popup: 0; padding-left: 8sp; }
QComboBox::drop-down, QDateEdit::drop-down { border: none; width: 20sp; }
QComboBox::down-arrow, QDateEdit::down-arrow { image: icon(chevron-down dim); width: 14sp; height: 14sp; }
QComboBox::down-arrow:disabled { image: none; }
QComboBox QAbstractItemView { background: $pane; border: 1px solid $line; border-radius: 0; padding: 2px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 16sp; }
QAbstractSpinBox::up-arrow { image: icon(chevron-up dim); width: 11sp; height: 11sp; }
QAbstractSpinBox::down-arrow { image: icon(chevron-down dim); width: 11sp; height: 11sp; }

QCheckBox, QRadioButton { spacing: 7sp; outline: none; border: 1px solid transparent; padding: 2px; }
QCheckBox:focus, QRadioButton:focus { border-color: $accent; border-radius: 4px; }
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator, QMenu::indicator {
    width: 14sp; height: 14sp; border: 1px solid $dim; border-radius: 4px; background: $well;
}
QRadioButton::indicator, QMenu::indicator:exclusive { border-radius: 7sp; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QAbstractItemView::indicator:checked,
QMenu::indicator:checked { background: $accent; border-color: $accent; image: icon(check on_accent); }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: $line; }
QCheckBox::indicator:checked:disabled { background: $dim; }

QAbstractItemView {
    background: $pane; border: 1px solid $line; outline: none; gridline-color: $line;
    selection-background-color: $selected; selection-color: $text;
}
/* Only inside another widget: a list that pops up by itself has nothing behind it, and would be black. */
* QAbstractItemView { background: transparent; border: none; }
QListView::item, QTreeView::item { padding: 3sp 4sp; }
QListView::item { border: 1px solid transparent; border-radius: 5px; }
QListView::item:hover, QTreeView::item:hover { background: $hover; }
QListView::item:selected, QTreeView::item:selected { background: $selected; color: $text; }
QListView::item:disabled { background: none; padding-top: 9sp; }
QListView::item:focus { border-color: $accent; }
QTableView[padded="true"]::item { padding: 0 4sp; }
QTableView[padded="true"] QHeaderView::section { padding: 3sp 7sp; }
QHeaderView, QTableCornerButton::section { background: transparent; border: none; }
QHeaderView::section {
    background: transparent; color: $dim; border: none; border-bottom: 1px solid $line;
    padding: 3sp 4sp; font-size: 12sp;
}
QTableView[kind="odds"] QHeaderView::section { border: none; padding: 0 4sp 3px 0; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $dim; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }

QMenuBar { background: $pane; border: none; }
QMenuBar::item { padding: 3sp 9sp; background: transparent; border-radius: 4px; }
QMenuBar::item:selected, QMenu::item:selected { background: $selected; }
QMenu { background: $pane; border: 1px solid $line; padding: 4px; menu-scrollable: 1; }
QMenu::item { padding: 4sp 26sp 4sp 10sp; border-radius: 4px; color: $text; }
QMenu::item:disabled { color: $dim; }
QMenu::icon, QMenu::indicator { left: 6sp; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QTabWidget::pane { border: none; border-top: 1px solid $line; top: -1px; }
QTabBar { outline: none; qproperty-drawBase: 0; }
QTabBar::tab { padding: 6sp 12sp; color: $dim; border-bottom: 2px solid transparent; }
QTabBar[dense="true"]::tab { padding: 6sp 8sp; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-color: $accent; }
QTabBar::tab:focus { background: $selected; }
QProgressBar { background: $well; border: 1px solid $line; border-radius: 4px; text-align: center; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
"""


def style_sheet(palette: Palette) -> str:
    named = {
        **palette._asdict(),
        "hover": blend(palette.pane, palette.text, 0.06),
        "selected": blend(palette.pane, palette.accent, 0.16),
        "focus": blend(palette.well, palette.accent, 0.07),
        "faint": blend(palette.pane, palette.dim, 0.6),
        "accent_hover": blend(palette.accent, palette.text, 0.15),
    }
    text = _TEMPLATE + "".join(f'QLabel[ink="{ink}"] {{ color: ${ink}; }}\n' for ink in INKS)
    for role, (family, size, bold) in TYPE_SCALE.items():
        rule = f'font-family: "{family}"; font-size: {size}sp; font-weight: {"bold" if bold else "normal"};'
        text += f'QLabel[role="{role}"], QLineEdit[role="{role}"] {{ {rule} }}\n'
    text += (
        f'QPlainTextEdit[kind="read_aloud"] {{ font-family: "{TYPE_SCALE["title"][0]}"; font-size: 15sp; }}\n'
    )
    # Windows has fonts of its own for these, which Qt prefers to the application's.
    family, size, _ = TYPE_SCALE["body"]
    kinds = "QMenuBar, QMenu, QMessageBox, QAbstractItemView"
    text += f'{kinds}, QToolTip {{ font-family: "{family}"; }}\n'
    text += f"{kinds} {{ font-size: {size}sp; }}\n"
    text = re.sub(r"(\d+)sp\b", lambda match: f"{px(int(match[1]))}px", text)
    text = re.sub(r"\$(\w+)", lambda match: named[match[1]], text)
    return re.sub(r"icon\(([\w-]+) (\w+)\)", lambda match: _icon_url(match[1], named[match[2]]), text)


def blend(base: str, tint: str, amount: float) -> str:
    start, end = QColor(base), QColor(tint)
    channels = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    return "#" + "".join(f"{round(low + (high - low) * amount):02x}" for low, high in channels)


@cache
def _folder() -> QTemporaryDir:
    """`cache(QTemporaryDir)` would read the class's docstring, for which PySide loads every signature."""
    return QTemporaryDir()


def _icon_url(name: str, colour: str) -> str:
    """A style sheet reads images only from files. On a full disk the app goes on without its arrows."""
    if _folder().isValid():
        path = Path(_folder().filePath(f"{name}-{colour[1:]}.svg"))
        with suppress(OSError):
            path.write_bytes(icon_svg(name, colour))
            return f'url("{path.as_posix()}")'
    return "none"
