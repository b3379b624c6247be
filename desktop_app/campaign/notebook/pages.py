"""The notebook's pages, and the operations on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from desktop_app.campaign.documents.collection import Collection, Entry, Line
from desktop_app.campaign.documents.names import checked_name, copy_name
from desktop_app.campaign.documents.storage import DocumentKind, Documents
from desktop_app.campaign.notebook.pictures import Pictures
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, natural_key, phrase
from desktop_app.core.base.validation import Line as OneLine
from desktop_app.core.base.validation import parse
from desktop_app.core.notebook.page import TOO_MANY, Page, checked_text, properties, tidy
from desktop_app.store.history import Listed

if TYPE_CHECKING:
    from desktop_app.core.notebook.handouts import Passage


@dataclass
class PageEntry(Entry):
    folder: str  # such as "Places/Town", or empty
    may_have_handout: bool = False


def _heading(page: Page) -> dict[str, object]:
    tags, aliases = properties(page.text)
    more = {
        "folder": page.folder,
        "tags": tidy([*page.tags, *tags]),
        "aliases": aliases,
        "handout": page.may_have_handout,
    }
    return {"name": page.name, **{key: value for key, value in more.items() if value}}


PAGE = DocumentKind("page", Page, _heading, notes=("text",))


def _checked_folder(folder: str) -> str:
    parts = (part.strip() for part in parse(OneLine, folder).replace("\\", "/").split("/"))
    return "/".join(part for part in parts if part.strip("."))


class Pages(Collection[Page, PageEntry]):
    kind = PAGE
    noun = phrase("Page")

    def __init__(self, documents: Documents, pictures: Pictures) -> None:
        super().__init__(documents)
        self._pictures = pictures

    def _entry(self, row: Listed) -> PageEntry:
        get = (row.heading or {}).get
        return PageEntry(*self._basics(row), get("folder", ""), get("handout", False))

    def by_folder(self) -> list[PageEntry]:
        return sorted(self.listing(), key=lambda entry: (natural_key(entry.folder), entry.order))

    def lines(self, page_id: str) -> Iterator[Line]:
        page = self.get(page_id)
        yield Line(phrase("Folder"), page.folder, secret=True)
        yield Line("", page.text, secret=True)

    def with_keys(self, passage: "Passage", folder: str) -> "Passage":
        """With its pictures as keys for `Pictures.read`, in place of their names."""
        keys = (self._pictures.find(name, folder) for name in passage.pictures)
        return passage._replace(pictures=tuple(filter(None, keys)))

    def pictures_of(self, page: Page) -> dict[str, str]:
        """The keys of the pictures that it shows, by the names that it gives them."""
        from desktop_app.core.notebook.markup import pictures_in

        names = pictures_in(page.text) if "![" in page.text else []
        return {name: key for name in names if (key := self._pictures.find(name, page.folder))}

    def create(self, name: str, text: str = "", folder: str = "", tags: Sequence[str] = ()) -> str:
        page = Page(checked_name(name), checked_text(text), _checked_folder(folder), tidy(list(tags)))
        return self.add_all([page])[0]

    def add_all(self, pages: Sequence[Page]) -> list[str]:
        if len(self._documents.listing(kind=PAGE.word)) + len(pages) > limits.PAGES:
            raise Refusal(TOO_MANY)
        return self._documents.create(PAGE, [("", page) for page in pages])

    def write(self, page_id: str, text: str) -> None:
        """Typing in one paragraph is one undo step."""
        self.change(page_id, phrase("Write in the page"), "text", text=checked_text(text))

    def tick(self, page_id: str, line: int, *, ticked: bool) -> None:
        from desktop_app.core.notebook.markup import with_box

        action = phrase("Tick a box") if ticked else phrase("Clear a box")
        self.change(page_id, action, text=with_box(self.get(page_id).text, line, ticked=ticked))

    def rename(self, page_id: str, name: str) -> None:
        self.change(page_id, phrase("Rename"), name=checked_name(name))

    def move(self, page_id: str, folder: str) -> None:
        self.change(page_id, phrase("Change the folder"), folder=_checked_folder(folder))

    def set_tags(self, page_id: str, tags: Sequence[str]) -> None:
        self.change(page_id, phrase("Change the tags"), "tags", tags=tidy(list(tags)))

    def duplicate(self, page_id: str) -> str:
        page = self.get(page_id)
        name = copy_name(page.name, (entry.name for entry in self.listing()))
        return self.create(name, page.text, page.folder, page.tags)

    def change(self, page_id: str, action: Label, merge: str = "", **changes: Any) -> None:
        self._documents.save(PAGE, page_id, self.get(page_id)._replace(**changes), action, merge)
