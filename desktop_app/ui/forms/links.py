"""Names that lead to their pages, sheets and fights, from any window of a campaign."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign, Report
from desktop_app.core.base.text import render
from desktop_app.core.journal.facts import Link
from desktop_app.core.notebook.links import Names, Reference, Target, references
from desktop_app.ui.theme import Role
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.rich import link, rich

_DOCUMENT = "document:"
_NO_NAMES = Names()


class Links(QObject):
    """It serves the widget that owns it, and all inside it. The main window answers its signals."""

    followed = Signal(str, str)  # a document's id, and a heading in it
    test_wanted = Signal(str, object)  # a skill or a stat as it was written, and a difficulty or None
    changed = Signal()  # Names or links may have changed.

    def __init__(self, campaign: Campaign, owner: QWidget) -> None:
        super().__init__(owner)
        self._campaign = campaign
        self.game: Callable[[], str] = str  # Its owner may know better than the window which is in play.
        self._is_hidden = campaign.creation_mode
        listener = self._follow
        campaign.listen(listener)
        self.destroyed.connect(lambda: campaign.unlisten(listener))
        self.serve(owner)

    @staticmethod
    def around(widget: QObject | None) -> "Links | None":
        while widget is not None and widget.property("links") is None:
            widget = widget.parent()
        return widget.property("links") if widget else None

    @classmethod
    def of(cls, campaign: Campaign, widget: QWidget) -> "Links":
        """Links for a widget that is not yet in its window, to which they pass their signals."""
        own = cls(campaign, widget)
        own.followed.connect(own._pass_link_on)
        return own

    def system(self) -> str:
        """The game in play."""
        outer = self._outer()
        return self.game() or (outer.system() if outer else self._campaign.games[0])

    def serve(self, window: QWidget) -> None:
        window.setProperty("links", self)

    @property
    def names(self) -> Names:
        """There are none while the players hold the laptop."""
        return _NO_NAMES if self._is_hidden else self._campaign.links.names

    def open(self, name: str, heading: str = "", folder: str = "") -> None:
        """Show what has this name. If nothing has, make the page."""
        if target := self.names.find(name, folder, self.system()):
            self.followed.emit(target.id, heading)
        elif not self._is_hidden:
            place, has_place, title = name.removesuffix(".md").rpartition("/")
            self.followed.emit(self._campaign.pages.create(title, folder=place if has_place else folder), "")

    def ask_test(self, skill: str = "", difficulty: int | None = None, system: str = "") -> None:
        """Open the table's test. The main window turns to this game's party if it shows another game."""
        system = system or self.system()
        if outer := self._outer():
            outer.ask_test(skill, difficulty, system)
            return
        if system != self.system():
            self.followed.emit(self._campaign.party.stash_id(system), "")
        self.test_wanted.emit(skill, difficulty)

    def html(self, label: object) -> str:
        """A label as HTML, with a link for each `Link` whose document still exists."""
        return render(label, self._piece)

    def in_note(self, text: str) -> Iterator[tuple[Reference, Target | None]]:
        """Its links, and the names of this game that it holds without brackets, with where each leads."""
        names, system = self.names, self.system()
        for one in sorted((*references(text), *names.bare(text))):
            target = names.find(one.name, system=system)
            if (target and target.system in ("", system)) or text[one.stop - 1] == "]":
                yield one, target

    def prose_html(self, text: str) -> str:
        """A note as HTML. Names are links, with or without their brackets."""
        pieces: list[object] = []
        at = 0
        for one, target in self.in_note(text):
            pieces += text[at : one.start], Link(id=target.id if target else "", name=one.words)
            at = one.stop
        return "".join(map(self._piece, (*pieces, text[at:])))

    def label(self, write: Callable[[], str], role: Role = "body", ink: str = "text") -> RichLabel:
        """A label whose links can be clicked, or reached with Tab."""
        label = RichLabel("", role, ink)
        flags = Qt.TextInteractionFlag
        label.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        label.show_html(lambda _markup: write())
        label.linkActivated.connect(lambda href: self.followed.emit(href.removeprefix(_DOCUMENT), ""))
        return label

    def _outer(self) -> "Links | None":
        owner = self.parent()
        return self.around(owner.parent()) if owner else None

    def _pass_link_on(self, document_id: str, heading: str) -> None:
        if outer := self._outer():
            outer.followed.emit(document_id, heading)

    def _piece(self, piece: object) -> str:
        text = rich(str(piece))
        if isinstance(piece, Link) and piece.id and self._campaign.links.is_listed(piece.id):
            return link(_DOCUMENT + piece.id, text, "accent")
        return text

    def _follow(self, report: Report) -> None:
        if report.settings:
            self._is_hidden = self._campaign.creation_mode
        self.changed.emit()
