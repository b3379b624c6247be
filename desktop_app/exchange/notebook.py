"""A folder of Markdown files and pictures, as Obsidian keeps one: reading it, and writing it."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal, placed
from desktop_app.core.base.files import OPEN_CAMPAIGNS, appearing_whole, refusing_disk
from desktop_app.core.base.text import Label, natural_key, phrase
from desktop_app.core.notebook.links import is_picture
from desktop_app.core.notebook.page import (
    FRONT_MATTER,
    TOO_LARGE,
    TOO_LONG,
    TOO_MANY,
    Page,
    checked_text,
    digest,
    properties,
    tidy,
)

_NAMED = 5  # of the files that are passed over
_TAGS = re.compile(r"^tags:.*\n(?:[ \t-].*\n)*", re.MULTILINE | re.IGNORECASE)


class Found(NamedTuple):
    file: Path
    path: str  # within its tree, such as "Places/Town.md"


class Tree(NamedTuple):
    pages: list[Found]
    pictures: list[Found]
    notices: list[Label]


def is_notebook(path: Path | str) -> bool:
    return os.path.isdir(path) or str(path).lower().endswith(".md")  # noqa: PTH112 (it never raises)


def survey(sources: Sequence[Path]) -> Tree:
    """List what these folders and files hold, and refuse what is past the limits, without reading any."""
    tree, others, total = Tree([], [], []), list[str](), 0
    faults: list[Fault] = []
    for found in (one for source in sources for one in _files(source, others)):
        is_page = found.file.suffix.lower() == ".md"
        with refusing_disk(found.file, reading=True):
            total += (size := found.file.stat().st_size)
        (tree.pages if is_page else tree.pictures).append(found)
        if size > (limits.PAGE_BYTES if is_page else limits.PICTURE_BYTES):
            faults.append(Fault(TOO_LONG if is_page else TOO_LARGE, (str(found.file),)))
        if len(tree.pages) > limits.PAGES:
            raise Refusal(TOO_MANY)
        if total > limits.IMPORT_BYTES:
            raise Refusal(phrase("An import may weigh at most 1 GB."))
    if faults:
        raise Refusal.of(faults)
    if not (tree.pages or tree.pictures):
        raise Refusal(phrase("This folder holds no page (.md) and no picture."), str(sources[0]))
    if others:
        names = (*others[:_NAMED], *["…"] * (len(others) > _NAMED))
        tree.notices.append(phrase("%n other file(s) passed over: {names}", "", len(others), names=names))
    return tree


def read_file(file: Path, most: int) -> bytes:
    """At most one byte past `most`, which is enough to refuse it."""
    if file in OPEN_CAMPAIGNS:
        raise Refusal(phrase("This file is the open campaign. Choose another name."), str(file))
    with refusing_disk(file, reading=True), file.open("rb") as opened:
        return opened.read(min(most, os.fstat(opened.fileno()).st_size) + 1)


def read_page(found: Found, encoding: str = "") -> Page:
    content = read_file(found.file, limits.PAGE_BYTES)
    with placed(str(found.file)):
        text = checked_text(_text(content, encoding))
    path = PurePosixPath(unicodedata.normalize("NFC", found.path))
    name = " ".join(path.stem.split())[: limits.NAME_LENGTH] or "?"
    return Page(name, text, "/".join(path.parts[:-1]), source=found.path, imported=digest(text))


def page_text(page: Page) -> str:
    """Its text, with the tags that the GM gave it in its front matter."""
    written = properties(page.text).tags if page.tags else ()
    if set(page.tags) <= set(written):
        return page.text
    line = f"tags: {json.dumps(tidy([*written, *page.tags]), ensure_ascii=False)}\n"
    if front := FRONT_MATTER.match(page.text):
        return page.text[: front.start(1)] + line + _TAGS.sub("", front[1]) + page.text[front.end(1) :]
    return f"---\n{line}---\n{page.text}"


def page_paths(pages: Iterable[Page]) -> Iterator[str]:
    """A path for each, no two alike. An imported page keeps its file's, unless it was renamed or moved."""
    from desktop_app.exchange.exporting import file_name

    pages = list(pages)
    own = {page.source: at for at, page in reversed(list(enumerate(pages))) if _is_in_place(page)}
    taken = {path.casefold() for path in own}
    for at, page in enumerate(pages):
        if own.get(page.source) == at:
            yield page.source
            continue
        folder = "".join(f"{file_name(part, '')}/" for part in page.folder.split("/") if part)
        paths = (folder + file_name(page.name, f" ({n}).md" if n > 1 else ".md") for n in count(1))
        path = next(one for one in paths if one.casefold() not in taken)
        taken.add(path.casefold())
        yield path


def write_out(folder: Path, path: str, content: bytes) -> Path:
    """Not flushed file by file, which would take minutes: the campaign still has it all."""
    from desktop_app.exchange.exporting import file_name

    parts = [part if _is_safe(part) else file_name(part, "") for part in path.split("/")]
    with appearing_whole(target := folder.joinpath(*parts)) as draft:
        draft.write_bytes(content)
    return target


def _is_safe(part: str) -> bool:
    forbidden = '<>:"\\|?*\0' if os.name == "nt" else "\0"
    return bool(part.strip(". ")) and not any(letter in part for letter in forbidden)


def _is_in_place(page: Page) -> bool:
    return unicodedata.normalize("NFC", page.source)[: -len(".md")].split() == page.path.split()


def _text(content: bytes, encoding: str) -> str:
    """UTF-8 is kept as it is, with any byte order mark, so that it is exported the same."""
    if b"\0" not in content and not encoding:
        with suppress(UnicodeDecodeError):
            return content.decode()
    from desktop_app.exchange.reading import decode

    return decode(content, encoding)


def _files(source: Path, others: list[str], within: str = "", root: Path | None = None) -> Iterator[Found]:
    """Its pages and pictures. The paths of other files, and of links that lead outside, go to `others`."""
    if not os.path.isdir(source):  # noqa: PTH112
        yield Found(source, _printable(source.name))
        yield from _pictures_beside(source)
        return
    with refusing_disk(source, reading=True):
        root = root or source.resolve()
        entries = sorted(os.scandir(source), key=lambda entry: natural_key(entry.name))
    for entry in (one for one in entries if not one.name.startswith(".")):
        file, path = Path(entry.path), within + _printable(entry.name)
        is_outside = entry.is_symlink() and not Path(os.path.realpath(file)).is_relative_to(root)
        if entry.is_dir(follow_symlinks=False):
            if path.count("/") >= limits.NESTING_DEPTH:
                raise Refusal(phrase("Folders go at most 20 deep."), str(file))
            yield from _files(file, others, f"{path}/", root)
        elif not is_outside and os.path.isfile(file) and (file.suffix.lower() == ".md" or is_picture(path)):  # noqa: PTH113
            yield Found(file, path)
        else:
            others.append(path)


def _pictures_beside(file: Path) -> Iterator[Found]:
    """Those that a lone page shows, in its folder or in one just inside it."""
    from desktop_app.core.notebook.markup import pictures_in

    folder = file.resolve().parent
    for name in pictures_in(read_file(file, limits.PAGE_BYTES).decode(errors="replace")):
        with suppress(OSError, ValueError):
            places = (one / name for one in (folder, *sorted(folder.glob("[!.]*/"))))
            if (found := next(filter(Path.is_file, places), None)) and found.resolve().is_relative_to(folder):
                yield Found(found, Path(os.path.relpath(found, folder)).as_posix())


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
