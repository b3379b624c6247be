"""`passe-darmes print`: character files, spreadsheets and campaigns as one PDF, with no display."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from desktop_app.campaign import Campaign
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.base.errors import Fault, Refusal
from desktop_app.core.base.files import refusing_disk
from desktop_app.core.base.text import labelled, phrase, tr
from desktop_app.core.sheets.character import Character
from desktop_app.exchange.importing import read_files
from desktop_app.printing.layout.pages import PAPERS, local_paper
from desktop_app.printing.notebook import handout_part, page_part
from desktop_app.printing.output import ensure_application, glyph_warning, save_pdf
from desktop_app.printing.parts import Part, Parts, encounter_part, lay_out, log_part
from desktop_app.store.database import is_database

_NOTHING = phrase("There is nothing to print.")


def run(arguments: Namespace) -> None:
    _protect(arguments.output, arguments.files)
    parts = _parts(arguments) * arguments.copies
    if not parts:
        raise Refusal(_NOTHING)
    ensure_application()
    paper, pages = PAPERS[arguments.paper or local_paper()], []
    with ProgressBar(len(parts)) as bar:
        for done, part in enumerate(parts, 1):
            pages += lay_out([part], paper)
            bar.show(done)
    if not pages:
        raise Refusal(_NOTHING)
    with ProgressBar(len(pages)) as bar:
        for done, _ in enumerate(save_pdf(arguments.output, pages, paper, arguments.output.stem), 1):
            bar.show(done)
    if warning := glyph_warning(pages):
        print(str(labelled(tr("warning"), warning)), file=sys.stderr)
    print(tr("%n page(s) written to {path}", "", len(pages), path=str(arguments.output)))


def _parts(arguments: Namespace) -> list[Part]:
    """Every file is read before anything is printed, so that all faults are told at once."""
    kinds = list(dict.fromkeys(arguments.pages or ["sheets"]))
    parts: list[Part] = []
    loose: list[Character] = []  # files in a row, whose cards share pages
    faults: list[Fault] = []
    # With pages for new heroes, the first campaign gives its rules, and prints only the `--pages` asked for.
    for_new_heroes = arguments.kit or arguments.archetypes
    game_parts: list[Part] = []
    for path in arguments.files:
        try:
            if is_database(path):
                with Campaign.open(path, read_only=True) as campaign:
                    parts += _loose_parts(loose, kinds)
                    if arguments.pages or not for_new_heroes:
                        parts += _campaign_parts(campaign, kinds)
                    if for_new_heroes:
                        game_parts = game_parts or _game_parts(Parts(campaign), arguments)
                loose = []
            else:
                preview = read_files([path])
                preview.check()
                loose += preview.characters
        except Refusal as refusal:
            faults += refusal.faults
    if faults:
        raise Refusal.of(faults)
    return parts + _loose_parts(loose, kinds) + (game_parts or _game_parts(Parts(), arguments))


def _game_parts(parts: Parts, arguments: Namespace) -> list[Part]:
    return [
        *([parts.kit(arguments.kit)] if arguments.kit else ()),
        *(parts.archetypes(arguments.archetypes) if arguments.archetypes else ()),
        *([parts.blank(arguments.blank)] if arguments.blank else ()),
        *([parts.reference(arguments.reference)] if arguments.reference else ()),
    ]


def _protect(output: Path, sources: Sequence[Path]) -> None:
    """A slip after `-o` must not cost a campaign, a page or a spreadsheet: only a PDF is written over."""
    with refusing_disk(output):
        if not output.is_file():
            return
        is_source = any(source.exists() and output.samefile(source) for source in sources)
        if is_source or is_database(output) or not _is_spare(output):
            raise Refusal(phrase("The PDF would replace this file. Give it another name."), str(output))


def _is_spare(path: Path) -> bool:
    """Whether it is a PDF, or empty like a temporary file."""
    with path.open("rb") as file:
        return path.suffix.lower() == ".pdf" or file.read(5) in (b"", b"%PDF-")


def _loose_parts(characters: Sequence[Character], kinds: Sequence[str]) -> list[Part]:
    return [part for kind in kinds for part in _character_parts(Parts(), characters, kind)]


def _character_parts(parts: Parts, characters: Sequence[Character], kind: str) -> list[Part]:
    match kind:
        case "sheets":
            return parts.sheets(characters)
        case "cards":
            return parts.cards(characters)
        case "reference":
            return [parts.reference(system) for system in dict.fromkeys(sheet.system for sheet in characters)]
    return []


def _campaign_parts(campaign: Campaign, kinds: Sequence[str]) -> list[Part]:
    sheets, refusals = campaign.characters.read_all()
    if refusals:
        raise Refusal.of(fault for refusal in refusals for fault in refusal.faults).within(str(campaign.path))
    encounters, parts = campaign.encounters.listing(), []
    for kind in kinds:
        if kind == "encounters":
            parts += [encounter_part(campaign, entry.id) for entry in encounters if entry.state != "finished"]
        elif kind == "logs":
            parts += [log_part(campaign, entry.id) for entry in encounters if entry.state != "prepared"]
        elif kind in ("notebook", "handouts"):
            part = page_part if kind == "notebook" else handout_part
            parts += [part(campaign, entry.id) for entry in campaign.pages.by_folder()]
        else:
            characters = [sheet for sheet in sheets.values() if kind != "cards" or sheet.role == "foe"]
            parts += _character_parts(Parts(campaign), characters, kind)
    return parts
