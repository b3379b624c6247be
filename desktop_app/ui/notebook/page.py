"""One page of the notebook: laid out for play, or as plain text to write in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QStackedWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.characters.foes import Foe, foes_on_offer
from desktop_app.campaign.notebook.page_sheets import give_figures, new_fight, sheet_of_page
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import natural_key, phrase, tr
from desktop_app.core.forms.fields import Text
from desktop_app.systems import load_game
from desktop_app.ui.forms.links import Links
from desktop_app.ui.forms.saving import Drafts, refuse_edit
from desktop_app.ui.forms.typed import NameEditor, TextEditor
from desktop_app.ui.notebook.editor import PageEditor, has_pictures, text_field
from desktop_app.ui.notebook.named_in import NamedIn
from desktop_app.ui.notebook.reader import PageReader
from desktop_app.ui.theme import icon
from desktop_app.ui.widgets.buttons import button
from desktop_app.ui.widgets.focus import chain_focus
from desktop_app.ui.widgets.menus import add_action, popup_menu
from desktop_app.ui.widgets.notices import notify, refusals_shown
from desktop_app.ui.widgets.panes import Pane, below, column, holding, row
from desktop_app.ui.widgets.rich import unmnemonic

_FOLDER = Text(
    "folder", phrase("Folder"), "", hint=phrase("Such as People, or Places/Town"), suggestions=("",)
)
_TAGS = Text("tags", phrase("Tags"), "", hint=phrase("Separated by commas"))
_WIDE = 520


class PageView(Pane):
    """It follows its page by itself. `corner` is room for buttons beside the title."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign, self._pages = campaign, campaign.pages
        self.page_id = ""
        self.links, self._drafts = Links.of(campaign, self), Drafts(self)
        self.title = NameEditor(phrase("Title"))
        self.folder, self.tags = TextEditor(_FOLDER), TextEditor(_TAGS)
        self.reader, self.editor = PageReader(campaign, self.links), PageEditor(campaign, self.links)
        self.corner, self.named_in = row(spacing=8), NamedIn(campaign)
        self.figures = button("", self._use_figures, icon="swords", kind="quiet")
        self.toggle = button("", self._toggle, kind="quiet")
        self._lay_out()
        for editor in self._editors():
            editor.edited.connect(self._edit)
        self.title.returnPressed.connect(lambda: (self.editor if self.is_writing else self.reader).setFocus())
        self.reader.edit_wanted.connect(self.write_at)
        self.editor.left.connect(self.read)
        self.links.changed.connect(self._follow)
        self.setAcceptDrops(True)

    @property
    def is_writing(self) -> bool:
        return self._stack.currentWidget() is self.editor

    def show_page(self, page_id: str) -> None:
        """Show a page, or raise a `Refusal` if it can't be read."""
        page = self._pages.get(page_id)
        if page_id != self.page_id:
            self.commit()
            self.page_id = page_id
            with self._drafts.turning_to(page_id):
                has_draft = any(draft.subject == page_id for draft in self._drafts.set_aside())
                self._turn(writing=has_draft or not page.text)
            self.named_in.show_for(page_id)
        else:
            self._refresh()

    def commit(self) -> None:
        for editor in self._editors():
            editor.commit()

    def go_to_heading(self, heading: str) -> None:
        if self.isVisible() and not self.is_writing:
            self.reader.go_to_heading(heading)

    def start_naming(self) -> None:
        self.title.start_naming()

    def write_at(self, place: int) -> None:
        height = self.reader.cursorRect().top()
        self._turn(writing=True)
        self.editor.go_to(place)
        self.editor.setFocus()
        self.editor.centerCursor()
        lines = (self.editor.cursorRect().top() - height) // self.editor.fontMetrics().lineSpacing()
        self.editor.verticalScrollBar().setValue(self.editor.verticalScrollBar().value() + lines)
        self.editor.ensureCursorVisible()

    def read(self) -> None:
        self.commit()
        if not self.editor.is_refused:
            line, height = self.editor.textCursor().blockNumber(), self.editor.cursorRect().top()
            self._turn(writing=False)
            self.reader.go_to_line(line, height)
            self.reader.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        data = QApplication.clipboard().mimeData()
        if event.matches(QKeySequence.StandardKey.Paste) and data and has_pictures(data):
            self._add_pictures(data)
        elif event.key() == Qt.Key.Key_Escape and self.is_writing:
            self.read()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if has_pictures(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._add_pictures(event.mimeData())

    def resizeEvent(self, _event: object) -> None:
        side = 24 if self.width() > _WIDE else 8
        self.body.setContentsMargins(side, 12, side, 6)

    def _editors(self) -> tuple[TextEditor | PageEditor, ...]:
        return self.title, self.folder, self.tags, self.editor

    def _lay_out(self) -> None:
        self.folder.setPlaceholderText(str(_FOLDER.label))
        self.tags.setPlaceholderText(str(_TAGS.label))
        head = row(self.corner, spacing=8)
        head.insertWidget(0, self.title, 1)
        self._tools = holding(column(row(self.folder, self.tags), self.editor.buttons()))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.reader)
        self._stack.addWidget(self.editor)
        self.foot = foot = QFrame()
        foot.setProperty("bar", "bottom")
        line = row(column(self.named_in), self.figures, self.toggle, spacing=8)
        line.setStretch(0, 1)
        line.insertStretch(1)
        line.setContentsMargins(0, 6, 0, 0)
        foot.setLayout(line)
        self.body.addLayout(head)
        self.body.addWidget(self._tools)
        self.body.addWidget(self._stack, 1)
        self.body.addWidget(foot)
        chain_focus(self)

    def _toggle(self) -> None:
        if self.is_writing:
            self.read()
        else:
            self.write_at(len(self._pages.get(self.page_id).text))

    def _turn(self, *, writing: bool) -> None:
        self._stack.setCurrentWidget(self.editor if writing else self.reader)
        self._tools.setVisible(writing)
        self.toggle.setText(tr("Lay it out (Esc)") if writing else tr("Write", "in a page"))
        self.toggle.setIcon(icon("book-open" if writing else "pencil", "dim"))
        if writing:
            folders = {one.folder for one in self.links.names.targets.values()} - {""}
            self.folder.field = replace(
                self.folder.field, suggestions=tuple(sorted(folders, key=natural_key))
            )
        self.body.activate()
        self._refresh()

    def _follow(self) -> None:
        if self.isVisible() and self._pages.entry(self.page_id):
            with refusals_shown(self):
                self._refresh()

    def _refresh(self) -> None:
        page = self._pages.get(self.page_id)
        for editor, value in (
            (self.title, page.name),
            (self.folder, page.folder),
            (self.tags, ", ".join(page.tags)),
        ):
            editor.show_field(replace(editor.field, value=value))
        if self.is_writing:
            self.editor.folder = page.folder
            self.editor.show_field(text_field(page.text))
        else:
            self.reader.show_page(self.page_id, page)
        has_figures = sheet_of_page(self._campaign, self.page_id)
        self.figures.setText(tr("Open the sheet") if has_figures else tr("Give figures…"))
        self.figures.setToolTip("" if has_figures else tr("For someone who must fight after all"))

    def _edit(self, key: str, typed: str) -> None:
        changes: dict[str, Callable[[str, str], None]] = {
            "name": self._pages.rename,
            "folder": self._pages.move,
            "tags": lambda page_id, tags: self._pages.set_tags(page_id, tags.split(",")),
            "text": self._pages.write,
        }
        try:
            changes[key](self.page_id, typed)
        except Refusal as refusal:
            refuse_edit(self, refusal)

    def _add_pictures(self, data: QMimeData) -> None:
        """At the end of the page, and outside any passage for the players."""
        if self.is_writing:
            self.editor.insertFromMimeData(data)
            return
        self.write_at(len(text := self._pages.get(self.page_id).text))
        self.editor.insertPlainText("\n\n" if text.strip() else "")
        self.editor.insertFromMimeData(data)
        self.read()

    def _use_figures(self) -> None:
        self.commit()
        if sheet_id := sheet_of_page(self._campaign, self.page_id):
            self.links.followed.emit(sheet_id, "")
            return
        menu = popup_menu(self)
        for foe in foes_on_offer(self._campaign.characters, load_game(self.links.system())):
            add_action(menu, unmnemonic(foe.name), partial(self._give_figures, foe))
        menu.popup(below(self.figures))

    def _give_figures(self, foe: Foe) -> None:
        if sheet := foe.read():
            sheet_id = give_figures(self._campaign, self.page_id, sheet)
            news = tr(
                "{name} is now among the foes, with the figures of: {foe}",
                name=self.title.text(),
                foe=foe.name,
            )
            notify(self, news, (tr("New encounter"), partial(self._fight, sheet_id)))

    def _fight(self, sheet_id: str) -> None:
        with refusals_shown(self):
            self.links.followed.emit(new_fight(self._campaign, sheet_id), "")
