"""Names that lead to their sheets and fights, in labels and in text that is being typed."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QSyntaxHighlighter, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy

from desktop_app.campaign import Campaign
from desktop_app.core.base.text import render
from desktop_app.core.forms.fields import Text
from desktop_app.core.journal.facts import Link
from desktop_app.core.journal.mentions import KnownNames
from desktop_app.ui.forms.typed import ProseEditor
from desktop_app.ui.theme import Role, colour, theme
from desktop_app.ui.widgets.focus import ENTER_KEYS
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.rich import link, rich

_DOCUMENT = "document:"
_CONTROL = Qt.KeyboardModifier.ControlModifier


class Links(QObject):
    """Turns the names of one game's characters and encounters into links."""

    followed = Signal(str)  # a document's id

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._known: dict[str, str] = {}
        self.names = KnownNames()

    def read(self, system: str) -> None:
        characters = sorted(self._campaign.characters.listing(system), key=lambda one: one.role == "player")
        known = {one.id: one.name for one in (*self._campaign.encounters.listing(system), *characters)}
        if known != self._known:
            self._known, self.names = known, KnownNames(known.items())

    def html(self, label: object) -> str:
        """A label as HTML, with a link for each name whose document still exists."""
        return render(label, self._piece)

    def prose_html(self, text: str) -> str:
        pieces: list[object] = []
        at = 0
        for start, stop, target in self.names.mentions(text):
            pieces += text[at:start], Link(id=target.id, name=text[start:stop])
            at = stop
        return "".join(map(self._piece, (*pieces, text[at:])))

    def label(self, write: Callable[[], str], role: Role = "body", ink: str = "text") -> RichLabel:
        """A label whose links can be clicked, or reached with Tab."""
        label = RichLabel("", role, ink)
        flags = Qt.TextInteractionFlag
        label.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        label.show_html(lambda _markup: write())
        label.linkActivated.connect(self._follow)
        return label

    def mentioned(self, texts: Iterable[str]) -> tuple[Link, ...]:
        return tuple(dict.fromkeys(one.link for text in texts for one in self.names.mentions(text)))

    def _piece(self, piece: object) -> str:
        text = rich(str(piece))
        if isinstance(piece, Link) and piece.id in self._known:
            return link(_DOCUMENT + piece.id, text, "accent")
        return text

    def _follow(self, href: str) -> None:
        self.followed.emit(href.removeprefix(_DOCUMENT))


class LinkedProse(ProseEditor):
    """A text box that underlines known names. Ctrl+click or Ctrl+Enter opens one."""

    def __init__(self, field: Text, links: Links) -> None:
        super().__init__(field)
        self._links = links
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(self.sizeHint().height())
        self.setMouseTracking(True)
        with QSignalBlocker(self):
            self._underliner = _Underliner(self, links)
        self.underline_names()
        theme().changed.connect(self.underline_names)

    def underline_names(self) -> None:
        with QSignalBlocker(self):  # Qt reports new formats as a change of text.
            self._underliner.rehighlight()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & _CONTROL:
            self._follow(self.textCursor())
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = event.modifiers() & _CONTROL and self._target(self._cursor_at(event))
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.IBeamCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.modifiers() & _CONTROL:
            self._follow(self._cursor_at(event))

    def _cursor_at(self, event: QMouseEvent) -> QTextCursor:
        return self.cursorForPosition(event.position().toPoint())

    def _target(self, cursor: QTextCursor) -> str:
        text, at = cursor.block().text(), cursor.positionInBlock()
        mentions = self._links.names.mentions(text)
        return next(
            (to.id for start, stop, to in mentions if _units(text, start) <= at <= _units(text, stop)), ""
        )

    def _follow(self, cursor: QTextCursor) -> None:
        if target := self._target(cursor):
            self.commit()
            self._links.followed.emit(target)


class _Underliner(QSyntaxHighlighter):
    def __init__(self, editor: ProseEditor, links: Links) -> None:
        super().__init__(editor.document())
        self._links = links

    def highlightBlock(self, text: str) -> None:
        look = QTextCharFormat()
        look.setFontUnderline(True)
        look.setForeground(colour("accent"))
        for start, stop, _ in self._links.names.mentions(text):
            self.setFormat(_units(text, start), _units(text[start:stop], stop), look)


def _units(text: str, place: int) -> int:
    """A place in a text as Qt counts it, where an emoji takes two."""
    return len(text[:place].encode("utf-16-le", "surrogatepass")) // 2
