"""Bringing a folder of pages and pictures into a campaign, and writing one out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from desktop_app.campaign.campaign import Campaign
from desktop_app.core.base import limits
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.notebook.page import Page, digest
from desktop_app.exchange.notebook import Tree, page_paths, page_text, read_file, read_page, write_out

Progress = Callable[[int, int], object]  # how many are done, and of how many
_IMPORT = phrase("Import pages")
_REPORT_EVERY = 50


class Staged(NamedTuple):
    pages: list[Page]
    pictures: dict[str, str]  # keys, by path


class Imported(NamedTuple):
    added: list[str]  # ids
    updated: list[str]
    kept: list[Page]  # edited in the app, and left alone
    pictures: int  # new or changed

    def summary(self) -> list[Label]:
        lines = (
            phrase("Imported %n page(s).", "", len(self.added)),
            phrase("Updated %n page(s).", "", len(self.updated)),
            phrase("Imported %n picture(s).", "", self.pictures),
        )
        return [line for line in lines if line.amount] or [phrase("No page was changed.")]


def read_pages(tree: Tree, encoding: str = "", progress: Progress = lambda *_: None) -> list[Page]:
    """Raises the faults of all files at once."""
    pages: dict[str, Page] = {}
    faults: list[Fault] = []
    for done, found in enumerate(tree.pages):
        if done % _REPORT_EVERY == 0:
            progress(done, _steps(tree))
        try:
            page = read_page(found, encoding)
            if pages.setdefault(page.source, page) != page:
                raise Refusal(phrase("Another file of this import has the same name."), str(found.file))
        except Refusal as refusal:
            faults += refusal.faults
    if faults:
        raise Refusal.of(faults)
    return list(pages.values())


def stage(campaign: Campaign, tree: Tree, encoding: str = "", progress: Progress = lambda *_: None) -> Staged:
    """The slow part of an import, which holds no lock: read the pages, and copy the pictures."""
    pages, pictures = read_pages(tree, encoding, progress), {}
    for done, found in enumerate(tree.pictures, len(tree.pages)):
        progress(done, _steps(tree))
        content = read_file(found.file, limits.PICTURE_BYTES)
        pictures[found.path] = campaign.pictures.store(found.path, content)
    progress(len(tree.pages) + len(tree.pictures), _steps(tree))
    return Staged(pages, pictures)


def import_staged(campaign: Campaign, staged: Staged, *, update: bool = False) -> Imported:
    """One undo step. A page that was edited in the app is replaced only with `update`."""
    known = campaign.pictures.keys()
    pictures = {path: key for path, key in staged.pictures.items() if known.get(path) != key}
    new, updated, kept = [], [], []
    with campaign.transaction(_IMPORT, roster=True):
        held = _readable(campaign)[0]
        by_source = dict(zip(page_paths(held.values()), held, strict=True))
        by_source |= {one.source: key for key, one in held.items() if one.source not in by_source}
        for page in staged.pages:
            if (key := by_source.get(page.source, "")) not in held:
                new.append(page)
            elif page.text in (held[key].text, page_text(held[key])):
                continue
            elif update or digest(held[key].text) == held[key].imported:
                campaign.pages.change(key, _IMPORT, text=page.text, imported=page.imported)
                updated.append(key)
            else:
                kept.append(held[key])
        campaign.pictures.put(pictures)
        return Imported(campaign.pages.add_all(new) if new else [], updated, kept, len(pictures))


def export_tree(
    campaign: Campaign, folder: Path, ids: Sequence[str] | None = None, progress: Progress = lambda *_: None
) -> tuple[list[Path], list[Fault]]:
    """Write these pages with their pictures, or else all. What can't be read holds back nothing else."""
    pages, faults = _readable(campaign)
    paths, pictures = dict(zip(pages, page_paths(pages.values()), strict=True)), campaign.pictures.keys()
    if ids is not None and pages.keys() - set(ids):
        pages = {key: pages[key] for key in ids if key in pages}
        shown = {key for page in pages.values() for key in campaign.pages.pictures_of(page)}
        pictures = {path: key for path, key in pictures.items() if key in shown}
    written, total = list[Path](), len(pages) + len(pictures)
    for key, page in pages.items():
        progress(len(written), total)
        written.append(write_out(folder, paths[key], page_text(page).encode(errors="replace")))
    for path, key in pictures.items():
        progress(len(written), total)
        if (content := campaign.pictures.read(key)) is None:
            faults.append(Fault(phrase("Missing picture: {name}", name=path)))
        else:
            written.append(write_out(folder, path, content))
    return written, faults


def _steps(tree: Tree) -> int:
    """Each page is read, then saved."""
    return 2 * len(tree.pages) + len(tree.pictures)


def _readable(campaign: Campaign) -> tuple[dict[str, Page], list[Fault]]:
    pages: dict[str, Page] = {}
    faults: list[Fault] = []
    with campaign.documents.database.transaction():
        for entry in campaign.pages.listing():
            try:
                pages[entry.id] = campaign.pages.get(entry.id)
            except Refusal as refusal:
                faults += refusal.faults
    return pages, faults
