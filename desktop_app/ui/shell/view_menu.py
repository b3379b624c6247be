"""The choices of theme, text size and language."""

from PySide6.QtWidgets import QMenu

from desktop_app.core.base.text import language, tr
from desktop_app.translation import LANGUAGES
from desktop_app.ui.shell.host import Host
from desktop_app.ui.theme import TEXT_SIZES, Appearance
from desktop_app.ui.widgets.menus import add_choices


def fill_view_menu(menu: QMenu, host: Host) -> None:
    themes = {
        Appearance.SYSTEM: tr("Like the system"),
        Appearance.LIGHT: tr("Light", "theme"),
        Appearance.DARK: tr("Dark", "theme"),
    }
    add_choices(menu.addMenu(tr("Theme")), themes, host.appearance, host.set_appearance)
    sizes = {size: tr("{amount}%", amount=size) for size in TEXT_SIZES}
    add_choices(menu.addMenu(tr("Text size")), sizes, host.text_size, host.set_text_size)
    add_choices(menu.addMenu(tr("Language")), LANGUAGES, language(), host.set_language)
