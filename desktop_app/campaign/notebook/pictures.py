"""The campaign's pictures, by the names that pages call them."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from desktop_app.campaign.documents.storage import DocumentKind, Documents, Report
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.notebook.links import Names, Target, is_picture, writable
from desktop_app.core.notebook.page import TOO_LARGE
from desktop_app.store import backups, pictures


class Picture(NamedTuple):
    name: str
    key: str  # its file in the store
    folder: str = ""


PICTURE = DocumentKind("picture", Picture, Picture._asdict)


class Pictures:
    """A picture is never deleted, so that no undo or older backup can lack one."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._known: tuple[Names, dict[str, str]] | None = None  # and each one's key, by id
        documents.listeners.append(self._follow)

    def keys(self) -> dict[str, str]:
        """By path, such as "Maps/town.png"."""
        names, keys = self._listing()
        return {target.path: keys[target.id] for target in names.targets.values()}

    def find(self, name: str, folder: str = "") -> str:
        """The key of the picture that a page of this folder means by that name, or nothing."""
        names, keys = self._listing()
        return keys[target.id] if (target := names.find(name, folder)) else ""

    def read(self, key: str) -> bytes | None:
        """Its own bytes, or None if neither the campaign nor its backups have them."""
        path = self._documents.database.path
        return pictures.read(key, pictures.beside(path), pictures.shared_by(backups.folder_of(path)))

    def add(self, name: str, content: bytes, folder: str = "") -> str:
        """Store a picture, unless it is there already. Gives the name by which to show it in that folder."""
        key = self.store(name, content)
        names, keys = self._listing()
        if known := next((one for one in names.targets.values() if keys[one.id] == key), None):
            return names.shortest(known, folder)
        wanted = PurePosixPath(writable(name).replace("/", " "))
        name, number = wanted.name, 1
        while names.find(name):
            name = f"{wanted.stem} {(number := number + 1)}{wanted.suffix}"
        self.put({name: key})
        return name

    def store(self, name: str, content: bytes) -> str:
        """Write its file, and give its key. It has no name until it is `put`."""
        if not is_picture(name):
            raise Refusal(phrase("This is not a picture that can be shown."), name)
        if len(content) > limits.PICTURE_BYTES:
            raise Refusal(TOO_LARGE, name)
        return pictures.store(self._documents.database.path, content, "." + name.rpartition(".")[2])

    def put(self, keys: Mapping[str, str]) -> None:
        """Give stored pictures these paths, in place of any that had them."""
        ids = {target.path: target.id for target in self._listing()[0].targets.values()}
        new = []
        with self._documents.writing():
            for path, key in keys.items():
                folder, _, name = path.rpartition("/")
                if path in ids:
                    action = phrase("Change {field}", field=name)
                    self._documents.save(PICTURE, ids[path], Picture(name, key, folder), action)
                else:
                    new.append(("", Picture(name, key, folder)))
            if new:
                self._documents.create(PICTURE, new, undoable=False)
        self._known = None

    def _listing(self) -> tuple[Names, dict[str, str]]:
        if self._known is None:
            rows = {row.id: row.heading for row in self._documents.listing(kind=PICTURE.word) if row.heading}
            names = Names(Target(key, one["name"], "picture", one["folder"]) for key, one in rows.items())
            self._known = names, {key: one["key"] for key, one in rows.items()}
        return self._known

    def _follow(self, report: Report) -> None:
        if report.everything or report.of(PICTURE.word):
            self._known = None
